"""What the teacher sees: who needs help, and every learner's standing on every fact."""

import csv
import io
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from giza_widget.engine.rules import Fact
from giza_widget.storage.files import write_atomically
from giza_widget.storage.player_folder import learners_in
from giza_widget.storage.record_store import open_store
from giza_widget.storage.records import Record
from giza_widget.support.errors import InvalidFile, InvalidSetting
from giza_widget.support.paths import FilePath, path_of, refuse_suffixes
from giza_widget.support.words import counted, quoted
from giza_widget.support.work import Work, run_to_end
from giza_widget.teaching.attribution import Learner, finding_learners
from giza_widget.teaching.class_plan import ClassPlan, read_plan
from giza_widget.teaching.feedback import SLIPS
from giza_widget.teaching.mastery import read_seconds
from giza_widget.teaching.needs import urgency
from giza_widget.teaching.report_page import report_page
from giza_widget.teaching.results import Results, first_answers, label, teaching_order
from giza_widget.teaching.standing import Attainment, Standing

_SLIP_COLUMNS = {slip: slip.replace(" ", "_") for slip in SLIPS}
COLUMNS = (
    *("learner", "fact", "tries", "right", "right_without_help", "help_used"),
    *_SLIP_COLUMNS.values(),
    *("median_seconds", "mastered", "checks", "checks_right", "fluent"),
)
ALL_COLUMNS = (*COLUMNS, "status", "check_seconds", "first_check", "latest_check", "days_practised")
"""The spreadsheet has these. `rows` and the CSV keep to `COLUMNS`."""


@dataclass(frozen=True, repr=False)
class ClassReport:
    """In a notebook it shows as one page."""

    _learners: list[Results] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """The files and lines that could not be read, and any work from an impossible date."""
    _if_empty: str = "No answers are recorded yet."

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
        rows = (row for each in self._learners for row in _rows(each))
        return [{column: row[column] for column in COLUMNS} for row in rows]

    @property
    def _table(self) -> list[dict[str, Any]]:
        """The rows with all their columns, and one for each learner with no answer."""
        return [row for each in self._learners for row in _rows(each) or [_row(each, None)]]

    def to_csv(self, path: FilePath | None = None) -> str | None:
        """Write the rows for a spreadsheet, and one for each learner with no answer.

        Without a path, return them as text.
        """
        text = io.StringIO()
        writer = csv.DictWriter(text, COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
        writer.writeheader()
        for row in self._table:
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
        notes = self.problems.copy()
        if not any(each.standings for each in self._learners):
            notes.append(self._if_empty)
        return report_page(self._learners, self._urgent, notes)


def class_report(
    folder: FilePath, *, since: date | str | None = None, fluent_seconds: float | None = None
) -> ClassReport:
    """Read a folder of progress files, or one file. What cannot be read is named in `problems`.

    `since` leaves out the records from before a day, such as "2026-09-01". A mastered fact is
    fluent if it takes at most `fluent_seconds`: by default the class's own setting, or else 6.
    """
    seconds = None if fluent_seconds is None else read_seconds(fluent_seconds)
    try:
        first_day = "" if since is None else date.fromisoformat(str(since)[:10]).isoformat()
    except ValueError:
        raise InvalidSetting(
            f'since must be a day, such as "2026-09-01", not {quoted(since)}.'
        ) from None
    path = learners_in(path_of(folder))
    store, plan = open_store(path), None
    batches, problems = run_to_end(store.reading_all())
    try:
        plan = read_plan(path if store.is_folder else path.parent)
    except InvalidFile as fault:
        problems.append(str(fault))
    plan = plan or ClassPlan()
    learners = run_to_end(finding_learners(batches, plan.roster)).values()
    present = [each for each in learners if each.records or store.is_folder]
    return run_to_end(reporting(plan, present, problems, first_day, seconds))


def reporting(
    plan: ClassPlan,
    learners: list[Learner],
    problems: list[str],
    first_day: str = "",
    fluent_seconds: float | None = None,
) -> Work[ClassReport]:
    """Make the report. It leaves out the learners who have been removed."""
    results, latest, seconds = [], "", fluent_seconds or plan.assignment.fluent_seconds
    learners = [each for each in learners if each.id not in plan.roster.removed]
    for learner in sorted(learners, key=lambda each: each.name.casefold()):
        yield
        child, records = plan.roster.child(learner.id), learner.records
        language = (child and child.language) or plan.assignment.language
        problems = problems + clock_warnings(learner.name, records)
        if first_day:
            dated = [record for record in records if record.fact and not record.misdated]
            records = [record for record in dated if record.day >= first_day]
            latest = max([latest, *(record.day for record in dated)])
        results.append(
            Results(
                learner.id, learner.name, language, Attainment(records), seconds, learner.is_nobody
            )
        )
    if latest:
        nothing = f"There are no answers since {first_day}. The latest are from {latest}."
        return ClassReport(results, problems, nothing)
    return ClassReport(results, problems)


def clock_warnings(name: str, records: list[Record]) -> list[str]:
    misdated = [record for record in records if record.misdated and record.fact]
    return [
        f"Some of {name}'s work is dated {quoted(record.day)}, so a clock was wrong. "
        "It counts as older than the rest."
        for record in misdated[:1]
    ]


def _rows(learner: Results) -> list[dict[str, Any]]:
    return [_row(learner, fact) for fact in sorted(learner.standings, key=teaching_order)]


def _row(learner: Results, fact: Fact | None) -> dict[str, Any]:
    standing = learner.attainment.on(fact) if fact else Standing()
    checks, by_day = standing.checks, first_answers(standing)
    answers = [by_day[day].correct for day in sorted(by_day)]
    outcomes = ["right" if correct else "missed" for correct in answers] or [""]
    values = (
        *(learner.name, label(fact) if fact else ""),
        *(standing.tries, standing.right, standing.right_unaided, standing.help_used),
        *(standing.slips[slip] for slip in SLIPS),
        *(standing.seconds, checks.is_mastered, len(checks.answers), checks.right),
        checks.is_fluent(learner.fluent_seconds),
        *(learner.status(fact) if fact else "", checks.seconds),
        *(outcomes[0], outcomes[-1], len(learner.days)),
    )
    return dict(zip(ALL_COLUMNS, values, strict=True))


def _not_a_formula(text: str) -> str:
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
