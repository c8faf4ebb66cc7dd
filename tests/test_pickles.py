import pickle

from giza_widget import Deal, Game, explain, review, solve, strategies, survey
from tests.support import ROOT, codes


def test_what_release_0_1_pickled_still_opens():
    kept = pickle.loads((ROOT / "tests/fixtures/results-0.1.pickle").read_bytes())
    game = kept["game"]
    assert isinstance(game, Game)
    assert (game.deal, codes(game.moves)) == (Deal.numbered(617, "pyramid"), "KD draw")
    assert (kept["deal"], kept["position"], kept["move"]) == (
        game.deal,
        game.position,
        game.moves[0],
    )
    assert (kept["solution"], kept["review"]) == (solve(game), review(game))
    assert (kept["hint"].move, kept["lesson"].seed) == (solve(game).moves[0], 1)
    assert kept["explanation"].cards == explain(Deal.numbered(9)).cards
    assert (kept["survey"] + survey("giza", range(6, 8), progress=False)).winnable == 3
    assert kept["comparison"].game(strategies.random, 2).deal.number == 2
