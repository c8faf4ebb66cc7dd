"""Who needs help with which fact, and the likely cause. docs/teaching.md states the rule."""

from collections.abc import Mapping
from typing import NamedTuple

from giza_widget.engine.rules import Fact
from giza_widget.teaching.standing import Standing

FEWEST_MISSED = 3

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


def needs_help(standing: Standing) -> bool:
    return standing.recent_missed >= FEWEST_MISSED and standing.need >= 0.5


def needs_of(standings: Mapping[Fact, Standing]) -> list[Need]:
    """The most urgent first."""
    needs = [
        Need(fact, _CAUSES[standing.usual_slip], standing.recent_missed, standing.need)
        for fact, standing in sorted(standings.items())
        if needs_help(standing)
    ]
    return sorted(needs, key=lambda need: (-need.missed, -need.share))


def urgency(needs: list[Need]) -> tuple[int, float]:
    return sum(need.missed for need in needs), sum(need.share for need in needs)
