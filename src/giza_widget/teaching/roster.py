"""Who is in a class. Records name their learner by id, so no change here touches a record."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from giza_widget.storage.records import NAME_LIMIT, is_name_id, name_id, random_id, tidy_name
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.languages import read_language
from giza_widget.teaching.lesson import require_level

MOST_CHILDREN = 60

ChangeKind = Literal["rename", "merge", "remove", "move"]


@dataclass(frozen=True)
class Child:
    name: str
    language: str | None = None
    """None for the lesson's."""
    id: str = field(default_factory=random_id)
    former_names: tuple[str, ...] = ()
    """Records that give only one of these names stay this child's, whoever has the name now."""
    level: str | None = None
    """Set by a grown-up, in place of the lesson and the checks."""

    def __post_init__(self) -> None:
        require_level(self.level)
        object.__setattr__(self, "name", tidy_name(self.name))
        if not self.name:
            raise InvalidSetting("A child needs a name.")
        if self.language is not None:
            object.__setattr__(self, "language", read_language(self.language).code)


class Change(NamedTuple):
    """Something that the teacher has done, and can undo."""

    kind: ChangeKind
    subject: str
    """A learner's id, or for a move a turn's key."""
    label: str
    """What the subject was called before the change."""
    to: str = ""
    """For a merge or a move, the id of the child who gets the records."""


@dataclass(frozen=True)
class Roster:
    children: tuple[Child, ...] = ()
    """With those who were removed or merged."""
    changes: tuple[Change, ...] = ()
    erased: tuple[str, ...] = ()
    """The ids of erased children, so that their work is not taken in again."""

    def __post_init__(self) -> None:
        if (count := len(self.listed)) > MOST_CHILDREN:
            raise InvalidSetting(
                f"A class can have {MOST_CHILDREN} children, and this has {count}."
            )
        if len({child.name.casefold() for child in self.listed}) < count:
            raise InvalidSetting("Two children cannot have the same name.")
        if len({child.id for child in self.children}) < len(self.children):
            raise InvalidSetting("Two children cannot have the same id.")

    # Who is who

    @cached_property
    def merges(self) -> dict[str, str]:
        return {each.subject: each.to for each in self.changes if each.kind == "merge"}

    @cached_property
    def moves(self) -> dict[str, str]:
        return {each.subject: each.to for each in self.changes if each.kind == "move"}

    @cached_property
    def removed(self) -> set[str]:
        return {each.subject for each in self.changes if each.kind == "remove"}

    @cached_property
    def listed(self) -> list[Child]:
        gone = self.removed | self.merges.keys()
        return [child for child in self.children if child.id not in gone]

    @cached_property
    def _name_holders(self) -> dict[str, str]:
        """A name stays with the first learner who had it."""
        holders = {name_id(child.name): child.id for child in self.listed}
        holders |= {each: each for each in (*self.removed, *self.merges) if is_name_id(each)}
        former = ((name, child) for child in self.children for name in child.former_names)
        return holders | {name_id(name): child.id for name, child in former}

    def child(self, learner_id: str) -> Child | None:
        return next((child for child in self.children if child.id == learner_id), None)

    def named(self, name: str) -> Child | None:
        """Find the child who has this name, or else the one who had it."""
        listed = (child for child in self.listed if child.name.casefold() == name.casefold())
        return next(listed, None) or self.child(self.own_id(name_id(name)))

    def own_id(self, author: str) -> str:
        """Turn the author of a record, who may be only a name, into a learner's id."""
        return self._name_holders.get(author, author)

    def owner(self, learner_id: str) -> str:
        """Follow any merges, to the learner for whom this one's records count."""
        for _ in self.merges:
            learner_id = self.merges.get(learner_id, learner_id)
        return learner_id

    def authors_of(self, owner: str) -> set[str]:
        """Return the authors whose records count for a learner, apart from moved turns."""
        known = (owner, *self.merges, *self._name_holders)
        return {author for author in known if self.owner(self.own_id(author)) == owner}

    # Changes

    def with_child(self, child: Child) -> "Roster":
        """Add a child, or replace the one with this id."""
        children = {each.id: each for each in (*self.children, child)}
        return replace(self, children=tuple(children.values()))

    def with_list(self, wanted: Iterable[Child]) -> "Roster":
        """Make these the class list. A child whose id is not among them is removed."""
        before, new = {child.id: child for child in self.children}, {it.id: it for it in wanted}
        changes = [it for it in self.changes if it.kind != "remove" or it.subject not in new]
        for old in self.listed:
            if old.id not in new:
                changes.append(Change("remove", old.id, old.name))
                before[old.id] = self._keeping_name(old)
            elif new[old.id].name != old.name:
                changes = [it for it in changes if it[:2] != ("rename", old.id)]
                changes.append(Change("rename", old.id, old.name))
                new[old.id] = replace(self._keeping_name(old), name=new[old.id].name)
        others = (child for child in before.values() if child.id not in new)
        return replace(self, children=(*new.values(), *others), changes=tuple(changes))

    def with_name(self, child: Child, name: str) -> "Roster":
        return self.with_list(replace(it, name=name) if it is child else it for it in self.listed)

    def with_change(self, change: Change) -> "Roster":
        """Merge or remove a learner, or move a turn."""
        child = self.child(change.subject)
        roster = self.with_child(self._keeping_name(child)) if child else self
        others = (each for each in self.changes if each[:2] != change[:2])
        return replace(roster, changes=(*others, change))

    def without_change(self, change: Change) -> "Roster":
        """Undo a change. A child whose old name has been taken gets a number after it."""
        changes, children = tuple(it for it in self.changes if it != change), self.children
        if child := self.child(change.subject):
            taken = [each.name for each in self.listed if each is not child]
            name = unused_name(change.label if change.kind == "rename" else child.name, taken)
            children = tuple(replace(it, name=name) if it is child else it for it in children)
        return replace(self, children=children, changes=changes)

    def without(self, learner_ids: Collection[str], turns: Collection[str]) -> "Roster":
        """Forget erased learners and turns. An id made from a name is not kept, as it spells it."""
        gone = {*learner_ids, *turns}
        return Roster(
            tuple(child for child in self.children if child.id not in gone),
            tuple(each for each in self.changes if gone.isdisjoint((each.subject, each.to))),
            tuple(sorted({*self.erased, *(it for it in learner_ids if not is_name_id(it))})),
        )

    def _keeping_name(self, child: Child) -> Child:
        is_theirs = self.own_id(name_id(child.name)) == child.id
        names = dict.fromkeys((*child.former_names, *[child.name.casefold()] * is_theirs))
        return replace(child, former_names=tuple(names))


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with the first number after it that sets it apart from the others."""
    used, own, number = {each.casefold() for each in taken}, name, 1
    while own.casefold() in used:
        own = f"{name[: NAME_LIMIT - 4]} {(number := number + 1)}"
    return own
