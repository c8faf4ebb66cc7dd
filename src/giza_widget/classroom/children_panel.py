"""The teacher's requests about one learner. Every one but `erase` can be undone."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from giza_widget.board.requests import request
from giza_widget.classroom.class_folder import ClassFolder
from giza_widget.classroom.teacher_view import latest_turns, undoables
from giza_widget.storage.records import tidy_name
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import listed
from giza_widget.teaching.roster import Change, ChangeKind, Child, Roster, unused_name

_GONE = "That child is no longer on the class list."


@dataclass
class ChildrenPanel:
    folder: ClassFolder
    say: Callable[[str], None]

    @property
    def _roster(self) -> Roster:
        return self.folder.plan.roster

    @request()
    def set_language(self, child: str, language: str | None) -> None:
        changed = replace(self._listed(child), language=language)
        self.folder.save_roster(self._roster.with_child(changed))

    @request()
    def set_level(self, child: str, level: str | None) -> None:
        self.folder.save_roster(self._roster.with_child(replace(self._listed(child), level=level)))

    @request()
    def rename(self, child: str, to: str) -> None:
        renamed = self._listed(child)
        if not (name := tidy_name(to)):
            raise InvalidSetting("Type the new name first.")
        if not self.folder.report:
            self.folder.read_all()
        others = [it.name for it in self._roster.listed if it.id != child]
        others += [it.name for it in self.folder.learners.values() if not self._roster.child(it.id)]
        if unused_name(name, others) != name:
            raise InvalidSetting(
                f"Another child is called {name}. Add an initial, or if they are one, use Merge."
            )
        self.folder.save_roster(self._roster.with_name(renamed, name))
        self.say(f"{renamed.name} is now {name}.")

    @request()
    def merge(self, learner: str, into: str) -> None:
        name, child = self._name_of(learner), self._listed(into)
        if learner == into:
            raise InvalidSetting("Choose another child to merge with.")
        if (found := self.folder.learners.get(learner)) and found.is_nobody:
            raise InvalidSetting("Several children may have given these. Move one turn at a time.")
        self._change(Change("merge", learner, name, into))
        self.say(f"{name}'s answers now count for {child.name}.")

    @request()
    def move_turn(self, learner: str, turn: str, to: str) -> None:
        name, child, found = self._name_of(learner), self._listed(to), self.folder.learners
        if not (learner in found and (words := dict(latest_turns(found[learner])).get(turn))):
            raise InvalidSetting(f"That turn is no longer {name}'s.")
        self._change(Change("move", turn, f"{name}'s turn of {words}", to))
        self.say(f"That turn now counts for {child.name}.")

    @request()
    def remove(self, learner: str) -> None:
        self._change(Change("remove", learner, name := self._name_of(learner)))
        self.say(f"{name} is off the list and the report. The answers are kept.")

    @request()
    def undo(self, kind: ChangeKind, subject: str) -> None:
        roster = self._roster
        for change, shown in zip(reversed(roster.changes), undoables(roster), strict=True):
            if change[:2] == (kind, subject):
                self.folder.save_roster(roster.without_change(change))
                self.say(f"Undone: {shown['text']}")

    @request()
    def erase(self, learner: str) -> None:
        self._name_of(learner)
        left = listed(it.relative_to(self.folder.path) for it in self.folder.erase(learner)[:5])
        self.say(
            f"Erased. Giza cannot edit {left}, where the name still is." if left else "Erased."
        )

    def _change(self, change: Change) -> None:
        self.folder.save_roster(self._roster.with_change(change))

    def _listed(self, child_id: str) -> Child:
        if not (child := self._roster.child(child_id)) or child not in self._roster.listed:
            raise InvalidSetting(_GONE)
        return child

    def _name_of(self, learner_id: str) -> str:
        found = self._roster.child(learner_id) or self.folder.learners.get(learner_id)
        if not found or learner_id in self._roster.merges:
            raise InvalidSetting(_GONE)
        return found.name
