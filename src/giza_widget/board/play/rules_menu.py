"""Choosing the game and its options."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypedDict

from giza_widget.board.feature import Feature, request
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.protocol import Field, field
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.rules import ROWS, TARGETS, TITLES, Rules
from giza_widget.notation.placement import Placement


class RulesMenuView(TypedDict):
    common: list[Field]
    rare: list[Field]


class RulesMenu(Feature):
    slice = "rules_menu"

    @request(if_late="take")
    def set_rule(self, name: str, value: Any = None) -> None:
        """Another game gets a new deal; another option keeps the cards, to allow comparing."""
        deal, is_option = self.board.game.deal, name != "name"
        rules = Rules.named(deal.rules, **{name: value}) if is_option else Rules.named(value)
        start = self.board.game.start
        is_own_position = deal.number is None and not start.is_as_dealt
        if is_option and is_own_position and rules.layout == deal.rules.layout:
            self.board.start(Game(Placement.of(start).under(rules).position()))
        elif is_option and deal.number is not None:
            self.board.start(Game(Deal.numbered(deal.number, rules)))
        elif is_option and rules.deck == deal.rules.deck and not is_own_position:
            self.board.start(Game(replace(deal, rules=rules)))
        else:
            self.board.deal(self.use(Dealer), rules, first=True)

    def view(self) -> RulesMenuView:
        return _menu(self.board.position.rules)


@lru_cache(maxsize=16)
def _menu(rules: Rules) -> RulesMenuView:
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
