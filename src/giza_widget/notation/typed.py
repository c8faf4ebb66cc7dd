"""Reading deals as people type, paste and save them. docs/formats.md lists what is accepted."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from giza_widget.engine.cards import SUITS, UNKNOWN, Card, read_card
from giza_widget.engine.deck import deck_faults, rank_faults
from giza_widget.engine.rules import Rules
from giza_widget.notation.heading import read_heading
from giza_widget.notation.lines import split_moves
from giza_widget.notation.outline import (
    Dialect,
    Outline,
    Written,
    outline,
)
from giza_widget.notation.passages import passages
from giza_widget.notation.spelling import UNNAMED
from giza_widget.notation.table_shapes import (
    first_odd_row,
    has_stock_called_deck,
    in_flat_order,
)
from giza_widget.notation.tokens import Phrase, phrases
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import quoted

TEXT_LIMIT = 1_000_000
RANKS_ONLY = "# ranks only"
"""Written with a deal whose suits are made up."""
STOCK_SEEN = "# stock seen"
"""Written once the last unknown card has been named, so that the stock is not hidden again."""
AS_NUMBERED = "# the unseen cards are those of the numbered deal"


@dataclass
class Typed:
    """What a text holds for one deal, before it is known to be one."""

    dialect: Dialect
    phrases: list[Phrase]
    comments: list[str]
    moves: str

    @cached_property
    def outline(self) -> Outline:
        return outline(self.phrases, self.dialect)

    @property
    def line(self) -> int:
        return self.outline.runs[0].line if self.outline.runs else 1

    @cached_property
    def heading(self) -> tuple[Rules | None, int | None]:
        return read_heading(self.comments)

    @property
    def has_suits(self) -> bool:
        return self.dialect.has_suits and not self.says(RANKS_ONLY)

    @property
    def unknown(self) -> int:
        return sum(card.face == UNNAMED for card in self.outline.cards)

    def says(self, comment: str) -> bool:
        return comment in map(str.strip, self.comments)

    def rules_named(self, usual: Rules) -> Rules | None:
        """Return the rules that the heading or the labels name. Labels prefer the `usual` ones."""
        game = "pyramid" if has_stock_called_deck(self.outline.runs) else self.outline.game
        if self.heading[0] or not game:
            return self.heading[0]
        return usual if usual.has_stock == Rules.named(game).has_stock else Rules.named(game)

    def cards(self, rules: Rules) -> tuple[Card, ...]:
        """Return the cards in flat order, or raise `InvalidDeal` with all that is wrong."""
        found = self._with_unknown_filled(rules)
        lines = [card.word.line for card in found.cards]
        if self.dialect.has_suits:
            wrong = deck_faults(_with_suits(found.cards), rules, lines)
        else:
            wrong = rank_faults([card.face[0] for card in found.cards], rules, lines)
        if lines and len(lines) != len(rules.deck) and not found.faults:
            span = (
                f"line {lines[0]}" if lines[0] == lines[-1] else f"lines {lines[0]} to {lines[-1]}"
            )
            wrong.append(first_odd_row(found.runs, rules) or f"The cards are on {span}.")
        title = next((phrase for phrase in self.phrases if phrase.words), None)
        if title and not lines and not found.faults:
            words = quoted(" ".join(word.text for word in title.words))
            wrong.append(f"Line {title.line} was passed over as a title: {words}.")
        if faults := found.faults + wrong:
            raise InvalidDeal(" ".join(faults))
        cards = in_flat_order(found.runs, rules)
        known = cards[: max(len(cards) - self.unknown, rules.layout.stock.start)]
        for card in (card for card in known if card.word.unknown):
            raise InvalidDeal(
                f'Line {card.word.line}: "{UNKNOWN}" can stand only for the last cards of a stock.'
            )
        return _with_suits(cards)

    def _with_unknown_filled(self, rules: Rules) -> Outline:
        """Put the cards that the deck has left in place of the unknown ones, in order of rank."""
        if not self.unknown:
            return self.outline
        deck = Counter((card.value, card.suit * self.dialect.has_suits) for card in rules.deck)
        left = [*(deck - Counter(card.face for card in self.outline.cards)).elements()]
        if len(left) != self.unknown:
            raise InvalidDeal(
                f'Found {self.unknown:,} "{UNKNOWN}", but the other cards leave {len(left)} of the '
                "deck unnamed."
            )
        runs = [
            replace(
                run,
                cards=[
                    Written(left.pop(0), w) if w.unknown else Written(face, w)
                    for face, w in run.cards
                ],
            )
            for run in self.outline.runs
        ]
        return replace(self.outline, runs=runs)

    def require_only_moves(self) -> None:
        """Refuse moves that name a card twice, since that card belongs to the next deal."""
        cards = [card for move in split_moves(self.moves) for card in move.split("+")]
        if len(named := list(filter(read_card, cards))) > len(set(named)):
            raise InvalidDeal(
                "Its moves run on into the next deal. Put a blank line and a title between them, "
                'such as "Deal 2".'
            )


def _with_suits(written: list[Written]) -> tuple[Card, ...]:
    """Give the cards of each rank their suits in turn, if they were typed without any."""
    seen: Counter[int] = Counter()
    cards = []
    for (value, suit), _ in written:
        cards.append(Card(value, suit or SUITS[seen[value] % len(SUITS)]))
        seen[value] += 1
    return tuple(cards)


def read_one(text: str, rules: Rules) -> Typed:
    """`rules` only says how many cards a deal has, where the text has no heading."""
    deals = read_several(text, rules, TEXT_LIMIT)
    if len(deals) > 1 and all(_is_a_deal(deal, rules) for deal in deals[:2]):
        raise InvalidDeal(
            f"That is {len(deals):,} deals: the second starts on line {deals[1].line}. Give one at "
            "a time, or read a file of them with Deal.load_all."
        )
    # Anything else is part of the one deal, and may be a fault in it.
    return Typed(
        deals[0].dialect,
        [phrase for deal in deals for phrase in deal.phrases],
        [comment for deal in deals for comment in deal.comments],
        "\n".join(deal.moves for deal in deals),
    )


def _is_a_deal(typed: Typed, rules: Rules) -> bool:
    try:
        return bool(typed.cards(typed.heading[0] or rules))
    except InvalidDeal:
        return False


def require_text(text: str, limit: int) -> None:
    if not isinstance(text, str):
        raise InvalidDeal(f"A typed deal is text, not {quoted(text)}.")
    if len(text) > limit:
        raise InvalidDeal(f"That text is too long: the limit is {limit:,} characters.")
    if '"giza-widget game"' in text:
        raise InvalidDeal("That is a saved game, not a typed deal. Open its file with Game.load.")


def read_several(text: str, rules: Rules, limit: int) -> list[Typed]:
    require_text(text, limit)
    found = phrases(text)
    dialect = Dialect.of(found)
    return [
        Typed(dialect, each.phrases, each.comments, each.moves)
        for each in passages(text, found, dialect, len(rules.deck))
    ]
