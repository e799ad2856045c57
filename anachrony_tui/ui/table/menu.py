"""A question as choices, each with a key and a place: on the table, or else in a picker."""

from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Final

from anachrony_tui.engine.decision import DECLINE, Option, Refusal
from anachrony_tui.model.goods import RESOURCES
from anachrony_tui.model.spots import ROWS
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import targets
from anachrony_tui.text.answers import Answer, answer
from anachrony_tui.text.cards import pool_action
from anachrony_tui.text.names import action_of
from anachrony_tui.text.phrase import Part
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.table import keys
from anachrony_tui.ui.table.view import View

_LETTERED: Final = (Prompt.ACTION, Prompt.EXTRA_ACTION, Prompt.COPY)
_DIGITS: Final = "123456789"


@dataclass(frozen=True)
class Choice:
    """One answer, or in the Warp's picker one tile to tick."""

    answer: Answer
    key: str = ""
    move: str = ""
    refusal: Refusal | None = None
    place: Target | None = None
    tick: str = ""


class Menu:
    """The choices of the open question, and the one that the cursor is on."""

    placeable = True
    help: Part = ""

    def __init__(self, view: View) -> None:
        self.view, self.decision = view, view.seen.decision
        prompt = self.decision.prompt
        self.lettered = prompt in _LETTERED or any(prompt in m.action_prompts for m in view.modules)
        self.options: list[tuple[Option, Refusal | None]] = [
            (option, None) for option in self.decision.options
        ]
        for each in view.seen.refusals:  # back where they stood, so that no key moves
            self.options.insert(each.position, (each.option, each.refusal))
        self.group = ""  # the first letter of a key that has been pressed
        self.choices = self.build()
        places = [each.place for each in self.choices if each.move and not self._declines(each)]
        self.placed = self.lettered or (
            self.placeable and None not in places and len(set(places)) == len(places)
        )
        self._assign_rows()
        self.cursor: int | None = None

    @property
    def choice(self) -> Choice | None:
        return None if self.cursor is None else self.choices[self.cursor]

    def build(self) -> list[Choice]:
        stock, pilots = self.view.ctx.stock, self.view.rules.pilots
        listed = [
            (option, refusal)
            for option, refusal in self.options
            if self.decision.prompt != Prompt.WORKER
            or stock[option.key]
            or option.key not in pilots
        ]
        made = [self._choice(option, refusal, "") for option, refusal in listed]
        fixed = [self._fixed_key(option, c) for (option, _), c in zip(listed, made, strict=True)]
        fixed = [key if fixed.index(key) == n else "" for n, key in enumerate(fixed)]
        spare = chain((digit for digit in _DIGITS if digit not in fixed), iter(str, None))
        # With more answers than digits, those that can be chosen get them.
        crowded = len(made) > len(_DIGITS)
        return [
            replace(
                each,
                key=key or ("" if self.lettered or (crowded and each.refusal) else next(spare)),
            )
            for each, key in zip(made, fixed, strict=True)
        ]

    def keep_to(self, shown: Container[Target]) -> bool:
        """Open a picker if an answer's place is on no board. The result says whether it did."""
        needed = (each for each in self.choices if not each.refusal and not self._declines(each))
        if self.lettered or not self.placed or all(each.place in shown for each in needed):
            return False
        self.placed = False
        self._assign_rows()
        return True

    def return_to(self, move: str | None) -> None:
        """Put the cursor on an answer, if that is on offer."""
        for index, choice in enumerate(self.choices):
            if move and choice.move == move and not choice.refusal:
                self.cursor = index

    def select(self, option: Option) -> None:
        """Show an answer as chosen."""
        self.return_to(option.id)

    def point_to(self, option: Option) -> None:
        """Lead the way to an answer."""
        self.select(option)

    def keys_for(self, option: Option) -> list[str]:
        """What to press for an answer, from here."""
        key = next((each.key for each in self.choices if each.move == option.id), "")
        return list(key.removeprefix(self.group))

    def shift(self, step: int) -> bool:
        """Left and right, in a picker that has a use for them."""
        return False

    def toggle(self, choice: Choice) -> str:
        """Tick or untick a choice. The answer is why not, or nothing."""
        return ""

    def find_key(self, key: str) -> int | None:
        return next((n for n, each in enumerate(self.choices) if each.key == key), None)

    def in_group(self, letter: str) -> list[int]:
        return [n for n, each in enumerate(self.choices) if each.key[:1] == letter and each.key[1:]]

    def tiles(self) -> list[int]:
        """The choices that use one of the player's own tiles or cards."""
        own = (*keys.SPOTS, *keys.CARDS) if self.lettered else ()
        usable = (n for n, each in enumerate(self.choices) if not self._declines(each))
        return [n for n in usable if self.choices[n].key in own]

    def find_place(self, places: Collection[object]) -> int | None:
        """The choice at the first of these places that has one."""
        at = {each.place: index for index, each in enumerate(self.choices)}
        return next((at[place] for place in places if place in at), None)

    def find_way_to(self, places: Collection[object]) -> int | None:
        """The Action that leads to a space, a pool or a tile on offer."""
        return (
            self.find_place([*map(targets.Action, self._ways(places))]) if self.lettered else None
        )

    def _ways(self, places: Collection[object]) -> Iterator[str]:
        state, rules = self.view.state, self.view.rules
        on_offer = [tile for stacks in state.stacks.values() for tile in stacks.on_offer]
        on_offer.append(state.era_tile(self.view.ctx.player.focus).superproject or "")
        for place in places:
            match place:
                case targets.Space(id_):
                    yield action_of(rules, id_).id
                case targets.Pool(good):
                    yield pool_action(rules, good)
                case targets.Tile(id_) if id_ in on_offer:
                    yield "construct"

    def _choice(self, option: Option, refusal: Refusal | None, key: str) -> Choice:
        shown = answer(self.view.ctx, self.decision, option)
        place = shown.targets[0] if shown.targets else None
        return Choice(shown, key, option.id, refusal, place)

    def _declines(self, choice: Choice) -> bool:
        return choice.move == f"{self.decision.prompt}:{DECLINE}"

    def _assign_rows(self) -> None:
        self.choices = [
            each if self.placed and each.place else replace(each, place=targets.Row(index))
            for index, each in zip(count(), self.choices)
        ]

    def _fixed_key(self, option: Option, choice: Choice) -> str:
        view, prompt = self.view, self.decision.prompt
        if option.key == DECLINE:
            return keys.DECLINE
        if self.lettered:
            return view.action_keys.get(option.key, "")
        if any(prompt in module.numbered_prompts for module in view.modules):
            return option.key
        offer = [id_ for row in ROWS for id_ in (*view.state.stacks[row].on_offer, "", "")[:2]]
        match choice.place:
            case targets.Worker(_, good) | targets.Pool(good) if good in view.ctx.abilities.crew:
                return str(list(view.ctx.abilities.crew).index(good) + 1)
            case targets.Pool(good) if good in RESOURCES:
                return str(RESOURCES.index(good) + 1)
            case targets.Era(number):
                return (
                    str(number)
                    if number or not any(each.key == DECLINE for each, _ in self.options)
                    else keys.CARDS[0]
                )
            case targets.Tile(id_) if prompt == Prompt.BUILD and option.key == id_:
                in_focus = id_ == view.state.era_tile(view.ctx.player.focus).superproject
                return str(offer.index(id_) + 1) if id_ in offer else _DIGITS[-1] * in_focus
            case targets.Spot(_, number):
                return keys.SPOTS[number]
            case targets.Warp(_, tile) if tile in view.rules.warp_tiles:
                return keys.WARP_TILES[list(view.rules.warp_tiles).index(tile)]
        return ""
