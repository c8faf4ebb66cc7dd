"""A position: which cards are left, and what may be played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import TYPE_CHECKING, Literal

from giza_widget.engine.cards import Card, rank_label, read_rank
from giza_widget.engine.layout import Slot, Slots, slots_in
from giza_widget.engine.moves import DRAW, REDEAL, Move, removal
from giza_widget.engine.rules import Rules
from giza_widget.engine.score import REMOVAL, row_bonuses
from giza_widget.engine.unknown import with_next_named
from giza_widget.support.errors import IllegalMove
from giza_widget.support.paths import FilePath
from giza_widget.support.words import listed

if TYPE_CHECKING:
    from giza_widget.engine.deal import Deal

Status = Literal["playing", "won", "stuck"]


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
        return not self.remaining & self.rules.goal_mask

    @property
    def is_stuck(self) -> bool:
        return not self.is_won and not any(self._removals()) and not self.turn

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
        return self.cards_in(self._stock_slots)

    @property
    def waste(self) -> tuple[Card, ...]:
        """The waste, top card last."""
        return self.cards_in(self._waste_slots)

    @property
    def free_cards(self) -> tuple[Card, ...]:
        return tuple(self.deal.cards[slot] for slot in self._free_slots())

    @property
    def reachable_cards(self) -> tuple[Card, ...]:
        """The covered cards that the overlap option lets pair with their one cover."""
        if not self.rules.overlap:
            return ()
        free, pyramid = self._free_slots(), self.rules.layout.pyramid
        return self.cards_in(sum({1 << a for b in free for a in pyramid if self._overlaps(b, a)}))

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
        return tuple(self.deal.cards[slot] for slot in slots_in(slots & self.remaining))

    @property
    def _stock_slots(self) -> Slots:
        return self.remaining >> self.next_slot << self.next_slot

    @property
    def _waste_slots(self) -> Slots:
        return self.remaining & self.rules.layout.stock_mask & ((1 << self.next_slot) - 1)

    def _free_slots(self) -> list[Slot]:
        free = self.rules.layout.uncovered(self.remaining)
        if waste := self._waste_slots:
            free.append(waste.bit_length() - 1)
        if self.rules.stock_top and self._stock_slots and not self.is_next_unknown:
            free.append(self.next_slot)
        return free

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
        if self.is_won:
            return []
        turn = self.turn
        return [*self._removals(), turn] if turn else [*self._removals()]

    def after(self, move: Move | str) -> "Position":
        """The position that a move leads to. `IllegalMove` says why there is none."""
        move = move if isinstance(move, Move) else self.read_move(move)
        if self.is_won:
            raise IllegalMove("The game is already won.")
        if faults := self._removal_faults(move) if move.cards else self._turn_faults(move):
            raise IllegalMove(" ".join(faults))
        if not move.cards:
            return self._turned()
        gone = self.deal.slots_of(move.cards)
        return self._at(self.remaining & ~gone, self.next_slot, self.pass_number)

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

    def _removals(self) -> Iterator[Move]:
        cards, target = self.deal.cards, self.rules.target
        free = self._free_slots()
        for slot in free:
            if cards[slot].value == target:
                yield removal(cards[slot])
        pairs = list(combinations(free, 2))
        if self.rules.overlap:
            pyramid = slots_in(self.remaining & self.rules.layout.pyramid_mask)
            pairs += [(a, b) for a in pyramid for b in free if self._overlaps(b, a)]
        for one, other in pairs:
            if cards[one].value + cards[other].value == target:
                yield removal(cards[one], cards[other])

    def _overlaps(self, top: Slot, under: Slot) -> bool:
        """Whether the overlap option lets `top` pair with a card that it covers."""
        layout = self.rules.layout
        alone = layout.covers[under] & self.remaining == 1 << top
        return self.rules.overlap and alone and under in layout.pyramid

    @property
    def turn(self) -> Move | None:
        """The draw or redeal that is open to the player, if either is."""
        passes = self.rules.passes
        # Which stock cards could pair with each other depends on their order.
        may_be_stuck = passes is None and not (self.unknown and self.rules.stock_top)
        if may_be_stuck and not self._a_pass_offers_a_removal():
            return None
        if self._stock_slots:
            return DRAW
        return REDEAL if self._waste_slots and self.pass_number != passes else None

    def _a_pass_offers_a_removal(self) -> bool:
        if any(self._removals()):
            return True
        stock = self.rules.layout.stock
        stops = [*slots_in(self.remaining & self.rules.layout.stock_mask), stock.stop]
        return any(any(Position(self.deal, self.remaining, stop)._removals()) for stop in stops)

    def rewound(self, pass_number: int) -> "Position":
        """With the waste back in the stock, at the start of a pass."""
        return self._at(self.remaining, self.rules.layout.stock.start, pass_number)

    def _turned(self) -> "Position":
        if self._stock_slots:
            return self._at(self.remaining, self.next_slot + 1, self.pass_number)
        return self.rewound(self.pass_number + 1)

    def _at(self, remaining: Slots, next_slot: Slot, pass_number: int) -> "Position":
        # Skip emptied slots, so that positions which look the same are equal.
        next_slot += next(slots_in(remaining >> next_slot), len(self.deal.cards) - next_slot)
        return Position(self.deal, remaining, next_slot, pass_number)

    # Why a move is refused

    def _turn_faults(self, move: Move) -> list[str]:
        if not self.rules.has_stock:
            return ["Giza has no stock: every card is already on the table."]
        if move == DRAW and self.is_next_unknown:
            return ["The stock's next card is unknown. Name it first, with reveal."]
        if move == self.turn:
            return []
        if not self._stock_slots and not self._waste_slots:
            return ["The stock and the waste are both empty."]
        if self.turn == DRAW:
            return ["The stock still has cards. Draw them all before you redeal."]
        if self.turn == REDEAL:
            return ["The stock is empty. Redeal to go through it again."]
        if self.rules.passes is None:
            return ["No move is left: a whole pass through the stock would remove nothing."]
        return ["The stock is empty and there are no passes left."]

    def _removal_faults(self, move: Move) -> list[str]:
        cards, target = move.cards, self.rules.target
        if len(set(cards)) < len(cards):
            return [f"{self.name_of(cards[0])} cannot pair with itself."]
        faults = [fault for card in cards if (fault := self._out_of_reach(card, cards))]
        total = sum(card.value for card in cards)
        if total != target and len(cards) > 1:
            values = " + ".join(str(card.value) for card in cards)
            faults.append(f"{self.name_of(move)} is {values} = {total}, not {target}.")
        elif total != target and not faults:
            faults.append(f"{self.name_of(move)} is {total}, not {target}, so it needs a partner.")
        return faults

    def _out_of_reach(self, card: Card, together: tuple[Card, ...]) -> str | None:
        slot_of = self.deal.slot_of
        if card not in slot_of:
            return f"{self.name_of(card)} is not in this game."
        slot = slot_of[card]
        if not self.remaining >> slot & 1:
            return f"{self.name_of(card)} is already gone."
        if slot in self.rules.layout.stock:
            if slot in self._free_slots():
                return None
            if slot >= self.next_slot:
                return f"{self.name_of(card)} is still in the stock."
            return (
                f"{self.name_of(card)} is in the waste, covered by {self.name_of(self.waste[-1])}."
            )
        covers = self.cards_in(self.rules.layout.covers[slot])
        if not covers or (covers[0] in together and self._overlaps(slot_of[covers[0]], slot)):
            return None
        return f"{self.name_of(card)} is covered by {listed(map(self.name_of, covers))}."

    def save(self, path: FilePath) -> None:
        """Write a picture of it, as SVG. Face-down cards stay out of the file."""
        from giza_widget.storage.cards import save_picture

        save_picture(self, path)

    def _key(self) -> tuple[Slots, Slot, int]:
        return self.remaining, self.next_slot, self.pass_number if self.deal.rules.passes else 1

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._key() == other._key() and (self.deal is other.deal or self.deal == other.deal)

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        from giza_widget.notation.position_text import write_position

        return write_position(self)

    def __repr__(self) -> str:
        return f"<Position: {self.deal.title}, {self.progress} cleared, {self.status}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from giza_widget.drawing.picture import picture_bundle

        return picture_bundle(self)
