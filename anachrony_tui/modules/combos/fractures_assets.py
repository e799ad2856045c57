"""The Starting Asset draft with Fractures of Time: four more cards, and a different start."""

from anachrony_tui.modules.variants.drafts import install_assets
from anachrony_tui.printed import Printed
from anachrony_tui.rules.ruleset import Ruleset


def install(rules: Ruleset, printed: Printed) -> None:
    more = printed.starting_assets.fractures.cards
    install_assets(rules, printed, more, supplies="1 core, 1 flux, 2W", tired="1 operator")
