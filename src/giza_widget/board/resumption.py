"""Which saved game, if any, a cell goes on with."""

import hashlib
from dataclasses import dataclass

from giza_widget.board.given_game import DealArgument, RulesArgument, asked_game
from giza_widget.board.kept import Kept
from giza_widget.board.messages import Message
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.support.errors import GizaError
from giza_widget.support.languages import Language
from giza_widget.teaching.lesson import Lesson, lesson_key


@dataclass(frozen=True)
class Cell:
    """What GizaWidget's arguments ask for."""

    asked: Game | Rules
    rules: RulesArgument
    deal: DealArgument
    lesson: Lesson | None
    owner: str | None
    has_track: bool

    @property
    def key(self) -> str:
        text = f"{self.asked} {self.rules is None} {lesson_key(self.lesson)}"
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    def resumed(self, saved: Kept, recent: list[Kept]) -> Kept | None:
        """The same cell goes on wherever its player has got to. Another gets what it asks for."""
        is_same_cell = saved.cell == self.key and not self.has_track  # that fits only its own deal
        if self.lesson and saved.practice and saved.practice.level.isdigit() and not saved.is_begun:
            return None  # the record knows whether that level was chosen today
        if self._is_theirs(saved) and (is_same_cell or self._asks_for(saved)):
            return saved
        begun = (
            kept
            for kept in sorted(recent, key=lambda kept: -kept.time)
            if kept.cell == self.key and not kept.game.position.is_won
        )
        return next(
            (kept for kept in begun if self._is_theirs(kept) and self._asks_for(kept)), None
        )

    def _is_theirs(self, kept: Kept) -> bool:
        return self.owner is None or kept.owner in (None, self.owner)

    def _asks_for(self, kept: Kept) -> bool:
        rules = kept.game.deal.rules
        if isinstance(self.asked, Game):
            asked = self._asked_under(rules)
            return isinstance(asked, Game) and kept.game.tree.includes(asked.tree)
        if self.owner is not None and kept.practice:
            is_that_game = self.rules is None or self.asked.name == rules.name
            return kept.practice.lesson == lesson_key(self.lesson) and is_that_game
        if self.lesson:
            return _could_deal(self.lesson, rules)
        return self.rules is None or self.asked == rules

    def _asked_under(self, rules: Rules) -> Game | Rules | None:
        """A number or typed cards, given without rules, take the saved game's."""
        asked = self.asked
        if self.rules is None and self.deal is not None and not isinstance(self.deal, Deal):
            try:
                asked = asked_game(None, self.deal, rules).what
            except GizaError:
                return None
        return asked


def _could_deal(lesson: Lesson, rules: Rules) -> bool:
    """For a game that was saved without its lesson, as all were in format 1."""
    try:
        return rules == lesson.rules(lesson.facts or rules.facts)
    except GizaError:
        return False


def greeting(
    saved: Kept | None, resumed: Kept | None, kept: Kept, asked: Game | Rules, _: Language
) -> Message | None:
    """What the board has done with the saved game, unless that is plain to see."""
    if resumed:
        is_as_asked = not isinstance(asked, Game) or asked.start == resumed.game.start
        which = "" if resumed.practice else f": {resumed.game.deal.title}"
        is_news = resumed.is_begun or not is_as_asked
        return Message(_("Resumed your saved game{which}.", which=which)) if is_news else None
    if saved and saved.is_worth_keeping and saved.owner == kept.owner and not kept.holds(saved):
        which = "" if saved.practice else f" ({saved.game.deal.title})"
        return Message(
            _(
                "This is the game that you asked for. Your saved game{which} is set aside.",
                which=which,
            )
        )
    return None
