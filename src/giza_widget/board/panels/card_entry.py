"""Naming each stock card as it comes up, in a game that is being played on another table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypedDict

from giza_widget.board.messages import Message
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.cards import RANKS, Card, a_rank, rank_label, rank_name
from giza_widget.engine.layout import Slot, slots_in
from giza_widget.engine.moves import DRAW
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.engine.unknown import with_named
from giza_widget.notation.spelling import spell
from giza_widget.support.words import counted, quoted

_QUESTION = "Which card came up?"


def soonest_way(start: Position) -> str:
    """Say how to learn every card, and come back."""
    back = "both games" if start.is_as_dealt else "here, and undo as far in the other game"
    way = f"go through the stock once, and then restart {back}"
    return f"Solve needs every card. The soonest way is to {way}."


class CardEntryView(TypedDict):
    """While there is a `question`, `ranks` has each answer's key, label and count.

    `stock` and the `rows` of the pyramid have the cards that can be corrected, each with its slot.
    """

    question: str
    ranks: list[tuple[str, str, int]]
    cancel: Offer | None
    stock: list[tuple[str, Slot]]
    rows: list[list[tuple[str, Slot]]]
    correcting: Slot | None
    note: str


@dataclass
class CardEntry:
    table: Table
    status: Status
    _asked_at: Node | None = None
    """Where the question was put. It lapses when the player goes elsewhere."""
    _correcting: Slot | None = None
    _one_at: tuple[Slot, Message] | None = None
    """Where the last key put a 1, which may yet become 10, 11, 12 or 13, and what was said then."""

    @property
    def is_in_use(self) -> bool:
        return self.table.game.deal.is_seen and self.table.position.rules.has_stock

    @property
    def _slot(self) -> Slot | None:
        """The slot whose card is being asked for."""
        table = self.table
        is_asked = self._asked_at is table.node
        if is_asked and self._correcting is not None:
            return self._correcting
        is_due = table.position.awaits_card or (is_asked and table.position.is_next_unknown)
        return table.game.deal.first_unknown if is_due else None

    @property
    def _named(self) -> list[Slot]:
        start = self.table.game.start
        in_piles = slots_in(start.remaining & start.rules.layout.stock_mask)
        return [slot for slot in in_piles if slot < start.deal.first_unknown]

    def _choices(self, slot: Slot) -> tuple[Card, ...]:
        """Once none is unknown, a card can only change places. The deduced one is tried first."""
        deal = self.table.game.deal
        others = deal.cards[deal.first_unknown :] or [deal.cards[at] for at in self._named[::-1]]
        own = [deal.cards[slot]] if slot < deal.first_unknown else []
        return tuple(dict.fromkeys((*own, *others)))

    def ask(self) -> None:
        self._asked_at, self._correcting = self.table.node, None
        self.status.say(Message(_QUESTION, "move"))

    def refresh(self) -> None:
        if self._asked_at is not self.table.node:
            self._asked_at = self._correcting = None
            if self.table.position.awaits_card:
                said, self._asked_at = self.status.message, self.table.node
                self.status.say(replace(said, text=f"{said.text} {_QUESTION}"))

    @request()
    def correct_card(self, slot: int | None = None) -> None:
        """Ask again for a card that has been named, by default the latest of the stock."""
        start = self.table.game.start
        slot = max(self._named, default=None) if slot is None else slot
        named = slots_in(start.remaining & (1 << start.deal.first_unknown) - 1)
        if slot is None or slot not in named or not self.is_in_use:
            raise BadRequest("There is no such card to correct.")
        self.table.show(None)
        self._asked_at, self._correcting = self.table.node, slot
        self.status.say(Message(self._question(slot), "move"))

    @request()
    def cancel_card(self) -> None:
        self._asked_at = self._correcting = None
        self.status.say(Message("Nothing has changed.", "move"))

    @request()
    def name_card(self, key: str) -> None:
        slot, one_at, self._one_at = self._slot, self._one_at, None
        if one_at and one_at[1] is self.status.message and key in ("0", "1", "2", "3"):
            slot, key = one_at[0], f"1{key}"
        if not (value := spell(key).rank):
            raise BadRequest(f"{quoted(key)} is no rank.")
        if slot is None:
            raise BadRequest("No card is waiting to be named. Draw first.")
        if any(card.value == value for card in self._choices(slot)):
            self._name(slot, value)
        else:
            text = f"No {rank_name(value)} is left. If an earlier card was wrong, tap it."
            self.status.say(Message(text, "refusal"))
        self._one_at = (slot, self.status.message) if key == "1" else None

    def _name(self, slot: Slot, value: int) -> None:
        table, before = self.table, self.table.game.deal
        tree, is_new = table.game.tree, slot == before.first_unknown
        deal, moves = before, len(tree)
        if is_new or before.cards[slot].value != value:
            deal = with_named(before, slot, value, self._choices(slot))
        self._asked_at = self._correcting = None
        tree.change_deal(deal)
        told = [f"{self._place(slot).capitalize()} is {a_rank(value)}."]
        if lost := moves - len(tree):
            told.append(f"{counted(lost, 'move')} needed the other card, and had to be taken back.")
        if is_new and not deal.rules.stock_top:
            table.play(DRAW)
            told = [self.status.message.text]
        if before.unknown and not deal.unknown:
            told.append(f"The last must be {a_rank(deal.cards[-1].value)}, so every card is known.")
        elif not before.unknown and (other := deal.slot_of[before.cards[slot]]) != slot:
            told.append(f"So {self._place(other)} is {a_rank(deal.cards[other].value)}.")
        if before.has_suits and not deal.has_suits:
            told.append("Suits never matter, and are hidden from here on.")
        self.status.say(Message(" ".join(told), "move", aside=self.status.message.aside))

    def _place(self, slot: Slot) -> str:
        if slot in self._named:
            return f"card {self._named.index(slot) + 1} of the stock"
        return self.table.position.rules.layout.place_of(slot)

    def _question(self, slot: Slot) -> str:
        is_new = slot == self.table.game.deal.first_unknown
        return _QUESTION if is_new else f"What should {self._place(slot)} be?"

    def view(self) -> CardEntryView | None:
        table, slot = self.table, self._slot
        if not self.is_in_use or table.track or table.walkthrough:
            return None
        deal = table.game.deal
        left = Counter(card.value for card in (() if slot is None else self._choices(slot)))
        can_cancel = slot is not None and (
            slot == self._correcting or not table.position.awaits_card
        )
        start, note = table.game.start, "Every card is known, so Solve gives the exact line."
        if slot == deal.first_unknown:
            note = "If its rank is not there, an earlier card was wrong."
        elif deal.unknown:
            note = f"Odds are an upper bound on your chances. {soonest_way(start)}"

        def cards(slots: Iterable[Slot]) -> list[tuple[str, Slot]]:
            return [(str(deal.cards[at]), at) for at in slots if start.remaining >> at & 1]

        return CardEntryView(
            question="" if slot is None else self._question(slot),
            ranks=[(RANKS[value - 1], rank_label(value), left[value]) for value in sorted(left)],
            cancel=offer("Cancel", "cancel_card") if can_cancel else None,
            stock=cards(self._named),
            rows=[*filter(None, map(cards, deal.rules.layout.rows))],
            correcting=self._correcting,
            note=note,
        )
