"""Drawing a learner's own pyramid from their records."""

from collections.abc import Iterator

from giza_widget.drawing.own_pyramid import Chest, own_pyramid
from giza_widget.engine.rules import facts_of
from giza_widget.teaching.standing import Attainment


def pyramid_of(attainment: Attainment, *, hides_answers: bool = False) -> str:
    """A treasure stays through any break. Only a failed check shuts its chest.

    A fact that is not being checked has no shut chest, since the child could not open it.
    """
    latest = attainment.days[max(attainment.days)] if attainment.days else []
    in_hand = {*facts_of(13), *(each.fact for each in latest)} if attainment.checked else set()

    def chests(total: int) -> Iterator[Chest]:
        for low, high in facts_of(total):
            is_open = attainment.on((low, high)).checks.is_earned
            if is_open or (low, high) in in_hand:
                partner = "?" if hides_answers and not is_open else low
                yield Chest(f"{high} + {partner}", total, is_open)

    rows = [row for total in (13, 10) if (row := list(chests(total)))]
    return own_pyramid(len(attainment.days), rows)
