"""A family is a class whose children put their own names on its list."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from giza_widget.classroom.desk import Desk
from giza_widget.classroom.seats import Seats
from giza_widget.storage.class_folders import games_folder
from giza_widget.teaching.class_plan import Assignment, ClassPlan, LatestPlan, read_plan, write_plan
from giza_widget.teaching.roster import Child


def family_desks(folder: Path) -> Callable[[], Desk]:
    """Return a function that makes a desk for each page. They share the family's seats."""
    seats = Seats(folder, games_folder(folder), LatestPlan(folder))
    return partial(Desk, seats, partial(add_child, folder))


def add_child(folder: Path, name: str) -> str:
    """Return the id of the child with this name, who may be new or may have been taken off."""
    # A child at home may have nobody beside them to read the prompts.
    plan = read_plan(folder) or ClassPlan(assignment=Assignment(speak=True), name="Our family")
    roster, new = plan.roster, Child(name)
    known = (it for it in roster.children if it.name.casefold() == new.name.casefold())
    child = max(known, key=lambda it: it in roster.listed, default=new)
    child = roster.child(roster.owner(child.id)) or new
    if child not in roster.listed:
        write_plan(folder, replace(plan, roster=roster.with_list([*roster.listed, child])))
    return child.id
