"""GizaWidget: the board as a Python program sees it."""

from collections.abc import Sequence
from typing import Any

import traitlets

from giza_widget.advice.line import Moves, given_line
from giza_widget.board.arguments import open_board, require_line_player, watchable
from giza_widget.board.embedding import Cards
from giza_widget.board.given_game import DealArgument, RulesArgument, asked_for
from giza_widget.board.mode import STEPPING_MODES, read_mode
from giza_widget.board.session import Session
from giza_widget.board.table import Table
from giza_widget.drawing.picture import picture_bundle
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import OPTIONS, whole_number
from giza_widget.storage.saved_game import SavedGame
from giza_widget.study.watching.traces import Trace, Traces
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.paths import FilePath
from giza_widget.support.words import quoted
from giza_widget.teaching.lesson import Lesson
from giza_widget.widget.board_traits import BoardTransport
from giza_widget.widget.export import is_run_by_nbconvert
from giza_widget.widget.transport import Reported, Steering, built

_WIDGET_OPTIONS = ("layout", "tooltip", "tabbable")


class GizaWidget(BoardTransport):
    """A board to play on.

    >>> board = GizaWidget("pyramid", deal=617)
    >>> board.play("KD")
    >>> board.cleared
    1

    `rules` is a `Rules` or the name of one; Giza if left out. `deal` is a number, a `Deal` or typed
    cards; a winnable deal if left out. `position` starts in the middle of a deal, and `game` shows
    a `Game` that you already have. `line` is a list of moves to step through, and `trace` a search
    from `watch`, or a list of up to three. `mode` names one of the board's modes. `autosave` names
    a file that keeps the game, and resumes it; `player` a folder that also keeps the options and a
    history. `lesson` is a `Lesson`, and `progress` a file or folder for the learner's record;
    either means learn mode. For an app of your own, `controls=False` leaves the bare table,
    `disabled=True` takes no clicks, and `marked` points cards out.

    `position`, `status`, `cleared` and `picked` can be observed. `mode`, `line`, `trace`, `step`,
    `controls`, `disabled` and `marked` can also be set.
    """

    def _show_line(self, moves: Moves | None) -> None:
        with self._transaction():
            line = given_line(self.game.tree.here, () if moves is None else moves)
            if line.moves:
                require_line_player(self._current.mode)
            self._table.replace_track(line if line.moves else None)

    def _step_to(self, step: object) -> None:
        with self._transaction():
            # A slider may outlive its line's time on the board. Moving it brings the line back.
            track = self._table.last_track if self._current.mode in STEPPING_MODES else None
            last = track.last if track else 0
            if (number := whole_number(step)) is None or not 0 <= number <= last:
                allowed = f"from 0 to {last}" if last else "0 while no line is on the board"
                raise InvalidSetting(f"step must be {allowed}, not {quoted(step)}.")
            if track and number != self.step:
                track.step = number
                self._table.show(track)

    def _show_trace(self, trace: object) -> None:
        searches = watchable(trace, self._current.mode)
        with self._transaction():
            self._board.searches.show(searches)

    def _set_mode(self, mode: str) -> None:
        with self._transaction():
            self._current.change_mode(read_mode(mode))

    def _set_controls(self, value: bool) -> None:
        with self._transaction():
            self._embedding.set_controls(value)

    def _set_disabled(self, value: bool) -> None:
        with self._transaction():
            self._embedding.set_disabled(value)

    def _mark(self, cards: Cards) -> None:
        with self._transaction():
            self._embedding.mark(cards)

    def _pick(self, card: object) -> None:
        self._embedding.pick(card)

    _esm, _css = built("widget.js"), built("widget.css")

    position = traitlets.Instance(Position, read_only=True)
    status = traitlets.Unicode(read_only=True).tag(sync=True)
    cleared = traitlets.Int(read_only=True).tag(sync=True)
    line = Steering[tuple[Move, ...]]((), _show_line)
    mode = Steering("play", _set_mode).tag(sync=True)
    step = Steering(0, _step_to).tag(sync=True)
    trace = Steering[Trace | Traces | None](None, _show_trace)
    controls = Steering(True, _set_controls).tag(sync=True)
    disabled = Steering(False, _set_disabled).tag(sync=True)
    marked = Steering[list[str]]([], _mark).tag(sync=True)
    picked = Reported[str | None](None, _pick).tag(sync=True)

    def __init__(
        self,
        rules: RulesArgument = None,
        *,
        deal: DealArgument = None,
        position: Position | None = None,
        game: Game | None = None,
        line: Moves | None = None,
        trace: Trace | Sequence[Trace] | None = None,
        mode: str | None = None,
        autosave: FilePath | None = None,
        player: FilePath | None = None,
        lesson: Lesson | None = None,
        progress: FilePath | None = None,
        controls: bool = True,
        disabled: bool = False,
        marked: Cards = None,
        **widget_options: Any,
    ) -> None:
        for option in widget_options.keys() - _WIDGET_OPTIONS:
            advice = (
                f" Use Rules.named(name, {option}=…) as the rules." if option in OPTIONS else ""
            )
            raise TypeError(f"GizaWidget() has no argument {option!r}.{advice}")
        self._board = open_board(
            rules, deal, position, game, line, trace, mode, autosave, player, lesson, progress
        )
        self._current, self._embedding = self._board.current, self._board.embedding
        self._transaction = self._board.transactions.from_a_cell
        self._set_controls(controls)
        self._set_disabled(disabled)
        self._mark(marked)
        self._session = Session(self._board)
        super().__init__(self._session, **widget_options)

    @property
    def _table(self) -> Table:
        return self._current.table

    @property
    def game(self) -> Game:
        """The game on the board. The board follows whatever is done to it."""
        return self._current.game

    @property
    def deal(self) -> Deal:
        """The deal on the board. `new_game` changes it."""
        return self.game.deal

    def play(self, move: Move | str) -> None:
        """Make a move, such as "9H+4C", "KS" or "draw", or raise `IllegalMove`."""
        with self._transaction():
            self._table.play(move)

    def undo(self) -> bool:
        """Take back the last move. False if there is none."""
        with self._transaction():
            return self._table.undo()

    def redo(self) -> bool:
        """Play again the move last taken back. False if there is none."""
        with self._transaction():
            return self._table.redo()

    def restart(self) -> None:
        """Go back to the start of the game."""
        with self._transaction():
            self._table.restart()

    def new_game(
        self,
        rules: RulesArgument = None,
        *,
        deal: DealArgument = None,
        position: Position | None = None,
    ) -> None:
        """Deal again, by the same rules unless others are given."""
        asked = asked_for(rules, deal, position, None, self._current.usual_rules)
        with self._transaction():
            if isinstance(asked, SavedGame):
                self._current.start(asked)
            elif rules is not None:
                self._current.deal(asked)
            else:
                self._current.new_game()

    def _state(self) -> dict[str, Any]:
        table = self._table
        position, line = table.position, table.line
        return self._session.state() | {
            "position": position,
            "status": position.status,
            "cleared": position.cleared,
            "mode": self._current.mode,
            "line": line.moves if line else (),
            "step": table.track.step if table.track else 0,
            "trace": self._board.searches.trace,
            "controls": self._embedding.has_controls,
            "disabled": self._embedding.is_disabled,
            "marked": list(map(str, self._embedding.marked)),
            "picked": self._embedding.picked,
        }

    def __repr__(self) -> str:
        return f"<GizaWidget: {self.deal.title}, {self.position.progress} cleared>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        live = None if is_run_by_nbconvert() else super()._repr_mimebundle_(**options)
        data, metadata = live or ({"text/plain": repr(self)}, {})
        note = "This is a picture of the board. Run the cell to play."
        if self.line:
            note += f" The line: {', '.join(map(self.game.start.name_of, self.line))}."
        return data | picture_bundle(self.position, note), metadata
