from anachrony_tui import Game, Seat, Setup
from anachrony_tui.printed import overridden
from tests.ai.support import choice, each_level


@each_level
def test_a_rivals_draft_pick_never_changes_its_move(level):
    moves = []
    for index in (0, -1):
        game = Game(Setup(seats=[Seat()] * 2, modules=["asset-draft"], seed=3))
        game.play(game.decision.options[index].id)
        moves.append(choice(level, game))
    assert moves[0] == moves[1]


def test_it_drafts_the_card_that_gives_most():
    cards = ["1W"] * 16
    first = Game(Setup(seats=[Seat()] * 2, modules=["asset-draft"], seed=3))
    wanted = first.decision.options[3]
    cards[int(wanted.key) - 1] = "1 genius, 1N"
    printed = overridden({"starting_assets": {"base": {"cards": cards}}})
    assert choice("normal", Game(first.setup, printed=printed)) == [wanted.id]
