"""A decision as rows to choose from. Power up and Warp are pickers with a running total."""

from dataclasses import dataclass, replace
from itertools import chain, repeat
from typing import Final

from anachrony_tui.engine.decision import DECLINE, Option, Refusal
from anachrony_tui.model.goods import WATER, plus
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.core import Ability
from anachrony_tui.rules.phases.warp import borrowed, fare
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.answers import Answer, answer
from anachrony_tui.text.cards import pool_action
from anachrony_tui.text.names import action_of
from anachrony_tui.text.phrase import Part, Span, dim, joined, plain, say, sentence, strong
from anachrony_tui.text.refusals import explain
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import keys
from anachrony_tui.ui.view import View

_LETTERED: Final = (Prompt.ACTION, Prompt.EXTRA_ACTION, Prompt.COPY)
_NEVER_FIRST: Final = (f"{Prompt.ACTION}:pass", f"{Prompt.ACTION}:force")


@dataclass(frozen=True)
class Row:
    answer: Answer
    key: str = ""
    move: str = ""
    refusal: Refusal | None = None
    tile: str = ""  # a Warp tile that this row ticks and unticks
    group: str = ""  # the key of the list that this row opens


class Menu:
    hint: Part = ""

    def __init__(self, view: View, group: str = "") -> None:
        """With a `group`, only the Actions behind that key."""
        self.view, self.decision, self.group = view, view.seen.decision, group
        self.lettered = self.decision.prompt in _LETTERED or any(
            self.decision.prompt in each.action_prompts for each in view.modules
        )
        self.choices: list[tuple[Option, Refusal | None]] = [
            *((option, None) for option in self.decision.options),
            *((each.option, each.refusal) for each in view.seen.refusals),
        ]
        self.rows = [] if view.hides_question else self.build()
        self.cursor: int | None = next(
            (n for n, row in enumerate(self.rows) if self._may_start_on(row)), None
        )

    @property
    def row(self) -> Row | None:
        return None if self.cursor is None else self.rows[self.cursor]

    def build(self) -> list[Row]:
        digits = chain("123456789", repeat(""))
        labels = {
            key: label for each in self.view.modules for key, label in each.key_groups.items()
        }
        grouped = {key: [c for c in self.choices if self.group_of(c[0]) == key] for key in labels}
        listed = [choice for choice in self.choices if self.group_of(choice[0]) == self.group]
        if self.decision.prompt == Prompt.WORKER:  # leave out pilots that the player has none of
            ctx = self.view.ctx
            absent = [id_ for id_ in ctx.rules.pilots if not ctx.stock[id_]]
            listed = [choice for choice in listed if choice[0].key not in absent]
        rows = []
        for option, refusal in sorted(listed, key=self._rank):
            key = self._fixed_key(option) or ("" if refusal else next(digits))
            rows.append(self._row(option, refusal, key))
        # Each group's row goes after the Main board's Actions.
        at = sum(row.refusal is None and row.key in keys.MAIN_BOARD.values() for row in rows)
        for key, members in () if self.group else grouped.items():
            usable = [option for option, refusal in members if refusal is None]
            if members:
                places = tuple(targets.Action(option.key) for option in usable or [members[0][0]])
                note = dim(f"{len(usable) or 'none'} usable {glyphs.POINTER}")
                label = labels[key] if usable else dim(labels[key])
                rows.insert(
                    at if usable else len(rows),
                    Row(Answer(label, note, (None, *places)), key, group=key),
                )
                at += bool(usable)
        return rows

    def group_of(self, option: Option) -> str:
        if not self.lettered or self.decision.prompt == Prompt.COPY:
            return ""
        groups = (each.group_of(self.view.ctx, option) for each in self.view.modules)
        return next(filter(None, groups), "")

    def move(self, step: int) -> None:
        start = (-1 if step > 0 else 0) if self.cursor is None else self.cursor
        self.cursor = (start + step) % len(self.rows)

    def return_to(self, move: str) -> None:
        """Highlight the answer that was just taken back."""
        for index, row in enumerate(self.rows):
            if row.move == move and self._may_start_on(row):
                self.cursor = index

    def select(self, option: Option) -> None:
        self.cursor = next((n for n, row in enumerate(self.rows) if row.move == option.id), None)

    def point_to(self, option: Option) -> None:
        """Highlight an answer, or the row that leads to it."""
        group = self.group_of(option)
        if group == self.group:
            self.select(option)
        else:
            self.cursor = self.find_key(group)

    def keys_for(self, option: Option) -> list[str]:
        """What to press for an answer, from here."""
        group = self.group_of(option)
        rows = self.rows if group == self.group else Menu(self.view, group).rows
        key = next((row.key for row in rows if row.move == option.id), "")
        return [*([group] if group and group != self.group else []), *filter(None, [key])]

    def shift(self, step: int) -> None:
        """Left and right, for a picker that uses them."""

    def toggle(self, row: Row) -> str:
        """Tick or untick a picker's row. The answer is why not, or nothing."""
        return ""

    def find_key(self, key: str) -> int | None:
        return next((n for n, row in enumerate(self.rows) if row.key == key), None)

    def find_target(self, target: Target | None) -> int | None:
        firsts = [row.answer.targets[:1] for row in self.rows]
        return firsts.index((target,)) if firsts.count((target,)) == 1 else None

    def find_way_to(self, target: Target | None) -> int | None:
        """The Action that leads to a space, a pool or a tile on offer."""
        state, rules = self.view.state, self.view.rules
        on_offer = [tile for stacks in state.stacks.values() for tile in stacks.on_offer]
        on_offer.append(state.era_tile(self.view.ctx.player.focus).superproject or "")
        action = ""
        match target:
            case targets.Space(id_):
                action = action_of(rules, id_).id
            case targets.Pool(good):
                action = pool_action(rules, good)
            case targets.Tile(id_) if id_ in on_offer:
                action = "construct"
        return self.find_target(targets.Action(action)) if self.lettered else None

    def group_for(self, target: Target | None) -> str | None:
        """The list that a place on the boards is answered in, if it is not this one."""
        groups = {"", self.group, *(row.group for row in self.rows)}
        for group in sorted(groups - {self.group}):
            other = Menu(self.view, group)
            if other.find_target(target) is not None or other.find_way_to(target) is not None:
                return group
        return None

    def tile_rows(self) -> list[int]:
        if not self.lettered or self.group:
            return []
        return [n for n, row in enumerate(self.rows) if not row.key.isalpha()]

    def _row(self, option: Option, refusal: Refusal | None, key: str) -> Row:
        shown = answer(self.view.ctx, self.decision, option)
        for each in self.view.modules:
            if (note := each.menu_note(self.view.ctx, option, refusal, self.group)) is not None:
                shown = shown._replace(note=note)
        return Row(shown, key, option.id, refusal)

    def _rank(self, choice: tuple[Option, Refusal | None]) -> tuple[bool, int]:
        option, refusal = choice
        if self.decision.prompt == Prompt.WORKER:
            return False, int(self._fixed_key(option))
        late = list(keys.OWN_BOARD)
        return refusal is not None, late.index(option.key) if option.key in late else -1

    def _fixed_key(self, option: Option) -> str:
        prompt = self.decision.prompt
        if option.key == DECLINE:
            return "0"
        if any(prompt in each.numbered_prompts for each in self.view.modules):
            return option.key
        if prompt == Prompt.WORKER:
            return str(list(self.view.ctx.abilities.crew).index(option.key) + 1)
        if self.lettered:
            leader = isinstance(option.value, Ability) and option.value.kind is Kind.LEADER
            letters = dict(keys.ACTIONS)
            for each in self.view.modules:
                letters |= each.action_keys
            return keys.LEADER if leader else letters.get(option.key, "")
        return ""

    def _may_start_on(self, row: Row) -> bool:
        return bool(row.move) and row.refusal is None and row.move not in _NEVER_FIRST


class PowerUpMenu(Menu):
    """One row for each number of Exosuits; left and right change how it is paid."""

    def __init__(self, view: View) -> None:
        self._way = 0
        super().__init__(view)
        free = [option.value.exosuits for option in self.decision.options if not option.value.cost]
        self.cursor = max(free)

    def build(self) -> list[Row]:
        rows = []
        for count in range(max(option.value.exosuits for option, _ in self.choices) + 1):
            ways = [choice for choice in self.choices if choice[0].value.exosuits == count]
            payable = [choice for choice in ways if choice[1] is None]
            index = self._way % len(payable) if payable else 0
            row = self._row(*(payable or ways)[index], str(count))
            if len(payable) > 1:
                self.hint = say(
                    Span(f"{glyphs.LEFT}{glyphs.ARROW}", "key"), dim(" pay another way")
                )
                note = say(row.answer.note, dim(f" (way {index + 1} of {len(payable)})"))
                row = replace(row, answer=row.answer._replace(note=note))
            rows.append(row)
        return rows

    def shift(self, step: int) -> None:
        self._way += step
        self.rows = self.build()

    def select(self, option: Option) -> None:
        for _ in self.choices:
            super().select(option)
            if self.cursor is not None:
                return
            self.shift(1)


class WarpMenu(Menu):
    """The first row confirms; the others tick tiles."""

    hint = dim("digits tick, then enter")

    def __init__(self, view: View) -> None:
        self._picked: set[str] = set()
        super().__init__(view)

    def build(self) -> list[Row]:
        rules = self.view.rules
        option, refusal = next(each for each in self.choices if set(each[0].value) == self._picked)
        water = fare(rules, option.value)
        net = amounts.short(plus(borrowed(rules, option.value), ((WATER, -water),)), signed=True)
        label = strong("Warp" if self._picked else "Warp nothing")
        detail = say("You get ", net, " when all have picked.") if net else []
        if self.view.state.era == 0:
            detail = joined([detail, "Era Zero has only this Warp, and its Paradox roll is next."])
        places: tuple[Target | None, ...] = ()
        for each in self.view.modules:
            for remark, place in each.warp_notes(self.view):
                detail, places = joined([detail, remark]), (*(places or [None]), place)
        rows = [Row(Answer(label, net, places, detail), "", option.id, refusal)]
        in_hand = {tile for option, _ in self.choices for tile in option.value}
        for number, (tile, goods) in enumerate(rules.warp_tiles.items(), 1):
            box = Span(f"[{glyphs.TICK}] ", "good") if tile in self._picked else dim("[ ] ")
            cost = fare(rules, (tile,))
            note = amounts.short(((WATER, -cost),), signed=True) if cost else ""
            shown = Answer(
                say(box, amounts.long(goods)), note, (targets.Warp(self.view.seat, tile),)
            )
            out = any(warp.tile == tile for warp in self.view.ctx.player.warps)
            if tile not in in_hand and not out:
                continue
            away = Refusal(RefusalKind.ON_TIMELINE) if out else None
            rows.append(Row(shown, str(number % 10), refusal=away, tile=tile))
        return rows

    def select(self, option: Option) -> None:
        self._picked, self.cursor = set(option.value), 0
        self.rows = self.build()

    def point_to(self, option: Option) -> None:
        """The ticking is left to the player."""

    def keys_for(self, option: Option) -> list[str]:
        wrong = self._picked ^ set(option.value)
        return [*(row.key for row in self.rows if row.tile in wrong), "Enter"]

    def toggle(self, row: Row) -> str:
        self.cursor = 0
        if row.refusal:
            return plain(sentence(explain(row.refusal)))
        most = max(len(option.value) for option, _ in self.choices)
        if row.tile not in self._picked and len(self._picked) == most:
            return f"You can warp at most {most} tiles; untick one first."
        self._picked ^= {row.tile}
        self.rows = self.build()
        return ""


_PICKERS: Final[dict[str, type[Menu]]] = {Prompt.POWER_UP: PowerUpMenu, Prompt.WARP: WarpMenu}


def menu_showing(view: View, option: Option) -> Menu:
    """With the highlight on an answer, in whichever list holds it."""
    menu = _PICKERS.get(view.seen.decision.prompt, Menu)(view)
    if group := menu.group_of(option):
        menu = Menu(view, group)
    menu.select(option)
    return menu


def menu_for(view: View) -> Menu | None:
    if view.seen.over or view.frame or view.status.computer_to_act:
        return None
    return _PICKERS.get(view.seen.decision.prompt, Menu)(view)
