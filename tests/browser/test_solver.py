import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_check_and_hint(lab):
    board = lab.show("GizaWidget(Rules.named(overlap=True), deal=2)")
    board.press("not checked: check")
    expect(board.status).to_contain_text("This deal can be won")
    lab.page.keyboard.press("h")
    board.press("Show the move")
    expect(board.status).to_contain_text("Take K♥")
    expect(board.card("KH")).to_have_attribute("data-marked", "")


def test_the_line_player(lab):
    board, keyboard = lab.show(), lab.page.keyboard
    slider = board.root.get_by_role("slider")
    board.press("Solve")
    expect(slider).to_be_focused()
    for key, step in [("ArrowRight", "1"), ("End", "28"), ("ArrowLeft", "27"), ("Home", "0")]:
        keyboard.press(key)
        expect(board.root).to_contain_text(f"{step} of 28")
    for name, step in [("Last", "28"), ("Previous", "27"), ("First", "0"), ("Next", "1")]:
        board.press(name)
        expect(slider).to_have_value(step)
    expect(board.root.locator(".giza-mark").first).to_contain_text("= 13")

    slider.fill("24")
    board.root.get_by_label("Speed").select_option("4")
    expect(board.root).to_contain_text("24 of 28")
    board.press("Play")
    expect(board.cards).to_have_count(0)
    expect(board.button("Play")).to_be_visible()

    board.root.locator(".giza-move").nth(4).click()
    expect(slider).to_have_value("5")
    assert lab.python(value="len(w.game.moves)") == 0
    board.press("Take over here")
    expect(slider).to_have_count(0)
    assert lab.python(value="len(w.game.moves)") == 5


def test_playback_gives_way_to_the_player(lab):
    board = lab.show("GizaWidget(deal=4)")
    board.press("Solve")
    board.root.get_by_label("Speed").select_option("0.5")
    keyboard = lab.page.keyboard
    for interrupt in (
        lambda: board.press("Undo"),
        lambda: board.press("Hint"),
        lambda: keyboard.press("h"),
        lambda: board.click("7S"),
    ):
        board.press("Play")
        expect(board.button("Pause")).to_be_visible()
        interrupt()
        expect(board.button("Play")).to_be_visible()
    expect(board.card("7S")).to_have_attribute("aria-pressed", "true")


def test_notes_decisions_and_the_pairing_after_a_click_on_the_table(lab):
    board = lab.show("GizaWidget(deal=4, line=solve(Deal.numbered(4)))")
    expect(board.root).to_contain_text("The tempting 9♥ + 4♦ loses")
    board.root.locator(".giza-stage").click(position={"x": 5, "y": 5})
    lab.page.keyboard.press("ArrowRight")
    expect(board.root).to_contain_text("1 of 28")
    board.press("Next decision")
    expect(board.root).to_contain_text("6 of 28")
    board.root.get_by_label("Draw the whole pairing").check()
    expect(board.root.locator(".giza-tag")).to_have_count(board.cards.count())
