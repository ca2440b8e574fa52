"""The calls about many puzzles, which share them among the cores.

The results are in the order of the puzzles. A bad puzzle raises a `PuzzleError` with its `index`.
"""

from collections.abc import Iterable

from ._engine import Language, Rules, ask_each
from ._puzzle import Source
from ._results import Count, Diagnosis, Difficulty, Solutions


def solve_many(
    puzzles: Iterable[Source],
    *,
    limit: int = 2,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Solutions]:
    """`solve` for each puzzle, in order, on all cores."""
    answers = ask_each(
        "solve", puzzles, threads, limit=limit, rules=rules, lang=lang, timeout=timeout
    )
    return [Solutions._of(answer) for answer in answers]


def count_many(
    puzzles: Iterable[Source],
    *,
    limit: int | None = None,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Count]:
    """`count` for each puzzle, in order, on all cores."""
    answers = ask_each(
        "count", puzzles, threads, limit=limit, rules=rules, lang=lang, timeout=timeout
    )
    return [Count._of(answer) for answer in answers]


def check_many(
    puzzles: Iterable[Source],
    *,
    budget: float = 10,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Diagnosis]:
    """`check` for each puzzle, in order, on all cores."""
    answers = ask_each(
        "check", puzzles, threads, budget=budget, rules=rules, lang=lang, timeout=timeout
    )
    return [Diagnosis._of(answer) for answer in answers]


def grade_many(
    puzzles: Iterable[Source],
    *,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Difficulty]:
    """`grade` for each puzzle, in order, on all cores."""
    answers = ask_each("grade", puzzles, threads, rules=rules, lang=lang, timeout=timeout)
    return [Difficulty._of(answer) for answer in answers]
