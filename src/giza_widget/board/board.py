"""A board: the objects that outlast a game, and the controller of the game and mode on show."""

from giza_widget.board.current_game import CurrentGame, Dealers
from giza_widget.board.dealer import Dealer
from giza_widget.board.embedding import Embedding
from giza_widget.board.game_store import GameStore
from giza_widget.board.learner import Learner
from giza_widget.board.messages import Message
from giza_widget.board.mode import Mode
from giza_widget.board.modes.analyse import AnalyseController
from giza_widget.board.modes.controller import Controller
from giza_widget.board.modes.edit import EditController
from giza_widget.board.modes.learn import ClassController, LearnController
from giza_widget.board.modes.play import PlayController
from giza_widget.board.modes.puzzle import PuzzleController
from giza_widget.board.panels.search_viewer import WatchedSearches
from giza_widget.board.protocol import Receipt
from giza_widget.board.puzzle_dealer import PuzzleDealer
from giza_widget.board.results import Results
from giza_widget.board.status import Status
from giza_widget.board.table_view import layout_view, table_view
from giza_widget.board.transactions import Transactions
from giza_widget.board.view import View
from giza_widget.storage.game_files import GameFiles
from giza_widget.storage.history_file import HistoryFile
from giza_widget.storage.options import Options
from giza_widget.support.errors import GizaError
from giza_widget.support.lock import locked
from giza_widget.teaching.lesson import Course
from giza_widget.teaching.progress import Progress


class Board:
    """It has no controller until `current` has started its first game."""

    controller: Controller

    def __init__(
        self,
        mode: Mode,
        course: Course,
        progress: Progress,
        files: GameFiles | None,
        options: Options,
        history: HistoryFile,
    ) -> None:
        self._options = options
        self.transactions = Transactions(self._refresh, self._show_error)
        self.jobs = jobs = self.transactions.jobs
        self.status: Status = Status(lambda: self.current.language)
        self.learner = Learner(course, progress, jobs)
        self._dealers = Dealers(Dealer(options), PuzzleDealer(options, history, jobs), self.learner)
        self._store = GameStore(files, self.status, jobs, has_list=mode != "class")
        self._results = Results(history, options, jobs)
        self.current = CurrentGame(
            *(mode, self.transactions, self.status, options),
            *(self._store, self._results, self._dealers, self.enter_mode),
        )
        self.embedding = Embedding(self.current)
        self.searches = WatchedSearches(self.current)
        self._controllers: dict[Mode, Controller] = {}
        """Those made for the game on the board, so that a review outlasts a change of mode."""

    def enter_mode(self) -> None:
        """Put the right controller in charge, for a game or a mode that has just changed."""
        mode = self.current.mode
        if not self._controllers or self.controller.table is not self.current.table:
            self._controllers = {}
            self.embedding.mark(None)
            self.embedding.pick(None)
        if mode not in self._controllers:
            self._controllers[mode] = self._new_controller(mode)
        self.controller = self._controllers[mode]
        self.controller.enter()

    def _new_controller(self, mode: Mode) -> Controller:
        shared = self.current, self.status, self.jobs, self._options
        choosing = self._dealers.games, self._results
        match mode:
            case "play":
                return PlayController(
                    *shared, *choosing, self.searches, on_review=self._open_review
                )
            case "analyse":
                return AnalyseController(*shared, *choosing, self.searches)
            case "puzzle":
                return PuzzleController(*shared, *choosing, self._dealers.puzzles)
            case "edit":
                return EditController(*shared, *choosing)
            case "learn":
                return LearnController(*shared, self.learner, *choosing)
            case "class":
                return ClassController(*shared, self.learner)

    def _open_review(self) -> None:
        # The next game is back in play mode, since the verdicts would spoil it.
        self.current.change_mode("analyse", for_this_game=True)
        assert isinstance(self.controller, AnalyseController)
        self.controller.review.review()

    def _refresh(self) -> None:
        self.embedding.refresh()
        self.controller.refresh()
        if self._options.take_save_due():
            self.jobs.write(self._options.save)

    def _show_error(self, error: Exception) -> None:
        if isinstance(error, GizaError):
            self.status.say(Message(str(error), "refusal"))
        else:
            _, cause = self.status.language, f"{type(error).__name__}: {error}"[:280]
            text = self.controller.with_cause(_("Something went wrong"), cause)
            self.status.say(Message(text, "fault"))

    def view(self, receipt: Receipt) -> View:
        status, search = self.status, self.jobs.search
        troubles = self._store.warning, self._results.warning, self._options.trouble
        return {
            **receipt,
            "layout": layout_view(self.current.game.start),
            "table": table_view(self.current.table, status.message, status.language),
            "status": status.view(search.doing if search else ""),
            "embedding": self.embedding.view(),
            "warnings": self.controller.warnings([*filter(None, troubles)]) or None,
            **self.controller.view(),
        }

    def close(self) -> None:
        with locked():
            self.transactions.close()
            self.current.close()
