"""The child's page with no server: the class is in the link, and Python runs in the browser."""

import re
from urllib.parse import quote, unquote_plus

from giza_widget.notation.links import fields_in, quoted_fields_in
from giza_widget.storage.records import name_id, tidy_name
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.languages import read_language
from giza_widget.support.words import quoted
from giza_widget.teaching.class_plan import Assignment, ClassPlan
from giza_widget.teaching.roster import Change, Child, Roster

_PAGE = "class/index.html"
_NOT_THE_FIRST = "-"
"""Follows the id of a child whose name was another's before, and who may not have their stars."""


def site_link(plan: ClassPlan) -> str:
    """All of it comes after the "#", which a browser does not send to the site's host."""
    assignment, roster, children = plan.assignment, plan.roster, plan.roster.listed
    spelt = ((quote(it.name, safe=""), it.language or "", it.level or "") for it in children)
    names = (":".join(parts).rstrip(":") for parts in spelt)
    ids = (it.id + _NOT_THE_FIRST * (roster.own_id(name_id(it.name)) != it.id) for it in children)
    fields = {
        "class": plan.key,
        "level": assignment.level,
        "facts": ",".join(f"{low}-{high}" for low, high in assignment.facts),
        "language": assignment.language,
        "speak": int(assignment.speak),
        "dots": int(assignment.dots),
        "check": not assignment.check and "0",
        "names": ",".join(names).replace("%20", "+"),
        "ids": ",".join(ids),
    }
    return f"{plan.site}{_PAGE}#" + "&".join(
        f"{it}={value}" for it, value in fields.items() if value
    )


def read_site(typed: str) -> str:
    """The site's own folder, from the address of any of its pages."""
    address = typed.strip() if "://" in typed else f"https://{typed.strip()}"
    if not re.fullmatch(r"https?://[^\s/?#]+\S*", address, re.IGNORECASE):
        raise InvalidSetting(
            f"The site's address is like https://example.org/giza/, not {quoted(typed)}."
        )
    address = re.split("[?#]", address)[0]
    return re.sub(r"(?:(?:/class|/lab|/play|/learn)?/index\.html|/*)$", "", address) + "/"


def read_link(link: str) -> ClassPlan:
    # The names are split before they are unquoted, since one may hold a comma.
    raw, fields = quoted_fields_in(link), fields_in(link)
    facts = tuple(
        (int(a), int(b)) for a, b in re.findall(r"(\d\d?)\D(\d\d?)", fields.get("facts", ""))
    )
    assignment = Assignment(
        level=fields.get("level") or None,
        facts=facts,
        language=fields.get("language") or "en",
        speak=fields.get("speak") == "1",
        dots=fields.get("dots") == "1",
        check=fields.get("check") != "0",
    )
    key = re.sub(r"\W", "", fields.get("class", ""))[:16] or "guests"
    _ = read_language(assignment.language)
    names = raw.get("names", "").strip(",") or quote(_("Guest"))
    return ClassPlan(_roster(names, fields.get("ids", "")), assignment, key=key)


def _roster(names: str, ids: str) -> Roster:
    """In a link without ids, as one written by hand is, the children go by their names."""
    listed = [f"{each}::".split(":")[:3] for each in names.split(",") if each]
    found = re.findall(rf"(\w+)({_NOT_THE_FIRST}?)", ids, re.ASCII)
    if found and len(found) != len(listed):
        raise InvalidSetting("This link is not whole: its names and ids do not match.")
    children, changes = [], []
    for at, (spelt, language, level) in enumerate(listed):
        name = tidy_name(unquote_plus(spelt))
        child_id, is_reused = found[at] if found else (name_id(name), "")
        children.append(Child(name, language or None, child_id, level=level or None))
        changes += [Change("remove", name_id(name), name)] if is_reused else []
    return Roster(tuple(children), tuple(changes))
