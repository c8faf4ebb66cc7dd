import re

import pytest
from playwright.sync_api import expect

from giza_widget import GizaWidget, Lesson, class_report, solve, worksheet

pytestmark = pytest.mark.slow

LESSON = Lesson(facts=[(4, 9), (5, 8)], seed=7, timer=True)


def test_a_level_from_start_to_end(lab, lab_folder):
    board = lab.show("GizaWidget(progress='class/')")
    expect(board.root.get_by_role("timer")).to_have_count(0)
    board.root.get_by_label("My name").fill("<i>Table</i> 1")
    board.press("OK")
    for _ in range(8):
        board.press("I don't know")
        board.press("Next")
    expect(board.root).to_contain_text("<i>Table</i> 1’s stars")
    first, *rest = lab.python(value="[str(move) for move in solve(w.position).moves]")

    board.click(first[:2])
    expect(board.root).to_contain_text(re.compile(r"1[01] \+ \? = 13"))
    board.press("Hint")
    board.press("Hint")
    expect(board.root.locator(".giza-picture svg")).to_be_visible()
    big_cards = lab.python(value="[str(card) for card in w.deal.cards if card.value > 9]")
    board.click(next(card for card in big_cards if card != first[:2]))
    expect(board.status).to_contain_text("too many")
    expect(board.card(first[:2])).to_have_attribute("aria-pressed", "true")
    board.click(first[3:])
    expect(board.root).to_contain_text("The fact family")
    board.play(*rest)
    board.press("Play again")
    expect(board.cards).to_have_count(16)

    rows = class_report(lab_folder / "class").rows
    assert sum(row["right_without_help"] for row in rows) == 7
    assert all(row["median_seconds"] is not None for row in rows if row["tries"])


def test_the_teachers_timer_stops_at_the_end_and_starts_anew_with_the_next_deal(lab):
    board = lab.show(f"GizaWidget(lesson={LESSON!r})")
    timer = board.root.get_by_role("timer")
    expect(timer).not_to_have_text("0:00")
    board.click_at_once(*solve(GizaWidget(lesson=LESSON).deal).moves)
    expect(board.root).to_contain_text("You did it!")
    stopped = timer.inner_text()
    lab.page.wait_for_timeout(1200)
    assert timer.inner_text() == stopped
    board.press("New game")
    expect(timer).to_have_text("0:00")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("lesson", [LESSON, Lesson(rows=7, seed=1)], ids=["small", "full"])
def test_a_worksheet_prints_on_two_pages_and_its_key_on_one(browser, paper, lesson):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(worksheet(lesson).html)
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
        page.get_by_label("Print only the answer key").check()
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_new_name_replaces_the_old(lab):
    board = lab.show("GizaWidget(mode='learn')")
    board.press("Name and level")
    for name in ("Table 1", "Table 2"):
        board.root.get_by_label("My name").click()
        lab.page.keyboard.type(name)
        lab.page.keyboard.press("Enter")
        expect(board.status).to_have_text(re.compile(f"^Hello, {name}!$"))
