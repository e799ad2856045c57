"""The Starting Asset draft with Fractures of Time: four more cards, and a different start."""

from anachrony_tui.content.options import GameOptions
from anachrony_tui.modules.drafts.printed import Tables
from anachrony_tui.modules.drafts.rules import add_assets
from anachrony_tui.rules.builder import RulesBuilder


def install(rules: RulesBuilder, options: GameOptions) -> None:
    more = options.printed.of(Tables).starting_assets.added("fractures").cards
    add_assets(rules, more, supplies="1 core, 1 flux, 2W", tired="1 operator")
