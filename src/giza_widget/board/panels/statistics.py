"""The panel of the player's statistics."""

from dataclasses import dataclass
from itertools import groupby
from typing import TypedDict

from giza_widget.board.jobs import Jobs
from giza_widget.board.requests import request
from giza_widget.board.table import Table
from giza_widget.engine.rules import TITLES
from giza_widget.engine.tree import Node
from giza_widget.storage import history
from giza_widget.storage.history_file import HistoryFile
from giza_widget.support.words import counted
from giza_widget.support.work import Work


class GameStatistics(TypedDict):
    title: str
    rows: list[list[str]]
    note: str


class StatisticsPanel(TypedDict):
    headings: list[str]
    games: list[GameStatistics]
    notes: list[str]


@dataclass
class Statistics:
    table: Table
    jobs: Jobs
    history_file: HistoryFile
    _shown: StatisticsPanel | None = None
    _shown_at: Node | None = None

    @request(if_stale="run")
    def show_statistics(self) -> None:
        def show(panel: StatisticsPanel) -> None:
            self._shown, self._shown_at = panel, self.table.game.tree.here

        self.jobs.search_for("Counting…", self._count(), show)

    @request(if_stale="run")
    def close_statistics(self) -> None:
        self._shown = None

    def _count(self) -> Work[StatisticsPanel]:
        file = self.history_file
        found = history.History((yield from file.reading()), file.problems)
        notes = [] if found.rows else ["No game has been finished yet."]
        if days := found.daily_streak:
            notes.append(f"Daily deals won: {counted(days, 'day')} in a row.")
        if not file.path:
            notes.append("These last as long as this board. GizaWidget(player=folder) keeps them.")
        by_game = groupby(found.statistics, key=lambda totals: totals["game"])
        return StatisticsPanel(
            headings=["Grade", "Games", "Won", "Unaided", "Streak", "Top score"],
            games=[_of_a_game([*totals]) for _, totals in by_game],
            notes=notes + found.problems,
        )

    def refresh(self) -> None:
        """Close the panel at the next move."""
        if self._shown_at is not self.table.game.tree.here:
            self._shown = None

    def view(self) -> StatisticsPanel | None:
        return self._shown


def _of_a_game(by_grade: list[history.Totals]) -> GameStatistics:
    whole = by_grade[0]
    name, comma, changes = whole["game"].partition(",")
    rows = [
        [
            each["grade"].capitalize(),
            *(f"{count:,}" for count in (each["games"], each["wins"], each["unaided"])),
            *(f"{count:,}" for count in (each["streak"], each["best_score"])),
        ]
        for each in by_grade
    ]
    return GameStatistics(
        title=TITLES.get(name, name) + comma + changes,
        rows=rows[1:] if len(rows) == 2 else rows,
        note=(
            f"Wins with hints: {whole['with_hints']:,}, with undo: {whole['with_undo']:,}, with "
            f"Solve: {whole['with_solve']:,}. Longest streak: {whole['best_streak']:,}. "
            f"Mean score: {whole['mean_score']:,}."
        ),
    )
