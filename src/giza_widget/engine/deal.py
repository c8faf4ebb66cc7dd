"""A deal: the cards as they were laid out, and the rules they are played by."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

from giza_widget.engine.cards import UNKNOWN, Card
from giza_widget.engine.deck import deck_faults
from giza_widget.engine.layout import Slot, Slots
from giza_widget.engine.numbering import numbered_cards, read_number
from giza_widget.engine.position import Position
from giza_widget.engine.removals import Removals
from giza_widget.engine.rules import Rules
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.paths import FilePath


@dataclass(frozen=True, repr=False)
class Deal:
    """Cards in flat order, with their rules. Deals with the same cards and rules are equal.

    >>> Deal.numbered(1, "giza").cards[0]
    <Card 4C>
    """

    cards: tuple[Card, ...]
    rules: Rules
    number: int | None = field(default=None, compare=False)
    has_suits: bool = field(default=True, compare=False)
    """False if only ranks were given. The suits are then made up, and are kept from the player."""
    unknown: int = 0
    """How many cards at the end of the stock nobody has named. They stand in order of rank."""
    is_seen: bool = field(default=False, compare=False)
    """The player has seen every other card, even those that are still in the stock."""

    @staticmethod
    def numbered(number: int | str, rules: Rules | str = "giza") -> "Deal":
        """The deal with this number, from 1 to 10**20 - 1. It is PySolFC's game of that number."""
        number, rules = read_number(number), Rules.named(rules)
        return Deal(numbered_cards(number, rules), rules, number)

    @staticmethod
    def parse(text: str, rules: Rules | str | None = None) -> "Deal":
        """Read cards as people type them, or raise `InvalidDeal` with all that is wrong.

        Without `rules`, the text's heading says which (`str(deal)` writes one). Failing that, it is
        Pyramid if a line is labelled "Stock:", and Giza if not. Rows followed by what looks like
        a stock are refused, since they may be either.
        """
        from giza_widget.notation.deals import read_deal

        return read_deal(text, rules)

    @staticmethod
    def load(path: FilePath, rules: Rules | str | None = None) -> "Deal":
        """`parse` a text file, in UTF-8 or UTF-16."""
        from giza_widget.storage.cards import load_deal

        return load_deal(path, rules)

    @staticmethod
    def load_all(path: FilePath, rules: Rules | str | None = None) -> "list[Deal]":
        """Every deal in a text file, each written in any way that `parse` reads."""
        from giza_widget.storage.cards import load_deals

        return load_deals(path, rules)

    def with_number(self, number: int | None) -> "Deal":
        """Attach a deal number, but only if that number deals these very cards."""
        numbered = Deal.numbered(number, self.rules) if number else self
        return numbered if numbered == self else self

    def veiled(self, count: int) -> "Deal":
        """The deal as it is known to a player who has seen all but its last `count` cards.

        It is the same for every order of those cards. A single one can be worked out, and is known.
        """
        if (count := max(count, self.unknown)) < 2:
            return replace(self, is_seen=True)
        cards = self.veiled_cards(count)
        return replace(self, cards=cards, number=None, unknown=count, is_seen=True)

    def veiled_cards(self, count: int) -> tuple[Card, ...]:
        """The cards, with the last `count` in order of rank."""
        seen = len(self.cards) - count
        return *self.cards[:seen], *sorted(self.cards[seen:])

    @property
    def first_unknown(self) -> Slot:
        return len(self.cards) - self.unknown

    @property
    def codes(self) -> list[str]:
        """The cards as they are typed, in flat order."""
        return [*map(str, self.cards[: self.first_unknown]), *[UNKNOWN] * self.unknown]

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", Rules.named(self.rules))
        object.__setattr__(self, "cards", tuple(self.cards))
        if faults := deck_faults(self.cards, self.rules):
            raise InvalidDeal(" ".join(faults))
        if not 0 <= self.unknown <= len(self.rules.layout.stock):
            raise InvalidDeal("Only the cards of a stock can be unknown.")

    def start(self) -> Position:
        """The position before the first move."""
        return Position(self, (1 << len(self.cards)) - 1, self.rules.layout.stock.start)

    @cached_property
    def slot_of(self) -> dict[Card, Slot]:
        return {card: slot for slot, card in enumerate(self.cards)}

    @cached_property
    def removals(self) -> Removals:
        return Removals(self.cards, self.rules)

    def __getstate__(self) -> dict[str, object]:
        """Leave out what is cached, so that a pickle stays small and outlasts its version."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def slots_of(self, cards: Iterable[Card]) -> Slots:
        return sum(1 << self.slot_of[card] for card in cards)

    @property
    def title(self) -> str:
        which = "your own deal" if self.number is None else f"deal {self.number}"
        return f"{self.rules.title}, {which}"

    def __str__(self) -> str:
        from giza_widget.notation.deals import write_deal

        return write_deal(self)

    def __repr__(self) -> str:
        if self.number is None:
            return f"Deal.parse({' '.join(self.codes)!r}, {self.rules!r})"
        rules = self.rules if self.rules.changes else self.rules.name
        return f"Deal.numbered({self.number}, {rules!r})"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from giza_widget.drawing.picture import picture_bundle

        return picture_bundle(self.start())
