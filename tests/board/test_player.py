import json
import shutil
from datetime import date

import pytest

from giza_widget import Deal, Game, GizaError, GizaWidget, daily_deal, history, solve
from giza_widget.deals import daily
from giza_widget.storage.history_file import HistoryFile
from tests.player import Player
from tests.support import LOST_GAME, ROOT

EASY = 435


def win(player):
    player.play(*solve(player.widget.position).moves)


def helps(folder):
    return [
        (row["status"], row["hints"], row["undo"], row["solve"]) for row in history(folder).rows
    ]


def test_a_bare_board_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    player = Player(deal=2)
    player.turn_on("tracker")
    win(player)
    player.ask("show_statistics")
    assert player.view["statistics"]["games"][0]["rows"] == [["Medium", "1", "1", "100%", "1", "1"]]
    player.ask("set_mode", value="puzzle")
    assert not list(tmp_path.iterdir())


def test_the_second_visit_starts_where_the_first_ended(tmp_path):
    player = Player(deal=2, player=tmp_path / "new" / "me")
    player.play("KH")
    player.send("set_choice", name="deals", value="hard")
    player.send("go_to_deal", number="7")
    player.play("7D+6S")
    player.turn_on("tracker")
    player.ask("set_mode", value="analyse")
    tomorrow = Player(player=tmp_path / "new" / "me")
    assert (tomorrow.moves, tomorrow.widget.mode) == ("7D+6S", "analyse")
    for part in ("tracker", "chooser", "game_list"):
        assert len(tomorrow.view[part]) == len(player.view[part])
    assert tomorrow.view["chooser"]["choices"][1]["value"] == "hard"


@pytest.mark.parametrize(
    ("requests", "noted"),
    [
        ([], (False, False, False)),
        (["hint"], (True, False, False)),
        (["undo"], (False, True, False)),
        (["restart"], (False, True, False)),
        (["solve", "close_line"], (False, False, True)),
        (["review"], (True, False, False)),
    ],
)
def test_help_on_one_day_counts_for_a_win_on_the_next(tmp_path, requests, noted):
    player = Player(deal=2, player=tmp_path)
    player.play("KH")
    for request in requests:
        player.ask(request)
    win(Player(player=tmp_path))
    assert helps(tmp_path) == [("won", *noted)]


def test_solve_counts_though_the_deal_is_laid_out_afresh(tmp_path):
    player = Player(deal=2, player=tmp_path)
    player.ask("solve")
    player.send("new_game")
    tomorrow = Player(player=tmp_path)
    tomorrow.send("go_to_deal", number="2")
    win(tomorrow)
    assert helps(tmp_path) == [("won", False, False, True)]


def test_help_on_one_board_counts_for_a_win_on_another(tmp_path):
    one, other = Player(deal=2, player=tmp_path), Player(deal=7, player=tmp_path)
    one.ask("solve")
    other.ask("hint")
    other.send("go_to_deal", number="2")
    win(other)
    win(Player(game=Game(Deal.numbered(7)), player=tmp_path))
    assert helps(tmp_path) == [("won", False, False, True), ("won", True, False, False)]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("name", ["", "Ann"])
def test_leaving_learn_mode_brings_back_the_game_and_leaves_no_copy(tmp_path, name, reloads):
    player = Player(player=tmp_path)
    player.send("go_to_deal", number="2")
    player.play("KH")
    player.send("set_mode", value="learn")
    player.send("set_name", value=name)
    player.send("new_game")
    player = Player(player=tmp_path) if reloads else player
    assert player.widget.deal != Deal.numbered(2)
    player.send("set_mode", value="play")
    assert player.moves == "KH"
    tomorrow = Player(player=tmp_path)
    assert (tomorrow.moves, "game_list" in tomorrow.view) == ("KH", False)


def test_a_game_is_one_row_however_often_it_ends(tmp_path):
    player = Player(deal=7, player=tmp_path)
    player.play(*LOST_GAME)
    assert Game.parse(history(tmp_path).rows[0]["text"]).moves == player.widget.game.moves
    for line in (solve(Deal.numbered(7)).moves, LOST_GAME):
        player.send("restart")
        player.play(*line)
    assert helps(tmp_path) == [("won", False, True, False)]


def test_statistics_by_game_and_grade(tmp_path):
    for number, wins in ((2, True), (EASY, True), (7, False), (4, True)):
        player = Player(game=Game(Deal.numbered(number)), player=tmp_path)
        win(player) if wins else player.play(*LOST_GAME)
    names = "grade", "games", "wins", "streak", "best_streak", "best_score", "mean_score"
    whole, easy, *_ = ([totals[name] for name in names] for totals in history(tmp_path).statistics)
    assert (whole, easy) == (["all", 4, 3, 1, 2, 1290, 982], ["easy", 2, 1, 0, 1, 1290, 675])


def test_the_daily_deal_goes_on_and_makes_a_streak(tmp_path, monkeypatch):
    for day in (1, 3, 4):
        monkeypatch.setattr(daily, "today", lambda day=day: date(2027, 1, day))
        player = Player(player=tmp_path)
        player.wait()
        player.accept("Today's deal")
        player.play(solve(daily_deal()).moves[0])
        player.send("new_game")
        player = Player(player=tmp_path)
        player.accept("Today's deal")
        assert len(player.widget.game.moves) == 1
        assert player.view["heading"]["deal"] == f"Daily deal, 2027-01-0{day}"
        win(player)
    for day, streak in ((3, 2), (4, 2), (5, 2), (6, 0)):
        monkeypatch.setattr(daily, "today", lambda day=day: date(2027, 1, day))
        assert history(tmp_path).daily_streak == streak


def test_opening_and_playing_a_game_do_not_read_the_history(tmp_path, monkeypatch):
    Player(deal=7, player=tmp_path).play(*LOST_GAME)
    with monkeypatch.context() as patch:
        patch.delattr(HistoryFile, "reading")
        player = Player(deal=2, player=tmp_path)
        *moves, last = solve(player.widget.position).moves
        player.play(*moves)
        assert player.view["status"]["tone"] == "move"
    player.play(last)
    assert len(history(tmp_path).rows) == 2


def test_two_boards_keep_each_others_options(tmp_path):
    one, other = Player(player=tmp_path), Player(player=tmp_path)
    one.turn_on("clock")
    other.turn_on("tracker")
    switches = Player(player=tmp_path).view["aids"]["switches"]
    assert {switch["name"] for switch in switches if switch["value"]} == {"clock", "tracker"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": "giza-widget options", "vers', "damaged or cut short"),
        ('{"format": "giza-widget options", "version": 9}', "newer giza-widget"),
        ("[1]", "not a giza-widget options file"),
    ],
)
def test_options_that_cannot_be_read_are_left_alone(tmp_path, text, cause):
    (tmp_path / "options.json").write_text(text)
    player = Player(player=tmp_path)
    player.turn_on("score")
    assert cause in player.view["warnings"][0]
    assert (tmp_path / "options.json").read_text() == text


def test_a_torn_line_loses_no_other_game(tmp_path):
    Player(deal=7, player=tmp_path).play(*LOST_GAME)
    path = tmp_path / "history.jsonl"
    line = path.read_text()
    newer = json.dumps(json.loads(line) | {"version": 9})
    path.write_text(f"{line}{newer}\n{line[:90]}", encoding="utf-16")
    win(Player(deal=2, player=tmp_path))
    found = history(tmp_path)
    assert [row["status"] for row in found.rows] == ["stuck", "won"]
    assert "line 3 is damaged" in found.problems[0]
    assert "line 2 is from a newer" in found.problems[1]


def test_a_game_that_cannot_be_written_is_kept_until_it_can(tmp_path):
    player, path = Player(deal=7, player=tmp_path), tmp_path / "history.jsonl"
    path.mkdir()
    player.play(*LOST_GAME)
    assert "history is not being kept" in player.view["warnings"][0]
    path.rmdir()
    player.send("go_to_deal", number="2")
    win(player)
    assert ("warnings" in player.view, len(history(tmp_path).rows)) == (False, 2)


def test_wrong_folders_are_refused(tmp_path):
    (tmp_path / "history.jsonl").write_text("name,score\n")
    for call, cause in (
        (lambda: GizaWidget(player=tmp_path), "not a giza-widget history"),
        (lambda: GizaWidget(player=tmp_path / "history.jsonl"), "is a file"),
        (lambda: GizaWidget(player=tmp_path, autosave="a.json"), "leave autosave= out"),
        (lambda: history(tmp_path / "nobody"), "no folder"),
    ):
        with pytest.raises(GizaError, match=cause):
            call()
    assert [path.name for path in tmp_path.iterdir()] == ["history.jsonl"]


def test_a_folder_of_format_1_opens(tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/player-format-1", tmp_path / "me")
    player = Player(player=folder)
    assert player.moves == "8C+5D"
    win(player)
    assert helps(folder) == [("stuck", False, False, False), ("won", True, False, False)]
    player.send("choose_game", name="pyramid")
    assert player.view["heading"]["score"] == "Score 0"


def test_a_history_of_format_2_opens(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/history-format-2.jsonl", tmp_path / "history.jsonl")
    found = history(tmp_path)
    assert [(row["status"], row["seconds"], row["late"]) for row in found.rows] == [
        ("won", 84, True),
        ("abandoned", 3, False),
    ]
