"""Everything the package refuses, each with its cause in a player's words."""


class GizaError(ValueError):
    """The base of every error that giza-widget raises on purpose."""


class IllegalMove(GizaError):
    """A move that the rules do not allow in this position."""


class UnreadableMove(IllegalMove):
    """Text that does not spell a move."""


class IllegalLine(IllegalMove):
    """A list of moves with one that cannot be played."""

    def __init__(self, step: int, move: object, cause: IllegalMove) -> None:
        super().__init__(step, move, cause)
        self.step = step

    def __str__(self) -> str:
        step, move, cause = self.args
        which = "" if isinstance(cause, UnreadableMove) else f", {move},"
        return f"Step {step} of the line{which} cannot be played: {cause}"


class InvalidRules(GizaError):
    """An unknown game, or options that cannot be played."""


class InvalidDeal(GizaError):
    """A deal number out of range, or cards that do not make a deal."""


class InvalidFile(GizaError):
    """A file that cannot be read as what it should be."""


class InvalidSetting(GizaError):
    """A value that an argument or a trait cannot take."""
