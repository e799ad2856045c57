"""The options of a turn against an exhaustive search that learns prices only by paying them."""

import random

import pytest

from anachrony_tui.engine.chance import Chance, PeekError
from anachrony_tui.engine.driver import DeadEndError, Driver
from anachrony_tui.rules.phases.schedule import step
from anachrony_tui.rules.vocabulary import RefusalKind
from tests.builder import position, seat

_TILES = [
    *("107", "110", "112", "113", "202", "208", "210", "213", "309", "311", "403", "409"),
    *("411", "412", "anti-gravity-field", "grand-reservoir", "outback-conditioner"),
    *("quantum-chameleon", "particle-collider", "dark-matter-converter"),
]
_GOODS = {"W": 4, "T": 4, "U": 2, "G": 2, "N": 1, " core": 1}
_PROJECTS = ("tectonic-drill", "uranium-cores", "rescue-pods")


class Asking(Driver):
    """Asks every question, and with `trusting` lets through what only a price forbids."""

    trusting = False
    replaying = False  # the answer is one that an earlier run was offered

    def ask(self, seat, prompt, choices, check, about, optional, always, secret):
        def lenient(value):
            self.explaining = True
            refusal = check(value)
            self.explaining = False
            return None if refusal and refusal.rule == RefusalKind.CANNOT_PAY else refusal

        checked = lenient if check and self.trusting else check
        if self.replaying and not optional:
            checked = None
        return super().ask(seat, prompt, choices, checked, about, optional, True, secret)


def endings(game, trusting):
    """Each sequence of answers that reaches the end of the step, or a roll; and each that fails."""
    finished, failed, open_ = set(), set(), [()]
    while open_:
        path = open_.pop()
        state, driver = game.checkpoint.state.clone(), Asking(Chance(0, {}))
        driver.trusting, driver.chance.blind = trusting, True
        running = step(game.rules, state, driver)
        ids = tuple(option.id for option in path)
        try:
            for left, option in zip(range(len(path), -1, -1), (None, *path), strict=True):
                driver.replaying = left > 0
                decision = running.send(option)
            open_ += [(*path, option) for option in decision.options]
        except DeadEndError:
            failed.add(ids)
        except (StopIteration, PeekError):
            overdrawn = any(event_overdraws(game, driver.events))
            (failed if overdrawn else finished).add(ids)
    return finished, failed


def event_overdraws(game, events):
    stock = dict(game.checkpoint.state.players[0].stock)
    for event in events:
        for good, count in event.changes:
            stock[good] += count
            yield stock[good] < 0


def tight_position(seed):
    dice = random.Random(seed)
    goods = [f"{dice.randint(0, most)}{good}" for good, most in _GOODS.items()]
    goods += [
        f"1 {w}" for w in dice.sample(["scientist", "engineer", "administrator", "genius"], 2)
    ]
    goods += ["1 exosuit", "1 circle-society", "1 triangle-society", "1 square-society"]
    spaces = ["construct-1", "construct-2", "recruit-1", "recruit-2", "research-1"]
    tiles = sorted(dice.sample(_TILES, 3), key=str.isalpha)
    era = dice.choice([3, 5])
    return position(
        seat(", ".join(goods), tiles=" ".join(tiles), warps={2: "water"}, anomalies="lab-3"),
        seat(tiles="205 115"),
        era=era,
        superprojects={era: dice.choice(_PROJECTS)},
        taken=" ".join(dice.sample(spaces, 2)),
        collapsing={"construct-1": "construct-neutronium-off", "construct-2": "construct-cube-off"},
    )


@pytest.mark.parametrize("seed", range(40))
def test_what_is_offered_is_exactly_what_can_be_finished(seed):
    game = tight_position(seed)
    offered, dead_ends = endings(game, trusting=False)
    possible, _ = endings(game, trusting=True)
    assert not dead_ends
    assert offered == possible
