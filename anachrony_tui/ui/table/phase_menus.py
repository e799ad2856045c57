"""Power up and Warp, whose pickers keep a running total, and which menu a question gets."""

from dataclasses import replace
from typing import Final

from anachrony_tui.engine.decision import Option, Refusal
from anachrony_tui.model.goods import WATER, plus
from anachrony_tui.rules.phases.warp import borrowed, fare
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.debts import lent
from anachrony_tui.text.phrase import (
    Span,
    dim,
    filled,
    joined,
    plain,
    pointing_at,
    say,
    sentence,
    strong,
)
from anachrony_tui.text.refusals import explain
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.table.menu import Choice, Menu
from anachrony_tui.ui.table.view import View


class PowerUpMenu(Menu):
    """One choice for each number of Exosuits; left and right change how it is paid."""

    placeable = False
    _way = 0

    def build(self) -> list[Choice]:
        choices = []
        for count in range(max(option.value.exosuits for option, _ in self.options) + 1):
            ways = [each for each in self.options if each[0].value.exosuits == count]
            payable = [each for each in ways if each[1] is None]
            index = self._way % len(payable) if payable else 0
            choice = self._choice(*(payable or ways)[index], str(count))
            if len(payable) > 1:
                arrows = Span(glyphs.LEFT + glyphs.ARROW, "key")
                another = filled(words.PAY_ANOTHER_WAY, "dim", keys=arrows)
                self.help = pointing_at(targets.Key("right"), another)
                way = filled(words.WAY_OF, "dim", number=index + 1, count=len(payable))
                note = joined([choice.answer.note, way])
                choice = replace(choice, answer=choice.answer._replace(note=note))
            choices.append(choice)
        return choices

    def shift(self, step: int) -> bool:
        self._way += step
        self.choices = self.build()
        self._assign_rows()
        return bool(self.help)

    def select(self, option: Option) -> None:
        for _ in self.options:
            if any(choice.move == option.id for choice in self.choices):
                break
            self.shift(1)
        super().select(option)


class WarpMenu(Menu):
    """The first choice confirms; the others tick tiles."""

    placeable = False
    help = dim(words.WARP_HOW)
    _picked: frozenset[str] = frozenset()

    def build(self) -> list[Choice]:
        view, rules = self.view, self.view.rules
        option, refusal = next(each for each in self.options if set(each[0].value) == self._picked)
        water = fare(rules, option.value)
        net = amounts.short(plus(borrowed(rules, option.value), ((WATER, -water),)), signed=True)
        loans = [amounts.a(tile) for tile in option.value if tile in rules.loans]
        net = joined([net, *loans], ", ", " and ")
        confirm = strong(words.WARP if self._picked else words.WARP_NOTHING)
        detail = joined(
            [
                net and filled(words.WARP_GIVES, goods=net),
                words.WARP_ERA_ZERO * (not view.state.era),
            ]
        )
        own_key = "" if self._picked else keys.DECLINE
        choices = [Choice(Answer(confirm, net, (), detail), own_key, option.id, refusal)]
        in_hand = {tile for option, _ in self.options for tile in option.value}
        out = {warp.tile for warp in view.ctx.player.warps}
        for key, tile in zip(keys.WARP_TILES, rules.warp_tiles, strict=False):
            box = Span(glyphs.TICK, "good") if tile in self._picked else dim(glyphs.EMPTY)
            cost = fare(rules, (tile,))
            note = amounts.short(((WATER, -cost),), signed=True) if cost else ""
            label = amounts.named(tile) if tile in rules.loans else amounts.long(lent(rules, tile))
            shown = Answer(say(box, " ", label), note, (targets.Warp(view.seat, tile),))
            if tile in in_hand or tile in out:
                away = Refusal(RefusalKind.ON_TIMELINE) if tile in out else None
                choices.append(Choice(shown, key, refusal=away, tick=tile))
        return choices

    def return_to(self, move: str | None) -> None:
        self.cursor = 0

    def select(self, option: Option) -> None:
        self._pick(frozenset(option.value))

    def point_to(self, option: Option) -> None:
        """The ticking is left to the player."""

    def keys_for(self, option: Option) -> list[str]:
        if not (self._picked or option.value):
            return [keys.DECLINE]
        wrong = self._picked ^ set(option.value)
        return [*(each.key for each in self.choices if each.tick in wrong), "Enter"]

    def toggle(self, choice: Choice) -> str:
        self.cursor = 0  # where Enter confirms
        if choice.refusal:
            return plain(sentence(explain(choice.refusal)))
        most = max(len(option.value) for option, _ in self.options)
        if choice.tick not in self._picked and len(self._picked) == most:
            return words.WARP_TOO_MANY.format(most=most)
        self._pick(self._picked ^ {choice.tick})
        return ""

    def _pick(self, tiles: frozenset[str]) -> None:
        self._picked, self.cursor = tiles, 0
        self.choices = self.build()
        self._assign_rows()


_MENUS: Final[dict[str, type[Menu]]] = {Prompt.POWER_UP: PowerUpMenu, Prompt.WARP: WarpMenu}


def menu_for(view: View) -> Menu | None:
    """None unless a person is being asked something that the screen may show."""
    if view.seen.over or view.frame or view.status.computer_to_act or view.hides_question:
        return None
    return _MENUS.get(view.seen.decision.prompt, Menu)(view)
