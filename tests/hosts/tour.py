"""What every host is put through: moves, and each kind of search."""

from playwright.sync_api import expect

from tests.browser.board_on_page import BoardOnPage

CELL = "from giza_widget import *\nw = GizaWidget(deal=2); w"


def play_and_search(page):
    """On Giza's deal 2. It ends in play mode, with four cards gone."""
    board = BoardOnPage(page)
    board.card("8C").wait_for()
    board.play("8C+5D", "JH+2D")

    board.press("Solve")
    board.press("Last")
    expect(board.cards).to_have_count(0)
    board.press("Close the line")
    expect(board.cards).to_have_count(48)

    board.choose("Analyse this game")
    expect(board.root).to_contain_text("keeps the win")
    board.press("Review")
    expect(board.root.get_by_role("group", name="Game review")).to_contain_text("No mistake")
    board.press("Leave the analysis")

    board.press("Hint")
    board.press("Show the move")
    expect(board.status).to_contain_text("It goes alone")
    board.root.locator("[data-card][data-marked]").click()
    expect(board.cards).to_have_count(47)
    page.keyboard.press("u")
    expect(board.cards).to_have_count(48)
    return board
