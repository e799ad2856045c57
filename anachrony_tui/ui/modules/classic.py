"""The boards of Doomsday, Pioneers of New Earth and Guardians of the Council."""

from anachrony_tui.modules.doomsday.rules.conduct import EXPERIMENT, card_at
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS, reward
from anachrony_tui.modules.doomsday.rules.state import Doomsday
from anachrony_tui.modules.doomsday.rules.state import config as doomsday_config
from anachrony_tui.modules.doomsday.rules.track import SAVERS
from anachrony_tui.modules.doomsday.text import TRACK_TARGET, cost_of, needs_of, odds
from anachrony_tui.modules.guardians import rules as guardians
from anachrony_tui.modules.guardians.text import GuardianSpace
from anachrony_tui.modules.pioneers.rules import suits
from anachrony_tui.modules.pioneers.rules.adventure import (
    ADVENTURE,
    DECK_POWERS,
    FEES,
    NO_SLOT_LEFT,
    deck_chance,
)
from anachrony_tui.modules.pioneers.rules.cards import CARDS
from anachrony_tui.modules.pioneers.text import chance_of
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.abilities import ability_terms
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, pointing_at, say, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import keys, legends
from anachrony_tui.ui.drawing import fit, spread, wrap
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.module_panel import ModulePanel
from anachrony_tui.ui.widgets.panel import Border


def _heading(view: View, action: str, key: str, title: str) -> Phrase:
    visitors = [figures.initial(view.cast, each.seat) for each in view.state.hexes.get(action, ())]
    return joined([pointing_at(targets.Action(action), legends.key(key, strong(title))), visitors])


class DoomsdayBoard(ModulePanel):
    shares = "main"
    label = "Doomsday"
    rows = 9

    def shows(self, view: View, target: Target) -> bool:
        return target in (TRACK_TARGET, targets.Action(EXPERIMENT))

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        ctx, part = view.ctx, view.state.part(Doomsday)
        numbers, saver = doomsday_config(ctx), ctx.player.path in SAVERS
        heading = _heading(view, EXPERIMENT, keys.ACTIONS["experiment"], "Experiment")
        self.frame = Border(heading, dim("Doomsday"))

        def track(label: str, at: int, steps: int, own: bool, role: str) -> Phrase:
            points = numbers.track_vp[ctx.player.path] if own else (0,) * steps
            cells = (
                say(
                    Span(glyphs.FULL if step <= at else glyphs.EMPTY, role),
                    fit(amounts.vp(vp) if vp else "", 3),
                )
                for step, vp in enumerate(points, 1)
            )
            return pointing_at(
                TRACK_TARGET, fit(Span(label, role), 11), *cells, dim("your VP" * own)
            )

        lines = [
            track("Save Earth", part.save, len(numbers.save_earth), saver, "good"),
            track("Seal Fate", part.seal, len(numbers.seal_fate), not saver, "bad"),
            pointing_at(TRACK_TARGET, odds(ctx)),
        ]
        card = card_at(ctx, ctx.player.focus)
        if card in EXPERIMENTS:
            text = [
                spread(strong(name(card)), amounts.vp(reward(card)), width),
                *wrap(say(dim("Have "), needs_of(card), dim("; costs "), cost_of(card)), width),
            ]
            lines += [pointing_at(targets.Tile(card), line) for line in text]
        else:
            lines.append(dim("No Experiment is in your Focus."))
        if part.planned:
            lines.append(pointing_at(targets.Tile(part.planned), dim("Next "), name(part.planned)))
        return lines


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
        heading = _heading(view, ADVENTURE, keys.ACTIONS["adventure"], "Adventure")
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


class GuardianBoard(ModulePanel):
    shares = "buildings"
    label = "Guardians"
    rows = 8

    def shows(self, view: View, target: Target) -> bool:
        return isinstance(target, GuardianSpace) or target in (
            targets.Action(guardians.POST),
            targets.Action("council"),
        )

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        heading = _heading(view, guardians.POST, keys.GEAR, "Guardians")
        self.frame = Border(
            heading,
            pointing_at(
                targets.Tile(guardians.RULES),
                legends.key(keys.MAIN_BOARD["council"], dim("enlists")),
            ),
        )
        return [
            pointing_at(
                GuardianSpace(index),
                fit(
                    say(
                        dim(f"No. {index + 1} {'costs ' * (owner is None)}"),
                        amounts.short(guardians.price_of(view.ctx, index))
                        if owner is None
                        else view.cast.title(owner),
                    ),
                    width,
                ),
            )
            for index, owner in enumerate(view.state.part(guardians.Guardians).owners)
        ]
