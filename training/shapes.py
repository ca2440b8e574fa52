"""Paths for a pen that draws in cells."""

from collections.abc import Iterable, Sequence

import cairo

from puzzles import Cell, centre
from styles import Colour


def polyline(pen: cairo.Context, points: Sequence[complex]) -> None:
    """Add straight lines through the points."""
    pen.move_to(points[0].real, points[0].imag)
    for point in points[1:]:
        pen.line_to(point.real, point.imag)


def _bend(pen: cairo.Context, corner: complex, end: complex) -> None:
    pen.curve_to(corner.real, corner.imag, corner.real, corner.imag, end.real, end.imag)


def curve(pen: cairo.Context, points: Sequence[complex]) -> None:
    """Add a smooth line through the points. It has a corner where one is repeated."""
    padded = [points[0], *points, points[-1]]
    pen.move_to(points[0].real, points[0].imag)
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        first, second = start + (end - before) / 6, end - (after - start) / 6
        if start == end:
            continue
        pen.curve_to(first.real, first.imag, second.real, second.imag, end.real, end.imag)


def polygon(pen: cairo.Context, corners: list[complex], rounding: float = 0) -> None:
    """Add a closed shape."""
    pen.new_sub_path()
    for index, corner in enumerate(corners):
        before, after = corners[index - 1] - corner, corners[(index + 1) % len(corners)] - corner
        start = corner + before / abs(before) * rounding
        pen.line_to(start.real, start.imag)
        if rounding:
            _bend(pen, corner, corner + after / abs(after) * rounding)
    pen.close_path()


def rectangle(pen: cairo.Context, middle: complex, size: complex, rounding: float = 0) -> None:
    """Add a rectangle around a point."""
    half, other = size / 2, size.conjugate() / 2
    polygon(pen, [middle - half, middle + other, middle + half, middle - other], rounding)


def disc(pen: cairo.Context, middle: complex, radius: float) -> None:
    """Add a circle."""
    pen.new_sub_path()
    pen.arc(middle.real, middle.imag, radius, 0, 6.2832)


def stroke(pen: cairo.Context, ink: Colour, width: float, dashes: Sequence[float] = ()) -> None:
    """Draw the lines added so far."""
    pen.set_source_rgb(*ink)
    pen.set_line_width(width)
    pen.set_dash(dashes)
    pen.set_line_cap(cairo.LINE_CAP_BUTT if dashes else cairo.LINE_CAP_ROUND)
    pen.stroke()


def fill(pen: cairo.Context, colour: Colour, opacity: float = 1) -> None:
    """Fill the shapes added so far."""
    pen.set_source_rgba(*colour, opacity)
    pen.fill()


def fill_cells(
    pen: cairo.Context, cells: Iterable[Cell], colour: Colour, opacity: float = 1
) -> None:
    """Colour whole cells."""
    for row, column in cells:
        pen.rectangle(column, row, 1, 1)
    fill(pen, colour, opacity)


def edges(cells: Iterable[Cell]) -> list[tuple[complex, complex]]:
    """Return the start and the direction of each edge around the cells, clockwise."""
    centres = [centre(cell) for cell in cells]
    inside = set(centres)
    return [
        (middle - direction * (0.5 + 0.5j), direction)
        for middle in centres
        for direction in (1, 1j, -1, -1j)
        if middle - direction * 1j not in inside
    ]


def outlines(cells: Iterable[Cell], inset: float) -> list[list[complex]]:
    """Return the corners of each loop that runs just inside the cells' edges."""
    around = edges(cells)
    left, loops = dict.fromkeys(around), []
    while left:
        edge, corners = next(iter(left)), []
        while edge in left:
            del left[edge]
            point, direction = edge[0] + edge[1], edge[1]
            turns = (direction * 1j, direction, direction * -1j)
            edge = next((point, turn) for turn in turns if (point, turn) in around)
            if edge[1] != direction:
                corners.append(point + (direction + edge[1]) * 1j * inset)
        loops.append(corners)
    return loops
