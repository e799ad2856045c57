"""The lines across the screen: where the game stands, the tabs, the question and the keys."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.clean_up import capital_unclaimed
from anachrony_tui.rules.vocabulary import Phase, Prompt
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.answers import summary
from anachrony_tui.text.names import PHASES
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    each_filled,
    filled,
    in_role,
    joined,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.text.questions import ask
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.smallest import SMALLEST
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import breakable
from anachrony_tui.ui.table.menu import Menu
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_SHOWN_PHASES: Final = (Phase.PARADOX, Phase.POWER_UP, Phase.WARP, Phase.ACTIONS, Phase.CLEAN_UP)
_IN_TRAIL: Final = (Prompt.ACTION, Prompt.EXTRA_ACTION, Prompt.WORKER, Prompt.COPY, Prompt.SPACE)
_GAP: Final = "   "


def status(view: View, tabs: Sequence[Phrase]) -> Block:
    state, cast, last = view.state, view.cast, view.rules.eras[-1]
    now = view.rules.stage[state.stage].phase
    era = strong(filled(words.ERA_OF, era=state.era, last=last) if state.era else words.ERA_ZERO)
    phase = Span(words.GAME_OVER if state.over else PHASES[now], "key")
    steps = (phase if each is now else dim(PHASES[each]) for each in _SHOWN_PHASES)
    trail = joined(steps, dim(f" {glyphs.POINTER} "))
    phases: list[Part] = [trail, phase] if now in _SHOWN_PHASES and not state.over else [phase]
    seat = view.rules.automa_seat if view.frame else view.actor
    saved = Span(words.NOT_SAVED, "bad") if view.status.problem else dim(view.status.label)
    right = joined([cast.badge(seat or 0) if not state.over else "", saved])
    wordings = [
        joined([era, where, end, tab], _GAP)
        for tab in tabs or [[]]
        for where in phases
        for end in _nearness(view)
    ]
    return Box(line(*wordings, joined([era, phase], _GAP), right=right), fill="bar")


def _nearness(view: View) -> list[Phrase]:
    state = view.state
    if state.over:
        return [[]]
    if state.era == view.rules.eras[-1] or (state.impacted and not capital_unclaimed(state)):
        return [in_role("bad", words.LAST_ERA)]
    if state.impacted:
        return each_filled(words.CAPITAL_LEFT, "bad", count=capital_unclaimed(state))
    if state.era == state.impact_era:
        return [in_role("bad", words.IMPACT_NEXT)]
    return [filled(words.IMPACT_AFTER, "dim", era=state.impact_era)]


def tabs(labels: Sequence[str], current: int) -> list[Phrase]:
    """All the pages; or those near the one in front; or that one alone."""
    if len(labels) < 2:
        return []
    shown = [
        pointing_at(targets.Page(n), Span(f" {each} ", "badge-key") if n == current else dim(each))
        for n, each in enumerate(labels)
    ]
    key, more = pointing_at(targets.Key("tab"), Span("tab", "key")), dim(glyphs.POINTER)
    wordings = [joined([key, *shown], "  ")]
    for count in range(len(labels) - 1, 0, -1):
        start = min(max(0, current - 1 + (count == 1)), len(labels) - count)
        before, after = dim(glyphs.BACK * bool(start)), more * (start + count < len(labels))
        wordings.append(joined([key, before, *shown[start : start + count], after], "  "))
    return wordings


def question(view: View, menu: Menu | None, *, waiting: bool) -> Block:
    """`waiting` is whether a computer player has chosen, and waits for a key."""
    seat = view.rules.automa_seat or 0 if view.frame else view.actor
    if menu is None:
        return Box(
            Text(_nobody_asked(view, seat, waiting=waiting)), fill=f"bright-{view.cast.paths[seat]}"
        )
    asked = strong(ask(view.ctx, menu.decision, view.cast.name(seat)))
    loose = (each for each in menu.choices if menu.placed and isinstance(each.place, targets.Row))
    others = joined(
        pointing_at(each.place, in_role("badge-titanium", f" {each.key} ", each.answer.label, " "))
        for each in loose
        if each.place and not each.refusal
    )
    wordings = [joined([asked, aside, others], _GAP) for aside in (*_asides(view, menu), say())]
    return Box(Text(*wordings), fill=f"bright-{view.cast.paths[seat]}")


def _nobody_asked(view: View, seat: int, *, waiting: bool) -> Phrase:
    who = view.cast.name(seat)
    if view.frame:
        return filled(words.AUTOMA_TURN, name=who)
    if view.seen.over:
        winners = view.seen.winners
        alone = words.YOU_WIN if view.cast.is_you(seat) else words.WINS
        return filled(words.SHARE_THE_WIN if winners[1:] else alone, names=view.names(winners))
    if view.status.computer_to_act:
        return filled(words.WAITING if waiting else words.THINKING, name=who)
    return filled(words.SECRET_QUESTION, name=who)


def _asides(view: View, menu: Menu) -> list[Phrase]:
    """What the player has to act with, or else the answers that led here."""
    if menu.decision.prompt == Prompt.ACTION:
        workers = figures.counted(words.ACTIVE_WORKERS, figures.active_count(view, view.seat))
        suits = figures.counted(words.EXOSUITS, powered_suits(view.ctx))
        return each_filled(words.MEANS, workers=workers, suits=suits)
    moves = (move for move in view.seen.step_moves if move.decision.prompt in _IN_TRAIL)
    steps = [summary(view.ctx, *move) for move in moves]
    return [joined(steps[start:], f" {glyphs.POINTER} ") for start in range(len(steps) - 1)]


def key_hints(view: View) -> Iterator[KeyHint]:
    """The least needed first, since those go where the line is short."""
    if view.frame:
        yield KeyHint("enter", "go on", "enter")
    elif view.seen.over:
        yield KeyHint("S", "score pad", "S")
        yield KeyHint("R", "review", "R")
        yield KeyHint("Q", "menu", "Q")
    elif not view.status.computer_to_act:
        yield KeyHint("arrows", "move", "down")
        yield KeyHint("enter", "choose", "enter")
        if view.seen.step_moves:
            yield KeyHint("esc", "back", "escape")
    yield KeyHint("u", "undo", "u")
    if view.status.can_redo:
        yield KeyHint("U", "redo", "U")
    yield from (KeyHint("i", "inspect", "i"), KeyHint("h", "hint", "h"))
    yield from (KeyHint("L", "log", "L"), KeyHint("S", "scores", "S"))[: 1 if view.seen.over else 2]
    yield KeyHint("/", "rules", "slash")
    yield from (KeyHint("q", "quit", "q"), KeyHint("?", "keys and marks", "question_mark"))


def notice(text: Part, *, warning: bool) -> Block:
    mark = Span(f"{glyphs.REFUSED} ", "bad") if warning else ""
    return Box(
        Text(say(mark, breakable(text, SMALLEST.width - 2))),
        fill="tile-anomaly" if warning else "lit",
    )
