"""What the calls return. The fields are named as in the command line's JSON."""

from dataclasses import dataclass, field
from typing import Literal

from ._engine import Json
from ._puzzle import Puzzle

Grade = Literal["easy", "medium", "hard", "expert", "extreme"]
Outcome = Literal["solved", "none", "several", "stuck", "partial"]
Id = str | int | float | None


@dataclass(slots=True)
class Solutions:
    """Solutions in increasing order. `complete` says that there are no others."""

    solutions: list[str]
    complete: bool
    id: Id = None

    @property
    def unique(self) -> bool:
        """Whether it was proved that there is exactly one."""
        return self.complete and len(self.solutions) == 1

    @classmethod
    def _of(cls, data: Json) -> "Solutions":
        return cls(data["solutions"], data["complete"], data.get("id"))


@dataclass(slots=True)
class Count:
    """A number of solutions. After a limit or a time-out it is not `exact`, but a lower bound.

    The counts of shards add up to the whole if they all have the same fingerprints, `puzzle`
    and `split`.
    """

    count: int
    exact: bool
    id: Id = None
    shard: str | None = None
    puzzle: str | None = None
    split: str | None = None

    @classmethod
    def _of(cls, data: Json) -> "Count":
        rest = (data.get(key) for key in ("id", "shard", "puzzle", "split"))
        return cls(int(data["count"]), data["exact"], *rest)


@dataclass(slots=True)
class Estimate:
    """A number of solutions with a 95% interval, or None if it was stopped too early to tell."""

    estimate: float | None
    low: float | None
    high: float | None
    complete: bool
    id: Id = None

    @classmethod
    def _of(cls, data: Json) -> "Estimate":
        return cls(data["estimate"], data["low"], data["high"], data["complete"], data.get("id"))


@dataclass(slots=True)
class Candidates:
    """For each cell, the digits that it takes in some solution; all of them, if `complete`."""

    candidates: list[str]
    complete: bool
    id: Id = None

    @classmethod
    def _of(cls, data: Json) -> "Candidates":
        return cls(data["candidates"], data["complete"], data.get("id"))


@dataclass(slots=True)
class Problem:
    """Something wrong with a puzzle. `mended` has the change that the message suggests, if any."""

    kind: str
    message: str
    cells: list[str]
    line: int | None
    mended: Puzzle | None

    @classmethod
    def _of(cls, data: Json) -> "Problem":
        mended = Puzzle._of(data["mended"]) if "mended" in data else None
        return cls(data["kind"], data["message"], data["cells"], data.get("line"), mended)


@dataclass(slots=True)
class Diagnosis:
    """Whether there is one solution, and if not, why. `status` is None after an early time-out."""

    status: Literal["unique", "several", "none"] | None
    problems: list[Problem]
    solutions: list[str]
    complete: bool
    id: Id = None

    @classmethod
    def _of(cls, data: Json) -> "Diagnosis":
        problems = [Problem._of(problem) for problem in data["problems"]]
        return cls(data["status"], problems, data["solutions"], data["complete"], data.get("id"))


@dataclass(slots=True)
class Step:
    """One deduction, with the digits that it places and the candidates that it removes.

    `highlight` has the cells, cages and houses to look at. A trial has its own steps in `chain`.
    """

    technique: str
    title: str
    level: int
    text: str
    place: list[tuple[str, int]]
    remove: list[tuple[str, int]]
    iteration: int | None
    highlight: Json | None
    chain: list["Step"] | None

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"

    @classmethod
    def _of(cls, data: Json) -> "Step":
        place, remove = (
            [(cell, digit) for cell, digit in data[key]] for key in ("place", "remove")
        )
        return cls(
            data["technique"],
            data["title"],
            data["level"],
            data["text"],
            place,
            remove,
            data.get("iteration"),
            data.get("highlight"),
            [cls._of(step) for step in data["chain"]] if "chain" in data else None,
        )


@dataclass(slots=True)
class Move:
    """One idea with its clean-up. `steps` has the indexes of its steps."""

    title: str
    text: str
    steps: list[int]
    key: bool

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"

    @classmethod
    def _all_of(cls, data: Json) -> list["Move"]:
        return [cls(it["title"], it["text"], it["steps"], it["key"]) for it in data["moves"]]


@dataclass(slots=True)
class Explanation:
    """A solution by deduction, as far as it goes. It prints as a walkthrough."""

    solved: bool
    outcome: Outcome
    grid: str
    steps: list[Step]
    ending: str
    id: Id = None
    moves: list[Move] = field(default_factory=list)

    def __str__(self) -> str:
        return "\n".join([*(f"{at}. {move}" for at, move in enumerate(self.moves, 1)), self.ending])

    @classmethod
    def _of(cls, data: Json) -> "Explanation":
        steps = [Step._of(step) for step in data["steps"]]
        return cls(
            data["solved"],
            data["outcome"],
            data["grid"],
            steps,
            data["ending"],
            data.get("id"),
            Move._all_of(data),
        )


@dataclass(slots=True)
class Hint:
    """The wrong entries and marks, and the steps to one more digit or move.

    `stages` has sentences that give it away little by little, before the steps.
    """

    mistakes: list[str]
    outcome: Outcome
    steps: list[Step]
    stages: list[str]
    id: Id = None
    wrong_marks: list[str] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)

    def __str__(self) -> str:
        return "\n".join([*self.stages, *map(str, self.moves)])

    @classmethod
    def _of(cls, data: Json) -> "Hint":
        steps = [Step._of(step) for step in data["steps"]]
        stages = [data["stages"][key] for key in ("mistakes", "place", "technique", "ending")]
        return cls(
            data["mistakes"],
            data["outcome"],
            steps,
            [text for text in stages if text],
            data.get("id"),
            data["wrong_marks"],
            Move._all_of(data),
        )


@dataclass(slots=True)
class Difficulty:
    """How hard a puzzle is. Without exactly one solution it has no grade, and `text` says why."""

    score: float | None
    grade: Grade | None
    outcome: Outcome
    hardest: str | None
    steps: int | None
    text: str
    id: Id = None

    @classmethod
    def _of(cls, data: Json) -> "Difficulty":
        return cls(
            data["score"],
            data["grade"],
            data["outcome"],
            data["hardest"],
            data["steps"],
            data["text"],
            data.get("id"),
        )
