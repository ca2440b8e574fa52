"""Times the package beside the command line, on a set of puzzles in JSON lines.

python bench.py JAULA SET.jsonl
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import jaula

BATCH = 100_000


def fastest(work: Callable[[], object], runs: int = 3) -> float:
    def seconds() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return min(seconds() for _ in range(runs))


def command_line(program: str, lines: list[str], *options: str) -> float:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n".join(lines))
        file.flush()
        words = [program, "solve", "--json", file.name, *options]
        return fastest(lambda: subprocess.run(words, stdout=subprocess.DEVNULL, check=True))


def compare(name: str, puzzles: Sequence[jaula.Source], each: float, whole: float) -> None:
    call = fastest(lambda: [jaula.solve(puzzle) for puzzle in puzzles]) / len(puzzles)
    many = [puzzles[at % len(puzzles)] for at in range(BATCH)]
    batch = fastest(lambda: jaula.solve_many(many))
    print(f"{name}: {call * 1e6:.1f} µs a call, {(call - each) * 1e6:.1f} more;", end=" ")
    print(f"{batch:.2f} s a batch, {batch / whole:.2f} times")


def main(program: str, path: str) -> None:
    lines = Path(path).read_text().splitlines()
    many = [lines[at % len(lines)] for at in range(BATCH)]
    each, whole = command_line(program, many, "--threads", "1") / BATCH, command_line(program, many)
    print(f"command line: {each * 1e6:.1f} µs each on one thread; {whole:.2f} s a batch")
    compare("Puzzle", [jaula.Puzzle(line) for line in lines], each, whole)
    compare("text", lines, each, whole)
    compare("dict", [json.loads(line) for line in lines], each, whole)


if __name__ == "__main__":
    main(*sys.argv[1:])
