"""What surrounds a grid: headlines, columns of text, rules, buttons and pictures."""

import string

import cairo

import fonts
import shapes
from chance import Chance
from styles import Scheme, any_hue


def _words(chance: Chance, length: int) -> str:
    letters = string.ascii_lowercase * 3 + " " * 16 + string.digits + string.ascii_uppercase
    return "".join(chance.choices(letters, k=length))


def _text(pen: cairo.Context, chance: Chance, scheme: Scheme, middle: complex) -> None:
    font, height = fonts.printed(chance), chance.scale(0.15, 0.9)
    lines = chance.randint(1, 7) if height < 0.35 else 1
    pen.set_source_rgb(*scheme.some_ink(0.6))
    for line in range(lines):
        at = middle + (line - lines / 2) * height * 1.7j
        font.fill(pen, _words(chance, chance.randint(6, 24)), at, height)


def _buttons(pen: cairo.Context, chance: Chance, scheme: Scheme, middle: complex) -> None:
    font, step = fonts.printed(chance), complex(chance.uniform(0.8, 1.8), chance.uniform(0.8, 1.4))
    columns, rows = chance.choice([(9, 1), (9, 1), (5, 2), (3, 3), (4, 1)])
    size, rounding = step * chance.uniform(0.75, 0.92), chance.choice([0, 0.1, 0.25])
    colour, ink, look = scheme.shade(), scheme.some_ink(0.6), chance.randrange(3)
    for index in range(columns * rows):
        column, row = index % columns - (columns - 1) / 2, index // columns - (rows - 1) / 2
        at = middle + complex(column * step.real, row * step.imag)
        if look == 1:
            shapes.rectangle(pen, at, size, rounding)
            shapes.fill(pen, colour)
        elif look == 2:
            shapes.rectangle(pen, at, size, rounding)
            shapes.stroke(pen, ink, 0.02)
        pen.set_source_rgb(*ink)
        font.fill(pen, str(index + 1), at, 0.45)


def _blotches(pen: cairo.Context, chance: Chance, _: Scheme, middle: complex) -> None:
    for _count in range(chance.randint(1, 10)):
        points = [middle + complex(chance.around(2.5), chance.around(2.5)) for _ in range(5)]
        shapes.curve(pen, points)
        shapes.fill(pen, any_hue(chance, 0, 1), chance.random())


def _panel(pen: cairo.Context, chance: Chance, scheme: Scheme, middle: complex) -> None:
    shapes.rectangle(pen, middle, complex(chance.scale(0.5, 20), chance.scale(0.5, 20)))
    if chance.happens(0.5):
        shapes.stroke(pen, scheme.some_ink(0.3), chance.scale(0.01, 0.1))
    else:
        shapes.fill(pen, any_hue(chance, 0, 1) if chance.happens(0.5) else scheme.shade())


def scatter(
    pen: cairo.Context, chance: Chance, scheme: Scheme, middle: complex, reach: float, count: int
) -> None:
    """Draw so many things around a point."""
    for _ in range(count):
        thing = chance.choice([_text, _text, _text, _buttons, _blotches, _panel, _panel])
        thing(pen, chance, scheme, middle + complex(chance.around(reach), chance.around(reach)))


def surround(pen: cairo.Context, chance: Chance, scheme: Scheme, side: int) -> None:
    """Draw what often hugs a grid: a margin, a frame, a keypad, a title, or names of rows."""
    middle, size = side * (0.5 + 0.5j), side * (1 + 1j)
    if chance.happens(0.7):
        shapes.rectangle(pen, middle, size + chance.scale(0.1, 2.5) * (1 + 1j))
        shapes.fill(pen, scheme.paper)
    if chance.happens(0.2):
        shapes.rectangle(pen, middle, size + chance.scale(0.2, 2.2) * (1 + 1j))
        shapes.stroke(pen, scheme.some_ink(0.4), chance.scale(0.015, 0.15))
    if chance.happens(0.15):
        _buttons(pen, chance, scheme, complex(side / 2, side + chance.uniform(0.7, 1.5)))
    font = fonts.printed(chance)
    pen.set_source_rgb(*scheme.ink)
    if chance.happens(0.1):
        for line in range(side):
            font.fill(pen, str(line + 1), complex(-0.35, line + 0.5), 0.3)
            font.fill(pen, string.ascii_uppercase[line], complex(line + 0.5, -0.35), 0.3)
    elif chance.happens(0.4):
        height = chance.scale(0.2, 0.7)
        at = complex(chance.uniform(0, side), chance.choice([-height, side + height]))
        font.fill(pen, _words(chance, 16), at, height)
