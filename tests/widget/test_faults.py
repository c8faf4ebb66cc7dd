import errno
import gc
import json
import os
import random
import subprocess
import sys
import threading
import weakref

import ipywidgets
import pytest

from giza_widget import Deal, Game, GizaWidget, IllegalMove, InvalidFile, Rules
from giza_widget.advice.adviser import Adviser
from giza_widget.board.view import SLICE_TRAITS
from giza_widget.support.lock import locked
from tests.player import Player, cards_in, job_threads, view_in
from tests.support import after, played, wandered

ENDLESS = Deal.numbered(1, Rules.named("pyramid", passes=None))


def test_cell_code_moving_while_clicks_arrive():
    player, interval = Player(deal=ENDLESS), sys.getswitchinterval()

    def keep_moving(seed, play):
        choose = random.Random(seed).choice
        for _ in range(300):
            moves = player.widget.position.legal_moves()
            try:
                play(choose(moves)) if moves else player.widget.undo()
            except IllegalMove:
                continue  # the other thread got there first

    sys.setswitchinterval(1e-5)
    try:
        clicks = threading.Thread(target=keep_moving, args=(1, player.play))
        clicks.start()
        keep_moving(2, player.widget.game.play)
        clicks.join()
    finally:
        sys.setswitchinterval(interval)
    position = after(ENDLESS.start(), player.widget.game.moves)
    assert player.widget.position == player.widget.game.position == position
    assert cards_in(player.view) == cards_in(
        Player(game=played(ENDLESS, player.widget.game.moves)).view
    )
    assert player.view["answered"] == {player.name: player.sent}


def test_an_observers_exception_shows_and_stops_nothing(caplog):
    player, seen = Player(deal=2), []
    player.widget.observe(lambda _: 1 / 0, "position")
    player.widget.observe(lambda change: seen.append(change.new), "cleared")
    player.play("KH")
    assert (player.moves, seen, len(cards_in(player.view))) == ("KH", [1], 51)
    assert "ZeroDivisionError" in player.said
    assert "ZeroDivisionError" in caplog.text
    with pytest.raises(ZeroDivisionError):
        player.widget.play("8C+5D")
    assert seen == [1, 3]


def test_a_game_listeners_exception_does_not_leave_the_board_behind():
    game = Game(Deal.numbered(2))
    game.listen(lambda: 1 / 0)
    widget = GizaWidget(game=game)
    with pytest.raises(ZeroDivisionError):
        game.play("KH")
    assert widget.position == game.position


@pytest.mark.parametrize("steps_first", [0, 1])
def test_an_exception_in_a_handler_or_a_search_shows(monkeypatch, steps_first):
    def broken(*_):
        yield from [None] * steps_first
        raise RuntimeError("broken")

    monkeypatch.setattr(Adviser, "advising", broken)
    player = Player(deal=2)
    player.ask("hint")
    assert (player.said, player.view["status"]["searching"]) == (
        "Something went wrong: RuntimeError: broken",
        "",
    )
    player.play("KH")
    assert player.moves == "KH"


def test_the_browser_cannot_write_what_python_owns(monkeypatch):
    player, sent = Player(deal=2, line=["KH"]), []
    monkeypatch.setattr(player.widget, "_send", lambda message, **_: sent.append(message["state"]))
    view = player.view
    player.widget.set_state({"status": "won", "cleared": 52, "_slice_table": {}, "position": 1})
    assert (player.widget.status, player.widget.cleared, player.view) == ("playing", 0, view)
    assert (sent[-1]["status"], sent[-1]["cleared"]) == ("playing", 0)
    player.widget.set_state({"step": 1})
    player.widget.set_state({"step": 99})
    assert (player.widget.cleared, sent[-1]) == (1, {"step": 1})


def test_a_full_disk_leaves_the_saved_game_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = Player(deal=2, autosave=tmp_path / "game.json")
    player.play("KH")
    monkeypatch.setattr(os, "fsync", full)
    player.play("8C+5D")
    assert "No space left on device" in player.view["warnings"][0]
    with pytest.raises(InvalidFile, match="No space"):
        player.widget.game.save(tmp_path / "game.json")
    assert (len(Game.load(tmp_path / "game.json").moves), player.widget.cleared) == (1, 3)
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_a_process_killed_while_saving_leaves_the_saved_game_whole(tmp_path):
    played(Deal.numbered(2), ["KH"]).save(tmp_path / "game.json")
    script = (
        "import os; from giza_widget import Deal, Game\n"
        "os.fsync = lambda file: (os.ftruncate(file, 9), os.kill(os.getpid(), 9))\n"
        "Game(Deal.numbered(4)).save('game.json')"
    )
    ended = subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode
    assert ended == (9 if sys.platform == "win32" else -9)
    assert len(Game.load(tmp_path / "game.json").moves) == 1
    assert GizaWidget(autosave=tmp_path / "game.json").cleared == 1


def test_a_read_only_file_is_not_replaced(tmp_path):
    Game(Deal.numbered(2)).save(tmp_path / "game.json")
    (tmp_path / "game.json").chmod(0o444)
    with pytest.raises(InvalidFile, match="it is read-only"):
        Game(Deal.numbered(4)).save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").deal.number == 2


@pytest.mark.parametrize("mode", ["play", "analyse"])
@pytest.mark.slow
def test_a_move_sends_under_10_kb_however_long_the_game(mode):
    player = Player(game=wandered(ENDLESS, 10_000, random.Random(1)), mode=mode)
    player.turn_on("tracker")
    player.turn_on("seen")
    player.ask("undo")
    assert len(json.dumps(player.view)) < 10_000


def test_closed_boards_leave_no_thread_or_memory_behind():
    game, boards = Game(Deal.numbered(2)), []
    for number in range(200):
        player = Player(game=game, mode=("play", "analyse")[number % 2])
        player.send("solve")
        player.widget.close()
        boards += [weakref.ref(player.widget), weakref.ref(player.widget._board)]
    player.wait()
    del player
    gc.collect()
    assert (job_threads(), [board for board in boards if board()]) == ([], [])
    assert not ipywidgets.widgets.widget._instances


def test_a_page_that_asks_again_gets_all_that_a_thread_has_sent(monkeypatch):
    player, sent = Player(deal=2), []
    player.ask("set_mode", value="learn")
    view = player.view
    monkeypatch.setattr(player.widget, "_send", lambda message, **_: sent.append(message["state"]))
    player.deliver({"type": "catch_up"})
    (state,) = sent
    for_apps = {"controls", "disabled", "marked", "picked"}
    assert (
        state.keys()
        == {*SLICE_TRAITS.values(), "_scenery", "status", "cleared", "mode", "step"} | for_apps
    )
    assert (
        view_in({name: json.loads(state[name]) for name in SLICE_TRAITS.values()})
        == view
        == player.view
    )


def test_the_view_says_when_a_search_that_has_no_words_is_under_way():
    player = Player(deal=2)
    with locked():
        player.post("set_mode", value="analyse")
        assert (player.view["is_searching"], player.view["status"]["searching"]) == (True, "")
    player.wait()
    assert not player.view["is_searching"]
