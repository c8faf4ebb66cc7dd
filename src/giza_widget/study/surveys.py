"""How many deals can be won."""

import math
from collections import Counter
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any

from giza_widget.drawing.tables import html_table
from giza_widget.engine.deal import Deal
from giza_widget.engine.errors import InvalidSetting
from giza_widget.engine.rules import Rules
from giza_widget.solver.anytime import TIME_LIMIT, seconds
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict
from giza_widget.study.chunks import Numbers, in_chunks, read_numbers
from giza_widget.study.extras import plot_rates, study_extra
from giza_widget.study.intervals import Interval, percentages, wilson

Row = tuple[int, Verdict]


@dataclass(frozen=True, repr=False)
class Survey:
    """Verdicts counted over some deals. Surveys of separate deals add up with `+`."""

    rules: Rules
    deals: tuple[Numbers, ...]
    """The numbers that were solved: fewer than were asked for, if it was interrupted."""
    winnable: int
    unwinnable: int
    unknown: int
    rows: tuple[Row, ...] | None = None
    """Each deal's number and verdict, if they were asked for."""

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
                [(n, str(verdict)) for n, verdict in self.rows], columns=["deal", "verdict"]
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
    rules: Rules | str = "giza",
    deals: Numbers = range(1, 1001),
    *,
    executor: Executor | None = None,
    workers: int | None = None,
    rows: bool = False,
    time_limit: float | None = TIME_LIMIT,
    progress: bool = True,
) -> Survey:
    """Solve numbered deals, and count the verdicts. If interrupted, it returns what it has.

    >>> survey("giza", deals=range(1, 101), progress=False).unknown
    0

    It uses all cores, or `workers` processes, or any `executor`. `time_limit` is for each deal.
    """
    rules, numbers = Rules.named(rules), read_numbers(deals)
    task = partial(_verdicts, rules, seconds(time_limit))
    counts: Counter[Verdict] = Counter()
    kept: list[Verdict] = []

    def collect(verdicts: list[Verdict]) -> None:
        nonlocal counts
        kept.extend(verdicts if rows else ())
        counts = counts + Counter(verdicts)  # in one step, since an interrupt can come anywhere

    in_chunks(task, numbers, collect, executor=executor, workers=workers, progress=progress)
    done = numbers[: counts.total()]
    per_deal = tuple(zip(done, kept, strict=False)) if rows else None
    return Survey(
        rules,
        (done,),
        counts[Verdict.WINNABLE],
        counts[Verdict.UNWINNABLE],
        counts[Verdict.UNKNOWN],
        per_deal,
    )


def _verdicts(rules: Rules, time_limit: float, numbers: Numbers) -> list[Verdict]:
    return [solve(Deal.numbered(n, rules), time_limit=time_limit).verdict for n in numbers]


def _overlap(one: Numbers, other: Numbers) -> bool:
    shorter, longer = sorted((one, other), key=len)
    among = longer if isinstance(longer, range) else set(longer)
    return any(number in among for number in shorter)
