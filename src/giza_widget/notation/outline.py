"""From phrases to what was written for each deal: runs of cards, their labels, and any moves."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from giza_widget.notation.labels import Label, is_label_word, read_label
from giza_widget.notation.spelling import UNNAMED, Face, has_real_word, ranks_in
from giza_widget.notation.tokens import Gap, Phrase, Word
from giza_widget.support.words import quoted

_A_FULL_ROW = 7
"""With this many cards a phrase is part of the deal, whatever else is in it."""
_FIELD_WORDS = 3
"""The most in a field's value, as in "Time: 1:02:45"."""
_WORDS_REPORTED = 8


class Written(NamedTuple):
    """A card, and the word that it was written in."""

    face: Face
    word: Word


@dataclass
class Run:
    """Cards that were written together: a line, or a group within a long one."""

    cards: list[Written]
    label: Label | None = None
    after_blank: bool = False

    @property
    def line(self) -> int:
        return self.cards[0].word.line

    def __len__(self) -> int:
        return len(self.cards)


@dataclass
class Outline:
    runs: list[Run] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    game: str = ""
    """The game whose parts the labels name, if they name one."""

    @property
    def cards(self) -> list[Written]:
        return [card for run in self.runs for card in run.cards]


class Dialect(NamedTuple):
    """What holds for a whole text."""

    has_suits: bool
    runs_ranks_together: bool
    one_is_ace: bool

    @staticmethod
    def of(phrases: list[Phrase]) -> "Dialect":
        words = [word.means for each in phrases if not is_aside(each) for word in each.words]
        suited = sum(len(word.cards) for word in words)
        apart = sum(bool(word.rank) for word in words)
        together = " ".join(word.ranks_together for word in words if not word.rank)
        signs = len(together) - together.count(" ")
        return Dialect(
            2 * suited >= max(apart, signs), signs > apart, bool(re.search("1(?!0)", together))
        )

    def faces(self, word: Word) -> list[Face]:
        """None where a word is no card in this text."""
        means = word.means
        if word.unknown:
            return [UNNAMED] * word.unknown
        if self.has_suits or not word.is_cards:
            return list(means.cards)
        if means.ranks_together and (self.runs_ranks_together or not means.rank):
            return [
                (rank, "") for rank in ranks_in(means.ranks_together, one_is_ace=self.one_is_ace)
            ]
        return [(means.rank, "")] if means.rank else []


def take_bare_label(phrase: Phrase) -> None:
    """Take "Stock" or "Row 2" for a label, even without a colon."""
    words = phrase.words
    count = next((at for at, word in enumerate(words) if not is_label_word(word.text)), len(words))
    part = read_label(" ".join(word.text for word in words[:count])).part
    if phrase.label or not part or not any(word.is_prose for word in words[:count]):
        return
    rest = words[count:]
    if rest and rest[0].text.isdigit():
        if words[count - 1].text.lower() in ("row", "col", "column"):
            count += 1
        elif len(rest) == 1 and (part in ("pyramid", "deck") or len(rest[0].text) < 4):
            return  # a title, such as "Pyramid 5"
    if count == len(words) or words[count].is_cards:
        phrase.body = phrase.start + words[count - 1].end
        phrase.label, phrase.words = " ".join(word.text for word in words[:count]), words[count:]


def is_aside(phrase: Phrase) -> bool:
    """Whether a phrase reads as a title, or a field about something else, rather than as cards."""
    words, part = phrase.words, read_label(phrase.label).part
    cards = sum(len(w.means.cards) or w.is_cards for w in words)
    signs = sum(len(word.means.ranks_together) for word in words if not word.text.isdigit())
    if cards + signs >= _A_FULL_ROW and cards >= 3 * sum(not word.is_cards for word in words):
        return False
    if cards >= 3 * _A_FULL_ROW or any(word.is_garbled for word in words):
        return False
    if any(word.is_prose for word in words):
        return True
    if phrase.is_field:
        is_a_number = len(words) == 1 and words[0].text.isdigit() and part != "row"
        return not part or is_a_number
    is_named = has_real_word(phrase.label) and phrase.label.lower() != "cards"
    return bool(
        is_named and part in ("", "deck") and words and not any(w.means.cards for w in words)
    )


def is_skipped(phrase: Phrase, *, is_after_cards: bool) -> bool:
    """A title comes before the cards. After them, only a field such as "Score: 204" is skipped."""
    if phrase.is_field or not is_after_cards:
        return is_aside(phrase)
    label = read_label(phrase.label)
    is_named = has_real_word(phrase.label) and not label.part and label.number is None
    has_cards = any(word.is_cards and not word.text.isdigit() for word in phrase.words)
    return is_named and not has_cards and len(phrase.words) <= _FIELD_WORDS and is_aside(phrase)


def outline(phrases: list[Phrase], dialect: Dialect) -> Outline:
    found, lines, label = Outline(), list[Run](), None
    for phrase in phrases:
        given = read_label(phrase.label)
        if is_skipped(phrase, is_after_cards=bool(lines)):
            continue
        found.game = found.game or given.game
        if given.part or (given.number is not None and not label):
            label = given if label is None or given.part != "row" else _within(label, given)
        if cards := list(_cards(phrase, dialect, found.faults)):
            if label and label.part in ("waste", "gone"):
                nothing = "an empty waste" if label.part == "waste" else "no card gone"
                found.faults.append(f"Line {phrase.line}: a deal starts with {nothing}.")
            lines.append(Run(cards, label, phrase.after_blank))
            label = None
    found.runs = [run for line in _joined(lines) for run in _groups(line)]
    if (more := len(found.faults) - _WORDS_REPORTED) > 0:
        found.faults[_WORDS_REPORTED:] = [f"{more:,} more words cannot be read."]
    return found


def _within(heading: Label, row: Label) -> Label:
    """A first row, under a heading of its own such as "Columns:"."""
    return (
        heading._replace(number=row.number, ends=heading.ends or row.ends) if heading.game else row
    )


def _cards(phrase: Phrase, dialect: Dialect, faults: list[str]) -> Iterator[Written]:
    for word in phrase.words:
        faces = dialect.faces(word)
        if word.unknown or (faces and bool(faces[0][1]) == dialect.has_suits):
            yield from (Written(face, word) for face in faces)
        else:
            faults.append(f"Line {word.line}: {quoted(word.text)} {why_not(word)}.")


def why_not(word: Word) -> str:
    if word.means.cards:
        return "has a suit, unlike the other cards"
    if word.means.rank:
        return "has no suit"
    # Some letters of other alphabets look just like ours.
    names = (unicodedata.name(sign, "").split(" ")[0] for sign in word.text[:40] if sign.isalpha())
    script = next((name for name in names if name in ("CYRILLIC", "GREEK")), None)
    return f"is not a card: it has {script.title()} letters" if script else "is not a card"


def _joined(lines: list[Run]) -> Iterator[Run]:
    """Join each part into one line, for a text that has one card on each line."""
    parts: list[list[Run]] = []
    for line in lines:
        if not parts or (line.label and line.label.part):
            parts.append([])
        parts[-1].append(line)
    for part in parts:
        if all(len(line) == 1 for line in part):
            yield Run([line.cards[0] for line in part], part[0].label, part[0].after_blank)
        else:
            yield from part


def _groups(line: Run) -> Iterator[Run]:
    """Split a long line into the rows or columns that its brackets or commas set apart."""
    cards = line.cards
    gaps = {at: b.word.gap for at, (a, b) in enumerate(pairwise(cards), 1) if b.word is not a.word}
    widest = max(gaps.values(), default=Gap.SPACE)
    cuts = [0, *(at for at, gap in gaps.items() if gap is widest), len(cards)]
    groups = [Run(cards[start:end]) for start, end in pairwise(cuts)]
    is_tidy = len(set(gaps.values())) == 2 and _is_a_pattern(list(map(len, groups)))
    if len(cards) > _A_FULL_ROW + 1 and is_tidy:
        yield Run(groups[0].cards, line.label, line.after_blank)
        yield from groups[1:]
    else:
        yield line


def _is_a_pattern(lengths: list[int]) -> bool:
    """Stray commas make groups too, but not long ones, nor ones that keep in step."""
    steps = [after - before for before, after in pairwise(lengths)]
    in_step = max(map(steps.count, (-1, 0, 1)))
    is_grouped = lengths.count(1) <= 2
    return min(lengths) >= _A_FULL_ROW or (is_grouped and in_step >= max(3, len(steps) / 3))
