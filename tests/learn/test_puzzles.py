import pytest

from anachrony_tui.game.positions import quiet_move
from anachrony_tui.learn.puzzles import PuzzleRun, puzzles
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.session.automatic import automatic_answer
from tests.needs import needs
from tools.puzzle_bounds import Outlook
from tools.shortcuts import Search

each_puzzle = pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.id)


def asked_for(run):
    """The moves of the solution, without those that have made themselves."""
    for number, move in enumerate(run.puzzle.solution):
        made = [each.option.id for each in run.game.history if each.decision.seat == 0]
        assert made[:number] == run.puzzle.solution[:number]
        if number == len(made):
            yield move


@each_puzzle
def test_the_solution_solves_it_with_its_last_move(puzzle):
    run = PuzzleRun(puzzle, automatic_answer)
    for move in asked_for(run):
        assert not run.solved
        run.play(move)
    assert run.solved


@each_puzzle
def test_passing_does_not_solve_it(puzzle):
    run = PuzzleRun(puzzle, automatic_answer)
    while not run.out_of_time:
        ids = [option.id for option in run.game.decision.options]
        run.play("power-up:0" if "power-up:0" in ids else quiet_move(run.game))
        assert not run.solved


def test_there_are_a_dozen_from_easy_to_hard():
    order = [("easy", "medium", "hard").index(puzzle.level) for puzzle in puzzles()]
    assert len(order) >= 12
    assert order == sorted(order)
    assert set(order) == {0, 1, 2}


@each_puzzle
def test_the_solution_is_told_an_action_at_a_time(puzzle):
    turns = [moves for _, moves in puzzle.turns()]
    assert [move for moves in turns for move in moves] == puzzle.solution
    assert all(moves[0].startswith(("action:", "warp:")) for moves in turns)


@pytest.mark.parametrize(
    "id_", ["right-worker", "back-door", "borrowed-hands", "rested-and-repaid"]
)
def test_a_small_puzzle_has_no_shortcut(id_):
    """`make puzzles` searches them all."""
    assert Search(next(each for each in puzzles() if each.id == id_)).shortcut() is None


@pytest.mark.parametrize("id_", ["right-worker", "now-and-then"])
def test_the_search_prunes_no_solution_away(id_):
    puzzle = next(each for each in puzzles() if each.id == id_)
    assert Search(puzzle.model_copy(update={"point": [["action:nothing"]]})).shortcut()


def test_the_search_finds_a_solution_that_misses_the_point():
    line = Search(puzzles()[0].model_copy(update={"point": [["action:trade *"]]})).shortcut()
    assert line[-1].startswith("action:construct worker:engineer")


@each_puzzle
def test_the_bounds_leave_the_solution_in(puzzle):
    for game, moves in puzzle.turns():
        outlook = Outlook(puzzle, RuleContext.looking(game.rules, game.checkpoint.state, 0))
        assert not outlook.hopeless, moves
        for move in moves:
            tried = [option.id for option in outlook.worth_trying(game.decision.options)]
            # The search may Force sooner, and put a Superproject in another row.
            assert move in tried or tried == ["action:force"] or move.startswith("site:")
            game.play(move)


@pytest.mark.parametrize(
    ("id_", "detour"),
    [
        pytest.param("gold-rush", ["action:purify", "worker:operator"], marks=needs("fractures")),
        ("golden-minds", ["action:purify", "worker:genius"]),
        ("heavy-cargo", ["action:purify", "worker:scientist"] * 2),
    ],
)
def test_the_bounds_see_that_too_many_detours_lose(id_, detour):
    puzzle = next(each for each in puzzles() if each.id == id_)
    run = PuzzleRun(puzzle, lambda game: None)
    for move in detour:
        run.play(move)
    assert Outlook(puzzle, RuleContext.looking(run.game.rules, run.game.state, 0)).hopeless


@needs("fractures")
def test_two_blinks_are_forced_by_three_builds_on_one_space_but_three_are_not():
    puzzle = next(each for each in puzzles() if each.id == "revolving-door")
    game = puzzle.position.game()
    outlook = Outlook(puzzle, RuleContext.looking(game.rules, game.state, 0))
    assert outlook.forces(["action:blink blink:construct-1*"] * 2)
    assert not outlook.forces(["action:blink blink:construct-1*"] * 3)
