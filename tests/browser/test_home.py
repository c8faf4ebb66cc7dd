"""`giza learn`: a child's day, and the grown-up's page."""

import pytest
from playwright.sync_api import expect

from giza_widget import class_report
from tests.browser.classroom import ChildAtTablet, classroom, press
from tests.children import solved

pytestmark = pytest.mark.slow

IPAD = """
window.spoken = [];
let isAllowed = false, isInTap = false;
addEventListener("click", () => { isInTap = true; setTimeout(() => { isInTap = false }) }, true);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => ["Albert", "Bad News", "Eddy", "Samantha", "Zarvox"].map(
        name => ({name, lang: "en-US", localService: true, default: true})),
    speak({text, voice}) {
        isAllowed ||= isInTap;
        if (isAllowed && text) spoken.push(`${voice.name}: ${text}`);
    },
    cancel() {},
}});
"""


@pytest.fixture
def child(browser, tmp_path):
    with classroom(tmp_path / "home", name="learn") as (address, _):
        child = ChildAtTablet(browser, address, lambda page: page.add_init_script(IPAD))
        child.page.get_by_label("What is your name?").fill("Ada")
        press(child.page, "OK")
        yield child
    assert not child.faults + child.page.refused
    child.page.context.close()


def test_a_day_from_the_first_run_to_the_grown_ups_page(child, tmp_path):
    page, question = child.page, child.page.locator("[data-question]")
    first = question.inner_text()
    expect(child.cards).to_have_count(0)
    page.reload()
    expect(question).to_have_text(first)
    expect(page.locator(".giza-widget")).to_be_focused()  # It is drawn a frame before that.
    page.keyboard.type(f"{solved(first)[0]}\n")
    expect(question).not_to_have_text(first)

    right = question.inner_text()
    key = page.get_by_role("button", name=f"{solved(right)[0]}", exact=True)
    key.tap()
    expect(page.locator("[data-right]")).to_be_visible()
    key.tap(force=True)  # The second half of a double tap is no answer to the next question.
    expect(question).not_to_have_text(right)

    missed = question.inner_text()
    page.get_by_role("button", name="20", exact=True).dblclick()
    expect(page.locator(".giza-worked")).to_contain_text(
        missed.replace("?", f"{solved(missed)[0]}")
    )
    page.reload()
    press(page, "Next")
    assert not {first, right, missed} & {*child.take_check()}

    child.answer()
    expect(child.status).to_contain_text("= 13")
    child.click(child.pair()[1], tap=True)
    expect(child.root.get_by_text("Yes!").or_(child.root.get_by_text("fact family"))).to_have_count(
        0
    )
    for _ in range(3):
        while child.cards.count():
            child.answer()
        press(page, "Play again")
        child.cards.first.wait_for()
    while child.cards.count():
        child.answer()
    expect(child.root).to_contain_text("All done for today!")
    press(page, "Play on")
    expect(child.cards).to_have_count(24)

    press(page, "Next child")
    page.get_by_text("Add a child").click()
    page.get_by_label("What is your name?").fill("Ben\n")
    page.keyboard.press("Enter")
    question.wait_for()
    page.get_by_role("link", name="For grown-ups").click()
    expect(page.get_by_role("row").filter(has_text="Ada")).to_contain_text("5/6")
    page.get_by_label("Start each day with a check").uncheck()
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.get_by_role("link", name="Back to the child's page").click()
    expect(child.cards).to_have_count(16)
    rows = class_report(tmp_path / "home").rows
    assert [sum(row[it] for row in rows) for it in ("checks", "checks_right", "right")] == [
        8,
        7,
        48,
    ]


def test_an_ipad_speaks_from_the_first_question_in_an_ordinary_voice(child):
    asked = child.take_check(knows=lambda fact: fact != (5, 8))
    spoken = child.page.evaluate("spoken")
    words = {"+": "plus", "−": "take away", "=": "makes", "?": "how many"}
    for question in asked:
        assert any(" ".join(words.get(it, it) for it in question.split()) in it for it in spoken)
    assert spoken[0].startswith("Samantha: Hello, Ada! Tap the missing number.")


@pytest.mark.parametrize("size", [(360, 640), (768, 1024), (740, 360), (1366, 768)], ids=str)
def test_the_check_fits_the_screen_with_keys_that_a_finger_can_hit(child, size):
    child.page.set_viewport_size({"width": size[0], "height": size[1]})
    for then in ("I don't know", None):
        for each in child.page.locator(".giza-key, .giza-asked > div").all():
            expect(each).to_be_in_viewport(ratio=0.99)
            assert min(each.bounding_box()[side] for side in ("width", "height")) >= 36
        if then:
            press(child.page, then)
            child.page.locator(".giza-worked").wait_for()
