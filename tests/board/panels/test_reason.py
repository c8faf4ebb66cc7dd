import pytest

from giza_widget import Deal, Rules, explain, solve
from tests.player import Player
from tests.support import LOST_GAME, after, played


@pytest.fixture
def reviewed():
    player = Player(game=played(Deal.numbered(7), LOST_GAME))
    player.ask("review")
    return player


def marks(player):
    return player.view["table"]["marks"]


def test_review_opens_the_reason_for_its_move_and_leaves_the_game_alone(reviewed):
    before = after(Deal.numbered(7).start(), LOST_GAME[:4])
    assert reviewed.view["reason"]["title"] == "Why J♠ + 2♠ loses"
    assert reviewed.said == "Move 5, J♠ + 2♠, lost the game."
    assert reviewed.view["reason"]["summary"] == explain(before, move="JS+2S").summary
    assert "takes the jack of spades" in reviewed.view["status"]["spoken"]
    assert [link for link in marks(reviewed)["sketch"]["links"] if "JS" in link] == [
        ["JS", "played", "2S"],
        ["JS", "saved", "2H"],
    ]
    assert len(reviewed.view["reason"]["steps"]) == 3
    assert (reviewed.widget.position, reviewed.widget.line) == (before, ())
    reviewed.send("reason_by", steps=1)
    assert reviewed.said == "2♥ can pair only with J♦, because 2♥ covers J♥ and J♣."
    assert (reviewed.widget.position, reviewed.moves) == (
        before.after("JS+2S"),
        " ".join(LOST_GAME),
    )
    reviewed.send("close_reason")
    assert ("reason" in reviewed.view, marks(reviewed), reviewed.widget.status) == (
        False,
        None,
        "stuck",
    )


def test_a_move_or_an_undo_goes_on_from_the_place_on_show(reviewed):
    reviewed.play("9D+4C")
    assert (reviewed.view["status"]["tone"], reviewed.moves) == ("refusal", " ".join(LOST_GAME))
    reviewed.play("QC+AC")
    assert (reviewed.moves.split()[3:], "reason" in reviewed.view) == (["KC", "QC+AC"], False)
    reviewed.send("undo")
    reviewed.send("visit", node=12)
    reviewed.ask("review")
    reviewed.send("undo")
    assert reviewed.moves.split() == LOST_GAME[:3]


def test_redo_inside_a_reason_goes_on_from_the_place_on_show(reviewed):
    reviewed.send("redo")
    assert (reviewed.moves, "reason" in reviewed.view) == (" ".join(LOST_GAME[:5]), False)


def test_why_starts_from_the_last_move_only_if_that_lost():
    player = Player(deal=4, mode="analyse")
    player.play("9H+4D")
    player.ask("explain")
    assert player.view["reason"]["title"] == "Why 9♥ + 4♦ loses"
    player.send("close_reason")
    player.play("QS+AD")
    player.ask("explain")
    assert player.view["reason"]["title"] == "Why it is lost"
    player.accept("Show the proof")
    assert [text for _, text, _ in player.view["reason"]["steps"]] == [
        step.text for step in explain(player.widget.game).steps
    ]


def test_pointing_at_a_losing_move_gives_its_reason_and_why_does_not_play_it():
    player = Player(deal=4, mode="analyse")
    player.wait()
    player.ask("point", move="9H+4D")
    (judged,) = (move for move in player.view["verdicts"]["moves"] if move["reason"])
    assert judged["reason"].startswith("9♥ + 4♦ takes the 4♦ that 9♠ needs")
    assert judged["reason"].endswith("Play 9♥ + 4♠ instead, and save 4♦ for 9♠.")
    assert judged["marks"]["sketch"]["links"] == [
        ["9S", "waits", "4C"],
        ["9S", "waits", "4S"],
        ["9H", "played", "4D"],
        ["9H", "better", "4S"],
        ["4D", "saved", "9S"],
    ]
    player.ask(**{"request_type": "explain", "move": judged["why"]["request"]["move"]})
    player.accept("Show the proof")
    assert (player.widget.cleared, len(player.widget.game.tree)) == (2, 1)


def test_a_deep_loss_keeps_its_steps_closed_and_plays_on_along_the_players_own_line():
    game = played(Deal.numbered(4), ["9H+4D", "7D+6H", "QS+AD"])
    player = Player(game=game)
    player.ask("review")
    assert "too deep to foresee" in player.view["reason"]["summary"]
    assert player.view["reason"]["steps"] == []
    player.accept("Play on")
    shown = player.view["reason"]
    assert [text for _, text, _ in shown["steps"][:2]] == ["7♦ + 6♥ goes.", "Q♠ + A♦ goes."]
    player.send("reason_to", step=shown["jam"])
    assert player.widget.cleared > game.position.cleared
    player.send("reason_by", steps=99)
    assert player.said == "Back at the choice: 9♥ + 4♦ loses, and 9♥ + 4♠ keeps the win."
    assert (player.widget.cleared, len(game.tree)) == (0, 4)


def test_a_card_out_of_sight_is_shown_with_where_it_lies():
    line = "KD draw draw 7C+6H draw QC+AS draw KC draw draw TD+3C draw JD+2H draw"
    player = Player(game=played(Deal.numbered(17, "pyramid"), line.split()))
    player.ask("explain")
    assert marks(player)["sketch"]["shelf"] == [["2D", "stock, unseen"]]
    player.send("peek")
    player.ask("explain")
    assert marks(player)["sketch"]["shelf"] == [["2D", "stock, 14th"]]
    assert "2 of diamonds is 14th in the stock" in player.view["status"]["spoken"]


def test_a_distant_cover_shows_the_cards_between():
    player = Player(deal=1)
    player.ask("explain")
    sketch = marks(player)["sketch"]
    assert {tuple(link[:2]) for link in sketch["links"]} == {("5C", "waits")}
    assert sketch["trail"]
    assert not set(sketch["trail"]) & set(marks(player)["cards"])


def test_a_reason_opens_over_a_line_and_closes_back_to_it():
    deal = Deal.numbered(4)
    player = Player(deal=deal, line=solve(deal))
    player.wait()
    player.accept("Why?")
    player.wait()
    player.send("reason_to", step=2)
    assert ("line_player" in player.view, len(player.widget.line)) == (False, 28)
    player.send("close_reason")
    assert (player.view["line_player"]["step"], player.widget.cleared) == (0, 0)


@pytest.mark.parametrize(
    "leave", [{"request_type": "new_game"}, {"request_type": "set_mode", "value": "play"}]
)
def test_a_reason_does_not_outlive_its_game_or_its_mode(reviewed, leave):
    reviewed.ask(**leave)
    assert ("reason" in reviewed.view, marks(reviewed)) == (False, None)
    assert reviewed.widget.position == reviewed.widget.game.position


@pytest.mark.parametrize("search", ["solve", "hint", "explain"])
def test_any_search_checks_the_deal_and_a_lost_one_has_a_why(search):
    player = Player(deal=1)
    player.ask(search)
    assert player.view["deal_check"]["label"] == "cannot be won"
    player.accept("why?")
    player.wait()
    assert "a buried partner: 5♣ needs an 8" in player.view["reason"]["summary"]


def test_a_win_from_here_shows_that_the_deal_is_winnable():
    player = Player(deal=Deal.numbered(2, Rules.named(overlap=True)))
    player.play("KH")
    player.ask("solve")
    assert player.view["deal_check"] == {"label": "winnable", "more": None}
