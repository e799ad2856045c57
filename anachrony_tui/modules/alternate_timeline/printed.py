"""What each printed value of Alternate Timeline may be."""

from typing import Annotated, Final

from pydantic import AfterValidator, Field

from anachrony_tui.printed.schema import (
    ModuleTables,
    Sourced,
)

WARP_SLOTS: Final = ("-", "inspiring", "glorious", "parallel", "stable", "grim", "collapsing")


def _warp_slots(text: str) -> str:
    slots = text.lower().split()
    if len(slots) != 8 or not set(slots) <= set(WARP_SLOTS):
        raise ValueError(f"expected eight of {', '.join(WARP_SLOTS)}")
    return text


class AlternateTimeline(Sourced):
    tiles: Annotated[list[Annotated[str, AfterValidator(_warp_slots)]], Field(min_length=7)]


class Tables(ModuleTables):
    order = 1

    alternate_timeline: AlternateTimeline
