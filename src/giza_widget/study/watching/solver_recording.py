"""The recording of our own solver, which chooses pairs of cards and plays no moves.

In the search from the apex a node is a pair that was taken, and in the general search a batch of
trials. docs/solver.md explains both.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from giza_widget.drawing.sketch import Sketch, Tie, links_of
from giza_widget.engine.cards import rank_label
from giza_widget.engine.layout import slots_in
from giza_widget.engine.moves import Move, removal
from giza_widget.solver import workings
from giza_widget.solver.aims import Aim, AnyWin, FewestMoves
from giza_widget.solver.problem import Choice, Pair, Problem, can_meet, pairings
from giza_widget.study.watching.recorder import Recorder
from giza_widget.study.watching.recording import Pairs, Recording, Scene
from giza_widget.study.watching.search_tree import NEVER
from giza_widget.support.words import counted, listed

_NAMED = 4
"""The most pairs that one sentence lists."""


@dataclass
class _Branch:
    node: int
    choices: list[Choice]
    """The ways that are still possible here."""
    taken: tuple[Pair, ...] = ()
    given_up: frozenset[Pair] = field(default_factory=frozenset)
    settled: int = 0
    partials: int | None = None
    """If only some combinations of the settled choices' ways are possible, how many."""

    @property
    def pairs(self) -> frozenset[Pair]:
        ways = (way for choice in self.choices for way in choice)
        return frozenset(pair for way in ways for pair in way if pair.bit_count() == 2)

    @property
    def pairings(self) -> int:
        still_open = math.prod(map(len, self.choices[self.settled :]))
        return still_open * (1 if self.partials is None else self.partials)


class SolverRecording(Recording):
    plays_moves = False

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder.start)
        self._problem = Problem(self.start)
        self._scenes: list[Scene] = []
        self._counts: list[dict[str, int]] = []
        self._labels = [""]
        self._path = [_Branch(0, [])]
        self._aim: Aim | None = None
        self._trials = 0
        self._refuted: set[int] = set()
        self._begin()
        for working in recorder.workings:
            self._follow(working)
        self.expanded = len(self.tree.expansions) + self._trials

    def scene(self, step: int) -> Scene:
        return self._scenes[step]

    def counts(self, step: int) -> dict[str, int]:
        return self._counts[step]

    def label(self, node: int) -> str:
        return self._labels[node]

    def is_lost(self, node: int) -> bool:
        return not self._refuted.isdisjoint(self.tree.path(node))

    def _follow(self, working: workings.Working) -> None:
        match working:
            case workings.FromTheApex():
                self._rule_out_strangers(list(self._problem.ways(to_win=True)))
            case workings.Crossed(pair, forced):
                self._cross(pair, forced)
            case workings.Took(pair, is_repeat):
                self._take(pair, is_repeat)
            case workings.GaveUpOn(pair):
                self._give_up(pair)
            case workings.FactByFact(aim, choices):
                self._go_fact_by_fact(aim, list(choices))
            case workings.Sifted(choices):
                self._sift(list(choices))
            case workings.Tried():
                self._try(working)
            case workings.Reordered(first):
                self._back_to(0)
                self._show(f"This is slow. It starts again, and settles {self._fact(first)} first.")
            case workings.Found(cost):
                self._keep(cost)
            case workings.Decided(pairs):
                self._conclude(pairs)

    # Before either search

    def _begin(self) -> None:
        self._path[0].choices = [
            [
                frozenset(1 << slots[one] | 1 << slots[other] for one, other in pairing)
                for pairing in pairings(len(slots), twins)
            ]
            for slots, twins in self._problem.facts
        ]
        self.tree.opened[0] = 0
        self._add_scene(
            "The solver asks only who pairs with whom. A fact, such as 4 + 9, has a few "
            "ways to pair off its cards, and a pairing is one way for each fact."
        )

    def _rule_out_strangers(self, by_fact: Sequence[Choice]) -> None:
        """Pairs whose cards can never be free together."""
        root, rules = self._path[0], self.start.rules
        for at, ways in enumerate(by_fact):
            pairs = sorted({pair for way in root.choices[at] for pair in way})
            root.choices[at] = ways
            if apart := [pair for pair in pairs if not can_meet(rules, *slots_in(pair))]:
                piled = [pair for pair in apart if pair & rules.layout.stock_mask]
                covered = [pair for pair in apart if pair not in piled]
                groups = (
                    (covered, "one card covers the other"),
                    (piled, "two stock cards never meet"),
                )
                why = "; and ".join(f"{self._listed(them)}, as {so}" for them, so in groups if them)
                self._show(f"Rules out {why}. {self._ways_left(apart[0], ways)}", apart, "cannot")
            if not ways:
                return

    # From the apex

    def _cross(self, pair: Pair, forced: Pair) -> None:
        left = self._narrow(self._path[0], pair, keep=False)
        text = (
            f"{self.start.name_of(self._move(forced))} is in every way that is left. "
            f"That rules out {self.start.name_of(self._move(pair))}, "
            f"which would have to go both before it and after it. {left}"
        )
        self._show(text, [pair], "cannot", beside=[forced])

    def _take(self, pair: Pair, is_repeat: bool) -> None:
        above, tree, label = self._path[-1], self.tree, self.start.name_of(self._move(pair))
        if not tree.expansions:
            self._expand(above, self._step - 1)
        node = self._add(label, is_repeat=is_repeat)
        branch = replace(above, node=node, choices=[*above.choices], taken=(*above.taken, pair))
        self._path.append(branch)
        self._narrow(branch, pair, keep=True)
        others = len(self._ready(above)) - 1
        choice = f"It had {others + 1} such pairs to choose from" if others else "It had no choice"
        when = f"before pair {len(above.taken)}" if above.taken else "last"
        text = (
            f"Takes {label} as pair {len(branch.taken)}, to be played {when}, "
            f"since it covers no unpaired card. {choice}."
        )
        if is_repeat:
            tree.repeats.append(self._step)
            text = f"Takes {label}, and meets the same unpaired cards as in a branch that lost."
        elif sum(branch.taken) != self._problem.paired:
            self._expand(branch, self._step)
        self._show(text, [pair])

    def _give_up(self, pair: Pair) -> None:
        lost, tree = self._path[-1], self.tree
        if tree.repeated[lost.node] != NEVER:
            why = "those cards are known not to pair off"
        elif not all(lost.choices):
            slots, _ = self._problem.facts[lost.choices.index([])]
            fact = self._fact([frozenset([1 << slots[0] | 1 << slots[-1]])])
            why = f"with it, {fact} ran out of ways"
        elif any(tree.children(lost.node)):
            why = "no pair that could be taken next has worked"
        else:
            why = "every pair that is left then covers an unpaired card"
        self._back_to(len(self._path) - 2)
        branch = self._path[-1]
        branch.given_up |= {pair}
        left = self._narrow(branch, pair, keep=False)
        self._show(
            f"Gives up {self.start.name_of(self._move(pair))}: {why}. {left}", [pair], "cannot"
        )

    def _narrow(self, branch: _Branch, pair: Pair, *, keep: bool) -> str:
        """To the ways that have the pair, or that do not. Says how many those are."""
        at = next(at for at, ways in enumerate(branch.choices) if any(pair in w for w in ways))
        branch.choices[at] = [way for way in branch.choices[at] if (pair in way) == keep]
        return self._ways_left(pair, branch.choices[at])

    def _ready(self, branch: _Branch) -> list[Pair]:
        unpaired, buries = self._problem.paired ^ sum(branch.taken), self.start.rules.layout.buries
        return [
            pair
            for pair in branch.pairs.difference(branch.taken)
            if not any(buries[slot] & unpaired & ~pair for slot in slots_in(pair))
        ]

    def _expand(self, branch: _Branch, step: int) -> None:
        self.tree.expansions.append(step)
        self.tree.opened[branch.node] = step

    # Fact by fact

    def _go_fact_by_fact(self, aim: Aim, choices: list[Choice]) -> None:
        text = "It will settle the facts in turn, and try thousands of pairings at once."
        if not isinstance(aim, AnyWin):
            text = f"Now it looks for {aim.wants}. {text}"
        elif self.tree.expansions:
            text = f"That is taking too long, so the general search takes over. {text}"
        else:
            self._rule_out_strangers(choices[1:])  # the first choice is the kings'
        self._aim, self._path = aim, [_Branch(0, choices)]
        self._show(text)

    def _sift(self, choices: list[Choice]) -> None:
        root = self._path[0]
        pairs, ways = root.pairs, sum(map(len, root.choices))
        root.choices = choices
        self._trials += ways
        failed, gone = ways - sum(map(len, choices)), sorted(pairs - root.pairs)
        root.given_up |= {*gone}
        text = f"Tries each of {ways} ways with the other facts left open, which can only help it."
        if not failed:
            text += " None fails."
        elif not all(choices):
            text += " Every way of one fact fails even so."
        else:
            text += f" {failed} fail{'s' * (failed == 1)} even so."
            text += f" That gives up {self._listed(gone)}." if gone else ""
        self._show(text, gone if all(choices) else (), "cannot")

    def _try(self, batch: workings.Tried) -> None:
        settled = len(batch.kept_ways)
        self._back_to(sum(branch.settled < settled for branch in self._path) - 1)
        above = self._path[-1]
        names = [*filter(None, map(self._fact, batch.choices[above.settled : settled]))]
        facts = listed(names) or "the kings"
        node = self._add(facts if len(names) < 2 else f"{len(names)} facts")
        choices = [*batch.kept_ways, *batch.choices[settled:]]
        branch = _Branch(node, choices, settled=settled, partials=batch.kept)
        branch.taken = tuple(
            pair
            for ways in batch.kept_ways
            if ways
            for pair in frozenset.intersection(*ways)
            if pair.bit_count() == 2
        )
        branch.given_up = above.given_up
        self._path.append(branch)
        self._trials += batch.trials
        self.tree.opened[node] = self._step
        outcome = f"{batch.kept:,} of them may still work" if batch.kept else "All of them fail"
        if batch.kept and settled == len(batch.choices):
            outcome = "That completes a pairing"
        self._show(f"Settles {facts}, in {counted(batch.trials, 'trial')} at once. {outcome}.")

    def _win(self) -> None:
        self.tree.win = self._path[-1].node
        self.tree.won.add(self.tree.win)

    def _keep(self, cost: int) -> None:
        if isinstance(self._aim, FewestMoves):
            self._win()
        if self._aim and not isinstance(self._aim, AnyWin):
            text = f"This pairing {self._aim.in_words(cost)}: the best so far."
            self._show(text, self._path[-1].taken)

    def _conclude(self, pairs: Sequence[Pair] | None) -> None:
        if pairs is not None:
            self._win()
            self._show("This pairing wins: make each pair as soon as both of its cards are free.")
            return
        if not self._aim and all(self._path[0].choices) and not self.tree.expansions:
            self._expand(self._path[0], self._step)
        self._back_to(0)
        self._refuted.add(0)
        self._path[0].partials = 0
        self._show("No pairing is left that could work, so the position cannot be won.")

    # The tree and the scenes

    @property
    def _step(self) -> int:
        """The one that is being made."""
        return len(self._scenes)

    def _add(self, label: str, *, is_repeat: bool = False) -> int:
        self._labels.append(label)
        self.tree.generations.append(self._step)
        return self.tree.add(self._path[-1].node, self._step, is_repeat)

    def _back_to(self, depth: int) -> None:
        if left := [branch.node for branch in self._path[depth + 1 :]]:
            del self._path[depth + 1 :]
            self.tree.backtracks.append(self._step)
        if not self._aim or isinstance(self._aim, AnyWin):
            self._refuted.update(left)

    def _show(
        self, text: str, pairs: Sequence[Pair] = (), tie: Tie = "pairs", beside: Iterable[Pair] = ()
    ) -> None:
        self.tree.at.append(self._path[-1].node)
        self._add_scene(text, pairs, tie, beside)

    def _add_scene(
        self, text: str, pairs: Sequence[Pair] = (), tie: Tie = "pairs", beside: Iterable[Pair] = ()
    ) -> None:
        branch, cards_in = self._path[-1], self.start.cards_in
        in_sight = [pair for pair in pairs if not pair & self.start.rules.layout.stock_mask]
        links = (
            *links_of(*map(self._move, in_sight[:_NAMED]), tie=tie),
            *links_of(*map(self._move, beside)),
        )
        numbered = enumerate(branch.taken, start=1)
        on_table = ~self.start.rules.layout.stock_mask
        tags = tuple((card, str(n)) for n, pair in numbered for card in cards_in(pair & on_table))
        work = (
            ("expanded", len(self.tree.expansions)),
            ("trial" if self._trials == 1 else "trials", self._trials),
        )
        left = "pairing left" if branch.pairings == 1 else "pairings left"
        self._counts.append(
            {name: count for name, count in work if count} | {left: branch.pairings}
        )
        sketch = replace(Sketch.of((), links), tags=tags, also_lit=cards_in(~sum(branch.taken)))
        states = Pairs(branch.pairs, frozenset(branch.taken), branch.given_up, frozenset(pairs))
        self._scenes.append(Scene(text, sketch, states))

    # Words

    def _move(self, pair: Pair) -> Move:
        return removal(*self.start.cards_in(pair))

    def _listed(self, pairs: Sequence[Pair]) -> str:
        labels = [self.start.name_of(self._move(pair)) for pair in pairs[:_NAMED]]
        more = len(pairs) - _NAMED
        return listed([*labels, f"{more} more"] if more > 0 else labels)

    def _fact(self, choice: Choice) -> str:
        """Empty for the kings."""
        pair = next((pair for way in choice for pair in way if pair.bit_count() == 2), None)
        cards = sorted(self.start.cards_in(pair)) if pair else ()
        return " + ".join(rank_label(card.value) for card in cards)

    def _ways_left(self, pair: Pair, ways: Choice) -> str:
        left = counted(len(ways), "way") if ways else "no way"
        return f"{self._fact([frozenset([pair])])} has {left} left."
