"""One board's record of its learner: in memory, in a file, or in a folder with a file each."""

import hashlib
import os
import threading
import unicodedata
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from giza_widget.engine.cards import Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import FilePath, path_of
from giza_widget.engine.rules import Fact
from giza_widget.teaching.records import Contents, Record, append_record, read_records, tidy_name
from giza_widget.teaching.standing import Standing, standings

SUFFIX = ".jsonl"


class Progress:
    def __init__(self, where: FilePath | None = None) -> None:
        self._where = None if where is None else path_of(where).absolute()
        self.is_folder = self._where is not None and (
            self._where.is_dir()
            or str(where).endswith(("/", os.sep))
            or not (self._where.suffix or self._where.exists())
        )
        self.is_kept = where is not None
        self._contents = Contents()
        self._unsaved: list[tuple[Path, Record]] = []
        self._failure = ""
        self._files = threading.RLock()
        """Reading and writing happen outside the boards' lock, and must not cross."""
        self.learner = ""
        self._open("")
        if self._contents.records and not self.is_folder:
            self._open(self._contents.records[-1].learner)

    @property
    def warnings(self) -> list[str]:
        return [*self._contents.problems, *filter(None, [self._failure])]

    @property
    def needs(self) -> dict[Fact, float]:
        return {fact: standing.need for fact, standing in self.standings.items() if standing.tries}

    def call(self, name: str) -> None:
        """Go on as the learner with this name."""
        self._open(tidy_name(name))
        if self.learner:
            self._keep(Record("name", self.learner))
            self.save()

    def refresh(self) -> None:
        """Take in what other boards have written."""
        try:
            self._open(self.learner)
        except InvalidFile as fault:
            self._failure = str(fault)

    def is_spent(self, deal: Deal, card: Card) -> bool:
        """Whether this card of this deal has already been answered right today."""
        return (date.today().isoformat(), _key(deal), str(card)) in self._spent

    def note(self, deal: Deal, fact: Fact, cards: tuple[Card, ...], **details: Any) -> None:
        """Record an answer or some help, unless it only repeats cards that were answered right.

        It reaches the file at the next `save`.
        """
        asked = cards if details["event"] == "right" else cards[:1]
        if not any(self.is_spent(deal, card) for card in asked):
            codes = " ".join(map(str, cards))
            record = Record(
                learner=self.learner, fact=fact, deal=_key(deal), cards=codes, **details
            )
            self.standings.setdefault(fact, Standing()).add(record)
            self._spend(record)
            self._keep(record)

    def save(self) -> None:
        with self._files:
            try:
                while self._unsaved:
                    append_record(*self._unsaved[0])
                    del self._unsaved[0]
                self._failure = ""
            except InvalidFile as fault:
                self._failure = f"Progress is not being saved. {fault}"

    def _open(self, learner: str) -> None:
        if path := self._file(learner):
            with self._files:
                contents = read_records(path) if path.is_file() else Contents()
                contents.records += [record for to, record in self._unsaved if to == path]
            self._contents = contents
        self.learner = learner
        self._regroup()

    def _regroup(self) -> None:
        mine = by_learner(self._contents.records).get(self.learner.casefold(), [])
        self.standings: dict[Fact, Standing] = standings(mine)
        self.level = next((record.level for record in reversed(mine) if record.level), None)
        """The level that the learner had reached when this board last looked."""
        self._spent: set[tuple[str, str | None, str]] = set()
        for record in mine:
            self._spend(record)

    def _spend(self, record: Record) -> None:
        if record.event == "right":
            cards = (record.cards or "").split()
            self._spent |= {(record.time[:10], record.deal, card) for card in cards}

    def _keep(self, record: Record) -> None:
        self._contents.records.append(record)
        if record.event == "name":
            self._regroup()
        if path := self._file(record.learner):
            self._unsaved.append((path, record))

    def _file(self, learner: str) -> Path | None:
        return self._where / _file_name(learner) if self._where and self.is_folder else self._where


def by_learner(records: list[Record]) -> dict[str, list[Record]]:
    """Records by name, whatever its case. Those made before any name belong to the first one."""
    first = next((record.learner for record in records if record.learner), "")
    grouped: dict[str, list[Record]] = {}
    for record in records:
        named = record if record.learner else replace(record, learner=first)
        grouped.setdefault(named.learner.casefold(), []).append(named)
    return grouped


def _key(deal: Deal) -> str:
    return hashlib.sha256(" ".join(map(str, deal.cards)).encode()).hexdigest()[:12]


def _file_name(learner: str) -> str:
    """Letters and digits only, so that no name can lead out of the folder or upset a system."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else "-" for c in learner.casefold())
    return f"learner-{kept[:40].strip('-') or 'unnamed'}{SUFFIX}"
