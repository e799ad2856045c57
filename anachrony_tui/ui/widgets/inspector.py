"""The highlighted answer in full: its rule, and what it would change or why it cannot be."""

from itertools import takewhile

from anachrony_tui.engine.decision import Secret
from anachrony_tui.engine.events import Event
from anachrony_tui.model import goods as g
from anachrony_tui.rules.events import ImpactStruck, PhaseBegan
from anachrony_tui.rules.scoring import scores
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.cards import Card
from anachrony_tui.text.phrase import Phrase, Span, dim, in_role, say, sentence, strong
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.refusals import explain
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import clip, width_of, wrap, wrap_all
from anachrony_tui.ui.menus import Row
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Border, Panel


class Inspector(Panel):
    row: Row | None = None
    peek: Target | None = None  # what the mouse is over, if that is not an answer

    def subject(self, view: View) -> tuple[Target | None, Card] | None:
        """The first of the places in question that has anything to say."""
        places = (self.peek, *(self.row.answer.subjects if self.row else ()))
        return next(((place, card) for place in places if (card := view.cards.of(place))), None)

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        place, card = self.subject(view) or (None, self._fallback(view))
        row = None if place and place == self.peek else self.row
        outcome = _outcome(view, row, width)[:height] if row else []
        detail = [row.answer.detail] if row and row.answer.detail else []
        text = wrap_all([*detail, *card.lines], width)
        room = height - len(outcome)
        cut = len(text) > room
        if cut:
            text = text[:room]
            text[-1:] = [clip(say(line, glyphs.ELLIPSIS), width) for line in text[-1:]]
        title = [span._replace(role=span.role or "strong") for span in card.title]
        self.frame = Border(title, footer=legends.key("i", dim("more")) if cut and place else "")
        return [*text, *([[]] if text and len(text) < room else []), *outcome]

    def _fallback(self, view: View) -> Card:
        if view.seen.over or view.frame or view.status.computer_to_act:
            return Card(say("Inspector"), [dim("Point at anything, or press i, to read about it.")])
        title = say(self.row.answer.label) if self.row else say("Your turn")
        return Card(strong(title), [dim(QUESTIONS[view.seen.decision.prompt].help)])


def _outcome(view: View, row: Row, width: int) -> list[Phrase]:
    if row.refusal:
        return wrap(in_role("bad", f"{glyphs.REFUSED} ", sentence(explain(row.refusal))), width, 2)
    if not row.move or view.seen.decision.secret is Secret.ANSWER:
        return []
    ahead = view.seen.look_ahead(row.move)
    own = list(takewhile(_in_this_step, ahead.events))
    stock = view.ctx.stock
    moved = [
        _shift(_label(good), stock[good], stock[good] + count)
        for good, count in g.total(
            c for event in own if event.seat == view.seat for c in event.changes
        )
        if good != g.VP
    ]
    if len(own) == len(ahead.events):
        old, new = view.scores[view.seat], scores(view.rules, ahead.state, secrets=False)[view.seat]
        causes = [(line, vp - old.lines[line]) for line, vp in new.lines.items()]
        if causes := [(line, change) for line, change in causes if change]:
            moved.append(_shift(Span("Score", "key"), old.total, new.total))
            moved += [
                dim(f"{amounts.number(n, signed=True)}{glyphs.STAR} {line}") for line, n in causes
            ]
    lines: list[Phrase] = []
    for change in moved:
        if lines and width_of(lines[-1] + change) + 2 <= width:
            lines[-1] += say("  ", change)
        else:
            lines.append(change)
    return lines


def _in_this_step(event: Event) -> bool:
    return (
        not isinstance(event.payload, PhaseBegan | ImpactStruck) and event.cause != Phase.CLEAN_UP
    )


def _label(good: str) -> Span:
    if good in (g.MORALE, g.TRAVEL):  # their tracks show VP, not steps
        return Span(f"{amounts.abbreviation(good)} step")
    return amounts.named(good, 2) if good in g.LETTERS else amounts.token(good)


def _shift(label: Span, old: int, new: int) -> Phrase:
    return say(label, dim(f" {amounts.number(old)}{glyphs.ARROW}"), strong(amounts.number(new)))
