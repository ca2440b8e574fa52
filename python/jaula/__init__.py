"""Solves, explains, generates and draws Killer Sudoku and HyperSudoku (windoku).

>>> import jaula
>>> jaula.solve("12.4.4....43..2.").solutions
['1234341221434321']

A puzzle is a `Puzzle`, a dict in the JSON form, text in any format that Jaula reads, the bytes of
a file, or a `pathlib.Path`. Cells are named as "r1c1", and a grid is one line of digits with "."
for an empty cell. A file may be a PNG, JPEG or WebP picture.

These options mean the same wherever they appear:

    rules    rules that the format cannot state, such as ["hyper", "diagonals"]
    lang     "en" or "es", for explanations and errors
    timeout  seconds for each puzzle; what was found by then is returned, marked as partial
    threads  how many one call may use; None is all cores

Bad input raises `PuzzleError`. A doubt about a picture, or text that was passed over but may
matter, gives a `PuzzleWarning`. Every call releases the interpreter's lock, and stops at
Ctrl-C.
"""

from ._batches import check_many, count_many, grade_many, solve_many
from ._errors import PuzzleError, PuzzleWarning
from ._making import convert, generate, generate_many, read, render
from ._native import VERSION as __version__
from ._puzzle import Cage, Puzzle, Source
from ._results import (
    Candidates,
    Count,
    Diagnosis,
    Difficulty,
    Estimate,
    Explanation,
    Hint,
    Move,
    Problem,
    Solutions,
    Step,
)
from ._solving import candidates, check, count, estimate, explain, grade, hint, solve

__all__ = [
    "Cage",
    "Candidates",
    "Count",
    "Diagnosis",
    "Difficulty",
    "Estimate",
    "Explanation",
    "Hint",
    "Move",
    "Problem",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Solutions",
    "Source",
    "Step",
    "__version__",
    "candidates",
    "check",
    "check_many",
    "convert",
    "count",
    "count_many",
    "estimate",
    "explain",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "hint",
    "read",
    "render",
    "solve",
    "solve_many",
]
