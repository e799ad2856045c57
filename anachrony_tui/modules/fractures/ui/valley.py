"""The Valley's Actions, and what Assimilate offers."""

from typing import Final

from anachrony_tui.model.goods import Goods
from anachrony_tui.modules.fractures.rules.state import Fractures, ModulePrompt
from anachrony_tui.modules.fractures.rules.valley import FULL_PRICE, VALLEY, on_offer
from anachrony_tui.modules.fractures.spec import OPERATOR
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import dim, each_filled, filled, joined, strong
from anachrony_tui.text.table import NONE_ON_OFFER
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Grid, Stack
from anachrony_tui.ui.kit.texts import Text, brief, line
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.figures import counted
from anachrony_tui.ui.table.zones.main_board import action_cards

_CARD_WIDTH: Final = 24
_BUYING: Final = (ModulePrompt.ASSIMILATE, ModulePrompt.TECHNOLOGY)


def valley(view: View) -> Block:
    actions = [each for each in view.rules.main_actions.values() if each.side_board == VALLEY]
    left = counted(words.OPERATORS_LEFT, view.state.part(Fractures).operators)
    title = Box(line(*words.VALLEY_TITLE, right=left), fill="head-module", head=True)
    by_action = (action_cards(view, each, across=True, head="head-era") for each in actions)
    forms = (Grid(each, _CARD_WIDTH, gaps=False) for each in zip(*by_action, strict=True))
    cards = Either(*forms)
    return Stack(title, cards, growing=cards)


def technologies(view: View) -> Card:
    buying = view.prompt in _BUYING and not view.hides_question
    prices: tuple[Goods, ...] = view.seen.decision.about if buying else FULL_PRICE
    cubes = sum(count for _, count in prices[0])
    price = each_filled(words.TECHNOLOGY_PRICE, "dim", count=cubes)
    cards: list[Block] = [
        _technology(view, id_, ("stripe", "card")[n % 2])
        for n, id_ in enumerate(on_offer(view.ctx))
    ]
    return Card(
        line(words.TECHNOLOGIES),
        line(*price) if cubes else line(dim(words.NO_TECHNOLOGY_PRICE)),
        Grid(cards, _CARD_WIDTH, gaps=False) if cards else line(dim(NONE_ON_OFFER)),
        _operators(view),
        head="head-module",
    )


def _technology(view: View, id_: str, fill: str) -> Box:
    tile, target = view.rules.components[id_], targets.Tile(id_)
    label = view.keyed(target, strong(name(id_)))
    extra = filled(words.EXTRA_COST, "dim", goods=amounts.short(tile.cost)) if tile.cost else ""
    return Box(
        Either(line(label, right=extra), Text(joined([label, extra], ", "))),
        brief(*tile_faces(tile), lines=2),
        fill=fill,
        target=target,
    )


def _operators(view: View) -> Box:
    target, left = targets.Pool(OPERATOR), view.state.part(Fractures).operators
    labels = (view.keyed(target, strong(each)) for each in words.HIRE)
    return Box(
        line(*labels, right=filled(words.LEFT, "dim", count=left)),
        Text(dim(words.OPERATORS_DO), "") if target in view.asked else None,
        fill="stripe",
        target=target,
    )
