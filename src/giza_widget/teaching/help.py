"""Help with "9 + ? = 13", a step at a time."""

from typing import NamedTuple, TypedDict

from giza_widget.drawing.diagrams import part_whole_bar
from giza_widget.storage.records import HelpStep
from giza_widget.support.languages import Language

HELP_STEPS: tuple[HelpStep, ...] = ("prompt", "picture", "number", "card")


class Counters(TypedDict):
    """Two ten frames: the first has the known counters, and rings are moved in from the second."""

    known: int
    rings: int
    task: str
    once_ten: str


class Picture(NamedTuple):
    caption: str
    description: str
    """For a child who cannot see it."""
    svg: str = ""
    counters: Counters | None = None


def crosses_ten(value: int, target: int) -> bool:
    return target > 10 > max(value, target - value)


def words(step: HelpStep, value: int, target: int, _: Language) -> str:
    """What a step says. The last one only points at a card."""
    answer = target - value
    said = {
        "prompt": prompt(value, target, _),
        "picture": picture(value, target, _).caption,
        "number": f"{value} + {answer} = {target}. {_('Find {value}.', value=answer)}",
    }
    return said.get(step, "")


def prompt(value: int, target: int, _: Language) -> str:
    if target == 10:
        return _("Ten fingers: {value} up. How many down?", value=value)
    if crosses_ten(value, target):
        return _("Make ten first. Then go on to {target}.", target=target)
    if value >= 10:
        return _("Count up from {value} to {target}.", value=value, target=target)
    return _("Count back {value} from {target}.", value=value, target=target)


def picture(value: int, target: int, _: Language) -> Picture:
    if target > 10 and not crosses_ten(value, target):
        return Picture(
            _("Count the white squares."),
            _("A bar of {target} in two parts. One part is {value}.", value=value, target=target),
            svg=part_whole_bar(value, target),
        )
    through_ten = f"{value} + {10 - value} + {target - 10} = {target}.\n" if target > 10 else ""
    task = _("Move rings to make ten.")
    return Picture(
        task,
        _("A ten frame with {value} filled, and some rings.", value=value),
        counters=Counters(
            known=value,
            rings=target - value,
            task=task,
            once_ten=through_ten + _("Count all the rings."),
        ),
    )
