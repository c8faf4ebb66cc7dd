"""The optional aids: their switches, the pair tracker, and the list of cards seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

from giza_widget.board.messages import Message
from giza_widget.board.protocol import BadRequest, Field, Offer, field, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.cards import Card, rank_label
from giza_widget.engine.rules import Fact, Rules, facts_of
from giza_widget.engine.score import has_score
from giza_widget.storage.options import Options
from giza_widget.support.words import counted, quoted

AIDS = {
    "tracker": "Pair tracker",
    "partners": "Mark a picked card's partners",
    "kings": "Take kings automatically",
    "nudge": "Warn before drawing past a move",
    "seen": "List the stock cards already seen",
    "score": "Show the score",
    "clock": "Show the clock",
    "colours": "Four-colour deck",
    "sounds": "Sounds",
}


class AidsView(TypedDict):
    switches: list[Field]
    marks_partners: bool
    has_sounds: bool


class SeenPile(TypedDict):
    name: str
    cards: list[str]


class SeenCardsView(TypedDict):
    piles: list[SeenPile]
    note: str
    close: Offer | None


class TrackerRow(TypedDict):
    """A cell lists the ranks in one part of the table, and whether each card is free."""

    fact: str
    left: str
    cells: list[list[tuple[str, bool]]]


class TrackerView(TypedDict):
    headings: list[str]
    rows: list[TrackerRow]


@dataclass
class Aids:
    table: Table
    status: Status
    options: Options
    _is_list_closed: bool = False

    @request(if_stale="run")
    def set_aid(self, name: str, value: bool) -> None:
        if name not in AIDS:
            raise BadRequest(f"There is no aid called {quoted(name)}.")
        self.options.set(f"aid_{name}", value)
        if name == "kings":
            self.table.take_free_kings()

    @request()
    def peek(self) -> None:
        self.table.peek()
        self.status.say(Message("You have seen the stock, so all advice on this game is now sure."))

    @request()
    def close_seen_cards(self) -> None:
        self._is_list_closed = True

    def is_on(self, aid: str) -> bool:
        """An aid that this game has no switch for is off."""
        return self.options.has_aid(aid) and aid in _labels(self.table.position.rules)

    def view(self) -> AidsView:
        labels, is_on = _labels(self.table.position.rules), self.options.has_aid
        return AidsView(
            switches=[field(aid, label, is_on(aid)) for aid, label in labels.items()],
            marks_partners=is_on("partners"),
            has_sounds=is_on("sounds"),
        )

    def seen_cards(self, *, is_needed: bool = False) -> SeenCardsView | None:
        """The list is an aid, and is also how a peek shows the stock."""
        is_wanted = is_needed or self.options.has_aid("seen")
        is_peek = self.table.has_peeked and not self._is_list_closed
        if not (is_wanted or is_peek) or not self.table.position.rules.has_stock:
            return None
        position = self.table.known
        unseen = position.unseen
        return SeenCardsView(
            piles=piles_of(position.waste, [card for card in position.stock if card not in unseen]),
            note=f"{counted(len(unseen), 'card')} not yet seen." if unseen else "",
            close=None if is_wanted else offer("Close the list", "close_seen_cards"),
        )

    def tracker(self) -> TrackerView | None:
        """List the ranks that are left, in order of value, so as to hide the stock's order."""
        if not self.options.has_aid("tracker"):
            return None
        position = self.table.position
        rules, free = position.rules, position.free_cards
        pyramid = rules.layout.pyramid_mask
        areas = [position.cards_in(slots) for slots in (pyramid, ~pyramid)]

        def ranks(cards: tuple[Card, ...], fact: Fact) -> list[tuple[str, bool]]:
            found = sorted((card.value, card not in free) for card in cards if card.value in fact)
            return [(rank_label(value), not covered) for value, covered in found]

        def row(fact: Fact) -> TrackerRow:
            cells = [ranks(cards, fact) for cards in areas]
            pairs = counted(sum(map(len, cells)) // 2, "pair")
            return TrackerRow(fact=" + ".join(map(rank_label, fact)), left=pairs, cells=cells)

        return TrackerView(
            headings=["Pair", "Pyramid", "Stock, waste" if rules.has_stock else "Columns"],
            rows=list(map(row, rules.facts or facts_of(rules.target))),
        )


def peek_offers(table: Table, label: str, request_type: str) -> tuple[Offer, ...]:
    """Offer a request that peeks first, if there is anything to peek at."""
    return (offer(label, request_type, peek=True),) if table.can_peek else ()


def piles_of(waste: Sequence[Card], stock: Sequence[Card]) -> list[SeenPile]:
    piles = ("Waste, top card last", waste), ("Stock, next card first", stock)
    return [SeenPile(name=name, cards=list(map(str, cards))) for name, cards in piles]


@lru_cache(maxsize=16)
def _labels(rules: Rules) -> dict[str, str]:
    applies = {"nudge": rules.has_stock, "seen": rules.has_stock, "score": has_score(rules)}
    aids = {aid: text for aid, text in AIDS.items() if applies.get(aid, True)}
    return aids if rules.target == 13 else aids | {"kings": "Take tens automatically"}
