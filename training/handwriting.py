"""Digits as a pen makes them."""

import cmath

import cairo

import fonts
import shapes
from chance import Chance
from styles import any_hue, mix

# Ways to write each digit. A stroke is points of two figures, x and y from 0 to 9.
STROKES = {
    1: ["50 55 49", "23 60 60 59", "32 50 50 59, 29 89"],
    2: ["22 40 71 64 19 19 58 89", "21 50 72 56 29 17 47 89"],
    3: ["21 50 72 44 44 76 68 39 18", "20 70 70 34 34 75 78 49 28"],
    4: ["30 23 16 16 86, 62 69", "60 16 16 86, 60 69", "20 24 45 74, 70 69"],
    5: ["80 30 30 24 24 54 77 59 18", "30 24 24 64 77 49 28, 31 80"],
    6: ["70 32 26 39 68 76 55 27", "60 33 27 49 77 65 36"],
    7: ["10 80 80 55 39", "11 70 70 49, 25 85", "12 20 20 80 80 59"],
    8: ["71 40 22 55 77 49 27 54 71", "50 22 44 72 50, 44 27 49 77 44"],
    9: ["71 40 22 34 63 71 71 69", "72 50 22 44 72 72 76 59 28"],
}


class Hand:
    """One person's writing."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.font = fonts.handwritten(chance) if chance.happens(0.5) else None
        self.ink = chance.choice(
            [
                mix((0.1, 0.1, 0.1), (0.6, 0.6, 0.6), chance.random()),
                mix((0.05, 0.1, 0.4), (0.25, 0.35, 0.8), chance.random()),
                any_hue(chance, 0.05, 0.4),
            ]
        )
        self.width = chance.scale(0.02, 0.06)
        self.slant = chance.uniform(-0.35, 0.1)

    def write(self, pen: cairo.Context, digit: int, middle: complex, height: float) -> None:
        """Write a digit around a point."""
        chance = self.chance
        pen.save()
        pen.translate(middle.real, middle.imag)
        pen.transform(cairo.Matrix(chance.uniform(0.75, 1.2), chance.around(0.2), self.slant, 1))
        if self.font:
            pen.set_source_rgb(*self.ink)
            self.font.fill(pen, str(digit), 0, height)
        else:
            for line in chance.choice(STROKES[digit]).split(","):
                moved = {
                    name: complex(int(name[0]) - 4.5, int(name[1]) - 4.5)
                    + cmath.rect(chance.uniform(0, 0.9), chance.uniform(0, cmath.tau))
                    for name in line.split()
                }
                shapes.curve(pen, [moved[name] * height / 9 for name in line.split()])
            shapes.stroke(pen, self.ink, self.width * min(1, height / 0.3))
        pen.restore()
