"""What stands above the cards."""

from typing import TypedDict

from giza_widget.board.protocol import Offer, offer
from giza_widget.deals.checked import pool_grade
from giza_widget.solver.solution import Verdict
from giza_widget.storage.saved_game import SavedGame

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


class ClockView(TypedDict):
    """The playing time that Python has heard of. The page adds what has passed since."""

    played_ms: int
    is_running: bool


def heading_view(saved: SavedGame, score: int | None = None) -> HeadingView:
    rules, number, start = saved.game.deal.rules, saved.game.deal.number, saved.game.start
    if saved.day:
        deal = f"Daily deal, {saved.day}" + (", played late" if saved.is_late else "")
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


def clock_view(saved: SavedGame) -> ClockView | None:
    if saved.played_ms is None:
        return None
    return ClockView(played_ms=saved.played_ms, is_running=not saved.game.position.is_won)
