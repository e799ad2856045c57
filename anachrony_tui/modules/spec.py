"""What a module says of itself. It is plain data, so that reading it loads no rules."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

Value: TypeAlias = bool | str | tuple[str, ...]


@dataclass(frozen=True)
class OptionChoice:
    """One value of a `SetupOption`, as the set-up form shows it."""

    label: str
    help: str = ""
    no_leader: bool = False  # the player has no Leader to choose
    needs: tuple[str, ...] = ()  # modules, any one of which will do
    excludes: tuple[str, ...] = ()

    def fits(self, modules: Collection[str]) -> bool:
        needed = not self.needs or any(each in modules for each in self.needs)
        return needed and not any(each in modules for each in self.excludes)


@dataclass(frozen=True, kw_only=True)
class SetupOption:
    """A field of `Setup`, or for an automa of `Seat`: a switch, a choice or several choices."""

    key: str
    default: Value
    label: str = ""  # in the set-up form: up to 10 letters
    help: str = ""
    choices: Mapping[str, OptionChoice] = field(default_factory=dict)
    off_on: tuple[str, str] = ("Off", "On")  # what a switch shows
    follows_side: bool = False  # a preset sets it to the side of the Player boards
    noun: str = ""  # what one choice is called in a message
    misplaced: str = ""  # why it cannot be set without its module or automa
    installs: str = ""  # for a switch that works without the module: the file that it installs

    def picked(self, value: Value) -> dict[str, OptionChoice]:
        """The choices that a value names, apart from the default."""
        ids = value if isinstance(value, tuple) else (value,) * (value != self.default)
        return {id_: choice for id_, choice in self.choices.items() if id_ in ids}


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
    # For its goods and Paths: the colour on a dark table, and on a light one.
    colours: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # What to install once this and another module both are.
    combinations: Mapping[str, str] = field(default_factory=dict)
    own_options: bool = False  # a set-up that lacks it does not even hold their defaults

    def chosen(self, values: Mapping[str, Value]) -> list[OptionChoice]:
        """What these values of its options have picked. A switch that is on counts as one."""
        picked = []
        for option in self.options:
            value = values.get(option.key, option.default)
            if isinstance(value, bool):
                picked += [OptionChoice(option.label or option.key)] * value
            else:
                picked += option.picked(value).values()
        return picked


@dataclass(frozen=True, kw_only=True)
class ModuleSpec(Spec):
    """An expansion, module or variant that `Setup.modules` may name."""

    summary: str
    own_preset: bool = False  # the form has a preset of this module alone
    expert: bool = False  # the Expert preset has it
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    advised_against: tuple[str, ...] = ()
    leaders: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by Path, old or new
    goods: Mapping[str, str] = field(default_factory=dict)  # by each way to write one
    workers: tuple[str, ...] = ()  # those of its goods that are Workers
    always_asked: tuple[str, ...] = ()  # prompts put to a person even if they have one answer
    edition: str = ""  # if it redoes base components: the reference tells those again under this
    order: int = 0  # lower ones are installed first; equal ones as in the registry


@dataclass(frozen=True, kw_only=True)
class AutomaSpec(Spec):
    """A solo opponent that `Seat.player` may name. It is a rule, so the game plays it."""

    name: str  # of its seat; `title` tells the versions of one name apart
    summary: str = ""  # how it plays, the same for all its versions
    version_note: str = ""  # ends a sentence that begins with its title
    path: str  # stands where a player has a Path
    modules: tuple[str, ...] = ()  # those that it can play with
    included: tuple[str, ...] = ()  # those of them that it switches on by itself
    refuses: Mapping[str, str] = field(default_factory=dict)  # why it cannot play with others
    # Of the modules that these name, it plays only these sets.
    mixes: tuple[frozenset[str], ...] = ()

    @property
    def full_name(self) -> str:
        return self.name if self.title == self.name else f"{self.title} {self.name}"

    def level(self, values: Mapping[str, Value]) -> str:
        return " + ".join(choice.label for choice in self.chosen(values)) or "Normal"

    def described(self, values: Mapping[str, Value]) -> str:
        """Its version and level, with these values of its options."""
        return f"{self.title}, {self.level(values)}"
