"""Which modules go together, from what their specs say."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import combinations

from anachrony_tui.game.errors import SetupError
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.modules.spec import AutomaSpec, Value


def title_of(module: str) -> str:
    return MODULES[module].title


def refuse_mix(modules: Collection[str], called: Callable[[str], str] = str) -> None:
    for spec in (spec for spec in MODULES.values() if spec.id in modules):
        if clashes := " or ".join(called(other) for other in spec.excludes if other in modules):
            raise SetupError(f"the rules do not allow {called(spec.id)} together with {clashes}")
        for needed in spec.needs:
            if needed not in modules:
                raise SetupError(f"{called(spec.id)} needs the {called(needed)} module")


def refuse_against(
    automa: AutomaSpec, modules: Collection[str], options: Mapping[str, Value] | None = None
) -> None:
    """A mix that an automa cannot play, or an option of its that does not go with the mix."""
    for module in modules:
        refuse_module(automa, module)
    if mix := _without_tiles(automa, modules):
        known = (each for each in automa.mixes if len(each) > 1 and each <= MODULES.keys())
        pairs = "; ".join(" with ".join(sorted(each)) for each in known)
        raise SetupError(
            f"the {automa.name} has no Action tiles for {' together with '.join(mix)}"
            + f"; it mixes only {pairs}" * bool(pairs)
        )
    for option in automa.options:
        for id_, choice in option.picked((options or {}).get(option.key, option.default)).items():
            if not choice.fits(modules):
                clashes = " or ".join(each for each in choice.excludes if each in modules)
                needs = f"needs the {' or '.join(choice.needs)} module"
                why = f"does not go with {clashes}" if clashes else needs
                raise SetupError(f"the {automa.name}'s {option.noun} {id_!r} {why}")


def _without_tiles(automa: AutomaSpec, modules: Collection[str]) -> list[str]:
    """Those of the modules that bring Action tiles, if it has none for them together."""
    tiled = {module for mix in automa.mixes for module in mix}
    mix = [id_ for id_ in MODULES if id_ in modules and id_ in tiled]
    return [] if frozenset(mix) in automa.mixes else mix


def _obstacle(modules: Collection[str], automa: AutomaSpec | None) -> str:
    if automa and (mix := _without_tiles(automa, modules)):
        return f"the {automa.name} cannot play {' together with '.join(map(title_of, mix))}"
    try:
        refuse_mix(modules, title_of)
    except SetupError as error:
        return str(error)
    return ""


def way_out(modules: Sequence[str], automa: AutomaSpec | None) -> str:
    """For a form: why a mix is refused, by the modules' titles, and the fewest to turn off."""
    why = _obstacle(modules, automa)
    for count in range(1, len(modules) + 1) if why else ():
        choices = combinations(modules, count)
        if ways := [off for off in choices if not _obstacle({*modules} - {*off}, automa)]:
            shown = ways if count == 1 else ways[-1:]
            named = " or ".join(" and ".join(map(title_of, off)) for off in shown)
            return f"{why}. Turn off {named}"
    return ""


def refuse_module(automa: AutomaSpec, module: str) -> None:
    if not automa.modules:
        raise SetupError(f"the {automa.name} plays the base game only, without modules")
    if module not in automa.modules:
        why = f": {automa.refuses[module]}" if module in automa.refuses else ""
        raise SetupError(f"the {automa.name} cannot play with the {module} module{why}")


def advice_on(modules: Collection[str], called: Callable[[str], str] = str) -> list[str]:
    return [
        f"the rulebook advises against {called(spec.id)} together with {called(other)}"
        for spec in MODULES.values()
        for other in spec.advised_against
        if spec.id in modules and other in modules
    ]
