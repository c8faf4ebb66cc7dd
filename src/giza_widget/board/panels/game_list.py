"""The list of the games set aside, and the way back to the last of them."""

from collections import Counter
from dataclasses import dataclass

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.messages import progress
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.requests import request
from giza_widget.engine.rules import Rules
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.languages import Language


class ListedGame(Offer):
    """Its own request resumes it."""

    discard: Offer
    is_finished: bool


@dataclass
class GameList:
    current: CurrentGame
    _games: list[SavedGame] | None = None
    _view: list[ListedGame] | None = None
    """Kept while `_games` stay the same, so that a long list does not slow each move."""

    @request(if_stale="run")
    def resume(self, which: str) -> None:
        self.current.resume(which)

    @request(if_stale="run")
    def discard(self, which: str) -> None:
        self.current.discard(which)

    @request(if_stale="run")
    def bring_back(self) -> None:
        self.current.bring_back()

    def way_back(self) -> Offer | None:
        """Offer the game that was just left, until the one on the board has been begun."""
        current, _ = self.current, self.current.language
        if current.saved.is_begun or current.table.track or current.game.deal.is_seen:
            return None
        last = next((game for game in current.games_set_aside if game.owner == current.owner), None)
        if not last or last.game.position.is_won:
            return None
        return offer(_("Back to your game"), "resume", which=last.name)

    def view(self) -> list[ListedGame] | None:
        """List the unfinished games first, and the latest first."""
        if self._games is not (games := self.current.games_set_aside):
            _ = self.current.language
            labels = _numbered_if_alike([self._label(game) for game in games], _)
            listed = sorted(zip(games, labels, strict=True), key=lambda each: each[0].is_finished)
            self._games, self._view = games, [_entry(*each, _) for each in listed]
        return self._view or None

    def _label(self, saved: SavedGame) -> str:
        practice, _ = saved.practice, self.current.language
        if not practice:
            title = saved.title + _changed_rules(saved.game.deal.rules)
        elif practice.level.isdigit():
            title = f"{_('Level')} {practice.level}"
        else:
            title = _("Our lesson")
        whose = f" ({saved.owner})" if saved.owner and saved.owner != self.current.owner else ""
        is_won = saved.game.position.is_won and not practice
        return f"{title}{whose}: {'won' if is_won else progress(saved.game.position, _)}"


def _entry(saved: SavedGame, label: str, _: Language) -> ListedGame:
    discard = offer(_("Discard {game}", game=label), "discard", which=saved.name)
    return ListedGame(
        **offer(label, "resume", which=saved.name), discard=discard, is_finished=saved.is_finished
    )


def _changed_rules(rules: Rules) -> str:
    def in_words(option: str, value: object) -> str:
        name = option.replace("_", " ")
        if option == "facts":
            return " and ".join(f"{low} + {high}" for low, high in rules.facts or ())
        if isinstance(value, bool):
            return name if value else f"no {name}"
        return f"{name} {'unlimited' if value is None else value}"

    changes = ", ".join(in_words(*change) for change in rules.changes.items())
    return f" ({changes})" if changes else ""


def _numbered_if_alike(labels: list[str], _: Language) -> list[str]:
    """Add "try 1" and so on to labels that are the same. The labels come latest first."""
    times, seen = Counter(labels), Counter[str]()
    numbered = []
    for label in labels:
        attempt = _("try {number}", number=times[label] - seen[label])
        numbered.append(f"{label}, {attempt}" if times[label] > 1 else label)
        seen[label] += 1
    return numbered
