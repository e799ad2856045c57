"""What must always be true with Quantum Loops. See `tests.invariants`."""

from anachrony_tui.modules.quantum_loops.rules.cards import CARDS, ESPIONAGE
from anachrony_tui.modules.quantum_loops.rules.state import DECK, QUANTUM, QuantumLoops
from anachrony_tui.modules.registry import MODULES

_FUTURE_IMPERFECT = ("neutronide", "hypersync", "quantum-loops")
_PARTNERS = (
    "",
    "fractures",
    "fractures variable-anomalies alternate-timeline",
    "guardians pioneers first-edition",
    "fractures pioneers asset-draft endgame-draft",
    "doomsday planned-experiments guardians variable-anomalies",
    "alternate-timeline variable-anomalies endgame-draft first-edition",
)


def _the_expansion(seed):
    ids = (*_FUTURE_IMPERFECT, *_PARTNERS[seed % len(_PARTNERS)].split())
    return {"modules": [id_ for id_ in ids if id_ in MODULES]}


KINDS = {"future": _the_expansion}
FEWER_GAMES = {"future": len(_PARTNERS)}


def elsewhere(game):
    part = game.state.parts.get(QuantumLoops)
    return [part.spied] if part and part.spied else []


def check(game):
    state = game.state
    if QuantumLoops not in state.parts:
        return
    part = state.part(QuantumLoops)
    held = [[card for card in player.cards if card in CARDS] for player in state.players]
    cards = [*part.offer, *state.decks[DECK].pool, *(card for own in held for card in own)]
    assert len(set(cards)) == len(cards)
    assert set(cards) == set(CARDS) or game.rules.automa_seat is not None  # which discards them
    assert not part.spied or [ESPIONAGE] in held
    for player in game.checkpoint.state.players:  # within a step, one may move before the other
        tiles = sum(warp.tile == QUANTUM for warp in player.warps)
        assert sum(card in CARDS for card in player.cards) == tiles
    conditions = [*state.endgame, *(id_ for own in part.conditions for id_ in own)]
    assert len(set(conditions)) == len(conditions)
