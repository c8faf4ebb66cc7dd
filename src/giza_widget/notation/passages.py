"""Where one typed deal ends and the next begins, and which phrases are its moves."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from giza_widget.engine.rules import Rules
from giza_widget.notation.heading import is_heading, read_heading
from giza_widget.notation.labels import read_label
from giza_widget.notation.outline import Dialect, is_aside, take_bare_label
from giza_widget.notation.tokens import Phrase


@dataclass
class Passage:
    """The part of a text that is about one deal."""

    phrases: list[Phrase] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    moves: str = ""


def passages(text: str, phrases: list[Phrase], dialect: Dialect, size: int) -> list[Passage]:
    """`size` is how many cards a deal has, until a heading says otherwise."""
    splitter = _Splitter(dialect, size)
    ends = [phrase.start for phrase in phrases[1:]]
    for phrase, end in zip(phrases, [*ends, len(text)], strict=False):
        splitter.add(phrase, text, end)
    return splitter.deals()


class _Splitter:
    """A deal ends when it has its cards, or at the heading of another."""

    def __init__(self, dialect: Dialect, size: int) -> None:
        self._dialect, self._deals = dialect, [Passage()]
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
        for piece in _pieces(phrase, self._size, self._dialect):
            self._add_cards(piece)
        self._deals[-1].comments += filter(None, [phrase.comment])

    def _add_cards(self, phrase: Phrase) -> None:
        faces = self._dialect.faces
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
            self._deals.append(Passage())
            self._count = 0

    def deals(self) -> list[Passage]:
        self._end_moves()
        if len(self._deals) > 1 and not self._count:
            last = self._deals.pop()
            self._deals[-1].phrases += last.phrases
        return self._deals


def _pieces(phrase: Phrase, size: int, dialect: Dialect) -> list[Phrase]:
    """Cut a line that has several deals, such as a list of lists, where each one ends."""
    words = phrase.words
    totals = enumerate(accumulate(len(dialect.faces(word)) for word in words[:-1]), start=1)
    cuts = [at for at, total in totals if total and total % size == 0]
    is_a_word_each = len(words) == len(cuts) + 1
    if not cuts or not (is_a_word_each or all(words[cut].gap for cut in cuts)):
        return [phrase]
    phrase.words, *rest = (words[start:end] for start, end in pairwise([0, *cuts, len(words)]))
    return [phrase, *(Phrase(each[0].line, phrase.start, phrase.body, words=each) for each in rest)]


def _ends_moves(phrase: Phrase) -> bool:
    opening = phrase.label or (phrase.words[0].text if phrase.words else "")
    is_title = phrase.after_blank and opening.lower().startswith(("deal", "game"))
    part = read_label(phrase.label).part
    is_a_stock = part == "stock" and (len(phrase.words) > 2 or "draw" not in phrase.label.lower())
    is_of_a_deal = is_a_stock or part in ("pyramid", "row", "deck", "columns", "column")
    return phrase.is_field or is_of_a_deal or (is_title and len(phrase.words) != 1)
