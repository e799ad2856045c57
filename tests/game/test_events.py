import json
from pathlib import Path

import pytest

from anachrony_tui import load
from anachrony_tui.engine.events import Event, Payload, Unknown, payloads
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import (
    Changed,
    LeftUnpaid,
    PhaseBegan,
    Sent,
    Untangled,
    Used,
    UsedFreeAction,
    Warped,
)
from anachrony_tui.rules.vocabulary import Phase
from tests.invariants import KINDS, positions, varied_game
from tests.needs import saved

SAVES = sorted((Path(__file__).parents[2] / "assets" / "saves").glob("*.json"))
RELEASED = [
    (Sent("mine", "engineer", "mine-1"), "send", ("mine", "engineer", "mine-1")),
    (Used("201", "genius"), "use", ("201", "genius")),
    (UsedFreeAction("301"), "use", ("301",)),
    (Warped(()), "warp", ()),
    (Warped(("gold", "water")), "warp", ("gold", "water")),
    (Untangled("gold"), "untangle", ("gold", "paid")),
    (LeftUnpaid("gold"), "untangle", ("gold", "unpaid")),
    (PhaseBegan(Phase.CLEAN_UP, 3), "phase", ("clean-up", 3)),
]


@pytest.mark.parametrize(("payload", "kind", "about"), RELEASED)
def test_a_payload_is_the_released_kind_and_about(payload, kind, about):
    assert Event.of(payload, 1) == (kind, 1, about, (), "")
    assert Event(kind, 1, about).payload == payload


@pytest.mark.parametrize(
    "event",
    [Event("dance"), Event("send", 0, ("mine",)), Event("phase", None, ("lunch", 1))],
)
def test_an_event_of_no_known_shape_is_unknown(event):
    assert event.payload == Unknown()


@pytest.mark.parametrize("kind", KINDS)
def test_each_payload_is_read_back_as_it_was_emitted(kind, monkeypatch):
    emitted, about = [], Payload.about
    with monkeypatch.context() as patch:
        patch.setattr(Payload, "about", lambda payload: emitted.append(payload) or about(payload))
        for seed in range(4, 10):
            list(positions(seed, kind))
    assert emitted
    assert [Event.of(payload).payload for payload in emitted] == emitted


def test_a_change_is_an_emitted_change():
    game = varied_game(0)
    ctx = RuleContext.looking(game.rules, game.state.clone(), 0)
    water = ctx.stock["water"]
    ctx.change((("water", 2),), "301")
    ctx.emit(Changed(), changes=(("water", 2),), cause="301")
    assert ctx.driver.events == [("change", 0, (), (("water", 2),), "301")] * 2
    assert ctx.stock["water"] == water + 4


@pytest.mark.parametrize("path", [saved(path) for path in SAVES])
def test_every_event_in_the_releases_saves_has_a_payload(path):
    written = json.loads(path.read_bytes())
    load(path)  # which brings in its modules' payloads
    for kind, seat, about, _, _ in written["game"]["log"]:
        read = Event.of(Event(kind, seat, tuple(about)).payload)
        assert json.dumps([read.kind, read.about]) == json.dumps([kind, about])


def test_payloads_picks_one_class_of_those_that_share_a_kind():
    events = [Event("use", 0, ("301",)), Event("use", 1, ("201", "genius")), Event("pass", 1)]
    assert payloads(events, Used) == [(1, Used("201", "genius"))]
