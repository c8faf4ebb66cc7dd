"""Which of a learner's old records still affect what a board shows."""

from collections.abc import Iterator
from itertools import groupby

from giza_widget.storage.records import Record, today
from giza_widget.teaching.standing import RECENT, Standing


def records_still_needed(records: list[Record]) -> list[Record]:
    """Drop those of one learner's records that no board would miss. Reports read them all.

    A change here makes stored summaries wrong, so raise the edition in storage/summaries.py.
    """
    day = today()
    # Today's all stay, and stand in for no others, since a name may yet claim them.
    earlier = [(at, record) for at, record in enumerate(records) if record.day != day]
    last: dict[object, int] = {}
    for at, record in earlier:
        last["learner"] = at
        if record.level:
            last["level", record.lesson] = at
        if record.event == "right":
            last["fact", record.fact] = last["deal", record.deal] = at
            last["number", record.lesson, record.level, record.number] = at
    needed = {*last.values(), *_recent_days(earlier)}
    return [record for at, record in enumerate(records) if at in needed or record.day == day]


def _recent_days(records: list[tuple[int, Record]]) -> Iterator[int]:
    """Yield the indices of each fact's records, on the days whose tries decide its mastery."""
    for fact in {record.fact for _, record in records} - {None}:
        wanted = RECENT
        latest_first = (each for each in reversed(records) if each[1].fact == fact)
        for _, same_day in groupby(latest_first, lambda each: each[1].day):
            standing = Standing()
            for at, record in reversed(list(same_day)):
                standing.add(record)
                yield at
            if (wanted := wanted - standing.recent_tries) <= 0:
                break
