"""What a strategy is shown: all that a player can see, and no more."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random
from typing import Any

from giza_widget.advice.unseen import reordered
from giza_widget.engine.cards import Card, as_card, cards_of
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.layout import slots_in
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.problem import can_meet
from giza_widget.solver.search import position_of
from giza_widget.support.errors import GizaError, InvalidSetting
from giza_widget.support.sampling import one_of, shuffled
from giza_widget.support.words import quoted


class Table:
    """The table in front of a player. It holds no trace of the order of the face-down cards."""

    def __init__(
        self,
        position: Deal | Position | Game,
        pass_number: int | None = None,
        random: Random | None = None,
    ) -> None:
        position = position_of(position)
        if random is not None and not hasattr(random, "random"):
            raise InvalidSetting(
                f"random must be a generator, such as Random(1), not {quoted(random)}."
            )
        if pass_number:
            position = replace(position, pass_number=pass_number)
        unseen, stock = position.unseen, position.stock
        self.rules = position.rules
        self.random = random or Random(0)
        """The game's own seeded generator."""
        self.pass_number = position.pass_number
        self.free_cards = position.free_cards
        self.waste = position.waste
        self.stock: tuple[Card | None, ...] = (
            *stock[: len(stock) - len(unseen)],
            *[None] * len(unseen),
        )
        """Next card first, with None for each card not yet seen."""
        self.unseen = frozenset(sorted(unseen))
        self.position = None if unseen else position
        """The whole position, once nothing is hidden."""
        self._veiled_cards = position.deal.veiled_cards(len(unseen))
        self._next_slot = position.next_slot
        self._moves = position.legal_moves()
        self._remaining = position.remaining
        remaining, placed = (
            position.remaining,
            position.deal.cards[: len(self._veiled_cards) - len(unseen)],
        )
        self._slots = {card: slot for slot, card in enumerate(placed) if remaining >> slot & 1}

    def legal_moves(self) -> list[Move]:
        return self._moves.copy()

    @property
    def known(self) -> Position:
        """The position with the unseen cards unknown, for `odds` and `hint`."""
        deal = Deal(self._veiled_cards, self.rules).veiled(len(self.unseen))
        return Position(deal, self._remaining, self._next_slot, self.pass_number)

    def sample(self) -> Position:
        """A position that fits all that has been seen, with the unseen cards shuffled."""
        known = self.known
        return reordered(known, shuffled(known.unseen, self.random) if known.unknown else ())

    def best(self, score: Callable[[Move], Any], moves: Iterable[Move] | None = None) -> Move:
        """The legal move with the highest score. Chance settles ties."""
        scores = {move: score(move) for move in (self._moves if moves is None else moves)}
        if not scores:
            raise GizaError("There is no move to choose from.")
        top = max(scores.values())
        ties = [move for move in scores if scores[move] == top]
        return one_of(ties, self.random)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards left whose places are known, in flat order."""
        return tuple(self._slots)

    def row(self, card: Card | str) -> int:
        """A card's row of the pyramid, from 1 at the apex; 0 if it is not in the pyramid."""
        slot = self._slots.get(_card(card))
        return next(
            (number for number, row in enumerate(self.rules.layout.rows, 1) if slot in row), 0
        )

    def covers(self, card: Card | str) -> int:
        """How many cards a card covers, however distantly."""
        slot = self._slots.get(_card(card))
        return 0 if slot is None else (self.rules.layout.buries[slot] & self._remaining).bit_count()

    def frees(self, move: Move | str) -> int:
        """How many cards of the pyramid and the columns a move would set free."""
        layout = self.rules.layout
        gone = sum(1 << self._slots[card] for card in Move.parse(move).cards if card in self._slots)
        left = self._remaining ^ gone
        return sum(
            bool(layout.covers[slot] & gone and not layout.covers[slot] & left)
            for slot in slots_in(left)
        )

    def strands(self, move: Move | str) -> bool:
        """Whether a pair would leave a card that has to go with no partner it could ever reach."""
        if len(pair := Move.parse(move).cards) != 2:
            return False
        high, low = (
            [card for card in cards_of(each.value) if card not in pair and self._is_left(card)]
            for each in pair
        )
        return any(
            self._must_go(card) and not any(self._may_pair(card, other) for other in others)
            for cards, others in ((high, low), (low, high))
            for card in cards
        )

    def __repr__(self) -> str:
        return f"<Table: the moves are {' '.join(map(str, self._moves)) or 'none'}>"

    def _is_left(self, card: Card) -> bool:
        return card in self._slots or card in self.unseen

    def _must_go(self, card: Card) -> bool:
        return self.rules.goal == "all" or self.row(card) > 0

    def _may_pair(self, one: Card, other: Card) -> bool:
        if one == other or one.value + other.value != self.rules.target:
            return False
        in_the_stock = len(self.rules.deck) - 1
        return can_meet(
            self.rules, self._slots.get(one, in_the_stock), self._slots.get(other, in_the_stock)
        )


def _card(card: Card | str) -> Card:
    if not (found := as_card(card)):
        raise GizaError(f"Expected one card, such as move.cards[0] or '9H', not {quoted(card)}.")
    return found


Strategy = Callable[[Table], Move | str]
