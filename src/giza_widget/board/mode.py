"""The names of a board's modes."""

from typing import Literal, get_args

from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import listed, quoted

Mode = Literal["play", "learn", "analyse", "puzzle", "edit", "class"]
""""class" is a named child's own board in a class. No menu leads into it or out of it."""
MODES: tuple[Mode, ...] = tuple(mode for mode in get_args(Mode) if mode != "class")
STEPPING_MODES = ("play", "analyse")
"""The modes for an ordinary game, which can also show a line or a search."""


def read_mode(name: object) -> Mode:
    spelt = name.lower().replace("analyze", "analyse") if isinstance(name, str) else ""
    if mode := next((mode for mode in MODES if mode == spelt), None):
        return mode
    raise InvalidSetting(f"mode is {listed(MODES, 'or')}, not {quoted(name)}.")
