"""What can go wrong with a puzzle."""


class PuzzleError(ValueError):
    """The input is unreadable, or what is asked of it cannot be done.

    In a batch, `index` says which puzzle is at fault, counted from 0.
    """

    def __init__(self, message: str, index: int | None = None) -> None:
        super().__init__(message if index is None else f"puzzles[{index}]: {message}")
        self.index = index


class PuzzleWarning(UserWarning):
    """The input has text that was passed over and may matter, or its layout is in doubt."""
