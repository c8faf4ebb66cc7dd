"""The named rules and their options."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal

from giza_widget.engine.cards import DECK, Card
from giza_widget.engine.layout import Layout, lay_out, pyramid_size
from giza_widget.support.errors import InvalidRules
from giza_widget.support.words import listed, quoted

Fact = tuple[int, int]
"""Two values that make the target, the lower first."""

ROWS = range(3, 8)
TARGETS = (13, 10)


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """A game and its options. Make one with `Rules.named`.

    >>> Rules.named("pyramid", passes=1).passes
    1
    """

    has_stock: bool
    passes: int | None
    """Passes through the stock: None for no limit, 0 where there is no stock."""
    stock_top: bool
    goal: Literal["all", "pyramid"]
    overlap: bool = False
    rows: int = 7
    target: int = 13
    facts: tuple[Fact, ...] | None = None
    """The facts whose cards make the deck. None is the whole deck, kings included."""

    @staticmethod
    def named(name: "Rules | str" = "giza", /, **options: Any) -> "Rules":
        """The rules with this name, changed by any options."""
        rules = NAMED.get(name.strip().lower()) if isinstance(name, str) else name
        if not isinstance(rules, Rules):
            raise InvalidRules(f"No game is called {quoted(name)}. Choose {listed(NAMED, 'or')}.")
        for option in options:
            if option not in OPTIONS:
                raise InvalidRules(
                    f"There is no option {quoted(option)}. The options are {listed(OPTIONS)}."
                )
        return replace(rules, **options) if options else rules

    def __post_init__(self) -> None:
        for switch in ("has_stock", "stock_top", "overlap"):
            self._require(switch, isinstance(getattr(self, switch), bool), "True or False")
        for option in ("passes", "rows", "target"):
            if (number := whole_number(getattr(self, option))) is not None:
                object.__setattr__(self, option, number)
        self._require("goal", self.goal in ("all", "pyramid"), "'all' or 'pyramid'")
        self._require("rows", whole_number(self.rows) in ROWS, "from 3 to 7")
        self._require("target", whole_number(self.target) in TARGETS, "13 or 10")
        if self.has_stock:
            allowed = self.passes is None or (whole_number(self.passes) or 0) >= 1
            self._require("passes", allowed, "1 or more, or None for no limit")
        elif whole_number(self.passes) != 0 or self.stock_top:
            raise InvalidRules("Giza has no stock, so passes and stock_top are for Pyramid only.")
        if self.facts is not None:
            object.__setattr__(self, "facts", read_facts(self.facts, self.target))
        if len(self.deck) < pyramid_size(self.rows):
            fewer = " or fewer rows" if self.rows > ROWS.start else ""
            raise InvalidRules(
                f"A pyramid of {self.rows} rows takes {pyramid_size(self.rows)} cards, and this "
                f"deck has only {len(self.deck)}. Choose more facts{fewer}."
            )

    def _require(self, option: str, holds: bool, allowed: str) -> None:
        if not holds:
            raise InvalidRules(f"{option} must be {allowed}, not {quoted(getattr(self, option))}.")

    def __getstate__(self) -> dict[str, object]:
        """Leave out what is cached, so that a pickle stays small and outlasts its version."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __setstate__(self, state: dict[str, object]) -> None:
        """Older pickles hold a layout of their version."""
        vars(self).update({each.name: state[each.name] for each in fields(self)})

    def __repr__(self) -> str:
        options = "".join(f", {option}={value!r}" for option, value in self.changes.items())
        return f"Rules.named({self.name!r}{options})"

    @cached_property
    def name(self) -> str:
        """The named rules that these are, or else the game that they vary."""
        for name, named in NAMED.items():
            if all(getattr(self, option) == getattr(named, option) for option in _NAMING):
                return name
        return "pyramid" if self.has_stock else "giza"

    @property
    def changes(self) -> dict[str, Any]:
        """The options that differ from `Rules.named(self.name)`."""
        mine = {option: getattr(self, option) for option in OPTIONS}
        named = NAMED[self.name]
        return {option: value for option, value in mine.items() if value != getattr(named, option)}

    @property
    def summary(self) -> str:
        """The name and its changes: "pyramid, passes=1"."""
        return ", ".join(
            [self.name, *(f"{name}={value!r}" for name, value in self.changes.items())]
        )

    @property
    def title(self) -> str:
        return TITLES[self.name]

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        if self.facts is None:
            return tuple(card for card in DECK if card.value <= self.target)
        return tuple(card for card in DECK if any(card.value in fact for fact in self.facts))

    @cached_property
    def deck_set(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @cached_property
    def layout(self) -> Layout:
        return lay_out(self.rows, len(self.deck), has_stock=self.has_stock)

    @cached_property
    def goal_mask(self) -> int:
        """The slots that must be emptied to win."""
        return self.layout.pyramid_mask if self.goal == "pyramid" else (1 << len(self.deck)) - 1


def whole_number(value: Any) -> int | None:
    """`value` as an int, if it is a whole number (NumPy's count; True and 2.0 do not)."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def facts_of(target: int) -> tuple[Fact, ...]:
    return tuple((low, target - low) for low in range(1, target // 2 + 1))


def read_facts(facts: Any, target: int) -> tuple[Fact, ...]:
    """Check a choice of facts, and put it in order."""
    known = facts_of(target)
    allowed = f"The facts of {target} are {listed(known)}; a deck cannot mix tens and thirteens."
    given = list(facts) if isinstance(facts, Iterable) and not isinstance(facts, str) else []
    if not given:
        raise InvalidRules(f"facts must be a list of pairs, not {quoted(facts)}. {allowed}")
    chosen = set()
    for fact in given:
        if not isinstance(fact, Iterable):
            raise InvalidRules(
                f"facts must be a list of pairs, such as {[known[-1]]}, not {quoted(facts)}."
            )
        pair = tuple(sorted(whole_number(value) or 0 for value in fact))
        if pair not in known:
            raise InvalidRules(f"{quoted(fact)} is not a pair that makes {target}. {allowed}")
        chosen.add(pair)
    return tuple(fact for fact in known if fact in chosen)


OPTIONS = tuple(field.name for field in fields(Rules) if field.name != "has_stock")
_NAMING = ("has_stock", "passes", "stock_top", "goal")

NAMED = {
    "giza": Rules(has_stock=False, passes=0, stock_top=False, goal="all"),
    "pyramid": Rules(has_stock=True, passes=2, stock_top=False, goal="pyramid"),
    "pyramid-microsoft": Rules(has_stock=True, passes=3, stock_top=True, goal="pyramid"),
    "pyramid-traditional": Rules(has_stock=True, passes=1, stock_top=True, goal="all"),
}
TITLES = {
    "giza": "Giza",
    "pyramid": "Pyramid",
    "pyramid-microsoft": "Pyramid (Microsoft)",
    "pyramid-traditional": "Pyramid (traditional)",
}
