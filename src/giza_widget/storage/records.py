"""One line of a learner's record: something that happened. docs/formats.md describes it."""

import hashlib
import unicodedata
from datetime import datetime
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypedDict

from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import TARGETS, Fact, facts_of
from giza_widget.storage.formats import Format, Json
from giza_widget.support.shapes import checked

NAME_LIMIT = 60
_FACTS = [list(fact) for target in TARGETS for fact in facts_of(target)]

Event = Literal["right", "wrong", "help", "name", "level", "claim"]
Slip = Literal["off by one", "made ten", "court value", "missed partner", "other"]
HelpStep = Literal["prompt", "picture", "number", "card"]


def _as_it_is(saved: Json) -> Json:
    """Version 2 only adds. Version 1 left some slips out, so its own `unaided` has to stand."""
    return saved


FORMAT = Format("giza-widget progress", migrations=(_as_it_is,))


class Record(NamedTuple):
    event: Event
    learner: str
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
    sitting: str | None = None
    """Marks one child's turn without a name, so that a name typed later can claim it."""
    unaided: bool | None = None
    shown: bool | None = None
    """The pair was the one that the board showed, to teach how a move is made."""

    @property
    def day(self) -> str:
        return self.time[:10]


class _SavedRecord(TypedDict):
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
    sitting: str | None
    unaided: bool | None
    shown: bool | None


def deal_key(deal: Deal) -> str:
    return hashlib.sha256(" ".join(map(str, deal.cards)).encode()).hexdigest()[:12]


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def today() -> str:
    return now()[:10]


@lru_cache(maxsize=256)
def tidy_name(name: str) -> str:
    """Reduce a name to one line of plain text, in any script."""
    spaced = " ".join(unicodedata.normalize("NFC", name.strip()[: 10 * NAME_LIMIT]).split())
    plain = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join(plain[:NAME_LIMIT].split())


def read_record(found: Json) -> Record:
    """Raise `ValueError` for JSON that is not a whole record."""
    saved = checked(_SavedRecord, found)
    event, fact = saved["event"], saved["fact"]
    needs = {"wrong": saved["slip"], "help": saved["step"], "level": saved["level"]}
    is_on_a_fact = event in ("right", "wrong", "help")
    is_whole = needs.get(event, True) and (fact in _FACTS or not is_on_a_fact)
    if not is_whole or not 0 <= (saved["ms"] or 0) < 10**9:
        raise ValueError("not a sound record")
    saved["fact"] = (int(fact[0]), int(fact[1])) if is_on_a_fact else None
    saved["learner"] = tidy_name(saved["learner"])
    return Record(**saved)
