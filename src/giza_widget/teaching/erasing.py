"""Erasing a learner, which is the one action that deletes records."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from giza_widget.storage import erasing
from giza_widget.storage.files import fingerprint
from giza_widget.storage.learner_files import archived_files, file_name, progress_files
from giza_widget.storage.record_files import RecordFile, append_records
from giza_widget.storage.records import Record, random_id
from giza_widget.support.errors import InvalidFile
from giza_widget.support.work import run_to_end
from giza_widget.teaching.attribution import identified, owner_of, turn_key
from giza_widget.teaching.class_plan import FILE
from giza_widget.teaching.roster import Roster


def erase(folder: Path, roster: Roster, owners: Collection[str]) -> tuple[Roster, list[Path]]:
    """Delete all that counts for these learners.

    Returns the roster without them, and the files of other kinds that still have their names.
    """
    known = (*owners, *roster.merges, *(child.id for child in roster.children))
    gone = {each for each in known if roster.owner(each) in owners}
    children = [child for child in roster.children if child.id in gone]
    names = {name for child in children for name in (child.name, *child.former_names)}

    # The archive is cleared first, since only the live files can tell whose its records are.
    archived = [RecordFile(path, "archived") for path in archived_files(folder)]
    live = map(RecordFile, progress_files(folder) + erasing.other_files(folder))
    files, batches, seen = [], [], {}
    for file in (*archived, *live):
        with suppress(InvalidFile):
            seen[file.path] = fingerprint(file.path)
            batches += run_to_end(file.reading())
            files.append(file)

    kept, turns = defaultdict[Path, list[Record]](list), set[str]()
    for learner_id, batch in (found := list(identified(batches, roster))):
        names |= {batch.records[0].learner} if learner_id in gone else set()
    namesakes = {batch.author for learner_id, batch in found if learner_id in gone}
    for learner_id, batch in found:
        stay = [it for it in batch.records if owner_of(it, learner_id, roster) not in owners]
        if learner_id in gone:
            turns |= {turn_key(record) for record in batch.records}
            _refile_moved(folder, stay, learner_id, roster)
        elif batch.author in namesakes:  # Without an id they would inherit the name.
            kept[batch.path] += (record.signed(learner_id, record.learner) for record in stay)
        else:
            kept[batch.path] += stay

    own_files = {file_name(name, each) for name in names for each in (None, *gone)}
    for file in files:
        before = [it for batch in batches if batch.path == file.path for it in batch.records]
        is_theirs = not kept[file.path] and (before or file.path.name in own_files)
        skipped = list(file.skipped.values())
        lines = [it for it in skipped if not is_theirs and not erasing.mentions(it, names | gone)]
        if is_theirs or (before and ({*before} != {*kept[file.path]} or lines != skipped)):
            erasing.rewrite(file.path, seen[file.path], kept[file.path], lines)
    erasing.delete_summaries(folder)
    erasing.delete_drafts(folder)
    holding_records = {batch.path for batch in batches}
    unread = [path for path in seen if path not in holding_records and path.name != FILE]
    left = [path for path in unread if path.name not in own_files or fingerprint(path)]
    return roster.without(gone, turns), erasing.files_that_mention(left, names)


def _refile_moved(folder: Path, records: list[Record], learner_id: str, roster: Roster) -> None:
    """Copy the turns that were moved to other children into those children's own files."""
    moved = defaultdict[str, list[Record]](list)
    for record in records:
        moved[turn_key(record)].append(record)
    for key, turn in moved.items():
        if child := roster.child(roster.moves[key]):
            turn_id = random_id()
            signed = (it.signed(child.id, child.name)._replace(turn=turn_id) for it in turn)
            append_records(folder / file_name(child.name, child.id), signed)
