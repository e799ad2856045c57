"""What each printed value of Guardians of the Council may be."""

from typing import Annotated

from pydantic import AfterValidator, Field

from anachrony_tui.model import goods as g
from anachrony_tui.printed.schema import SUPPLIES, ModuleTables, Sourced, goods_of


class Guardians(Sourced):
    enlist: Annotated[
        list[Annotated[str, AfterValidator(goods_of(*SUPPLIES, g.CUBE, g.WORKER, *g.WORKERS))]],
        Field(min_length=1, max_length=6),
    ]


class Tables(ModuleTables):
    guardians: Guardians
