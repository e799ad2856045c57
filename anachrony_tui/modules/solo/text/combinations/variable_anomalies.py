"""The Chronossus with Variable Anomalies, in words."""

from typing import Final

from anachrony_tui.modules.solo.text.join import JoinWords

JOIN: Final = JoinWords(
    rule="It ignores what its Anomalies do. It picks one that takes back a Warp tile, and then the "
    "smaller penalty. It removes the largest penalty first."
)
