"""Adding each game that ends or is abandoned to the player's history, with the help that it had."""

from datetime import datetime
from functools import partial

from giza_widget.board.jobs import Jobs
from giza_widget.deals.checked import grade
from giza_widget.engine.deal import Deal
from giza_widget.engine.position import Position
from giza_widget.storage.history_file import FROM_A_POSITION, Finished, HistoryFile, Outcome
from giza_widget.storage.options import Options
from giza_widget.storage.records import deal_key
from giza_widget.storage.saved_game import SavedGame

_GRADING_SECONDS = 1


class Results:
    def __init__(self, file: HistoryFile, options: Options, jobs: Jobs) -> None:
        self.file, self._options, self._jobs = file, options, jobs
        self._writing: list[Finished] = []

    @property
    def warning(self) -> str:
        return self.file.failure and f"Your history is not being kept. {self.file.failure}"

    @property
    def is_up_to_date(self) -> bool:
        """Whether every row that was added can be read back."""
        return not self._writing

    def note_help(self, kind: str, deal: Deal) -> None:
        """Remember help with a deal, so that it counts if the deal is laid out again."""
        self._options.add("helped", _help_key(kind, deal))

    def add(self, saved: SavedGame, outcome: Outcome) -> None:
        game = saved.game
        end, rules = game.position, game.deal.rules
        finished = Finished(
            id=saved.attempt,
            time=datetime.now().isoformat(timespec="seconds"),
            game=rules.summary + ("" if game.start.is_as_dealt else FROM_A_POSITION),
            deal=None if game.deal.number is None else str(game.deal.number),
            status=outcome,
            cleared=end.cleared,
            score=end.score,
            seconds=saved.seconds,
            grade=None,
            hints="hints" in saved.helps,
            undo="undo" in saved.helps,
            solve="solve" in saved.helps,
            daily=saved.day,
            late=bool(saved.day) and saved.is_late,
            text=str(game),
        )
        self._writing.append(finished)
        self._jobs.write(partial(self._write, finished, game.start))

    def _write(self, finished: Finished, start: Position) -> None:
        """Fill in the fields that take a file or a search to find, and append the row."""
        helped = self._options.listed("helped")
        finished["hints"] |= _help_key("hints", start.deal) in helped
        finished["solve"] |= _help_key("solve", start.deal) in helped
        if start.is_as_dealt and not start.unknown:
            finished["grade"] = grade(start.deal, time_limit=_GRADING_SECONDS)
        self.file.add(finished)
        self._writing.remove(finished)


def _help_key(kind: str, deal: Deal) -> str:
    return f"{kind} {deal.rules.name} {deal.number or deal_key(deal)}"
