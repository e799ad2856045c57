"""Technology 511, and who may know its card."""

import pytest

from anachrony_tui.engine.deck import Deck
from anachrony_tui.modules.fractures.rules.state import Fractures
from anachrony_tui.rules import scoring
from tests.builder import line, options, seat
from tests.modules.fractures.support import device_state, learn, table
from tests.modules.support import build, do

pytestmark = pytest.mark.covers("511")
SHARED = "most-workers most-breakthroughs most-spots highest-morale highest-range"
SPARE = ("most-flux", "most-superprojects", "most-technologies", "most-travels", "most-water")


def spare_deck(state):
    state.decks = {**state.decks, "endgame": Deck("endgame", SPARE)}


def choosing(seed=1):
    player = seat("1 exosuit, 1 scientist, 1U")
    game = table(player, technologies="511 502", endgame=SHARED, edit=spare_deck, seed=seed)
    learn(game, "511")
    return game


def holding(condition, *seats, **extras):
    def edit(state):
        part = state.part(Fractures)
        own = part.devices[0]._replace(secret_condition=condition)
        state.put(part._replace(devices=(own, *part.devices[1:])))

    return table(*seats, cards="511", edit=edit, **extras)


def test_one_of_two_unused_cards_is_kept():
    game = choosing()
    first, second = options(game)
    assert first != second and {first, second} <= set(SPARE)
    assert game.decision.secret
    do(game, f"secret-condition:{second}")
    assert device_state(game).secret_condition == second
    assert game.state.endgame == tuple(SHARED.split())


@pytest.mark.covers("ruling:the-private-endgame-condition")
@pytest.mark.parametrize(("water", "vp"), [(1, 0), (2, 3), (3, 3)])
def test_only_its_owner_scores_the_card(water, vp):
    game = holding("most-water", seat(f"{water}W"), seat("2W"), era=5)
    do(game, "action:pass")
    game.play("action:pass")
    assert game.over
    assert line(game, "Technologies") + line(game, "Endgame Conditions") == vp
    assert line(game, "Technologies", 1) + line(game, "Endgame Conditions", 1) == 0


def test_each_shared_condition_met_gives_one_more():
    game = holding(
        "most-breakthroughs",
        seat("1W", morale=4),
        seat("1 engineer, 1 circle-warfare", morale=4),
        endgame="most-water highest-morale most-workers",
    )
    assert (line(game, "Endgame Conditions"), line(game, "Technologies")) == (6, 2)


def test_no_event_names_the_cards():
    game = choosing()
    do(game, game.decision.options[0].id)
    assert [name for name in SPARE if name in repr(game.log)] == []


def test_the_live_score_does_not_give_the_card_away():
    players = seat("1W"), seat("1 engineer")
    met, missed = holding("most-water", *players), holding("most-workers", *players)
    public = [scoring.scores(game.rules, game.state, secrets=False) for game in (met, missed)]
    assert public[0] == public[1]


def test_a_fork_keeps_the_card_for_its_owner_alone():
    games = [choosing(), choosing()]
    for index, game in enumerate(games):
        do(game, game.decision.options[index].id)
        assert (
            device_state(game.fork(seat=0, seed=7)).secret_condition
            == device_state(game).secret_condition
        )
    one, other = (game.fork(seat=1, seed=7) for game in games)
    assert one.state == other.state
    assert one.outcomes() == other.outcomes()
    dealt = {device_state(games[0].fork(seat=1, seed=seed)).secret_condition for seed in range(60)}
    assert dealt == set(SPARE)


def test_a_fork_does_not_show_another_seat_the_two_cards_drawn():
    game = choosing()
    seen = {frozenset(options(game.fork(seat=1, seed=seed))) for seed in range(30)}
    assert len(seen) > 1


def test_a_fork_in_the_rest_of_the_turn_does_not_show_the_card():
    def bottom(state):
        spare_deck(state)
        part = state.part(Fractures)
        deck = Deck("technology", (), "501", ("511", "504", "505", "507", "510"))
        state.put(part._replace(technologies=part.technologies._replace(primary=deck)))

    player = seat("1 exosuit, 1 scientist, 2T, 1U, 2G, 1 circle-technology")
    center = "amethynia-technology-center"
    game = table(player, superprojects={1: center}, endgame=SHARED, edit=bottom)
    build(game, center, "site:lab-1", "technology:511")
    do(game, game.decision.options[0].id)
    assert game.decision.prompt == "technology"
    assert (
        len({device_state(game.fork(seat=1, seed=seed)).secret_condition for seed in range(30)}) > 1
    )
