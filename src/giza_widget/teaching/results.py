"""What a report knows of each learner."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from giza_widget.engine.rules import Fact, facts_of
from giza_widget.storage.records import Record
from giza_widget.teaching.needs import Need, needs_of
from giza_widget.teaching.standing import Attainment, Standing

Status = Literal["not checked", "needs help", "practising", "due", "mastered", "fluent"]


class Score(NamedTuple):
    """One day's check. Only each fact's first question counts, so that days compare."""

    day: str
    right: int
    asked: int


@dataclass
class Results:
    id: str
    name: str
    language: str
    attainment: Attainment
    fluent_seconds: float
    is_nobody: bool = False
    """Several children may have played these, so they show nobody's needs."""

    @property
    def standings(self) -> dict[Fact, Standing]:
        return self.attainment.standings

    @property
    def facts(self) -> list[Fact]:
        """Every thirteen, and any ten that has been tried."""
        return sorted({*facts_of(13), *self.standings}, key=teaching_order)

    @cached_property
    def days(self) -> list[str]:
        """The days with an answer or a hint, leaving out any impossible date."""
        return sorted(day for day, done in self.attainment.days.items() if not done[-1].misdated)

    @cached_property
    def needs(self) -> list[Need]:
        return [] if self.is_nobody else needs_of(self.standings)

    def status(self, fact: Fact) -> Status:
        checks = self.attainment.on(fact).checks
        if any(need.fact == fact for need in self.needs):
            return "needs help"
        if checks.is_mastered:
            return "fluent" if checks.is_fluent(self.fluent_seconds) else "mastered"
        return "due" if checks.is_due else "practising" if checks.answers else "not checked"

    @cached_property
    def first_and_latest(self) -> list[Score]:
        """Those of the thirteens, or for a child who has had none, of the tens."""
        total = max(map(sum, self.attainment.checked), default=0)
        by_day: dict[str, list[bool]] = {}
        for fact in facts_of(total) if total else ():
            for day, answer in first_answers(self.attainment.on(fact)).items():
                by_day.setdefault(day, []).append(bool(answer.correct))
        # Another total is asked only after every fact, so a check without one was left unfinished.
        whole = [day for day in by_day if any(not it.fact for it in self.attainment.days[day])]
        days = sorted({min(whole), max(whole)}) if whole else []
        return [Score(day, sum(by_day[day]), len(by_day[day])) for day in days]


def first_answers(standing: Standing) -> dict[str, Record]:
    """Return each day's first answer on a fact, by the day."""
    return {each.day: each for each in reversed(standing.checks.answers) if not each.misdated}


def label(fact: Fact) -> str:
    return f"{fact[0]} + {fact[1]}"


def teaching_order(fact: Fact) -> tuple[int, int]:
    return -sum(fact), fact[0]
