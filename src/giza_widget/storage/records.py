"""One line of a learner's record: something that happened. docs/formats.md describes it."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from operator import itemgetter
from typing import Any, Literal, NamedTuple, TypedDict

from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import TARGETS, Fact, facts_of
from giza_widget.storage.formats import Format, Json
from giza_widget.support.shapes import checked

NAME_LIMIT = 60
NOBODY = "name:"
"""The author of what is played without a name. Every id that is made from a name starts so."""
CONTENT_ID = "="
"""How the id starts of a record that was saved without one."""

_FACTS = [list(fact) for target in TARGETS for fact in facts_of(target)]
_EARLIEST = datetime.fromisoformat("2020-01-01T00:00Z").timestamp()
_DAY = 24 * 3600

Event = Literal["right", "wrong", "help", "check", "name", "level", "claim"]
Setter = Literal["check", "grown-up"]
Slip = Literal["off by one", "made ten", "court value", "missed partner", "other"]
HelpStep = Literal["prompt", "picture", "number", "card"]


def _as_it_is(saved: Json) -> Json:
    """Versions 2 and 3 only add fields."""
    return saved


FORMAT = Format("giza-widget progress", migrations=(_as_it_is, _as_it_is))


class Record(NamedTuple):
    event: Event
    learner: str
    """The name that the learner had at the time."""
    time: str
    fact: Fact | None = None
    deal: str | None = None
    cards: str | None = None
    slip: Slip | None = None
    step: HelpStep | None = None
    ms: int | None = None
    lesson: str | None = None
    level: str | None = None
    number: int | None = None
    """Which of the level's deals it was, from 0."""
    unaided: bool | None = None
    shown: bool | None = None
    """The pair was the one that the board showed, to teach how a move is made."""
    sitting: str | None = None
    """In format 2, marks the records without a name that a "claim" cancels."""
    id: str | None = None
    learner_id: str | None = None
    """None for a learner who is known only by name."""
    turn: str | None = None
    misdated: bool | None = None
    """The time is from a clock that was wrong."""
    question: str | None = None
    answer: int | None = None
    """In a check. None is "I don't know"."""
    correct: bool | None = None
    set_by: Setter | None = None
    """Who set the level, for a learner who has checks."""

    @property
    def day(self) -> str:
        return self.time[:10]

    @property
    def is_answer(self) -> bool:
        return self.event in ("right", "wrong", "check")

    @property
    def author(self) -> str:
        return self.learner_id or name_id(self.learner)

    def signed(self, learner_id: str, name: str) -> "Record":
        """Return the same record as this learner's."""
        saved_id = None if learner_id == name_id(name) else learner_id
        return self._replace(learner=name, learner_id=saved_id)


class _SavedRecord(TypedDict):
    """The fields of `Record`, in its order."""

    event: Event
    learner: str
    time: str
    fact: Any
    deal: str | None
    cards: str | None
    slip: Slip | None
    step: HelpStep | None
    ms: int | None
    lesson: str | None
    level: str | None
    number: int | None
    unaided: bool | None
    shown: bool | None
    sitting: str | None
    id: str | None
    learner_id: str | None
    turn: str | None
    misdated: bool | None
    question: str | None
    answer: int | None
    correct: bool | None
    set_by: Setter | None


def random_id(length: int = 8) -> str:
    return secrets.token_hex(length // 2)


def hashed_id(text: str, length: int = 8) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


def name_id(name: str) -> str:
    return NOBODY + name.casefold()


def is_name_id(learner_id: str) -> bool:
    return learner_id.startswith(NOBODY)


def content_hash(record: Record) -> str:
    """The name is left out, since release 0.1 copied a renamed child's records to the new name."""
    return hashed_id(repr((record.event, record[2 : Record._fields.index("sitting")])), 16)


def deal_key(deal: Deal) -> str:
    return hashed_id(" ".join(map(str, deal.cards)), 12)


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


def today() -> str:
    return now()[:10]


def instant(time: str) -> float:
    """Return seconds since 1970, or 0 for a time that cannot be read."""
    try:
        return datetime.fromisoformat(time).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0


def time_at(seconds: float) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat(timespec="milliseconds")


def in_order(records: Iterable[Record]) -> list[Record]:
    """Sort by the instant. Records from an impossible date are marked, and count as the oldest."""
    latest, timed = instant(now()) + _DAY, []
    for record in records:
        at = instant(record.time)
        is_sound = _EARLIEST <= at <= latest and not record.misdated
        timed.append((is_sound, at, record if is_sound else record._replace(misdated=True)))
    return [record for _, _, record in sorted(timed, key=itemgetter(0, 1))]


@lru_cache(maxsize=256)
def tidy_name(name: str) -> str:
    """Reduce a name to one line of plain text, in any script."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())[: 10 * NAME_LIMIT]
    plain = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join("".join(c for c in plain if c not in "\ufffe\uffff")[:NAME_LIMIT].split())


def read_record(found: Json) -> Record:
    """Raise `ValueError` for JSON that is not a whole record."""
    saved = checked(_SavedRecord, found)
    event, fact = saved["event"], saved["fact"]
    needs = {"wrong": saved["slip"], "help": saved["step"], "level": saved["level"]}
    needs["check"] = saved["question"] if saved["correct"] is not None else None
    is_on_a_fact = event in ("right", "wrong", "help") or (event == "check" and fact is not None)
    is_whole = needs.get(event, True) and (fact in _FACTS or not is_on_a_fact)
    if not is_whole or not 0 <= (saved["ms"] or 0) < 10**9:
        raise ValueError("not a sound record")
    saved["fact"] = (int(fact[0]), int(fact[1])) if is_on_a_fact else None
    saved["learner"] = tidy_name(saved["learner"])
    return Record._make(saved.values())


def saved_record(record: Record) -> Json:
    return {name: value for name, value in record._asdict().items() if value is not None}
