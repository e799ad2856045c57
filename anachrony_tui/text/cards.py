"""The full text of anything on the table, for the inspector."""

from typing import Final, NamedTuple

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import State
from anachrony_tui.rules import scoring
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.actions.main_board import collapsing_tile, fee_of, is_closed
from anachrony_tui.rules.actions.supply import supply_price
from anachrony_tui.rules.components import Board, Slot
from anachrony_tui.rules.core import Component, Evacuation, RuleContext, Ruleset
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.phases.paradox_rolls import extra_rolls, majorities
from anachrony_tui.rules.phases.power_up import working_slots
from anachrony_tui.text import amounts, debts, glyphs, names, targets
from anachrony_tui.text.abilities import ability_full, faces, tile_full
from anachrony_tui.text.actions import RULES
from anachrony_tui.text.effects import wording
from anachrony_tui.text.names import Cast, name
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    dim,
    each_filled,
    filled,
    joined,
    plain,
    say,
    sentence,
    strong,
)
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import of_modules

_ANY_CUBE: Final = dim("T/U/G is Titanium, Uranium or Gold, in any mix.")


class Card(NamedTuple):
    title: Phrase
    lines: list[Phrase]


def card(title: Part, *lines: Part) -> Card:
    """One that speaks of T/U/G also says what that is."""
    told = [phrase for line in lines if (phrase := say(line)) and phrase != _ANY_CUBE]
    needs_it = any(amounts.noun(g.CUBE) in plain(line) for line in told)
    return Card(say(title), [*told, _ANY_CUBE] if needs_it else told)


_BASES: Final = {
    "inferred": "Its numbers are inferred, not read off the component.",
    "stand-in": "Its numbers are stand-ins.",
}


def breakthrough_ways(tile: Component) -> list[Phrase]:
    each_one = ([good for good, count in way for _ in range(count)] for way in tile.breakthroughs)
    return [joined((amounts.short(((good, 1),)) for good in way), "+") for way in each_one]


def breakthrough_price(tile: Component) -> Phrase:
    return joined(breakthrough_ways(tile), " or ")


def tile_card(rules: Ruleset, id_: str) -> Card:
    """A tile's number is a footnote."""
    tile, called = rules.components[id_], names.tile_name(rules, id_)
    title, lines = _tile_card(rules, tile, called)
    notes = [note(rules, id_) for note in of_modules().notes] + [basis_note(rules, id_)]
    title, lines = card(title, *lines, *notes)
    return Card(title, lines if called == name(id_) else [*lines, dim(f"This is {name(id_)}.")])


def basis_note(rules: Ruleset, id_: str) -> Part:
    return dim(_BASES.get(rules.basis.get(id_, ""), ""))


def _tile_card(rules: Ruleset, tile: Component, called: str) -> Card:
    id_ = tile.id
    if tile.kind is Kind.BOARD:
        return board_card(rules.boards[id_], tile)
    if tile.kind is Kind.LEADER:
        return card(name(id_), dim(names.LEADERS[id_].power), *tile_full(tile))
    if tile.kind is Kind.COLLAPSING:
        return card(name(id_), *tile_full(tile), dim("It is gone once it has been used."))
    lines: list[Part] = list(tile_full(tile))
    if tile.kind is Kind.CARD:
        extra = say("It costs ", amounts.long(tile.cost), " extra.") if tile.cost else ""
        return card(name(id_), *lines, extra)
    if tile.kind is Kind.SUPERPROJECT:
        lines.append(
            say("Costs ", amounts.short(tile.cost), ", and ", breakthrough_price(tile), ".")
        )
        if any(good in g.SHAPES for way in tile.breakthroughs for good, _ in way):
            lines.append(dim("A shape alone is any Breakthrough of that shape."))
    if tile.kind is Kind.POWER_PLANT:
        lines.append(dim("Repay a Warp tile where you arrive to advance on the Time Travel track."))
    return card(say(called, f" {glyphs.DOT} ", amounts.vp(tile.vp)), *lines)


def pool_action(rules: Ruleset, good: str) -> str:
    """The Action that takes a good from its pool."""
    return of_modules().pools.get(good) or ("recruit" if good in rules.workers else "mine")


def board_card(board: Board, powers: Component) -> Card:
    supply = powers.abilities[0]
    how = (
        "a Free Action"
        if supply.free
        else f"{plain(amounts.a((*supply.workers, g.WORKER)[0]))}'s Action"
    )
    stays = ", and an Administrator stays Motivated" if supply.motivated else ""
    return card(
        name(board.id),
        *(sentence(wording(power).full) for power in powers.powers),
        say("Exosuit slots: ", _slots(board.slots), "."),
        f"Supply is {how}{stays}.",
        f"Morale scores {_track(board.morale_vp)}.",
        f"Time Travel scores {_track(board.time_travel_vp)}.",
    )


def evacuation_faces(condition: Evacuation) -> tuple[Phrase, ...]:
    """What an Evacuation needs and gives, longest first."""
    templates = (
        "Have {have} to score {vp}, and {more} more for each {each}.",
        "Have {have}: {vp}, and {more} per {per}",
        "{have}: {vp}, +{more} per {per}",
    )
    return faces(*each_filled(templates, "", **_evacuation_fields(condition)))


def evacuation_rewards(condition: Evacuation) -> list[Phrase]:
    templates = ("{vp}, and {more} per {per}", "{vp}, +{more} per {per}")
    return each_filled(templates, "", **_evacuation_fields(condition))


def _evacuation_fields(condition: Evacuation) -> dict[str, Part]:
    sets = tuple((measure.id, count) for measure, count in condition.sets)
    needs, ((first, count), *others) = condition.needs.id, sets
    one = amounts.named(first) if count == 1 else amounts.long(sets[:1])
    return {
        "have": "top Morale"
        if needs == g.MORALE
        else amounts.spoken(((needs, condition.at_least),)),
        "vp": amounts.vp(condition.vp),
        "more": amounts.vp(condition.reward),
        "each": say("set of ", amounts.long(sets)) if others else one,
        "per": say("set of ", joined([one, amounts.listed(tuple(others))], " + "))
        if others
        else one,
    }


def _track(values: tuple[int, ...]) -> str:
    return " ".join(map(amounts.number, values))


def _slots(slots: tuple[Slot, ...]) -> Phrase:
    return joined((joined(map(amounts.price, slot.prices), " or ") for slot in slots), ", ")


class Cards:
    """Looks up a target in one position."""

    def __init__(self, rules: Ruleset, state: State, cast: Cast, seat: int) -> None:
        self.rules, self.state, self.cast = rules, state, cast
        self.ctx = RuleContext.looking(rules, state, seat)

    def of(self, target: Target | None) -> Card | None:
        match target:
            case targets.Tile(id_):
                return self._tile(id_)
            case targets.Action(id_):
                return self._action(id_)
            case targets.Space(id_):
                return self._space(id_)
            case targets.Spot(seat, number):
                return self._spot(seat, number)
            case targets.Pool(good):
                return self._pool(good)
            case targets.Era(number):
                return self._era(number)
            case targets.Warp(seat, tile):
                return self._warp(seat, tile)
            case targets.Endgame(id_) if id_ in self.rules.endgame:
                return self._endgame(id_)
            case targets.Evacuation(seat):
                return self._evacuation(seat)
            case targets.Morale(seat):
                return self._morale(seat)
            case targets.Travel(seat):
                return self._travel(seat)
            case targets.Paradox(seat):
                return self._paradox(seat)
            case targets.Exosuits(seat):
                return self._exosuits(seat)
            case targets.Score(seat):
                return self._score(seat)
        describe = of_modules().cards.get(type(target)) if target else None
        return describe(self, target) if describe else None

    def _tile(self, id_: str) -> Card:
        return tile_card(self.rules, id_)

    def _action(self, id_: str) -> Card:
        ability = self.ctx.abilities.own_actions.get(id_)
        lines = list(RULES.get(id_) or [ability_full(ability) if ability else ""])
        lines.append(basis_note(self.rules, id_))
        if id_ == "supply":
            lines.append(
                say("It costs you ", amounts.long(supply_price(self.ctx)) or "nothing", ".")
            )
        if id_ == "evacuate":
            lines = [*self._evacuation(self.ctx.seat).lines, *lines]
        return card(name(id_), *lines)

    def _space(self, id_: str) -> Card:
        action = names.action_of(self.rules, id_)
        space = next(space for space in action.spaces if space.id == id_)
        if space.pool:
            return self._action(action.id)
        tile, fee = collapsing_tile(self.ctx, space), fee_of(self.state, space)
        return card(
            sentence(names.space_name(self.rules, id_))[:-1],
            "It has collapsed." if is_closed(self.state, space) else "",
            say("It costs ", amounts.long(fee), ".") if fee else "",
            sentence(wording(space.perk).full) if space.perk else "",
            *(tile_card(self.rules, tile.id).lines if tile else map(dim, RULES[action.id])),
            "Another tile lies under it." if self.state.collapsing.get(id_, ())[1:] else "",
            basis_note(self.rules, action.id),
        )

    def _pool(self, good: str) -> Card:
        return self._action(pool_action(self.rules, good))

    def _spot(self, seat: int, number: int) -> Card:
        cost = self.ctx.of(seat).abilities.board.spot_costs[number]
        return card(
            names.site_name([number]),
            say("A building here costs ", amounts.long(cost) or "nothing", "."),
            dim("A building takes the first free spot of its type."),
        )

    def _era(self, number: int) -> Card:
        era = self.state.era_tile(number)
        lines: list[Part] = []
        for seat, player in enumerate(self.state.players):
            owner = self.ctx.of(seat)
            owed = [debts.owed(owner, warp.tile) for warp in player.warps if warp.era == era.era]
            if owed and seat == self.rules.automa_seat:
                lines.append(
                    filled(
                        "Warp tiles of {name}: {count}.",
                        name=self.cast.name(seat),
                        count=str(len(owed)),
                    )
                )
            elif owed:
                debt = joined(map(amounts.spoken, owed), ", ", " and ")
                owes = "{name} owe {debt}." if self.cast.is_you(seat) else "{name} owes {debt}."
                lines.append(filled(owes, name=self.cast.name(seat), debt=debt))
        rolls = majorities(self.rules, self.state)
        rollers = [self.cast.name(seat) for at, seat in rolls if at == era.era]
        if rollers:
            lines.append(say("Paradox roll next Era: ", joined(rollers, ", "), "."))
        if era.superproject is None:
            lines.append("Its Superproject turns face up one Era ahead.")
        elif era.builder is None:
            project = tile_card(self.rules, era.superproject)
            lines += [strong(project.title), *project.lines]
        else:
            lines.append(say(self.cast.name(era.builder), f" built {name(era.superproject)}."))
        if era.era == self.state.impact_era and not self.state.impacted:
            lines.append("The Impact follows this Era.")
        return card(f"Era {era.era}", *lines)

    def _warp(self, seat: int, tile: str) -> Card:
        if describe := of_modules().loans.get(tile):
            return describe(self, seat)
        owed = amounts.long(self.rules.warp_tiles[tile])
        is_worker = any(good in self.rules.workers for good, _ in self.rules.warp_tiles[tile])
        return card(
            say("Warp tile: ", amounts.short(self.rules.warp_tiles[tile])),
            say("Send ", owed, " back with a Power Plant to advance on the Time Travel track."),
            "It must be Active, and a Genius will not do." if is_worker else "",
            dim(
                "The most tiles on a past Era means a Paradox roll every Era. At the end a tile "
                f"is repaid if it can be, and otherwise costs {-scoring.UNPAID_WARP_VP} VP."
            ),
        )

    def _endgame(self, id_: str) -> Card:
        table = scoring.standings(scoring.as_if_ended(self.rules, self.state))
        counts = next(standing.counts for standing in table if standing.condition == id_)
        return card(
            name(id_),
            f"{scoring.ENDGAME_VP} VP at the end for whoever leads, ties included. "
            "These counts are what would be left after repaying all Warp tiles.",
            joined((say(self.cast.name(seat), f" {n}") for seat, n in enumerate(counts)), ", "),
        )

    def _evacuation(self, seat: int) -> Card:
        ctx = self.ctx.of(seat)
        condition, now = self.rules.evacuations[ctx.player.evacuation], prospect(ctx)
        if ctx.player.evacuation_vp is not None:
            status = say("Evacuated for ", amounts.vp(ctx.player.evacuation_vp), ".")
        else:
            met = "Met" if now.met else f"Not met ({now.have} of {condition.at_least})"
            status = say(met, "; it would score ", amounts.vp(now.vp), " now.")
        return card(name(condition.id), evacuation_faces(condition)[0], status)

    def _morale(self, seat: int) -> Card:
        board = self.ctx.of(seat).abilities.board
        return card(
            "Morale",
            f"At the end the steps score {_track(board.morale_vp)}.",
            f"Supply costs {_track(board.supply_water)} Water.",
            f"Morale gained at the top is {board.top_morale_vp} VP.",
        )

    def _travel(self, seat: int) -> Card:
        board = self.ctx.of(seat).abilities.board
        return card(
            "Time Travel",
            "Repaying a Warp tile on a trip to its Era is one step.",
            f"At the end the steps score {_track(board.time_travel_vp)}.",
        )

    def _paradox(self, seat: int) -> Card:
        limit = paradox_limit(self.ctx.of(seat))
        die = "always 1" if self.rules.flat_paradox else _track(self.rules.dice.paradox)
        eras = [f"Era {era}" for era, who in majorities(self.rules, self.state) if who == seat]
        more = [name(why) for why, who in extra_rolls(self.rules, self.state) if who == seat]
        rolls = joined([*eras, *more], ", ", " and ")
        return card(
            "Paradoxes",
            f"{limit} Paradoxes become an Anomaly, which fills a spot and costs VP. "
            "Taking one usually lets you take a Warp tile back for free.",
            f"The Paradox die: {die}.",
            filled("As things stand, the next rolls are for {rolls}.", rolls=rolls)
            if rolls
            else "",
        )

    def _exosuits(self, seat: int) -> Card:
        return card(
            "Exosuits",
            "Each Main board Action takes one powered Exosuit.",
            say("Slots: ", _slots(working_slots(self.ctx.of(seat))), "."),
        )

    def _score(self, seat: int) -> Card:
        score = scoring.scores(self.rules, self.state, secrets=self.state.over)[seat]
        lines = (say(f"{line} ", amounts.vp(vp)) for line, vp in score.lines.items() if vp)
        earned = score.total if self.state.over else scoring.earned(score)
        return card(
            say(self.cast.full_name(seat), f" {glyphs.DOT} ", amounts.vp(earned)),
            joined(lines, ", "),
            filled("If the game ended now: {total}.", "dim", total=amounts.vp(score.total)),
        )


def read_target(notation: object) -> Target:
    return targets.parse(str(notation), (*targets.ON_THE_TABLE, *of_modules().targets))
