"""What a picture shows. A cell is a row and a column; a point is x + yj, in cells."""

from dataclasses import dataclass, field
from typing import Any

from chance import Chance

type Cell = tuple[int, int]


@dataclass
class Puzzle:
    """The clues and what a player has added. They need not have a solution."""

    side: int
    box_of: dict[Cell, int]
    cages: list[tuple[int | None, list[Cell]]] = field(default_factory=list)
    printed: dict[Cell, int] = field(default_factory=dict)
    written: dict[Cell, int] = field(default_factory=dict)
    has_windows: bool = False
    has_falling_diagonal: bool = False
    has_rising_diagonal: bool = False

    def cage_of(self) -> dict[Cell, int]:
        """Return the number of each caged cell's cage."""
        return {cell: number for number, (_, cells) in enumerate(self.cages) for cell in cells}


def centre(cell: Cell) -> complex:
    """Return the middle of a cell."""
    return complex(cell[1] + 0.5, cell[0] + 0.5)


def neighbours(cell: Cell) -> list[Cell]:
    """Return the four cells beside one, on the grid or off it."""
    row, column = cell
    return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


def boxes(side: int, is_upright: bool = False) -> dict[Cell, int]:
    """Return the box of each cell."""
    height = 3 if side == 9 or (side == 6 and is_upright) else 2
    width = side // height
    return {
        (row, column): row // height * height + column // width
        for row in range(side)
        for column in range(side)
    }


def from_json(data: dict[str, Any]) -> Puzzle:
    """Take a killer as `jaula generate --json` writes it."""
    side = data.get("size", 9)
    puzzle = Puzzle(side, boxes(side))
    for cage in data["cages"]:
        cells = sorted((int(name[1]) - 1, int(name[3]) - 1) for name in cage["cells"])
        puzzle.cages.append((cage["sum"], cells))
    for index, digit in enumerate(data.get("givens", "")):
        if digit not in ".0":
            puzzle.printed[divmod(index, side)] = int(digit)
    return puzzle


def _cages(
    chance: Chance, cells: list[Cell], has_gaps: bool
) -> list[tuple[int | None, list[Cell]]]:
    sizes = chance.choice([[1, 2, 2, 2, 3, 3, 4], [2, 2, 3, 3, 4, 5], [2, 3, 4, 5, 6, 7, 9]])
    kept = chance.uniform(0.15, 0.85) if has_gaps else 1
    has_single_cages = chance.happens(0.75)
    free = set(cells)
    cages: list[tuple[int | None, list[Cell]]] = []
    for first in chance.sample(cells, len(cells)):
        if first not in free:
            continue
        cage = [first]
        free.remove(first)
        for _ in range(chance.choice(sizes) - 1):
            if beside := [other for cell in cage for other in neighbours(cell) if other in free]:
                cage.append(chance.choice(beside))
                free.remove(cage[-1])
        if chance.happens(kept) and (has_single_cages or len(cage) > 1):
            # A sum says nothing of its cage's size, so that a misprint is read as it stands.
            total = chance.randint(1, chance.choice([9, 19, 19, 29, 39, 49]))
            cages.append((None if chance.happens(0.015) else total, sorted(cage)))
    return cages


def _jigsaw(chance: Chance, box_of: dict[Cell, int]) -> None:
    for cell in chance.choices(list(box_of), k=2 * len(box_of)):
        box_of[cell] = box_of.get(chance.choice(neighbours(cell)), box_of[cell])


def invent(chance: Chance, is_killer: bool, has_gaps: bool) -> Puzzle:
    """Make up a puzzle, with gaps between its cages if that is asked for."""
    side = chance.choice([9] * 8 + [6, 6, 4])
    puzzle = Puzzle(side, boxes(side, chance.happens(0.3)))
    cells = list(puzzle.box_of)
    if chance.happens(0.05):
        _jigsaw(chance, puzzle.box_of)
    if is_killer:
        puzzle.cages = _cages(chance, cells, has_gaps)
    filled = chance.choice([0, 0, 0.1, 0.3, 0.6, 1] if is_killer else [0.3, 0.4, 0.5, 0.7, 1])
    by_hand = chance.uniform(0.1, 1) if chance.happens(0.1 if is_killer else 0.28) else 0
    for cell in cells:
        if chance.happens(min(filled, 0.4) if by_hand else filled):
            puzzle.printed[cell] = chance.randint(1, 9)
        elif chance.happens(by_hand):
            puzzle.written[cell] = chance.randint(1, 9)
    puzzle.has_windows = side == 9 and chance.happens(0.05 if is_killer else 0.2)
    if chance.happens(0.09):
        puzzle.has_falling_diagonal = chance.happens(0.9)
        puzzle.has_rising_diagonal = chance.happens(0.9)
    return puzzle
