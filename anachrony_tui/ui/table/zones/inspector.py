"""What the cursor is on, in full: its rule, and what it would change or why it cannot be."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from anachrony_tui.engine.decision import Secret
from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Preview
from anachrony_tui.model import goods as g
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import ImpactStruck, PhaseBegan
from anachrony_tui.rules.scoring import earned, scores
from anachrony_tui.rules.vocabulary import Phase, Prompt
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.abilities import tile_faces, tile_full
from anachrony_tui.text.actions import action_faces
from anachrony_tui.text.answers import answer
from anachrony_tui.text.cards import Card as CardText
from anachrony_tui.text.cards import pool_action
from anachrony_tui.text.log import entries
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    in_role,
    joined,
    plain,
    pointing_at,
    say,
    sentence,
    strong,
)
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.refusals import explain
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Several, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.menu import Choice
from anachrony_tui.ui.table.view import View


def subject(view: View, choice: Choice | None, peek: Target | None) -> Target | None:
    """The first of the places in question that has anything to say."""
    turn = view.frame.turn if view.frame else ()
    acted = (place for module in view.modules for place in module.places_of(view, turn))
    places = (peek, *(choice.answer.subjects if choice else acted))
    return next((place for place in places if view.cards.of(place)), None)


def inspector(
    view: View, choice: Choice | None, peek: Target | None, caution: str, *, strip: bool
) -> Block:
    """As a `strip` it is a few lines across a narrow screen."""
    place = subject(view, choice, peek)
    choice = None if place and place == peek else choice
    title, lines = view.cards.of(place) or _fallback(view, choice)
    why = explain(choice.refusal) if choice and choice.refusal else ""
    warnings = [in_role("bad", each) for each in (why and sentence(why), caution) if each]
    detail = [say(choice.answer.detail)] if choice and choice.answer.detail else []
    if view.frame and not peek and not strip:  # under a strip, the digest has the room for it
        detail = [each.sentence(view.cast) for each in entries(view.rules, view.frame.turn)]
    first, *rest = [*detail, *lines] or [[]]
    wordings = [first, *_faces(view, place)]
    if not detail and (parts_of_rule := _rule_lines(view, place, lines)) > 1:
        wordings = [joined(lines[:parts_of_rule]), *_faces(view, place), first]
        rest = rest[parts_of_rule - 1 :]
    heading, facts = _facts(view, choice) if choice and choice.move and not why else ("", [])
    more = line(pointing_at(targets.Key("i"), Span("i", "key"), " ", dim(words.MORE_TO_READ)))
    run_on = joined((unbroken(joined(each)) for each in facts), dim(f" {glyphs.DOT} "))
    run_on = say(strong(heading, ": "), run_on) if facts else []
    if strip:
        label = strong(title, ": ") if place or choice else ""
        rule = Text(*(say(label, each) for each in wordings))
        parts = [*map(Text, warnings), rule, *(Text(each) for each in (run_on, *rest) if each)]
        return Box(Several(parts, least=2), fill="lit")
    listed = [Either(line(left, right=right), Text(joined([left, right]))) for left, right in facts]
    rule = Text(first) if detail else Text(*wordings)
    changes = Stack(Gap(), Either(Stack(line(strong(heading)), *listed), Text(run_on)))
    told = [*map(Text, warnings), rule, *[changes] * bool(listed)]
    further = Several([Stack(Gap(), Text(each)) for each in rest], more, least=0)
    without_rule = [each for each in told if each is not rule or not listed]
    forms = (Stack(*told, further, last=further), Several(without_rule, more))
    return Card(Text(title), Either(*forms))


def _rule_lines(view: View, place: Target | None, lines: Sequence[Phrase]) -> int:
    """How many of a tile's lines it takes to tell all that it does, which are not to be parted."""
    tile = view.rules.components.get(place.id) if isinstance(place, targets.Tile) else None
    own = tile_full(tile) if tile else []
    return max((n for n, each in enumerate(lines, 1) if each in own), default=0)


def _faces(view: View, place: Target | None) -> Sequence[Phrase]:
    """Shorter wordings of its rule."""
    match place:
        case targets.Action(id_):
            return action_faces(id_)
        case targets.Pool(good):
            return action_faces(pool_action(view.rules, good))
        case targets.Tile(id_):
            return [face for face in tile_faces(view.rules.components[id_]) if face]
    return ()


def _fallback(view: View, choice: Choice | None) -> CardText:
    if view.seen.over or view.frame or view.status.computer_to_act:
        return CardText(say(words.INSPECTOR), [dim(words.POINT_AT_ANYTHING)])
    title = say(plain(choice.answer.label) if choice else words.INSPECTOR)
    return CardText(title, [say(QUESTIONS[view.seen.decision.prompt].help)])


def _facts(view: View, choice: Choice) -> tuple[str, list[tuple[Part, Part]]]:
    """Who could do an Action; or else what the answer changes, up to the next roll or question."""
    if view.seen.decision.secret is Secret.ANSWER:
        return "", []
    ahead = view.seen.look_ahead(choice.move)
    if (asked := ahead.decision) and asked.prompt == Prompt.WORKER and not ahead.events:
        ctx = RuleContext.looking(view.rules, ahead.state, asked.seat)
        notes = ((amounts.named(o.key), answer(ctx, asked, o).note) for o in asked.options)
        return words.WHO_CAN_GO, list(notes)
    return words.IT_CHANGES, [
        *_changes(view, ahead),
        *[(choice.answer.note, "")] * _is_worker(view, choice),
    ]


def _is_worker(view: View, choice: Choice) -> bool:
    return view.seen.decision.prompt == Prompt.WORKER and bool(choice.answer.note)


def _changes(view: View, ahead: Preview) -> Iterator[tuple[Part, Part]]:
    own, stock = list(takewhile(_in_this_step, ahead.events)), view.ctx.stock
    for good, count in g.total(c for e in own if e.seat == view.seat for c in e.changes):
        if good != g.VP:
            yield (
                amounts.named(good, 2),
                _shift(stock[good], stock[good] + count, good == g.PARADOX),
            )
    if len(own) == len(ahead.events):
        after = earned(scores(view.rules, ahead.state, secrets=False)[view.seat])
        if after != view.earned(view.seat):
            yield words.SCORE, say(_shift(view.earned(view.seat), after), Span(glyphs.STAR, "vp"))


def _in_this_step(event: Event) -> bool:
    return (
        not isinstance(event.payload, PhaseBegan | ImpactStruck) and event.cause != Phase.CLEAN_UP
    )


def _shift(old: int, new: int, harmful: bool = False) -> Phrase:
    role = "good" if (new > old) != harmful else "bad"
    return say(f"{amounts.number(old)} {glyphs.ARROW} ", Span(amounts.number(new), role))
