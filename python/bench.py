"""Times the package beside the command line, on a set of puzzles in JSON lines.

python -I bench.py JAULA SET.jsonl     (-I takes the installed package, not the one beside this)
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import jaula

CALLS, BATCH = 5_000, 100_000


def fastest(works: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The best time of each. They take turns, so that a slow spell falls on all alike."""
    best = dict.fromkeys(works, float("inf"))
    for _ in range(rounds):
        for name, work in works.items():
            start = time.perf_counter()
            work()
            best[name] = min(best[name], time.perf_counter() - start)
    return best


def one_by_one(puzzles: Sequence[jaula.Source]) -> None:
    for puzzle in puzzles:
        jaula.solve(puzzle)


def compare(program: str, lines: list[str], count: int, threads: int | None) -> dict[str, float]:
    """Seconds for `count` puzzles: in single calls on one thread, or else in one batch."""
    forms: dict[str, Sequence[jaula.Source]] = {
        "Puzzle": [jaula.Puzzle(line) for line in lines],
        "text": lines,
        "dict": [json.loads(line) for line in lines],
    }
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n".join(islice(cycle(lines), count)))
        file.flush()
        words = [program, "solve", "--json", file.name, *(["--threads", "1"] if threads else [])]
        works: dict[str, Callable[[], object]] = {
            "command line": partial(subprocess.run, words, stdout=subprocess.DEVNULL, check=True)
        }
        for name, puzzles in forms.items():
            many = list(islice(cycle(puzzles), count))
            works[name] = partial(one_by_one, many) if threads else partial(jaula.solve_many, many)
        return fastest(works, rounds=10 if threads else 3)


def main(program: str, path: str) -> None:
    lines = Path(path).read_text().splitlines()
    calls, batches = compare(program, lines, CALLS, 1), compare(program, lines, BATCH, None)
    for name in calls:
        each, own = calls[name] / CALLS * 1e6, calls["command line"] / CALLS * 1e6
        print(f"{name}: {each:.1f} µs each, {each - own:.1f} more;", end=" ")
        print(f"{batches[name]:.2f} s a batch, {batches[name] / batches['command line']:.2f} times")


if __name__ == "__main__":
    main(*sys.argv[1:])
