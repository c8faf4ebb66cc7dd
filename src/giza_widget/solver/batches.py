"""Laying out trials side by side: which pairs each of them may make."""

from collections.abc import Iterator, Mapping, Sequence

from giza_widget.engine.layout import slots_in
from giza_widget.solver.problem import Choice, Pair, Ways
from giza_widget.solver.trials import Allowed, TrialSet, first_trials

Partial = bytes
"""A partial pairing: the index of the way chosen in each of the first few choices."""

Holding = Mapping[Pair, Ways]
"""For each pair of a choice, the ways that hold it."""


def holding_in(choice: Choice) -> Holding:
    holding: dict[Pair, Ways] = {}
    for index, way in enumerate(choice):
        for pair in way:
            holding[pair] = holding.get(pair, 0) | 1 << index
    return holding


def each_way_alone(choices: Sequence[Choice]) -> Allowed:
    """One trial for each way of each choice, in order, with all the other choices left open."""
    allowed = {}
    everyone, first = first_trials(sum(map(len, choices))), 0
    for choice in choices:
        leaving_it_open = everyone ^ first_trials(len(choice)) << first
        for pair, ways in holding_in(choice).items():
            allowed[pair] = leaving_it_open | ways << first
        first += len(choice)
    return allowed


class Batch:
    """One trial for each of some partial pairings with each way of the next choice.

    The trials lie in blocks, one for each way. With partials A, B, C and two ways, trials 0 to 5
    are A0 B0 C0 A1 B1 C1.
    """

    def __init__(self, partials: Sequence[Partial], ways: int) -> None:
        self._partials = partials
        self._next_ways = [bytes([way]) for way in range(ways)]
        self.size = len(partials) * ways
        self.everyone = first_trials(self.size)

    def allowed(self, holdings: Sequence[Holding]) -> Allowed:
        """`holdings` has an entry for every choice, in the order they are settled."""
        settled, block_size = len(self._partials[0]), len(self._partials)
        first_block = first_trials(block_size)

        # The choices that are still open allow all their pairs.
        allowed = {pair: self.everyone for holding in holdings[settled + 1 :] for pair in holding}

        # The next choice allows a pair in the whole block of each way that holds it.
        for pair, ways in holdings[settled].items():
            allowed[pair] = sum(first_block << way * block_size for way in slots_in(ways))

        # A settled choice allows a pair in the partials whose way holds it, alike in every block.
        in_every_block = self.everyone // first_block  # multiplying by 0b001001 copies 3 bits
        last_first = b"".join(reversed(self._partials))
        for choice in range(settled):
            for pair, trials in allowed_by(last_first[choice::settled], holdings[choice]).items():
                allowed[pair] = trials * in_every_block
        return allowed

    def played_by(self, trials: TrialSet) -> Iterator[Partial]:
        """The longer partial pairing that each of these trials stands for."""
        partials, next_ways, block_size = self._partials, self._next_ways, len(self._partials)
        digits = f"{trials:b}"[::-1]  # taking bits off so long an integer one by one is slow
        trial = digits.find("1")
        while trial >= 0:
            yield partials[trial % block_size] + next_ways[trial // block_size]
            trial = digits.find("1", trial + 1)


def allowed_by(chosen: bytes, holding: Holding) -> Allowed:
    """For one choice, given the way of each trial, last first.

    A loop over the trials would be slow, so their ways are read off as binary digits.
    """
    trials = (
        (pair, int(chosen.translate(_digit_table(ways)), 2)) for pair, ways in holding.items()
    )
    return {pair: among for pair, among in trials if among}


def _digit_table(ways: Ways) -> bytes:
    """For `bytes.translate`, which wants 256 entries: "1" for a way in the set, and else "0"."""
    return f"{ways:0256b}"[::-1].encode()
