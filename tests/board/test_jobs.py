import json
import threading

import pytest

from giza_widget import Deal, Game, GizaWidget, InvalidDeal
from giza_widget.board.dealer import Dealer
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.lock import locked
from giza_widget.support.work import immediate
from tests.player import Player


class SlowDealer:
    """Deals number 4, without a pause, once it is let go."""

    def __init__(self):
        self.begun, self.let_go, self.fault = threading.Event(), threading.Event(), None

    def deal(self, rules, after=None):
        yield
        self.begun.set()
        assert self.let_go.wait(30)
        if self.fault:
            raise self.fault
        return SavedGame(Game(Deal.numbered(4, rules)))


@pytest.fixture
def dealer(monkeypatch):
    slow = SlowDealer()
    monkeypatch.setattr(Dealer, "deal", slow.deal)
    yield slow
    slow.let_go.set()


def test_dealing_holds_up_no_other_board(dealer):
    one, other = Player(deal=2), Player(deal=2)
    one.post("new_game")
    assert dealer.begun.wait(30)
    other.play("KH")
    assert (other.moves, one.widget.deal.number) == ("KH", 2)
    dealer.let_go.set()
    one.wait()
    assert one.widget.deal.number == 4


def test_nor_does_dealing_from_a_cell(dealer):
    one, other = GizaWidget(deal=2), GizaWidget(deal=2)
    cell = threading.Thread(target=one.new_game)
    cell.start()
    assert dealer.begun.wait(30)
    other.play("KH")
    dealer.let_go.set()
    cell.join()
    assert (other.cleared, one.deal.number) == (1, 4)


def test_a_boards_own_requests_wait_for_its_deal_and_keep_their_order(dealer):
    player = Player(deal=2)
    before = player.view
    player.post("new_game")
    player.post("new_game")
    for turn in range(2000):
        player.post("set_aid", name="tracker", value=turn % 2 == 1)
    player.post("remove", cards=["KH"])
    assert player.view == before
    dealer.let_go.set()
    player.wait()
    assert (player.view["game"], player.view["answered"]) == (2, {player.name: player.sent})
    assert ("tracker" in player.view, player.moves) == (True, "")
    assert "earlier game" in player.said


def test_a_request_is_not_called_answered_because_a_search_ends_while_it_is_dealt_for(dealer):
    player = Player(deal=2)
    player.post("new_game")
    assert dealer.begun.wait(30)
    found = threading.Event()
    player.widget._board.jobs.search_for("", immediate(None), lambda _: found.set())
    assert found.wait(30)
    with locked():
        assert player.view["answered"] == {}
    dealer.let_go.set()
    player.wait()
    assert (player.view["answered"], player.widget.deal.number) == ({player.name: 1}, 4)


def test_cell_code_takes_its_turn_after_a_click_that_is_being_dealt_for(dealer):
    player = Player(deal=2)
    player.post("new_game")
    assert dealer.begun.wait(30)
    threading.Timer(0.05, dealer.let_go.set).start()
    player.widget.mode = "analyse"
    player.widget.play("9C+4H")
    assert (player.widget.deal.number, player.moves) == (4, "9C+4H")


def test_a_mode_written_by_the_page_is_dealt_for_like_any_click():
    player = Player()
    player.widget.set_state({"mode": "learn"})
    player.wait()
    assert (player.widget.mode, len(player.widget.deal.cards)) == ("learn", 16)


@pytest.mark.parametrize("fault", [InvalidDeal("No luck."), KeyboardInterrupt()])
def test_a_deal_that_fails_in_a_cell_leaves_the_board_in_play(dealer, fault):
    player, dealer.fault = Player(deal=2), fault
    dealer.let_go.set()
    with pytest.raises(type(fault)):
        player.widget.new_game()
    player.play("KH")
    assert player.moves == "KH"


def test_a_deal_that_fails_on_a_click_says_so(dealer):
    player, dealer.fault = Player(deal=2), InvalidDeal("No luck.")
    dealer.let_go.set()
    player.send("new_game")
    assert (player.said, player.view["answered"]) == ("No luck.", {player.name: 1})


@pytest.mark.parametrize("request_type", ["new_game", "set_mode"])
def test_a_slow_deal_is_still_one_message(monkeypatch, request_type):
    player, sent = Player(rules="pyramid-microsoft"), []
    monkeypatch.setattr(player.widget, "_send", lambda message, **_: sent.append(message))
    player.ask(request_type, value="learn")
    assert [json.loads(message["state"]["_slice_game"]) for message in sent] == [2]
