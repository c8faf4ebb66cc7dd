"""Reading deals as people type, paste and save them. docs/formats.md lists what is accepted."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise

from giza_widget.engine.cards import SUITS, Card, read_card
from giza_widget.engine.errors import InvalidDeal
from giza_widget.engine.notation.deck import deck_faults, rank_faults
from giza_widget.engine.notation.heading import is_heading, read_heading
from giza_widget.engine.notation.labels import read_label
from giza_widget.engine.notation.lines import split_moves
from giza_widget.engine.notation.outline import (
    Dialect,
    Outline,
    Written,
    is_aside,
    outline,
    take_bare_label,
)
from giza_widget.engine.notation.table_shapes import (
    first_odd_row,
    has_stock_called_deck,
    in_flat_order,
)
from giza_widget.engine.notation.tokens import Gap, Phrase, phrases
from giza_widget.engine.rules import Rules
from giza_widget.engine.words import quoted

TEXT_LIMIT = 1_000_000


@dataclass
class Typed:
    """What a text holds for one deal, before it is known to be one."""

    dialect: Dialect
    phrases: list[Phrase] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    moves: str = ""

    @cached_property
    def outline(self) -> Outline:
        return outline(self.phrases, self.dialect)

    @property
    def line(self) -> int:
        return self.outline.runs[0].line if self.outline.runs else 1

    @cached_property
    def heading(self) -> tuple[Rules | None, int | None]:
        return read_heading(self.comments)

    def rules_named(self, usual: Rules) -> Rules | None:
        """Those of its heading, or of the game whose parts it names: `usual`, if that is one."""
        game = "pyramid" if has_stock_called_deck(self.outline.runs) else self.outline.game
        if self.heading[0] or not game:
            return self.heading[0]
        return usual if usual.has_stock == Rules.named(game).has_stock else Rules.named(game)

    def cards(self, rules: Rules) -> tuple[Card, ...]:
        """In flat order. Raises `InvalidDeal` with all that is wrong."""
        found = self.outline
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
        if faults := found.faults + wrong:
            raise InvalidDeal(" ".join(faults))
        return _with_suits(in_flat_order(found.runs, rules))

    def require_only_moves(self) -> None:
        """No card is removed twice, so one that is named twice belongs to the next deal."""
        cards = [card for move in split_moves(self.moves) for card in move.split("+")]
        if len(named := list(filter(read_card, cards))) > len(set(named)):
            raise InvalidDeal(
                "Its moves run on into the next deal. Put a blank line and a title between them, "
                'such as "Deal 2".'
            )


def _with_suits(written: list[Written]) -> tuple[Card, ...]:
    """The cards of a rank that were typed without suits get them in turn."""
    seen: Counter[int] = Counter()
    cards = []
    for (value, suit), _ in written:
        cards.append(Card(value, suit or SUITS[seen[value] % len(SUITS)]))
        seen[value] += 1
    return tuple(cards)


def read_one(text: str, rules: Rules) -> Typed:
    """`rules` only says how many cards a deal has, where the text has no heading."""
    deals = read_several(text, rules, TEXT_LIMIT)
    whole = [
        deal for deal in deals if len(deal.outline.cards) > len(rules.deck) // 2 or deal.heading[0]
    ]
    if len(whole) > 1:
        raise InvalidDeal(
            f"That is {len(whole):,} deals: the second starts on line {whole[1].line}. Give one at "
            "a time, or read a file of them with Deal.load_all."
        )
    # Anything else is part of the one deal, and may be a fault in it.
    return Typed(
        deals[0].dialect,
        [phrase for deal in deals for phrase in deal.phrases],
        [comment for deal in deals for comment in deal.comments],
        "\n".join(deal.moves for deal in deals),
    )


def read_several(text: str, rules: Rules, limit: int) -> list[Typed]:
    if not isinstance(text, str):
        raise InvalidDeal(f"A typed deal is text, not {quoted(text)}.")
    if len(text) > limit:
        raise InvalidDeal(f"That text is too long: the limit is {limit:,} characters.")
    if '"giza-widget game"' in text:
        raise InvalidDeal("That is a saved game, not a typed deal. Open its file with Game.load.")
    found = phrases(text)
    splitter = _Splitter(Dialect.of(found), len(rules.deck))
    ends = [phrase.start for phrase in found[1:]]
    for phrase, end in zip(found, [*ends, len(text)], strict=False):
        splitter.add(phrase, text, end)
    return splitter.deals()


class _Splitter:
    """A deal ends when it has its cards, or at the heading of another."""

    def __init__(self, dialect: Dialect, size: int) -> None:
        self._deals = [Typed(dialect)]
        self._size, self._count = size, 0
        self._moves: list[str] | None = None

    def add(self, phrase: Phrase, text: str, end: int) -> None:
        if self._moves is None:  # among moves, a bare "draw" is one of them
            take_bare_label(phrase)
        part = read_label(phrase.label).part
        if is_heading(phrase.comment) and not phrase.words:
            self._end_deal()
            self._size = len((read_heading([phrase.comment])[0] or Rules.named()).deck)
        elif self._moves is not None:
            if _ends_moves(phrase):
                self._end_moves()
            else:
                self._moves.append(text[phrase.start : end])
                return
        if part == "moves" and (self._count or phrase.is_field):
            self._moves = [text[phrase.body : end]]
            if phrase.is_field:
                self._end_moves()
            return
        for piece in _pieces(phrase, self._size, self._deals[-1].dialect):
            self._add_cards(piece)
        self._deals[-1].comments += filter(None, [phrase.comment])

    def _add_cards(self, phrase: Phrase) -> None:
        faces = self._deals[-1].dialect.faces
        count = 0 if is_aside(phrase) else sum(len(faces(word)) for word in phrase.words)
        short_by = self._size - self._count
        is_part_of_it = (phrase.is_field and not count) or not (phrase.words or phrase.label)
        if not is_part_of_it and (short_by <= 0 or count - short_by > short_by):
            self._end_deal()
        self._deals[-1].phrases.append(phrase)
        self._count += count

    def _end_moves(self) -> None:
        if self._moves is not None:
            self._deals[-1].moves, self._moves = "".join(self._moves), None

    def _end_deal(self) -> None:
        self._end_moves()
        if self._count:
            self._deals.append(Typed(self._deals[-1].dialect))
            self._count = 0

    def deals(self) -> list[Typed]:
        self._end_moves()
        if len(self._deals) > 1 and not self._count:
            last = self._deals.pop()
            self._deals[-1].phrases += last.phrases
        return self._deals


def _pieces(phrase: Phrase, size: int, dialect: Dialect) -> list[Phrase]:
    """A line with several deals in it, such as a list of lists, is cut where each one ends."""
    words = phrase.words
    totals = accumulate(len(dialect.faces(word)) for word in words)
    cuts = [
        at for at, total in enumerate(totals, 1) if total and total % size == 0 and at < len(words)
    ]
    if not cuts or (
        any(words[cut].gap is Gap.SPACE for cut in cuts) and len(words) > len(cuts) + 1
    ):
        return [phrase]
    phrase.words = words[: cuts[0]]
    ranges = pairwise([*cuts, len(words)])
    return [
        phrase,
        *(Phrase(words[a].line, phrase.start, phrase.body, words=words[a:b]) for a, b in ranges),
    ]


def _ends_moves(phrase: Phrase) -> bool:
    opening = phrase.label or (phrase.words[0].text if phrase.words else "")
    is_title = phrase.after_blank and opening.lower().startswith(("deal", "game"))
    part = read_label(phrase.label).part
    is_a_stock = part == "stock" and (len(phrase.words) > 2 or "draw" not in phrase.label.lower())
    is_of_a_deal = is_a_stock or part in ("pyramid", "row", "deck", "columns", "column")
    return phrase.is_field or is_of_a_deal or (is_title and len(phrase.words) != 1)
