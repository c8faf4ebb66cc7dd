"""GizaWidget: the board as a Python program sees it."""

from typing import Any

import traitlets

from giza_widget.advice.line import Moves, given_line
from giza_widget.board.analyse.line_player import LinePlayer
from giza_widget.board.analyse.search_viewer import SearchViewer
from giza_widget.board.arguments import open_board, require_line_player, watchable
from giza_widget.board.given_game import DealArgument, RulesArgument, asked_for
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.play.embedding import Cards, Embedding
from giza_widget.board.play.mode_menu import read_mode
from giza_widget.board.play.own_deal import OwnDeal
from giza_widget.board.session import Session
from giza_widget.drawing.picture import picture_bundle
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import OPTIONS, whole_number
from giza_widget.study.watching.traces import Trace
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.paths import FilePath
from giza_widget.support.words import quoted
from giza_widget.teaching.lesson import Lesson
from giza_widget.widget.export import is_run_by_nbconvert
from giza_widget.widget.transport import Reported, Steering, Transport, built, json_trait

_WIDGET_OPTIONS = ("layout", "tooltip", "tabbable")


class GizaWidget(Transport):
    """A board to play on.

    >>> board = GizaWidget("pyramid", deal=617)
    >>> board.play("KD")
    >>> board.cleared
    1

    `rules` is a `Rules` or the name of one; Giza if left out. `deal` is a number, a `Deal` or typed
    cards; a winnable deal if left out. `position` starts in the middle of a deal, and `game` shows
    a `Game` that you already have. `line` is a list of moves to step through, and `trace` a search
    from `watch`. `mode` names one of the board's modes. `autosave` names a file that keeps the
    game, and resumes it; `player` a folder that also keeps the options and a history. `lesson` is a
    `Lesson`, and `progress` a file or folder for the learner's record; either means learn mode. For
    an app of your own, `controls=False` leaves the bare table, `disabled=True` takes no clicks, and
    `marked` points cards out.

    `position`, `status`, `cleared` and `picked` can be observed. `mode`, `line`, `trace`, `step`,
    `controls`, `disabled` and `marked` can also be set.
    """

    def _show_line(self, moves: Moves | None) -> None:
        with self._board.changes.from_a_cell():
            line = given_line(self.game.tree.here, () if moves is None else moves)
            if line.moves:
                require_line_player(self._board.mode)
            self._board.last_track = None
            self._board.show(line if line.moves else None)

    def _step_to(self, step: object) -> None:
        with self._board.changes.from_a_cell():
            # A slider may outlive its line's time on the board. Moving it brings the line back.
            track = self._board.last_track if self._board.mode.has(LinePlayer) else None
            last = track.last if track else 0
            if (number := whole_number(step)) is None or not 0 <= number <= last:
                allowed = f"from 0 to {last}" if last else "0 while no line is on the board"
                raise InvalidSetting(f"step must be {allowed}, not {quoted(step)}.")
            if track and number != self.step:
                track.step = number
                self._board.show(track)

    def _show_trace(self, trace: Trace | None) -> None:
        trace = None if trace is None else watchable(trace, self._board.mode)
        with self._board.changes.from_a_cell():
            self._board.feature(SearchViewer).open(trace)

    def _set_mode(self, mode: str) -> None:
        with self._board.changes.from_a_cell():
            self._board.enter(read_mode(self._board.modes, mode))

    def _set_controls(self, value: bool) -> None:
        with self._board.changes.from_a_cell():
            self._embedding.has_controls = _switch("controls", value)

    def _set_disabled(self, value: bool) -> None:
        with self._board.changes.from_a_cell():
            self._board.is_disabled = _switch("disabled", value)

    def _mark(self, cards: Cards) -> None:
        with self._board.changes.from_a_cell():
            self._embedding.mark(cards)

    def _pick(self, card: object) -> None:
        self._embedding.pick(card)

    _esm, _css = built("widget.js"), built("widget.css")
    _view = json_trait()
    _scenery = json_trait()

    position = traitlets.Instance(Position, read_only=True)
    status = traitlets.Unicode(read_only=True).tag(sync=True)
    cleared = traitlets.Int(read_only=True).tag(sync=True)
    line = Steering[tuple[Move, ...]]((), _show_line)
    mode = Steering("play", _set_mode).tag(sync=True)
    step = Steering(0, _step_to).tag(sync=True)
    trace = Steering[Trace | None](None, _show_trace)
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
        trace: Trace | None = None,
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
        self._embedding = self._board.feature(Embedding)
        self._set_controls(controls)
        self._set_disabled(disabled)
        self._mark(marked)
        self._session = Session(self._board)
        super().__init__(self._session, **widget_options)

    @property
    def game(self) -> Game:
        """The game on the board. The board follows whatever is done to it."""
        return self._board.game

    @property
    def deal(self) -> Deal:
        """The deal on the board. `new_game` changes it."""
        return self.game.deal

    def play(self, move: Move | str) -> None:
        """Make a move, such as "9H+4C", "KS" or "draw", or raise `IllegalMove`."""
        with self._board.changes.from_a_cell():
            self._board.play(move)

    def undo(self) -> bool:
        """Take back the last move. False if there is none."""
        with self._board.changes.from_a_cell():
            return self._board.undo()

    def redo(self) -> bool:
        """Play again the move last taken back. False if there is none."""
        with self._board.changes.from_a_cell():
            return self._board.redo()

    def restart(self) -> None:
        """Go back to the start of the game."""
        with self._board.changes.from_a_cell():
            self._board.restart()

    def new_game(
        self,
        rules: RulesArgument = None,
        *,
        deal: DealArgument = None,
        position: Position | None = None,
    ) -> None:
        """Deal again, by the same rules unless others are given."""
        board = self._board
        is_given = any(given is not None for given in (rules, deal, position))
        asked, guessed = asked_for(rules, deal, position, None, board.usual_rules)
        with board.changes.from_a_cell():
            if isinstance(asked, Game):
                board.start(asked)
                board.feature(OwnDeal).tell_of_guess(guessed)
            elif is_given:
                board.deal(board.feature(Dealer), asked)
            else:
                board.new_game()

    def _state(self) -> dict[str, Any]:
        board = self._board
        position, line = board.position, board.line
        return {
            "_scenery": self._session.scenery(),
            "_view": self._session.view(),
            "position": position,
            "status": position.status,
            "cleared": position.cleared,
            "mode": board.mode.name,
            "line": line.moves if line else (),
            "step": board.track.step if board.track else 0,
            "trace": board.feature(SearchViewer).trace,
            "controls": self._embedding.has_controls,
            "disabled": board.is_disabled,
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


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidSetting(f"{name} is True or False, not {quoted(value)}.")
    return value
