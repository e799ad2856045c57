from anachrony_tui.game.view import SeatView


def seen(game):
    """What a computer player is given: the view of the seat to act, and a seed."""
    return SeatView.of(game, game.decision.seat), game.guess_seed
