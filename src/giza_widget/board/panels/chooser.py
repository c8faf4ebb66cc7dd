"""The chooser, behind the button Games: what to play, and how hard it is."""

import datetime
from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.dealer import KINDS, Dealer
from giza_widget.board.messages import Message
from giza_widget.board.mode import read_mode
from giza_widget.board.panels.calendar import day_name
from giza_widget.board.protocol import BadRequest, Field, Offer, field, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.deals import daily
from giza_widget.engine.rules import Rules
from giza_widget.storage.options import Options
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.words import quoted

_PYRAMIDS = {
    "pyramid": ("Standard", "Two passes through the stock"),
    "pyramid-microsoft": ("Microsoft", "Three passes, next card face up"),
    "pyramid-traditional": ("Traditional", "One pass, and every card must go"),
}
_DAILY = offer("Today's deal", "daily_deal")
_PUZZLES = offer("Puzzles", "set_mode", value="puzzle")
_LEARN = offer("Learn", "set_mode", value="learn")
_KIND_NOTES = {"winnable": "of any grade", "random": "any shuffle, which may not be winnable"}
_RULE_NAMES = {name: label for name, (label, _) in _PYRAMIDS.items()}


class Tile(Offer):
    """`picture` names one of the scenery's thumbnails."""

    note: str
    picture: str


class ChooserView(TypedDict):
    """Changing one of `choices` deals nothing. It counts from the next new game."""

    tiles: list[Tile]
    choices: list[Field]
    day: int


@dataclass
class Chooser:
    current: CurrentGame
    status: Status
    options: Options
    dealer: Dealer

    @request(if_stale="run")
    def set_mode(self, value: str) -> None:
        self.current.change_mode(read_mode(value), is_remembered=True)

    @request(if_stale="run")
    def choose_game(self, name: str) -> None:
        """Go back to the game that waits under these rules, or else deal one."""
        rules, waiting = Rules.named(name), self._waiting()
        self.current.change_mode("play", is_remembered=True)
        if not waiting or waiting.game.deal.rules.name != rules.name:
            self.current.deal(rules)

    @request(if_stale="run")
    def set_choice(self, name: str, value: str) -> None:
        if name == "deals":
            self.dealer.choose_kind(value)
            said = f"New deals: {_KIND_NOTES.get(value, value)}. Choose a game to start one."
        elif name == "pyramid" and value in _PYRAMIDS:
            self.options.set("pyramid", value)
            said = f"{_PYRAMIDS[value][1]}. Choose Pyramid to start."
        else:
            raise BadRequest(f"There is no choice of {quoted(value)} for {quoted(name)}.")
        self.status.say(Message(said))

    def _waiting(self) -> SavedGame | None:
        """The game that was left for a puzzle or a lesson, if it is worth going back to."""
        game = self.current.waiting_game
        is_over = not game or game.is_finished or (game.is_dealt and not game.is_begun)
        return None if is_over else game

    def view(self) -> ChooserView:
        rules = (self.current.waiting_game or self.current.saved).game.deal.rules
        pyramid = self.options.get(
            "pyramid", rules.name if rules.has_stock else "pyramid", _PYRAMIDS
        )
        waiting = self._waiting()
        back = f"Back to {waiting.title}" if waiting else ""
        kinds = tuple((name, self.dealer.kind(name)) for name in (rules.name, "giza", pyramid))
        return _view(rules, back, pyramid, kinds, daily.today())


@lru_cache(maxsize=16)
def _view(
    rules: Rules, back: str, pyramid: str, kinds: tuple[tuple[str, str], ...], today: datetime.date
) -> ChooserView:
    """`back` replaces the note on the tile of `rules`. `kinds` has each game's difficulty."""
    kind_of = dict(kinds)
    kind = kind_of[rules.name]

    def game(label: str, name: str, note: str) -> Tile:
        note += f" ({KINDS[kind_of[name]].lower()})" if kind_of[name] != kind else ""
        note = back if back and name == rules.name else note
        return Tile(**offer(label, "choose_game", name=name), note=note, picture=label.lower())

    return ChooserView(
        tiles=[
            game("Giza", "giza", "Every card is face up"),
            game("Pyramid", pyramid, _PYRAMIDS[pyramid][1]),
            Tile(**_DAILY, note=f"{rules.title}, {day_name(today)}", picture="daily"),
            Tile(**_PUZZLES, note="Find the move that wins", picture="puzzle"),
            Tile(**_LEARN, note="Sums to 13, for children", picture="sum"),
        ],
        day=today.day,
        choices=[
            field("pyramid", "Pyramid's rules", pyramid, _RULE_NAMES),
            field("deals", "Difficulty", kind, KINDS),
        ],
    )
