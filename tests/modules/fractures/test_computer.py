from tests.ai.support import seen
from tests.builder import play, seat
from tests.modules.fractures.support import fractured


def test_a_seat_sees_the_tile_turned_up_after_a_rival_looked_under_the_stack():
    def tiles(state):
        dig, again = ("construct-column-vp", "construct-dig"), ("construct-again",)
        state.collapsing = {**state.collapsing, "construct-1": dig, "construct-2": again}

    rich = seat("1 exosuit, 1 operator, 8T, 4U, 4G, 9W")
    game = fractured(rich, rich, era=4, edit=tiles, alone=False, offer="311")
    play(game, "action:construct", "worker:operator", "space:construct-1", "dig:life-support")
    play(game, next(option.id for option in game.decision.options if "via" in option.id))
    play(game, "action:construct", "worker:operator", "build:311")
    assert seen(game)[0].fork(1).decision == game.decision
