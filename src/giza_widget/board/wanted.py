"""The game that a widget's arguments ask for, and whether a saved game is that one."""

import hashlib
from dataclasses import dataclass

from giza_widget.board.given_game import DealArgument, RulesArgument, given_deal
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.errors import GizaError
from giza_widget.teaching.lesson import Lesson, lesson_key


@dataclass(frozen=True)
class Wanted:
    asked: SavedGame | Rules
    """The game itself, or the rules to deal one by."""
    rules: RulesArgument = None
    deal: DealArgument = None
    lesson: Lesson | None = None
    has_track: bool = False
    """A line or a trace came too, which fits no other deal."""
    is_own_game: bool = False
    """The caller passed a `Game`, and must get that very object."""

    @property
    def arguments_hash(self) -> str:
        """A notebook cell that is run again finds its own saved game by this."""
        asked = self.asked.game if isinstance(self.asked, SavedGame) else self.asked
        text = f"{asked} {self.rules is None} {lesson_key(self.lesson)}"
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    def fits(self, saved: SavedGame, *, is_learning: bool) -> bool:
        rules = saved.game.deal.rules
        if isinstance(self.asked, SavedGame):
            asked = self._game_under(rules, self.asked.game)
            return asked is not None and saved.game.tree.includes(asked.tree)
        if is_learning and saved.practice:
            is_that_game = self.rules is None or self.asked.name == rules.name
            return saved.practice.lesson == lesson_key(self.lesson) and is_that_game
        if self.lesson:
            return _could_deal(self.lesson, rules)
        return self.rules is None or self.asked == rules

    def _game_under(self, rules: Rules, game: Game) -> Game | None:
        """Read the deal again under a saved game's rules, if it was given without any."""
        if self.rules is not None or self.deal is None or isinstance(self.deal, Deal):
            return game
        try:
            return given_deal(self.deal, None, rules).game
        except GizaError:
            return None


def _could_deal(lesson: Lesson, rules: Rules) -> bool:
    """Match by rules alone, for a game that was saved without its lesson, as in format 1."""
    try:
        return rules == lesson.rules(lesson.facts or rules.facts)
    except GizaError:
        return False
