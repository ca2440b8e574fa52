"""Text as outlines, in the fonts that package.json lists."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cairo
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.cairoPen import CairoPen
from fontTools.ttLib import TTFont

from chance import Chance

FOLDER = Path(__file__).parent / "node_modules" / "@fontsource"
HANDWRITTEN = {
    "caveat",
    "cedarville-cursive",
    "covered-by-your-grace",
    "gaegu",
    "gochi-hand",
    "homemade-apple",
    "indie-flower",
    "kalam",
    "nanum-pen-script",
    "nothing-you-could-do",
    "reenie-beanie",
    "shadows-into-light",
}
# These have the shapes of the fonts that most newspapers and phones use.
USUAL = ["arimo", "arimo", "roboto", "inter", "tinos", "dejavu-sans", "carlito", "libre-franklin"]
WEIGHTS = [200] + [300] * 2 + [400] * 8 + [500] * 3 + [600] * 2 + [700] * 5 + [800]
LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


@dataclass(frozen=True)
class Font:
    """Outlines in the font's own units, in which an 8 is `height` tall."""

    outlines: dict[str, cairo.Path]
    advances: dict[str, float]
    height: float

    def width(self, text: str) -> float:
        """Return the width of the text, in heights of a digit."""
        return sum(self.advances[letter] for letter in text) / self.height

    def fill(
        self, pen: cairo.Context, text: str, at: complex, height: float, stretch: float = 1
    ) -> None:
        """Draw the text with its centre at a point."""
        pen.save()
        pen.translate(at.real - self.width(text) * height * stretch / 2, at.imag + height / 2)
        pen.scale(stretch * height / self.height, -height / self.height)
        for letter in text:
            pen.append_path(self.outlines[letter])
            pen.translate(self.advances[letter], 0)
        pen.restore()
        pen.fill()


@cache
def load(file: Path) -> Font:
    """Read a font's digits and letters."""
    font = TTFont(file)
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    pen = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    outlines, advances = {}, {}
    for letter in "0123456789 .:" + LETTERS:
        glyph = glyphs[names[ord(letter)]]
        pen.new_path()
        glyph.draw(CairoPen(glyphs, pen))
        outlines[letter], advances[letter] = pen.copy_path(), glyph.width
    bounds = BoundsPen(glyphs)
    glyphs[names[ord("8")]].draw(bounds)
    return Font(outlines, advances, bounds.bounds[3])


@cache
def families() -> dict[str, dict[int, Path]]:
    """Return the file of each weight of each family."""
    return {
        family.name: {
            int(file.name.split("-")[-2]): file
            for file in sorted(family.glob("files/*-latin-[0-9]00-normal.woff"))
        }
        for family in sorted(FOLDER.iterdir())
    }


def printed(chance: Chance) -> Font:
    """Choose a printer's font."""
    names = [name for name in families() if name not in HANDWRITTEN]
    files = families()[chance.choice(USUAL if chance.happens(0.35) else names)]
    wanted = chance.choice(WEIGHTS)
    return load(files[min(files, key=lambda weight: abs(weight - wanted))])


def handwritten(chance: Chance) -> Font:
    """Choose a font that imitates a pen."""
    return load(families()[chance.choice(sorted(HANDWRITTEN))][400])
