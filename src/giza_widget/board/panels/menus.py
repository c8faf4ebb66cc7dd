"""The menu's choices of mode, game, rules and kind of deal."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypedDict

from giza_widget.board.current_game import CurrentGame, Mode
from giza_widget.board.dealer import Dealer
from giza_widget.board.protocol import Field, field, offer
from giza_widget.board.requests import request
from giza_widget.engine.rules import ROWS, TARGETS, TITLES, Rules
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import listed, quoted

MODE_TITLES: dict[Mode, str] = {
    "play": "Play",
    "learn": "Learn",
    "analyse": "Analyse",
    "puzzle": "Puzzles",
    "edit": "Set up a position",
}
MENU_ACTIONS = [offer("Today's deal", "daily_deal"), offer("Statistics", "show_statistics")]


class RulesMenuView(TypedDict):
    common: list[Field]
    rare: list[Field]


def read_mode(name: object) -> Mode:
    spelt = name.lower().replace("analyze", "analyse") if isinstance(name, str) else ""
    if mode := next((mode for mode in MODE_TITLES if mode == spelt), None):
        return mode
    raise InvalidSetting(f"mode is {listed(MODE_TITLES, 'or')}, not {quoted(name)}.")


@dataclass
class ModeMenu:
    current: CurrentGame

    @request(if_stale="run")
    def set_mode(self, value: str) -> None:
        self.current.change_mode(read_mode(value), is_remembered=True)

    def view(self) -> Field:
        return field("mode", "Mode", self.current.mode, MODE_TITLES)


@dataclass
class GameMenu:
    current: CurrentGame
    dealer: Dealer

    @request(if_stale="run")
    def set_rule(self, name: str, value: Any = None) -> None:
        """Another game gets a new deal. Another option keeps the cards, to allow comparing."""
        if name == "name":
            self.current.start_when_dealt(self.dealer.deal(Rules.named(value)))
        else:
            self.current.change_rules(Rules.named(self.current.game.deal.rules, **{name: value}))

    @request(if_stale="run")
    def set_source(self, value: str) -> None:
        self.dealer.choose_kind(value, self.current.usual_rules)
        self.current.deal(self.current.usual_rules)

    @request(if_stale="run")
    def daily_deal(self) -> None:
        self.current.start_daily_deal()

    def rules_view(self) -> RulesMenuView:
        return _rules_view(self.current.game.deal.rules)

    def deals_view(self) -> Field:
        rules = self.current.usual_rules
        return field("source", "Deals", self.dealer.kind(rules), self.dealer.kinds(rules))


@lru_cache(maxsize=16)
def _rules_view(rules: Rules) -> RulesMenuView:
    def option(name: str, label: str, choices: Mapping[Any, str] | None = None) -> Field:
        return field(name, label, getattr(rules, name), choices)

    # Varied rules get an entry of their own, so that choosing the named game puts them back.
    games = ({"": f"{rules.title}, varied"} if rules.changes else {}) | TITLES
    common = [field("name", "Game", "" if rules.changes else rules.name, games)]
    if rules.has_stock:
        counts = sorted({1, 2, 3, 4, 5, rules.passes or 1})
        common.append(
            option("passes", "Passes", {count: str(count) for count in counts} | {None: "No limit"})
        )
    rare = [
        option("goal", "To win, clear", {"all": "Every card", "pyramid": "The pyramid"}),
        option("rows", "Rows", {rows: str(rows) for rows in ROWS}),
        option("target", "Pairs total", {target: str(target) for target in TARGETS}),
    ]
    if rules.has_stock:
        rare.append(option("stock_top", "The stock's next card is free"))
    rare.append(option("overlap", "Pair a card with the one it covers"))
    return RulesMenuView(common=common, rare=rare)
