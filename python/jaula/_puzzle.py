"""A puzzle as a value."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from ._engine import Json, Language, Rules, Written, ask, call
from ._errors import PuzzleError


@dataclass(frozen=True, slots=True)
class Cage:
    """Cells whose digits differ, and add up to `sum` if there is one."""

    sum: int | None
    cells: tuple[str, ...]


class Puzzle(Written):
    """One puzzle, which never changes. In a notebook it draws itself.

    >>> Puzzle("size: 4\\n3: r1c1 r1c2").cages
    (Cage(sum=3, cells=('r1c1', 'r1c2')),)

    `notation` says how to read a cage list where several readings fit, as in "sum-last,from-0".
    """

    __slots__ = ()

    def __init__(
        self,
        source: "Source",
        *,
        rules: Rules = (),
        notation: str | None = None,
        lang: Language = "en",
    ) -> None:
        self._json = ask("convert", source, to="json", rules=rules, cages=notation, lang=lang)[
            "text"
        ]

    @classmethod
    def _of(cls, data: Json) -> "Puzzle":
        """For what the engine has written, which needs no second reading."""
        puzzle = cls.__new__(cls)
        puzzle._json = json.dumps(data, separators=(",", ":"))
        return puzzle

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, as a copy that is yours to change."""
        data: Json = json.loads(self._json)
        return data

    @property
    def id(self) -> str | int | float | None:
        """Its name, if it has one."""
        return self.to_dict().get("id")

    @property
    def size(self) -> int:
        """The number of rows."""
        return int(self.to_dict()["size"])

    @property
    def rules(self) -> tuple[str, ...]:
        """Those beyond rows, columns and boxes, such as "hyper"."""
        return tuple(self.to_dict().get("rules", ()))

    @property
    def givens(self) -> str:
        """The printed digits, on one line."""
        return str(self.to_dict().get("givens", "." * self.size**2))

    @property
    def cages(self) -> tuple[Cage, ...]:
        """In the order in which they were read."""
        cages = self.to_dict().get("cages", ())
        return tuple(Cage(cage.get("sum"), tuple(cage["cells"])) for cage in cages)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.givens, self.cages))

    def __repr__(self) -> str:
        return f"Puzzle({self.to_dict()!r})"

    def __str__(self) -> str:
        return str(ask("convert", self, to="text")["text"])

    def _repr_svg_(self) -> str | None:
        try:
            return call("render", self, format="svg").decode()
        except PuzzleError:
            # With too many cages on one cell, the notebook shows the text instead.
            return None


Source: TypeAlias = Puzzle | Mapping[str, Any] | str | bytes | os.PathLike[str]
