"""What a proof may take for granted, because anyone can see it on the table."""

from collections.abc import Collection

from giza_widget.advice.proofs.deductions import Turn
from giza_widget.engine.layout import Slot, Slots, slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Fact
from giza_widget.solver.problem import Problem, can_meet

_MOST_PASSES = 3
"""With more to come, the order of the stock seldom matters, and would take too long to tell."""


class Givens:
    """With `only`, it leaves out the other facts' cards, and the order of the stock."""

    def __init__(self, position: Position, only: Collection[Fact] | None = None) -> None:
        rules, layout = position.rules, position.rules.layout
        self.position = position
        self.cards = Problem(position, only).cards
        self.goal = self.cards & rules.goal_mask

        passes = (rules.passes or 0) - position.pass_number + 1
        is_timed = only is None and 0 < passes <= _MOST_PASSES
        self.stock = list(slots_in(self.cards & layout.stock_mask)) if is_timed else []
        self.first_turn: Turn = len(position.deal.cards)
        self.never: Turn = self.first_turn + passes * len(self.stock)
        shown = len(position.waste) + (rules.stock_top and bool(position.stock))
        self.now: Turn = self.first_turn + (shown if is_timed else 0) - 1

        self.waits = [covers & self.cards for covers in layout.buried_by]
        """For each slot and turn, all that it waits for."""
        turns = range(self.first_turn, self.never + 1)
        self.waits += [(1 << turn) - (1 << self.first_turn) for turn in turns]
        waste = sum(1 << slot for slot in self.stock if slot < position.next_slot)
        for turn, slot in enumerate(self.stock, start=self.first_turn):
            if turn > self.now:
                self.waits[slot] = self.waits[turn] | 1 << turn
            elif passes == 1:
                self.waits[slot] = waste >> slot + 1 << slot + 1

        by_value: dict[int, Slots] = {}
        for slot in slots_in(self.cards):
            value = position.deal.cards[slot].value
            by_value[value] = by_value.get(value, 0) | 1 << slot
        by_value.pop(rules.target, None)
        self.ranks = list(by_value.values())
        self.complements = {
            slot: by_value[rules.target - value] & ~(1 << slot)
            for value, slots in by_value.items()
            for slot in slots_in(slots)
        }
        """For each card but a king, those that make the target with it."""
        self.partners = {
            slot: sum(1 << other for other in slots_in(others) if self._can_meet(slot, other))
            for slot, others in self.complements.items()
        }

    def _can_meet(self, one: Slot, other: Slot) -> bool:
        under, over = min(one, other), max(one, other)
        is_buried_for_good = under in self.stock and self.waits[under] >> over & 1
        return can_meet(self.position.rules, one, other) and not is_buried_for_good

    def start_of_pass(self, turn: Turn) -> Turn:
        turn = max(turn, self.first_turn)
        return turn - (turn - self.first_turn) % len(self.stock)

    def turn_of(self, slot: Slot, during: Turn) -> Turn:
        """When a stock card comes up, in the pass that has the turn `during`."""
        return min(self.never, self.start_of_pass(during) + self.stock.index(slot))

    def coming_up(self, turn: Turn) -> tuple[Slot, int]:
        """Whose turn it is, and in which pass."""
        passes_on, place = divmod(turn - self.first_turn, len(self.stock))
        return self.stock[place], self.position.pass_number + passes_on
