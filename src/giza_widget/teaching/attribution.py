"""Counting each record once, for the learner whom it belongs to."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from giza_widget.storage.learner_files import file_name, goes_by_name
from giza_widget.storage.record_files import Batch
from giza_widget.storage.records import (
    CONTENT_ID,
    NOBODY,
    Record,
    hashed_id,
    in_order,
    instant,
    is_name_id,
)
from giza_widget.support.work import Work
from giza_widget.teaching.roster import Roster, unused_name

_ORIGINS = ("filed", "archived", "handed in")


class Learner(NamedTuple):
    id: str
    name: str
    """No two learners show the same one."""
    records: list[Record]
    """The oldest first."""
    is_nobody: bool = False
    """These were played without a name."""


def turn_key(record: Record) -> str:
    """A turn ends with its day. Older formats have no turns, so there a day is one turn."""
    return f"{record.author}|{record.turn or record.sitting or ''}|{record.day}"


def turn_author(key: str) -> str:
    return key.rsplit("|", 2)[0]


def owner_of(record: Record, learner_id: str, roster: Roster) -> str:
    """Say for whom one of a learner's records counts, after any move and merges."""
    moved_to = roster.moves and roster.moves.get(turn_key(record))
    return roster.owner(moved_to or learner_id)


def identified(batches: list[Batch], roster: Roster) -> Iterator[tuple[str, Batch]]:
    """Yield each batch with its learner's id, and without the records that a claim cancelled."""
    claims = (it for batch in batches if is_name_id(batch.author) for it in batch.records)
    claimed = {record.sitting for record in claims if record.event == "claim"} - {None}
    earlier: list[tuple[str, Batch]] = []
    for batch in sorted(batches, key=_priority):
        if claimed:
            batch = batch._replace(records=[r for r in batch.records if r.sitting not in claimed])
        if not batch.records:
            continue
        learner_id = _identify(batch, earlier, roster) if is_name_id(batch.author) else batch.author
        earlier.append((learner_id, batch))
        yield learner_id, batch


def _priority(batch: Batch) -> tuple[int, bool, float]:
    is_filed = batch.origin == "filed"
    start = instant(batch.records[0].time) if is_filed else 0
    return _ORIGINS.index(batch.origin), is_filed and not _is_by_name(batch), start


def _is_by_name(batch: Batch) -> bool:
    if batch.author == NOBODY:
        return batch.path.name == file_name("")
    return goes_by_name(batch.path, batch.records[0].learner)


def _identify(batch: Batch, earlier: list[tuple[str, Batch]], roster: Roster) -> str:
    """Find the learner of records that give only a name, which two children may share."""
    by_name = roster.own_id(batch.author)
    if batch.origin == "filed" and _is_by_name(batch):
        return by_name
    ids = _telling_ids(batch)
    if batch.origin == "archived":
        # The name may have passed to another child, so look for whoever has most of the copies.
        copies = defaultdict[str, set[str | None]](set)
        for learner_id, other in earlier:
            copies[learner_id] |= ids & _telling_ids(other)
        holders = [each for each, found in copies.items() if 2 * len(found) > len(ids)]
        return holders[0] if holders and by_name not in holders else by_name
    namesakes = [each for each in earlier if each[1].author == batch.author]
    for learner_id, other in namesakes:
        if 2 * len(ids & (others := _telling_ids(other))) > min(len(ids), len(others)):
            return learner_id  # One file is a copy of the other.
    if batch.origin == "handed in" or not (namesakes or batch.author == NOBODY):
        return by_name
    first = next((record for record in batch.records if record.fact), batch.records[0])
    return hashed_id(f"{batch.author}{first.id}")


def _telling_ids(batch: Batch) -> set[str | None]:
    """Only answers and hints show that a file is a copy. Any two names may be typed at once."""
    return {it.id for it in batch.records if it.fact} or {it.id for it in batch.records}


def distinct(batches: list[Batch], roster: Roster) -> Iterator[tuple[str, Batch]]:
    """As `identified`, but with each record only where it first comes."""
    seen = defaultdict[str, set[str | None]](set)
    for learner_id, batch in identified(batches, roster):
        new = []
        for record in batch.records:
            # Two children may do the same in the same second, and so share a content id.
            known = seen[learner_id if str(record.id).startswith(CONTENT_ID) else ""]
            if record.id not in known:
                known.add(record.id)
                new.append(record)
        yield learner_id, batch._replace(records=new)


def finding_learners(batches: list[Batch], roster: Roster) -> Work[dict[str, Learner]]:
    """Return, by id, every child of the class and everyone else who has records."""
    records = defaultdict[str, list[Record]](list)
    typed: dict[str, tuple[str, Path]] = {}
    for learner_id, batch in distinct(batches, roster):
        yield
        if not batch.records or learner_id in roster.erased:
            continue
        typed.setdefault(learner_id, (batch.records[0].learner, batch.path))
        if any(turn_author(turn) == batch.author for turn in roster.moves):
            for record in batch.records:
                records[owner_of(record, learner_id, roster)].append(record)
        else:
            records[roster.owner(learner_id)] += batch.records

    learners: dict[str, Learner] = {}
    on_the_list = {child.name.casefold() for child in roster.listed}
    others = {it: typed[it] for it in records if it in typed and not roster.child(it)}
    names = [name.casefold() for name, _ in others.values()]
    for child in roster.children:
        yield
        if child.id not in roster.merges:
            learners[child.id] = Learner(child.id, child.name, in_order(records[child.id]))
    for learner_id, (name, path) in others.items():
        yield
        is_ambiguous = name.casefold() in on_the_list or names.count(name.casefold()) > 1
        label = f"{name or 'No name'}{f' ({path.name})' * is_ambiguous}"
        if name or any(record.fact for record in records[learner_id]):
            shown = (each.name for each in learners.values() if each.id not in roster.removed)
            theirs = in_order(records[learner_id])
            learners[learner_id] = Learner(learner_id, unused_name(label, shown), theirs, not name)
    return learners


def unfiled(batches: list[Batch], roster: Roster) -> Iterator[tuple[str, list[Record]]]:
    """Yield the records that are only in an archive or a handed-in file, with their learner."""
    for learner_id, batch in distinct(batches, roster):
        if batch.origin != "filed" and learner_id not in roster.erased:
            child = roster.child(learner_id)
            signed = (
                it.signed(learner_id, (child and child.name) or it.learner) for it in batch.records
            )
            yield learner_id, list(signed)
