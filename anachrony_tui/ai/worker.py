"""The thinking process. It ends with its input, so it cannot outlive the app.

A line of input is a task and a game. Each answer is a line of JSON, and a blank line ends them.
"""

import json
import sys
from collections.abc import Callable, Iterable
from typing import Final

from anachrony_tui.ai.advice import suggestions
from anachrony_tui.ai.players import next_moves
from anachrony_tui.ai.review import review
from anachrony_tui.game.game import Game
from anachrony_tui.game.record import Record

_TASKS: Final[dict[str, Callable[[Game], Iterable[object]]]] = {
    "move": next_moves,
    "hint": suggestions,
    "review": review,
}


def main() -> None:
    for line in sys.stdin:
        task, record = json.loads(line)
        for answer in _TASKS[task](Record.model_validate(record).game()):
            print(json.dumps(answer), flush=True)
        print(flush=True)


if __name__ == "__main__":
    main()
