"""How hard a deal is: how often ordinary play wins it."""

from typing import Literal

from giza_widget.deals.careless import careless_wins, ordinary
from giza_widget.engine.deal import Deal

Difficulty = Literal["easy", "medium", "hard"]

GAMES = 100
FEWEST_WINS: dict[Difficulty, int] = {"easy": 35, "medium": 5, "hard": 0}


def ordinary_wins(deal: Deal) -> int:
    """How many of `GAMES` games an ordinary player wins."""
    return round(GAMES * careless_wins(deal, ordinary, GAMES).share)


def grade(wins: int) -> Difficulty:
    return next(difficulty for difficulty, fewest in FEWEST_WINS.items() if wins >= fewest)
