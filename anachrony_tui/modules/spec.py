"""What a module says of itself. It is plain data, so that reading it loads no rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

Value: TypeAlias = bool | str | tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class SetupOption:
    """A field of `Setup`, or for an automa of `Seat`: a switch, a choice or several choices."""

    key: str
    default: Value
    choices: tuple[str, ...] = ()
    noun: str = ""  # what one choice is called in a message
    misplaced: str = ""  # why it cannot be set without its module or automa
    installs: str = ""  # for a switch that works without the module: the file that it installs


@dataclass(frozen=True, kw_only=True)
class Spec:
    """What modules and automas have in common.

    `installs` is a function in the module's folder, such as `rules:install`. It is given a
    `RulesBuilder` and the `GameOptions`.
    """

    id: str
    title: str
    installs: str = "rules:install"
    options: tuple[SetupOption, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ModuleSpec(Spec):
    """An expansion, module or variant that `Setup.modules` may name."""

    summary: str
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    advised_against: tuple[str, ...] = ()
    leaders: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by Path, old or new
    goods: Mapping[str, str] = field(default_factory=dict)  # by each way to write one
    # What to install once this and another module both are.
    combinations: Mapping[str, str] = field(default_factory=dict)
    order: int = 0  # lower ones are installed first; equal ones as in the registry


@dataclass(frozen=True, kw_only=True)
class AutomaSpec(Spec):
    """A solo opponent that `Seat.player` may name. It is a rule, so the game plays it."""

    name: str  # of its seat
    path: str  # stands where a player has a Path
    modules: tuple[str, ...] = ()  # those that it can play with
