"""What happens on a board. Every feature hears of it, whether or not its mode is the one in use."""

from dataclasses import dataclass

from giza_widget.board.kept import Kept
from giza_widget.engine.cards import Card


class Event:
    pass


@dataclass
class Dealt(Event):
    """Another game is on the board: a new one, or one that was set aside."""

    replaced: Kept | None


@dataclass
class Moved(Event):
    """The game has changed, by a move, an undo or a restart. A line's steps leave it as it is."""

    is_onward: bool
    """No move has been taken back."""


@dataclass
class Helped(Event):
    how: str
    """A step of a lesson's help, or "hint" or "solve"."""
    card: Card | None = None
    """The card whose question the help was for."""


class Ended(Event):
    """The game has come to a position that is won or stuck."""


class Reassigned(Event):
    """The game on the board has become someone else's."""


class ModeChanged(Event):
    pass
