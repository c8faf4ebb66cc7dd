"""The daily deal: winnable, the same for everyone, and fixed for good."""

import datetime
from contextlib import suppress

from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import Rules
from giza_widget.solver.search import solving
from giza_widget.solver.solution import Verdict
from giza_widget.support.errors import InvalidDeal, InvalidSetting
from giza_widget.support.words import quoted
from giza_widget.support.work import Work, run_to_end, search_as_work

_GAME_DIGITS = {"giza": 1, "pyramid": 2, "pyramid-microsoft": 3, "pyramid-traditional": 4}
"""Each game has shuffles of its own, or one's table would show another's stock."""


def daily_deal(rules: Rules | str = "giza", date: datetime.date | str | None = None) -> Deal:
    """The deal of a day, by default today on this computer.

    >>> daily_deal("giza", datetime.date(2027, 1, 1)).number
    202701011003
    """
    return run_to_end(finding_daily_deal(Rules.named(rules), read_date(date)))


def finding_daily_deal(rules: Rules, date: datetime.date) -> Work[Deal]:
    """The first that can be won, of the numbers made of the date, the game's digit and 000 to 999.

    The search has no time limit, so neither the machine nor a better solver can change the answer.
    """
    day = (date.year * 100 + date.month) * 100 + date.day
    first = (day * 10 + _GAME_DIGITS[rules.name]) * 1000
    for number in range(first, first + 1000):
        deal = Deal.numbered(number, rules)
        if (yield from search_as_work(solving(deal.start()), None)).verdict is Verdict.WINNABLE:
            return deal
    raise InvalidDeal(f"Wins are too rare under {rules!r} for it to have a daily deal on {date}.")


def is_daily_game(deal: Deal) -> bool:
    """Whether a daily deal's number is being played by the rules that it was chosen for."""
    digit = (deal.number or 0) // 1000 % 10
    return not deal.rules.changes and digit == _GAME_DIGITS[deal.rules.name]


def today() -> datetime.date:
    return datetime.date.today()


def read_date(date: object) -> datetime.date:
    if date is None:
        return today()
    if isinstance(date, datetime.date):
        return date
    with suppress(TypeError, ValueError):
        return datetime.date.fromisoformat(date)  # type: ignore[arg-type]
    raise InvalidSetting(f'date is a datetime.date or text like "2027-01-31", not {quoted(date)}.')
