"""The Starting Asset draft and the Endgame Condition draft."""

from collections import Counter

import pytest

from anachrony_tui import load, save
from anachrony_tui.modules.drafts.rules import Draft
from tests.builder import have, held, new_game, options, play, play_until
from tests.needs import needs

covers = pytest.mark.covers
CARDS = [
    *("2T, 1W", "1U, 1G, 1W", "1 scientist, 1W", "1 engineer, 1W", "1 administrator, 1T"),
    *("1T, 4W", "1 core, 1T", "1 scientist, 1U", "1 engineer, 1G", "1 administrator, 2W"),
    *("1N, 1T", "1 core, 1U, 1W", "1 genius", "1 breakthrough, 1T", "2T, 1G, 1W", "1 genius, 1W"),
    *("1 flux, 2T", "1 operator, 1W", "2 flux, 1W", "1 operator, 1 flux"),
]
START = "2 scientist, 1 engineer, 2 core, 2W"
FRACTURED = "2 scientist, 1 engineer, 1 tired-operator, 1 core, 1 flux, 2W"
DRAFTS = [("asset-draft", "asset"), ("endgame-draft", "conditions")]
each_draft = pytest.mark.parametrize(("module", "prompt"), DRAFTS)
each_table = pytest.mark.parametrize("players", [2, 3, 4])


def draft(game):
    return game.state.part(Draft)


def draft_assets(game):
    """Everyone keeps the lowest card. Returns the numbers that each seat should end with."""
    hands = [sorted(map(int, hand)) for hand in draft(game).hands]
    kept = [[] for _ in hands]
    for _ in range(4):
        for seat, hand in enumerate(hands):
            if len(hand) > 1:
                assert (game.decision.seat, sorted(map(int, options(game)))) == (seat, hand)
                play(game, f"asset:{hand[0]}")
            kept[seat].append(hand.pop(0))
        # Play runs to the left, so the right-hand neighbour is the seat before.
        hands = [hands[(seat + 1) % len(hands)] for seat in range(len(hands))]
    return kept


def holdings(game, seat):
    result = Counter()
    for good, number in held(game, seat).items():
        is_tile = good.startswith(("circle-", "triangle-", "square-"))
        result["breakthrough" if is_tile else good] += number
    return result


@covers("ruling:seat-water-follows-the-drafted-order", "ruling:drafted-workers-are-active")
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("more", "start", "deck"),
    [([], START, 16), pytest.param(["fractures"], FRACTURED, 20, marks=needs("fractures"))],
)
@pytest.mark.parametrize(("players", "hand"), [(2, 8), (3, 5), (4, 4)])
def test_the_asset_draft(players, hand, more, start, deck, seed):
    game = play_until(new_game("asset-draft", *more, players=players, seed=seed), "asset")
    hands = draft(game).hands
    assert [len(each) for each in hands] == [hand] * players
    cards = [*game.state.decks["asset-draft"].pool, *(card for each in hands for card in each)]
    assert sorted(map(int, cards)) == list(range(1, deck + 1))
    kept = draft_assets(game)
    first = min(range(players), key=lambda seat: (sum(kept[seat]), min(kept[seat])))
    for seat, numbers in enumerate(kept):
        expected = Counter(have(start)) + Counter(water=(0, 1, 1, 2)[(seat - first) % players])
        for number in numbers:
            expected += have(CARDS[number - 1])
        assert holdings(game, seat) == expected
    assert play_until(game, "power-up").decision.seat == first


@pytest.mark.parametrize(("ones", "first"), [(0, 0), (1, 1)])
def test_the_lowest_card_breaks_a_tie(ones, first):
    game = new_game("asset-draft")
    origin = game.checkpoint.state.clone()
    # Both will keep 18: 1, 4, 6 and 7 against 2, 3, 5 and 8.
    hands = [
        ("1", "3", "6", "8", "9", "10", "11", "12"),
        ("2", "4", "5", "7", "13", "14", "15", "16"),
    ]
    origin.put(draft(game)._replace(hands=tuple(hands[::-1] if ones else hands)))
    game = game.resume(game.setup, None, game.origin._replace(state=origin), {})
    assert [sum(kept) for kept in draft_assets(game)] == [18, 18]
    assert game.state.first == first


@covers("ruling:where-the-last-conditions-come-from")
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    "more",
    [
        [],
        *(
            pytest.param([id_], marks=needs(id_))
            for id_ in ("doomsday", "fractures", "asset-draft")
        ),
    ],
)
@pytest.mark.parametrize(("players", "hand"), [(2, 4), (3, 2), (4, 2)])
def test_the_endgame_draft(players, hand, more, seed):
    game = play_until(new_game("endgame-draft", *more, players=players, seed=seed), "conditions")
    hands, kept = draft(game).hands, set()
    assert [len(each) for each in hands] == [hand] * players
    undealt = set(game.rules.endgame).difference(*hands)
    assert len(undealt) == len(game.rules.endgame) - hand * players
    for seat in game.state.turn_order():
        assert (game.state.endgame, len(options(game))) == ((), 6 if players == 2 else 2)
        pick = options(game)[-1]
        assert set(pick.split("+")) < set(hands[seat])
        kept |= set(pick.split("+"))
        play(game, f"conditions:{pick}")
    shown = set(game.state.endgame)
    assert (len(game.state.endgame), len(shown), kept < shown) == (5, 5, True)
    assert len(shown & undealt) == min(5 - len(kept), len(undealt))


@each_draft
@each_table
def test_a_pick_is_secret(module, prompt, players):
    game = play_until(new_game(module, players=players), prompt)
    assert game.decision.secret
    before = held(game)
    assert (play(game, game.decision.options[0].id), held(game)) == ([], before)


@each_draft
@each_table
def test_a_fork_for_one_seat_does_not_depend_on_what_it_cannot_see(module, prompt, players):
    forks = []
    for choice in (0, -1):
        game = play_until(new_game(module, players=players), prompt)
        play(game, game.decision.options[choice].id)
        before = draft(game)
        twin = game.fork(seat=1, seed=7)
        assert (draft(game), draft(game.fork()), options(twin)) == (before, before, options(game))
        cards = [card for each in draft(twin).hands + draft(twin).picks for card in each]
        assert len(cards) == len(set(cards)) == sum(map(len, before.hands + before.picks))
        dealt = draft(twin)
        forks.append((dealt, play_until(twin, "power-up").state.endgame, held(twin)))
    assert forks[0] == forks[1]
    assert len({draft(game.fork(seat=1, seed=seed)) for seed in range(8)}) > 1


@each_draft
@pytest.mark.parametrize("seat", [0, 1])
def test_a_fork_for_one_seat_has_no_record_of_the_other_hand(module, prompt, seat):
    game = play_until(new_game(module), prompt)
    deck, other = draft(game).deck, draft(game).hands[1 - seat]
    known = game.fork(seat=seat, seed=7).outcomes()
    assert [card for name, card in known.items() if name.startswith(deck) and card in other] == []


def test_a_fork_keeps_what_a_seat_knows_of_the_hand_that_it_passed():
    game = new_game("asset-draft", players=3)
    passed = set(draft(game).hands[0][1:])
    for _ in range(3):
        play(game, game.decision.options[0].id)
    assert set(draft(game).hands[2]) == passed
    for seed in range(5):
        assert set(draft(game.fork(seat=0, seed=seed)).hands[2]) == passed


@pytest.mark.parametrize(
    ("modules", "prompt", "picks"),
    [
        (["asset-draft"], "asset", 0),
        (["asset-draft"], "asset", 4),
        pytest.param(["asset-draft", "fractures"], "asset", 7, marks=needs("fractures")),
        (["asset-draft", "endgame-draft"], "conditions", 2),
    ],
)
def test_a_draft_survives_saving(modules, prompt, picks, tmp_path):
    game = play_until(new_game(*modules, players=3), prompt)
    for _ in range(picks):
        play(game, game.decision.options[-1].id)
    save(game, tmp_path / "game.json")
    loaded = load(tmp_path / "game.json")
    assert (draft(loaded), options(loaded)) == (draft(game), options(game))
    assert play_until(loaded, "power-up").state == play_until(game, "power-up").state
