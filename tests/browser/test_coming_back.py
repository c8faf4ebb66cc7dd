import pytest
from playwright.sync_api import expect

from giza_widget import puzzle
from tests.browser.board_on_page import BoardOnPage

pytestmark = pytest.mark.slow


def test_a_position_is_set_up_by_taps_and_keys(lab):
    board = lab.show()
    board.choose("Set up a position")
    expect(board.button("row 1, card 1: empty")).to_be_focused()
    lab.start("import time; time.sleep(1)")  # the keys get ahead of the picture
    lab.page.keyboard.type("9 10 4")
    expect(board.root).to_contain_text("no 3s and one 10")
    board.button("column 8: empty").first.tap(position={"x": 14, "y": 10})
    board.button("3, 4 left").tap()
    board.press("Play this position")
    board.press("Solve")
    expect(board.button("1 10 (row 2, card 1) + 3 (column 8)")).to_be_visible()
    expect(board.card("TC")).to_have_attribute("aria-label", "10, free, row 2, card 1")


def test_a_puzzle_is_tried_on_the_table(lab):
    found = puzzle(seed=1)
    wrong = next(move for move in found.position.legal_moves() if move != found.move)
    board = lab.show("GizaWidget(mode='puzzle', position=puzzle(seed=1).position)")
    board.click_at_once(wrong)
    expect(board.status).to_contain_text(f"No: {wrong.label} loses")
    board.press("Try again")
    board.press(found.move.label)
    expect(board.status).to_contain_text("Yes")


def test_a_double_click_discards_one_game_and_it_can_be_brought_back(lab):
    board = lab.show("GizaWidget('pyramid', deal=1)")
    lab.python("for deal in (2, 3, 4): w.play('draw'); w.new_game(deal=deal)")
    board.press("Games")
    games = board.root.locator(".giza-listed-game")
    expect(games).to_contain_text(["deal 3", "deal 2", "deal 1"])
    board.root.get_by_role("button", name="Discard Pyramid, deal 2").dblclick()
    expect(games).to_contain_text(["deal 3", "deal 1"])
    assert board.has_focus()
    board.press("Bring it back")
    expect(games).to_contain_text(["deal 2", "deal 3", "deal 1"])


def test_the_daily_deal_and_the_statistics(lab):
    board = lab.show("GizaWidget(player='keen')")
    board.choose("Today's deal")
    expect(board.root).to_contain_text("Daily deal")
    lab.python("for move in solve(w.position).moves: w.play(move)")
    lab.run("GizaWidget(player='keen')")
    board = BoardOnPage(lab.page)
    board.choose("Statistics")
    expect(board.root.get_by_role("group", name="Statistics")).to_contain_text("1 day in a row")


def test_the_statistics_fit_a_phone(lab, narrow):
    narrow({"width": 390, "height": 800})
    board = lab.show("GizaWidget(deal=2)")
    lab.python("for move in solve(w.position).moves: w.play(move)")
    lab.python("w.new_game(deal=7)")
    lab.python("for move in solve(w.position).moves: w.play(move)")
    board.choose("Statistics")
    expect(board.root.get_by_role("table")).to_contain_text("Medium")
    assert board.root.locator(".giza-panels").evaluate("it => it.scrollWidth <= it.clientWidth")
