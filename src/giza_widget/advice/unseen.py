"""What a player cannot know: the order of the stock cards that have not yet shown their faces."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from giza_widget.engine.cards import Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.solver.problem import Problem
from giza_widget.solver.search import Deciding, position_of
from giza_widget.solver.solution import Verdict
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted
from giza_widget.support.work import run_to_end

HINDSIGHT = "This is hindsight: it relies on stock cards you have not seen."


def as_known(start: Deal | Position | Game, *, peek: object = False) -> Position:
    """The position as its player knows it. A game remembers the cards seen before an undo."""
    if not isinstance(peek, bool):
        raise InvalidSetting(f"peek must be True or False, not {quoted(peek)}.")
    position = position_of(start)
    if peek:
        return position
    return position.veiled(start.tree.unseen if isinstance(start, Game) else None)


def reordered(position: Position, unknown: Iterable[Card]) -> Position:
    """An ordinary position, in which the unknown cards come up in this order."""
    deal = position.deal
    cards = *deal.cards[: deal.first_unknown], *unknown
    return replace(position, deal=Deal(cards, deal.rules))


def hides_cards(position: Position) -> bool:
    # A single unseen card can be worked out from the rest.
    return len(position.unseen) > 1 and not position.is_won


def is_hindsight(position: Position, verdict: Verdict) -> bool:
    """Whether a verdict rests on unseen cards. For a lost position this takes a search."""
    if verdict is Verdict.UNKNOWN or not hides_cards(position):
        return False
    return verdict is Verdict.WINNABLE or not is_lost_in_any_order(position)


@lru_cache(maxsize=64)
def is_lost_in_any_order(position: Position) -> bool:
    """Whether it is lost even if every stock card could be used at any time."""
    deciding = Deciding(Problem(position, facts_of(position.rules.target)))
    run_to_end(deciding.steps())
    return deciding.pairs is None
