"""No begun game is lost, whatever a player, a restart or a second board does."""

import json
import shutil

import pytest

from giza_widget import Deal, Game, GizaWidget, Lesson, Rules
from giza_widget.board.play.set_aside import GAMES_KEPT
from tests.player import Player
from tests.support import LOST_GAME, ROOT, codes, played

FORMAT_1 = ROOT / "tests/fixtures/game-format-1.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def listed(player):
    return [game["label"] for game in player.view.get("set_aside_menu", {}).get("games", [])]


def begin(player, number):
    player.send("go_to_deal", number=str(number))
    player.play("draw")


def test_the_list_outlives_the_kernel_and_has_its_stated_length(path):
    player = Player(rules="pyramid", autosave=path)
    for number in range(1, GAMES_KEPT + 3):
        begin(player, number)
    player.send("go_to_deal", number="99")
    later = Player(autosave=path)
    expected = [f"Pyramid, deal {n}: 0 of 28 pyramid cards" for n in range(GAMES_KEPT + 2, 2, -1)]
    assert listed(later) == listed(player) == expected
    assert len(list(path.with_suffix(".recent").iterdir())) == GAMES_KEPT
    later.accept("Back to your game")
    assert (later.widget.deal.number, later.moves) == (GAMES_KEPT + 2, "draw")
    assert f"the {GAMES_KEPT} most recent" in (ROOT / "docs/playing.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "change", [{"type": "new_game"}, {"type": "set_rule", "name": "passes", "value": 3}]
)
def test_the_same_cell_resumes_wherever_its_player_has_got_to(path, change):
    player = Player(rules="pyramid", deal=617, autosave=path)
    player.send(**change)
    player.play("draw")
    again = Player(rules="pyramid", deal=617, autosave=path)
    assert (again.widget.position, again.moves) == (player.widget.position, "draw")
    assert again.said.startswith("Resumed your saved game: Pyramid, deal")


@pytest.mark.parametrize(
    "arguments", [{"rules": "giza"}, {"deal": 618}, {"game": Game(Deal.numbered(617, "pyramid"))}]
)
def test_a_cell_that_asks_for_something_else_gets_it(path, arguments):
    Player(rules="pyramid", deal=617, autosave=path).play("KD", "draw")
    other = Player(autosave=path, **arguments)
    assert (other.moves, Game.load(path).deal) == ("", other.widget.deal)
    assert "Your saved game (Pyramid, deal 617) is set aside" in other.said
    other.accept("Back to your game")
    assert other.moves == "KD draw"


def test_two_cells_on_one_file_each_resume_their_own(path):
    for _ in range(2):
        for number in (1, 2):
            player = Player(rules="pyramid", deal=number, autosave=path)
            player.play("draw")
    assert (player.moves, len(listed(player))) == ("draw draw", 1)


def test_another_lesson_gets_its_own_cards(path):
    lessons = [Lesson(facts=[(4, 9), (5, 8)], seed=7), Lesson(facts=[(6, 7), (3, 10)], seed=7)]
    child = Player(lesson=lessons[0], autosave=path)
    child.play(child.widget.position.legal_moves()[0])
    again = Player(lesson=lessons[0], autosave=path)
    assert (again.moves, again.view["levels"]["title"]) == (child.moves, "Our lesson")
    assert GizaWidget(lesson=lessons[1], autosave=path).deal == GizaWidget(lesson=lessons[1]).deal


@pytest.mark.parametrize("deed", [{"type": "remove", "cards": ["KC"]}, {"type": "new_game"}])
def test_a_second_board_sets_the_first_ones_game_aside_and_says_so(path, deed):
    one, other = Player(deal=7, autosave=path), Player(deal=7, autosave=path)
    one.play(*LOST_GAME[:10])
    one.widget.close()
    other.send(**deed)
    assert "Another board had saved Giza, deal 7 here. That game is set aside." in other.said
    later = Player(autosave=path)
    later.accept("Giza, deal 7: 18 of 52 cards")
    assert later.moves == " ".join(LOST_GAME[:10])


def test_the_files_of_format_1_are_resumed_and_listed(path):
    shutil.copy(FORMAT_1, path)
    previous = json.loads(FORMAT_1.read_text())
    previous["rules"]["overlap"] = False
    path.with_name("game.previous.json").write_text(json.dumps(previous))
    player = Player(autosave=path)
    assert player.moves == "KD draw"
    player.send("new_game")
    assert listed(Player(autosave=path)) == [
        "Pyramid, deal 617 (passes unlimited, overlap): 1 of 28 pyramid cards",
        "Pyramid, deal 617 (passes unlimited): 1 of 28 pyramid cards",
    ]


def test_a_damaged_recent_game_is_named_and_left_alone(path):
    damaged = path.with_suffix(".recent") / "old.json"
    damaged.parent.mkdir()
    damaged.write_text(FORMAT_1.read_text()[:-40])
    player = Player(deal=2, autosave=path)
    player.play("KH")
    assert "old.json is damaged or cut short" in player.view["autosave"]["warning"]
    assert (damaged.exists(), codes(Game.load(path).moves)) == (True, "KH")


def test_games_of_one_deal_can_be_told_apart():
    player = Player(deal=2)
    for move in ("8C+5D", "8D+5S"):
        player.play(move)
        player.send("go_to_deal", number="2")
    assert listed(player) == [f"Giza, deal 2: 2 of 52 cards, try {n}" for n in (2, 1)]


@pytest.mark.parametrize("is_begun", [False, True])
def test_leaving_learn_mode_brings_back_the_game_and_rules_that_were_left(is_begun):
    player = Player(rules=Rules.named("pyramid", passes=3))
    player.play(*["draw"] * is_begun)
    left = player.widget.game
    player.send("set_mode", value="learn")
    player.send("new_game")
    player.send("set_mode", value="play")
    assert player.widget.game is left
    player.send("new_game")
    assert player.widget.deal.rules == left.deal.rules


def test_a_board_that_began_with_a_child_deals_a_full_game_in_play_mode():
    widget = GizaWidget(mode="learn")
    widget.mode = "play"
    widget.new_game()
    assert widget.deal.rules == Rules.named("giza")


def test_a_game_that_is_brought_along_is_set_aside_too():
    widget = GizaWidget(game=played(Deal.numbered(2), ["KH"]))
    widget.new_game(deal=4)
    assert listed(Player(widget)) == ["Giza, deal 2: 1 of 52 cards"]


def test_a_cell_with_typed_moves_gets_them(path):
    GizaWidget(deal=2, autosave=path)
    text = str(played(Deal.numbered(2), ["KH", "8C+5D"]))
    assert codes(GizaWidget(deal=text, autosave=path).game.moves) == "KH 8C+5D"
