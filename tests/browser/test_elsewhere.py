"""Help with a game that is being played on another table."""

import re

import pytest
from playwright.sync_api import expect

from giza_widget import Deal
from giza_widget.engine.cards import rank_label
from tests.browser.board_on_page import BoardOnPage
from tests.browser.servers import new_page

REAL = Deal.numbered(4, "pyramid-microsoft")
LABELS = [rank_label(card.value) for card in REAL.cards]


def test_a_rank_typed_after_choosing_the_game_goes_to_the_table(lab):
    lab.run("w = GizaWidget(mode='edit'); w")
    board = BoardOnPage(lab.page)
    game = board.root.get_by_label("Game", exact=True)
    game.focus()
    game.select_option("Pyramid")
    expect(board.root).to_contain_text("Stock, next card first")
    lab.page.keyboard.type("".join(LABELS[:28]) + "8????")
    expect(board.root.locator('[data-place="??"]')).to_have_count(2)
    lab.page.keyboard.press("p")
    expect(board.button("Play this move")).to_be_visible()
    lab.page.keyboard.type("dd4")
    expect(board.root.get_by_role("button", name="Correct card 2, 4")).to_be_visible()
    lab.page.keyboard.press("Backspace")
    lab.page.keyboard.type("5")
    expect(board.status).to_contain_text("Card 2 of the stock is a 5.")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_on_a_phone_it_takes_few_taps_and_no_scrolling(browser, in_voila, size):
    page = new_page(browser, viewport={"width": size[0], "height": size[1]}, has_touch=True)
    page.goto(in_voila("from giza_widget import *\nGizaWidget(mode='edit')"))
    board, taps = BoardOnPage(page), []

    def tap(button):
        expect(button).to_be_in_viewport(ratio=0.9)
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 24
        taps.append(button.tap())

    board.root.get_by_label("Game", exact=True).select_option("Pyramid (Microsoft)")
    expect(board.root).to_contain_text("Stock, next card first")
    for label in LABELS[:29]:
        tap(board.root.get_by_role("button", name=re.compile(f"^{label}, . left")))
    tap(board.button("Play this position"))
    expect(board.button("Play this move")).to_be_visible()
    assert len(taps) + 2 <= 35  # Choosing from the list takes two.

    for label in LABELS[29:32]:
        tap(board.button("Draw"))
        expect(board.root.get_by_text("Which card came up?").first).to_be_visible()
        tap(board.button(label))
        expect(board.button("Play this move")).to_be_in_viewport()
    board.root.get_by_text("Correct a card of the pyramid").tap()
    board.button("Correct row 7, card 1, 2").tap()
    tap(board.button("A"))
    expect(board.status).to_have_text("Row 7, card 1 is an ace.")
    page.close()
