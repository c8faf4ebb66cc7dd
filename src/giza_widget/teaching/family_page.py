"""A page about one child, to print for their family in the child's own language."""

from html import escape
from string import Template

from giza_widget.engine.rules import Fact
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.languages import Language, msgid, read_language
from giza_widget.support.paths import read_resource
from giza_widget.teaching.report_page import SIGNS
from giza_widget.teaching.results import Results, Status, label
from giza_widget.teaching.treasures import pyramid_of

_STATUS_WORDS: dict[Status, str] = {
    "not checked": msgid("Not checked yet"),
    "needs help": msgid("Needs help"),
    "practising": msgid("Practising"),
    "due": msgid("Knew it before a break"),
    "mastered": msgid("Knows it"),
    "fluent": msgid("Knows it, and is quick"),
}


def family_pages(learners: list[Results]) -> str:
    children = [each for each in learners if each.standings and not each.is_nobody]
    if not children:
        raise InvalidSetting("There are no answers yet, so there is no page to print.")
    pages = "\n".join(map(_page, children))
    return Template(read_resource("teaching/family_page.html")).substitute(pages=pages)


def _page(child: Results) -> str:
    _ = read_language(child.language)
    figures = [_("Days practised: {days}", days=len(child.days))]
    titles = _("First check"), _("Latest check")
    for title, score in zip(titles, child.first_and_latest, strict=False):
        figures.append(
            f"{title}: {_('{right} of {asked} right', right=score.right, asked=score.asked)}"
        )
    how = _(
        "Each day starts with a minute of questions. A fact is known once it has been right on "
        "several days, both adding and taking away. Each stone is a day, and each treasure a fact."
    )
    return (
        f'<section lang="{_.code}"><h1><bdi>{escape(child.name)}</bdi></h1>'
        f"<p>{' · '.join(map(escape, figures))}</p>{pyramid_of(child.attainment)}"
        f"<ul>{''.join(_fact(child, fact, _) for fact in child.facts)}</ul>"
        f"<h2>{escape(_('One thing to try at home'))}</h2><p>{escape(_to_try(child, _))}</p>"
        f"<small>{escape(how if child.attainment.checked else '')}</small></section>"
    )


def _fact(child: Results, fact: Fact, _: Language) -> str:
    status, seconds = child.status(fact), child.attainment.on(fact).checks.seconds
    time = "" if seconds is None else f" ({max(1, round(seconds))} s)"
    words = escape(_(_STATUS_WORDS[status]))
    if status == "not checked" and (tries := child.attainment.on(fact).tries):
        right = child.attainment.on(fact).right_unaided
        words = escape(_("{right} of {asked} right", right=right, asked=tries))
    return f"<li><b>{label(fact)}</b><i>{SIGNS[status][0]}</i>{words}{time}</li>"


def _to_try(child: Results, _: Language) -> str:
    """Choose the most urgent fact, or else the least sure of those that have been met."""
    unsure = [fact for fact, each in child.standings.items() if not each.checks.is_mastered]
    checks = {fact: child.standings[fact].checks for fact in unsure}
    unsure.sort(key=lambda fact: (checks[fact].is_known, -sum(fact), checks[fact].evidence))
    if not (facts := [need.fact for need in child.needs] or unsure):
        return _(
            "Take turns to hide some of 13 coins under a cup. The other player counts the rest, "
            "and says how many are hidden. Then try it with 14 or 15."
        )
    low, high = facts[0]
    return _(
        "Lay out {total} coins or buttons, and count them together. Hide {low} under a cup, and "
        "ask: “You can see {high}. How many are hidden?” Look, and say it together: "
        "{high} + {low} = {total}, and {total} − {high} = {low}.",
        **{"low": low, "high": high, "total": low + high},
    )
