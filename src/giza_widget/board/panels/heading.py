"""What stands above the cards, and the notice at the end of a game."""

from typing import TypedDict

from giza_widget.board import messages
from giza_widget.board.protocol import Offer, offer, primary
from giza_widget.board.table import Table
from giza_widget.deals.checked import pool_grade
from giza_widget.solver.solution import Verdict
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.languages import ENGLISH

REVIEW = offer("Review", "review")

_LABELS = {Verdict.WINNABLE: "winnable", Verdict.UNWINNABLE: "cannot be won"}
_MORE = {
    Verdict.UNKNOWN: offer("check", "check"),
    Verdict.UNWINNABLE: offer("why?", "explain_start"),
}


class HeadingView(TypedDict):
    title: str
    deal: str
    score: str


class DealCheckView(TypedDict):
    label: str
    more: Offer | None


class EndingView(TypedDict):
    title: str
    text: str
    offers: list[Offer]


def heading_view(saved: SavedGame, score: int | None = None) -> HeadingView:
    rules, number, start = saved.game.deal.rules, saved.game.deal.number, saved.game.start
    if saved.day:
        deal = f"Daily deal, {saved.day}"
    elif number is None:
        deal = "Your own deal" if start.is_as_dealt else "Your own position"
    else:
        deal = f"Deal {number}" + ("" if start.is_as_dealt or saved.puzzle else ", from a position")
    return HeadingView(
        title=rules.title + (", varied" if rules.changes else ""),
        deal=deal,
        score="" if score is None else f"Score {score:,}",
    )


def deal_check_view(saved: SavedGame) -> DealCheckView:
    """Label the game with whether it can be won from its start."""
    start = saved.game.start
    if start.unknown:
        return DealCheckView(label=f"{start.unknown} cards unknown", more=None)
    if start.is_as_dealt and (difficulty := pool_grade(start.deal)):
        return DealCheckView(label=f"winnable, {difficulty}", more=None)
    verdict = Verdict.WINNABLE if saved.day else saved.verdict
    return DealCheckView(label=_LABELS.get(verdict, "not checked"), more=_MORE.get(verdict))


def ending_view(table: Table, *more_offers: Offer) -> EndingView | None:
    told = messages.ending(table.position, ENGLISH)
    if told is None or table.walkthrough or (table.track and not table.is_game_on_line):
        return None
    another = offer("Play another deal", "new_game")
    if table.node.parent is None:
        offers = [primary(another)]
    elif table.position.is_won:
        offers = [primary(another), *more_offers]
    else:
        offers = [primary(offer("Take a move back", "undo")), *more_offers, another]
    return EndingView(title=told[0], text=told[1], offers=offers)
