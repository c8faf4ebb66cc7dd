"""A printable worksheet and its answer key, in one HTML file."""

import random
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from html import escape
from string import Template
from typing import NamedTuple

from giza_widget.drawing.diagrams import ten_frames
from giza_widget.drawing.picture import outline_picture
from giza_widget.engine.cards import Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.moves import Move
from giza_widget.engine.rules import facts_of
from giza_widget.storage.files import write_atomically
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.languages import read_language
from giza_widget.support.paths import FilePath, read_resource, refuse_suffixes
from giza_widget.support.sampling import shuffled
from giza_widget.support.words import counted, quoted
from giza_widget.teaching.lesson import Lesson, Level
from giza_widget.teaching.practice import practice_deal
from giza_widget.teaching.report import ClassReport
from giza_widget.teaching.sums import FORMS, SECOND_MISSING, TOTAL_MISSING, Sum

_SUMS, _FRAMES, _DEALS_COMPARED = 12, 6, 5
_BLANK = '<span class="blank"></span>'

_MOST_FACTS = 3
"""On the sheet of a child who needs help."""


@dataclass(frozen=True, repr=False)
class Worksheet:
    html: str
    _holds: str = "two pages and an answer key"

    def save(self, path: FilePath) -> None:
        """Write the file. Open it in a browser to print the sheets, and then their key."""
        refuse_suffixes(
            path, (".pdf", ".doc", ".docx"), "Name it .html; a browser can print that to PDF."
        )
        write_atomically(path, self.html)

    def __repr__(self) -> str:
        return f"<Worksheet: {self._holds}>"

    def _repr_html_(self) -> str:
        # In a frame, so that its styles stay out of the notebook.
        return (
            f'<div><iframe title="Worksheet" sandbox srcdoc="{escape(self.html)}" '
            'width="740" height="480"></iframe>'
            f"<p>{self._holds.capitalize()}. Save the file, and print it from a browser.</p></div>"
        )


def worksheet(lesson: Lesson | ClassReport | None = None) -> Worksheet:
    """Sums in four forms, ten frames, and pairs to circle on a real deal. A seed fixes the sheet.

    Given a report, it has a named sheet for each child who needs help, on that child's facts.
    """
    if isinstance(lesson, ClassReport):
        return _for_those_in_need(lesson)
    if not isinstance(lesson, Lesson | None):
        raise InvalidSetting(f"worksheet takes a Lesson or a ClassReport, not {quoted(lesson)}.")
    return Worksheet(_document({lesson or Lesson(): [""]}))


def _for_those_in_need(report: ClassReport) -> Worksheet:
    groups: dict[Lesson, list[str]] = {}
    for learner in report._urgent:
        facts = [need.fact for need in learner.needs]
        facts = [fact for fact in facts if sum(fact) == sum(facts[0])][:_MOST_FACTS]
        groups.setdefault(Lesson(facts=facts, language=learner.language), []).append(learner.name)
    if not groups:
        raise InvalidSetting("Nobody in this report needs help, so there is no sheet to make.")
    children = counted(len(report._urgent), "child", "children")
    return Worksheet(_document(groups), f"two pages each for {children}, and the answer keys")


class _Sheet(NamedTuple):
    title: str
    pages: tuple[str, str]
    key: str


def _document(groups: dict[Lesson, list[str]]) -> str:
    """Each sheet shares a code with its answer key. The page prints one kind or the other."""
    pages, keys, sheets = [], [], {lesson: _sheet(lesson) for lesson in groups}
    for lesson, names in groups.items():
        sheet, _ = sheets[lesson], read_language(lesson.language)
        whose = [f"<bdi>{escape(name)}</bdi>" if name else "_" * 24 for name in names]
        code = f"<code>{zlib.crc32(sheet.key.encode()) % 10**6:06}</code>"
        pages += [
            f'<section lang="{_.code}"><header><h1>{sheet.title}</h1>{code}'
            f"<span>{escape(_('Name:'))} {name}</span></header>{page}</section>"
            for name in whose
            for page in sheet.pages
        ]
        keys.append(
            f'<section lang="{_.code}" class="key"><header><h1>{escape(_("Answer key"))}</h1>'
            f"{code}</header><p>{', '.join(whose) if any(names) else ''}</p>{sheet.key}</section>"
        )
    first = next(iter(groups))
    _ = read_language(first.language)
    return Template(read_resource("teaching/worksheet.html")).substitute(
        language=first.language,
        title=sheets[first].title,
        choice=escape(_("Print only the answer key")),
        pages="\n".join(pages + keys),
    )


def _sheet(lesson: Lesson) -> _Sheet:
    def _(phrase: str, **blanks: object) -> str:
        return escape(read_language(lesson.language)(phrase, **blanks), quote=False)

    target, rng = lesson.target, random.Random(lesson.seed)
    values = [value for fact in lesson.facts or facts_of(target) for value in dict.fromkeys(fact)]
    sums = [
        Sum(FORMS[(at // len(values) + values.index(value)) % len(FORMS)], value, target)
        for at, value in enumerate(_spread(values, _SUMS, rng))
    ]
    # If every total were the target, none would need adding.
    for at in [at for at, it in enumerate(sums) if it.form == TOTAL_MISSING][1::2]:
        sums[at] = sums[at]._replace(total=target + (1 if sums[at].given == target - 1 else -1))
    framed = _spread(values, min(_FRAMES, len(values)), rng)
    frames = [Sum(SECOND_MISSING, value, target) for value in framed]
    # On paper there is no stock to draw from, so the deal is laid out as Giza.
    level = Level.of(replace(lesson, game="giza"))
    deal = max(
        (practice_deal(level, {}, number) for number in range(_DEALS_COMPARED)), key=_separate_pairs
    )

    def asked(each: Sum) -> str:
        return each.filled(_BLANK)

    def answered(each: Sum) -> str:
        return each.filled(f"<b>{each.answer}</b>")

    drawings = (asked(each) + ten_frames(each.given, target) for each in frames)
    pairs = (f"{m.label} ({m.cards[0].value} + {m.cards[1].value})" for m in _pairs(deal))
    spaces = [f"{_BLANK} + {_BLANK} = {target}"] * _separate_pairs(deal)
    draw = _("Draw more dots to make {target}. How many did you draw?", target=target)
    circle = _("Circle the pairs that make {target}.", target=target)
    first_page = (
        f"<h2>1. {_('Write the missing number.')}</h2><ol>{_items(map(asked, sums))}</ol>"
        f'<h2>2. {draw}</h2><ol class="wide">{_items(drawings)}</ol>'
    )
    second_page = (
        f"<h2>3. {circle}</h2><p>{_('Use the cards with a thick edge. Write each sum.')}</p>"
        f'<div class="deal">{outline_picture(deal.start(), _("Cards"))}</div>'
        f'<ol class="wide">{_items(spaces)}</ol>'
    )
    found = _("A child can find {count}. Each may be any of these:", count=len(spaces))
    key = (
        f"<h2>1. {_('Missing numbers')}</h2><ol>{_items(map(answered, sums))}</ol>"
        f"<h2>2. {_('Ten frames')}</h2><ol>{_items(map(answered, frames))}</ol>"
        f"<h2>3. {_('Pairs')}</h2><p>{found}</p><ol>{_items(pairs)}</ol>"
    )
    return _Sheet(_("Make {target}", target=target), (first_page, second_page), key)


def _spread(values: list[int], count: int, rng: random.Random) -> list[int]:
    """`count` values in a mixed order, using every one before any comes again."""
    rounds = (shuffled(values, rng) for _ in range(count))
    return [value for mixed in rounds for value in mixed][:count]


def _pairs(deal: Deal) -> list[Move]:
    return [move for move in deal.start().legal_moves() if len(move.cards) == 2]


def _separate_pairs(deal: Deal) -> int:
    """How many pairs the first free cards make, using none twice."""
    used: set[Card] = set()
    for move in _pairs(deal):
        if used.isdisjoint(move.cards):
            used.update(move.cards)
    return len(used) // 2


def _items(items: Iterable[str]) -> str:
    return "".join(f"<li>{item}</li>" for item in items)
