from collections.abc import Iterable

VERSION: str

def call(
    route: str, puzzle: object, options: dict[str, object], threads: int
) -> tuple[bytes, list[str]]: ...
def call_each(
    route: str, puzzles: Iterable[object], options: dict[str, object], threads: int
) -> bytes: ...
