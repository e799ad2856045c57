"""The questions, answers, refusals and cards of Fractures of Time."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.mask import is_hidden
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.fractures.rules import blink, valley
from anachrony_tui.modules.fractures.rules.blink import Suit
from anachrony_tui.modules.fractures.rules.glitches import GLITCH_VP, glitch_chance
from anachrony_tui.modules.fractures.rules.interlocking import ARROWS, Arrow
from anachrony_tui.modules.fractures.rules.state import (
    Config,
    Face,
    Glitch,
    ModulePrompt,
    ModuleRefusal,
    config,
    device_state,
)
from anachrony_tui.modules.fractures.rules.track import device, empty_spaces
from anachrony_tui.modules.fractures.spec import FLUX, OPERATOR
from anachrony_tui.modules.fractures.text import table
from anachrony_tui.modules.fractures.text.tiles import FLUX_CORE
from anachrony_tui.rules.actions.main_board import action_at
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.abilities import a_tile, ability_full, tile_called
from anachrony_tui.text.answers import ANSWERS, Answer
from anachrony_tui.text.cards import Card, Cards, basis_note, card
from anachrony_tui.text.debts import lent
from anachrony_tui.text.effects import chip, wording
from anachrony_tui.text.names import name, short_name, tile_name
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    capitalised,
    dim,
    each_filled,
    filled,
    joined,
    plain,
    say,
    sentence,
    strong,
)
from anachrony_tui.text.questions import Question
from anachrony_tui.text.refusals import Reason
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

HARM: Final = {
    Face.TIME_TRAVEL: "You can travel and repay, but your Time Travel does not advance.",
    Face.PARADOX: "An Anomaly takes one Paradox fewer.",
    Face.BUILDING: "The tile cannot be used, and what is on it is stuck.",
    Face.DEVICE: "The space cannot hold a Flux Core, so Blinks are riskier.",
    Face.SLOT: "The slot powers no Exosuit and gives no Water.",
    Face.ENDGAME: "You cannot score the card under it.",
    Face.SHELTER: "Here it does no harm.",
}


@dataclass(frozen=True)
class Device(Target):
    """A player's Fracture Device."""

    topic = "device"
    seat: int


@dataclass(frozen=True)
class GlitchMark(Target):
    """A Glitch, by what it lies on."""

    topic = "glitch"
    face: str
    where: str


@dataclass(frozen=True)
class SecretCondition(Target):
    """A player's secret Endgame Condition."""

    topic = "secret"
    seat: int


def _a_tile(rules: Ruleset, id_: str) -> str:
    return plain(a_tile(rules.components[id_])) if id_ in rules.components else name(id_)


def face_name(rules: Ruleset, face: Face) -> str:
    others = rules.config(Config).in_place_of_conditions
    return f"the {name(others)}" if others and face is Face.ENDGAME else table.FACES[face]


def glitch_place(rules: Ruleset, face: str, where: str) -> str:
    if face in (Face.DEVICE, Face.SLOT):
        return f"{'Device space' if face == Face.DEVICE else 'Exosuit slot'} {where}"
    if where:
        tile = rules.components.get(where)
        return "the Player board" if tile and tile.kind is Kind.BOARD else _a_tile(rules, where)
    return "the Paradox track" if face == Face.PARADOX else "the Time Travel track"


def risks(chance: Fraction) -> list[Phrase]:
    """The chance of a Glitch, in several wordings."""
    if not chance:
        return each_filled(table.NO_RISK, "good")
    return each_filled(table.RISK, "bad", percent=round(100 * chance))


def _suit(ctx: RuleContext, decision: Decision, suit: Suit) -> Answer:
    here, worker = action_at(ctx, suit.space), suit.placement.worker
    place = targets.Action(here.id) if here.spaces[0].pool else targets.Space(suit.space)
    if worker is None:
        return Answer(short_name(here.id), "", (place,), card=targets.Action(here.id))
    landings = blink.landings(ctx, suit)
    risk = risks(Fraction(0) if decision.about.safe else blink.blink_risk(ctx, worker))[0]
    label = filled(table.SUIT, worker=amounts.named(worker), action=short_name(here.id))
    where = joined((short_name(each.id) for each in landings), ", ", table.OR)
    return Answer(
        label,
        risk,
        (place, *(targets.Action(each.id) for each in landings)),
        filled(
            table.MAY_LAND if landings else table.CANNOT_LAND, suit=label, risk=risk, actions=where
        ),
        targets.Action(blink.BLINK),
    )


def _glitch(ctx: RuleContext, decision: Decision, glitch: Glitch) -> Answer:
    face, where = glitch
    note: Part = ""
    places: list[Target] = [GlitchMark(*glitch)]
    if face is Face.SLOT:
        slots = (
            *ctx.abilities.board.slots,
            *(s for p in ctx.abilities.powers for s in p.more_slots(ctx)),
        )
        slot = slots[int(where) - 1]
        doomed = dim(", lost at Impact") if slot.lost_in_impact and not ctx.state.impacted else ""
        note = say(joined(map(amounts.price, slot.prices), "/"), doomed)
        places.append(targets.Exosuits(ctx.seat))
    elif face is Face.ENDGAME:
        places.append(targets.Endgame(where))
    elif face in (Face.BUILDING, Face.SHELTER):
        note = dim("harmless") if face is Face.SHELTER else ""
        places.append(targets.Tile(where))
    if decision.prompt == ModulePrompt.GLITCH and face is not Face.SLOT:
        places.reverse()  # it is chosen on what it will cover
    label = capitalised(glitch_place(ctx.rules, face, where))
    return Answer(label, note, tuple(places), card=GlitchMark(*glitch))


def _technology(ctx: RuleContext, decision: Decision, id_: str) -> Answer:
    if id_ == OPERATOR:
        return Answer(say("Hire ", amounts.a(id_)), "", (targets.Pool(id_),))
    prices = decision.about
    cubes = sum(count for _, count in prices[0])
    extra = amounts.short(ctx.rules.components[id_].cost)
    price = joined([f"{cubes} Gold or Uranium" if cubes else "", extra], ", and ") or dim("free")
    return Answer(name(id_), price, (targets.Tile(id_),))


def _benefit(ctx: RuleContext, decision: Decision, prices: tuple[g.Goods, ...]) -> Answer:
    label = "Pay 1 Gold or Uranium less" if prices is valley.HALF_PRICE else "Gain 1 Flux Core"
    return Answer(label, card=targets.Tile(decision.about))


def _piece(ctx: RuleContext, decision: Decision, space: str) -> Answer:
    worker = ctx.player.spaces[space].worker
    place = targets.tile_or_action(ctx.rules.components, space)
    tile = ctx.rules.components.get(space)
    return Answer(
        tile_called(tile) if tile else name(space),
        amounts.named(worker) if worker else dim("marker"),
        (place,),
    )


def _arrow(ctx: RuleContext, decision: Decision, arrow: Arrow) -> Answer:
    effects = joined((wording(each).brief for each in ARROWS[arrow.tile][arrow.direction]), ", ")
    whose = filled(table.ARROW_OF, "dim", tile=dim(tile_name(ctx.rules, arrow.tile)))
    return Answer(capitalised(effects), whose, (None, targets.Tile(arrow.tile)))


def _stack(ctx: RuleContext, decision: Decision, pair: tuple[str, str]) -> Answer:
    top, low = (amounts.short(lent(ctx.rules, tile)) for tile in pair)
    return Answer(
        say(top, " on ", low), "", (None, *(targets.Warp(ctx.seat, t) for t in pair)), card=False
    )


def _unload(ctx: RuleContext, decision: Decision, count: int) -> Answer:
    chance = glitch_chance(ctx, len(empty_spaces(ctx)) + count - 1)
    note = filled(table.NEXT_BLINK, "dim", risk=risks(chance)[-1])
    label = filled(table.TAKE_OFF, goods=amounts.long(((FLUX, count),)))
    return Answer(label, note, card=Device(ctx.seat))


def _device_card(cards: Cards, at: Device) -> Card:
    ctx = cards.ctx.of(at.seat)
    numbers, die = device(ctx), " ".join(map(str, config(ctx).flux_die))
    extras = [
        *(
            say(f"Space {n} costs ", amounts.long(c), " more.")
            for n, c in numbers.surcharges.items()
        ),
        *(say(f"Space {n} gives ", amounts.long(r), " once.") for n, r in numbers.rewards.items()),
    ]
    return card(
        name(numbers.id),
        f"A Blink glitches if the Flux die ({die}) beats the empty spaces left. "
        f"It has {len(empty_spaces(ctx))} now.",
        f"Its upgrades score {' '.join(map(str, numbers.upgrade_vp))} VP; only the last counts.",
        joined(extras),
        *(
            say(strong(name(each.id)), ". ", ability_full(each))
            for each in ctx.rules.components[numbers.id].abilities
        ),
        basis_note(ctx.rules, numbers.id),
    )


def _glitch_card(cards: Cards, at: GlitchMark) -> Card:
    cost = dim(f"Every Glitch costs {-GLITCH_VP} VP until it is removed.")
    place = glitch_place(cards.rules, at.face, at.where)
    return card(f"Glitch on {place}", HARM[Face(at.face)], cost)


def _secret_card(cards: Cards, at: SecretCondition) -> Card:
    condition = device_state(cards.ctx.of(at.seat)).secret_condition
    kept = "Enter shows it to its owner." if is_hidden(condition) else sentence(name(condition))
    return card("Secret Endgame Condition", kept, "3 VP if its owner leads in it at the end.")


WORDS: Final = Words(
    cards={Device: _device_card, GlitchMark: _glitch_card, SecretCondition: _secret_card},
    action_rules={
        "blink": [
            "Put a Flux Core on your Device, and move a manned Exosuit of yours from the Main "
            "board to another Action. Do that Action, then the Worker comes home.",
            "Roll for a Glitch first, unless the Worker is an Operator.",
        ],
        "assimilate": [
            "Hire an Operator, or pay 2 Gold or Uranium for a Technology.",
            "A Scientist pays 1 less, an Administrator gains a Flux Core, and a Genius does "
            "either. An Engineer cannot. An Operator may use any space but a Genius's, "
            "and earns no bonus.",
        ],
        "extract": [
            "Gain 2 Flux Cores or 2 Energy Cores.",
            "A Scientist gains 1 more Flux Core, an Engineer 1 more Energy Core, and a Genius "
            "either. An Administrator cannot.",
        ],
        "valley": ["Copy Assimilate or Extract if it has no free space."],
    },
    action_faces={
        "assimilate": (
            "Hire an Operator, or buy a Technology for 2 Gold or Uranium. A Scientist pays 1 less; "
            "no Engineer can go.",
            "An Operator, or buy a Technology",
            "Operator/Technology",
        ),
        "extract": (
            "Gain 2 Flux Cores or 2 Energy Cores. A Scientist adds a Flux Core, an Engineer an "
            "Energy Core; no Administrator can go.",
            "Gain 2 Flux Cores or 2 Energy Cores",
            say("Gain ", FLUX_CORE.on_chip(2), " or ", chip(g.CORE, 2)),
        ),
        "valley": (
            "Copy Assimilate or Extract if it is full.",
            "Copy a full Valley Action",
            "Copy a full Action",
        ),
        "blink": (
            say(
                "Pay ",
                FLUX_CORE.on_chip(1),
                " to move an Exosuit to another Action, and risk a Glitch.",
            ),
            say("Pay ", FLUX_CORE.on_chip(1), ", move an Exosuit, risk a Glitch"),
            say(FLUX_CORE.on_chip(1), ": move an Exosuit"),
        ),
    },
    action_verbs={
        "assimilate": "assimilated",
        "extract": "extracted",
        "valley": "visited the Valley Capital",
        "recall": "recalled Workers",
    },
    questions={
        ModulePrompt.BLINK: Question(
            "{name}, which Exosuit will you Blink?", "", "It leaves its space open for anyone."
        ),
        ModulePrompt.LANDING: Question(
            "{name}, where will your Exosuit land?",
            "",
            "You pay that space's fee, and the Worker comes home.",
        ),
        ModulePrompt.GLITCH: Question(
            "{name}, where will you put the Glitch?", "", "It stays until you remove it."
        ),
        ModulePrompt.CLEAR_GLITCH: Question(
            "{name}, which Glitch will you remove?", "No more", "Only your own."
        ),
        ModulePrompt.REMOVE_FLUX: Question(
            "{name}, how many Flux Cores will you take off your Device?",
            "Leave them",
            "Empty spaces make Blinks safer.",
        ),
        ModulePrompt.RECALL: Question(
            "{name}, which Worker or marker will you bring back?",
            "No more",
            "Its space can be used again this Era.",
        ),
        ModulePrompt.UPGRADE: Question(
            "{name}, which Breakthrough will you spend on your Device?",
            "",
            "Each upgrade takes a different icon.",
        ),
        ModulePrompt.ASSIMILATE: Question(
            "{name}, will you hire an Operator or buy a Technology?",
            "",
            "An Operator arrives Active.",
        ),
        ModulePrompt.BENEFIT: Question(
            "{name}, which benefit will your Genius have?", "", "A Genius has one of the two."
        ),
        ModulePrompt.EXTRACT: Question(
            "{name}, what will you extract?", "", "These include your Worker's bonus."
        ),
        ModulePrompt.TECHNOLOGY: Question(
            "{name}, which Technology will you take?", "None", "Its extra cost is always due."
        ),
        ModulePrompt.SECRET_CONDITION: Question(
            "{name}, which Endgame Condition will you keep secret?",
            "",
            "Only you can score it, for 3 VP.",
        ),
        ModulePrompt.STACK: Question(
            "{name}, which Warp tiles will you stack?", "", "The top one is repaid first."
        ),
        ModulePrompt.MARKER: Question(
            "{name}, which Free Action will you make ready again?", "None", "It costs 1 Flux Core."
        ),
        ModulePrompt.ARROW: Question(
            "{name}, which neighbour's reward will you take next?",
            "No more",
            "An arrow that you leave is lost.",
        ),
        ModulePrompt.ENVOY: Question(
            "{name}, will you borrow a Leader for this Era?",
            "Not this Era",
            "Each serves once, for one Era.",
        ),
        ModulePrompt.REENTER: Question(
            "{name}, which empty Exosuit will you put a Worker in?",
            "",
            "The space's fee and bonus do not apply.",
        ),
        ModulePrompt.DIG: Question(
            "{name}, which stack will you look under?",
            "None",
            "You may build from its bottom three.",
        ),
    },
    answers={
        ModulePrompt.BLINK: _suit,
        ModulePrompt.REENTER: _suit,
        ModulePrompt.LANDING: ANSWERS[Prompt.ACTION],
        ModulePrompt.GLITCH: _glitch,
        ModulePrompt.CLEAR_GLITCH: _glitch,
        ModulePrompt.REMOVE_FLUX: _unload,
        ModulePrompt.UPGRADE: lambda ctx, _, tile: Answer(
            amounts.named(tile), card=Device(ctx.seat)
        ),
        ModulePrompt.RECALL: _piece,
        ModulePrompt.MARKER: _piece,
        ModulePrompt.ASSIMILATE: _technology,
        ModulePrompt.TECHNOLOGY: _technology,
        ModulePrompt.BENEFIT: _benefit,
        ModulePrompt.EXTRACT: lambda ctx, _, haul: Answer(
            amounts.short(haul), "", (None, targets.Action("extract"))
        ),
        ModulePrompt.SECRET_CONDITION: lambda ctx, _, id_: Answer(name(id_)),
        ModulePrompt.STACK: _stack,
        ModulePrompt.ARROW: _arrow,
        ModulePrompt.ENVOY: ANSWERS[Prompt.LEADER],
        ModulePrompt.DIG: lambda ctx, _, row: Answer(amounts.noun(row, 2)),
    },
    refusals={
        ModuleRefusal.DEVICE_FULL: Reason(
            "Device full",
            "your Fracture Device has no empty space left for it",
        ),
        ModuleRefusal.NO_MANNED_EXOSUIT: Reason(
            "no Exosuit out", "you have no Exosuit out that could Blink"
        ),
        ModuleRefusal.NO_EMPTY_EXOSUIT: Reason(
            "no empty Exosuit",
            "only a Blink leaves an Exosuit empty",
        ),
        ModuleRefusal.SIDE_BOARD: Reason(
            "on a side board",
            "an Exosuit can Blink onto a side board but not off it",
        ),
        ModuleRefusal.SAME_ACTION: Reason(
            "came from here", "a Blink must go to a different Action"
        ),
        ModuleRefusal.NOWHERE_TO_LAND: Reason(
            "nowhere to land", "its Worker could do no other Action"
        ),
        ModuleRefusal.NO_FLUX_ON_DEVICE: Reason(
            "no Flux Core on it", "there is no Flux Core on your Device"
        ),
        ModuleRefusal.NO_GLITCH: Reason("no Glitch", "you have no Glitch to remove"),
        ModuleRefusal.FULLY_UPGRADED: Reason("complete", "your Device is fully upgraded"),
        ModuleRefusal.NO_NEW_ICON: Reason(
            "no new icon",
            "it takes a Breakthrough whose icon you have not used",
        ),
        ModuleRefusal.NO_OPERATOR_LEFT: Reason(
            "none left", "the Valley has no Operator left this Era"
        ),
        RefusalKind.FROZEN: Reason("under a Glitch", "a Glitch is on it"),
    },
    targets=(Device, GlitchMark, SecretCondition),
)
