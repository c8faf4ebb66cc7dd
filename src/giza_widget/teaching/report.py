"""What the teacher sees: every learner's standing on every fact."""

import csv
import io
from collections import Counter
from dataclasses import dataclass
from datetime import date
from html import escape
from pathlib import Path
from typing import Any

from giza_widget.drawing.charts import stacked_bars
from giza_widget.drawing.tables import html_table
from giza_widget.engine.errors import InvalidFile, InvalidSetting
from giza_widget.engine.files import FilePath, path_of, reaching, refuse_suffixes, write_atomically
from giza_widget.engine.rules import Fact
from giza_widget.engine.words import counted, quoted
from giza_widget.teaching.feedback import SLIPS
from giza_widget.teaching.learners import SUFFIX, by_learner, goes_by_name
from giza_widget.teaching.record_files import RecordFile
from giza_widget.teaching.records import Record, tidy_name
from giza_widget.teaching.standing import NEEDED, RECENT, Attainment, Standing

_SLIP_COLUMNS = {slip: slip.replace(" ", "_") for slip in SLIPS}
COLUMNS = (
    *("learner", "fact", "tries", "right", "right_without_help", "help_used"),
    *_SLIP_COLUMNS.values(),
    *("median_seconds", "mastered"),
)


@dataclass(frozen=True, repr=False)
class ClassReport:
    """In a notebook it shows as a chart and tables."""

    _learners: list[tuple[str, dict[Fact, Standing]]]
    problems: list[str]
    """The files and lines that could not be read."""
    _if_empty: str = "No answers are recorded yet."

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each learner and fact."""
        return [_row(name, _label(fact), standing) for name, fact, standing in self._standings()]

    def to_csv(self, path: FilePath | None = None) -> str | None:
        """Write the rows for a spreadsheet, and one for each learner with no answer.

        Without a path, return them as text.
        """
        text = io.StringIO()
        writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
        writer.writeheader()
        idle = [_row(name, "", Standing()) for name, by_fact in self._learners if not by_fact]
        for row in sorted(self.rows + idle, key=lambda row: row["learner"].casefold()):
            writer.writerow(row | {"learner": _not_a_formula(row["learner"])})
        if path is None:
            return text.getvalue()
        refuse_suffixes(
            path,
            (".xls", ".xlsx", ".ods"),
            "The report is CSV, which spreadsheets open. Name it .csv.",
        )
        # Excel needs the byte-order mark to read names that are not in ASCII.
        write_atomically(path, text.getvalue(), "utf-8-sig")
        return None

    def _standings(self) -> list[tuple[str, Fact, Standing]]:
        return [
            (name, fact, by_fact[fact])
            for name, by_fact in self._learners
            for fact in sorted(by_fact, key=_teaching_order)
        ]

    def __repr__(self) -> str:
        return (
            " ".join([f"<ClassReport: {counted(len(self._learners), 'learner')}.", *self.problems])
            + ">"
        )

    def _repr_html_(self) -> str:
        problems = html_table(["Could not be read"], ([text] for text in self.problems))
        body = (
            self._chart() + self._overview() + self._details()
            if self.rows
            else f"<p>{escape(self._if_empty)}</p>"
        )
        return (problems if self.problems else "") + body

    def _facts(self) -> list[Fact]:
        return sorted({fact for _, fact, _ in self._standings()}, key=_teaching_order)

    def _chart(self) -> str:
        totals = {fact: [0, 0, 0] for fact in self._facts()}
        for _, fact, standing in self._standings():
            totals[fact][0] += standing.right_unaided
            totals[fact][1] += standing.right - standing.right_unaided
            totals[fact][2] += standing.tries - standing.right
        bars = {_label(fact): counts for fact, counts in totals.items()}
        return stacked_bars(
            "Tries on each fact", ("Right alone", "Right after help or a slip", "Slips"), bars
        )

    def _overview(self) -> str:
        def cell(standing: Standing | None) -> str:
            if standing is None:
                return ""
            return f"{standing.right_unaided} of {standing.tries}" + " ★" * standing.mastered

        facts = self._facts()
        rows = (
            [name, *(cell(by_fact.get(fact)) for fact in facts)] for name, by_fact in self._learners
        )
        return (
            f"<p><b>Right without help.</b> ★ is mastered: {NEEDED} of the last {RECENT} tries.</p>"
            + html_table(["Learner", *map(_label, facts)], rows)
        )

    def _details(self) -> str:
        rows = (
            (
                *(name, _label(fact), standing.tries, standing.right_unaided, standing.help_used),
                ", ".join(f"{slip} ({count})" for slip, count in standing.slips.most_common()),
                "" if standing.seconds is None else standing.seconds,
            )
            for name, fact, standing in self._standings()
        )
        headings = "Learner", "Fact", "Tries", "Right without help", "Help used", "Slips", "Seconds"
        return "<p><b>In detail</b></p>" + html_table(headings, rows)


def class_report(folder: FilePath, *, since: date | str | None = None) -> ClassReport:
    """Read a folder of progress files, or one file. What cannot be read is named in `problems`.

    `since` leaves out the records from before a day, such as "2026-09-01".
    """
    try:
        first_day = "" if since is None else date.fromisoformat(str(since)[:10]).isoformat()
    except ValueError:
        raise InvalidSetting(
            f'since must be a day, such as "2026-09-01", not {quoted(since)}.'
        ) from None
    folder = path_of(folder)
    with reaching(folder, "read"):
        paths = [folder] if folder.is_file() else sorted(folder.iterdir())
    learners, problems = _read_learners([p for p in paths if p == folder or _is_progress(p)])
    standings = [
        (name, Attainment(each for each in records if each.day >= first_day).standings)
        for name, records in learners
    ]
    days = [each.day for _, records in learners for each in records if each.fact]
    nothing = "No answers are recorded yet."
    if days:
        nothing = f"There are no answers since {first_day}. The latest are from {max(days)}."
    return ClassReport(sorted(standings, key=lambda each: each[0].casefold()), problems, nothing)


def _is_progress(path: Path) -> bool:
    return not path.name.startswith(".") and SUFFIX in path.name.lower()


def _read_learners(paths: list[Path]) -> tuple[list[tuple[str, list[Record]]], list[str]]:
    """Two children may share a name, so only the files that boards have named are merged."""
    found: dict[tuple[str, Path | None], tuple[str, Path, list[Record]]] = {}
    problems = []
    for path in paths:
        try:
            (file := RecordFile(path)).read_on()
        except InvalidFile as fault:
            problems.append(str(fault))
            continue
        problems += file.problems
        learners = by_learner(file.records, path)
        for key, records in learners.items():
            if key or any(record.fact for record in records):
                nobody = f"No name ({path.name})" if len(learners) > 1 else tidy_name(path.stem)
                whose = key, None if goes_by_name(path, key) else path
                name, _, known = found.get(whose, (records[0].learner or nobody, path, []))
                merged = sorted(known + records, key=lambda each: each.time) if known else records
                found[whose] = name, path, merged
    namesakes = Counter(name.casefold() for name, _, _ in found.values())
    return [
        (name if namesakes[name.casefold()] == 1 else f"{name} ({path.name})", records)
        for name, path, records in found.values()
    ], problems


def _row(name: str, fact: str, standing: Standing) -> dict[str, Any]:
    counts = standing.tries, standing.right, standing.right_unaided, standing.help_used
    slips = (standing.slips[slip] for slip in SLIPS)
    values = name, fact, *counts, *slips, standing.seconds, standing.mastered
    return dict(zip(COLUMNS, values, strict=True))


def _label(fact: Fact) -> str:
    return f"{fact[0]} + {fact[1]}"


def _teaching_order(fact: Fact) -> tuple[int, int]:
    return -sum(fact), fact[0]


def _not_a_formula(text: str) -> str:
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
