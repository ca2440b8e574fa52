"""Pieces of pictures with their answers, for each network to learn from."""

import cmath
import math

import cairo
import numpy as np

import board
import camera
import clutter
import puzzles
import shapes
from camera import Field, Picture
from chance import Chance
from networks import FINDER_STRIDE, MARGIN, PITCH, READER_STRIDE
from puzzles import Cell, Puzzle
from styles import Style, any_hue

FINDER_SIDE = 128
READER_CELLS = 4
READER_SIDE = READER_CELLS * PITCH + 2 * MARGIN
UNKNOWN = -1

type Sample = dict[str, np.ndarray]


def _heat(points: list[complex], side: int, spread: float) -> Field:
    """Return a map with a hill at each point."""
    heat, middles = np.zeros((side, side), np.float32), np.arange(side) + 0.5
    for point in points:
        if -3 < point.real < side + 3 and -3 < point.imag < side + 3:
            across, down = ((middles - along) / spread for along in (point.real, point.imag))
            np.maximum(heat, np.outer(np.exp(-(down**2) / 2), np.exp(-(across**2) / 2)), out=heat)
    return heat


def _point(matrix: cairo.Matrix, point: complex) -> complex:
    return complex(*matrix.transform_point(point.real, point.imag))


def _cut_close(chance: Chance, surface: cairo.ImageSurface, pen: cairo.Context, side: int) -> None:
    """Crop to the grid. Beyond a picture's edge, the networks are shown its mean colour."""
    red, green, blue = camera.pixels(surface)[::4, ::4].mean(axis=(0, 1)) / 255
    left, top, right, bottom = (chance.uniform(-0.05, 0.12) for _ in range(4))
    pen.rectangle(-50, -50, 100, 100)
    pen.rectangle(side + right, -top, -(side + left + right), side + top + bottom)
    shapes.fill(pen, (red, green, blue))


def _viewpoint(chance: Chance, pitch: float, is_photograph: bool, middle: complex) -> cairo.Matrix:
    matrix = cairo.Matrix(x0=FINDER_SIDE / 2, y0=FINDER_SIDE / 2)
    if is_photograph:
        matrix.rotate(chance.gauss(0, chance.choice([0.04, 0.12, 0.4])))
        matrix = cairo.Matrix(xy=chance.gauss(0, 0.08)).multiply(matrix)
    stretch = math.exp(chance.gauss(0, 0.09)) if is_photograph or chance.happens(0.15) else 1
    matrix.scale(pitch * stretch, pitch / stretch)
    matrix.rotate(chance.choice([0, 0, 0, 1, 2, 3]) * cmath.pi / 2)
    matrix.translate(-middle.real, -middle.imag)
    return matrix


def for_finder(chance: Chance) -> Sample:
    """Return a piece of a page, with maps of its lattice points and its cells' centres."""
    is_killer, is_photograph = chance.happens(0.65), chance.happens(0.5)
    pitch = chance.uniform(28, 36) if chance.happens(0.25) else chance.scale(12, 48)
    puzzle = puzzles.invent(chance, is_killer, has_gaps=chance.happens(0.17))
    style = Style(chance, is_killer, is_photograph, pixel=1 / 60)
    side, reach = puzzle.side, FINDER_SIDE / pitch / 2
    middle = complex(*(chance.uniform(-0.3 * reach, side + 0.3 * reach) for _ in range(2)))
    matrix = _viewpoint(chance, pitch, is_photograph, middle)
    surface, pen = camera.blank(FINDER_SIDE, FINDER_SIDE)
    pen.set_source_rgb(*(style.scheme.paper if chance.happens(0.7) else any_hue(chance, 0, 1)))
    pen.paint()
    pen.set_matrix(matrix)
    clutter.scatter(pen, chance, style.scheme, middle, reach * 1.2, chance.randint(0, 7))
    corners, centres = [], []
    if chance.happens(0.93):
        clutter.surround(pen, chance, style.scheme, side)
        near = [cell for cell in puzzle.box_of if abs(puzzles.centre(cell) - middle) < 1.6 * reach]
        board.draw(pen, chance, puzzle, style, near)
        if not is_photograph and chance.happens(0.3):
            _cut_close(chance, surface, pen, side)
        corners = [complex(x, y) for x in range(side + 1) for y in range(side + 1)]
        centres = [puzzles.centre(cell) for cell in puzzle.box_of]

    picture = camera.pixels(surface)
    most_bend = pitch * chance.uniform(0, 0.13) * is_photograph
    across, down = (camera.waves(chance, picture, 3) * np.float32(most_bend) for _ in range(2))
    if is_photograph:
        picture = camera.photograph(chance, camera.bend(picture, across, down), pitch, 0.06)
    else:
        picture = camera.screenshot(chance, picture)

    def seen_at(point: complex) -> complex:
        at = _point(matrix, point)
        row, column = (min(max(int(along), 0), FINDER_SIDE - 1) for along in (at.imag, at.real))
        return (at - complex(across[row, column], down[row, column])) / FINDER_STRIDE

    spread = max(0.7, 0.11 * pitch / FINDER_STRIDE)
    maps = [
        _heat([seen_at(point) for point in points], FINDER_SIDE // FINDER_STRIDE, spread)
        for points in (corners, centres)
    ]
    return {"picture": picture, "heat": np.stack(maps)}


def _answers(puzzle: Puzzle, style: Style, drawn: board.Drawn, cell: Cell) -> dict[str, int]:
    """Return the right class for each of the reader's questions about a cell."""
    row, column = cell
    label = drawn.sums.get(cell)
    cage = next((cells for _, cells in puzzle.cages if cell in cells), [])
    answers = {
        "content": 1 if cell in puzzle.printed else 2 if cell in puzzle.written else 0,
        "digit": (puzzle.printed.get(cell) or puzzle.written.get(cell, 0)) - 1,
        "has_sum": label is not None,
        "tens": label.total // 10 if label else UNKNOWN,
        "units": label.total % 10 if label else UNKNOWN,
        "falling": puzzle.has_falling_diagonal and row == column,
        "rising": puzzle.has_rising_diagonal and row + column == puzzle.side - 1,
        "other_clue": cell in drawn.other_clues,
        "turn": 0 if label or cell in puzzle.printed else UNKNOWN,
    }
    for name, other in (("right", (row, column + 1)), ("down", (row + 1, column))):
        is_inside = other in puzzle.box_of
        answers[f"joined_{name}"] = other in cage if is_inside else UNKNOWN
        is_box_line = style.has_box_lines and puzzle.box_of.get(other) != puzzle.box_of[cell]
        answers[f"box_line_{name}"] = is_box_line if is_inside else UNKNOWN
    return answers


def _straightened(chance: Chance, picture: Picture, is_photograph: bool) -> Picture:
    """Bring a picture to the reader's size, a little out of true, as the finder leaves it."""
    picture = camera.resize(picture, READER_SIDE, READER_SIDE)
    slip = PITCH * chance.uniform(0, 0.055 if is_photograph else 0.03)
    across, down = (camera.waves(chance, picture, 3) * np.float32(slip) for _ in range(2))
    return camera.bend(picture, across, down)


def for_reader(chance: Chance) -> Sample:
    """Return a few cells of a straightened grid, with what each holds."""
    is_killer = chance.happens(0.82)
    is_photograph = chance.happens(0.28 if is_killer else 0.75)
    least = 34 if is_killer and is_photograph else 21
    size = round(min(72, chance.scale(least, 140)) * READER_SIDE / PITCH)
    pitch = size * PITCH / READER_SIDE
    style = Style(chance, is_killer, chance.happens(0.87 if is_photograph else 0.08), 1 / pitch)
    # In other styles, the space between cages would look like one more cage.
    has_gaps = style.cages.kind in ("inset", "tile") and chance.happens(0.17)
    puzzle = puzzles.invent(chance, is_killer, has_gaps)
    top, left = (chance.randint(0, puzzle.side - READER_CELLS) for _ in range(2))
    cells = [(top + y, left + x) for y in range(READER_CELLS) for x in range(READER_CELLS)]
    middle = complex(left, top) + READER_CELLS * (0.5 + 0.5j)

    surface, pen = camera.blank(size, size)
    pen.set_source_rgb(*(style.scheme.paper if chance.happens(0.7) else any_hue(chance, 0, 1)))
    pen.paint()
    pen.scale(pitch, pitch)
    pen.translate(MARGIN / PITCH - left, MARGIN / PITCH - top)
    clutter.surround(pen, chance, style.scheme, puzzle.side)
    if not is_photograph and pitch > 45 and chance.happens(0.08):
        pen.set_antialias(cairo.ANTIALIAS_NONE)
    near = [cell for cell in puzzle.box_of if abs(puzzles.centre(cell) - middle) < 3.6]
    other_clues = chance.randint(1, 5) if chance.happens(0.09) else 0
    drawn = board.draw(pen, chance, puzzle, style, near, other_clues)
    if not is_photograph and chance.happens(0.25):
        _cut_close(chance, surface, pen, puzzle.side)
    picture = camera.pixels(surface)
    if is_photograph:
        most_blur = 0.12 * style.sums.height if is_killer else 0.14 * style.digits.height
        picture = camera.photograph(chance, picture, pitch, most_blur)
    else:
        picture = camera.screenshot(chance, picture)

    answers = [_answers(puzzle, style, drawn, cell) for cell in cells]
    shape = READER_CELLS, READER_CELLS
    sample: Sample = {
        name: np.array([int(cell[name]) for cell in answers]).reshape(shape) for name in answers[0]
    }
    steps = PITCH // READER_STRIDE
    sums = [label.middle for label in drawn.sums.values()]
    maps = [
        _heat([(at - complex(left, top)) * steps for at in points], READER_CELLS * steps, 0.7)
        for points in (sums, list(drawn.digits.values()))
    ]
    sample |= {"picture": _straightened(chance, picture, is_photograph), "heat": np.stack(maps)}
    return _turned(sample, chance.randint(1, 3)) if chance.happens(0.09) else sample


def _turned(sample: Sample, quarters: int) -> Sample:
    """Turn a sample anticlockwise. Then only the turn is asked for, and where numbers stand."""
    turned = {
        name: np.full_like(values, UNKNOWN) for name, values in sample.items() if values.ndim == 2
    }
    return turned | {
        "turn": np.rot90(np.where(sample["turn"] == 0, quarters, UNKNOWN), quarters),
        "picture": np.rot90(sample["picture"], quarters),
        "heat": np.rot90(sample["heat"], quarters, axes=(1, 2)),
    }
