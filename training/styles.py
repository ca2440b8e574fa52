"""The ways in which a puzzle may be drawn. Lengths are in cells."""

import colorsys

import fonts
from chance import Chance

type Colour = tuple[float, float, float]


def mix(under: Colour, over: Colour, share: float) -> Colour:
    """Return one colour with a share of another."""
    red, green, blue = (a + (b - a) * share for a, b in zip(under, over, strict=True))
    return red, green, blue


def any_hue(chance: Chance, low: float, high: float) -> Colour:
    """Return a colour whose lightness is between two limits."""
    return colorsys.hls_to_rgb(chance.random(), chance.uniform(low, high), chance.uniform(0.2, 1))


def brightness(colour: Colour) -> float:
    """Return how bright a colour looks."""
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


class Scheme:
    """Paper and inks."""

    def __init__(self, chance: Chance, is_paper: bool) -> None:
        self.chance = chance
        self.is_dark = not is_paper and chance.happens(0.15)
        if self.is_dark:
            grey, white = chance.uniform(0, 0.22), chance.uniform(0.7, 1)
            self.paper = mix((grey,) * 3, any_hue(chance, 0.1, 0.3), chance.choice([0, 0.5]))
            self.ink: Colour = (white, white, white)
        else:
            self.paper = mix((1, 1, 1), any_hue(chance, 0.8, 0.97), chance.choice([0, 0, 0.4, 1]))
            self.ink = mix((0, 0, 0), any_hue(chance, 0.1, 0.4), chance.choice([0, 0, 0.4, 1]))

    def coloured_ink(self) -> Colour:
        """Return a colour that shows on the paper."""
        while True:
            ink = any_hue(self.chance, *((0.5, 0.8) if self.is_dark else (0.22, 0.55)))
            if abs(brightness(ink) - brightness(self.paper)) > 0.42:
                return ink

    def some_ink(self, faintest: float, coloured: float = 0.15) -> Colour:
        """Return the ink or a coloured one, perhaps thinned."""
        ink = self.coloured_ink() if self.chance.happens(coloured) else self.ink
        least = faintest if ink == self.ink else (1 + faintest) / 2
        return mix(self.paper, ink, min(1, self.chance.uniform(least, 1.5)))

    def shade(self) -> Colour:
        """Return a background for some cells."""
        if self.chance.happens(0.45):
            return mix(self.paper, self.ink, self.chance.scale(0.06, 0.4))
        return mix(self.paper, any_hue(self.chance, 0.4, 0.7), self.chance.uniform(0.12, 0.65))

    def palette(self) -> list[Colour]:
        """Return colours that tell cages apart."""
        chance = self.chance
        if chance.happens(0.13):
            step = chance.uniform(0.08, 0.15)
            return [mix(self.paper, self.ink, step * level) for level in range(5)]
        if chance.happens(0.15):
            low, high = (0.12, 0.45) if self.is_dark else (0.5, 0.93)
            return [any_hue(chance, low, high) for _ in range(20)]
        count, first = chance.choice([4, 5, 5, 6, 8, 12]), chance.random()
        lightness = chance.uniform(0.15, 0.35) if self.is_dark else chance.uniform(0.65, 0.92)
        saturation = chance.uniform(0.3, 1)
        colours = [
            colorsys.hls_to_rgb(
                (first + (index + chance.around(0.25)) / count) % 1,
                lightness + chance.around(0.06),
                saturation,
            )
            for index in range(count)
        ]
        return colours + [self.paper] * chance.happens(0.2)


class CageStyle:
    """Cages as lines inside them, walls or dashes on their edges, colours, or tiles."""

    def __init__(self, chance: Chance, scheme: Scheme) -> None:
        self.kind = chance.weighted(inset=66, wall=11, edge=5, colour=13, tile=5)
        is_filled = self.kind in ("colour", "tile") or chance.happens(0.2)
        self.palette = scheme.palette() if is_filled else None
        self.inset = chance.scale(0.04, 0.15) if self.kind in ("inset", "tile") else 0.0
        self.fills_inset = self.kind == "tile" or chance.happens(0.15)
        self.width = chance.scale(0.01, min(0.045, 0.6 * self.inset) if self.inset else 0.06)
        self.rounding = chance.uniform(0.04, 0.2) if self.inset and chance.happens(0.2) else 0.0
        self.ink = scheme.some_ink(0.35 if self.kind == "inset" else 0.8, coloured=0.2)
        self.has_many_inks = chance.happens(0.06)
        self.is_cell_by_cell = not self.rounding and chance.happens(0.25)
        dash = chance.scale(0.03, 0.18)
        self.dashes = {
            "dashed": [dash, dash * chance.scale(0.4, 1.3)],
            "dotted": [self.width, self.width * chance.uniform(1, 2.5)],
            "solid": [],
        }[chance.weighted(dashed=62, dotted=18, solid=20 if self.kind == "inset" else 0)]
        if self.kind == "wall":
            self.width, self.dashes = chance.scale(0.015, 0.11), []
        if self.kind == "edge":
            self.width = max(self.width, 0.03)


class SumStyle:
    """Where and how a cage's sum stands."""

    def __init__(self, chance: Chance, scheme: Scheme, cages: CageStyle, least: float) -> None:
        self.font = fonts.printed(chance)
        self.height = max(least, chance.triangular(0.1, 0.31, 0.17))
        self.stretch = chance.uniform(0.85, 1.1)
        self.corner = chance.choices([-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j], [93, 2, 1, 4])[0]
        self.ink = scheme.some_ink(0.7, coloured=0.1) if cages.palette else scheme.some_ink(0.55)
        self.setting = chance.weighted(gap=50, inside=30, over=5, patch=11, badge=3)
        margin = chance.triangular(0, 0.11, 0.06)
        if self.setting in ("inside", "badge") or cages.kind != "inset":
            margin = cages.inset + cages.width / 2 + chance.uniform(0.01, 0.08)
        self.margin = complex(margin + chance.around(0.02), margin + chance.uniform(-0.01, 0.04))
        # Pale figures with a dark rim, as over strong colours.
        self.is_hollow = cages.palette is not None and chance.happens(0.04)


class DigitStyle:
    """The large digits, which come in a second colour and font where a player has entered some."""

    def __init__(self, chance: Chance, scheme: Scheme, is_killer: bool) -> None:
        font = fonts.printed(chance)
        self.fonts = [font, font if chance.happens(0.7) else fonts.printed(chance)]
        ink = scheme.some_ink(0.7)
        self.inks = [ink, ink if chance.happens(0.4) else scheme.some_ink(0.55, coloured=0.8)]
        self.height = chance.triangular(0.27, 0.88, 0.46)
        self.stretch = chance.uniform(0.85, 1.15)
        room = (0.92 - self.height) / 2
        self.offset = complex(chance.gauss(0.01, 0.035), min(room, chance.gauss(0.03, 0.045)))


class Style:
    """Everything about a drawing but the puzzle. No detail is finer than `pixel` can show."""

    def __init__(self, chance: Chance, is_killer: bool, is_paper: bool, pixel: float) -> None:
        self.is_paper = is_paper
        self.scheme = scheme = Scheme(chance, is_paper)
        self.cages = CageStyle(chance, scheme)
        self.cages.width = max(self.cages.width, 0.7 * pixel)
        self.sums = SumStyle(chance, scheme, self.cages, least=(7 if is_paper else 5.5) * pixel)
        self.digits = DigitStyle(chance, scheme, is_killer)
        self.line_width = max(0.5 * pixel, chance.scale(0.008, 0.04))
        self.line_ink = scheme.ink if chance.happens(0.15) else scheme.some_ink(0.1, coloured=0.1)
        self.line_dashes = [0.05, 0.05] if chance.happens(0.04) else []
        self.box_width = min(0.13, self.line_width + chance.scale(0.015, 0.09))
        self.box_ink = scheme.ink if chance.happens(0.75) else scheme.some_ink(0.6)
        self.has_box_lines = chance.happens(0.94)
        self.box_dashes: list[float] = []
        if chance.happens(0.12):
            self.box_width = self.line_width
            self.line_ink = mix(scheme.paper, self.box_ink, chance.uniform(0.12, 0.35))
        if is_killer and self.cages.kind in ("wall", "edge"):
            self._make_way_for_walls(chance)
        elif is_killer and self.cages.kind == "inset":
            self.cages.inset = max(self.cages.inset, self.box_width * 0.4 + 1.5 * pixel)
        self.border_width = self.box_width * chance.choice([1, 1, 1, 1.5, 2])
        clear = self.box_width / 2 + chance.uniform(-0.01, 0.02)
        margin = self.sums.margin
        self.sums.margin = complex(max(clear, margin.real), max(clear, margin.imag))
        self.shading = chance.weighted(none=80, boxes=11, givens=4, cells=3, diagonals=2)
        if is_killer and self.cages.kind in ("colour", "tile"):
            self.shading = "none"
        # Some apps part their cells with gaps, and draw no lines.
        if (not is_killer or self.cages.kind == "inset") and chance.happens(0.04):
            self.line_ink = self.box_ink = scheme.shade()
            self.line_width, self.box_width, self.border_width = 0.04, 0.1, 0.1

    def _make_way_for_walls(self, chance: Chance) -> None:
        paper, walls = self.scheme.paper, self.cages
        self.line_width = min(self.line_width, walls.width * 0.5)
        self.line_ink = mix(
            paper, walls.ink, chance.uniform(0.04, 0.7 if walls.width > 0.05 else 0.3)
        )
        self.line_dashes = [0.05, 0.05] if walls.kind == "wall" and chance.happens(0.25) else []
        self.has_box_lines = chance.happens(0.65)
        self.box_width = chance.scale(0.015, 0.09)
        self.box_dashes = [0.15, 0.1] if walls.kind == "wall" and chance.happens(0.25) else []
        self.box_ink = mix(paper, self.scheme.some_ink(1, coloured=0.4), chance.uniform(0.15, 0.38))
