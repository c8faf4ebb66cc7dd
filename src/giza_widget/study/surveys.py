"""How many deals can be won."""

import math
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any

from giza_widget.drawing.tables import html_table
from giza_widget.engine.deal import Deal
from giza_widget.engine.errors import InvalidSetting
from giza_widget.engine.intervals import Interval, percentages, wilson
from giza_widget.engine.rules import Rules
from giza_widget.solver.anytime import TIME_LIMIT, seconds
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict
from giza_widget.study.chunks import in_chunks
from giza_widget.study.deal_lists import DealList, Deals, deal_of
from giza_widget.study.extras import plot_rates, study_extra

Row = tuple[int | Deal, Verdict]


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

    def to_pandas(self) -> Any:
        """One row for each deal if rows were kept; otherwise one row of counts."""
        frame = study_extra("pandas").DataFrame
        if self.rows is not None:
            return frame(
                [(_in_a_cell(deal), str(verdict)) for deal, verdict in self.rows],
                columns=["deal", "verdict"],
            )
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
    time_limit: float | None = TIME_LIMIT,
    progress: bool = True,
) -> Survey:
    """Solve deals, and count the verdicts. If interrupted, it returns what it has.

    >>> survey("giza", deals=range(1, 101), progress=False).unknown
    0

    `deals` are numbers or `Deal`s, and `rules` are Giza's or those of the `Deal`s if left out.
    It uses all cores, or `workers` processes, or any `executor`. `time_limit` is for each deal.
    """
    asked = DealList(deals, rules)
    task = partial(_verdicts, asked.rules, seconds(time_limit))
    counts: Counter[Verdict] = Counter()
    kept: list[Verdict] = []

    def collect(verdicts: list[Verdict]) -> None:
        nonlocal counts
        kept.extend(verdicts if rows else ())
        counts = counts + Counter(verdicts)  # in one step, since an interrupt can come anywhere

    in_chunks(task, asked, collect, executor=executor, workers=workers, progress=progress)
    done = asked.first(counts.total())
    per_deal = tuple(zip(done, kept, strict=False)) if rows else None
    return Survey(
        asked.rules,
        (done,),
        counts[Verdict.WINNABLE],
        counts[Verdict.UNWINNABLE],
        counts[Verdict.UNKNOWN],
        per_deal,
    )


def _verdicts(rules: Rules, time_limit: float, deals: Deals) -> list[Verdict]:
    return [solve(deal_of(deal, rules), time_limit=time_limit).verdict for deal in deals]


def _in_a_cell(deal: int | Deal) -> int | str:
    return deal.number or " ".join(map(str, deal.cards)) if isinstance(deal, Deal) else deal


def _overlap(one: Deals, other: Deals) -> bool:
    shorter, longer = sorted((one, other), key=len)
    among = longer if isinstance(longer, range) else set(map(_in_a_cell, longer))
    keys = map(_in_a_cell, shorter)
    # A range would look for anything but a number one by one.
    return any(key in among for key in keys if isinstance(key, int) or isinstance(among, set))
