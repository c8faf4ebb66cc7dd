"""How hard a deal is: how often ordinary play wins it."""

import random
from functools import cache
from typing import Literal

from giza_widget.engine.deal import Deal
from giza_widget.engine.position import Position

Difficulty = Literal["easy", "medium", "hard"]

GAMES = 100
FEWEST_WINS: dict[Difficulty, int] = {"easy": 35, "medium": 5, "hard": 0}


def ordinary_wins(deal: Deal) -> int:
    """How many of `GAMES` games an ordinary player wins, choosing among equals by chance."""
    chance = random.Random(0)
    onward = cache(_ordinary_choices)
    wins = 0
    for _ in range(GAMES):
        position = deal.start()
        while choices := onward(position):
            # Only random() is promised to stay the same in every Python.
            position = choices[int(chance.random() * len(choices))]
        wins += position.is_won
    return wins


def _ordinary_choices(position: Position) -> list[Position]:
    """Kings first, then the pairs with most pyramid cards, and a draw last. No looking ahead."""
    pyramid, slot_of = position.rules.layout.pyramid, position.deal.slot_of
    appeal = {
        move: (
            len(move.cards) == 1,
            len(move.cards),
            sum(slot_of[c] in pyramid for c in move.cards),
        )
        for move in position.legal_moves()
    }
    most = max(appeal.values(), default=None)
    return [position.after(move) for move in appeal if appeal[move] == most]


def grade(wins: int) -> Difficulty:
    return next(difficulty for difficulty, fewest in FEWEST_WINS.items() if wins >= fewest)
