"""A player's finished games, and their statistics."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import groupby
from typing import TypedDict

from giza_widget.deals import daily
from giza_widget.deals.grades import FEWEST_WINS
from giza_widget.drawing.tables import as_text, html_table
from giza_widget.storage.history_file import Finished, HistoryFile
from giza_widget.storage.player_folder import Folder
from giza_widget.support.errors import InvalidFile
from giza_widget.support.paths import FilePath
from giza_widget.support.words import counted
from giza_widget.support.work import run_to_end


class Totals(TypedDict):
    """Of one game and grade. A win with several kinds of help counts under each."""

    game: str
    grade: str
    games: int
    wins: int
    unaided: int
    with_hints: int
    with_undo: int
    with_solve: int
    streak: int
    best_streak: int
    best_score: int
    mean_score: int


@dataclass(frozen=True, repr=False)
class History:
    rows: list[Finished]
    problems: list[str]
    """Lines of the file that were skipped."""

    @cached_property
    def statistics(self) -> list[Totals]:
        """The totals of each game, most played first: for all its grades, and then for each."""
        by_game: dict[str, list[Finished]] = {}
        for row in self.rows:
            by_game.setdefault(row["game"], []).append(row)
        most_played = sorted(by_game.items(), key=lambda each: -len(each[1]))
        return [totals for game, rows in most_played for totals in _by_grade(game, rows)]

    @property
    def daily_streak(self) -> int:
        """How many days in a row the daily deal was won. Today's may be still to come."""
        won = {row["daily"] for row in self.rows if row["status"] == "won"}
        day, days = daily.today(), 0
        day -= timedelta(day.isoformat() not in won)
        # Later days count too, since the calendar goes back when a player travels west.
        while day.isoformat() in won and (day + timedelta(1)).isoformat() in won:
            day += timedelta(1)
        while (day - timedelta(days)).isoformat() in won:
            days += 1
        return days

    def __repr__(self) -> str:
        wins = sum(row["status"] == "won" for row in self.rows)
        return f"<History: {counted(len(self.rows), 'game')}, {wins:,} won>"

    def _repr_html_(self) -> str:
        headings = (name.replace("_", " ").capitalize() for name in Totals.__annotations__)
        table = html_table(headings, (totals.values() for totals in self.statistics))
        notes = [f"Daily deals won: {counted(self.daily_streak, 'day')} in a row.", *self.problems]
        return table + "".join(f"<p>{as_text(note)}</p>" for note in notes)


def history(folder: FilePath) -> History:
    """Read the finished games that `GizaWidget(player=folder)` has kept."""
    files = Folder.at(folder)
    if not files.path.exists():
        raise InvalidFile(f"There is no folder {files.path}. GizaWidget(player=…) makes one.")
    file = HistoryFile(files.history)
    return History(run_to_end(file.reading()), file.problems)


def _by_grade(game: str, rows: Sequence[Finished]) -> Iterator[Totals]:
    yield _totals(game, "all", rows)
    for grade in (*FEWEST_WINS, None):
        if graded := [row for row in rows if row["grade"] == grade]:
            yield _totals(game, grade or "other", graded)


def _totals(game: str, grade: str, rows: Sequence[Finished]) -> Totals:
    wins, scores = [row for row in rows if row["status"] == "won"], [row["score"] for row in rows]
    runs = groupby(row["status"] == "won" for row in rows)
    streaks = [sum(run) for _, run in runs]
    return Totals(
        game=game,
        grade=grade,
        games=len(rows),
        wins=len(wins),
        unaided=sum(not (row["hints"] or row["undo"] or row["solve"]) for row in wins),
        with_hints=sum(row["hints"] for row in wins),
        with_undo=sum(row["undo"] for row in wins),
        with_solve=sum(row["solve"] for row in wins),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_score=max(scores),
        mean_score=round(sum(scores) / len(scores)),
    )
