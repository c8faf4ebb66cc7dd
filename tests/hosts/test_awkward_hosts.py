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
