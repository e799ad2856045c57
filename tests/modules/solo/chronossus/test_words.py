"""Its cards and its log say only what holds in this game."""

import pytest

from anachrony_tui.modules.solo.text.chronossus import Holdings, Step
from anachrony_tui.text.cards import tile_card
from anachrony_tui.text.phrase import plain
from tests.modules.solo.chronossus.support import against, card_text, turn
from tests.modules.solo.support import lines
from tests.needs import needs


@pytest.mark.parametrize(
    ("module", "step", "fails", "loses"),
    [
        ("", "recruit", True, True),
        ("", "time-travel", True, False),
        ("", "remove-anomaly", True, False),
        pytest.param("fractures", "c05a", True, True, marks=needs("fractures")),
        pytest.param("hypersync", "c13a", True, False, marks=needs("hypersync")),
        pytest.param("guardians", "c11a", False, False, marks=needs("guardians")),
        pytest.param("pioneers", "c09a", False, False, marks=needs("pioneers")),
        pytest.param("doomsday", "c07a", False, False, marks=needs("doomsday")),
    ],
)
def test_a_steps_card_tells_only_of_failures_that_it_can_have(module, step, fails, loses):
    text = card_text(against(modules=module.split(), first=1), Step(step))
    assert ("that fails" in text, "loses an Exosuit" in text) == (fails, loses)


@pytest.mark.parametrize("harder", [[], ["new-shapes"]])
def test_the_research_card_follows_the_option(harder):
    text = card_text(against(first=1, its={"harder": harder}), Step("research"))
    assert ("shapes that it lacks" in text) == bool(harder)


@needs("fractures", "pioneers", "quantum-loops")
def test_no_card_speaks_of_endgame_conditions():
    rules = against(modules=["fractures", "pioneers", "quantum-loops"], first=1).rules
    ids = [id_ for id_, each in rules.components.items() if each.kind == "card"]
    texts = {id_: " ".join(map(plain, tile_card(rules, id_).lines)) for id_ in ids}
    assert [id_ for id_, text in texts.items() if "Condition" in text] == []
    assert "scores nothing" in texts["forgotten-time-capsule"]


@needs("quantum-loops")
@pytest.mark.parametrize(
    ("harder", "words"),
    [([], "On a 4, "), (["quantum-on-5"], "On a 4 or 5, "), (["quantum-vp"], "gains 2 VP")],
)
def test_the_quantum_roll_is_told_with_its_options(harder, words):
    rolls = {"bot-warp": "1", "bot-quantum": "3"}
    game = against(modules=["quantum-loops"], stage="warp", its={"harder": harder}, rolls=rolls)
    assert words in card_text(game, Holdings("quantum-loops"))
    assert "showed 3, and it removed no Quantum Loop card" in " ".join(lines(game))


def test_the_log_does_not_say_that_it_had_none_of_what_it_held():
    game = turn("mine", "1U", mine_pool="neutronium", taken="mine-gold mine-titanium")
    assert "took 1N 1U (what it lacks comes first)" in lines(game)[0]
