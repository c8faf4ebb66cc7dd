"""The menu's list of the games set aside."""

from collections import Counter
from functools import lru_cache
from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.kept import Kept
from giza_widget.board.messages import progress
from giza_widget.board.play.set_aside import SetAside
from giza_widget.board.protocol import Offer, offer
from giza_widget.engine.rules import Rules
from giza_widget.support.languages import Language


class SetAsideMenuView(TypedDict):
    games: list[Offer]


class SetAsideMenu(Feature):
    slice = "set_aside_menu"

    def view(self) -> SetAsideMenuView | None:
        games = self.use(SetAside).within_reach
        labels = _told_apart([self._label(kept) for kept in games], self.board.language)
        offers = [
            offer(label, "resume", which=k.name) for label, k in zip(labels, games, strict=True)
        ]
        return SetAsideMenuView(games=offers) if offers else None

    def _label(self, kept: Kept) -> str:
        deal, practice, _ = kept.game.deal, kept.practice, self.board.language
        if practice:
            title = (
                f"{_('Level')} {practice.level}" if practice.level.isdigit() else _("Our lesson")
            )
        else:
            title = deal.title + _options(deal.rules)
        whose = f" ({kept.owner})" if kept.owner and kept.owner != self.board.owner else ""
        return f"{title}{whose}: {progress(kept.game.position, _)}"


@lru_cache(maxsize=32)
def _options(rules: Rules) -> str:
    def in_words(option: str, value: object) -> str:
        name = option.replace("_", " ")
        if option == "facts":
            return " and ".join(f"{low} + {high}" for low, high in rules.facts or ())
        if isinstance(value, bool):
            return name if value else f"no {name}"
        return f"{name} {'unlimited' if value is None else value}"

    changes = ", ".join(in_words(*change) for change in rules.changes.items())
    return f" ({changes})" if changes else ""


def _told_apart(labels: list[str], _: Language) -> list[str]:
    """The list has the latest first."""
    times, seen = Counter(labels), Counter[str]()
    numbered = []
    for label in labels:
        attempt = _("try {number}", number=times[label] - seen[label])
        numbered.append(f"{label}, {attempt}" if times[label] > 1 else label)
        seen[label] += 1
    return numbered
