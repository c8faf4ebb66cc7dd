"""How many deals can be won."""

import math
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any

from giza_widget.deals.careless import Estimate, careless_wins, ordinary
from giza_widget.deals.grades import GAMES, Difficulty, grade_for
from giza_widget.drawing.tables import html_table
from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import Rules, whole_number
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict
from giza_widget.study.chunks import in_chunks
from giza_widget.study.deal_lists import DealList, Deals, deal_of
from giza_widget.study.extras import plot_rates, study_extra
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.intervals import Interval, percentages, wilson
from giza_widget.support.words import quoted
from giza_widget.support.work import TIME_LIMIT, seconds

Row = tuple[int | Deal, Verdict]


class GradedRow(Row):
    """It unpacks like any row. Its fields are None unless the deal can be won."""

    grade: Difficulty | None = None
    ordinary_wins: int | None = None
    """In 100 games of ordinary play."""
    cards_left: float | None = None
    """By those games, on average."""

    def __repr__(self) -> str:
        how = f", {self.grade}: {self.ordinary_wins} wins in {GAMES}" if self.grade else ""
        return f"<Row: {self[0]!r}, {self[1]}{how}>"


_GRADE_FIELDS = "grade", "ordinary_wins", "cards_left"


@dataclass(frozen=True, repr=False)
class Survey:
    """Verdicts counted over some deals. Surveys of separate deals add up with `+`."""

    rules: Rules
    deals: tuple[Deals, ...]
    """The deals that were solved: fewer than were asked for, if it was interrupted."""
    winnable: int
    unwinnable: int
    unknown: int
    rows: tuple[Row, ...] | None = None
    """Each deal, as it was given, and its verdict, if they were asked for."""

    @property
    def total(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def rate(self) -> float:
        """The winnable share of the deals that were decided."""
        decided = self.winnable + self.unwinnable
        return self.winnable / decided if decided else math.nan

    @property
    def interval(self) -> Interval:
        """A 95% Wilson interval, wide enough to hold however the unknown deals turn out."""
        return wilson(self.winnable, self.total)[0], wilson(
            self.winnable + self.unknown, self.total
        )[1]

    def __add__(self, other: "Survey") -> "Survey":
        if not isinstance(other, Survey):
            return NotImplemented
        if other.rules != self.rules:
            raise InvalidSetting(f"Surveys of {self.rules!r} and {other.rules!r} do not add up.")
        if any(_overlap(mine, theirs) for mine in self.deals for theirs in other.deals):
            raise InvalidSetting("These surveys share some deals, which would be counted twice.")
        return Survey(
            self.rules,
            self.deals + other.deals,
            self.winnable + other.winnable,
            self.unwinnable + other.unwinnable,
            self.unknown + other.unknown,
            None if self.rows is None or other.rows is None else self.rows + other.rows,
        )

    def __radd__(self, other: int) -> "Survey":
        return self if other == 0 else NotImplemented  # for sum()

    def hardest(self, count: int = 10) -> list[GradedRow]:
        """The winnable deals that ordinary play wins least, and then leaves most of."""
        if self.rows is None or not all(isinstance(row, GradedRow) for row in self.rows):
            raise InvalidSetting("This survey has no grades. Run it with grades=True.")
        if (whole_number(count) or 0) < 1:
            raise InvalidSetting(f"count must be 1 or more, not {quoted(count)}.")
        graded = (row for row in self.rows if isinstance(row, GradedRow) and row.grade)
        return sorted(graded, key=lambda row: (row.ordinary_wins, -(row.cards_left or 0)))[:count]

    def to_pandas(self) -> Any:
        """One row for each deal if rows were kept; otherwise one row of counts."""
        frame = study_extra("pandas").DataFrame
        if self.rows is not None:
            more = _GRADE_FIELDS if any(isinstance(row, GradedRow) for row in self.rows) else ()
            cells = [
                (_in_a_cell(row[0]), str(row[1]), *(getattr(row, name, None) for name in more))
                for row in self.rows
            ]
            return frame(cells, columns=["deal", "verdict", *more])
        counts = {
            name: getattr(self, name) for name in ("winnable", "unwinnable", "unknown", "rate")
        }
        return frame(
            [counts | dict(zip(("low", "high"), self.interval, strict=True))], [self.rules.summary]
        )

    def plot(self, ax: Any = None) -> Any:
        """Draw the rate with matplotlib. Give several surveys one `ax` to compare them."""
        label = f"{self.rules.summary}\n{self.total:,} deals"
        return plot_rates("Deals that can be won", {label: (self.rate, self.interval)}, ax)

    def __repr__(self) -> str:
        return (
            f"<Survey of {self.rules.summary}: {self.winnable:,} winnable, {self.unwinnable:,} "
            f"unwinnable, {self.unknown:,} unknown; {self.rate:.2%} ({percentages(self.interval)})>"
        )

    def _repr_html_(self) -> str:
        counts = (f"{n:,}" for n in (self.total, self.winnable, self.unwinnable, self.unknown))
        return html_table(
            ("Rules", "Deals", "Winnable", "Unwinnable", "Unknown", "Rate", "95% interval"),
            [(self.rules.summary, *counts, f"{self.rate:.2%}", percentages(self.interval))],
        )


def survey(
    rules: Rules | str | None = None,
    deals: Iterable[int | Deal] = range(1, 1001),
    *,
    executor: Executor | None = None,
    workers: int | None = None,
    rows: bool = False,
    grades: bool = False,
    time_limit: float | None = TIME_LIMIT,
    progress: bool = True,
) -> Survey:
    """Solve deals, and count the verdicts. If interrupted, it returns what it has.

    >>> survey("giza", deals=range(1, 101), progress=False).unknown
    0

    `deals` are numbers or `Deal`s, and `rules` are Giza's or those of the `Deal`s if left out.
    It uses all cores, or `workers` processes, or any `executor`. `time_limit` is for each deal.
    `rows` keeps each deal's verdict. `grades` does so too, with how hard each winnable deal is.
    """
    asked = DealList(deals, rules)
    task = partial(_verdicts, asked.rules, seconds(time_limit), grades)
    counts: Counter[Verdict] = Counter()
    kept: list[Verdict] = []
    estimates: list[Estimate | None] = []

    def collect(found: tuple[list[Verdict], list[Estimate | None]]) -> None:
        nonlocal counts
        kept.extend(found[0] if rows or grades else ())
        estimates.extend(found[1])
        counts = counts + Counter(found[0])  # in one step, since an interrupt can come anywhere

    in_chunks(task, asked, collect, executor=executor, workers=workers, progress=progress)
    done = asked.first(counts.total())
    per_deal = tuple(zip(done, kept, strict=False)) if rows or grades else None
    if per_deal and grades:
        per_deal = tuple(map(_graded, per_deal, estimates))
    return Survey(
        asked.rules,
        (done,),
        counts[Verdict.WINNABLE],
        counts[Verdict.UNWINNABLE],
        counts[Verdict.UNKNOWN],
        per_deal,
    )


def _verdicts(
    rules: Rules, time_limit: float, grades: bool, deals: Deals
) -> tuple[list[Verdict], list[Estimate | None]]:
    dealt = [deal_of(deal, rules) for deal in deals]
    verdicts = [solve(deal, time_limit=time_limit).verdict for deal in dealt]
    estimates = [
        careless_wins(deal, ordinary, GAMES) if verdict is Verdict.WINNABLE else None
        for deal, verdict in zip(dealt, verdicts, strict=True)
        if grades
    ]
    return verdicts, estimates


def _graded(row: Row, estimate: Estimate | None) -> GradedRow:
    graded = GradedRow(row)
    if estimate:
        graded.ordinary_wins = round(GAMES * estimate.share)
        graded.grade, graded.cards_left = grade_for(graded.ordinary_wins), estimate.left
    return graded


def _in_a_cell(deal: int | Deal) -> int | str:
    return deal.number or " ".join(map(str, deal.cards)) if isinstance(deal, Deal) else deal


def _overlap(one: Deals, other: Deals) -> bool:
    shorter, longer = sorted((one, other), key=len)
    among = longer if isinstance(longer, range) else set(map(_in_a_cell, longer))
    keys = map(_in_a_cell, shorter)
    # A range would look for anything but a number one by one.
    return any(key in among for key in keys if isinstance(key, int) or isinstance(among, set))
