"""Calls the routes. The other side is `src/lib.rs`."""

import json
import os
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from . import _native
from ._errors import PuzzleWarning

Json = dict[str, Any]
Rules = str | Sequence[str]
Language = Literal["en", "es"]
Format = Literal["text", "json", "line", "ps", "iss", "fpuzzles", "sudokupad", "solo", "assignment"]

# The engine writes nothing around its JSON, and `json.loads` spends a microsecond looking.
_decode = json.JSONDecoder().raw_decode


class Written:
    """A puzzle that is already JSON text."""

    __slots__ = ("_json",)
    _json: str


def _input(puzzle: object) -> object:
    if isinstance(puzzle, Written):
        return puzzle._json
    if isinstance(puzzle, (str, dict, bytes, list, tuple, Mapping)):
        return puzzle
    if isinstance(puzzle, os.PathLike):
        return Path(puzzle).read_bytes()
    if hasattr(puzzle, "tolist"):
        return puzzle
    raise TypeError(f"a puzzle is a Puzzle, dict, str, bytes or path, not {type(puzzle).__name__}")


def _request(options: Json) -> dict[str, object]:
    if isinstance(options.get("rules"), str):
        options["rules"] = options["rules"].split(",")
    return {key: value for key, value in options.items() if value is not None}


def _threads(threads: int | None) -> int:
    if threads is not None and not 1 <= threads <= 4096:
        raise ValueError(f"threads is from 1 to 4096, or None for all cores, not {threads}")
    return threads or 0


def _warn(texts: Iterable[str]) -> None:
    """Points at the caller's own line, so that Python shows each of theirs once."""
    level = 2
    while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
        level += 1
    for text in texts:
        warnings.warn(text, PuzzleWarning, stacklevel=level)


def _call(route: str, puzzle: object, threads: int | None, options: Json) -> bytes:
    source = None if route == "generate" else _input(puzzle)
    answer, texts = _native.call(route, source, _request(options), _threads(threads))
    if texts:
        _warn(texts)
    return answer


def call(route: str, puzzle: object, threads: int | None = 1, **options: object) -> bytes:
    """The route's answer. Only `generate` takes no puzzle."""
    return _call(route, puzzle, threads, options)


def ask(route: str, puzzle: object, threads: int | None = 1, **options: object) -> Json:
    """The route's JSON."""
    answer: Json = _decode(_call(route, puzzle, threads, options).decode())[0]
    return answer


def ask_each(
    route: str, puzzles: Iterable[object], threads: int | None, **options: object
) -> list[Json]:
    """The route's JSON for each puzzle."""
    if isinstance(puzzles, (str, bytes, os.PathLike, Mapping, Written)):
        raise TypeError("a batch takes an iterable of puzzles; jaula.read makes one of a text")
    text = _native.call_each(route, map(_input, puzzles), _request(options), _threads(threads))
    answers: list[Json] = json.loads(text)
    for index, answer in enumerate(answers):
        if "warnings" in answer:
            _warn(f"puzzles[{index}]: {text}" for text in answer["warnings"])
    return answers
