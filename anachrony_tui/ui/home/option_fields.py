"""The fields that a spec's options get in a set-up form."""

from collections.abc import Collection

from anachrony_tui.modules.spec import SetupOption, Value
from anachrony_tui.text import home as words
from anachrony_tui.text.phrase import Part, Span, filled, strong
from anachrony_tui.ui.home.fields import Field


class OptionFields:
    """One field for a switch or a choice; for several choices, a switch each."""

    def __init__(self, option: SetupOption, owner: str = "") -> None:
        """An `owner` tells its fields from those of another option with the same key."""
        self.option = option
        id_ = "-".join(filter(None, ("option", owner, option.key)))
        label, (off, on) = option.label or option.key, option.off_on
        self._switches: dict[str, Field] = {}
        if isinstance(option.default, bool):
            self.fields = [Field(id_, label, {"": off, "on": on}, indented=True)]
        elif isinstance(option.default, str):
            labels = {value: choice.label for value, choice in option.choices.items()}
            self.fields = [Field(id_, label, labels, indented=True)]
        else:
            states: dict[str, Part] = {"": off, "on": Span(on, "bad")}
            self._switches = {
                value: Field(f"{id_}-{value}", choice.label, states, indented=True)
                for value, choice in option.choices.items()
            }
            self.fields = list(self._switches.values())
        self.set(option.default)

    @property
    def value(self) -> Value:
        if self._switches:
            return tuple(value for value, switch in self._switches.items() if switch.value)
        value = self.fields[0].value
        return bool(value) if isinstance(self.option.default, bool) else value

    def set(self, value: Value) -> None:
        if isinstance(value, tuple):
            for choice, switch in self._switches.items():
                switch.set("on" * (choice in value))
        else:
            self.fields[0].set("on" * value if isinstance(value, bool) else value)

    def show(self, shown: bool) -> None:
        for each in self.fields:
            each.shown = shown

    def fit(self, modules: Collection[str]) -> None:
        """Hide, and switch off, the choices that do not go with these modules."""
        fitting = {
            id_: each.label for id_, each in self.option.choices.items() if each.fits(modules)
        }
        for value, switch in self._switches.items():
            if value not in fitting:
                switch.shown, switch.value = False, ""
        if isinstance(self.option.default, str):
            (field,) = self.fields
            field.offer(fitting, field.value)
            field.shown &= len(fitting) > 1

    def explain(self, id_: str) -> list[Part]:
        choices, general = self.option.choices, self.option.help
        for value, switch in self._switches.items():
            if switch.id == id_:
                return [choices[value].help, "", general]
        told = (c for c in choices.values() if c.help)
        each = (filled(words.NAMED, name=strong(c.label), text=c.help) for c in told)
        return [*filter(None, [general]), *each]
