import pytest

from giza_widget import Deal, InvalidDeal, Position
from tests.player import Player
from tests.support import after


def typing(player, keys):
    for key in keys:
        player.send("enter", key=key)
    return player.view["editor"]


@pytest.fixture
def player():
    return Player(deal=2, mode="edit")


def test_a_position_is_typed_and_played(player):
    player.send("set_draft", name="game", value="pyramid-microsoft")
    typing(player, "94q10-5")
    for part, keys in (("stock", "38"), ("waste", "a")):
        player.send("select", part=part, at=0)
        typing(player, keys)
    player.send("set_draft", name="pass", value=2)
    player.accept("Play this position")
    text = "9\n4 Q\n10 -- 5\nWaste: A\nStock: 3 8\nPass: 2"
    assert player.widget.position == Position.parse(text, "pyramid-microsoft")
    assert (player.widget.mode, player.view["heading"]["deal"]) == ("play", "Your own position")
    player.send("set_rule", name="passes", value=2)
    assert player.widget.position.remaining.bit_count() == 8


def test_a_whole_deal_with_its_suits(player):
    deal = Deal.numbered(5)
    shown = typing(player, "".join(map(str, deal.cards)))
    assert (shown["placed"], shown["reading"]) == ("52 cards placed.", "")
    player.accept("Play this position")
    assert (player.widget.deal, player.widget.deal.has_suits) == (deal, True)


def test_it_shows_what_is_left_and_why_a_position_is_impossible(player):
    shown = typing(player, "9h-4")
    assert [left for code, _, left in shown["ranks"] if code in "94K"] == [3, 3, 4]
    assert shown["reading"] == "The other 50 are gone."
    assert "Row 2, card 1 cannot be a gap" in typing(player, "k")["reading"]
    player.accept("Play this position")
    assert ("cannot be a gap" in player.said, player.widget.mode) == (True, "edit")
    typing(player, "9h")
    assert player.said == "9♥ is there more than once."
    assert typing(player, "999")["table"][:8] == ["9H", "", "4", "K", "9", "9", "9", ""]
    assert "five 9s" in player.said


def test_ranks_are_typed_as_numbers_too(player):
    assert "".join(typing(player, "11 12 13 1 1 1 1 2 10")["table"]) == "JQKAAAA2T"


def test_slips_are_rubbed_out_and_undone(player):
    assert typing(player, ["9", "4", "Backspace", "Backspace", "k"])["table"][:2] == ["K", ""]
    player.send("clear")
    player.send("undo")
    assert player.view["editor"]["table"][0] == "K"


def test_the_draft_is_there_tomorrow_and_the_game_is_untouched(tmp_path):
    player = Player(deal=2, player=tmp_path)
    player.play("KH")
    player.send("set_mode", value="edit")
    table = typing(player, "9h4-10d5s")["table"]
    tomorrow = Player(player=tmp_path)
    assert tomorrow.view["editor"]["table"] == table
    tomorrow.send("set_mode", value="play")
    assert tomorrow.moves == "KH"


def test_typing_goes_on_after_the_last_card_tomorrow_and_in_another_game(tmp_path):
    typing(Player(mode="edit", player=tmp_path), "94-")
    tomorrow = Player(mode="edit", player=tmp_path)
    typing(tomorrow, "q")
    tomorrow.send("set_draft", name="game", value="pyramid")
    assert typing(tomorrow, "5")["table"][:5] == ["9", "4", "Q", "5", ""]


def test_copying_a_game_gives_away_no_unseen_card():
    player = Player(rules="pyramid", deal=1, mode="edit")
    player.widget.game.play("draw")
    player.accept("Start from my game")
    stock, waste, _ = (cards[:-1] for *_, cards in player.view["editor"]["piles"])
    assert (stock, waste) == (["??"] * 23, [str(player.widget.game.position.waste[0])])


def test_a_missed_stock_card_is_inserted_and_an_extra_one_deleted():
    player, deal = Player(rules="pyramid", mode="edit"), Deal.numbered(6, "pyramid")
    ranks = [str(card)[0] for card in deal.cards]
    shown = typing(player, ranks[:39] + ranks[40:])
    assert shown["reading"].endswith("ends the stock. If you skipped it, insert it.")
    player.send("select", part="stock", at=11)
    typing(player, ["Insert", ranks[39], "-", "Insert", ranks[40]])
    player.accept("Play this position")
    assert [card.value for card in player.widget.deal.cards] == [card.value for card in deal.cards]
    player.ask("solve")  # The player has typed every card, so there is nothing to peek at.
    assert player.said.startswith("Winnable in")


def test_it_asks_for_the_pass_and_for_the_cards_that_are_gone():
    player = Player(rules="pyramid", mode="edit")
    player.send("paste_position", text="9\n4 Q\n10 -- 5\nWaste: A\nStock: 3 8")
    player.accept("Play this position")
    assert player.said.startswith("Which pass")
    player.accept("Pass 2")
    assert player.widget.position.pass_number == 2

    player.send("set_mode", value="edit")
    dealt = after(Deal.numbered(617, "pyramid").start(), "KD TC+3D draw")
    player.send("paste_position", text=str(dealt).split("Stock:")[0])
    player.accept("Play this position")
    assert player.said.startswith("Which pairs and kings are gone?")
    assert typing(player, "kdtc3d")["reading"].startswith("The last 23 cards of the stock are")
    player.accept("Play this position")
    assert (player.widget.position.unknown, player.widget.deal.has_suits) == (23, True)


def test_cards_that_pair_off_are_not_taken_to_be_all_that_is_left():
    player, text = Player(rules="pyramid", mode="edit"), "9\n4 Q\nWaste: A"
    with pytest.raises(InvalidDeal, match=r"Which pairs.*Stock: none"):
        Position.parse(f"{text}\nPass: 1")
    player.send("paste_position", text=text)
    for press in ("Play this position", "Pass 1", "All the others are gone"):
        player.accept(press)
    assert player.widget.position == Position.parse(f"{text}\nStock: none\nPass: 1")


def test_two_question_marks_are_one_unknown_card():
    player = Player(rules="pyramid", mode="edit")
    typing(player, "?")
    assert player.said == "Only cards that are still in the stock can be unknown."
    player.send("select", part="stock", at=0)
    assert typing(player, ["8", *"????", "??"])["piles"][0][2] == ["8", "??", "??", "??", ""]


def test_a_position_is_pasted_in_the_editor_or_on_the_table(player):
    position = Deal.numbered(617, "pyramid").start().after("KD").after("draw")
    player.send("paste_position", text=str(position))
    player.accept("Play this position")
    assert player.widget.position.legal_moves() == position.legal_moves()
    player.send("paste", text=str(position))
    assert player.widget.position == position
