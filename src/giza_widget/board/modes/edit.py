"""Edit mode: setting up a position, while the game waits untouched."""

from dataclasses import dataclass

from giza_widget.board.dealer import Dealer
from giza_widget.board.manual import FOR_SETTING_UP
from giza_widget.board.modes.controller import Controller
from giza_widget.board.panels.calendar import Calendar
from giza_widget.board.panels.chooser import Chooser
from giza_widget.board.panels.editor import Editor
from giza_widget.board.requests import handlers_of
from giza_widget.board.results import Results
from giza_widget.board.scenery import Scenery, Screen, Toolbar, scenery, tool
from giza_widget.board.view import Panels
from giza_widget.support.languages import ENGLISH

_TOOLBAR = Toolbar(
    groups=[[tool("Clear", "clear", icon="restart"), tool("Undo", "undo", icon="undo")]],
    options_title=None,
)


@dataclass
class EditController(Controller):
    screen = Screen("edit", _TOOLBAR, FOR_SETTING_UP)

    dealer: Dealer
    results: Results

    def __post_init__(self) -> None:
        super().__post_init__()
        self.editor = Editor(self.current, self.status, self.jobs, self.options)
        self.chooser = Chooser(self.current, self.status, self.options, self.dealer)
        self.calendar = Calendar(self.current, self.jobs, self.results.file)
        self.handlers = handlers_of(self.editor, self.chooser, self.calendar)

    def scenery(self) -> Scenery:
        """Lay the table out for the draft's rules, rather than the game's."""
        return scenery(
            self.editor.rules, self.screen, self.look()._replace(has_suits=True), ENGLISH
        )

    def view(self) -> Panels:
        return Panels(
            editor=self.editor.view(), chooser=self.chooser.view(), calendar=self.calendar.view()
        )
