"""Erasing a learner, which is the one action that deletes records."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from giza_widget.storage import erasing
from giza_widget.storage.class_folders import class_folders
from giza_widget.storage.files import delete, fingerprint
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.record_files import Batch, RecordFile, append_records
from giza_widget.storage.record_store import RecordStore
from giza_widget.storage.records import Record, random_id
from giza_widget.support.errors import InvalidFile
from giza_widget.support.work import run_to_end
from giza_widget.teaching.attribution import identified, owner_of, turn_key
from giza_widget.teaching.class_plan import FILE
from giza_widget.teaching.roster import Roster


class Erasure:
    """Works out what goes and what stays. Nothing changes until `carry_out`."""

    def __init__(
        self, folder: Path, store: RecordStore, roster: Roster, owners: Collection[str]
    ) -> None:
        self._folder, self._roster = folder, roster
        known = (*owners, *roster.merges, *(child.id for child in roster.children))
        self._ids = {each for each in known if roster.owner(each) in owners}
        children = (child for child in roster.children if child.id in self._ids)
        self._names = {name for child in children for name in (child.name, *child.former_names)}

        # The archive comes first, since only the live files can tell whose its records are.
        files = store.all_files() + list(map(RecordFile, erasing.other_files(folder)))
        self._fingerprints = {file.path: fingerprint(file.path) for file in files}
        self._batches: dict[RecordFile, list[Batch]] = {}
        for file in files:
            with suppress(InvalidFile):
                self._batches[file] = run_to_end(file.reading())

        self._kept = defaultdict[Path, list[Record]](list)
        self._moved = defaultdict[str, list[Record]](list)
        """The turns that were played under an erased name, and count for another child."""
        self._turns: set[str] = set()
        found = list(identified([it for each in self._batches.values() for it in each], roster))
        authors = {batch.author for learner_id, batch in found if learner_id in self._ids}
        for learner_id, batch in found:
            stay = [it for it in batch.records if owner_of(it, learner_id, roster) not in owners]
            if learner_id in self._ids:
                self._names.add(batch.records[0].learner)
                self._turns.update(map(turn_key, batch.records))
                for record in stay:
                    self._moved[turn_key(record)].append(record)
            elif batch.author in authors:  # Without an id, a namesake would take the name over.
                self._kept[batch.path] += (it.signed(learner_id, it.learner) for it in stay)
            else:
                self._kept[batch.path] += stay

    def carry_out(self) -> Roster:
        """Change the files, and return the roster without the erased learners."""
        for key, records in self._moved.items():
            self._copy_moved_turn(records, self._roster.moves[key])
        for file, batches in self._batches.items():
            self._clear(file, {record for batch in batches for record in batch.records})
        erasing.delete_summaries(self._folder)
        erasing.delete_drafts(self._folder)
        return self._roster.without(self._ids, self._turns)

    def files_with_the_name(self) -> list[Path]:
        """List the files that cannot be edited, such as a saved report or a backup in a folder."""
        cleared = [file.path for file, batches in self._batches.items() if batches]
        besides = [*cleared, self._folder / FILE, *class_folders(self._folder)[1:]]
        return erasing.files_that_mention(erasing.files_below(self._folder, besides), self._names)

    def _copy_moved_turn(self, records: list[Record], child_id: str) -> None:
        if child := self._roster.child(child_id):
            path, turn = self._folder / file_name(child.name, child.id), random_id()
            copies = [it.signed(child.id, child.name)._replace(turn=turn) for it in records]
            append_records(path, copies)
            # That file may have to be rewritten too.
            self._kept[path] += copies
            self._fingerprints[path] = fingerprint(path)

    def _clear(self, file: RecordFile, records: set[Record]) -> None:
        kept, skipped = self._kept[file.path], list(file.skipped.values())
        own_files = {file_name(name, each) for name in self._names for each in (None, *self._ids)}
        if not kept and (records or file.path.name in own_files):
            delete(file.path)
            return
        lines = [it for it in skipped if not erasing.mentions(it, self._names | self._ids)]
        if records and (not records <= {*kept} or lines != skipped):
            erasing.rewrite(file.path, self._fingerprints[file.path], kept, lines)
