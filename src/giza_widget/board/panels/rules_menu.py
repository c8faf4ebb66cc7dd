"""Changing the rules of the game on the board."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.protocol import Field, field
from giza_widget.board.requests import request
from giza_widget.engine.rules import ROWS, TARGETS, Rules


@dataclass
class RulesMenu:
    current: CurrentGame

    @request(if_stale="run")
    def set_rule(self, name: str, value: Any = None) -> None:
        """The cards are kept, to allow comparing."""
        self.current.change_rules(Rules.named(self.current.game.deal.rules, **{name: value}))

    def view(self) -> list[Field]:
        return _fields(self.current.game.deal.rules)


@lru_cache(maxsize=16)
def _fields(rules: Rules) -> list[Field]:
    def option(name: str, label: str, choices: Mapping[Any, str] | None = None) -> Field:
        return field(name, label, getattr(rules, name), choices)

    passes = {count: str(count) for count in sorted({1, 2, 3, 4, 5, rules.passes or 1})}
    of_the_stock = [
        option("passes", "Passes", passes | {None: "No limit"}),
        option("stock_top", "The stock's next card is free"),
    ]
    return [
        *(of_the_stock if rules.has_stock else []),
        option("goal", "To win, clear", {"all": "Every card", "pyramid": "The pyramid"}),
        option("rows", "Rows", {rows: str(rows) for rows in ROWS}),
        option("target", "Pairs total", {target: str(target) for target in TARGETS}),
        option("overlap", "Pair a card with the one it covers"),
    ]
