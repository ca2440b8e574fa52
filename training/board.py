"""Draws a puzzle in a style."""

from dataclasses import dataclass, field

import cairo

import cages
import marks
import shapes
from chance import Chance
from handwriting import Hand
from puzzles import Cell, Puzzle, centre
from styles import Style

WINDOW_LINES = (1, 2, 3, 5, 6, 7)


@dataclass
class Drawn:
    """Where things came to stand."""

    sums: dict[Cell, cages.Label]
    digits: dict[Cell, complex] = field(default_factory=dict)
    other_clues: set[Cell] = field(default_factory=set)


def _shade(pen: cairo.Context, chance: Chance, puzzle: Puzzle, style: Style) -> None:
    cells, parity = list(puzzle.box_of), chance.randrange(2)
    shaded = {
        "none": [],
        "boxes": [cell for cell in cells if puzzle.box_of[cell] % 2 == parity],
        "givens": list(puzzle.printed),
        "cells": chance.sample(cells, len(cells) // 4),
        "diagonals": [cell for cell in cells if cell[0] in (cell[1], puzzle.side - 1 - cell[1])],
    }[style.shading]
    if puzzle.has_windows:
        shaded = [(row, column) for row in WINDOW_LINES for column in WINDOW_LINES]
    shapes.fill_cells(pen, shaded, style.scheme.shade())


def _rule(pen: cairo.Context, puzzle: Puzzle, style: Style) -> None:
    side = puzzle.side
    for line in range(1, side):
        shapes.polyline(pen, [line, complex(line, side)])
        shapes.polyline(pen, [line * 1j, complex(side, line)])
    shapes.stroke(pen, style.line_ink, style.line_width, style.line_dashes)
    if style.has_box_lines:
        for (row, column), box in puzzle.box_of.items():
            corner = complex(column + 1, row + 1)
            if puzzle.box_of.get((row, column + 1), box) != box:
                shapes.polyline(pen, [corner - 1j, corner])
            if puzzle.box_of.get((row + 1, column), box) != box:
                shapes.polyline(pen, [corner - 1, corner])
        shapes.stroke(pen, style.box_ink, style.box_width, style.box_dashes)
    pen.rectangle(0, 0, side, side)
    shapes.stroke(pen, style.box_ink, style.border_width)


def _diagonals(pen: cairo.Context, chance: Chance, puzzle: Puzzle, style: Style) -> None:
    if puzzle.has_falling_diagonal:
        shapes.polyline(pen, [0, complex(puzzle.side, puzzle.side)])
    if puzzle.has_rising_diagonal:
        shapes.polyline(pen, [puzzle.side, puzzle.side * 1j])
    ink = style.scheme.some_ink(0.3, coloured=0.4)
    shapes.stroke(pen, ink, chance.scale(0.015, 0.07), [0.1, 0.08] * chance.happens(0.25))


def _digits(
    pen: cairo.Context, chance: Chance, puzzle: Puzzle, style: Style, cells: list[Cell]
) -> dict[Cell, complex]:
    look, hand, places, empty = style.digits, Hand(chance), {}, []
    for cell in cells:
        if cell in puzzle.printed:
            places[cell], which = centre(cell) + look.offset, chance.randrange(2)
            pen.set_source_rgb(*look.inks[which])
            text = str(puzzle.printed[cell])
            look.fonts[which].fill(pen, text, places[cell], look.height, look.stretch)
        elif cell in puzzle.written:
            places[cell] = centre(cell) + complex(chance.around(0.13), chance.around(0.11))
            hand.write(pen, puzzle.written[cell], places[cell], chance.uniform(0.33, 0.75))
        else:
            empty.append(cell)
    noted = chance.sample(empty, round(len(empty) * min(1, chance.uniform(0.1, 1.3))))
    if style.is_paper and chance.happens(0.6 if puzzle.written else 0.07):
        marks.written_notes(pen, hand, noted)
    elif not style.is_paper and chance.happens(0.3):
        marks.typed_notes(pen, chance, style, noted, bool(puzzle.cages))
    return places


def draw(
    pen: cairo.Context,
    chance: Chance,
    puzzle: Puzzle,
    style: Style,
    cells: list[Cell],
    other_clues: int = 0,
) -> Drawn:
    """Draw at least these cells, with so many clues of other rules among them."""
    shown = set(cells)
    sums = {cell: label for cell, label in cages.labels(puzzle, style).items() if cell in shown}
    drawn = Drawn(sums)
    pen.rectangle(0, 0, puzzle.side, puzzle.side)
    shapes.fill(pen, style.scheme.paper)
    _shade(pen, chance, puzzle, style)
    cages.colour(pen, chance, puzzle, style, shown)
    chosen = chance.choice(cells) if cells and not style.is_paper and chance.happens(0.4) else None
    if chosen:
        marks.highlight(pen, chance, puzzle, style, chosen)
    _rule(pen, puzzle, style)
    _diagonals(pen, chance, puzzle, style)
    for cell in chance.sample(cells, other_clues):
        drawn.other_clues.update(marks.other_clue(pen, chance, puzzle, style, cell))
    cages.outline(pen, puzzle, style, shown, sums)
    if chosen and chance.happens(0.4):
        marks.frame(pen, chance, style, chosen)
    drawn.digits = _digits(pen, chance, puzzle, style, cells)
    cages.write_sums(pen, style, sums)
    return drawn
