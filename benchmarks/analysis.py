"""How long a review and a reason take, on random games of winnable deals."""

import random

from measure import SPREAD, heading, row, spread, timed

from giza_widget import Game, explain, review, winnable_deal

GAMES = 100


def random_game(rules: str, seed: int) -> Game:
    game, chance = Game(winnable_deal(rules, seed=seed)), random.Random(seed)
    while moves := game.position.legal_moves():
        game.play(chance.choice([move for move in moves if move.cards] or moves))
    return game


def main() -> None:
    heading("Task", "Games", *SPREAD)
    for rules in ("giza", "pyramid"):
        games = [random_game(rules, seed) for seed in range(GAMES)]
        seconds, reviews = timed(review, games)
        row(f"Review a `{rules}` game, every alternative judged", len(games), *spread(seconds))
        just_lost = [
            game.tree.here.path()[found.losing_move_index + 1].position
            for game, found in zip(games, reviews, strict=True)
            if found.losing_move_index is not None
        ]
        row(
            "Explain the position just after its mistake",
            len(just_lost),
            *spread(timed(explain, just_lost)[0]),
        )


if __name__ == "__main__":
    main()
