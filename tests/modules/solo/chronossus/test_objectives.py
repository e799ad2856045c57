"""Each Solo Objective, just short of each level and on it."""

from importlib import import_module

import pytest

from anachrony_tui.model.goods import BREAKTHROUGHS
from anachrony_tui.modules.solo.rules.chronossus.objectives import DECK
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from tests.builder import line
from tests.modules.solo.chronossus.support import against, started
from tests.needs import needs

BUILDINGS = [f"{row}0{number}" for number in (1, 2, 3) for row in (1, 2, 3, 4)]
PROJECTS = ("cloning-vat", "dark-matter-converter", "exocrawler", "rescue-pods")
# 102 has a range of 2 and 110 of 4; the others have 3.
RANGES = {5: "102 105", 6: "105 106", 8: "102 105 106", 9: "105 106 107", 10: "105 106 110"}


def cards(module, table):
    def having(count):
        ids = getattr(import_module(f"anachrony_tui.modules.{module}"), table)
        return {"mine": {"cards": " ".join([id_ for id_ in ids if id_ != "511"][:count])}}

    return having


# What each needs for 1, 2 and 4 VP; its module; and a position with so many.
OBJECTIVES = {
    "workers": (
        (8, 13, 16),
        "",
        lambda n: {"person": f"{n - 2} scientist, 1 tired-genius", "mine": {"out": "trade:genius"}},
    ),
    "breakthroughs": (
        (3, 6, 9),
        "",
        lambda n: {"person": ", ".join(f"1 {tile}" for tile in BREAKTHROUGHS[:n])},
    ),
    "water": ((8, 12, 18), "", lambda n: {"person": f"{n}W"}),
    "occupied-spots": ((8, 10, 12), "", lambda n: {"mine": {"tiles": " ".join(BUILDINGS[:n])}}),
    "superprojects": ((2, 3, 4), "", lambda n: {"mine": {"tiles": " ".join(PROJECTS[:n])}}),
    "time-travels": ((5, 7, 8), "", lambda n: {"mine": {"travel": n}}),
    "total-range": ((6, 9, 10), "", lambda n: {"mine": {"tiles": RANGES[n]}}),
    "flux-on-device": (
        (4, 7, 10),
        "fractures",
        lambda n: {"mine": {"upgrades": 4, "flux": list(range(1, n + 1))}},
    ),
    "technologies": ((2, 4, 5), "fractures", cards("fractures.rules.technologies", "TECHNOLOGIES")),
    "experiments": ((4, 7, 10), "doomsday", cards("doomsday.rules.experiments", "LEVEL_1")),
    "adventures": ((6, 9, 12), "pioneers", cards("pioneers.rules.cards", "CARDS")),
    "guardians": ((2, 4, 5), "guardians", lambda n: {"guardians": [1] * n}),
}
ROWS = [pytest.param(key, marks=needs(*OBJECTIVES[key][1].split())) for key in OBJECTIVES]


def scored(key, **keys):
    return line(against(first=1, objectives=[key], **keys), "Solo Objectives", seat=1)


@pytest.mark.parametrize("key", ROWS)
def test_an_objective_scores_the_highest_level_reached(key):
    levels, module, having = OBJECTIVES[key]
    for need, below, vp in zip(levels, (0, 1, 2), (1, 2, 4), strict=True):
        found = [scored(key, modules=module.split(), **having(n)) for n in (need - 1, need)]
        assert found == [below, vp], need


@pytest.mark.parametrize(("step", "vp"), [(6, 0), (7, 2)])
def test_morale_scores_only_at_the_top(step, vp):
    assert scored("morale", mine={"morale": step}) == vp


def test_objectives_are_counted_after_warp_tiles_are_repaid():
    assert scored("water", person="9W", mine={"warps": {1: "water"}}) == 0


def test_objectives_add_up_and_only_the_person_scores_them():
    game = against("18W", first=1, person="12W, 8 engineer", objectives=["water", "workers"])
    assert [score.total for score in game.scores()] == [0, 3]


@pytest.mark.parametrize(
    "module",
    [
        pytest.param(id_, marks=needs(*id_.split()))
        for id_ in dict.fromkeys(m for _, m, _ in OBJECTIVES.values())
    ],
)
def test_the_deck_has_the_base_eight_and_those_of_the_modules_in_play(module):
    state = started(*module.split()).state
    wanted = {"morale", *(key for key, (_, own, _) in OBJECTIVES.items() if own in ("", module))}
    found = [*state.decks[DECK].pool, *state.part(Chronossus).objectives]
    assert sorted(found) == sorted(f"objective-{key}" for key in wanted)
