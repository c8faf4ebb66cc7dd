"""The player's history: what help each game has had, and how it ended."""

from datetime import datetime
from functools import partial
from typing import TypedDict

from giza_widget.board.board import Board
from giza_widget.board.events import Ended, Event, Helped, Moved
from giza_widget.board.feature import Feature
from giza_widget.board.play.autosave import Autosave
from giza_widget.deals.checked import grade
from giza_widget.engine.deal import Deal
from giza_widget.engine.position import Position
from giza_widget.storage.history_file import Finished, HistoryFile
from giza_widget.storage.records import deal_key
from giza_widget.support.errors import InvalidFile

_GRADING_SECONDS = 1


class HistoryView(TypedDict):
    warning: str


class History(Feature):
    """A game with no folder to go to is kept for this board's statistics and puzzles alone."""

    slice = "history"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.file = HistoryFile()
        self._trouble = ""

    def hear(self, event: Event) -> None:
        kept = self.board.kept
        match event:
            case Helped(how):
                self._note_help("solve" if how == "solve" else "hints")
            case Moved(is_onward=False):
                self._note_help("undo")
            case Ended() if self.board.mode.keeps_history and not kept.practice:
                self.board.jobs.write(partial(self._add, self._finished(), kept.game.start))

    def settle(self) -> None:
        """To be shown a line, a reason or the verdicts is help too, however they were opened."""
        if self.board.track:
            self._note_help("solve")
        if self.board.walkthrough or self.board.mode.shows_verdicts:
            self._note_help("hints")

    def _note_help(self, kind: str) -> None:
        attempt = self.board.kept.attempt
        if kind not in attempt.helps:
            attempt.helps |= {kind}
            self.use(Autosave).save()
            is_lasting = kind != "undo" and self.board.mode.keeps_history
            if is_lasting and self.board.options.add("helped", _key(kind, self.board.game.deal)):
                self.board.jobs.write(self.board.options.save)

    def _finished(self) -> Finished:
        game, attempt = self.board.game, self.board.kept.attempt
        end, rules = game.position, game.deal.rules
        return Finished(
            id=attempt.id,
            time=datetime.now().isoformat(timespec="seconds"),
            game=rules.summary + ("" if game.start.is_as_dealt else ", from a position"),
            deal=None if game.deal.number is None else str(game.deal.number),
            status="won" if end.is_won else "stuck",
            cleared=end.cleared,
            score=end.score,
            grade=None,
            hints="hints" in attempt.helps,
            undo="undo" in attempt.helps,
            solve="solve" in attempt.helps,
            daily=attempt.daily,
            text=str(game),
        )

    def _add(self, finished: Finished, start: Position) -> None:
        """Help with this deal counts, though it was had in another game or on another board."""
        helped = self.board.options.listed("helped")
        finished["hints"] |= _key("hints", start.deal) in helped
        finished["solve"] |= _key("solve", start.deal) in helped
        if start.is_as_dealt:
            finished["grade"] = grade(start.deal, time_limit=_GRADING_SECONDS)
        try:
            self.file.add(finished)
            self._trouble = ""
        except InvalidFile as fault:
            self._trouble = f"Your history is not being kept. {fault}"

    def view(self) -> HistoryView | None:
        warning = f"{self._trouble} {self.board.options.trouble}".strip()
        return HistoryView(warning=warning) if warning else None


def _key(kind: str, deal: Deal) -> str:
    return f"{kind} {deal.rules.name} {deal.number or deal_key(deal)}"
