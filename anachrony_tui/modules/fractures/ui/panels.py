"""The panels of Fractures of Time: the Fracture Device, the Valley and the Technologies."""

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.fractures.rules.blink import BLINK, rolls
from anachrony_tui.modules.fractures.rules.devices import RECALL
from anachrony_tui.modules.fractures.rules.events import RolledFlux, RolledGlitch
from anachrony_tui.modules.fractures.rules.glitches import GLITCH_VP, result
from anachrony_tui.modules.fractures.rules.state import (
    Face,
    Fractures,
    ModulePrompt,
    config,
    device_state,
)
from anachrony_tui.modules.fractures.rules.technologies import TECHNOLOGIES
from anachrony_tui.modules.fractures.rules.track import (
    device,
    device_vp,
    empty_spaces,
    visible_spaces,
)
from anachrony_tui.modules.fractures.rules.valley import VALLEY, on_offer
from anachrony_tui.modules.fractures.spec import FLUX, OPERATOR
from anachrony_tui.modules.fractures.text.questions import (
    Device,
    DevicePanel,
    GlitchMark,
    glitch_place,
    recall_terms,
    risk,
)
from anachrony_tui.modules.fractures.ui.marks import space_mark
from anachrony_tui.rules.core import Ability, RuleContext, Ruleset
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.abilities import ability_terms, tile_brief
from anachrony_tui.text.log import entries
from anachrony_tui.text.names import name, short_name, tile_label
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    joined,
    plain,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import centred, first_that_fits, fit, side_by_side, spread, wrap
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.main_board import cell
from anachrony_tui.ui.widgets.module_panel import ModulePanel
from anachrony_tui.ui.widgets.panel import Border

BLINK_KEY, DEVICE_KEY, VALLEY_KEY = "b", "d", "v"
_TRACK_WIDTH = 34


def device_abilities(ctx: RuleContext) -> tuple[Ability, ...]:
    return ctx.rules.components[device(ctx).id].abilities


class FractureDevice(ModulePanel):
    shares = "rivals"
    label = "Device"
    beside_main_board = (ModulePrompt.BLINK, ModulePrompt.LANDING)
    stays_behind = (ModulePrompt.BLINK,)
    rows = 0

    def shows(self, view: View, target: Target) -> bool:
        own = [targets.Action(each.id) for each in device_abilities(view.ctx)]
        return target in (*own, targets.Action(BLINK)) or isinstance(
            target, Device | DevicePanel | GlitchMark
        )

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        ctx = view.ctx
        now = device_state(ctx)
        upgrades = dim(f"{'upgrades ' * (width > 50)}{now.upgrades}/{len(device(ctx).upgrade_vp)} ")
        self.frame = Border(
            pointing_at(Device(ctx.seat), Span("Fracture Device", "flux")),
            say(upgrades, amounts.vp(device_vp(ctx))),
            joined(
                [dim("spent" * bool(now.breakthroughs)), *map(amounts.token, now.breakthroughs)]
            ),
            "flux",
        )
        left = [*(_track(ctx) if height < 8 else _boxed_track(ctx)), _odds(ctx)]
        if width < 2 * _TRACK_WIDTH:
            lines = [*left, *(_action(ctx, each, width) for each in device_abilities(ctx))]
            return [*lines, *_glitches(ctx, width, height - len(lines))]
        room = width - _TRACK_WIDTH - 2
        actions = [_action(ctx, each, room) for each in device_abilities(ctx)]
        if height < len(actions):
            half = room // 2
            cells = [_action(ctx, each, half - 1) for each in device_abilities(ctx)]
            actions = side_by_side([(cells[::2], half + 1), (cells[1::2], half - 1)])
            actions += _glitches(ctx, room, height - len(actions))
        else:
            left += [[], *_glitches(ctx, _TRACK_WIDTH, height - len(left) - 1)]
        return side_by_side([(left, _TRACK_WIDTH + 2), (actions, room)])


def _spaces(ctx: RuleContext) -> list[tuple[Part, Part, Part]]:
    """For each space: its cost or reward, what is on it if it is uncovered, and its VP."""
    numbers, visible = device(ctx), visible_spaces(ctx)
    spaces: list[tuple[Part, Part, Part]] = []
    for space, vp in enumerate([None] * numbers.visible + list(numbers.upgrade_vp), 1):
        reward = () if space in device_state(ctx).claimed else numbers.rewards.get(space, ())
        note = _tiny(g.negated(numbers.surcharges.get(space, ())) or reward)
        score = "" if vp is None else amounts.vp(vp)
        mark = space_mark(ctx, space) if space in visible else ""
        spaces.append((note, mark, score if space == visible[-1] else dim(score)))
    return spaces


def _of_device(ctx: RuleContext, *lines: Phrase) -> list[Phrase]:
    here = Device(ctx.seat)
    return [[span._replace(target=span.target or here) for span in line] for line in lines]


def _track(ctx: RuleContext) -> list[Phrase]:
    notes, marks, scores = zip(*_spaces(ctx), strict=True)
    covered = Span(glyphs.SHADE * 3, "frame")
    cells = (say(dim("["), mark, dim("]")) if mark else covered for mark in marks)
    above, below = (say(" ", *(centred(part, 3) for part in row)) for row in (notes, scores))
    return _of_device(ctx, above, say(" ", *cells), below)


def _boxed_track(ctx: RuleContext) -> list[Phrase]:
    """A covered space shows what uncovering it would score."""
    notes, marks, scores = zip(*_spaces(ctx), strict=True)
    walls = [
        "flux" if index <= len(visible_spaces(ctx)) else "frame" for index in range(len(marks) + 1)
    ]

    def edge(corners: str, joint: str) -> Phrase:
        ends = [corners[0], *joint * (len(marks) - 1), corners[1]]
        rules = ["", *[glyphs.RULE * 2] * len(marks)]
        return say(
            " ", *(Span(r + end, role) for r, end, role in zip(rules, ends, walls, strict=True))
        )

    inside = (
        say(centred(mark, 2) if mark else centred(dim(plain(score)[:2]), 2), Span(glyphs.BAR, role))
        for mark, score, role in zip(marks, scores, walls[1:], strict=True)
    )
    return _of_device(
        ctx,
        say("  ", *(centred(note, 3) for note in notes)),
        edge(glyphs.TOP_CORNERS, glyphs.TOP_JOINT),
        say(" ", Span(glyphs.BAR, "flux"), *inside),
        edge(glyphs.BOTTOM_CORNERS, glyphs.BOTTOM_JOINT),
    )


def _tiny(goods: g.Goods) -> Part:
    for good, count in goods:
        if good == FLUX:
            return Span(f"{count}F", good)
        return amounts.token(good) if good in g.WORKERS else amounts.short(goods)
    return ""


def _odds(ctx: RuleContext) -> Phrase:
    """The faces of the Flux die, with those that would glitch the next Blink marked."""
    left = len(empty_spaces(ctx)) - 1
    faces = (
        Span(str(face), "badge-bad" if rolls(ctx, None) and result(ctx, face) > left else "good")
        for face in config(ctx).flux_die
    )
    state = say(joined(faces), " ", risk(ctx)) if left >= 0 else Span("Device full", "bad")
    return pointing_at(
        targets.Action(BLINK), legends.key(BLINK_KEY, say("Blink", dim(" die "), state))
    )


def _action(ctx: RuleContext, ability: Ability, width: int) -> Phrase:
    used = ability.id in ctx.player.spaces
    label, price = name(ability.id), ability_terms(ability)
    if ability.id == RECALL:
        price = say(recall_terms(ctx))
    if width < 24:  # two to a line: the list behind d has the rest
        label, price = label.replace("Remove", "Clear").replace(" for ", ", "), []
    line = spread(dim(label) if used else label, dim("used") if used else price, width)
    return pointing_at(targets.Action(ability.id), line)


def _glitches(ctx: RuleContext, width: int, height: int) -> list[Phrase]:
    glitches = device_state(ctx).glitches
    if not glitches:
        return [dim("No Glitches")]
    total = say(
        Span(f"{len(glitches)} {amounts.noun('glitch', len(glitches))} ", "bad"),
        amounts.vp(GLITCH_VP * len(glitches)),
        " ",
    )
    places = (
        Span(_brief_place(ctx.rules, *glitch), "dim", GlitchMark(*glitch)) for glitch in glitches
    )
    text = say(total, dim("on "), joined(places, dim(", ")))
    return wrap(text, width)[:height] if height > 1 else [fit(text, width)]


def _brief_place(rules: Ruleset, face: Face, where: str) -> str:
    if face in (Face.SLOT, Face.DEVICE):
        return f"{'slot' if face is Face.SLOT else 'space'} {where}"
    if face is Face.ENDGAME:
        return f"Most {short_name(where)}"
    if where and rules.components[where].kind is not Kind.BOARD:
        return tile_label(rules, where)
    return glitch_place(rules, face, where).removeprefix("the ").removesuffix(" track")


class Valley(ModulePanel):
    shares = "main"
    label = "Valley"
    rows = 6

    def shows(self, view: View, target: Target) -> bool:
        on_board = any(
            target in (targets.Action(action.id), *(targets.Space(s.id) for s in action.spaces))
            for action in view.rules.main_actions.values()
            if action.side_board == VALLEY
        )
        return on_board or target == targets.Pool(OPERATOR)

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        self.frame = Border(say(Span(VALLEY_KEY, "key"), strong(" Amethynia Valley")))
        gap: list[Phrase] = [[]] if height > 6 else []
        lines = []
        for action in view.rules.main_actions.values():
            if action.side_board == VALLEY:
                label = pointing_at(targets.Action(action.id), name(action.id).split()[-1])
                spaces = (pointing_at(targets.Space(s.id), cell(view, s)) for s in action.spaces)
                lines += [say(fit(label, 12), *spaces), *gap]
        left = view.state.part(Fractures).operators
        crew = joined([amounts.token(OPERATOR)] * left) or dim("none left")
        return [*lines, say(fit(dim("For hire"), 13), pointing_at(targets.Pool(OPERATOR), crew))]


class Technologies(ModulePanel):
    shares = "buildings"
    label = "Technologies"
    rows = 4

    def shows(self, view: View, target: Target) -> bool:
        offered = map(targets.Tile, on_offer(view.ctx))
        spaces = (targets.Space(s.id) for s in view.rules.main_actions["assimilate"].spaces)
        return target in (*offered, *spaces, targets.Pool(OPERATOR), targets.Action("assimilate"))

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        self.frame = Border(strong("Technologies"), dim("2 G/U each"))
        lines = []
        for id_ in on_offer(view.ctx):
            tile = view.rules.components[id_]
            extra = say(dim("costs "), amounts.short(tile.cost)) if tile.cost else []
            number, brief = Span(f"{id_} ", "flux"), tile_brief(tile)
            if height < 6:
                block = [spread(first_that_fits(width, say(number, brief)), extra, width)]
            else:
                block = [
                    spread(say(number, strong(name(id_))), extra, width),
                    fit(say("    ", brief), width),
                ]
            lines += [pointing_at(targets.Tile(id_), line) for line in block]
        owned = [
            say(
                view.cast.badge(ctx.seat),
                " ",
                joined(Span(name(i) if len(ids) == 1 else i, "flux", targets.Tile(i)) for i in ids),
            )
            for ctx in view.contexts
            if (ids := [id_ for id_ in ctx.player.cards if id_ in TECHNOLOGIES])
        ]
        return [*lines, *([[]] if len(lines) + len(owned) < height else []), *owned]


def safe_roll(view: View) -> Part:
    """The roll of the last move, if it brought no Glitch and so no moment of its own."""
    events = view.seen.last_move
    dice = [event for event in events if isinstance(event.payload, RolledFlux | RolledGlitch)]
    if not dice or isinstance(dice[-1].payload, RolledGlitch):
        return ""
    return joined(
        say(view.cast.title(e.seat or 0), " ", e.text) for e in entries(view.rules, dice[-1:])
    )
