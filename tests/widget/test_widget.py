import base64
import json
import re
import subprocess
import sys
import zlib

import pytest
import traitlets

from giza_widget import Deal, Game, GizaError, GizaWidget, IllegalMove, Rules
from tests.player import Player
from tests.support import ROOT


def test_the_board_follows_the_widget_and_its_game():
    player = Player(deal=2)
    widget = player.widget
    widget.play("5d 8c")
    widget.game.play("KH")
    assert (widget.cleared, player.view["table"]["progress"]) == (3, "3 of 52 cards")
    widget.undo()
    assert widget.position == Deal.numbered(2).start().after("8C+5D")
    widget.redo()
    with pytest.raises(IllegalMove):
        widget.play("KH")
    assert (widget.cleared, widget.status) == (3, "playing")


def test_new_game_keeps_the_rules_and_lets_go_of_the_old_game():
    widget = GizaWidget("pyramid", deal=617)
    old = widget.game
    widget.new_game()
    old.play("KD")
    assert (widget.position.rules.name, widget.cleared) == ("pyramid", 0)


def test_two_widgets_can_share_a_game():
    game = Game(Deal.numbered(2))
    one, other = GizaWidget(game=game), GizaWidget(game=game)
    one.play("KH")
    one.close()
    game.play("8C+5D")
    assert (one.cleared, other.cleared) == (1, 3)


def test_observers_see_every_trait_up_to_date():
    widget, seen = GizaWidget(deal=2), []
    widget.observe(lambda change: seen.append((change.new.cleared, widget.cleared)), "position")
    widget.play("KH")
    assert seen == [(1, 1)]


def test_a_move_is_one_message_with_only_what_it_changed(monkeypatch):
    player, sent = Player(deal=2), []
    player.play("8C+5D")
    monkeypatch.setattr(player.widget, "_send", lambda message, **_: sent.append(message))
    player.play("KH")
    (message,) = sent
    assert message["state"].keys() == {
        "_slice_table",
        "_slice_removals",
        "_slice_status",
        "_slice_answered",
        "cleared",
    }
    assert len(json.dumps(message)) < 800


@pytest.mark.parametrize("trait", ["position", "status", "cleared"])
def test_state_is_read_only(trait):
    widget = GizaWidget()
    with pytest.raises(traitlets.TraitError, match="read-only"):
        setattr(widget, trait, getattr(widget, trait))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "pyramid", "deal": Deal.numbered(1)}, "carries its rules"),
        ({"rules": "pyramid", "game": Game(Deal.numbered(1))}, "carries its rules"),
        ({"deal": 1, "game": Game(Deal.numbered(1))}, "not both"),
        ({"game": "pyramid"}, "must be a Game"),
        ({"rules": 617}, "use deal="),
        ({"deal": 0}, "from 1 to"),
    ],
)
def test_arguments_that_disagree_are_refused(arguments, cause):
    with pytest.raises(GizaError, match=cause):
        GizaWidget(**arguments)


def test_a_misspelt_argument_is_refused():
    with pytest.raises(TypeError, match="no argument 'dael'"):
        GizaWidget(dael=1)


def test_the_output_has_pictures_for_hosts_without_widgets():
    data, _ = GizaWidget(deal=2)._repr_mimebundle_()
    assert "Giza, deal 2" in data["image/svg+xml"]
    assert {"application/vnd.jupyter.widget-view+json", "text/html", "text/plain"} < data.keys()


def test_importing_the_package_leaves_the_widget_unloaded():
    check = "import giza_widget, sys; sys.exit('anywidget' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_the_bundle_is_small_since_every_widget_carries_it():
    static = ROOT / "src/giza_widget/widget/static"
    assert sum(file.stat().st_size for file in static.glob("widget.*")) < 120_000
    packed = max(re.findall(r"[\w+/=]+", GizaWidget()._esm), key=len)
    assert len(zlib.decompress(base64.b64decode(packed))) + len(GizaWidget()._css) < 150_000


def test_an_observer_finds_the_deal_that_it_asked_for():
    widget, dealt = GizaWidget(Rules.named(overlap=True), deal=2), []

    def deal_again(change):
        if change.new:
            widget.new_game()
            dealt.append(widget.deal.number)

    widget.observe(deal_again, "cleared")
    widget.play("KH")
    assert dealt == [widget.deal.number] != [2]
