"""Pioneers of New Earth on the table: the Adventure board, the Upgrade board, and the roll."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.model import goods as g
from anachrony_tui.modules.pioneers.rules import suits
from anachrony_tui.modules.pioneers.rules.adventure import (
    ADVENTURE,
    DECK_POWERS,
    FEES,
    NO_SLOT_LEFT,
    deck_chance,
    next_slot,
)
from anachrony_tui.modules.pioneers.rules.cards import CARDS
from anachrony_tui.modules.pioneers.rules.events import RolledAdventure
from anachrony_tui.modules.pioneers.rules.suits import ModulePrompt, Pioneers
from anachrony_tui.modules.pioneers.text import AdventureDeck, UpgradeSlot, chance_of
from anachrony_tui.modules.pioneers.text import table as words
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.abilities import ability_faces, tile_faces
from anachrony_tui.text.effects import wording
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import (
    Phrase,
    Span,
    dim,
    each_filled,
    filled,
    joined,
    say,
    sentence,
    strong,
)
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.die import Die, dice
from anachrony_tui.ui.kit.groups import Either, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleBoard, ModuleView, Moment
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures
from anachrony_tui.ui.table.zones.main_board import action_card


def _signed(number: int) -> str:
    return amounts.number(number, signed=True)


def _adventure_board(view: View) -> Block:
    power, slot = suits.power_of(view.ctx), next_slot(view.ctx)
    total = strong(amounts.number(power + slot))
    rivals = (
        unbroken(view.cast.name(seat), f" {suits.power_of(view.contexts[seat])}")
        for seat in view.others(view.seat)
    )
    return action_card(
        view,
        view.rules.main_actions[ADVENTURE],
        Text(*each_filled(words.SLOTS, "dim", slots=_power_slots(view))),
        Text(*each_filled(words.YOU_BRING, "dim", total=total, power=power, slot=_signed(slot))),
        *(_deck(view, index) for index in range(len(DECK_POWERS))),
        Text(filled(words.RIVALS, "dim", powers=joined(rivals, ", ")), ""),
        head="head-module",
    )


def _power_slots(view: View) -> Phrase:
    slots, taken = suits.config(view.ctx).power_slots, view.state.part(Pioneers).markers
    following, *later = (*slots[len(taken) :], NO_SLOT_LEFT)
    return joined(
        [
            *map(view.cast.badge, taken[: len(slots)]),
            unbroken(Span(f" {_signed(following)} ", "marker")),
            *(_signed(each) for each in later),
        ]
    )


def _deck(view: View, index: int) -> Box:
    target, size = AdventureDeck(index), view.state.part(Pioneers).decks[index].size
    label = strong(filled(words.DECK, power=DECK_POWERS[index]))
    faces = each_filled(
        words.DECK_FACE, "dim", deck=label, price=amounts.price(FEES[index]), count=size
    )
    chance = filled(words.TO_WIN, "dim", chance=chance_of(deck_chance(view.ctx, index)))
    text = Text(
        *(view.keyed(target, each) for each in faces), right=chance if size else dim(words.EMPTY)
    )
    return Box(text, fill=("tile-outback", "tile-era")[index], target=target)


def _upgrade_board(view: View) -> Block:
    ctx = view.ctx
    board, (full, sensors) = suits.upgrade_board(ctx), suits.upgrade_state(ctx)
    slots = (
        Span(glyphs.TICK + _signed(power), "good")
        if number in full
        else view.piece(
            UpgradeSlot(number),
            filled(words.OPEN_SLOT, good=amounts.short(((good, 1),)), power=_signed(power)),
        )
        for number, (good, power) in enumerate(board.slots)
    )
    shapes = amounts.short(g.tally(g.SHAPE_OF[tile] for tile in sensors))
    fitted = each_filled(words.SENSORS, "dim", shapes=shapes, count=len(sensors) + 1)
    states = (
        Text(joined(slots, figures.APART)),
        Text(*fitted if sensors else [dim(words.NO_SENSOR)]),
    )
    boxes = []
    abilities = view.rules.components[board.id].abilities
    for ability, state, fill in zip(abilities, states, ("card", "stripe"), strict=True):
        target = targets.Action(ability.id)
        label, faces = view.keyed(target, strong(name(ability.id))), ability_faces(ability)
        told = Either(Stack(Text(label), Text(*faces)), Text(say(label, ": ", faces[-1])))
        boxes.append(Box(told, state, fill=fill, target=target))
    return Card(
        line(*words.BOARD, right=filled(words.POWER, power=suits.power_of(ctx))),
        *boxes,
        head="head-module",
        even=True,
    )


def _rival_lines(view: View, seat: int) -> Iterator[Block]:
    ctx = view.contexts[seat]
    won, power = sum(id_ in CARDS for id_ in ctx.player.cards), suits.power_of(ctx)
    told = figures.counted(words.RIVAL, won, power=str(power))
    yield Text(told, filled(words.POWER, power=power), "")


def _picker_lines(view: View) -> Iterator[Block]:
    if (decision := view.seen.decision).prompt == ModulePrompt.CARD:
        yield Text(filled(words.ROLLING, "dim", power=amounts.number(decision.about)), "")


def _moments(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    for seat, tried in payloads(events, RolledAdventure):
        total = tried.power + tried.roll
        won = total >= tried.needed
        template, role = (words.SUCCEEDS, "good") if won else (words.FAILS, "bad")
        outcome = (
            tile_faces(view.rules.components[tried.card])
            if won
            else [sentence(wording(CARDS[tried.card].failure).full)]
        )
        faces = (
            Die(amounts.number(tried.power), dim(words.POWER_DIE), "core"),
            Die(_signed(tried.roll), dim(words.ROLLED)),
            Die(str(tried.needed), dim(words.NEEDED), role),
        )
        verdict = filled(
            template, role, name=view.cast.name(seat or 0), total=amounts.number(total)
        )
        body = Stack(Gap(), dice(*faces), Text(verdict), Text(*outcome))
        yield Moment(name(tried.card), body, role)


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    decks = [AdventureDeck(index) for index in range(len(DECK_POWERS))]
    yield InspectGroup("boards", words.GROUP, [targets.Action(ADVENTURE), *decks])


VIEW: Final = ModuleView(
    in_play=lambda ctx: Pioneers in ctx.state.parts,
    boards=(
        ModuleBoard("adventure", words.ADVENTURE, _adventure_board),
        ModuleBoard("upgrades", words.UPGRADES, _upgrade_board),
    ),
    keys={ADVENTURE: "a", ModulePrompt.POWER: "g1", ModulePrompt.SENSOR: "g2"},
    groups={"a": words.ADVENTURE, "g": words.UPGRADES},
    rival_lines=_rival_lines,
    picker_lines=_picker_lines,
    moments=_moments,
    legend=words.LEGEND,
    inspect_groups=_inspect_groups,
)
