"""The panel of the player's statistics."""

from itertools import groupby
from typing import TypedDict

from giza_widget.board.events import Dealt, Event, ModeChanged, Moved
from giza_widget.board.feature import Feature, request
from giza_widget.board.play.history import History
from giza_widget.engine.rules import TITLES
from giza_widget.storage import history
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


class Statistics(Feature):
    slice = "statistics"
    _shown: StatisticsPanel | None = None

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt | ModeChanged | Moved):
            self._shown = None

    @request(if_late="take")
    def show_statistics(self) -> None:
        def show(panel: StatisticsPanel) -> None:
            self._shown = panel

        self.board.jobs.look_for("Counting…", self._count(), show)

    @request(if_late="take")
    def close_statistics(self) -> None:
        self._shown = None

    def _count(self) -> Work[StatisticsPanel]:
        file = self.use(History).file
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
