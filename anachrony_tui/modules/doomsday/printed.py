"""What each printed value of Doomsday may be."""

from typing import Annotated

from pydantic import Field

from anachrony_tui.printed.schema import (
    ModuleTables,
    Points,
    Sourced,
    Table,
)

Up = Annotated[list[Points], Field(min_length=5, max_length=5)]
Down = Annotated[list[Points], Field(min_length=4, max_length=4)]


class Track(Sourced):
    """Each Path's VP for each step away from the start."""

    harmony: Up
    dominance: Up
    progress: Down
    salvation: Down


class Trajectory(Sourced):
    """The net symbols beside each step of the track, and on a die."""

    save_earth: Up
    seal_fate: Down
    die: Annotated[list[Points], Field(min_length=1)]


class Doomsday(Table):
    track: Track
    trajectory: Trajectory


class Tables(ModuleTables):
    doomsday: Doomsday
