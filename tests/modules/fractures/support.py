"""Sets up a position with Fractures of Time, on top of `tests.builder`.

    game = fractured(seat("1 flux"), out="purify:scientist", glitches="device:1", flux="2 3")
    blink(game, "landing:mine")

The keywords describe seat 0, whose Device starts bare and who has no Glitch. The other seats have
passed, so seat 0 keeps the turn. The Flux die shows 2 unless the test says otherwise.
"""

from itertools import zip_longest

from anachrony_tui.modules.fractures.rules.state import Fractures
from tests.builder import play, position, seat, with_first
from tests.modules.support import do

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
    players=2,
    rolls=None,
    **keywords,
):
    """flux: the Device spaces that hold a Core. glitches: `paradox building:201 device:1`.

    out: manned Exosuits, as `mine-gold:engineer`. cards: Technologies owned.
    technologies: the top of the primary deck, then of the secondary. others: the later seats' keys.
    """
    suits = [text.split(":") for text in out.split()]
    first, *rest = with_first(
        seats,
        flux=flux.split(),
        glitches=glitches.split(),
        upgrades=upgrades,
        out=out,
        cards=cards,
        motivated=[at for at, who in suits if "mine" in at and who in ("engineer", "genius")],
    )
    rest += [seat()] * (players - 1 - len(rest))
    rest = [
        each | keys | {"passed": alone} for each, keys in zip_longest(rest, others, fillvalue={})
    ]
    return position(
        first,
        *rest,
        modules=["fractures"],
        technologies=[id_ for id_ in technologies.split() if id_ not in first["cards"]],
        operators=operators,
        rolls={"flux": [2] * 6, **(rolls or {})},
        **keywords,
    )


def table(
    *seats,
    modules=("fractures",),
    cards="",
    technologies="501 502",
    flux=0,
    upgrades=0,
    glitches="",
    suits="",
    beside="",
    **keywords,
):
    """As `fractured`, but nobody has passed and no roll is fixed. flux: how many Cores.

    suits: Exosuits that are out, as `purify:scientist`, or `purify` if empty.
    beside: tiles off the board.
    """
    seats = with_first(
        seats,
        flux=list(range(1, flux + 1)),
        glitches=glitches.split(),
        upgrades=upgrades,
        out=suits,
        cards=cards,
        tiles=" ".join(f"{id_}@beside" for id_ in beside.split()),
    )
    shown = [id_ for id_ in technologies.split() if id_ not in cards.split()]
    return position(
        *seats, modules=modules, technologies=shown, operators=OPERATORS_ON_OFFER, **keywords
    )


def learn(game, technology, *moves):
    """Assimilate with a Scientist, who pays one Gold or Uranium."""
    return do(game, "action:assimilate", "worker:scientist", f"assimilate:{technology}", *moves)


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


def rolled(game, die):
    """How many times a die has been rolled."""
    return game.state.rolls.get(die, 0)
