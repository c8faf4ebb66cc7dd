"""Choosing the questions of a day's check.

The next question follows from the records alone, so a reload or a second board asks the same one.
Every fact is asked once, even a mastered one, or the asking would stop at the first lucky run.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from giza_widget.engine.rules import Fact
from giza_widget.storage.records import Record
from giza_widget.support.sampling import one_of, shuffled
from giza_widget.teaching.standing import Attainment
from giza_widget.teaching.sums import (
    FIRST_MISSING,
    SECOND_MISSING,
    TAKE_AWAY,
    TOTAL_MISSING,
    Sum,
    asks_total,
    takes_away,
)

_Extra = Literal["again", "total", "other total"]
_EXTRAS: tuple[_Extra, ...] = ("again", "total", "other total", "other total")
"""These come last, since a total gives its fact away. Only a fact that was right comes again."""
_MOST_FACTS = 6
_OTHER_TOTALS = ((-1, 2), (1, -2))
"""How far they are from the facts' total. The two never overlap, so no question comes twice."""


class Asked(NamedTuple):
    question: Sum
    done: int
    left: int
    """With this one. A miss may leave fewer."""


def next_question(
    facts: Sequence[Fact], attainment: Attainment, answers: list[Record], seed: str
) -> Asked | None:
    """`answers` are those of today's check so far. None means that it is over."""
    rng, asked = Random(f"{seed} {len(answers)}"), [each.fact for each in answers]
    # With the tens as well as the thirteens, the check is long enough with half of them.
    extras = shuffled(_EXTRAS if len(facts) <= _MOST_FACTS else _EXTRAS[1:3], Random(seed))
    for at, answer in enumerate(answers):
        if (kind := _extra(answer, asked[:at])) and kind in extras:
            extras.remove(kind)
    if waiting := [fact for fact in facts if fact not in asked]:
        # The thirteens come first, since they decide whether the tens are asked.
        fact = max(shuffled(waiting, rng), key=sum)
        is_turn_to_take_away = len(answers) % 2 == 1
        question = _missing_number(fact, attainment, is_turn_to_take_away, rng)
        return Asked(question, len(answers), len(waiting) + len(extras))

    right = [it.fact for it in answers if it.correct and it.fact and asked.count(it.fact) == 1]
    extras = [kind for kind in extras if right or kind == "other total"]
    if not extras:
        return None
    if extras[0] == "other total":
        fact = one_of(right or [min(facts)], rng)
        total = sum(fact) + _OTHER_TOTALS[asked.count(None) % 2][rng.random() < 0.3]
        question = Sum(TOTAL_MISSING, min(fact[1], total - 1), total)
    else:
        fact = min(shuffled(right, rng), key=lambda it: attainment.on(it).checks.evidence)
        total_missing = Sum(TOTAL_MISSING, one_of(fact, rng), sum(fact))
        again = _missing_number(fact, attainment, False, rng)
        question = total_missing if extras[0] == "total" else again
    return Asked(question, len(answers), len(extras))


def _extra(answer: Record, asked_before: list[Fact | None]) -> _Extra | None:
    if answer.fact is None:
        return "other total"
    if answer.fact not in asked_before:
        return None
    return "total" if asks_total(answer.question) else "again"


def _missing_number(fact: Fact, attainment: Attainment, if_unasked: bool, rng: Random) -> Sum:
    """Ask for adding and taking away by turns. `if_unasked` says to begin by taking away."""
    answers = attainment.on(fact).checks.answers
    is_take_away = not takes_away(answers[-1].question) if answers else if_unasked
    form = TAKE_AWAY if is_take_away else one_of((SECOND_MISSING, FIRST_MISSING), rng)
    return Sum(form, one_of(fact, rng), sum(fact))
