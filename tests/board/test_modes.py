import re
from dataclasses import replace

import pytest

from giza_widget.board.feature import Feature, request
from giza_widget.board.modes import MODES, PLAY
from js.generate import SOURCE, generated
from tests.player import Player
from tests.support import ROOT


class Shuffler(Feature):
    slice = "shuffler"
    shuffles = 0

    @request()
    def shuffle(self, times: int = 1) -> None:
        self.shuffles += times

    def view(self):
        return {"shuffles": self.shuffles}


def test_a_feature_needs_only_its_line_in_a_mode(monkeypatch):
    monkeypatch.setitem(MODES, "analyse", replace(PLAY, features=(*PLAY.features, Shuffler)))
    player = Player(deal=2, mode="analyse")
    player.send("shuffle")
    player.send("shuffle", times=2)
    player.send("shuffle", times="3")
    assert player.view["shuffler"] == {"shuffles": 3}
    assert "\"times\" should be a whole number, and is '3'" in player.said


class SecondUndo(Feature):
    slice = "second_undo"

    @request()
    def undo(self) -> None: ...


class SecondTable(Feature):
    slice = "table"


class SecondGame(Feature):
    slice = "game"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"features": (*PLAY.features, SecondUndo)}, "Undo and SecondUndo both claim the request"),
        ({"features": (SecondTable, *PLAY.features)}, "SecondTable and Table both claim the slice"),
        ({"features": (*PLAY.features, SecondGame)}, "No feature may have the slice 'game'"),
        ({"suggests": ("shuffle",)}, "No feature of play mode takes 'shuffle'"),
    ],
)
def test_a_mode_whose_features_clash_cannot_be_made(changes, cause):
    with pytest.raises(TypeError, match=cause):
        replace(PLAY, **changes)


def test_no_code_outside_the_modes_asks_which_mode_it_is():
    names = "|".join(MODES)
    asking = re.compile(
        rf"""(==|!=|\bis|\bis not|\bin) \(?(["']({names})["']|({names.upper()})\b)"""
    )
    files = [*ROOT.glob("src/**/*.py"), *SOURCE.glob("**/*.ts")]
    assert asking.search('if board.mode.name == "learn":')
    assert [file.name for file in files if asking.search(file.read_text("utf-8"))] == ["modes.py"]


def test_the_generated_typescript_is_fresh():
    for path, text in generated().items():
        assert path.read_text(encoding="utf-8") == text, "Run `make bundle`"
