"""The class report as one page. Its styles are inline, so that it looks the same in any host."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from giza_widget.drawing.tables import as_text
from giza_widget.engine.rules import Fact
from giza_widget.teaching.results import Results, Status, label, teaching_order

_ONE_TABLE = 12
"""More learners than this are set in two tables, side by side."""
_IN_WORDS = 6
"""Up to this many, as in a family, there is room to spell each cell out."""
_PAPER = (
    "background-color:#fff;color:#1b2430;padding:2px 12px 10px;border-radius:8px;text-align:left;"
    "font:13px/1.3 system-ui,sans-serif;print-color-adjust:exact;-webkit-print-color-adjust:exact"
)
_TABLE = "border-collapse:collapse;table-layout:auto;margin:0;color:inherit;font:inherit"
_CELL = "text-align:center;border:1px solid #fff;max-width:none;white-space:nowrap"
_NAME = (
    "padding:0 4px 0 0;max-width:8em;overflow:hidden;text-overflow:ellipsis;white-space:nowrap;"
    "text-align:left;font-weight:400"
)
_QUIET = "color:#545b63;font-weight:400;font-size:12px"
SIGNS: dict[Status, tuple[str, str]] = {
    "not checked": ("–", "background-color:#f3f3f1"),
    "needs help": ("▼", "background-color:#a3261b;color:#fff"),
    "practising": ("○", "background-color:#fdf0c4"),
    "due": ("↻", "background-color:#d5e4f7"),
    "mastered": ("★", "background-color:#bfe6cb"),
    "fluent": ("◆", "background-color:#176638;color:#fff"),
}
"""Each has a shape as well as a shade, for a page that is printed in black and white."""


def report_page(learners: list[Results], urgent: list[Results], notes: Iterable[str]) -> str:
    """`urgent` are those who need help, in order."""
    played = [each for each in learners if each.standings]
    parts = [_paragraph(as_text(note)) for note in notes]
    if played:
        parts += [_heading("Who needs help"), _who_needs_help(urgent, played)]
    children = [each for each in learners if not each.is_nobody]
    if children and (absent := _who_has_not_played(children)):
        parts += [_heading("Who has not played"), absent]
    if played:
        parts += [_each_fact(played)]
    # The classes keep MathJax from reading "$x$" in someone's name as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{_PAPER}">{"".join(parts)}</div>'


def printable(page: str, class_name: str = "Class report") -> str:
    title = f"{as_text(class_name)}, {short_day(str(date.today()))}"
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f'<h1 style="margin:0 12px;font:700 18px sans-serif">{title}</h1>{page}</html>'
    )


def _who_needs_help(urgent: list[Results], played: list[Results]) -> str:
    """By fact, which is how a teacher would group them."""
    groups: dict[Fact, dict[str, list[Results]]] = {}
    for learner in urgent:
        for need in learner.needs:
            groups.setdefault(need.fact, {}).setdefault(need.cause, []).append(learner)
    lines = (
        f'<div style="display:flex"><b style="flex:0 0 4.4em">{label(fact)}</b><div>'
        + "; ".join(f"<b>{_names(them)}</b>: {cause}" for cause, them in causes.items())
        + "</div></div>"
        for fact, causes in groups.items()
    )
    scores = ((each, each.first_and_latest[-1:]) for each in played if not each.needs)
    shaky = [each for each, latest in scores if any(2 * it.right <= it.asked for it in latest)]
    watch = _paragraph(f"Missed half or more of their latest check: <b>{_names(shaky)}</b>")
    return "".join(lines) + watch * bool(shaky) or _paragraph("Nobody, so far.")


def _who_has_not_played(learners: list[Results]) -> str:
    latest = max((day for each in learners for day in each.days[-1:]), default="")
    groups = {
        "No answers": [each for each in learners if not each.standings],
        f"Did not play on {short_day(latest)}": [
            each for each in learners if each.days and each.days[-1] < latest
        ],
    }
    lines = (_paragraph(f"{when}: <b>{_names(them)}</b>") for when, them in groups.items() if them)
    return "".join(lines)


def _each_fact(played: list[Results]) -> str:
    facts = sorted({fact for each in played for fact in each.facts}, key=teaching_order)
    half = len(played) if len(played) <= _ONE_TABLE else -(-len(played) // 2)
    in_words = len(played) <= _IN_WORDS
    # A whole class with the tens too needs small print to fit a laptop's screen.
    size = 11 if half < len(played) and len(facts) > 6 else 13
    room = "5px 8px" if in_words else "0 1px" if size == 11 else "1px 4px"
    cell = f"{_CELL};padding:{room}"
    # The first and latest checks are left out of a class that has had none.
    skipped = 0 if any(each.attainment.checked for each in played) else 2
    titles = ["First<br>check", "Latest<br>check", "Days", *(f"{a}+{b}" for a, b in facts)]
    headings = "".join(
        f'<th scope="col" style="{cell};font-size:{size - 2}px">{title}</th>'
        for title in titles[skipped:]
    )

    # On a phone, the grown-up's page wraps a family's cells, and puts its heading in each.
    names = [f' data-heading="{title.replace("<br>", " ")}"' * in_words for title in titles]

    def row(learner: Results) -> str:
        found = [*_over_time(learner), *(_cell(learner, fact, in_words) for fact in facts)]
        cells = (
            f'<td title="{it.tip}"{name} style="{cell};{it.shade}">{it.text}</td>'
            for it, name in zip(found[skipped:], names[skipped:], strict=True)
        )
        return _row(f'<th scope="row" style="{_NAME}">{_names([learner])}</th>{"".join(cells)}')

    tables = (
        f'<table style="{_TABLE};font-size:{size}px">{_row(f"<td></td>{headings}")}'
        f"{''.join(map(row, played[start : start + half]))}</table>"
        for start in range(0, len(played), half)
    )
    key = ", ".join(f"{sign}&nbsp;{status}" for status, (sign, _) in SIGNS.items())
    missed = "if one has been timed" if in_words else "and ✗ a miss last time"
    note = (
        f"A number is the usual seconds for a right answer in the daily check, {missed}. "
        "An unchecked fact shows its latest tries at the cards that were right unaided. "
        f"Fluent is mastered, and within {played[0].fluent_seconds:g} s. "
        "Due was mastered before a break of over four weeks, and has to be shown again."
    )
    return (
        _heading("Each fact", "" if in_words else key)
        + _side_by_side(tables)
        + f'<div style="{_QUIET}">{note}</div>'
    )


class _Cell(NamedTuple):
    text: str
    tip: str = ""
    shade: str = ""


def _cell(learner: Results, fact: Fact, in_words: bool) -> _Cell:
    standing, status = learner.attainment.on(fact), learner.status(fact)
    checks, (sign, shade) = standing.checks, SIGNS[status]
    tip = (
        f"{status.capitalize()}. Checks: {checks.right} of {len(checks.answers)} right. "
        f"Cards: {standing.right_unaided} of {standing.tries} right without help."
    )
    figure = "" if checks.seconds is None else f"{max(1, round(checks.seconds))}{' s' * in_words}"
    if status == "practising" and not checks.was_just_right:
        figure, shade = "missed" if in_words else "✗", "background-color:#f8cfae"
    elif status == "not checked" and (tries := standing.recent_tries):
        sign, figure = "", f"{tries - standing.recent_missed}/{tries}"
    text = f"{sign} {figure}<br>{status}" if in_words else f"{sign}&hairsp;{figure}"
    return _Cell(text, tip, shade)


def _over_time(learner: Results) -> list[_Cell]:
    scores = [_Cell(f"{it.right}/{it.asked}", short_day(it.day)) for it in learner.first_and_latest]
    first, latest = (scores[0], scores[-1]) if scores else (_Cell(""), _Cell(""))
    return [first, latest, _Cell(str(len(learner.days)), "Days practised")]


def short_day(day: str) -> str:
    try:
        return f"{date.fromisoformat(day):%d %b}".lstrip("0")
    except ValueError:
        return "an unknown day"


def _names(learners: Iterable[Results]) -> str:
    return ", ".join(f"<bdi>{as_text(each.name)}</bdi>" for each in learners)


def _heading(title: str, key: str = "") -> str:
    style = "margin:7px 0 2px;font:700 14px/1.3 system-ui,sans-serif;color:inherit"
    words = f'{title} <span style="{_QUIET}">{key}</span>'
    return f'<div role="heading" aria-level="3" style="{style}">{words}</div>'


def _paragraph(markup: str) -> str:
    return f'<div style="margin:1px 0">{markup}</div>'


def _row(cells: str) -> str:
    return f'<tr style="background:none">{cells}</tr>'


def _side_by_side(blocks: Iterable[str]) -> str:
    style = "display:flex;flex-wrap:wrap;gap:4px 12px;align-items:flex-start;overflow-x:auto"
    return f'<div style="{style}">{"".join(blocks)}</div>'
