"""The level at which the daily checks put a child."""

from giza_widget.engine.rules import facts_of
from giza_widget.teaching.lesson import LEVELS
from giza_widget.teaching.standing import Attainment


def level_by_checks(attainment: Attainment) -> str:
    """Find the first level with something left to learn. A child never moves down."""
    thirteens = [attainment.on(fact).checks for fact in facts_of(13)]
    if sum(not each.is_known for each in thirteens) > 1:
        reached = next(key for key in LEVELS if not knows_level(attainment, key))
    elif not all(each.is_mastered for each in thirteens):
        reached = "5"  # One weak fact holds nobody back, since it comes in every deal.
    else:
        reached = "7" if all(each.is_secure for each in thirteens) else "6"
    return max(reached, attainment.check_level or reached)


def knows_level(attainment: Attainment, key: str) -> bool:
    facts = LEVELS[key].lesson.facts or facts_of(13)
    return all(attainment.on(fact).checks.is_known for fact in facts)
