"""The general search: settle the facts one at a time, and drop what the trials rule out.

First it sifts: each way is tried with every other fact left open. Then it extends partial pairings
by one fact at a time, in batches, depth first. trials.py works through an example.

The constants below change how long a search takes, and never its verdict.
"""

from collections.abc import Iterator
from itertools import islice

from giza_widget.solver.aims import Aim, Cost
from giza_widget.solver.batches import Batch, Holding, Partial, each_way_alone, holding_in
from giza_widget.solver.problem import Choice, Pair
from giza_widget.solver.trials import first_trials
from giza_widget.solver.workings import FactByFact, Found, Reordered, Sifted, Tell, Tried

WIDTH = 16384
"""About the most trials played at once. Wider is cheaper per trial, but pauses less often."""

FIRST_BATCH = WIDTH // 8
"""The first partials are the most promising, and often win. So batches start small, and double."""

TOO_FEW_TO_PLAY = WIDTH // 4
"""A batch has a fixed cost, so up to this many trials it pays to settle two facts in one."""

FIRST_ALLOWANCE = 60_000
"""Trials before the facts are put in another order: a few full batches, so easy deals never are."""

ALLOWANCE_GROWTH = 4 / 3
"""Any growth lets some attempt run to its end. Slow growth tries more orders on the way."""

WORTH_SIFTING_AGAIN = 0.9
"""Each dropped way may doom others, but seldom does once a sift keeps this share of the ways."""

Survivor = tuple[Cost, Partial]
"""A partial pairing that is not ruled out, and the least that it can cost."""


class Narrowing:
    """Looks for the cheapest pairing that costs less than `limit`, and no less than `floor`."""

    def __init__(self, aim: Aim, limit: Cost, floor: Cost = 0, tell: Tell | None = None) -> None:
        self.best: list[Pair] | None = None
        self.nodes = 0
        self._aim, self._limit, self._floor, self._tell = aim, limit, floor, tell
        self._choices: list[Choice] = aim.choices()
        """In the order they are settled. If one has no way left, there is no pairing to find."""
        self._holdings: list[Holding] = []
        self._dropped: list[int] = []
        """For each choice, the trials that were ruled out on settling it."""

    def steps(self) -> Iterator[None]:
        """Search, pausing often. `best` is the best so far, and is the answer at the end."""
        if self._tell:
            self._tell(FactByFact(self._aim, tuple(self._choices)))
        yield from self._sift_down()
        self._choices.sort(key=len)
        allowance = FIRST_ALLOWANCE
        while all(self._choices):
            self._holdings = list(map(holding_in, self._choices))
            self._dropped = [0] * len(self._choices)
            restart_at = self.nodes + allowance
            for _ in self._extend([(0, b"")]):
                yield
                if self.nodes > restart_at:
                    break
            else:
                return
            if self._cannot_improve:
                return
            # Slow searches meet their conflict late. Begin again with the fact that dropped most.
            culprit = self._dropped.index(max(self._dropped))
            self._choices.insert(0, self._choices.pop(culprit))
            if self._tell:
                self._tell(Reordered(self._choices[0]))
            allowance = int(allowance * ALLOWANCE_GROWTH)
            yield from self._sift_down()

    @property
    def _cannot_improve(self) -> bool:
        return self._limit <= self._floor

    def _sift_down(self) -> Iterator[None]:
        while all(self._choices) and self._sift() < WORTH_SIFTING_AGAIN:
            yield

    def _sift(self) -> float:
        """Drop each way that fails even with all the other facts open. Returns the share kept."""
        count = sum(map(len, self._choices))
        self.nodes += count
        allowed = each_way_alone(self._choices)
        ranking = self._aim.rank(allowed, first_trials(count), self._choices, self._limit)
        kept = sum(trials for _, trials in ranking)
        is_kept = (kept >> trial & 1 for trial in range(count))
        self._choices = [[way for way in choice if next(is_kept)] for choice in self._choices]
        if self._tell:
            self._tell(Sifted(tuple(self._choices)))
        return kept.bit_count() / count

    def _extend(self, survivors: list[Survivor]) -> Iterator[None]:
        """Try every way of the next choice on each survivor, cheapest first."""
        settled = len(survivors[0][1])
        ways = len(self._choices[settled])
        is_last = settled + 1 == len(self._choices)
        trials = len(survivors) * ways
        if not is_last and trials * len(self._choices[settled + 1]) <= TOO_FEW_TO_PLAY:
            longer = [(cost, p + bytes([way])) for cost, p in survivors for way in range(ways)]
            yield from self._extend(longer)
            return
        for batch in self._batches(survivors, ways):
            onward = self._play(batch, settled)
            kept = list(islice(onward, 1 if is_last else None))  # of whole pairings, the cheapest
            self._dropped[settled] += batch.size
            if self._tell:
                self._tell(self._tried(batch, kept, settled + 1))
            if kept and is_last:
                self._keep_as_best(kept[0])
            elif kept:
                self._dropped[settled] -= len(kept)
                yield
                yield from self._extend(kept)
            yield

    def _batches(self, survivors: list[Survivor], ways: int) -> Iterator[Batch]:
        """Made one at a time, since a pairing found in one may rule out the rest."""
        start, size = 0, FIRST_BATCH // ways + 1
        while not self._cannot_improve:
            partials = [p for cost, p in survivors[start : start + size] if cost < self._limit]
            if not partials:
                return
            yield Batch(partials, ways)
            start, size = start + size, min(2 * size, WIDTH // ways + 1)

    def _play(self, batch: Batch, settled: int) -> Iterator[Survivor]:
        self.nodes += batch.size
        allowed, still_open = batch.allowed(self._holdings), self._choices[settled + 1 :]
        for cost, trials in self._aim.rank(allowed, batch.everyone, still_open, self._limit):
            for partial in batch.played_by(trials):
                yield cost, partial

    def _tried(self, batch: Batch, kept: list[Survivor], settled: int) -> Tried:
        partials = b"".join([partial for _, partial in kept])
        ways = [
            [choice[way] for way in sorted({*partials[at::settled]})]
            for at, choice in enumerate(self._choices[:settled])
        ]
        return Tried(batch.size, len(kept), tuple(self._choices), ways)

    def _keep_as_best(self, whole: Survivor) -> None:
        self._limit, chosen = whole
        ways = (choice[way] for choice, way in zip(self._choices, chosen, strict=True))
        self.best = [pair for way in ways for pair in way]
        if self._tell:
            self._tell(Found(self._limit))
