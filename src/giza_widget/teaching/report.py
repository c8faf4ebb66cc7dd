"""What the teacher sees: who needs help, and every learner's standing on every fact."""

import csv
import io
from dataclasses import dataclass
from datetime import date
from typing import Any

from giza_widget.storage.class_records import ClassRecords, Learner
from giza_widget.storage.files import write_atomically
from giza_widget.support.errors import InvalidFile, InvalidSetting
from giza_widget.support.paths import FilePath, path_of, refuse_suffixes
from giza_widget.support.words import counted, quoted
from giza_widget.teaching.class_plan import ClassPlan, read_plan
from giza_widget.teaching.feedback import SLIPS
from giza_widget.teaching.needs import urgency
from giza_widget.teaching.report_page import report_page
from giza_widget.teaching.results import Results, label, teaching_order
from giza_widget.teaching.standing import Standing

_SLIP_COLUMNS = {slip: slip.replace(" ", "_") for slip in SLIPS}
COLUMNS = (
    *("learner", "fact", "tries", "right", "right_without_help", "help_used"),
    *_SLIP_COLUMNS.values(),
    *("median_seconds", "mastered"),
)


@dataclass(frozen=True, repr=False)
class ClassReport:
    """In a notebook it shows as one page."""

    _learners: list[Results]
    problems: list[str]
    """The files and lines that could not be read."""
    _if_empty: str

    @property
    def needs_help(self) -> dict[str, list[str]]:
        """The learners who need help, and with which facts, the most urgent first."""
        return {each.name: [label(need.fact) for need in each.needs] for each in self._urgent}

    @property
    def _urgent(self) -> list[Results]:
        in_need = (each for each in self._learners if each.needs)
        return sorted(in_need, key=lambda each: urgency(each.needs), reverse=True)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each learner and fact."""
        return [
            _row(each.name, label(fact), each.standings[fact])
            for each in self._learners
            for fact in sorted(each.standings, key=teaching_order)
        ]

    def to_csv(self, path: FilePath | None = None) -> str | None:
        """Write the rows for a spreadsheet, and one for each learner with no answer.

        Without a path, return them as text.
        """
        text = io.StringIO()
        writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
        writer.writeheader()
        idle = [_row(each.name, "", Standing()) for each in self._learners if not each.standings]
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

    def __repr__(self) -> str:
        return (
            " ".join([f"<ClassReport: {counted(len(self._learners), 'learner')}.", *self.problems])
            + ">"
        )

    def _repr_html_(self) -> str:
        notes = [f"Could not be read: {problem}" for problem in self.problems]
        if not any(each.last_day for each in self._learners):
            notes.append(self._if_empty)
        return report_page(self._learners, self._urgent, notes)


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
    (records := ClassRecords(folder := path_of(folder))).read_new()
    plan, problems = None, records.problems
    try:
        plan = read_plan(folder)
    except InvalidFile as fault:
        problems = [*problems, str(fault)]
    return report_on(plan or ClassPlan(), records.learners(), problems, first_day)


def report_on(
    plan: ClassPlan, learners: list[Learner], problems: list[str], first_day: str = ""
) -> ClassReport:
    """Children on the class list are in it even if they have no records."""
    in_files = {each.key for each in learners}
    absent = [child.name for child in plan.children if child.name.casefold() not in in_files]
    results = []
    for name, records in [(it.name, it.records) for it in learners] + [(it, []) for it in absent]:
        child = plan.child(name)
        language = (child and child.language) or plan.assignment.language
        recent = [record for record in records if record.day >= first_day]
        results.append(Results.of(child.name if child else name, language, recent))
    nothing = "No answers are recorded yet."
    days = (record.day for each in learners for record in each.records if record.fact)
    if first_day and (latest := max(days, default="")):
        nothing = f"There are no answers since {first_day}. The latest are from {latest}."
    return ClassReport(sorted(results, key=lambda each: each.name.casefold()), problems, nothing)


def _row(name: str, fact: str, standing: Standing) -> dict[str, Any]:
    counts = standing.tries, standing.right, standing.right_unaided, standing.help_used
    slips = (standing.slips[slip] for slip in SLIPS)
    values = name, fact, *counts, *slips, standing.seconds, standing.mastered
    return dict(zip(COLUMNS, values, strict=True))


def _not_a_formula(text: str) -> str:
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
