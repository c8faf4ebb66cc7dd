"""A position: which cards are left, and what may be played."""

from dataclasses import dataclass, replace
from functools import total_ordering
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal

from giza_widget.engine.cards import DECK, Card, as_card, rank_label, read_rank
from giza_widget.engine.layout import Slot, Slots, slots_in
from giza_widget.engine.moves import DRAW, REDEAL, Move
from giza_widget.engine.refusals import refusal
from giza_widget.engine.rules import Rules
from giza_widget.engine.score import REMOVAL, row_bonuses
from giza_widget.engine.unknown import with_next_named
from giza_widget.support.errors import GizaError, IllegalMove
from giza_widget.support.paths import FilePath
from giza_widget.support.words import listed, quoted

if TYPE_CHECKING:
    from giza_widget.engine.deal import Deal

Status = Literal["playing", "won", "stuck"]

# Looking these up is quicker than working them out.
_BELOW = [(1 << slot) - 1 for slot in range(len(DECK) + 1)]
_HIGHEST = [1 << length >> 1 for length in range(len(DECK) + 1)]


@total_ordering
@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Position:
    """A moment in a deal. Get one from `deal.start()`; `after` makes the next."""

    deal: "Deal"
    remaining: Slots
    """The slots that still hold a card."""
    next_slot: Slot
    """The slot of the stock's next card; the stock's cards before it are the waste."""
    pass_number: int = 1
    """Without a limit on passes it changes no move, so positions may be equal at different ones."""

    @staticmethod
    def parse(text: str, rules: Rules | str | None = None) -> "Position":
        """Read a table with "--" for each gap, or raise `InvalidDeal` with why it is impossible."""
        from giza_widget.notation.position_text import read_position

        return read_position(text, rules)

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    # How the game stands

    @property
    def is_won(self) -> bool:
        return not self.remaining & self.deal.rules.goal_mask

    @property
    def is_stuck(self) -> bool:
        return not self.is_won and not self._removals() and not self.turn

    @property
    def status(self) -> Status:
        return "won" if self.is_won else "stuck" if self.is_stuck else "playing"

    @property
    def is_as_dealt(self) -> bool:
        return self == self.deal.start() and self.pass_number == 1

    @property
    def goal_size(self) -> int:
        return self.rules.goal_mask.bit_count()

    @property
    def cleared(self) -> int:
        """How many of the goal's cards are gone."""
        return (self.rules.goal_mask & ~self.remaining).bit_count()

    @property
    def score(self) -> int:
        """5 for each pair or king that is gone, and a bonus for each empty row of the pyramid."""
        rules, gone = self.rules, self.deal.start().cards_in(~self.remaining)
        removals = sum(card.value for card in gone) // rules.target
        bonuses = (bonus for row, bonus in row_bonuses(rules.layout) if not row & self.remaining)
        return REMOVAL * removals + sum(bonuses)

    @property
    def progress(self) -> str:
        """`cleared` in words: "12 of 28 pyramid cards"."""
        cards = "pyramid cards" if self.rules.goal == "pyramid" else "cards"
        return f"{self.cleared} of {self.goal_size} {cards}"

    # Where the cards are

    @property
    def stock(self) -> tuple[Card, ...]:
        """The stock, next card first. Any `unknown` cards end it, in order of rank."""
        cards, ahead = self.deal.cards[self.next_slot :], self.remaining >> self.next_slot
        return cards if ahead.bit_count() == len(cards) else self.cards_in(ahead << self.next_slot)

    @property
    def waste(self) -> tuple[Card, ...]:
        """The waste, top card last."""
        return self.cards_in(self._waste_slots)

    @property
    def free_cards(self) -> tuple[Card, ...]:
        return self.cards_in(self._free_slots())

    @property
    def reachable_cards(self) -> tuple[Card, ...]:
        """The covered cards that the overlap option lets pair with their one cover."""
        if not self.rules.overlap:
            return ()
        covered = self.rules.layout.singly_covered(self.remaining, self._free_slots())
        return tuple(self.deal.cards[slot] for slot, _ in covered)

    def covering(self, card: Card | str) -> tuple[Card, ...]:
        """The cards that still lie directly on a card. In the stock or the waste, that is one.

        >>> from giza_widget import Deal
        >>> Deal.numbered(1).start().covering("4C")
        (<Card 5C>, <Card TS>)
        """
        if not (named := as_card(card)) or named not in self.deal.slot_of:
            raise GizaError(f"Expected a card of this deal, such as '9H', not {quoted(card)}.")
        if (slot := self.deal.slot_of[named]) not in self.rules.layout.stock:
            return self.cards_in(self.rules.layout.covers[slot])
        pile = self.stock if slot >= self.next_slot else self.waste[::-1]
        return pile[: pile.index(named)][-1:] if named in pile else ()

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The stock cards that have not yet shown their faces."""
        if self.deal.is_seen:
            return self.deal.cards[self.deal.first_unknown :]
        return self.face_down

    @property
    def face_down(self) -> tuple[Card, ...]:
        """The stock cards that no move on the way here has turned up."""
        return () if self.pass_number > 1 else self.stock[1 if self.rules.stock_top else 0 :]

    @property
    def unknown(self) -> int:
        """How many stock cards were typed as "??", and have not been named since."""
        return self.deal.unknown

    @property
    def is_next_unknown(self) -> bool:
        """Whether the stock's next card must be named before it can be drawn or paired."""
        return self.deal.unknown > 0 and self.next_slot == self.deal.first_unknown

    @property
    def awaits_card(self) -> bool:
        """Whether the stock's face-up card has yet to be named."""
        return self.is_next_unknown and self.rules.stock_top and not self.is_won

    def reveal(self, card: Card | str) -> "Position":
        """The position in which the first unknown card is named. A rank such as "8" will do."""
        return replace(self, deal=with_next_named(self.deal, card))

    def veiled(self, most_unseen: int | None = None) -> "Position":
        """The position as the player knows it, with the unseen cards unknown.

        Whatever must not peek starts from here. `most_unseen` allows for cards seen before an undo.
        """
        unseen = len(self.unseen) if most_unseen is None else min(len(self.unseen), most_unseen)
        if self.rules.passes is None and self.rules.stock_top and self.is_stuck:
            unseen = 0  # These rules have looked at the order of the stock to end the game.
        return replace(self, deal=self.deal.veiled(unseen))

    def cards_in(self, slots: Slots) -> tuple[Card, ...]:
        """The cards that remain in a set of slots."""
        cards = self.deal.cards
        return tuple([cards[slot] for slot in slots_in(slots & self.remaining)])

    @property
    def _waste_slots(self) -> Slots:
        return self.remaining & self.deal.rules.layout.stock_mask & ((1 << self.next_slot) - 1)

    def _free_slots(self) -> Slots:
        return self.rules.layout.uncovered(self.remaining) | self._pile_tops(self.next_slot)

    def _pile_tops(self, next_slot: Slot) -> Slots:
        """The slots of the waste and the stock whose cards are free, at some place in the stock."""
        deal = self.deal
        waste = self.remaining & deal.removals.stock & _BELOW[next_slot]
        tops = _HIGHEST[waste.bit_length()]
        if deal.rules.stock_top and not (deal.unknown and next_slot == deal.first_unknown):
            tops |= self.remaining & 1 << next_slot
        return tops

    # Names

    def name_of(self, named: Card | Move) -> str:
        """Name a card or a move for a sentence: "9♥", or "9 (row 7, card 2)" without suits."""
        if self.deal.has_suits:
            return named.label
        if isinstance(named, Move):
            return " + ".join(map(self.name_of, named.cards)) or named.label
        return f"{rank_label(named.value)} ({self._place_of(named)})"

    def _place_of(self, card: Card) -> str:
        slot, layout = self.deal.slot_of.get(card), self.rules.layout
        if slot is None:
            return "not in this game"
        column = next((column for column in layout.columns if slot in column), range(0))
        if sum(self.deal.cards[each].value == card.value for each in column) > 1:
            return f"{layout.place_of(slot)}, card {column.index(slot) + 1}"
        if slot not in layout.stock:
            return layout.place_of(slot)
        if slot >= self.deal.first_unknown:
            alike = [each for each in self.unseen if each.value == card.value]
            return f"unseen, {alike.index(card) + 1} of {len(alike)}" if alike[1:] else "unseen"
        for name, pile in (("stock", self.stock), ("waste", self.waste[::-1])):
            if card in pile:
                return f"{name}, card {pile.index(card) + 1}" if card != pile[0] else name
        return "stock or waste"

    # Moves

    def legal_moves(self) -> list[Move]:
        """Every move that may be played: removals first, then the draw or redeal."""
        # This and `after` are most of what a search does, so they call few other methods.
        remaining, removals = self.remaining, self.deal.removals
        if not remaining & removals.goal:
            return []
        if not remaining & removals.stock:
            return [*removals.among(remaining)]
        showing = remaining & removals.laid_out | self._pile_tops(self.next_slot)
        if (moves := removals.listed.get(showing)) is None:
            moves = removals.among(showing)
        return [*moves, turn] if (turn := self._turn()) else [*moves]

    def after(self, move: Move | str) -> "Position":
        """The position that a move leads to. `IllegalMove` says why there is none."""
        if not isinstance(move, Move):
            move = self.read_move(move)
        remaining, removals = self.remaining, self.deal.removals
        if not remaining & removals.goal:
            raise IllegalMove("The game is already won.")
        if cards := move.cards:
            own, with_covers = removals.needs.get(cards) or removals.need_of(cards)
            piled = own & removals.stock
            if remaining & with_covers == own and not (
                piled and piled & ~self._pile_tops(self.next_slot)
            ):
                return self._onward(remaining ^ own, self.next_slot, self.pass_number)
        elif (turn := self._turn()) and turn.kind == move.kind:
            if turn is REDEAL:
                return self._onward(remaining, removals.layout.stock.start, self.pass_number + 1)
            if not (self.deal.unknown and self.is_next_unknown):
                return self._onward(remaining, self.next_slot + 1, self.pass_number)
        raise IllegalMove(refusal(self, move))

    def read_move(self, move: Move | str) -> Move:
        """Read a move. Without suits, ranks such as "8+5" will do if they fit only one move."""
        ranks = move.replace("+", " ").split() if isinstance(move, str) else []
        values = sorted(map(read_rank, ranks), reverse=True)
        if self.deal.has_suits or not values or not all(values):
            return Move.parse(move)
        fitting = [it for it in self._removals() if [card.value for card in it.cards] == values]
        if len(fitting) != 1:
            choices = listed((f"{it} for {self.name_of(it)}" for it in fitting), "or")
            cause = (
                f"can be played in several ways. Write {choices}"
                if fitting
                else "cannot be removed now"
            )
            raise IllegalMove(f"{' + '.join(map(rank_label, values))} {cause}.")
        return fitting[0]

    def _removals(self) -> tuple[Move, ...]:
        removals = self.deal.removals
        return removals.among(self.remaining & removals.laid_out | self._pile_tops(self.next_slot))

    @property
    def turn(self) -> Move | None:
        """The draw or redeal that is open to the player, if either is."""
        return self._turn()

    def _turn(self) -> Move | None:
        passes = self.deal.rules.passes
        # Which stock cards could pair with each other depends on their order.
        may_be_stuck = passes is None and not (self.unknown and self.rules.stock_top)
        if may_be_stuck and not self._a_pass_offers_a_removal():
            return None
        if self.remaining >> self.next_slot:
            return DRAW
        return REDEAL if self._waste_slots and self.pass_number != passes else None

    def _a_pass_offers_a_removal(self) -> bool:
        removals, remaining = self.deal.removals, self.remaining
        laid_out, stock = remaining & removals.laid_out, removals.layout.stock
        if removals.among(laid_out):
            return True
        stops = chain(slots_in(remaining & removals.stock), [stock.stop])
        return any(removals.among(laid_out | self._pile_tops(stop)) for stop in stops)

    def rewound(self, pass_number: int) -> "Position":
        """With the waste back in the stock, at the start of a pass."""
        return self._at(self.remaining, self.rules.layout.stock.start, pass_number)

    def _at(self, remaining: Slots, next_slot: Slot, pass_number: int) -> "Position":
        # Skip emptied slots, so that positions which look the same are equal.
        if not (ahead := remaining >> next_slot):
            next_slot = len(self.deal.cards)
        elif not ahead & 1:
            next_slot += (ahead & -ahead).bit_length() - 1
        # A frozen class is slow to fill in, so the position starts as its unfrozen twin.
        position: Any = _Unfrozen()
        position.deal, position.remaining = self.deal, remaining
        position.next_slot, position.pass_number = next_slot, pass_number
        position.__class__ = Position
        return position  # type: ignore[no-any-return]

    _onward = _at
    """Makes the position after a move. A watched position overrides it to report the move."""

    def save(self, path: FilePath) -> None:
        """Write a picture of it, as SVG. Face-down cards stay out of the file."""
        from giza_widget.storage.cards import save_picture

        save_picture(self, path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (
            self.remaining == other.remaining
            and self.next_slot == other.next_slot
            and (self.deal is other.deal or self.deal == other.deal)
            and (self.pass_number == other.pass_number or not self.deal.rules.passes)
        )

    def __hash__(self) -> int:
        return hash((self.remaining, self.next_slot, self.deal.rules.passes and self.pass_number))

    def __lt__(self, other: "Position") -> bool:
        """The one with fewer cards comes first, so a heap breaks a tie towards the win."""
        if not isinstance(other, Position):
            return NotImplemented
        mine, theirs = self.remaining, other.remaining
        if mine != theirs:
            return (mine.bit_count() - theirs.bit_count() or mine - theirs) < 0
        progress, others = self._stock_progress(), other._stock_progress()
        if progress != others or self.deal is other.deal:
            return progress > others
        return (self.deal.codes, repr(self.rules)) < (other.deal.codes, repr(other.rules))

    def _stock_progress(self) -> tuple[int, Slot]:
        """How far play has got through the stock, in as far as that tells positions apart."""
        return self.pass_number if self.deal.rules.passes else 1, self.next_slot

    def __str__(self) -> str:
        from giza_widget.notation.position_text import write_position

        return write_position(self)

    def __repr__(self) -> str:
        return f"<Position: {self.deal.title}, {self.progress} cleared, {self.status}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from giza_widget.drawing.picture import picture_bundle

        return picture_bundle(self)


class _Unfrozen:
    __slots__ = Position.__slots__
