"""A player's finished games, and their statistics."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import groupby
from typing import Literal, TypedDict

from giza_widget.deals import daily
from giza_widget.deals.grades import FEWEST_WINS
from giza_widget.drawing.tables import as_text, html_table
from giza_widget.storage.history_file import HELPS, Finished, HistoryFile, deal_of
from giza_widget.storage.player_folder import Folder
from giza_widget.support.errors import InvalidFile
from giza_widget.support.paths import FilePath
from giza_widget.support.words import counted
from giza_widget.support.work import run_to_end


class Totals(TypedDict):
    """Of one game and grade. A deal counts once, and a win under each kind of help that it had."""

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
    abandoned: int
    win_rate: float
    best_seconds: int | None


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

    @cached_property
    def days_won(self) -> dict[str, Literal["won", "late"]]:
        """The dates whose daily deal was won, and whether it was ever won on time."""
        wins = [row for row in self.rows if row["status"] == "won"]
        return {
            row["daily"]: "late" if row["late"] else "won"
            for row in sorted(wins, key=lambda row: not row["late"])
            if row["daily"]
        }

    @property
    def daily_streak(self) -> int:
        """How many days in a row the daily deal was won on time. Today's may be still to come."""
        won = {day for day, how in self.days_won.items() if how == "won"}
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
        table = html_table(headings, map(_cells, self.statistics))
        notes = [f"Daily deals won: {counted(self.daily_streak, 'day')} in a row.", *self.problems]
        return table + "".join(f"<p>{as_text(note)}</p>" for note in notes)


def _cells(totals: Totals) -> Iterable[object]:
    shown = {"win_rate": f"{totals['win_rate']:.0%}", "best_seconds": totals["best_seconds"] or ""}
    return {**totals, **shown}.values()


def history(folder: FilePath) -> History:
    """Read the finished games that `GizaWidget(player=folder)` has kept."""
    files = Folder.at(folder)
    if not files.path.exists():
        raise InvalidFile(f"There is no folder {files.path}. GizaWidget(player=…) makes one.")
    file = HistoryFile(files.history)
    return History(run_to_end(file.reading()), file.problems)


def once_each(rows: Iterable[Finished]) -> list[Finished]:
    """Keep one row of each deal: its first win, or else its last try.

    Laying a deal out again is a way to restart it, so a later try counts as having used undo.
    """
    deals: dict[tuple[str, str], Finished] = {}
    for row in rows:
        before = deals.get(key := deal_of(row))
        if before is None:
            deals[key] = row
        elif before["status"] != "won":
            del deals[key]
            deals[key] = {**row, "undo": True, "seconds": None}
    return list(deals.values())


def streaks(rows: Iterable[Finished]) -> list[int]:
    """Return the length of each run of wins, with 0 for a run of other games."""
    return [sum(run) for _, run in groupby(row["status"] == "won" for row in rows)]


def best_seconds(wins: Iterable[Finished]) -> int | None:
    """A time counts only if the player found the moves."""
    own = (row["seconds"] for row in wins if not row["hints"] and not row["solve"])
    return min(filter(None, own), default=None)


def _by_grade(game: str, rows: Sequence[Finished]) -> Iterator[Totals]:
    yield _totals(game, "all", rows)
    for grade in (*FEWEST_WINS, None):
        if graded := [row for row in rows if row["grade"] == grade]:
            yield _totals(game, grade or "other", graded)


def _totals(game: str, grade: str, tries: Sequence[Finished]) -> Totals:
    rows = once_each(tries)
    wins, runs = [row for row in rows if row["status"] == "won"], streaks(rows)
    return Totals(
        game=game,
        grade=grade,
        games=len(rows),
        wins=len(wins),
        unaided=sum(not any(row[kind] for kind in HELPS) for row in wins),
        with_hints=sum(row["hints"] for row in wins),
        with_undo=sum(row["undo"] for row in wins),
        with_solve=sum(row["solve"] for row in wins),
        streak=runs[-1],
        best_streak=max(runs),
        best_score=max(row["score"] for row in tries),
        mean_score=round(sum(row["score"] for row in rows) / len(rows)),
        abandoned=sum(row["status"] == "abandoned" for row in rows),
        win_rate=len(wins) / len(rows),
        best_seconds=best_seconds(wins),
    )
