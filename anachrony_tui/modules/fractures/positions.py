"""The keys that Fractures of Time adds to a described position."""

from typing import Final

from pydantic import NonNegativeInt

from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    first_face_up,
    offering,
    refuse_twice,
    refuse_unknown,
)
from anachrony_tui.modules.fractures.rules.state import Face, Fractures, Glitch
from anachrony_tui.modules.fractures.rules.technologies import TECHNOLOGIES
from anachrony_tui.modules.fractures.rules.track import device, visible_spaces
from anachrony_tui.rules.core import RuleContext


class SeatKeys(Keys):
    """A player's Fracture Device and Glitches. Their Technologies are among their `cards`."""

    flux: list[int] | None = None  # the spaces of the Device that hold a Flux Core, from 1
    upgrades: NonNegativeInt | None = None
    glitches: list[str] | None = None  # such as `paradox`, `building:201` and `device:1`

    def lay_out(self, ctx: RuleContext) -> None:
        player, part = ctx.player, ctx.state.part(Fractures)
        refuse_unknown("Path with a Device", [player.path], ctx.rules.paths)
        if device(ctx).id not in player.cards:
            player.cards = (device(ctx).id, *player.cards)
        own = part.devices[ctx.seat]
        if self.upgrades is not None:
            refuse_unknown(
                "number of upgrades", [self.upgrades], range(len(device(ctx).upgrade_vp) + 1)
            )
            own = own._replace(upgrades=self.upgrades)
        if self.flux is not None:
            own = own._replace(flux=tuple(self.flux))
        if self.glitches is not None:
            own = own._replace(glitches=tuple(_glitch(text) for text in self.glitches))
            player.frozen = tuple(each.where for each in own.glitches if each.face is Face.BUILDING)
            built = [tile.id for tile in player.tiles]
            refuse_unknown("building of this player", player.frozen, built)
        devices = (*part.devices[: ctx.seat], own, *part.devices[ctx.seat + 1 :])
        ctx.state.put(part._replace(devices=devices))
        refuse_unknown("open space of the Device", own.flux, visible_spaces(ctx))
        refuse_twice(own.flux)


class TableKeys(Keys):
    """The Valley."""

    technologies: list[str] = []  # the top of the primary deck, then the secondary deck
    operators: NonNegativeInt | None = None  # on offer

    def lay_out(self, ctx: RuleContext) -> None:
        part = ctx.state.part(Fractures)
        refuse_unknown("Technology", self.technologies, TECHNOLOGIES)
        owned = [id_ for each in ctx.state.players for id_ in each.cards if id_ in TECHNOLOGIES]
        stacks = first_face_up(offering(part.technologies, self.technologies, owned))
        operators = part.operators if self.operators is None else self.operators
        ctx.state.put(part._replace(technologies=stacks, operators=operators))


def _glitch(text: str) -> Glitch:
    face, _, where = text.partition(":")
    refuse_unknown("place for a Glitch", [face], list(Face))
    return Glitch(Face(face), where)


KEYS: Final = ModuleKeys(SeatKeys, TableKeys)
