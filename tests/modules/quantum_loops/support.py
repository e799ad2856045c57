from anachrony_tui.modules.quantum_loops.rules.state import QuantumLoops
from tests.builder import position, seat

LABOR, SPY, PLANS = "foreign-labor", "interdimensional-espionage", "future-blueprints"
PRIVILEGES, AMPLIFIER = "privileges-of-the-multiverse", "time-loop-amplifier"
LEAK, DENSITY, NEUTRALIZER = "cosmic-data-leak", "high-density-universe", "timewave-neutralizer"
CARDS = (LABOR, SPY, PLANS, PRIVILEGES, AMPLIFIER, LEAK, DENSITY, NEUTRALIZER)
RICH = "9T, 9U, 9G, 9N, 9W"
SCIENCE = "2 circle-society, 2 square-society, 2 triangle-society"


def looped(*seats, cards=f"{LEAK} {DENSITY} {LABOR}", modules=(), **keys):
    return position(
        *seats, modules=["quantum-loops", *modules], quantum_offer=cards.split(), **keys
    )


def warping(*seats, pick="quantum", stage="warp", **keys):
    """Seat 0 has picked these tiles, and the others nothing."""
    game = looped(*seats, stage=stage, **keys)
    game.play(f"warp:{pick}")
    while game.decision.prompt == "warp" and game.decision.seat:
        game.play("warp:none")
    return game


def taking(card, *seats, also="", **keys):
    game = warping(*seats, cards=f"{card} {also}", **keys)
    game.play(f"quantum-card:{card}")
    return game


def holding(card, goods="", era=1, warps=None, cards="", **keys):
    """A seat whose Quantum Warp lies on an Era."""
    lying = {**(warps or {})}
    lying[era] = f"{lying.get(era, '')} quantum"
    return seat(goods, cards=f"{card} {cards}", warps=lying, **keys)


def part(game):
    return game.state.part(QuantumLoops)


def first_answers(game, until="action"):
    while game.decision.prompt != until:
        game.play(game.decision.options[0].id)
    return game
