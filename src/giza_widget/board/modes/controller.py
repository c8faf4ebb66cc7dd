"""What every mode's controller does. A board makes one for each game that it shows in that mode."""

from dataclasses import dataclass
from typing import ClassVar

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.requests import Handler, request
from giza_widget.board.scenery import Look, Scenery, Screen, scenery, tool
from giza_widget.board.status import Status
from giza_widget.board.view import Panels
from giza_widget.storage.options import Options
from giza_widget.support.languages import msgid

NEW_GAME = tool(msgid("New game"), "new_game", icon="plus")
UNDO = tool(msgid("Undo"), "undo", icon="undo", needs="can_undo")


@dataclass
class Controller:
    """A subclass builds its parts in `__post_init__`, and collects their `handlers`."""

    screen: ClassVar[Screen]

    current: CurrentGame
    status: Status
    jobs: Jobs
    options: Options

    def __post_init__(self) -> None:
        self.table = self.current.table
        self.handlers: dict[str, Handler] = {}

    def handle(self, handler: Handler, content: object) -> None:
        handler(content)

    def enter(self) -> None:
        """Take over the board, for a new game or from another mode."""
        self.table.show(None)
        self.welcome()

    def welcome(self) -> None:
        self.status.say(self.screen.manual.welcome(self.table.position, self.status.language))

    def refresh(self) -> None:
        """Catch up with any change, before the view is published."""

    def view(self) -> Panels:
        """This runs under the lock, so it must start no search."""
        raise NotImplementedError

    def look(self) -> Look:
        has_suits = self.table.game.deal.has_suits
        return Look(four_colours=self.options.has_aid("colours"), has_suits=has_suits)

    def scenery(self) -> Scenery:
        return scenery(self.table.game.deal.rules, self.screen, self.look(), self.status.language)

    def warnings(self, about_files: list[str]) -> list[str]:
        """Choose the warnings to show under the table."""
        return about_files

    def with_cause(self, trouble: str, cause: str) -> str:
        return f"{trouble}: {cause}"


@dataclass
class PlayableController(Controller):
    """Adds the toolbar's requests, for a mode in which the game can be played."""

    @request(if_stale="ignore")  # The second click of a double click must not deal again.
    def new_game(self) -> None:
        self.current.new_game()

    @request()
    def undo(self) -> None:
        _ = self.status.language
        if not self.table.undo():
            self.status.say(Message(_("There is no move to undo.")))

    @request()
    def redo(self) -> None:
        _ = self.status.language
        if not self.table.redo():
            self.status.say(Message(_("There is no move to redo.")))

    @request()
    def restart(self) -> None:
        self.table.restart()
