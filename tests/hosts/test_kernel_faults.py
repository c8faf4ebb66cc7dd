import pytest
from playwright.sync_api import expect

from giza_widget import Deal
from tests.browser.board_on_page import BoardOnPage
from tests.browser.servers import KERNEL
from tests.support import codes, rigged, winning_line

MOVES = "' '.join(map(str, w.game.moves))"
LINE = winning_line(Deal.numbered(2))


@pytest.mark.usefixtures("animated")
def test_a_whole_game_clicked_before_the_kernel_answers(lab):
    board = lab.show()
    board.click_at_once(*LINE)
    expect(board.cards).to_have_count(0)
    assert lab.python(value=MOVES) == codes(LINE)


@pytest.mark.usefixtures("animated")
def test_double_and_triple_clicks_count_once(lab):
    deal = rigged("giza", {30: "KS", 29: "KH", 28: "KD", 21: "9H", 22: "4C"})
    board = lab.show(f"GizaWidget(deal={deal!r})")
    # Slow enough for the first king to go, and the next clicks to land on the one beneath.
    board.card("KS").click(click_count=3, delay=120, position={"x": 20, "y": 12})
    board.card("9H").dblclick()
    board.card("4C").click(click_count=3)
    expect(board.cards).to_have_count(49)
    expect(board.root.locator('[aria-pressed="true"]')).to_have_count(0)
    assert lab.python(value=MOVES) == "KS 9H+4C"


@pytest.mark.usefixtures("animated")
def test_two_views_played_at_once(lab):
    lab.run("w = GizaWidget(deal=2); display(w, w)")
    views = BoardOnPage(lab.page), BoardOnPage(lab.page, 1)
    views[1].card("KH").wait_for()
    lab.page.evaluate(
        """() => document.querySelectorAll('.giza-widget').forEach((root, view) => {
            for (const code of [['8C', '5D', 'KH'], ['8D', '5D', 'KH', '8S', '5S']][view])
                root.querySelector(`[data-card="${code}"]`).click();
        })"""
    )
    for view in views:
        expect(view.cards).to_have_count(47)
    assert lab.python(value=MOVES) == "8C+5D KH 8S+5S"


def test_a_busy_kernel_is_announced_and_no_click_is_lost(lab):
    board = lab.show()
    # Hold the lock too, for hosts that take clicks on another thread while a cell runs.
    lab.start("import time\nwith w._board.transactions.transaction(): time.sleep(4); w.play('KH')")
    lab.page.wait_for_timeout(500)
    board.click_at_once("8C+5D")
    expect(board.status).to_contain_text("Waiting for the kernel")
    expect(board.status).to_contain_text("8♣ + 5♦ = 13")
    assert lab.python(value=MOVES) == "KH 8C+5D"


def test_twenty_boards_in_one_notebook(lab):
    lab.run("boards = [GizaWidget(deal=2) for _ in range(20)]; display(*boards)")
    last = BoardOnPage(lab.page, 19)
    last.play("8C+5D")
    BoardOnPage(lab.page).play("KH")
    assert lab.python(value="[board.cleared for board in boards]") == [1, *[0] * 18, 2]


@pytest.mark.usefixtures("animated")
def test_closed_boards_leave_no_timer_in_the_page(lab):
    lab.page.evaluate(
        """() => {
            const [set, clear] = [setInterval, clearInterval];
            window.ticking = new Set();
            window.setInterval = (...args) => {
                const id = set(...args);
                if (new Error().stack.includes('blob:')) ticking.add(id);
                return id;
            };
            window.clearInterval = id => { ticking.delete(id); clear(id) };
        }"""
    )
    board = lab.show("GizaWidget(lesson=Lesson(timer=True))")
    assert lab.page.evaluate("ticking.size") == 1
    lab.python("w.close()")
    expect(board.root).to_have_count(0)
    assert lab.page.evaluate("ticking.size") == 0


def test_after_a_restart_the_board_says_so_and_autosave_resumes(lab):
    cell = "GizaWidget(deal=2, autosave='restart.json')"
    board = lab.show(cell)
    board.play("KH")
    lab.page.evaluate(f"{KERNEL}.restart()")
    lab.wait_for_kernel()
    board.click_at_once("8C+5D")
    expect(board.status).to_contain_text("cell again")
    expect(lab.show(cell, before="from giza_widget import *").cards).to_have_count(51)


def test_a_kernel_that_dies_is_reported(lab):
    board = lab.show()
    lab.start("import os; os._exit(1)")
    lab.page.get_by_role("dialog").get_by_role("button", name="Ok").click()
    lab.wait_for_kernel()
    board.click("KH")
    expect(board.status).to_contain_text("cell again")
