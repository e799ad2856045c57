"""Each module's own features. Importing a file adds them to `features.OF_MODULES`."""

from anachrony_tui.ai.modules import classic
from anachrony_tui.modules.drafts import ai as variants
from anachrony_tui.modules.fractures import ai as fractures
from anachrony_tui.modules.solo import ai as solo

__all__ = ["classic", "fractures", "solo", "variants"]
