import doctest
import os
import pickle
import signal
import threading
import time
import types

import pytest

import jaula

SMALL, SOLUTION = "12.4.4....43..2.", "1234341221434321"
# No machine finishes counting these.
ENDLESS = {"cages": [{"sum": 45, "cells": [f"r{at}c{at * 4 % 9 + 1}" for at in range(1, 10)]}]}


def test_it_generates_solves_explains_and_draws():
    puzzle = jaula.generate("killer", grade="easy", seed=1)
    found, explanation = jaula.solve(puzzle), jaula.explain(puzzle)
    assert found.unique and explanation.grid == found.solutions[0]
    assert str(explanation).startswith(f"1. {explanation.moves[0].title}")
    assert any(step.highlight["cells"] for step in explanation.steps)
    assert puzzle._repr_svg_().startswith("<svg")
    assert jaula.render(puzzle, "png")[1:4] == b"PNG"
    assert jaula.render([puzzle, SMALL], "pdf", solutions=True, per_page=4)[:4] == b"%PDF"


def test_the_examples_in_the_docstrings_hold():
    for module in (jaula, jaula._puzzle):
        failed, tried = doctest.testmod(module)
        assert tried and not failed


def test_a_puzzle_comes_in_any_form(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(SMALL, encoding="utf-16")
    data, puzzle = {"givens": SMALL}, jaula.Puzzle(SMALL)
    rows = [
        tuple(int(digit) for digit in SMALL.replace(".", "0")[at : at + 4]) for at in (0, 4, 8, 12)
    ]
    for source in (
        SMALL,
        data,
        types.MappingProxyType(data),
        puzzle,
        path,
        path.read_bytes(),
        rows,
    ):
        assert jaula.solve(source).solutions == [SOLUTION]
        assert jaula.Puzzle(source) == puzzle
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle == jaula.Puzzle(str(puzzle))
    assert len({puzzle, *jaula.read(f"{SMALL}\n{SMALL}")}) == 1


def test_counts_are_integers_and_shards_add_up():
    assert jaula.count({"size": 4}) == jaula.Count(288, exact=True)
    assert sum(jaula.count({"size": 4}, shard=f"{part}/3").count for part in (1, 2, 3)) == 288
    assert jaula.count({"size": 4}, shard="2/3").shard == "2/3"


def test_a_mend_is_a_puzzle():
    diagnosis = jaula.check("12.4.4....43....")
    mended = [problem.mended for problem in diagnosis.problems if problem.mended]
    assert diagnosis.status == "several" and jaula.solve(mended[0]).unique


def test_bad_input_is_a_value_error_with_our_message():
    loop = []
    loop.append(loop)
    for source, options, words in [
        (".Lockout~4~R1C1~R1C2", {}, "Lockout"),
        ({"thermo": []}, {"lang": "es"}, "clave desconocida"),
        ({"cages": [{"sum": float("nan"), "cells": ["r1c1"]}]}, {}, "NaN"),
        ({"cages": loop}, {}, "holds itself"),
        (SMALL, {"limit": 0}, "“limit”.*above 0"),
        (f"{SMALL}\n{SMALL}", {}, "puzzle"),
    ]:
        with pytest.raises(jaula.PuzzleError, match=words):
            jaula.solve(source, **options)
    assert issubclass(jaula.PuzzleError, ValueError)


def test_what_was_passed_over_is_a_warning_at_the_callers_line():
    for call in (jaula.solve, jaula.render, jaula.Puzzle, lambda text: jaula.solve_many([text])):
        with pytest.warns(jaula.PuzzleWarning, match="knight") as caught:
            call(f"Anti-knight rules apply\n{SMALL}")
        assert caught[0].filename == __file__


def test_a_batch_keeps_its_order_and_names_a_bad_puzzle():
    puzzles = jaula.generate_many("killer", 20, size=6, seed=2)
    assert jaula.solve_many(iter(puzzles)) == [jaula.solve(puzzle) for puzzle in puzzles]
    assert jaula.grade_many(puzzles[:3]) == [jaula.grade(puzzle) for puzzle in puzzles[:3]]
    assert jaula.count_many([]) == []
    with pytest.raises(jaula.PuzzleError, match=r"puzzles\[20\]") as caught:
        jaula.check_many([*puzzles, "nonsense", SMALL, "more"])
    assert caught.value.index == 20
    with pytest.raises(TypeError):
        jaula.solve_many(SMALL)


def test_a_time_out_is_for_each_puzzle_and_marks_its_result():
    counts = jaula.count_many([ENDLESS, ENDLESS, ENDLESS, SMALL], timeout=0.05)
    assert [count.exact for count in counts] == [False, False, False, True]


@pytest.mark.parametrize(
    "call",
    [
        lambda: jaula.count(ENDLESS, timeout=60),
        lambda: jaula.count(ENDLESS, timeout=60, threads=2),
        lambda: jaula.count_many([SMALL, *[ENDLESS] * 3], timeout=60),
        lambda: jaula.generate_many("killer", 10**6, timeout=60),
    ],
)
def test_ctrl_c_stops_a_call_while_other_threads_run(call):
    # A shell starts its background jobs with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can only send the signal if the call has released the lock.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        call()
    assert time.monotonic() - start < 30, "only the time-out stopped it"


def test_a_picture_is_a_puzzle_and_its_doubts_are_warnings(tmp_path):
    puzzle = jaula.generate("killer", size=6, seed=1)
    file = tmp_path / "puzzle.png"
    file.write_bytes(jaula.render(puzzle, "png"))
    assert jaula.solve(file).solutions == jaula.solve(puzzle).solutions
    with pytest.warns(jaula.PuzzleWarning, match="more than one solution"):
        jaula.solve(jaula.render("size: 6\n7: r1c1 r1c2\n9: r2c1 r3c1\nr4c4 = 2", "png"))
    with pytest.raises(jaula.PuzzleError, match="cut short"):
        jaula.solve(file.read_bytes()[:900])
