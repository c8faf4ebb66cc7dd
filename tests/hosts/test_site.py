"""`make site`: the front page, the manual, the notebooks, and a class with no server."""

import re

import pytest
from playwright.sync_api import expect

from giza_widget import GizaWidget, Lesson, solve
from tests.browser.classroom import ChildAtTablet, classroom, press
from tests.browser.servers import CHROMIUM_FLAGS, Notebook, chromium
from tests.hosts.storage_faults import NO_STORAGE
from tests.hosts.tour import CELL, play_and_search
from tests.school import tries
from tests.support import ROOT


@pytest.fixture
def elsewhere(browser):
    """A browser for which school.test is this computer, and so not a secure origin."""
    flags = [
        *CHROMIUM_FLAGS,
        "--host-resolver-rules=MAP school.test 127.0.0.1",
        "--no-proxy-server",
    ]
    other = browser.browser_type.launch(executable_path=chromium(), args=flags)
    yield other
    other.close()


def test_the_childs_page_keeps_its_work_on_plain_http_and_hands_it_in(
    site, elsewhere, page, tmp_path
):
    with classroom(tmp_path / "class") as (own_page, _):
        page.goto(own_page)
        page.get_by_role("textbox", name="Class list").fill("Ada\nBen")
        page.get_by_label("Language", exact=True).select_option(label="Français")
        page.get_by_label("Start each day with a check").uncheck()
        page.get_by_label("Site address").fill(site.replace("127.0.0.1", "school.test"))
        press(page, "Make a link")
        link = page.get_by_role("link", name="Link to the site").get_attribute("href")

        child = ChildAtTablet(elsewhere, link).sit("Ada")
        assert child.page.evaluate("isSecureContext") is False
        child.answer()
        child.page.reload()
        expect(child.cards).to_have_count(14, timeout=60_000)
        while child.cards.count():
            child.answer()
        child.press("Rejouer")
        expect(child.cards).to_have_count(16)
        child.press("Au suivant")
        child.sit("Ben").answer()
        expect(child.page.get_by_role("alert")).to_have_count(0)
        child.press("Au suivant")
        expect(child.page.get_by_role("alert")).to_contain_text("Touche Rendre")
        with child.page.expect_download() as handed_in:
            child.press("Rendre")
        expect(child.page.get_by_role("alert")).to_contain_text("dans un fichier")
        handed_in.value.save_as(file := tmp_path / handed_in.value.suggested_filename)

        for said in ("8 answers from Ada and 1 answer from Ben", "nothing new"):
            page.get_by_label("Hand in").set_input_files(file)
            expect(page.get_by_text(said)).to_be_visible()
    assert tries(tmp_path / "class") == {"Ada": 8, "Ben": 1}
    assert not child.faults + child.page.refused


def test_a_browser_that_keeps_nothing_says_so(site, browser):
    link = f"{site}/class/index.html#names=Ada"
    child = ChildAtTablet(browser, link, lambda page: page.add_init_script(NO_STORAGE))
    child.press("Ada")
    assert len(child.take_check()) == 10
    child.answer()
    expect(child.page.get_by_role("alert")).to_contain_text("cannot keep your work")
    child.page.goto(f"{link}&language=es&level=9")
    expect(child.page.locator("main")).to_contain_text("Avisa a un adulto", timeout=60_000)
    expect(child.page.locator("main")).to_contain_text("There is no level '9'")
    child.page.context.close()


def test_jupyterlite(site, page):
    notebook = Notebook(page, f"{site}/lab/index.html?path=play.ipynb")
    notebook.run(CELL)
    play_and_search(page)

    lesson = Lesson(facts=[(4, 9), (5, 8)], seed=7)
    board = notebook.show(f"GizaWidget(lesson={lesson!r}, progress='class/a.jsonl')")
    board.press("Hint")
    expect(board.status).to_contain_text("Tap a bright card first")
    board.click("8D")
    board.press("Hint")
    expect(board.root).to_contain_text("Make ten first")
    page.keyboard.press("Escape")
    board.play(*solve(GizaWidget(lesson=lesson).deal).moves)
    expect(board.root).to_contain_text("You did it!")
    notebook.run(
        "right = [row['right'] for row in class_report('class').rows]\n"
        "print(right, survey('giza', range(1, 41), workers=2, progress=False).total)"
    )
    expect(page.locator(".jp-OutputArea").first).to_contain_text("[4, 4] 40")
    assert not page.refused


def test_a_tablets_work_from_release_0_1_is_still_there(site, page):
    work = (ROOT / "tests/fixtures/progress-format-2.jsonl").read_text("utf-8")
    page.goto(f"{site}/index.html")
    page.evaluate("work => localStorage['giza-file /giza/7/learner-ada.jsonl'] = work", work)
    page.goto(f"{site}/class/index.html#class=7&names=Ada&speak=1&check=0")
    for _ in range(2):  # The second time it comes from the new storage.
        with page.expect_download() as handed_in:
            press(page, "Hand in")
        assert handed_in.value.path().read_text("utf-8") == work
        assert not [key for key in page.evaluate("Object.keys(localStorage)") if "/giza/7" in key]
        page.reload()
    press(page, "Ada")  # What is read aloud is the one slice that is a plain text.
    page.locator("[data-card]").first.wait_for()


def test_every_link_and_picture_of_the_front_page_and_the_manual_is_there(site_folder):
    pages = [site_folder / "index.html", *(site_folder / "manual").glob("*.html")]
    for page in (it for it in pages if it.name != "404.html"):
        for address in re.findall(r'(?:href|src)="([^"#?]+)', page.read_text("utf-8")):
            assert (page.parent / address).exists(), (page.name, address)


def test_the_manual_has_a_search_and_pages_that_step(site, page):
    page.goto(f"{site}/")
    page.get_by_role("link", name="Read the manual").click()
    page.get_by_role("textbox", name="Search").press_sequentially("worksheet")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Run a class")
    for name in ("lines", "search"):
        page.goto(f"{site}/manual/{name}.html")
        page.locator("iframe").scroll_into_view_if_needed()
        frame = page.frame_locator("iframe")
        expect(frame.locator("[data-card]").first).to_be_visible()
        frame.get_by_role("button", name="Last", exact=True).click()
        expect(frame.locator(".giza-widget")).to_contain_text(re.compile(r"(52|10) of \1"))
    assert not page.refused
