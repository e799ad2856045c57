from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.setup_choices import SetupChoices
from anachrony_tui.session.session import Session
from anachrony_tui.storage.last_choices import recall, remember
from anachrony_tui.text import targets

SEATS = [Seat(player="chronobot"), Seat(leader="amena")]


def at_my_first_turn():
    session = Session(Game(Setup(seats=SEATS, seed=1)), automatic=True)
    session.play("power-up:0", "warp:none")
    return session


def bot_turns(events):
    return sum(event.kind == "bot-turn" for event in events)


def test_each_of_its_turns_is_a_frame_with_its_own_view():
    session = at_my_first_turn()
    before = bot_turns(session.view.log)
    happened = session.play("action:pass")
    session.start_playback(happened, "normal")
    counts = [bot_turns(session.view.log) - before]
    while session.playback.step():
        assert bot_turns(session.frame.turn) == 1
        counts.append(bot_turns(session.view.log) - before)
    assert counts == list(range(bot_turns(happened) + 1))
    assert session.digest == []
    session.end_playback()
    assert session.view.log == tuple(session.game.log)


def test_the_digest_tells_its_turns_apart_and_marks_its_hexes():
    session = at_my_first_turn()
    happened = session.play("action:pass")
    rolls = [bot_turns(entry.event for entry in turn.entries) for turn in session.digest]
    assert max(rolls) == 1
    assert sum(rolls) == bot_turns(happened) > 1
    hexes = {targets.Space(event.about[1]) for event in happened if event.kind == "bot-place"}
    assert hexes
    assert hexes <= {place for turn in session.digest for place in turn.places}


def test_its_options_are_remembered_and_it_stays_first():
    setup = Setup(seats=[Seat(player="chronobot", difficulty="expert"), Seat()])
    choices = SetupChoices(setup=setup, random_leaders=[0, 1], random_first_player=True)
    remember("solo", choices)
    assert recall("solo").choices == choices
    assert all(choices.resolved().seats[0].automa for _ in range(20))
