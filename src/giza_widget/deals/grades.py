"""How hard a deal is: how often ordinary play wins it."""

from typing import Literal

from giza_widget.deals.careless import ordinary, playing_carelessly
from giza_widget.engine.deal import Deal
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import listed, quoted
from giza_widget.support.work import Work, run_to_end

Difficulty = Literal["easy", "medium", "hard"]

GAMES = 100
FEWEST_WINS: dict[Difficulty, int] = {"easy": 35, "medium": 5, "hard": 0}


def ordinary_wins(deal: Deal) -> int:
    """How many of `GAMES` games an ordinary player wins."""
    return run_to_end(counting_ordinary_wins(deal))


def counting_ordinary_wins(deal: Deal) -> Work[int]:
    estimate = yield from playing_carelessly(deal, ordinary, GAMES)
    return round(GAMES * estimate.share)


def grade_for(wins: int) -> Difficulty:
    return next(difficulty for difficulty, fewest in FEWEST_WINS.items() if wins >= fewest)


def require_difficulty(difficulty: object) -> Difficulty | None:
    known = next((each for each in FEWEST_WINS if each == difficulty), None)
    if difficulty is not None and known is None:
        raise InvalidSetting(
            f"difficulty is {listed(FEWEST_WINS, 'or')}, not {quoted(difficulty)}."
        )
    return known
