"""A player's corrections to the printed values of the solo boards."""

import pytest

from anachrony_tui.printed import PrintedError, overridden


def test_a_token_may_not_only_reboot():
    changes = {"chronobot": {"revised": {"positions": [["lab", 2]] + [["reboot", 2]] * 11}}}
    with pytest.raises(PrintedError, match="revised: from position 2 a token would only ever"):
        overridden(changes, bounded=True)
