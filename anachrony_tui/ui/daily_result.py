"""How a daily game went: its par, the streak and the line to share."""

import asyncio
from collections.abc import Mapping
from contextlib import aclosing
from datetime import date
from typing import Any

from textual.app import App
from textual.signal import Signal

from anachrony_tui.game.codes import code_of
from anachrony_tui.game.daily import daily_setup
from anachrony_tui.session.thinker import ThinkerError, ThinkerProcess
from anachrony_tui.storage.daily import Day, Result, keep_par, streak
from anachrony_tui.text import amounts
from anachrony_tui.text import challenges as words
from anachrony_tui.text.phrase import Part, filled, joined, printable


class Pars:
    """Works out each day's par once, one at a time, whichever screen is up."""

    def __init__(self, app: App[Any]) -> None:
        self._app, self._busy = app, asyncio.Lock()
        self.changed: Signal[None] = Signal(app, "par")
        self._found: dict[date, Result] = {}
        self._eras: dict[date, int] = {}  # how far the computer has come
        self._failures: dict[date, str] = {}

    def of(self, entry: Day) -> Result | None:
        return entry.par or self._found.get(entry.day)

    def work_out(self, entry: Day) -> None:
        if not self.of(entry) and entry.day not in self._eras:
            self._eras[entry.day] = 1
            self._app.run_worker(self._play(entry.day), group="par")

    def progress(self, day: date) -> Part:
        if day in self._eras or day not in self._failures:
            return filled(words.PAR_COMING, "dim", era=self._eras.get(day, 1))
        return filled(words.PAR_FAILED, "bad", cause=printable(self._failures[day]))

    async def _play(self, day: date) -> None:
        thinker = ThinkerProcess()
        try:
            async with self._busy, aclosing(thinker.par(daily_setup(day))) as games:
                async for game in games:
                    self._eras[day] = max(1, game.state.era)
                    self.changed.publish(None)
            self._found[day] = Result.of(game)
            if problem := keep_par(day, self._found[day]):
                self._app.notify(printable(problem), severity="warning", markup=False)
        except ThinkerError as error:
            self._failures[day] = str(error)
        finally:
            del self._eras[day]
            await thinker.close()
        self.changed.publish(None)


def in_full(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def outcome(result: Result) -> str:
    return words.OUTCOMES[result.won].format(score=result.score, against=result.against)


def in_days(count: int) -> str:
    return words.DAY_COUNTS[count != 1].format(count=count)


def against_par(entry: Day, pars: Pars) -> Part:
    par = pars.of(entry)
    if not par or not entry.result:
        return pars.progress(entry.day)
    lead = entry.result.score - par.score
    template = words.ABOVE_PAR if lead > 0 else words.BELOW_PAR if lead else words.AT_PAR
    return joined(
        [
            filled(
                words.PAR,
                par=amounts.vp(par.score),
                level=printable(par.player),
                outcome=outcome(par),
            ),
            filled(template, "good" if lead >= 0 else "", vp=amounts.vp(abs(lead))),
        ]
    )


def shared_line(days: Mapping[date, Day], day: date, pars: Pars) -> str:
    """In ASCII, so that it arrives as it was sent."""
    entry = days[day]
    assert entry.result
    par = pars.of(entry)
    facts = [
        outcome(entry.result),
        words.SHARED_PAR.format(score=par.score) if par else "",
        words.SHARED_LATE if entry.late else words.SHARED_STREAK.format(count=streak(days, day)),
        words.SHARED_UNDONE * entry.result.roll_undone,
    ]
    code = code_of(daily_setup(day))
    return words.SHARED_LINE.format(day=day, facts=", ".join(filter(None, facts)), code=code)
