"""Hosts that are old, slow, or deaf to threads, and notebooks with no kernel."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.board_on_page import BoardOnPage
from tests.browser.classroom import ChildAtTablet
from tests.browser.servers import Notebook, install, jupyter, voila, write_notebook
from tests.hosts.tour import CELL, play_and_search
from tests.school import ASSIGNMENT, TeacherAtPage, draft_of, tries
from tests.support import ROOT

COLAB = "ipywidgets==7.7.1", "traitlets==5.7.1", "ipykernel==6.17.1", "ipython==7.34.0"

DROP_WHAT_THREADS_SEND = """
import threading, ipywidgets
send, own_thread, dropped = ipywidgets.Widget._send, threading.current_thread(), []

def unless_on_a_thread(widget, *message, **more):
    if threading.current_thread() is own_thread:
        send(widget, *message, **more)
    else:
        dropped.append(message)

ipywidgets.Widget._send = unless_on_a_thread
"""

AFTER_SAFARI_16 = """
for (const [owner, name] of [
    [AbortSignal, "any"], [Object, "groupBy"], [Map, "groupBy"], [Array, "fromAsync"],
    [Element.prototype, "requestFullscreen"], [Element.prototype, "checkVisibility"],
    [HTMLElement.prototype, "showPopover"], [window, "requestIdleCallback"],
]) delete owner[name];
"""


SLOW_TO_LOAD = """
window.Blob = class extends Blob {
    constructor(parts, options) {
        const wait = "await new Promise(go => setTimeout(go, 3000));";
        super(options?.type === "text/javascript" ? [wait, ...parts] : parts, options);
    }
};
"""


def slow_module(seconds):
    wait = f"await new Promise(go => setTimeout(go, {seconds}e3));"
    return f"from giza_widget import GizaWidget\nGizaWidget._esm = {wait!r} + GizaWidget._esm"


def open_in_jupyter(page, address, name="a.ipynb"):
    notebook = Notebook(page, address(name))
    notebook.command("notebook:run-all-cells")
    return notebook


def deal_slowly(board):
    """Practice deals are found on a thread, and come with new scenery."""
    board.choose("Learn")
    board.press("New game")
    expect(board.cards).to_have_count(16)


def test_a_host_that_drops_what_threads_send(page, tmp_path):
    count = "import atexit; atexit.register(lambda: open('dropped', 'w').write(str(len(dropped))))"
    with voila(tmp_path) as address_of:
        page.goto(address_of(DROP_WHAT_THREADS_SEND, count, CELL))
        deal_slowly(play_and_search(page))
    assert int((tmp_path / "dropped").read_text()) >= 4


def test_ipykernel_7_0_1(page, tmp_path):
    install("--no-deps", "--target", tmp_path / "old", "ipykernel==7.0.1")
    write_notebook(tmp_path / "a.ipynb", CELL)
    with jupyter(tmp_path, PYTHONPATH=str(tmp_path / "old")) as address:
        notebook = open_in_jupyter(page, address)
        deal_slowly(play_and_search(page))
        assert notebook.python("import ipykernel", "ipykernel.__version__") == "7.0.1"
    assert "LookupError" not in (tmp_path / ".server.log").read_text()


def test_the_versions_that_colab_has(page, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    install(ROOT, "voila", *COLAB, python=(python := str(tmp_path / "venv/bin/python")))
    formats = (
        "import json; data, _ = get_ipython().display_formatter.format(w)\n"
        "_ = open('formats', 'w').write(json.dumps(list(data)))"
    )
    with voila(tmp_path, python=python) as address_of:
        page.goto(address_of(DROP_WHAT_THREADS_SEND, CELL, formats))
        deal_slowly(play_and_search(page))
    shown = set(json.loads((tmp_path / "formats").read_text()))
    assert {"application/vnd.jupyter.widget-view+json", "image/svg+xml"} <= shown


@pytest.mark.parametrize("seconds", [0, 3])
def test_an_old_ipad_in_voila(page, in_voila, seconds):
    page.add_init_script(AFTER_SAFARI_16)
    page.goto(in_voila(slow_module(seconds), CELL))
    board = play_and_search(page)
    assert board.root.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}


def test_an_old_slow_ipad_in_jupyterlab(page, lab_folder, lab_address):
    page.add_init_script(AFTER_SAFARI_16)
    write_notebook(lab_folder / "ipad.ipynb", slow_module(3), CELL, "w.play('KH')")
    notebook, board = open_in_jupyter(page, lab_address, "ipad.ipynb"), BoardOnPage(page)
    expect(board.cards).to_have_count(51)  # the move that was sent while it loaded
    board.press("Undo")
    play_and_search(page)
    expect(page.get_by_text("Click to show javascript error")).to_have_count(0)
    notebook.python("w.close()")
    expect(board.root).to_have_count(0)


def test_nbconvert_exports_the_picture(page, tmp_path):
    write_notebook(tmp_path / "a.ipynb", CELL)
    command = [sys.executable, "-m", "jupyter", "nbconvert", "--execute", "--to=html", "a.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True)
    page.goto((tmp_path / "a.html").as_uri())
    expect(page.get_by_role("img", name="Giza, deal 2")).to_be_visible()


def test_make_play_opens_a_saved_notebook_on_its_picture(page, lab_folder, lab_address):
    write_notebook(path := lab_folder / "saved.ipynb", CELL)
    notebook = open_in_jupyter(page, lab_address, path.name)
    BoardOnPage(page).play("KH")
    notebook.command("docmanager:save")
    assert "widget-view" in path.read_text()
    # A copy has no kernel that still knows the widget.
    copy = shutil.copy(path, lab_folder / "reopened.ipynb")
    subprocess.run([sys.executable, ROOT / "notebooks/stills.py", copy], check=True)
    Notebook(page, lab_address(copy.name))
    expect(page.get_by_role("img", name="Giza, deal 2")).to_be_visible()


@pytest.mark.parametrize(
    "tablet",
    [AFTER_SAFARI_16, SLOW_TO_LOAD, AFTER_SAFARI_16 + SLOW_TO_LOAD],
    ids=["old", "slow", "both"],
)
def test_the_childs_page_on_an_old_or_slow_tablet(browser, tmp_path, tablet):
    teacher = TeacherAtPage(tmp_path)
    teacher.do("start", draft=draft_of("Ada"), assignment=ASSIGNMENT, address="127.0.0.1")
    link = teacher.view["link"]["href"]
    try:
        child = ChildAtTablet(browser, link, lambda page: page.add_init_script(tablet))
        child.page.set_default_timeout(15_000)
        child.sit("Ada").answer()
        child.page.context.close()
    finally:
        teacher.do("end")
    assert tries(tmp_path) == {"Ada": 1}


def in_a_frame_like_vs_codes(page, address):
    """One tall frame, scrolled to the board, that may not print or fill the screen."""
    page.goto(address)  # Voila lets only its own pages put it in a frame.
    page.add_init_script(
        """if (self !== top) addEventListener("DOMContentLoaded", () => {
            delete Element.prototype.requestFullscreen;
            document.body.removeAttribute("data-voila");
            document.body.style.cssText += ";padding-top: 3000px !important";
        })"""
    )
    allowed = "allow-scripts allow-same-origin allow-downloads"
    page.set_content(f'<iframe src="{address}" sandbox="{allowed}" width="1200" height="9000">')
    return page.frame_locator("iframe")


def test_full_screen_stays_in_sight_in_a_frame_as_tall_as_the_notebook(page, in_voila):
    frame = in_a_frame_like_vs_codes(page, in_voila(CELL))
    frame.get_by_role("button", name="Full screen").click()
    expect(frame.locator("dialog.giza-full-screen")).to_have_count(1)
    for card in frame.locator("[data-card]").all():
        expect(card).to_be_in_viewport()


def test_a_page_that_cannot_be_printed_can_be_downloaded(page, in_voila, tmp_path):
    cell = f"from giza_widget import *\nTeacherPage({str(tmp_path)!r})"
    frame = in_a_frame_like_vs_codes(page, in_voila(cell))
    frame.get_by_role("button", name="Print a worksheet").click()
    with page.expect_download() as download:
        frame.get_by_role("button", name="Download the page").click()
    assert "Answer key" in download.value.path().read_text()


SAFARIS_CLIPBOARD = """
let isInTap = false;
addEventListener("click", () => { isInTap = true; setTimeout(() => { isInTap = false }) }, true);
const inTap = write => async given => {
    if (!isInTap || window.isForbidden) throw new Error("Not allowed");
    window.copied = await write(given);
};
Object.defineProperty(navigator, "clipboard", {value: {
    writeText: inTap(text => text),
    write: inTap(async ([item]) => (await item.getType("text/plain")).text()),
}});
"""


def test_copying_starts_inside_the_tap_and_says_whether_it_worked(page, in_voila):
    page.add_init_script(SAFARIS_CLIPBOARD)
    page.goto(in_voila(CELL))
    (board := BoardOnPage(page)).play("KH")
    for name in ("Games", "Paste or copy a deal…", "Copy this game"):
        board.press(name)
    expect(board.root).to_contain_text("Copied.")
    assert page.evaluate("copied").endswith("Moves: KH")
    page.evaluate("window.isForbidden = true")
    board.press("Copy this game")
    expect(board.root).to_contain_text("This browser would not copy it")
    expect(board.root).not_to_contain_text("Copied.")
