"""The Fracture Device's board: its track, the Blink, its Actions and the player's Glitches."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.modules.fractures.rules.blink import BLINK, blink_risk, rolls
from anachrony_tui.modules.fractures.rules.devices import RECALL, RECALL_FLUX, RECALL_PIECES
from anachrony_tui.modules.fractures.rules.glitches import GLITCH_VP, glitch_chance, result
from anachrony_tui.modules.fractures.rules.state import Face, ModulePrompt, config, device_state
from anachrony_tui.modules.fractures.rules.track import device, device_vp, empty_spaces
from anachrony_tui.modules.fractures.spec import FLUX
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.modules.fractures.text.questions import (
    HARM,
    Device,
    GlitchMark,
    glitch_place,
    risks,
)
from anachrony_tui.modules.fractures.ui import track
from anachrony_tui.rules.core import Ability, RuleContext
from anachrony_tui.rules.effects import Paid
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.effects import wording
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import (
    Phrase,
    Span,
    capitalised,
    dim,
    each_filled,
    filled,
    in_role,
    joined,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Grid, Stack
from anachrony_tui.ui.kit.texts import Text, brief, line
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.figures import counted

_COLUMN_WIDTH: Final = 36
_ABOUT_THE_DEVICE: Final = (ModulePrompt.BLINK, ModulePrompt.REMOVE_FLUX, ModulePrompt.UPGRADE)


def board(view: View) -> Card:
    ctx = view.ctx
    abilities = ctx.rules.components[device(ctx).id].abilities
    ordered = sorted(abilities, key=lambda each: view.action_keys.get(each.id, ""))
    fills = cycle(("card", "stripe"))
    told = Stack(*(_action(view, each, next(fills), told=True) for each in ordered), even=True)
    named = Stack(*(_action(view, each, next(fills), told=False) for each in ordered))
    columns = [Stack(_track(view), _blink(view)), Either(told, named)]
    return Card(
        line(words.DEVICE_TITLE, right=amounts.vp(device_vp(ctx))),
        Grid(columns, _COLUMN_WIDTH, gaps=False),
        _glitches(view),
        head="head-module",
    )


def picker_lines(view: View) -> Iterator[Block]:
    ctx, prompt = view.ctx, view.seen.decision.prompt
    if prompt in _ABOUT_THE_DEVICE:
        yield Text(filled(words.DEVICE_NOW, "dim", track=track.in_marks(ctx, " ")), "")
        yield Text(track.in_words(ctx), "")
    if prompt == ModulePrompt.UPGRADE:
        yield from _upgrades(ctx)


def _track(view: View) -> Box:
    ctx = view.ctx
    below = (Text(track.in_words(ctx)), *_upgrades(ctx), Text(joined(_printed_on_spaces(ctx)), ""))
    marks = Stack(line(track.in_marks(ctx, " ")), *below)
    drawn = Stack(track.Drawing(ctx), *below)
    return Box(
        Either(drawn, marks) if view.pictures else marks,
        fill=None,
        target=Device(view.seat),
    )


def _printed_on_spaces(ctx: RuleContext) -> Iterator[Phrase]:
    numbers, claimed = device(ctx), device_state(ctx).claimed
    for space, cost in numbers.surcharges.items():
        yield filled(words.SPACE_COSTS, "dim", number=space, goods=amounts.short(cost))
    for space, reward in numbers.rewards.items():
        if space not in claimed:
            yield filled(words.SPACE_GIVES, "dim", number=space, goods=amounts.short(reward))


def _upgrades(ctx: RuleContext) -> Iterator[Block]:
    now = device_state(ctx)
    steps = joined(
        say(Span(glyphs.TICK, "good"), amounts.vp(vp))
        if step == now.upgrades
        else dim(amounts.vp(vp))
        for step, vp in enumerate(device(ctx).upgrade_vp, 1)
    )
    yield line(*each_filled(words.UPGRADES, "dim", steps=steps), "")
    if now.breakthroughs:
        spent = joined(map(amounts.named, now.breakthroughs), ", ")
        yield Text(filled(words.ICONS_SPENT, "dim", tiles=spent), "")


def _blink(view: View) -> Box:
    ctx, target = view.ctx, targets.Action(BLINK)
    empty = empty_spaces(ctx)
    cost = g.plus(((FLUX, 1),), device(ctx).surcharges.get(empty[0], ()) if empty else ())
    label = view.keyed(target, filled(words.BLINK, "strong", goods=amounts.short(cost)))
    odds = risks(blink_risk(ctx)) if empty else [in_role("bad", words.DEVICE_FULL)]
    return Box(
        Either(*(line(label, right=each) for each in odds), Text(joined([label, odds[-1]]))),
        brief(*(_odds(ctx, len(empty) - 1) if empty else [dim(words.NO_ROOM)]), "", lines=2),
        fill="tile-module",
        target=target,
    )


def _odds(ctx: RuleContext, left: int) -> list[Phrase]:
    die = sorted(set(config(ctx).flux_die))
    bad = [str(face) for face in die if result(ctx, face) > left]
    templates: tuple[str, ...] = words.RISKY
    if not rolls(ctx, None):
        templates = words.ABSORBED
    elif len(bad) in (0, len(die)):
        templates = words.CERTAIN if bad else words.SAFE
    faces = joined(bad, ", ", words.OR)
    return each_filled(templates, spaces=counted(words.SPACES, left), faces=faces)


def _action(view: View, ability: Ability, fill: str, *, told: bool) -> Box:
    """If it is `told`, it says what it does."""
    target, risk = view.place_of(ability.id), say()
    if ability.id == RECALL:
        left = len(empty_spaces(view.ctx)) - RECALL_FLUX
        risk = risks(glitch_chance(view.ctx, left))[-1] if left >= 0 else dim(words.DEVICE_FULL)
    key, used = tuple(view.keyed(target)), ability.id in view.ctx.player.spaces
    return _action_box(ability, target, key, tuple(risk), fill, used=used, told=told)


@lru_cache(maxsize=256)
def _action_box(
    ability: Ability,
    target: targets.Target,
    key: tuple[Span, ...],
    risk: tuple[Span, ...],
    fill: str,
    *,
    used: bool,
    told: bool,
) -> Box:
    effect = ability.effect
    cost = effect.cost if isinstance(effect, Paid) else ()
    does = wording(effect.effect if isinstance(effect, Paid) else effect)
    texts = [dim(capitalised(each)) for each in (does.full, does.medium, does.brief)]
    if ability.id == RECALL:
        cost = ((FLUX, RECALL_FLUX),)
        texts = each_filled(words.RECALLS, "dim", count=RECALL_PIECES, risk=list(risk))
    who = dim(words.FREE_ACTION) if ability.free else joined(map(amounts.named, ability.workers))
    terms = dim(words.USED) if used else joined([who, amounts.short(cost)])
    label = say(*key, strong(name(ability.id)))
    return Box(
        Either(line(label, right=terms), Text(joined([label, terms]))),
        brief(*texts, lines=2) if told else None,
        fill=fill,
        target=target,
    )


def _glitches(view: View) -> Block:
    glitches = device_state(view.ctx).glitches
    if not glitches:
        return Text(dim(words.NO_GLITCHES), "")
    count = in_role("bad", counted(words.GLITCHES, len(glitches)))
    vp = amounts.vp(GLITCH_VP * len(glitches))
    total = filled(words.GLITCH_TOTAL, glitches=count, vp=vp)
    marks = [GlitchMark(*each) for each in glitches]
    if any(each in view.asked for each in marks):
        boxes = [
            Box(
                Text(
                    view.keyed(each, capitalised(glitch_place(view.rules, each.face, each.where)))
                ),
                Text(dim(HARM[Face(each.face)]), ""),
                fill="tile-anomaly",
                target=each,
            )
            for each in dict.fromkeys(marks)
        ]
        return Grid(boxes, _COLUMN_WIDTH, 2, gaps=False)
    places = joined((_place(view, each) for each in marks), ", ")
    return Text(filled(words.GLITCHES_ON, glitches=count, vp=vp, places=places), total)


def _place(view: View, mark: GlitchMark) -> Phrase:
    return pointing_at(mark, glitch_place(view.rules, mark.face, mark.where))
