"""The coach: it explains each thing once, when it first matters, and warns of classic mistakes."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.learn.files import DATA, Strict, read
from anachrony_tui.learn.lessons import Words
from anachrony_tui.model.goods import EXOSUIT
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.clean_up import capital_unclaimed
from anachrony_tui.rules.time_travel import refuse_repayment
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Prompt


class Tip(Strict):
    id: str
    title: str
    say: Words
    rule: str
    when: list[str] = []  # `prompt:` asked, `action:` on offer, or `event:` just seen


class _Tips(Strict):
    warning: list[Tip]
    tip: list[Tip]


@cache
def tips() -> _Tips:
    return read(_Tips, DATA / "coach.toml")


def _may_end_now(turn: Turn) -> bool:
    state = turn.state
    suits = sum(powered_suits(turn.of(seat)) for seat in set(state.waiting))
    falling = state.impacted and capital_unclaimed(state) <= suits
    return falling or state.era == turn.rules.eras[-1]


def _still_here(turn: Turn) -> bool:
    return turn.state.impacted and turn.player.evacuation_vp is None and _may_end_now(turn)


def _has_plant(turn: Turn) -> bool:
    return any(turn.rules.components[tile.id].range for tile in turn.player.tiles)


def _cannot_repay(turn: Turn) -> bool:
    return any(refuse_repayment(turn, warp) for warp in turn.player.warps)


def _nobody_awake(turn: Turn) -> bool:
    tired = turn.rules.tired
    return not any(turn.stock[w] for w in tired) and any(turn.stock[t] for t in tired.values())


# Each warning's question, and when it applies.
_DANGERS: Final[dict[str, tuple[str, Callable[[Turn], bool]]]] = {
    "evacuate-now": (Prompt.ACTION, lambda turn: _still_here(turn) and prospect(turn).met),
    "condition-unmet": (Prompt.ACTION, lambda turn: _still_here(turn) and not prospect(turn).met),
    "unpaid-at-the-end": (Prompt.ACTION, lambda turn: _may_end_now(turn) and _cannot_repay(turn)),
    "no-plant": (Prompt.WARP, lambda turn: len(turn.player.warps) > 1 and not _has_plant(turn)),
    "idle-exosuits": (Prompt.ACTION, lambda turn: turn.stock[EXOSUIT] > 0 and _nobody_awake(turn)),
}


class Coach:
    def __init__(self) -> None:
        self._warned: set[tuple[str, int, int]] = set()
        self._seen: set[str] = set()

    def notice(self, happened: Sequence[Event]) -> None:
        self._seen |= {f"event:{event.kind}" for event in happened}

    def advice(self, game: Game, told: Collection[str]) -> Tip | None:
        """A warning not yet given this Era, or else a tip that is not among those `told`."""
        decision = game.decision
        turn = Turn.looking(game.rules, game.state, decision.seat)
        for warning in tips().warning:
            prompt, applies = _DANGERS[warning.id]
            given = (warning.id, decision.seat, game.state.era)
            if decision.prompt == prompt and given not in self._warned and applies(turn):
                self._warned.add(given)
                return warning
        now = {f"prompt:{decision.prompt}", *(option.id for option in decision.options)}
        now |= set() if game.step_moves else self._seen
        return next((t for t in tips().tip if t.id not in told and now.intersection(t.when)), None)
