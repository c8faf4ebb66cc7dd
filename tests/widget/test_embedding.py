import pytest
import traitlets

from giza_widget import Card, GizaError, GizaWidget, Move, Rules
from tests.player import Player


@pytest.mark.parametrize(
    "cards", [["9H", "4c"], "9♥, 4♣", (Card(9, "H"), "4C", "9H"), Move.parse("9H+4C")], ids=repr
)
def test_cards_are_marked_however_they_are_named(cards):
    player = Player(deal=2, marked=cards)
    assert player.widget.marked == player.view["embedding"]["marked"] == ["9H", "4C"]


def test_marks_last_through_moves_and_end_with_the_deal():
    player = Player(deal=2, marked="9H")
    player.widget.marked += ["4C"]
    player.play("KH")
    assert player.view["embedding"]["marked"] == ["9H", "4C"]
    assert GizaWidget(deal=2).marked == []
    player.widget.new_game()
    assert player.widget.marked == []


@pytest.mark.parametrize(
    ("trait", "value", "cause"),
    [
        ("marked", ["9H", "1X"], "not '1X'"),
        ("marked", 9, "marked takes cards"),
        ("marked", ["KH"], "not in this game"),
        ("disabled", "yes", "True or False"),
        ("controls", None, "True or False"),
    ],
)
def test_a_refused_value_changes_nothing(trait, value, cause):
    widget = GizaWidget(Rules.named(target=10, rows=5), deal=2, marked=["4C"])
    with pytest.raises(GizaError, match=cause):
        setattr(widget, trait, value)
    assert (widget.marked, widget.disabled, widget.controls) == (["4C"], False, True)


def test_a_disabled_board_takes_moves_only_from_python():
    player = Player(deal=2, disabled=True)
    player.play("KH")
    player.widget.play("8C+5D")
    assert player.moves == "8C+5D"
    player.widget.disabled = False
    player.play("KH")
    assert player.moves == "8C+5D KH"


def test_the_pick_is_observed_and_goes_with_its_card():
    widget, picks = GizaWidget(deal=2), []
    widget.observe(lambda change: picks.append(change.new), "picked")
    for card in ("8S", ["no card"], "8C"):
        widget.set_state({"picked": card})
    widget.play("8C+5D")
    widget.undo()
    assert picks == ["8S", None, "8C", None]
    with pytest.raises(traitlets.TraitError, match="read-only"):
        widget.picked = "8S"
