"""A family is a class whose children put their own names on its list."""

from dataclasses import replace
from pathlib import Path

from giza_widget.teaching.class_plan import Assignment, ClassPlan, read_plan, write_plan
from giza_widget.teaching.roster import Child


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
