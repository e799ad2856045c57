"""The fields that a spec's options get in a set-up form."""

from collections.abc import Iterator
from typing import Any

from textual.widget import Widget

from anachrony_tui.modules.spec import SetupOption, Value
from anachrony_tui.text.phrase import Part, Span, say, strong
from anachrony_tui.ui.home.fields import Fields


class OptionFields:
    """One field for a switch or a choice; for several choices, a switch each."""

    def __init__(self, form: Fields[Any], option: SetupOption) -> None:
        self.form, self.option = form, option
        self.id = f"option-{option.key}"
        several = option.choices if isinstance(option.default, tuple) else ()
        self._switches = {f"{self.id}-{choice}": choice for choice in several}
        self.ids = list(self._switches) or [self.id]

    def rows(self) -> Iterator[Widget]:
        option, default = self.option, self.option.default
        label, (off, on) = f"  {option.label or option.key}", option.off_on
        if isinstance(default, bool):
            yield self.form.choice(label, self.id, {"": off, "on": on}, "on" * default)
        elif isinstance(default, str):
            labels = {id_: choice.label for id_, choice in option.choices.items()}
            yield self.form.choice(label, self.id, labels, default)
        else:
            states: dict[str, Part] = {"": off, "on": Span(on, "bad")}
            for id_, choice in self._switches.items():
                label = f"  {option.choices[choice].label}"
                yield self.form.choice(label, id_, states, "on" * (choice in default))

    @property
    def value(self) -> Value:
        if self._switches:
            return tuple(choice for id_, choice in self._switches.items() if self.form.value(id_))
        value = self.form.value(self.id)
        return bool(value) if isinstance(self.option.default, bool) else value

    def show(self, shown: bool) -> None:
        for id_ in self.ids:
            self.form.show_field(id_, shown)

    def explain(self, id_: str) -> list[Part]:
        choices, general = self.option.choices, self.option.help
        if self._switches:
            return [choices[self._switches[id_]].help, "", general]
        each = (say(strong(c.label), f": {c.help}") for c in choices.values() if c.help)
        return [*filter(None, [general]), *each]
