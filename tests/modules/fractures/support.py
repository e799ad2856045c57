"""Sets up a position with Fractures of Time, on top of `tests.builder`.

    game = fractured(seat("1 flux"), out="purify:scientist", glitches="device:1", flux="2 3")
    blink(game, "landing:mine")

The keywords describe seat 0, whose Device starts bare and who has no Glitch. The other seats have
passed, so seat 0 keeps the turn. The Flux die shows 2 unless the test says otherwise.
"""

from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.state import Fate, Placement, Stacks
from anachrony_tui.modules.fractures.rules.state import DeviceState, Face, Fractures, Glitch
from tests.builder import play, position

OPERATORS_ON_OFFER = 3


def fractured(
    *seats,
    flux="",
    glitches="",
    upgrades=0,
    out="",
    cards="",
    technologies="502 504",
    operators=OPERATORS_ON_OFFER,
    others=(),
    alone=True,
    rolls=None,
    edit=None,
    **keywords,
):
    """flux: the Device spaces that hold a Core. glitches: `paradox building:201 device:1`.

    out: manned Exosuits, as `mine-gold:engineer`. cards: Technologies owned.
    technologies: the top of the primary deck, then of the secondary. others: the later seats' Rigs.
    """
    own = DeviceState(
        tuple(map(int, flux.split())), upgrades=upgrades, glitches=parse_glitches(glitches)
    )

    def rig_up(state):
        for player in state.players:
            side = player.path if keywords.get("device_side") == "b" else "a"
            player.cards = (f"device-{side}",)
        first = state.players[0]
        first.cards += tuple(cards.split())
        first.frozen = tuple(each.where for each in own.glitches if each.face is Face.BUILDING)
        for space, worker in (text.split(":") for text in out.split()):
            mining = space.startswith("mine") and worker in ("engineer", "genius")
            suit = Placement(0, worker, Fate.MOTIVATED if mining else Fate.TIRED)
            state.hexes[space] = (*state.hexes.get(space, ()), suit)
        part = state.part(Fractures)
        top, *secondary = technologies.split()
        seen = (top, *secondary, *cards.split())
        deck = part.technologies.primary
        pool = tuple(id_ for id_ in deck.pool if id_ not in seen)
        state.put(
            part._replace(
                devices=(own, *others, *part.devices[1 + len(others) :]),
                technologies=Stacks(Deck(deck.name, pool, top), tuple(secondary)),
                operators=operators,
            )
        )
        if alone and state.stage == "actions":
            state.waiting = (0,)
        if edit:
            edit(state)

    rolls = {"flux": [2] * 6, **(rolls or {})}
    return position(*seats, modules=["fractures"], rolls=rolls, edit=rig_up, **keywords)


def parse_glitches(text):
    parts = (each.partition(":") for each in text.split())
    return tuple(Glitch(Face(face), where) for face, _, where in parts)


def part(game):
    return game.state.part(Fractures)


def device_state(game, seat=0):
    return part(game).devices[seat]


def glitches(game, seat=0):
    """A seat's Glitches as `fractured` takes them, sorted."""
    return " ".join(
        sorted(":".join(filter(None, each)) for each in device_state(game, seat).glitches)
    )


def blink(game, *moves):
    """Blink with the only Exosuit that can, then play the moves."""
    game.play("action:blink")
    (suit,) = game.decision.options
    return play(game, suit.id, *moves)


def on_offer(game):
    return [option.id for option in game.decision.options]


def refused(game, move):
    """The rule that refuses a move, or None if it is on offer."""
    if move in on_offer(game):
        return None
    return next(each.refusal.rule for each in game._driver.refused() if each.option.id == move)


def rolled(game, die):
    """How many times a die has been rolled."""
    return game.state.rolls.get(die, 0)
