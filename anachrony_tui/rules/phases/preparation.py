"""Preparation: the next Superproject, the building stacks and the two pools."""

from typing import Final

from anachrony_tui.model.goods import NEUTRONIUM
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import EraTile
from anachrony_tui.rules.actions.construct import reveal_buildings
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import SuperprojectRevealed

MINE_DECK: Final = "mine-card"
RECRUIT_DECK: Final = "recruit-card"
SUPERPROJECT_DECK: Final = str(Kind.SUPERPROJECT)
_DECK_DIE: Final = "superproject-set"


def face_down_superprojects(ctx: RuleContext) -> list[str]:
    """The deck that each is from, in no order. None is drawn until it is turned up."""
    shown = [era.superproject for era in ctx.state.timeline]
    due = {
        deck: quota - sum(id_ in ctx.rules.decks[deck] for id_ in shown)
        for deck, quota in ctx.rules.superproject_quotas.items()
    }
    due[SUPERPROJECT_DECK] = shown.count(None) - sum(due.values())
    return [deck for deck, count in due.items() for _ in range(count)]


def reveal_superproject(table: RuleContext, era: int) -> None:
    if era in table.rules.eras and table.state.era_tile(era).superproject is None:
        mixed = table.rules.superproject_quotas
        deck = table.roll(_DECK_DIE, face_down_superprojects(table)) if mixed else SUPERPROJECT_DECK
        superproject = table.draw(deck)
        table.state.replace_era_tile(EraTile(era, superproject))
        table.announce(SuperprojectRevealed(superproject, era))


def shift_buildings(table: RuleContext) -> None:
    table.state.stacks = {row: stacks.shifted() for row, stacks in table.state.stacks.items()}
    reveal_buildings(table)


def prepare(table: RuleContext) -> None:
    state, rules = table.state, table.rules
    reveal_superproject(table, state.era + 1)
    shift_buildings(table)
    state.recruit_pool = state.recruit_card = rules.recruit_cards[table.draw(RECRUIT_DECK)]
    resources = rules.mine_cards[table.draw(MINE_DECK)]
    state.mine_pool = (NEUTRONIUM, *resources[1:]) if state.impacted else resources
