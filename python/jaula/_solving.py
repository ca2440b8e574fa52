"""The calls about one puzzle."""

from typing import Literal

from ._engine import Language, Rules, ask
from ._puzzle import Source
from ._results import (
    Candidates,
    Count,
    Diagnosis,
    Difficulty,
    Estimate,
    Explanation,
    Hint,
    Solutions,
)


def solve(
    puzzle: Source,
    *,
    limit: int = 2,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = 1,
) -> Solutions:
    """Finds up to `limit` solutions. Two settle uniqueness."""
    answer = ask("solve", puzzle, threads, limit=limit, rules=rules, lang=lang, timeout=timeout)
    return Solutions._of(answer)


def count(
    puzzle: Source,
    *,
    limit: int | None = None,
    shard: str | None = None,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = 1,
) -> Count:
    """Counts the solutions, up to `limit`; or with a `shard` such as "3/8", one part of them."""
    answer = ask(
        "count", puzzle, threads, limit=limit, shard=shard, rules=rules, lang=lang, timeout=timeout
    )
    return Count._of(answer)


def estimate(
    puzzle: Source,
    *,
    seed: int = 0,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = 1,
) -> Estimate:
    """Estimates the number of solutions, for a puzzle too open to count."""
    answer = ask("estimate", puzzle, threads, seed=seed, rules=rules, lang=lang, timeout=timeout)
    return Estimate._of(answer)


def candidates(
    puzzle: Source,
    *,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = 1,
) -> Candidates:
    """Finds the digits that each cell takes in some solution."""
    answer = ask("candidates", puzzle, threads, rules=rules, lang=lang, timeout=timeout)
    return Candidates._of(answer)


def check(
    puzzle: Source,
    *,
    budget: float = 10,
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
    threads: int | None = 1,
) -> Diagnosis:
    """Says whether there is one solution and, if not, seeks the causes for `budget` seconds."""
    answer = ask("check", puzzle, threads, budget=budget, rules=rules, lang=lang, timeout=timeout)
    return Diagnosis._of(answer)


def explain(
    puzzle: Source,
    *,
    method: Literal["full", "cleanup"] = "full",
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
) -> Explanation:
    """Solves by deduction, with the reason for every step."""
    answer = ask("explain", puzzle, method=method, rules=rules, lang=lang, timeout=timeout)
    return Explanation._of(answer)


def hint(
    puzzle: Source,
    *,
    entries: str | None = None,
    marks: str | None = None,
    next: Literal["digit", "move"] = "digit",
    rules: Rules = (),
    lang: Language = "en",
    timeout: float | None = None,
) -> Hint:
    """Finds the mistakes among the player's `entries` and `marks`, and the way on.

    `marks` has one field a cell, separated by commas, and empty where a cell is not marked.
    """
    answer = ask(
        "hint",
        puzzle,
        entries=entries,
        marks=marks,
        next=next,
        rules=rules,
        lang=lang,
        timeout=timeout,
    )
    return Hint._of(answer)


def grade(
    puzzle: Source, *, rules: Rules = (), lang: Language = "en", timeout: float | None = None
) -> Difficulty:
    """Rates how hard the puzzle is for a person."""
    answer = ask("grade", puzzle, rules=rules, lang=lang, timeout=timeout)
    return Difficulty._of(answer)
