"""Draws cages and their sums."""

from dataclasses import dataclass

import cairo

import shapes
from chance import Chance
from puzzles import Cell, Puzzle, centre, neighbours
from styles import Style


@dataclass
class Label:
    """A sum as it stands in a cell."""

    total: int
    middle: complex
    size: complex


def labels(puzzle: Puzzle, style: Style) -> dict[Cell, Label]:
    """Place the sums."""
    sums, placed = style.sums, {}
    across, down = sums.corner.real, sums.corner.imag
    for total, cells in puzzle.cages:
        if total is not None:
            cell = max(cells, key=lambda cell: (cell[0] * down, cell[1] * across))
            size = complex(sums.font.width(str(total)) * sums.stretch, 1) * sums.height
            reach = 0.5 + 0.5j - sums.margin - size / 2
            middle = centre(cell) + complex(reach.real * across, reach.imag * down)
            placed[cell] = Label(total, middle, size)
    return placed


def colour(
    pen: cairo.Context, chance: Chance, puzzle: Puzzle, style: Style, shown: set[Cell]
) -> None:
    """Give each cage a colour that its neighbours lack, where the palette has one."""
    palette = style.cages.palette
    if palette is None:
        return
    colour_of: dict[Cell, int] = {}
    for _, cells in puzzle.cages:
        if shown.isdisjoint(cells):
            continue
        taken = {colour_of.get(other) for cell in cells for other in neighbours(cell)}
        free = [index for index in range(len(palette)) if index not in taken]
        index = chance.choice(free) if free else len(palette) + len(colour_of)
        colour_of.update(dict.fromkeys(cells, index))
        for loop in shapes.outlines(cells, style.cages.inset * style.cages.fills_inset):
            shapes.polygon(pen, loop, style.cages.rounding * style.cages.fills_inset)
        shapes.fill(pen, palette[index] if free else style.scheme.shade())


def _add_sides(pen: cairo.Context, cells: list[Cell], inset: float) -> None:
    around = shapes.edges(cells)
    for start, direction in around:
        starts_inset = (start + direction * 1j, direction * -1j) in around
        ends_inset = (start + direction, direction * 1j) in around
        ends = [inset * starts_inset, 1 - inset * ends_inset]
        shapes.polyline(pen, [start + direction * (along + inset * 1j) for along in ends])


def outline(
    pen: cairo.Context, puzzle: Puzzle, style: Style, shown: set[Cell], sums: dict[Cell, Label]
) -> None:
    """Draw the lines of the cages."""
    cages = style.cages
    if cages.kind in ("colour", "tile"):
        return
    pen.save()
    if style.sums.setting == "gap" and cages.inset:
        pen.rectangle(-1, -1, puzzle.side + 2, puzzle.side + 2)
        for label in sums.values():
            shapes.rectangle(pen, label.middle, label.size + 0.04 + 0.07j)
        pen.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
        pen.clip()
    for _, cells in puzzle.cages:
        if shown.isdisjoint(cells):
            continue
        if cages.is_cell_by_cell:
            _add_sides(pen, cells, cages.inset)
        else:
            for loop in shapes.outlines(cells, cages.inset):
                shapes.polygon(pen, loop, cages.rounding)
        ink = style.scheme.coloured_ink() if cages.has_many_inks else cages.ink
        shapes.stroke(pen, ink, cages.width, cages.dashes)
    pen.restore()


def write_sums(pen: cairo.Context, style: Style, sums: dict[Cell, Label]) -> None:
    """Draw the sums."""
    look = style.sums
    pen.set_antialias(cairo.ANTIALIAS_DEFAULT)
    for label in sums.values():
        text, ink = str(label.total), look.ink
        if look.setting in ("patch", "badge"):
            shapes.rectangle(pen, label.middle, label.size + 0.03 + 0.07j, 0.03)
            shapes.fill(pen, ink if look.setting == "badge" else style.scheme.paper)
        if look.is_hollow and look.setting != "badge":
            pen.set_source_rgb(*ink)
            for shift in (0.015, 0.015j, -0.015, -0.015j):
                look.font.fill(pen, text, label.middle + shift, look.height, look.stretch)
        is_pale = look.is_hollow or look.setting == "badge"
        pen.set_source_rgb(*(style.scheme.paper if is_pale else ink))
        look.font.fill(pen, text, label.middle, look.height, look.stretch)
