"""The tokeniser: a text as labels and words, each word with its place and as it was typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache

from giza_widget.engine.cards import plain_forms, read_card, tidy
from giza_widget.notation.spelling import Spelling, has_real_word, spell

_ENDS = r"\n\r\v\f\x1c-\x1e\x85\u2028\u2029"
_SCALAR = r"""(?:"(?:[^"\\\n]|\\.){0,2000}+"|'[^'\n]{0,2000}'|[\w.+-]{1,40})"""
_TOKEN = re.compile(
    rf"""
      (?P<end>\r\n|[{_ENDS}])
    | (?P<comment>\#[^{_ENDS}]*)
    | (?P<bullet>(?<![^{_ENDS}])[ \t]{{0,40}}(?:\d{{1,3}}[.)]|[-*•])(?=[ \t]))
    | (?P<object>(?:\b[A-Za-z]{{1,20}}\(|\{{)(?P<inside>[^{{}}()\[\]]{{0,400}})[)}}])
    | (?P<field>["'](?P<key>[A-Za-z][\w -]{{0,40}})["'][ ]?:\s{{0,80}}
        (?=(?P<value>{_SCALAR}|\[[^\[\]{{}}]{{0,20000}}\])?))
    | (?P<colon>[-=]>|[:=→])
    | (?P<comma>[,、])
    | (?P<wall>[;|/)\]}}])
    | (?P<word>(?:(?!->)[^\s,、;|/()\[\]{{}}<>'"`‘’“”„«»:=→\#])+)
    """,
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(\w+)["']?\s*[:=]\s*["']?([^\s"',]+)""")
_NO_PART_OF_A_CARD = re.compile("[^0-9ATXJQKCDHS]", re.IGNORECASE)
_LONGER_THAN_A_WORD = 24
_spell = lru_cache(maxsize=1024)(spell)


class Gap(IntEnum):
    """What lies between a word and the one before it, line ends apart."""

    SPACE = 0
    COMMA = 1
    WALL = 2
    """A closing bracket, a semicolon, a bar or a blank line."""


@dataclass(slots=True)
class Word:
    text: str
    """As it was typed."""
    means: Spelling
    line: int
    start: int
    end: int
    """The columns of the line that it takes."""
    gap: Gap
    is_prose: bool = False
    """It has a real word in it: three letters that are no cards."""

    @property
    def unknown(self) -> int:
        """How many unknown cards it stands for. Each is "??", or "?" by itself."""
        return 0 if plain_forms(self.text).strip("?") else (len(self.text) + 1) // 2

    @property
    def is_cards(self) -> bool:
        means = self.means
        is_rank = means.rank and not means.is_name
        return bool(means.cards or means.ranks_together or is_rank or self.unknown)

    @property
    def is_garbled(self) -> bool:
        """Cards run together, with a slip among them."""
        if len(self.text) < _LONGER_THAN_A_WORD or self.is_cards:
            return False
        return 5 * len(_NO_PART_OF_A_CARD.findall(tidy(self.text))) < len(self.text)


@dataclass(slots=True)
class Phrase:
    """A line, or the part of one from a label to the next."""

    line: int
    start: int
    """Where in the text it begins, and where its words do."""
    body: int
    label: str = ""
    words: list[Word] = field(default_factory=list)
    comment: str = ""
    is_field: bool = False
    """Its label is a key of JSON, and its words are that key's value."""
    after_blank: bool = False


def phrases(text: str) -> list[Phrase]:
    return [each for each in _Scanner(text).scan() if each.label or each.words or each.comment]


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text, self._plain = text, plain_forms(text)
        self._phrases = [Phrase(1, 0, 0)]
        self._line, self._line_start, self._gap = 1, 0, Gap.SPACE
        self._last: Word | None = None
        """The word before, if the next may yet join it as its suit or rank."""

    def scan(self) -> list[Phrase]:
        value_end = -1
        for token in self._tokens():
            if 0 <= value_end <= token.start():
                value_end = -1
                self._begin(token.start())
            match token.lastgroup:
                case "word":
                    self._add_word(token, _spell(token[0].rstrip(".") or token[0]))
                case "object":
                    self._add_word(token, _card_object(token["inside"]))
                case "comma":
                    self._gap = max(self._gap, Gap.COMMA)
                case "wall":
                    self._gap, self._last = Gap.WALL, None
                case "end":
                    self._end_line(token, within_field=value_end >= 0)
                case "comment":
                    self._phrases[-1].comment = token[0]
                case "bullet":
                    self._begin(token.start(), token[0].strip(), token.end())
                case "colon":
                    self._close_label(token)
                case "field":
                    self._begin(token.start(), token["key"], token.end())
                    self._phrases[-1].is_field, value_end = bool(token["value"]), token.end("value")
        return self._phrases

    def _tokens(self) -> Iterator[re.Match[str]]:
        at = 0
        while token := _TOKEN.search(self._plain, at):
            at = token.end()
            if token.lastgroup == "object" and not _card_object(token["inside"]).cards:
                # Not a card after all, so read what is in it.
                yield from _TOKEN.finditer(self._plain, token.start(), token.start("inside"))
                at = token.start("inside")
            else:
                yield token

    def _begin(self, start: int, label: str = "", body: int = 0) -> None:
        before = self._phrases[-1]
        is_unused = not (before.label or before.words)
        after_blank = is_unused and before.after_blank
        self._phrases.append(
            Phrase(self._line, start, body or start, label, after_blank=after_blank)
        )
        self._last = None

    def _end_line(self, token: re.Match[str], within_field: bool) -> None:
        is_blank = not self._plain[self._line_start : token.start()].strip()
        self._line, self._line_start = self._line + 1, token.end()
        if within_field:
            return
        last = self._last if self._gap is Gap.COMMA else None  # as in JSON with an item a line
        self._begin(token.end())
        self._phrases[-1].after_blank |= is_blank
        self._gap, self._last = Gap.WALL if is_blank else self._gap, last

    def _add_word(self, token: re.Match[str], means: Spelling) -> None:
        last, signs = self._last, token[0]
        start, end = token.start() - self._line_start, token.end() - self._line_start
        if not means.cards:
            is_a_rule = not tidy(signs).strip("-_*~–—")  # such as "-----" between two parts
            if is_a_rule or (signs.lower() == "of" and last and last.means.rank):
                return
            if last and (card := _joined(last.means, means)):
                last.text, last.means = (
                    f"{last.text} {self._text[token.start() : token.end()]}",
                    card,
                )
                last.end, last.is_prose = max(last.end, end), False
                self._last, self._gap = None, Gap.SPACE
                return
        word = Word(
            self._text[token.start() : token.end()], means, self._line, start, end, self._gap
        )
        is_other = not word.is_cards and not word.is_garbled
        word.is_prose = is_other and has_real_word(word.text)
        self._phrases[-1].words.append(word)
        self._last, self._gap = word, Gap.SPACE

    def _close_label(self, token: re.Match[str]) -> None:
        """At a colon, make a label of the words since the last card."""
        phrase = self._phrases[-1]
        words = phrase.words[-_LABEL_WORDS:]
        first = _label_start(words, opens_line=not phrase.label and len(words) == len(phrase.words))
        if first is None or phrase.is_field:
            return
        start = self._line_start + words[first].start
        del phrase.words[len(phrase.words) - len(words) + first :]
        self._begin(start, tidy(self._plain[start : token.start()]).strip(), token.end())
        self._gap = max(self._gap, words[first].gap)


_LABEL_WORDS = 16


def _label_start(words: list[Word], opens_line: bool) -> int | None:
    cards = [at for at, word in enumerate(words) if read_card(tidy(word.text))]
    opens_with_ranks = len(words) > 1 and words[0].is_cards
    if words and opens_line and not cards and not opens_with_ranks:
        return 0
    after_cards = range(cards[-1] + 1 if cards else 0, len(words))
    return next((at for at in after_cards if words[at].is_prose), None)


def _joined(one: Spelling, other: Spelling) -> Spelling | None:
    for rank, suit in ((one.rank, other.suit), (other.rank, one.suit)):
        if rank and suit:
            return Spelling(((rank, suit),))
    return None


def _card_object(inside: str) -> Spelling:
    """Read a card in JSON, such as {"rank": "A", "suit": "spades"} or {"code": "AS"}."""
    given = {name.lower(): _spell(value) for name, value in _ATTRIBUTE.findall(inside)}
    rank = next((given[name] for name in ("rank", "value", "face") if name in given), Spelling())
    code = given.get("code") or given.get("card") or Spelling()
    return _joined(rank, given.get("suit", Spelling())) or Spelling(code.cards)
