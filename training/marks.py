"""What else stands in a grid: a player's notes and highlights, and clues of other rules."""

import cairo

import fonts
import shapes
from chance import Chance
from handwriting import Hand
from puzzles import Cell, Puzzle, centre, neighbours
from styles import Style, any_hue, mix


def highlight(pen: cairo.Context, chance: Chance, puzzle: Puzzle, style: Style, cell: Cell) -> None:
    """Tint a chosen cell as apps do, with its houses and its like."""
    tint = style.scheme.ink if chance.happens(0.4) else any_hue(chance, 0.4, 0.65)
    if chance.happens(0.65):
        box = puzzle.box_of[cell] if chance.happens(0.6) else None
        seen = [
            other
            for other, its_box in puzzle.box_of.items()
            if other[0] == cell[0] or other[1] == cell[1] or its_box == box
        ]
        shapes.fill_cells(pen, seen, tint, chance.uniform(0.05, 0.2))
    alike = [other for other, digit in puzzle.printed.items() if digit == puzzle.printed.get(cell)]
    shapes.fill_cells(pen, alike, tint, chance.uniform(0, 0.3))
    if chance.happens(0.8):
        shapes.fill_cells(pen, [cell], style.scheme.shade(), chance.uniform(0.5, 1))


def frame(pen: cairo.Context, chance: Chance, style: Style, cell: Cell) -> None:
    """Draw a cursor around a cell."""
    shapes.rectangle(pen, centre(cell), (1 + 1j) * chance.uniform(0.88, 1), chance.choice([0, 0.1]))
    shapes.stroke(pen, style.scheme.some_ink(1, coloured=0.85), chance.uniform(0.03, 0.09))


def typed_notes(
    pen: cairo.Context, chance: Chance, style: Style, cells: list[Cell], is_killer: bool
) -> None:
    """Draw an app's pencil marks."""
    layout = chance.weighted(keypad=70, row=22, corners=0 if is_killer else 20, foot=8)
    font = style.digits.fonts[0] if chance.happens(0.6) else fonts.printed(chance)
    step = chance.uniform(0.17, 0.29) if is_killer else chance.uniform(0.24, 0.32)
    height = step * chance.uniform(0.4, 0.85)
    # Apps keep their marks clear of the sums, or nearly.
    shift = -style.sums.corner * chance.uniform(0, 0.33 - step) * is_killer
    shift = complex(shift.real * chance.random(), shift.imag)
    most = chance.choice([3, 5, 9])
    pen.set_source_rgb(*style.scheme.some_ink(0.45, coloured=0.35))
    for cell in cells:
        digits = sorted(chance.sample(range(1, 10), chance.randint(1, most)))
        if layout in ("row", "foot"):
            text = "".join(map(str, digits[:6]))
            at = centre(cell) + (0.27j if layout == "foot" else 0.03j)
            font.fill(pen, text, at, min(height, 0.8 / font.width(text)))
            continue
        places = [digit - 1 for digit in digits] if layout == "keypad" else [0, 2, 6, 8, 1, 7]
        for digit, place in zip(digits, places, strict=False):
            at = centre(cell) + shift + complex(place % 3 - 1, place // 3 - 1) * step
            font.fill(pen, str(digit), at, height)


def written_notes(pen: cairo.Context, hand: Hand, cells: list[Cell]) -> None:
    """Draw pencil marks made by hand."""
    chance = hand.chance
    for cell in cells:
        height = chance.uniform(0.13, 0.25)
        start = centre(cell) + complex(chance.uniform(-0.3, 0), chance.uniform(-0.15, 0.33))
        for place in range(chance.randint(1, 3)):
            hand.write(pen, chance.randint(1, 9), start + place * height * 0.85, height)


def other_clue(
    pen: cairo.Context, chance: Chance, puzzle: Puzzle, style: Style, cell: Cell
) -> list[Cell]:
    """Draw a clue of a rule that is not read, and return the cells that it touches."""
    path = [cell]
    for _ in range(chance.randint(1, 4)):
        free = [to for to in neighbours(path[-1]) if to in puzzle.box_of and to not in path]
        path.append(chance.choice(free or [path[-1]]))
    scheme, points = style.scheme, [centre(cell) for cell in path]
    grey = mix(scheme.paper, scheme.ink, chance.scale(0.14, 0.45))
    between, along = (points[0] + points[1]) / 2, points[1] - points[0]
    kind = chance.weighted(thermometer=3, line=2, arrow=2, dot=3, letter=1, sign=2, parity=2)
    if kind in ("thermometer", "line"):
        shapes.polyline(pen, points)
        colour = grey if kind == "thermometer" else any_hue(chance, 0.45, 0.75)
        shapes.stroke(pen, colour, chance.uniform(0.1, 0.32))
        shapes.disc(pen, points[0], 0.37 * (kind == "thermometer"))
        shapes.fill(pen, colour)
        return path
    if kind == "arrow":
        shapes.polyline(pen, [points[0] + along * 0.38, *points[1:]])
        barb = (points[-2] - points[-1]) * (0.18 + 0.18j)
        shapes.polyline(pen, [points[-1] + barb, points[-1], points[-1] - barb * 1j])
        shapes.disc(pen, points[0], 0.38)
        shapes.stroke(pen, mix(grey, scheme.ink, chance.random()), chance.uniform(0.03, 0.07))
        return path
    if kind == "parity":
        width = chance.uniform(0.6, 0.8)
        shapes.rectangle(pen, points[0], width * (1 + 1j), chance.choice([0, width / 2]))
        shapes.fill(pen, grey)
        return [cell]
    radius = chance.uniform(0.08, 0.14)
    if kind == "sign":
        barbs = [between + along * radius * end for end in (-0.6 + 1j, 0.8, -0.6 - 1j)]
        shapes.polyline(pen, barbs)
        shapes.stroke(pen, scheme.ink, 0.035)
        return path[:2]
    shapes.disc(pen, between, radius)
    shapes.fill(pen, scheme.ink if kind == "dot" and chance.happens(0.5) else scheme.paper)
    if kind == "dot":
        shapes.disc(pen, between, radius)
        shapes.stroke(pen, scheme.ink, 0.025)
    else:
        pen.set_source_rgb(*scheme.ink)
        style.sums.font.fill(pen, chance.choice("XV"), between, 2 * radius)
    return path[:2]
