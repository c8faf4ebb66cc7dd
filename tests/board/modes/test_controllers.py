import gc
import inspect
import pkgutil
from importlib import import_module

import pytest

from giza_widget import GizaWidget
from giza_widget.board import panels
from giza_widget.board.panels.moves import Moves
from giza_widget.board.requests import handlers_of, request
from js.generate import PROTOCOL, protocol
from tests.player import Player

PARTS = {
    kind
    for module in pkgutil.iter_modules(panels.__path__, f"{panels.__name__}.")
    for _, kind in inspect.getmembers(import_module(module.name), inspect.isclass)
    if kind.__module__ == module.name and (hasattr(kind, "view") or issubclass(kind, Moves))
}
PLAYING = (
    "Aids Calendar CardEntry Chooser Ending GameList LinePlayer Moves NextMove OwnDeal Reason "
    "Retry RulesMenu SearchViewer Solve Statistics"
)


@pytest.mark.parametrize(
    ("mode", "parts"),
    [
        ("play", PLAYING),
        ("analyse", f"{PLAYING} Chances GameReview MoveTree Verdicts"),
        ("puzzle", "Calendar Chooser GameList Moves PuzzlePanel Reason"),
        ("edit", "Calendar Chooser Editor"),
        ("learn", "Answers Calendar Check Chooser GameList Levels OwnPyramid Question"),
    ],
)
def test_a_mode_builds_only_its_own_parts_and_takes_its_toolbars_requests(mode, parts):
    earlier = [each for each in gc.get_objects() if type(each) in PARTS]
    widget = GizaWidget(mode=mode)
    built = (each for each in gc.get_objects() if type(each) in PARTS)
    new = [type(each).__name__ for each in built if not any(each is old for old in earlier)]
    assert sorted(new) == sorted(parts.split())
    controller = widget._board.controller
    tools = (tool for group in controller.screen.toolbar["groups"] for tool in group)
    assert {tool["request"]["type"] for tool in tools} <= controller.handlers.keys()


def test_a_request_of_another_mode_is_refused():
    player = Player(deal=2, mode="learn")
    player.send("solve")
    assert player.said == "The board cannot do 'solve' now."


class Shuffler:
    shuffles = 0

    @request()
    def shuffle(self, times: int = 1) -> None:
        self.shuffles += times


def test_a_requests_fields_are_its_handlers_parameters():
    player, shuffler = Player(deal=2), Shuffler()
    player.widget._board.controller.handlers |= handlers_of(shuffler)
    player.send("shuffle")
    player.send("shuffle", times=2)
    player.send("shuffle", times="3")
    assert shuffler.shuffles == 3
    assert "\"times\" should be a whole number, and is '3'" in player.said


def test_two_parts_cannot_take_one_request():
    with pytest.raises(TypeError, match="Two parts take the request 'shuffle'"):
        handlers_of(Shuffler(), Shuffler())


def test_the_generated_typescript_is_fresh():
    assert PROTOCOL.read_text(encoding="utf-8") == protocol(), "Run `make bundle`"
