"""A player's corrections to the printed values of Guardians."""

import pytest

from anachrony_tui.printed import PrintedError, overridden


def test_a_price_may_not_leave_too_much_to_choose():
    with pytest.raises(PrintedError, match=r"guardians\.enlist, entry 1: expected at most 3"):
        overridden({"guardians": {"enlist": ["2 worker, 2 T/U/G"]}}, bounded=True)
