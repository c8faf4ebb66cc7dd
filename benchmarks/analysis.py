"""Reviews, reasons, notes and odds: how long they take, and how long the proofs are.

The games are careless ones, of winnable deals: any removal at random, and a draw if there is none.
"""

import itertools
import random
from collections.abc import Callable, Sequence

from measure import SPREAD, heading, row, spread, timed

from giza_widget import (
    Explanation,
    Game,
    Move,
    Position,
    annotate,
    explain,
    odds,
    review,
    solve,
    winnable_deal,
)

LOST_GAMES = {"giza": 500, "pyramid": 300, "pyramid-microsoft": 100, "pyramid-traditional": 100}
FEW = 25

SHARES: dict[str, Callable[[Explanation], bool]] = {
    "Proved": lambda reason: True,
    "in 3 steps": lambda reason: len(reason.steps) <= 3,
    "in 12": lambda reason: len(reason.steps) <= 12,
    "in 30": lambda reason: len(reason.steps) <= 30,
    "in 3 cases": lambda reason: reason.cases <= 3,
}


def careless_game(rules: str, seed: int) -> Game:
    game, chance = Game(winnable_deal(rules, seed=seed)), random.Random(seed)
    while moves := game.position.legal_moves():
        game.play(chance.choice([move for move in moves if move.cards] or moves))
    return game


def mistake_in(game: Game) -> tuple[Position, Move]:
    position = game.start
    for move in game.moves:
        if solve(position.after(move)).verdict == "unwinnable":
            break
        position = position.after(move)
    return position, move


def shares(name: str, reasons: Sequence[Explanation]) -> list[object]:
    proofs = [reason for reason in reasons if reason.is_proof]
    counts = (sum(map(holds, proofs)) / len(reasons) for holds in SHARES.values())
    most_cards = max(len(step.cards) for reason in reasons for step in reason.steps)
    return [name, len(reasons), *(f"{share:.1%}" for share in counts), most_cards]


def main() -> None:
    lengths = []
    heading("Task", "Games", *SPREAD)
    for rules, count in LOST_GAMES.items():
        games = (careless_game(rules, seed) for seed in itertools.count())
        lost = list(itertools.islice((game for game in games if not game.position.is_won), count))
        mistakes = list(map(mistake_in, lost))
        seconds, reasons = timed(explain, [position.after(move) for position, move in mistakes])
        row(f"Explain a `{rules}` position just after its mistake", count, *spread(seconds))
        row("Review the game, with its reason", FEW, *spread(timed(review, lost[:FEW])[0]))
        wins = [solve(game.deal) for game in lost[:FEW]]
        seconds, _ = timed(lambda win: annotate(win.start, win), wins)
        row("Annotate a winning line", FEW, *spread(seconds))
        if hidden := [position for position, _ in mistakes if len(position.unseen) > 1][:FEW]:
            row("The odds before the mistake", len(hidden), *spread(timed(odds, hidden)[0]))
        lengths.append(shares(f"`{rules}`", reasons))

    heading("Just after the losing move", "Games", *SHARES, "Most cards a step")
    for cells in lengths:
        row(*cells)


if __name__ == "__main__":
    main()
