"""Drawing a learner's own pyramid from their records."""

from giza_widget.drawing.own_pyramid import Chest, own_pyramid
from giza_widget.engine.rules import facts_of
from giza_widget.teaching.standing import Attainment


def pyramid_of(attainment: Attainment, *, hides_answers: bool = False) -> str:
    """A treasure stays through any break. Only a failed check shuts its chest."""
    totals = sorted({13, *map(sum, attainment.checked)}, reverse=True)

    def chest(low: int, high: int) -> Chest:
        is_open = attainment.on((low, high)).checks.is_earned
        return Chest(f"{high} + {'?' if hides_answers and not is_open else low}", is_open)

    rows = [[chest(*fact) for fact in facts_of(total)] for total in totals]
    return own_pyramid(len(attainment.days), rows)
