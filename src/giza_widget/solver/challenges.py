"""The aims of Microsoft's challenges: the best score, and the most cards of one rank.

Both can gain by cards that are not in the goal, and play ends when the goal is cleared. So where
the goal is the pyramid, the trials hold its apex back, and end at the last chance to remove it.
"""

from collections.abc import Sequence

from giza_widget.engine.cards import rank_name
from giza_widget.engine.layout import Slots, slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules, whole_number
from giza_widget.engine.score import REMOVAL, row_bonuses
from giza_widget.notation.spelling import spell
from giza_widget.solver.aims import Cost, MostCards, Ranking
from giza_widget.solver.problem import APEX, Choice, Problem
from giza_widget.solver.tally import Tally, at_least
from giza_widget.solver.trials import Allowed, Trials, TrialSet
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted


def read_aim(aim: object, rules: Rules) -> str | int:
    """ "cards", "score", or a rank's value."""
    word = aim.strip().lower() if isinstance(aim, str) else ""
    if word in ("cards", "score"):
        return word
    names = word, word.removesuffix("s"), word.removesuffix("es")
    value = whole_number(aim) or max(spell(name).rank for name in names)
    if not 1 <= value <= 13:
        raise InvalidSetting(f'aim is "cards", "score" or a rank such as "A", not {quoted(aim)}.')
    if all(card.value != value for card in rules.deck):
        raise InvalidSetting(f"This game has no {rank_name(value)} to aim for.")
    return value


def read_goal(goal: object, aim: str | int) -> int:
    if aim == "cards":
        raise InvalidSetting('A goal needs aim="score" for points, or a rank such as aim="A".')
    if (number := whole_number(goal)) is None or number < 1:
        raise InvalidSetting(f"goal must be a whole number, 1 or more, not {quoted(goal)}.")
    return number


class Challenge:
    """A subclass says what is lost with the cards that stay."""

    wants: str

    def __init__(self, problem: Problem, *, can_win: bool) -> None:
        self.problem = problem
        self._held = APEX if problem.position.rules.goal == "pyramid" else 0
        self._can_win = can_win

    def choices(self) -> list[Choice]:
        return MostCards(self.problem).choices()

    def cost_of(self, position: Position) -> Cost:
        gone = [int(not position.remaining >> slot & 1) for slot in range(len(position.deal.cards))]
        return next(self._costs(gone, 1).ranked(1))[0]

    def at_most(self, cost: Cost, gone: Sequence[TrialSet], among: TrialSet) -> TrialSet:
        return self._costs([each & among for each in gone], among).below(cost + 1, among)

    def _costs(self, gone: Sequence[TrialSet], everyone: TrialSet) -> Tally:
        raise NotImplementedError

    def rank(
        self, allowed: Allowed, everyone: TrialSet, open_choices: Sequence[Choice], limit: Cost
    ) -> Ranking:
        played = {pair: among for pair, among in allowed.items() if not pair & self._held}
        last_pairs = {p: allowed[p] for p in allowed if p & self._held and self._can_win}
        trials = Trials(self.problem, played, everyone)
        gone_at_end, ended = [0] * len(trials.gone), 0
        turns = trials.turns()
        while True:
            ending = 0
            for pair, among in last_pairs.items():
                if can_end := trials.could_make(pair, among):
                    ending |= can_end
                    for slot in slots_in(pair):
                        gone_at_end[slot] |= can_end
            if ending:
                ended |= ending
                gone_at_end = [
                    a | b & ending for a, b in zip(gone_at_end, trials.gone, strict=True)
                ]
            if (turn := next(turns, None)) is None:
                break
            trials.turn(turn)

        outcomes: list[tuple[Cost, TrialSet]] = []
        for gone, among in ((gone_at_end, ended), (trials.gone, everyone)):
            costs = self._costs(gone, everyone)
            outcomes += costs.ranked(costs.below(limit, among))
        ranked = 0
        for cost, among in sorted(outcomes):
            if fresh := among & ~ranked:
                ranked |= fresh
                yield cost, fresh


class BestScore(Challenge):
    """A trial costs the points that it misses, in fives."""

    wants = "the best score"

    def _costs(self, gone: Sequence[TrialSet], everyone: TrialSet) -> Tally:
        problem, missed = self.problem, Tally()

        def staying(slots: Sequence[int]) -> list[TrialSet]:
            return at_least([everyone ^ gone[slot] for slot in slots])

        for king in slots_in(problem.kings):
            missed.add_one(everyone ^ gone[king])
        for slots, twins in problem.facts:
            half = len(slots) // 2
            # An open fact lets one 9 serve every 4, but a 9 that stays is still a pair not made.
            lows, highs = staying(slots[:half]), staying(slots[half:])
            for unmade in staying(slots)[::2] if twins else map(int.__or__, lows, highs):
                missed.add_one(unmade)
        for row, bonus in row_bonuses(problem.position.rules.layout):
            emptied = everyone
            for slot in slots_in(row):
                emptied &= gone[slot]
            for place in slots_in(bonus // REMOVAL):
                missed.add_one(everyone ^ emptied, place)
        return missed

    def in_words(self, cost: Cost) -> str:
        return f"misses {cost * REMOVAL:,} points"


class MostOfARank(Challenge):
    """A trial costs the cards of the rank that it leaves."""

    def __init__(self, problem: Problem, value: int, *, can_win: bool) -> None:
        super().__init__(problem, can_win=can_win)
        deal, target = problem.position.deal, problem.position.rules.target
        self.wants = f"the most cards of rank {rank_name(value)}"
        self._ranks: list[Slots] = [
            deal.slots_of(card for card in deal.cards if card.value == each)
            for each in {value, target - value} - {0}
        ]

    def _costs(self, gone: Sequence[TrialSet], everyone: TrialSet) -> Tally:
        """As many of its partners stay, which counts where an open fact hides the rank's own."""
        left = Tally()
        staying = (at_least([everyone ^ gone[s] for s in slots_in(rank)]) for rank in self._ranks)
        for counts in zip(*staying, strict=True):
            left.add_one(counts[0] | counts[-1])
        return left

    def in_words(self, cost: Cost) -> str:
        return f"leaves {cost} of them"
