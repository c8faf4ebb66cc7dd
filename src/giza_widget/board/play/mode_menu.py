"""Choosing the mode."""

from collections.abc import Mapping

from giza_widget.board.events import Event, ModeChanged
from giza_widget.board.feature import Feature, request
from giza_widget.board.mode import Mode
from giza_widget.board.protocol import Field, field
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import listed, quoted


def read_mode(modes: Mapping[str, Mode], name: object) -> Mode:
    spelt = name.lower().replace("analyze", "analyse") if isinstance(name, str) else ""
    if spelt not in modes:
        raise InvalidSetting(f"mode is {listed(modes, 'or')}, not {quoted(name)}.")
    return modes[spelt]


class ModeMenu(Feature):
    slice = "mode_menu"

    @request(if_late="take")
    def set_mode(self, value: str) -> None:
        self.board.enter(mode := read_mode(self.board.modes, value))
        self.board.choose("mode", mode.name)

    def hear(self, event: Event) -> None:
        """A mode that was chosen is remembered only for as long as the board stays in it."""
        if isinstance(event, ModeChanged):
            self.board.choose("mode", self.board.home.name)

    def view(self) -> Field | None:
        titles = {name: mode.title or name.title() for name, mode in self.board.modes.items()}
        return field("mode", "Mode", self.board.mode.name, titles)
