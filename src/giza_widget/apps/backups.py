"""Loading a file from "Save my data". It adds to the player's folder, and removes nothing."""

from dataclasses import replace
from pathlib import Path

from giza_widget.classroom.class_folder import ClassFolder
from giza_widget.storage.archives import unzipped
from giza_widget.storage.files import make_folder
from giza_widget.storage.game_files import GameFiles
from giza_widget.storage.history_file import HistoryFile
from giza_widget.storage.options import Options
from giza_widget.storage.player_folder import LEARNERS, Folder
from giza_widget.storage.record_files import Batch
from giza_widget.storage.record_store import RecordStore
from giza_widget.storage.saved_game import SavedGame, new_id
from giza_widget.support.errors import InvalidFile
from giza_widget.support.words import counted, listed
from giza_widget.support.work import run_to_end
from giza_widget.teaching.class_plan import ClassPlan, read_plan
from giza_widget.teaching.roster import Change, Roster


def load_backup(title: str, data: bytes, own: Folder) -> str:
    """Return a sentence on what was new. All is read first, so a bad file changes nothing."""
    with unzipped(title, data, ("game.json", "history.jsonl", LEARNERS)) as unpacked:
        other = Folder(unpacked)
        files, options = GameFiles(other.game), Options(other.options)
        try:
            current, set_aside = files.read_current(), files.read_set_aside()[0]
            history = HistoryFile(other.history)
            finished, plan = history.read_rows(), read_plan(other.learners)
            batches, problems = run_to_end(
                RecordStore(other.learners, reads_all=True).reading_all()
            )
        except InvalidFile as fault:
            raise InvalidFile(str(fault).replace(str(unpacked), title)) from fault
        problems += [*files.problems, *history.problems]
        problems += ["Its options could not be read."] * bool(options.trouble)
        skipped = " ".join(problems).replace(str(unpacked), title)

    make_folder(own.path)
    answers = _add_learners(own.learners, plan, batches)
    ended = HistoryFile(own.history).take_in(finished)
    under_way = _add_games(GameFiles(own.game), current, set_aside)
    Options(own.options).take_in(options)
    counts = {"unfinished game": under_way, "finished game": ended, "answer": answers}
    news = listed([counted(count, what) for what, count in counts.items() if count])
    return f"{title} is loaded. It added {news or 'nothing new'}. {skipped}".strip()


def _add_games(files: GameFiles, current: SavedGame | None, set_aside: list[SavedGame]) -> int:
    """Return how many unfinished games are new. The next board drops the copies.

    The loaded game takes the table, unless one is under way.
    """
    own = files.read_current()
    known = [*filter(None, [own]), *files.read_set_aside()[0]]
    takes_the_table = not (own and own.is_worth_keeping)
    waiting = [*set_aside, *([current] if current and not takes_the_table else [])]
    files.write_set_aside({new_id(): game for game in waiting})
    if current and takes_the_table:
        files.write_current(current)
    loaded = (it for it in (current, *set_aside) if it and it.is_worth_keeping)
    return sum(not it.is_finished and not any(had.supersedes(it) for had in known) for it in loaded)


def _add_learners(path: Path, plan: ClassPlan | None, batches: list[Batch]) -> int:
    folder = ClassFolder(path)
    folder.read_plan()
    if plan:
        folder.save(replace(plan, roster=_joined(folder.plan.roster, plan.roster)))
    added = folder.take_in([batch._replace(origin="handed in") for batch in batches])
    return sum(record.is_answer for records in added.values() for record in records)


def _joined(own: Roster, other: Roster) -> Roster:
    """At home one name is one child, as when a child has typed it again in an emptied browser."""
    new = [it for it in other.children if not own.child(it.id) and it.id not in own.erased]
    known = {*own.erased, *(it.id for it in own.children), *(it.subject for it in own.changes)}
    changes = [it for it in other.changes if it.subject not in known and it.to not in own.erased]
    namesakes = {child.name.casefold(): child.id for child in own.listed}
    changes += [
        Change("merge", child.id, child.name, namesakes[child.name.casefold()])
        for child in new
        if child in other.listed and child.name.casefold() in namesakes
    ]
    erased = {*own.erased, *(it for it in other.erased if not own.child(it))}
    return Roster((*own.children, *new), (*own.changes, *changes), tuple(sorted(erased)))
