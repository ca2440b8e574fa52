"""The calls that take puzzles in, make them, and give them out."""

import sys
from collections.abc import Sequence
from typing import Literal

from ._engine import Format, Language, Rules, ask, call
from ._puzzle import Puzzle, Source
from ._results import Grade

Kind = Literal["killer", "hyper", "hyper-killer", "greater-than"]
Symmetry = Literal["half-turn", "quarter-turn", "mirror", "diagonal", "none", "mixed"]


def read(
    text: Source, *, rules: Rules = (), notation: str | None = None, lang: Language = "en"
) -> list[Puzzle]:
    """Every puzzle of a text or file. `notation` is as for `Puzzle`."""
    answer = ask("read", text, limit=sys.maxsize, rules=rules, cages=notation, lang=lang)
    return [Puzzle._of(puzzle) for puzzle in answer["puzzles"]]


def convert(puzzle: Source, to: Format, *, rules: Rules = (), lang: Language = "en") -> str:
    """Writes the puzzle in another format. One that would lose a clue or a rule is refused."""
    return str(ask("convert", puzzle, to=to, rules=rules, lang=lang)["text"])


def generate_many(
    kind: Kind,
    count: int,
    *,
    grade: Grade | None = None,
    seed: int | None = None,
    size: int = 9,
    symmetry: Symmetry | None = None,
    smallest_cage: int | None = None,
    largest_cage: int | None = None,
    solution_count: int | None = None,
    technique: str | None = None,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Puzzle]:
    """Makes `count` different puzzles on all cores, as `generate` makes one.

    Here `timeout` is for the whole call, which then returns fewer.
    """
    answer = ask(
        "generate",
        None,
        threads,
        kind=kind,
        count=count,
        grade=grade,
        seed=seed,
        size=size,
        symmetry=symmetry,
        smallest_cage=smallest_cage,
        largest_cage=largest_cage,
        solution_count=solution_count,
        technique=technique,
        rules=rules,
        lang=lang,
        timeout=timeout,
    )
    return [Puzzle._of(puzzle) for puzzle in answer["puzzles"]]


def generate(
    kind: Kind = "killer",
    *,
    grade: Grade | None = None,
    seed: int | None = None,
    size: int = 9,
    symmetry: Symmetry | None = None,
    smallest_cage: int | None = None,
    largest_cage: int | None = None,
    solution_count: int | None = None,
    technique: str | None = None,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
) -> Puzzle:
    """Makes a puzzle with one solution. Within one version, a seed always gives the same one.

    The default `symmetry` is "half-turn". `technique` is one that the explanation must use, such as
    "xy-wing". `solution_count` makes a HyperSudoku with exactly so many solutions. If none is found
    in time, it raises `PuzzleError`.
    """
    answer = ask(
        "generate",
        None,
        kind=kind,
        grade=grade,
        seed=seed,
        size=size,
        symmetry=symmetry,
        smallest_cage=smallest_cage,
        largest_cage=largest_cage,
        solution_count=solution_count,
        technique=technique,
        rules=rules,
        lang=lang,
        timeout=timeout,
    )
    return Puzzle._of(answer)


def render(
    puzzles: Source | Sequence[Source],
    format: Literal["svg", "png", "pdf"] = "svg",
    *,
    solutions: bool = False,
    title: str | None = None,
    paper: str = "a4",
    per_page: Literal[1, 2, 4, 6] | None = None,
    book: bool = False,
    subtitle: str | None = None,
    author: str | None = None,
    copyright: str | None = None,
    first_number: int = 1,
    hints: bool = False,
    answers_per_page: int | None = None,
    answer_cages: bool = False,
    large_print: bool = False,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
) -> bytes:
    """Draws one puzzle, or a PDF of several, and returns the bytes of the file.

    `solutions` fills in a picture, or puts the answers at the back of a PDF. The other options are
    those of `jaula render`, such as `book=True, paper="6x9"`. `timeout` is for the whole call; the
    puzzles that it does not reach have no grade.
    """
    if isinstance(puzzles, (list, tuple)):
        puzzles = "\n".join(Puzzle(puzzle, lang=lang)._json for puzzle in puzzles)
    return call(
        "render",
        puzzles,
        format=format,
        solutions=solutions,
        title=title,
        paper=paper,
        per_page=per_page,
        book=book,
        subtitle=subtitle,
        author=author,
        copyright=copyright,
        first_number=first_number,
        hints=hints,
        answers_per_page=answers_per_page,
        answer_cages=answer_cages,
        large_print=large_print,
        rules=rules,
        lang=lang,
        timeout=timeout,
    )
