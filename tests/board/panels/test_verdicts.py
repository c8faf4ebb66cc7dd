import pytest

from giza_widget import Deal, GizaError, GizaWidget
from tests.player import Player
from tests.support import LOST_GAME, played


@pytest.fixture
def reviewed():
    player = Player(game=played(Deal.numbered(7), LOST_GAME))
    player.accept("Review")
    player.wait()
    return player


def effects(player):
    player.wait()
    return {move["label"]: move["effect"] for move in player.view["verdicts"]["moves"]}


def test_play_mode_shows_no_opinion():
    assert "verdicts" not in Player(deal=7).view


def test_moves_are_unknown_until_they_are_judged():
    player = Player(deal=7, mode="analyse")
    with player.widget._board.transactions.transaction():
        player.play(*LOST_GAME[:4])
        assert {move["effect"] for move in player.widget._session.view()["verdicts"]["moves"]} == {
            "unknown"
        }
    judged = effects(player)
    assert (judged["J♠ + 2♠"], judged["Q♣ + A♣"], len(judged)) == ("loses", "wins", 7)
    player.accept("Q♣ + A♣")
    assert player.moves.endswith("QC+AC")


def test_review_is_one_click_from_the_end_of_a_game(reviewed):
    assert reviewed.widget.mode == "analyse"
    assert reviewed.said.startswith("Move 5, J♠ + 2♠, lost the game.")
    assert reviewed.view["game_review"]["bars"][4][2:] == ["??", "6 of 7 safe"]
    assert not reviewed.view.keys() & {"verdicts", "move_tree"}
    reviewed.ask("close_reason")
    assert reviewed.view["move_tree"]["line"][5] == [5, "J♠ + 2♠", "??"]
    reviewed.send("chart", index=4)
    assert reviewed.moves == " ".join(LOST_GAME[:4])


def test_a_review_does_not_outlive_its_game(reviewed):
    reviewed.send("go_to_deal", number="2")
    assert "game_review" not in reviewed.view


def test_the_move_list_moves_between_branches_the_solvers_among_them():
    player = Player(deal=2, mode="analyse")
    player.play("8C+5D", "JH+2D")
    player.send("restart")
    player.ask("solve")
    player.send("close_line")
    assert player.view["move_tree"]["solver_lines"] == [0]
    player.send("reopen_line", node=0)
    player.send("step_to", step=2)
    player.send("take_over")
    assert player.view["move_tree"]["line"][1] == [3, "K♥", "solver"]
    assert player.view["move_tree"]["branches"] == {"0": [[1, "8♣ + 5♦", ""]]}
    player.send("visit", node=1)
    player.send("redo")
    assert player.moves == "8C+5D JH+2D"


def test_a_run_of_draws_is_one_entry_until_a_branch_leaves_it():
    player = Player(rules="pyramid", deal=617, mode="analyse")

    def entries():
        tree = player.view["move_tree"]
        return [
            f"{numbers} {label}{' <' * (node == tree['current'])}"
            for numbers, (node, label, _) in zip(tree["numbers"], tree["line"], strict=True)
        ][1:]

    player.play("draw", "draw", "draw", "draw", "KD")
    assert entries() == ["1–4 draw ×4", "5 K♦ <"]
    for _ in range(3):
        player.send("undo")
    assert entries() == ["1–4 draw ×4 <", "5 K♦"]
    player.play("KD")
    player.send("visit", node=4)
    assert entries() == ["1–2 draw ×2", "3–4 draw ×2 <", "5 K♦"]


def test_a_copied_game_pastes_onto_another_board():
    one, other = Player(rules="pyramid", deal=617), Player(deal=2)
    one.play("KD", "draw")
    one.send("copy")
    other.send("paste", text="9H 4C oops")
    assert (other.view["status"]["tone"], other.widget.deal.number) == ("refusal", 2)
    other.send("paste", text=one.view["own_deal"]["text"])
    assert (other.widget.position, other.view["heading"]["deal"]) == (
        one.widget.position,
        "Deal 617",
    )


def test_typed_cards_as_the_deal():
    assert GizaWidget("pyramid", deal=str(Deal.numbered(5))).deal.cards == Deal.numbered(5).cards


def test_mode_is_a_trait():
    player, seen = Player(), []
    player.widget.observe(lambda change: seen.append(change.new), "mode")
    player.widget.mode = "analyze"
    player.send("set_mode", value="play")
    assert seen == ["analyse", "play"]
    with pytest.raises(GizaError, match="mode is play"):
        player.widget.mode = "cheat"


@pytest.mark.parametrize(("choice", "fields"), [("new_game", {}), ("go_to_deal", {"number": "4"})])
def test_the_deal_after_a_review_is_not_spoilt(reviewed, choice, fields):
    reviewed.ask("review")
    reviewed.ask(choice, **fields)
    assert (reviewed.widget.mode, "verdicts" in reviewed.view) == ("play", False)
