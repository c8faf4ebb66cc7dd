"""A deal: the cards as they were laid out, and the rules they are played by."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from giza_widget.engine.cards import Card
from giza_widget.engine.display import show
from giza_widget.engine.errors import InvalidDeal
from giza_widget.engine.files import FilePath, path_of, read_text
from giza_widget.engine.layout import Slot, Slots
from giza_widget.engine.notation.deck import deck_faults
from giza_widget.engine.notation.heading import write_heading
from giza_widget.engine.notation.typed import RANKS_ONLY, TEXT_LIMIT, Typed, read_one, read_several
from giza_widget.engine.numbering import numbered_cards, read_number
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules

_FILE_LIMIT = 20 * TEXT_LIMIT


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

    @staticmethod
    def numbered(number: int | str, rules: Rules | str = "giza") -> "Deal":
        """The deal with this number, from 1 to 10**20 - 1. It is PySolFC's game of that number."""
        number, rules = read_number(number), Rules.named(rules)
        return Deal(numbered_cards(number, rules), rules, number)

    @staticmethod
    def parse(text: str, rules: Rules | str | None = None) -> "Deal":
        """Read cards as people type them, or raise `InvalidDeal` with all that is wrong.

        Without `rules`, the text's heading says which (`str(deal)` writes one). Failing that, it is
        Pyramid if a line is labelled "Stock:", and Giza if not.
        """
        return Deal._from(read_one(text, Rules.named(rules or "giza")), rules)

    @staticmethod
    def load(path: FilePath, rules: Rules | str | None = None) -> "Deal":
        """`parse` a text file, in UTF-8 or UTF-16."""
        return Deal.parse(read_text(path_of(path), TEXT_LIMIT), rules)

    @staticmethod
    def load_all(path: FilePath, rules: Rules | str | None = None) -> "list[Deal]":
        """Every deal in a text file, each written in any way that `parse` reads."""
        text, deals = read_text(path_of(path), _FILE_LIMIT), []
        found = read_several(text, Rules.named(rules or "giza"), _FILE_LIMIT)
        usual = Rules.named()
        for number, typed in enumerate(found, start=1):
            try:
                usual = typed.heading[0] or usual  # a heading holds until the next
                deals.append(Deal._from(typed, rules, usual))
                typed.require_only_moves()
            except InvalidDeal as fault:
                raise InvalidDeal(
                    f"Deal {number} of {path}, from line {typed.line}: {fault}"
                ) from None
        return deals

    @staticmethod
    def _from(typed: Typed, given: Rules | str | None, usual: Rules | str = "giza") -> "Deal":
        usual = Rules.named(usual)
        rules = (typed.rules_named(usual) or usual) if given is None else Rules.named(given)
        return Deal(typed.cards(rules), rules, has_suits=typed.has_suits)._with_number(
            typed.heading[1]
        )

    def _with_number(self, number: int | None) -> "Deal":
        """The cards are what counts: a number is kept only if it deals them."""
        numbered = Deal.numbered(number, self.rules) if number else self
        return numbered if numbered == self else self

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", Rules.named(self.rules))
        object.__setattr__(self, "cards", tuple(self.cards))
        if faults := deck_faults(self.cards, self.rules):
            raise InvalidDeal(" ".join(faults))

    def start(self) -> Position:
        """The position before the first move."""
        return Position(self, (1 << len(self.cards)) - 1, self.rules.layout.stock.start)

    @cached_property
    def slot_of(self) -> dict[Card, Slot]:
        return {card: slot for slot, card in enumerate(self.cards)}

    def slots_of(self, cards: Iterable[Card]) -> Slots:
        return sum(1 << self.slot_of[card] for card in cards)

    @property
    def title(self) -> str:
        which = "your own deal" if self.number is None else f"deal {self.number}"
        return f"{self.rules.title}, {which}"

    def __str__(self) -> str:
        def typed(slots: range) -> str:
            return " ".join(str(self.cards[slot]) for slot in slots)

        layout = self.rules.layout
        lines = [write_heading(self.rules, self.number), *[RANKS_ONLY] * (not self.has_suits)]
        lines += [" " * (3 * (self.rules.rows - len(row)) // 2) + typed(row) for row in layout.rows]
        if layout.columns:
            lines.append(f"Columns: {', '.join(map(typed, layout.columns))}")
        if layout.stock:
            lines.append(f"Stock: {typed(layout.stock)}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        if self.number is None:
            return f"Deal.parse({' '.join(map(str, self.cards))!r}, {self.rules!r})"
        rules = self.rules if self.rules.changes else self.rules.name
        return f"Deal.numbered({self.number}, {rules!r})"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return show(self.start())
