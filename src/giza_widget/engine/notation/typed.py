"""Reading the cards of a deal as people type, paste and save them."""

import re
from collections import Counter
from dataclasses import dataclass, field

from giza_widget.engine.cards import RANK_PATTERN, RANKS, SUITS, WORD, Card, read_card, tidy
from giza_widget.engine.errors import InvalidDeal
from giza_widget.engine.numbering import slots_across_columns
from giza_widget.engine.rules import Rules
from giza_widget.engine.words import quoted

TEXT_LIMIT = 1_000_000
_WORDS_REPORTED = 8

_REAL_WORD = re.compile(r"[^\W\d_]{3}")
_RANK = re.compile(RANK_PATTERN, re.IGNORECASE)
_PILE = re.compile(r"\b(stock|talon|reserve|col(umn)?)s?(\b|\d)", re.IGNORECASE)
_PART = re.compile(r"\b(pyramid|row|apex|top|cards)s?(\b|\d)", re.IGNORECASE)
_OPENING_LABEL = re.compile(r"([^:=]{0,80})[:=]|\s*(?:\d{1,2}[.)]|[-*•])\s")
_INNER_LABEL = re.compile(r"\b[^\W\d_]{3,20}(?: ?\d{1,2})?[\"']? ?:")
_MOVES = re.compile(r"""^[\s"']*moves[\s"']*:""", re.IGNORECASE)


@dataclass
class Typed:
    """What a text holds, before it is known to be a deal."""

    lines: list[list[str]] = field(default_factory=list)
    """The cards, or bare ranks, of each line that has any."""
    faults: list[str] = field(default_factory=list)
    moves: str = ""
    pile_comes_first: bool = False
    names_a_stock: bool = False

    def cards(self, rules: Rules) -> list[Card]:
        """The cards in flat order."""
        suits_used: Counter[int] = Counter()

        def card(word: str) -> Card:
            if suited := read_card(word):
                return suited
            value = RANKS.index(word.upper().replace("10", "T")) + 1
            suits_used[value] += 1
            return Card(value, SUITS[(suits_used[value] - 1) % len(SUITS)])

        words = [word for line in self.lines for word in line]
        if len(words) == len(rules.deck):
            words = self._in_flat_order(words, rules)
        return list(map(card, words))

    def _in_flat_order(self, words: list[str], rules: Rules) -> list[str]:
        size = len(rules.layout.pyramid)
        first = 0 if self.pile_comes_first else size
        pile = words[first : first + len(words) - size]
        pyramid = words[len(pile) :] if self.pile_comes_first else words[:size]
        if self._is_as_seen(rules):
            pile = [word for _, word in sorted(zip(slots_across_columns(rules), pile, strict=True))]
        return pyramid + pile

    def _is_as_seen(self, rules: Rules) -> bool:
        """Whether the columns are typed across, as they lie, rather than one to a line."""
        columns = list(map(len, rules.layout.columns))
        across = [sum(length > depth for length in columns) for depth in range(3)]
        lines = self.lines[:3] if self.pile_comes_first else self.lines[-3:]
        return list(map(len, lines)) == across != columns


def read_typed(text: str) -> Typed:
    if not isinstance(text, str):
        raise InvalidDeal(f"A typed deal is text, not {quoted(text)}.")
    if len(text) > TEXT_LIMIT:
        raise InvalidDeal(f"That text is too long: the limit is {TEXT_LIMIT:,} characters.")
    if '"giza-widget game"' in text:
        raise InvalidDeal("That is a saved game, not a typed deal. Open its file with Game.load.")
    typed = Typed()
    numbered: list[tuple[int, list[str]]] = []
    lines = [line.partition("#")[0] for line in tidy(text).splitlines()]
    for number, line in enumerate(lines, start=1):
        if _MOVES.match(line):
            typed.moves = _MOVES.sub("", "\n".join(lines[number - 1 :]))
            break
        label, words = _split_label(line)
        typed.names_a_stock |= "stock" in label.lower()
        if not numbered:
            heading = label or (line if len(words) == 1 else "")
            if _PILE.search(heading) or _PART.search(heading):
                typed.pile_comes_first = not _PART.search(heading) or (
                    typed.pile_comes_first and "pyramid" not in heading.lower()
                )
            if _is_title(label, words):
                continue
        if words:
            numbered.append((number, words))
    _sort_words(numbered, typed)
    return typed


def _split_label(line: str) -> tuple[str, list[str]]:
    """A line's opening label, such as "Row 2", and its other words without any later labels."""
    label = ""
    if opening := _OPENING_LABEL.match(line):
        words = WORD.findall(opening[1] or "")
        if not any(map(read_card, words)) and (len(words) < 2 or not _RANK.fullmatch(words[0])):
            label, line = opening[1] or "", line[opening.end() :]
    words = [word.rstrip(".") or word for word in WORD.findall(_INNER_LABEL.sub(" ", line))]
    # A rule such as "-----" only sets parts apart.
    return label, [word for word in words if word.strip("-=_*~/–—")]


def _is_title(label: str, words: list[str]) -> bool:
    cards = sum(map(_is_card, words))
    if cards >= 7 and cards >= 3 * (len(words) - cards):
        return False  # a line of cards with a slip in it, which must be reported
    if any(_REAL_WORD.search(word) for word in words):
        return True
    names_a_part = _PILE.search(label) or _PART.search(label)
    return (
        bool(_REAL_WORD.search(label))
        and not names_a_part
        and cards < 7
        and not any(map(read_card, words))
    )


def _is_card(word: str) -> bool:
    return bool(read_card(word) or _RANK.fullmatch(word))


def _sort_words(numbered: list[tuple[int, list[str]]], typed: Typed) -> None:
    """Keep the cards, and report the rest. Suits are given for all the cards or for none."""
    every_word = [word for _, words in numbered for word in words]
    suited = sum(read_card(word) is not None for word in every_word)
    bare = sum(_RANK.fullmatch(word) is not None for word in every_word)
    for number, words in numbered:
        kept = []
        for word in words:
            if not _is_card(word):
                fault = "is not a card"
            elif (read_card(word) is None) == (bare > suited):
                kept.append(word)
                continue
            else:
                fault = "has a suit, unlike the other cards" if bare > suited else "has no suit"
            typed.faults.append(f"Line {number}: {quoted(word)} {fault}.")
        if kept:
            typed.lines.append(kept)
    if (more := len(typed.faults) - _WORDS_REPORTED) > 0:
        typed.faults[_WORDS_REPORTED:] = [f"{more:,} more words cannot be read."]
