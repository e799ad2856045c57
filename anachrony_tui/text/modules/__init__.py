"""The words of each module. Importing one adds them to the tables of `text`."""

# ruff: noqa: F401
from anachrony_tui.modules.doomsday import text as doomsday
from anachrony_tui.modules.fractures.text import log as fractures_log
from anachrony_tui.modules.fractures.text import questions as fractures
from anachrony_tui.modules.fractures.text import tiles as fractures_tiles
from anachrony_tui.modules.guardians import text as guardians
from anachrony_tui.modules.pioneers import text as pioneers
from anachrony_tui.modules.solo import text as solo
from anachrony_tui.modules.variable_anomalies import text as variable_anomalies
from anachrony_tui.text.modules import variants
