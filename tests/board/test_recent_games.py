"""No begun game is lost, whatever a player, a restart or a second board does."""

import itertools
import json
import shutil
from pathlib import Path

import pytest

from giza_widget import Deal, Game, GizaWidget, Lesson, Rules
from giza_widget.board import game_store
from giza_widget.board.game_store import FINISHED_GAMES_KEPT
from giza_widget.storage import files
from tests.player import Player
from tests.support import LOST_GAME, ROOT, codes, played

QUICK = Rules.named(rows=3, facts=[(4, 9), (5, 8)])
FORMAT_1 = ROOT / "tests/fixtures/game-format-1.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def listed(player):
    return [game["label"] for game in player.view.get("game_list", [])]


def begin(player, number):
    player.send("go_to_deal", number=str(number))
    player.play("draw")


def finish(player, number):
    player.widget.new_game(deal=Deal.numbered(number, QUICK))
    while moves := player.widget.position.legal_moves():
        player.widget.play(moves[0])


def test_every_unfinished_game_outlives_the_kernel(path):
    player = Player(rules="pyramid", autosave=path)
    for number in range(1, 26):
        begin(player, number)
    player.send("go_to_deal", number="99")
    later = Player(autosave=path)
    expected = [f"Pyramid, deal {n}: 0 of 28 pyramid cards" for n in range(25, 0, -1)]
    assert listed(later) == listed(player) == expected
    assert len(list(path.with_suffix(".recent").iterdir())) == 25
    later.accept("Back to your game")
    assert (later.widget.deal.number, later.moves) == (25, "draw")


@pytest.mark.parametrize("clock_step", [1, -1, 0])
def test_finished_games_come_last_and_only_the_latest_are_kept(path, monkeypatch, clock_step):
    clock = itertools.count(10**18, clock_step * 10**9)
    monkeypatch.setattr(game_store.time, "time_ns", lambda: next(clock))
    Player(deal=2, autosave=path).play("KH")
    for number in range(1, FINISHED_GAMES_KEPT + 4):
        finish(player := Player(autosave=path), number)
    player.widget.new_game(deal=99)
    player.widget.new_game(deal=98)
    unfinished, *finished = listed(Player(autosave=path))
    assert unfinished == "Giza, deal 2: 1 of 52 cards"
    numbers = [int(label.split()[2]) for label in finished]
    assert numbers == list(range(FINISHED_GAMES_KEPT + 3, 3, -1))
    assert len(list(path.with_suffix(".recent").iterdir())) == FINISHED_GAMES_KEPT + 1
    assert f"the last {FINISHED_GAMES_KEPT}" in (ROOT / "docs/rules.md").read_text("utf-8")


def test_a_finished_try_does_not_replace_an_unfinished_one():
    player = Player(deal=7)
    player.play(*LOST_GAME[:2])
    player.send("go_to_deal", number="7")
    player.play(*LOST_GAME)
    player.send("new_game")
    assert listed(player) == ["Giza, deal 7: 4 of 52 cards", "Giza, deal 7: 21 of 52 cards"]


def test_a_discarded_game_is_gone_from_every_board_unless_it_is_brought_back(path):
    player = Player(rules="pyramid", autosave=path)
    for number in (1, 2, 3):
        begin(player, number)
    other = Player(autosave=path)
    one, two = (f"Pyramid, deal {number}: 0 of 28 pyramid cards" for number in (1, 2))
    player.accept(f"Discard {one}")
    assert listed(player) == listed(Player(autosave=path)) == [two]
    player.accept("Bring it back")
    assert listed(player) == listed(Player(autosave=path)) == [one, two]
    player.accept(f"Discard {two}")
    other.play("draw")
    assert listed(other) == listed(Player(autosave=path)) == [one]


def test_a_move_writes_one_file_and_reads_none(path, monkeypatch):
    player, used = Player(rules="pyramid", player=path.parent), []
    for number in (1, 2, 3):
        begin(player, number)

    def noting(name, call):
        return lambda *given, **more: used.append((name, *given[1:])) or call(*given, **more)

    for name in ("open", "glob", "unlink"):
        monkeypatch.setattr(Path, name, noting(name, getattr(Path, name)))
    monkeypatch.setattr(files, "open", noting("open", open), raising=False)
    for request in ("draw", "undo"):
        used.clear()
        player.send(request)
        assert used == [("open", "xb"), ("unlink",)]  # Both are of the temporary file.


def test_the_game_in_release_0_1s_previous_file_is_listed_once_and_can_be_discarded(tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/player-format-1", tmp_path / "me")
    (folder / "game.recent/8ec0b8c78e2a.json").rename(tmp_path / "copy.json")
    (label,) = listed(Player(player=folder))
    (tmp_path / "copy.json").rename(folder / "game.recent/8ec0b8c78e2a.json")
    player = Player(player=folder)
    assert listed(player) == [label]
    player.accept(f"Discard {label}")
    assert listed(Player(player=folder)) == []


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
    assert "old.json is damaged or cut short" in player.view["warnings"][0]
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
