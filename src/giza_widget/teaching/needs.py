"""Who needs help with which fact, and the likely cause. docs/mastery.md states the rule."""

import re
from collections.abc import Mapping
from itertools import starmap
from typing import NamedTuple

from giza_widget.engine.rules import Fact
from giza_widget.storage.records import Record
from giza_widget.teaching.mastery import Checks
from giza_widget.teaching.standing import Standing

_FEWEST_MISSED = 3

_CAUSES: dict[str | None, str] = {
    "off by one": "counts one out",
    "made ten": "stops at ten",
    "court value": "unsure what J, Q or K is worth",
    "missed partner": "overlooks the partner",
    "other": "guesses",
    None: "leans on hints",
}


class Need(NamedTuple):
    fact: Fact
    cause: str
    missed: int
    share: float


def _need(fact: Fact, standing: Standing) -> Need | None:
    """After a right check, it takes more than a couple of slips at the cards."""
    checks, share = standing.checks, standing.need
    least = 0.75 if checks.was_just_right else 0.5
    at_the_cards = standing.recent_missed >= _FEWEST_MISSED and share >= least
    missed = standing.recent_missed * at_the_cards
    if cause := _cause_in_checks(fact, checks):
        return Need(fact, cause, missed + 2, 1)
    return Need(fact, _CAUSES[standing.usual_slip], missed, share) if at_the_cards else None


def _cause_in_checks(fact: Fact, checks: Checks) -> str | None:
    """None if the checks show no need."""
    adding, taking_away = (checks.latest(taking_away=it) for it in (False, True))
    if [it.correct for it in adding + taking_away] == [True, True, False, False]:
        return "can add it, but not take away"
    if len(misses := [each for each in checks.answers[-3:] if not each.correct]) < 2:
        return None
    if all(each.answer is not None and _is_one_out(fact, each) for each in misses):
        return _CAUSES["off by one"]
    return "missed it in the checks"


def _is_one_out(fact: Fact, miss: Record) -> bool:
    given = {*map(int, re.findall(r"\d{1,2}", miss.question or ""))}
    return any(abs(number - (miss.answer or 0)) == 1 for number in {*fact, sum(fact)} - given)


def needs_of(standings: Mapping[Fact, Standing]) -> list[Need]:
    """The most urgent first."""
    needs = filter(None, starmap(_need, sorted(standings.items())))
    return sorted(needs, key=lambda need: (-need.missed, -need.share))


def urgency(needs: list[Need]) -> tuple[int, float]:
    return sum(need.missed for need in needs), sum(need.share for need in needs)
