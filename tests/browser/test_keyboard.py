import pytest
from playwright.sync_api import expect

from giza_widget import Deal
from tests.support import line_ending

pytestmark = pytest.mark.slow

CELLS = "jupyterapp.shell.currentWidget.content.widgets.map(cell => cell.model.type)"


def test_a_game_is_won_by_keyboard_alone(lab):
    board, keyboard = lab.show(), lab.page.keyboard
    board.button("Help").focus()
    keyboard.press("Tab")
    for move in line_ending(Deal.numbered(2), "won"):
        for card, key in zip(move.cards, ("Enter", "Space"), strict=False):
            board.walk_to(card)
            keyboard.press(key)
        board.wait_until_gone(move.cards[0])
    expect(board.button("Play another deal")).to_be_focused()


def test_arrows_reach_every_card(lab):
    board, reached = lab.show(), set()
    board.card("8D").focus()
    lab.page.keyboard.press("ArrowUp")
    assert board.focused_card() == "2H"
    for _ in range(52):
        lab.page.keyboard.press("ArrowRight")
        reached.add(board.focused_card())
    assert len(reached) == 52


def test_shortcuts(lab):
    board, keyboard = lab.show("GizaWidget('pyramid', deal=1)"), lab.page.keyboard
    board.card("4C").focus()
    keyboard.press("Enter")
    keyboard.press("Escape")
    expect(board.card("4C")).to_have_attribute("aria-pressed", "false")
    for key, stock in [("d", 23), ("u", 24), ("r", 23), ("Control+z", 24), ("Control+Shift+Z", 23)]:
        keyboard.press(key)
        expect(board.root).to_contain_text(f"Stock {stock}")
    keyboard.press("?")
    expect(board.root).to_contain_text("Draw or redeal")
    keyboard.press("Escape")
    expect(board.button("Help")).to_be_focused()


@pytest.mark.usefixtures("animated")
def test_no_key_reaches_the_notebook(lab):
    board, keyboard = lab.show(), lab.page.keyboard
    cells = lab.page.evaluate(CELLS)
    places = [
        lambda: board.play("KH"),  # the focused card leaves the page
        lambda: board.press("Restart"),  # the focused button is switched off
        lambda: board.root.locator(".giza-hud").click(),
        lambda: (board.press("Options"), board.press("Close")),
    ]
    for go_there in places:
        go_there()
        for key in "ddxabm00":
            keyboard.press(key)
        assert board.has_focus()
        assert lab.page.evaluate(CELLS) == cells
    expect(lab.page.get_by_role("dialog")).to_have_count(0)


def test_tab_leaves_and_ctrl_s_still_saves(lab, lab_folder):
    board = lab.show("GizaWidget(deal=424242)")
    board.root.locator('[data-card][tabindex="0"]').focus()
    with lab.page.expect_response(
        lambda response: response.request.method == "PUT" and "contents" in response.url
    ):
        lab.page.keyboard.press("Control+s")
    assert "deal=424242" in (lab_folder / "test.ipynb").read_text()
    lab.page.keyboard.press("Tab")
    assert not board.has_focus()


def test_the_way_in_that_the_board_tells_of(lab):
    board, keyboard = lab.show(), lab.page.keyboard
    lab.page.locator(".cm-content").first.click()
    keyboard.press("Escape")
    for _ in range(12):
        if not board.focused_card():
            keyboard.press("Tab")
    assert board.focused_card() == "8D"
    keyboard.press("?")
    expect(board.root.get_by_text("Pick a card")).to_be_in_viewport(ratio=1)


def test_the_clipboards_keys_bubble_up_for_vs_code_and_change_no_cell(lab):
    board, keyboard = lab.show(), lab.page.keyboard
    cells = lab.page.evaluate(CELLS)
    lab.page.evaluate(
        """() => { window.bubbled = [];
            document.body.addEventListener("keydown", ({key}) => bubbled.push(key)) }"""
    )
    board.card("8D").focus()
    for key in ("Meta+v", "Control+c", "Control+x", "v", "Control+b"):
        keyboard.press(key)
    assert [key for key in lab.page.evaluate("bubbled") if len(key) == 1] == ["v", "c", "x"]
    assert (lab.page.evaluate(CELLS), board.has_focus()) == (cells, True)
