from collections import Counter

from giza_widget import explain
from giza_widget.advice.traps import KINDS
from tests.player import Player
from tests.support import careless_losses


def lose(player, count):
    """Lose some games on the board, and return the names of their traps."""
    names = Counter()
    for game, position, move in careless_losses("giza", count, difficulty="medium"):
        player.widget.new_game(deal=game.deal)
        player.play(*game.moves)
        names[explain(position, move=move).pattern] += 1
    return names


def test_a_player_with_no_lost_game_is_shown_no_traps():
    player = Player()
    player.ask("show_statistics")
    assert player.view["statistics"]["traps"] is None


def test_the_commonest_trap_comes_first_and_leads_to_its_puzzles(tmp_path):
    player = Player(player=tmp_path)
    names = lose(player, 8)
    unnamed = names.pop(None)
    player.widget.close()

    player = Player(player=tmp_path)
    player.ask("show_statistics")
    traps = player.view["statistics"]["traps"]
    assert [(name.lower(), count) for name, count, _ in traps["rows"]] == names.most_common()
    assert traps["note"].startswith(f"This counts 8 games that you lost lately, and {unnamed} had")

    name, _, button = traps["rows"][1]
    player.send(**button["request"])
    seen = set()
    for _ in range(4):
        player.wait()
        position = player.widget.position
        assert player.view["puzzle"]["title"].startswith(f"{name}: ")
        assert KINDS[name.lower()].tip in player.view["puzzle"]["text"]
        assert name.lower() in {explain(position, move=m).pattern for m in position.legal_moves()}
        seen.add(position)
        player.send("new_game")
    assert len(seen) == 4
    player.accept("Any kind of puzzle")
    assert player.view["puzzle"]["title"].startswith(("Puzzle", "From a game of yours"))
