"""What a child is told about a pair. A wrong pair never gives the answer away."""

from giza_widget.engine.rules import Fact
from giza_widget.storage.records import Slip
from giza_widget.support.languages import Language, msgid

SLIPS: tuple[Slip, ...] = ("off by one", "made ten", "court value", "missed partner", "other")

_COURTS = {
    11: msgid("A jack is 11."),
    12: msgid("A queen is 12."),
    13: msgid("A king is 13 all by itself."),
}
_SMALL_NUMBERS = {
    1: msgid("one"),
    2: msgid("two"),
    3: msgid("three"),
    4: msgid("four"),
    5: msgid("five"),
}


def fact_of(value: int, target: int) -> Fact:
    return min(value, target - value), max(value, target - value)


def question(value: int, target: int) -> str:
    return f"{value} + ? = {target}"


def fact_family(first: int, second: int) -> list[str]:
    total = first + second
    sums = [f"{first} + {second} = {total}", f"{second} + {first} = {total}"]
    differences = [f"{total} − {first} = {second}", f"{total} − {second} = {first}"]
    return list(dict.fromkeys(sums + differences))


def slip_in(asked: int, answer: int, target: int) -> Slip:
    """The likeliest reason for a wrong pair."""
    low, high = sorted((asked, answer))
    # It would be right if the court card were worth 10, as in other games, or the other court.
    if high == 13 or (high in _COURTS and target - low in (10, 11, 12)):
        return "court value"
    if low + high == 10:
        return "made ten"
    return "off by one" if abs(low + high - target) == 1 else "other"


def reply_to_slip(asked: int, answer: int, target: int, _: Language) -> str:
    total = asked + answer
    gap = _(_SMALL_NUMBERS.get(abs(total - target), str(abs(total - target))))
    is_short = total < target
    distance = _("{gap} short", gap=gap) if is_short else _("{gap} too many", gap=gap)
    advice = {
        "court value": _(_COURTS.get(max(asked, answer), "")),
        "made ten": _("You made ten! Go on to {target}.", target=target),
        "off by one": _("Count again."),
        "other": _("Try a bigger card.") if is_short else _("Try a smaller card."),
    }
    return f"{asked} + {answer} = {total}, {distance}. {advice[slip_in(asked, answer, target)]}"
