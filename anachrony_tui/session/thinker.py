"""Asks `ai.worker`, in a process of its own: a thinking thread would slow every repaint."""

import asyncio
import json
import os
import sys
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Any, Final

import anachrony_tui
from anachrony_tui.ai.advice import Suggestion
from anachrony_tui.game.game import Game
from anachrony_tui.game.record import Record
from anachrony_tui.game.setup import Setup
from anachrony_tui.game.view import SeatView
from anachrony_tui.session.hints import Hint, turn_in_words
from anachrony_tui.session.session import Session

PAR_LEVEL: Final = "master"  # the strongest
_LONGEST_LINE: Final = 2**24


class ThinkerError(Exception):
    """The process could not start, or has stopped."""


class ThinkerProcess:
    """One question at a time. A question that is given up ends the process; the next starts one."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._busy = asyncio.Lock()

    async def moves(self, session: Session) -> list[str]:
        """What the computer player who is to act would do."""
        return [each async for each in self.ask("move", _guess(session))]

    async def hints(self, session: Session) -> list[Hint]:
        guess = _guess(session)
        found = [Suggestion(*each) async for each in self.ask("hint", guess)]
        return [Hint(each, turn_in_words(guess, each.moves)) for each in found]

    async def par(self, setup: Setup) -> AsyncGenerator[Game, None]:
        """A solo game with the computer in the person's place, after each Era and at its end."""
        seats = [
            seat if seat.automa else seat.model_copy(update={"player": PAR_LEVEL})
            for seat in setup.seats
        ]
        game = Game(setup.model_copy(update={"seats": tuple(seats)}))
        async with aclosing(self.ask("whole game", game)) as eras:
            async for moves in eras:
                for move in moves:
                    game.play(move)
                yield game

    async def ask(self, task: str, game: Game) -> AsyncGenerator[Any, None]:
        request = json.dumps([task, Record.of(game).model_dump(mode="json")]).encode() + b"\n"
        async with self._busy:
            answered = False
            try:
                process = self._process = self._process or await _start()
                assert process.stdin and process.stdout and process.stderr
                process.stdin.write(request)
                await process.stdin.drain()
                while (line := await process.stdout.readline()).strip():
                    yield json.loads(line)
                if not line:
                    cause = (await process.stderr.read()).decode(errors="replace").splitlines()
                    raise ThinkerError(
                        f"The computer player stopped: {(cause or ['it was ended'])[-1]}."
                    )
                answered = True
            except OSError as error:
                raise ThinkerError(f"The computer player could not run: {error}.") from error
            finally:
                if not answered:
                    await self.close()

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):  # it has ended already
                process.kill()
            await process.wait()


def _guess(session: Session) -> Game:
    """All that the process is told: a game that the seat to act cannot tell from the real one."""
    game = session.game
    return SeatView.of(game, game.decision.seat).fork(game.guess_seed)


async def _start() -> asyncio.subprocess.Process:
    # The same copy of the package as ours, however that was found.
    paths = [str(Path(anachrony_tui.__file__).parent.parent), os.environ.get("PYTHONPATH", "")]
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "anachrony_tui.ai.worker"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))},
        limit=_LONGEST_LINE,
    )
