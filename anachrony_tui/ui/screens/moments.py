"""The short presentations: Paradox rolls, the Warp reveal, Research dice and the Impact."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.widgets import Static

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.model.goods import PARADOX, SHAPES
from anachrony_tui.rules.events import (
    Discovered,
    ImpactStruck,
    RolledParadox,
    RolledResearch,
    SufferedAnomaly,
    Warped,
)
from anachrony_tui.rules.phases.clean_up import capital_left
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    in_role,
    joined,
    say,
    strong,
)
from anachrony_tui.ui.drawing import centred, clip, fit, side_by_side, width_of, wrap_all
from anachrony_tui.ui.screens.dialogs import Sheet, lines_of
from anachrony_tui.ui.theme import content
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures

WIDTH = 58
_WIDEST = 72


class Moment(Sheet):
    """Its lines appear one after another; any key ends it."""

    SECONDS: ClassVar[float] = 0.7

    def __init__(self, title: Part, lines: Sequence[Part]) -> None:
        # Clipped, not wrapped, so that the box keeps its size as the lines appear.
        self.width = min(_WIDEST, max(WIDTH, *map(width_of, lines)))
        super().__init__(clip(line, self.width) for line in lines)
        self.heading = title
        self._shown = 0

    def compose(self) -> ComposeResult:
        if self.app.animation_level == "none":
            self._shown = len(self.lines)
        yield Static(content(self.app, self._text()), classes="dialog")

    def on_screen_resume(self) -> None:
        if self._shown < len(self.lines):
            # Not an interval, which drops its ticks on a busy machine.
            self.set_timer(self.SECONDS / len(self.lines), self._reveal)

    def _reveal(self) -> None:
        self._shown += 1
        self.on_screen_resume()
        self.query_one(Static).update(content(self.app, self._text()), layout=False)

    def _text(self) -> Phrase:
        body = [line if n < self._shown else "" for n, line in enumerate(self.lines)]
        lines = [
            centred(self.heading, self.width),
            "",
            *body,
            "",
            centred(dim("any key"), self.width),
        ]
        return lines_of(lines)


def moments(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    people = view.status.people
    if rolls := [roll for seat, roll in payloads(events, RolledResearch) if seat in people]:
        yield _research(view, rolls[-1], events)
    for each in view.modules:
        yield from each.moments(view, events)
    if payloads(events, Warped) and not view.automa:
        yield _warp(view, events)
    if payloads(events, ImpactStruck):
        yield _impact(view)
    if payloads(events, RolledParadox):
        yield _paradox(view, events)


def _research(view: View, roll: RolledResearch, events: Sequence[Event]) -> Moment:
    held, rolled = roll.held, roll.rolled
    faces = sorted([(held, "set"), (rolled, "rolled")], key=lambda face: face[0] not in SHAPES)
    dice = [
        ([*figures.die(amounts.face(face), 15), centred(dim(how), 17)], 19) for face, how in faces
    ]
    result: Part = "Choose the icon." if rolled == "any" else "None of those is left."
    for seat, found in payloads(events, Discovered)[-1:]:
        result = say(
            clip(view.cast.name(seat or 0), 20),
            " discovers ",
            amounts.named(found.breakthrough),
        )
    lines: list[Part] = [*side_by_side([([], 11), *dice]), "", centred(result, WIDTH)]
    return Moment(Span("R E S E A R C H", "science"), lines)


def _paradox(view: View, events: Sequence[Event]) -> Moment:
    lines: list[Part] = []
    for seat in view.seats:
        own = [event for event in events if event.seat == seat]
        rolls = [roll.paradoxes for _, roll in payloads(own, RolledParadox)]
        if not rolls:
            continue
        dice = [(figures.die(Span(str(n), "paradox" if n else "good"), 3), 5) for n in rolls]
        outcome = (
            amounts.long(((PARADOX, sum(rolls)),)) if sum(rolls) else say(Span("safe", "good"))
        )
        if payloads(own, SufferedAnomaly):
            outcome = in_role("bad", "an Anomaly!")
        else:
            outcome = say(outcome, " ", figures.paradoxes(view.contexts[seat]))
        who: list[Part] = ["", view.cast.title(seat)]
        result: list[Part] = ["", say(" ", outcome)]
        lines += side_by_side([(who, 14), *dice, (result, 19)])
    why = dim("For each past Era, whoever has most tiles on it rolls.")
    return Moment(Span("P A R A D O X", "paradox"), [*lines, why])


def _warp(view: View, events: Sequence[Event]) -> Moment:
    lines = []
    for seat, warped in payloads(events, Warped)[-len(view.seats) :]:
        tiles = [amounts.long(view.rules.warp_tiles[tile]) for tile in warped.tiles]
        who = fit(view.cast.title(seat or 0), 16)
        lines.append(say("  ", who, " ", joined(tiles, " and ") or dim("nothing")))
    return Moment(Span("W A R P", "neutronium"), lines)


def _impact(view: View) -> Moment:
    trail = [
        say(" " * (8 + 4 * step), dim(glyphs.DOT * 2), Span(glyphs.FALLING * (step + 1), "key"))
        for step in range(4)
    ]
    dust = glyphs.SHADE * 4
    crater = say(
        Span("_" * 20, "frame"),
        in_role("bad", glyphs.FALLING, dust, glyphs.BLOCK * 6, dust, glyphs.RISING),
        Span("_" * 22, "frame"),
    )
    effects = [
        say(strong("Evacuation opens. "), "Meet your condition to score it."),
        say(
            strong("The Capital is falling. "),
            f"Its {capital_left(view.state)} tiles each give a bonus once, then are gone. "
            "The game ends in the Era that the last one is used.",
        ),
        say(strong("Exosuit slots are destroyed. "), "Powering up costs more."),
        say(strong("Neutronium rains down. "), "The Mine always has some."),
    ]
    return Moment(Span("I M P A C T", "bad"), [*trail, crater, "", *wrap_all(effects, WIDTH)])
