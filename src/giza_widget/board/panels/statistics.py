"""The panel of the player's statistics."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import TypedDict

from giza_widget.advice.lost_games import count_traps
from giza_widget.advice.traps import KINDS
from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.table import Table
from giza_widget.engine.game import Game
from giza_widget.engine.rules import TITLES
from giza_widget.engine.tree import Node
from giza_widget.storage import history
from giza_widget.storage.history_file import Finished, HistoryFile
from giza_widget.support.errors import GizaError
from giza_widget.support.words import as_time, counted, quoted
from giza_widget.support.work import Work

_LOST_GAMES = 30
"""How many of the latest lost games are searched for their traps."""


class GameStatistics(TypedDict):
    title: str
    rows: list[list[str]]
    note: str


class TrapsView(TypedDict):
    """Each of `rows` is a kind of trap, how many games it lost, and the way to its puzzles."""

    rows: list[tuple[str, int, Offer]]
    note: str


class StatisticsPanel(TypedDict):
    traps: TrapsView | None
    headings: list[str]
    games: list[GameStatistics]
    notes: list[str]


@dataclass
class Statistics:
    current: CurrentGame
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

    @request(if_stale="run")
    def practise(self, trap: str) -> None:
        if trap not in KINDS:
            raise BadRequest(f"There is no trap called {quoted(trap)}.")
        self.current.practise(trap)

    def _count(self) -> Work[StatisticsPanel]:
        file = self.history_file
        found = history.History((yield from file.reading()), file.problems)
        notes = [] if found.rows else ["No game has been finished yet."]
        if days := found.daily_streak:
            notes.append(f"Daily deals won: {counted(days, 'day')} in a row.")
        if waiting := sum(game.can_be_abandoned for game in self.current.games_set_aside):
            notes.append(f"Not counted yet: {counted(waiting, 'game')} that you can continue.")
        if not file.path:
            notes.append("These last as long as this board. GizaWidget(player=folder) keeps them.")
        by_game = groupby(found.statistics, key=lambda totals: totals["game"])
        return StatisticsPanel(
            traps=_traps_view((yield from count_traps(_latest_lost(found.rows)))),
            headings=["Grade", "Deals", "Won", "Win rate", "Unaided", "Streak"],
            games=[_of_a_game([*totals]) for _, totals in by_game],
            notes=notes + found.problems,
        )

    def refresh(self) -> None:
        """Close the panel at the next move."""
        if self._shown_at is not self.table.game.tree.here:
            self._shown = None

    def view(self) -> StatisticsPanel | None:
        return self._shown


def _latest_lost(rows: list[Finished]) -> Iterator[Game]:
    for row in [row for row in rows if row["status"] == "stuck"][-_LOST_GAMES:]:
        with suppress(GizaError):  # A row that was edited by hand still counts in the totals.
            yield Game.parse(row["text"])


def _traps_view(counts: Counter[str | None]) -> TrapsView | None:
    if not (named := [(name, count) for name, count in counts.most_common() if name]):
        return None
    games, worst = counted(counts.total(), "game"), KINDS[named[0][0]]
    rest = f", and {counts[None]} had no named trap" * bool(counts[None])
    return TrapsView(
        rows=[
            (name.capitalize(), count, offer("Puzzles", "practise", trap=name))
            for name, count in named
        ],
        note=f"This counts {games} that you lost lately{rest}. To avoid {worst.noun}: {worst.tip}",
    )


def _of_a_game(by_grade: list[history.Totals]) -> GameStatistics:
    whole = by_grade[0]
    name, comma, changes = whole["game"].partition(",")
    rows = [
        [
            each["grade"].capitalize(),
            *(f"{count:,}" for count in (each["games"], each["wins"])),
            f"{each['win_rate']:.0%}",
            *(f"{count:,}" for count in (each["unaided"], each["streak"])),
        ]
        for each in by_grade
    ]
    notes = [
        f"Abandoned: {whole['abandoned']:,}. Longest streak: {whole['best_streak']:,}.",
        f"Wins with advice: {whole['with_hints']:,}, with undo: {whole['with_undo']:,}, with "
        f"Solve: {whole['with_solve']:,}.",
    ]
    if seconds := whole["best_seconds"]:
        notes.append(f"Fastest win: {as_time(seconds)}.")
    if name != "giza":
        notes.append(f"Top score: {whole['best_score']:,}. Mean score: {whole['mean_score']:,}.")
    return GameStatistics(
        title=TITLES.get(name, name) + comma + changes,
        rows=rows[1:] if len(rows) == 2 else rows,
        note=" ".join(notes),
    )
