"""`make site`: JupyterLite, and the child's page with no server behind it."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from giza_widget import GizaWidget, Lesson, solve
from tests.browser.classroom import ChildAtTablet, classroom, press
from tests.browser.servers import CHROMIUM_FLAGS, Notebook, chromium, served
from tests.hosts.tour import CELL, play_and_search
from tests.school import tries
from tests.support import ROOT

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, ROOT / "site/build.py", folder / "site"], check=True)
    with served(folder, "http.server", "{port}", "--bind=127.0.0.1", "--directory=site") as address:
        yield address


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
    address, elsewhere, page, tmp_path
):
    with classroom(tmp_path / "class") as (own_page, _):
        page.goto(own_page)
        page.get_by_role("textbox", name="Class list").fill("Ada\nBen")
        page.get_by_label("Language", exact=True).select_option(label="Français")
        page.get_by_label("Start each day with a check").uncheck()
        page.get_by_label("Site address").fill(address.replace("127.0.0.1", "school.test"))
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
        with child.page.expect_download() as handed_in:
            child.press("Rendre")
        handed_in.value.save_as(file := tmp_path / handed_in.value.suggested_filename)

        for said in ("8 answers from Ada and 1 answer from Ben", "nothing new"):
            page.get_by_label("Hand in").set_input_files(file)
            expect(page.get_by_text(said)).to_be_visible()
    assert tries(tmp_path / "class") == {"Ada": 8, "Ben": 1}
    assert not child.faults + child.page.refused


def test_a_browser_that_keeps_nothing_says_so(address, browser):
    link = f"{address}/class/index.html#names=Ada"
    child = ChildAtTablet(browser, link, lambda page: page.add_init_script(NO_STORAGE))
    child.press("Ada")
    assert len(child.take_check()) == 10
    child.answer()
    expect(child.page.get_by_role("alert")).to_contain_text("cannot keep your work")
    child.page.goto(f"{link}&language=es&level=9")
    expect(child.page.locator("main")).to_contain_text("Avisa a un adulto", timeout=60_000)
    expect(child.page.locator("main")).to_contain_text("There is no level '9'")
    child.page.context.close()


def test_jupyterlite(address, page):
    notebook = Notebook(page, f"{address}/lab/index.html?path=play.ipynb")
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
