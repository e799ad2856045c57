"""Colours that can be read and told apart, and symbols that every terminal can draw."""

import pytest
from rich.cells import cell_len
from rich.color import Color, ColorSystem

from anachrony_tui.game.setup import LEADERS
from anachrony_tui.modules.registry import AUTOMAS
from anachrony_tui.text import glyphs
from anachrony_tui.ui.kit import paint, palette
from anachrony_tui.ui.kit.canvas import EDGE, PAINT, RULE, Form
from anachrony_tui.ui.kit.paint import Display, Look
from tests.ui.driving import running
from tests.ui.samples import SETUPS, lay_out, questions, turns

LEAST_CONTRAST = 4.5
GROUNDS = ("", "card", "stripe", "faded", "bar", "lit", "glow")
each_theme = pytest.mark.parametrize("dark", [True, False], ids=["dark", "light"])


def luminance(colour):
    """As WCAG 2 defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.get_truecolor().normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(style):
    darker, lighter = sorted([luminance(style.color), luminance(style.bgcolor)])
    return (lighter + 0.05) / (darker + 0.05)


def faint(uses, dark):
    styles = {use: paint.style(*use, Display(dark)) for use in uses}
    return sorted(
        {
            f"{ink!r} on {fill!r}, {look.name}: {contrast(style):.2f}"
            for (ink, fill, look, _), style in styles.items()
            if contrast(style) < LEAST_CONTRAST
        }
    )


@each_theme
def test_every_ink_can_be_read_on_every_plain_fill_and_as_a_badge(dark):
    inks = [*palette.INKS, *(palette.BADGE + ink for ink in palette.INKS), "link"]
    assert faint([(ink, on, Look.USUAL, Form.WORDS) for ink in inks for on in GROUNDS], dark) == []


def written_on(canvas):
    """Each character, with its ink and fill, and each way in which it may be lit."""
    for y in range(canvas.height):
        hits = [hit for hit in canvas.hits if y in hit.region.line_range]
        for x, (char, ink, fill) in enumerate(zip(*canvas.line(y), strict=True)):
            if char not in (" ", "", EDGE, RULE) and not ink.startswith((PAINT, "frame")):
                forms = frozenset(hit.form for hit in hits if x in hit.region.column_range)
                yield char, ink, fill, forms


async def test_all_that_the_table_writes_can_be_read_however_it_is_lit():
    written = set()
    games = [*(turns(name)[-1] for name in SETUPS), *list(questions().values())[::4]]
    async with running(size=(160, 48)) as pilot:
        for game in sorted(games, key=lambda game: len(game.state.players)):
            surfaces = (await lay_out(pilot, game)).table.surfaces.values()
            for surface in surfaces:
                written.update(written_on(surface.canvas))
    uses = {(ink, fill, Look.USUAL, Form.CARD) for _, ink, fill, _ in written} | {
        (ink, fill, look, form)
        for _, ink, fill, forms in written
        for form in forms
        for look in Look
    }
    assert not faint(uses, dark=True)
    assert not faint(uses, dark=False)
    symbols = {char for char, *_ in written if not char.isalpha()}
    assert {char for char in symbols if not char.translate(glyphs.ASCII).isascii()} == set()


@each_theme
@pytest.mark.parametrize("kind", ["bright", "piece"])
def test_the_paths_stay_distinct_in_256_colours(kind, dark):
    paths = {*LEADERS, *(automa.path for automa in AUTOMAS.values())}
    fills = (Color.parse(palette.fill(f"{kind}-{path}", dark)) for path in paths)
    assert len({each.downgrade(ColorSystem.EIGHT_BIT).number for each in fills}) == len(paths)


def test_every_glyph_is_one_cell_and_has_an_ascii_twin():
    texts = [
        each for name, each in vars(glyphs).items() if name.isupper() and isinstance(each, str)
    ]
    for glyph in "".join([*texts, *glyphs.SHAPES.values()]):
        twin = glyph.translate(glyphs.ASCII)
        assert (cell_len(glyph), len(twin), twin.isascii()) == (1, 1, True), glyph
