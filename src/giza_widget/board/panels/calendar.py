"""Today's deal, and the calendar of the days whose deal has been won."""

import calendar
import datetime
from dataclasses import dataclass
from typing import Literal, TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.board.requests import request
from giza_widget.deals import daily
from giza_widget.storage.history import History
from giza_widget.storage.history_file import HistoryFile
from giza_widget.support.words import counted
from giza_widget.support.work import Work

DayState = Literal["won", "late", "open", "future"]

_STATE_NAMES: dict[DayState, str] = {"won": ", won", "late": ", won late", "open": "", "future": ""}


class CalendarDay(Offer):
    state: DayState
    is_today: bool


class CalendarView(TypedDict):
    """`first_weekday` is that of the month's first day, with 0 for Monday."""

    title: str
    first_weekday: int
    days: list[CalendarDay]
    earlier: Offer | None
    later: Offer | None
    note: str


@dataclass
class Calendar:
    current: CurrentGame
    jobs: Jobs
    history_file: HistoryFile
    _shown: CalendarView | None = None

    @request(if_stale="run")
    def daily_deal(self, date: str | None = None) -> None:
        day = daily.read_date(date)
        if day > daily.today():
            raise BadRequest(f"The deal of {day} can be played from that day on.")
        self.current.return_to_play()
        self.current.start_daily_deal(day)

    @request(if_stale="run")
    def show_calendar(self, date: str | None = None) -> None:
        """The page asks as the chooser opens, so that no move has to read the history."""

        def show(view: CalendarView) -> None:
            self._shown = view

        self.jobs.prepare(self._reading(daily.read_date(date).replace(day=1)), show)

    def _reading(self, first: datetime.date) -> Work[CalendarView]:
        history, today = History((yield from self.history_file.reading()), []), daily.today()
        weekday, length = calendar.monthrange(first.year, first.month)
        days = [first.replace(day=number) for number in range(1, length + 1)]

        def entry(day: datetime.date) -> CalendarDay:
            unwon: DayState = "future" if day > today else "open"
            state = history.days_won.get(day.isoformat(), unwon)
            button = offer(f"{day_name(day)}{_STATE_NAMES[state]}", "daily_deal", date=str(day))
            return CalendarDay(**button, state=state, is_today=day == today)

        def go_to(label: str, day: datetime.date) -> Offer:
            return offer(label, "show_calendar", date=str(day))

        a_day, streak = datetime.timedelta(1), history.daily_streak
        return CalendarView(
            title=f"{first:%B %Y}",
            first_weekday=weekday,
            days=list(map(entry, days)),
            earlier=go_to("Earlier month", first - a_day) if first > first.min else None,
            later=go_to("Later month", days[-1] + a_day) if days[-1] < today else None,
            note=f"{counted(streak, 'day')} in a row." if streak else "",
        )

    def view(self) -> CalendarView | None:
        return self._shown


def day_name(day: datetime.date) -> str:
    return f"{day.day} {day:%B}"
