"""Pioneers of New Earth on the table: the Adventure board, and the roll."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.modules.pioneers.rules import suits
from anachrony_tui.modules.pioneers.rules.adventure import (
    ADVENTURE,
    DECK_POWERS,
    FEES,
    NO_SLOT_LEFT,
    deck_chance,
)
from anachrony_tui.modules.pioneers.rules.cards import CARDS
from anachrony_tui.modules.pioneers.rules.events import RolledAdventure
from anachrony_tui.modules.pioneers.text import chance_of
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.abilities import ability_terms, tile_full
from anachrony_tui.text.effects import wording
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import (
    Phrase,
    Span,
    dim,
    joined,
    pointing_at,
    say,
    sentence,
    strong,
)
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import keys, legends
from anachrony_tui.ui.drawing import (
    centred,
    clip,
    fit,
    spread,
    wrap_all,
)
from anachrony_tui.ui.module_view import ModuleView
from anachrony_tui.ui.screens.moments import WIDTH, Moment
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.module_panel import ModulePanel, action_heading
from anachrony_tui.ui.widgets.panel import Border

_KEY: Final = "a"


class AdventureBoard(ModulePanel):
    shares = "main"
    label = "Adventure"
    rows = 9

    def shows(self, view: View, target: Target) -> bool:
        own = (ADVENTURE, suits.ModulePrompt.POWER, suits.ModulePrompt.SENSOR)
        return target in [targets.Action(id_) for id_ in own]

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        ctx, part = view.ctx, view.state.part(suits.Pioneers)
        board, (filled, sensors) = suits.upgrade_board(ctx), suits.upgrade_state(ctx)
        heading = action_heading(view, ADVENTURE, _KEY, "Adventure")
        self.frame = Border(heading, say(dim("your Power "), strong(str(suits.power_of(ctx)))))
        free = [*suits.config(ctx).power_slots[len(part.markers) :], NO_SLOT_LEFT]
        slots = [
            *(figures.initial(view.cast, seat) for seat in part.markers[:4]),
            *(
                Span(amounts.number(n, signed=True), "dim" if i else "marker")
                for i, n in enumerate(free)
            ),
        ]
        decks = [
            spread(
                say(fit(f"{power}+ deck", 10), amounts.short(fee), dim(f"  {deck.size} cards")),
                say(dim("success "), chance_of(deck_chance(ctx, index))),
                width,
            )
            for index, (power, fee, deck) in enumerate(
                zip(DECK_POWERS, FEES, part.decks, strict=True)
            )
        ]
        upgrades = (
            Span(f"{glyphs.TICK}{power}", "good")
            if index in filled
            else say(amounts.token(good) if good != "cube" else "any", dim(f"+{power}"))
            for index, (good, power) in enumerate(board.slots)
        )
        fitted = joined(map(amounts.token, sensors)) or dim("none")
        rows = (say("Power  ", joined(upgrades)), say("Sensor ", fitted))
        abilities = [
            pointing_at(
                targets.Action(each.id),
                spread(legends.key(keys.GEAR, row), ability_terms(each), width),
            )
            for each, row in zip(view.rules.components[board.id].abilities, rows, strict=True)
        ]
        won = (
            say(
                view.cast.badge(t.seat),
                f" {suits.power_of(t)}/{sum(c in CARDS for c in t.player.cards)}",
            )
            for t in view.contexts
        )
        return [
            say(dim("Power slots "), joined(slots)),
            *decks,
            *abilities,
            dim("Power/successes"),
            joined(won),
        ]


def _adventure(view: View, seat: int | None, tried: RolledAdventure) -> Moment:
    id_, power, roll, needed = tried.card, tried.power, tried.roll, tried.needed
    won, card = power + roll >= needed, CARDS[id_]
    verdict = Span("succeeds", "good") if won else Span("fails", "bad")
    who = clip(view.cast.name(seat or 0), 16)
    sums = say(who, " ", verdict, f": {power} (Power and slot) + {roll}, needing {needed}.")
    outcome = (
        tile_full(view.rules.components[id_]) if won else [sentence(wording(card.failure).full)]
    )
    die = [centred(line, WIDTH) for line in figures.die(strong(str(roll)), 5)]
    return Moment(strong(name(id_)), [*die, centred(sums, WIDTH), "", *wrap_all(outcome, WIDTH)])


def _moments(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    return (_adventure(view, seat, tried) for seat, tried in payloads(events, RolledAdventure))


VIEW: Final = ModuleView(
    in_play=lambda ctx: suits.Pioneers in ctx.state.parts,
    panels=(AdventureBoard,),
    action_keys={"adventure": _KEY},
    key_groups={keys.GEAR: keys.GEAR_LABEL},
    group_of=lambda ctx, option: (
        keys.GEAR * (option.key in (suits.ModulePrompt.POWER, suits.ModulePrompt.SENSOR))
    ),
    key_help={_KEY: "Adventure", keys.GEAR: "Upgrades"},
    moments=_moments,
)
