"""The class report as one page. Its styles are inline, so that it looks the same in any host."""

from collections.abc import Iterable
from datetime import date

from giza_widget.drawing.tables import as_text
from giza_widget.engine.rules import Fact
from giza_widget.teaching.needs import FEWEST_MISSED, needs_help
from giza_widget.teaching.results import Results, label, teaching_order
from giza_widget.teaching.standing import Standing

_WEEKS = 10
_ONE_TABLE = 8
"""More learners than this are set in two tables, side by side."""
_PAPER = (
    "background-color:#fff;color:#1b2430;padding:2px 12px 10px;border-radius:8px;text-align:left;"
    "font:13px/1.3 system-ui,sans-serif;print-color-adjust:exact;-webkit-print-color-adjust:exact"
)
_TABLE = "border-collapse:collapse;table-layout:auto;margin:0;color:inherit;font:inherit"
_CELL = "padding:0 2px;border:1px solid #fff;max-width:none;white-space:nowrap"
_NAME = (
    "padding:0 4px 0 0;max-width:9em;overflow:hidden;text-overflow:ellipsis;white-space:nowrap;"
    "text-align:left;font-weight:400"
)
_QUIET = "color:#545b63;font-weight:400;font-size:12px"
_SHADES = {
    "▼": "background-color:#a3261b;color:#fff;font-weight:700",
    "▽": "background-color:#f8cfae",
    "○": "background-color:#fdf0c4",
    "★": "background-color:#a8dcb8",
    "": "background-color:#f3f3f1",
}


def report_page(learners: list[Results], urgent: list[Results], notes: Iterable[str]) -> str:
    """`urgent` are those who need help, in order."""
    played = [each for each in learners if each.standings]
    parts = [_paragraph(as_text(note)) for note in notes]
    if played:
        parts += [_heading("Who needs help"), _who_needs_help(urgent)]
    if children := [each for each in learners if not each.is_nobody]:
        parts += [_heading("Who has not played"), _who_has_not_played(children)]
    if played:
        parts += [_heat_map(played), _trend(played)]
    # The classes keep MathJax from reading "$x$" in someone's name as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{_PAPER}">{"".join(parts)}</div>'


def printable(page: str, class_name: str = "Class report") -> str:
    title = f"{as_text(class_name)}, {short_day(str(date.today()))}"
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f'<h1 style="margin:0 12px;font:700 18px sans-serif">{title}</h1>{page}</html>'
    )


def _who_needs_help(urgent: list[Results]) -> str:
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
    return "".join(lines) or _paragraph(
        f"Nobody has missed {FEWEST_MISSED} of their last tries at a fact, and half of them."
    )


def _who_has_not_played(learners: list[Results]) -> str:
    latest = max(each.last_day for each in learners)
    groups = {
        "No answers": [each for each in learners if not each.standings],
        f"None on {short_day(latest)}": [each for each in learners if "" < each.last_day < latest],
    }
    lines = (_paragraph(f"{when}: <b>{_names(them)}</b>") for when, them in groups.items() if them)
    return "".join(lines) or _paragraph("Everyone has played.")


def _heat_map(played: list[Results]) -> str:
    facts = sorted({fact for each in played for fact in each.standings}, key=teaching_order)
    half = len(played) if len(played) <= _ONE_TABLE else -(-len(played) // 2)
    headings = "".join(
        f'<th scope="col" style="{_CELL};text-align:center;font-size:10px">{low}+{high}</th>'
        for low, high in facts
    )

    def row(learner: Results) -> str:
        name = f'<th scope="row" style="{_NAME}">{_names([learner])}</th>'
        return _row(name + "".join(_cell(learner.standings.get(fact)) for fact in facts))

    tables = (
        f'<table style="{_TABLE};font-size:12px">{_row(f"<td></td>{headings}")}'
        f"{''.join(map(row, played[start : start + half]))}</table>"
        for start in range(0, len(played), half)
    )
    key = "▼ needs help, ▽ none yet without help, ○ practising, ★ mastered"
    return _heading("Each fact", key) + _side_by_side(tables, "flex-start")


def _cell(standing: Standing | None) -> str:
    sign, tip = "", "Not tried"
    if standing and (tries := standing.recent_tries):
        right = tries - standing.recent_missed
        sign = "▼" if needs_help(standing) else "★" if standing.mastered else "○" if right else "▽"
        tip = f"{right} of the last {tries} right without help"
    return f'<td title="{tip}" style="{_CELL};text-align:center;{_SHADES[sign]}">{sign}</td>'


def _trend(played: list[Results]) -> str:
    def bar(monday: date) -> str:
        counts = (each.weeks.get(monday, (0, 0)) for each in played)
        right, tries = map(sum, zip(*counts, strict=True))
        return (
            f'<div style="width:52px;text-align:center;font-size:11px"><b>{right / tries:.0%}</b>'
            f'<div style="height:{1 + 27 * right // tries}px;background-color:#17655c"></div>'
            f"{short_day(str(monday))}</div>"
        )

    mondays = sorted({monday for each in played for monday in each.weeks})[-_WEEKS:]
    key = "the class's tries that were right without help, in the week from each Monday"
    return _heading("By week", key) + _side_by_side(map(bar, mondays), "flex-end")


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


def _side_by_side(blocks: Iterable[str], aligned: str) -> str:
    style = f"display:flex;flex-wrap:wrap;gap:4px 12px;align-items:{aligned};overflow-x:auto"
    return f'<div style="{style}">{"".join(blocks)}</div>'
