"""The board in each place where notebooks run."""

import pytest
from playwright.sync_api import expect

from tests.browser.servers import Notebook, jupyter, served, voila, write_notebook
from tests.hosts.tour import CELL, play_and_search
from tests.support import ROOT, examples_in


def tour_and_check_the_keys(notebook):
    board = play_and_search(notebook.page)
    notebook.page.keyboard.type("ddx")
    expect(board.status).to_contain_text("Giza has no stock")
    assert notebook.python(value="w.cleared") == 4


@pytest.mark.usefixtures("animated")
def test_jupyterlab(lab):
    lab.run(CELL)
    tour_and_check_the_keys(lab)


def test_notebook_7(page, tmp_path):
    write_notebook(tmp_path / "a.ipynb", CELL)
    with jupyter(tmp_path, "notebook") as address:
        notebook = Notebook(page, address("a.ipynb"))
        notebook.command("notebook:run-cell")
        tour_and_check_the_keys(notebook)


def test_voila_and_a_server_that_has_gone(page, tmp_path):
    page.clock.install()
    with voila(tmp_path) as address_of:
        page.goto(address_of(CELL))
        board = play_and_search(page)
    board.click("KH")
    page.clock.run_for(12_000)
    expect(board.status).to_contain_text("reload the page")


def test_marimo_with_the_documented_recipe(page, tmp_path):
    (recipe,) = examples_in(ROOT / "docs/embedding.md", "python marimo")
    (tmp_path / "a.py").write_text(recipe)
    options = "--headless", "--host=127.0.0.1", "--port={port}", "--no-token"
    with served(tmp_path, "marimo", "run", "a.py", *options) as address:
        page.goto(address)
        board = play_and_search(page)
        expect(page.get_by_text("Cleared so far: 4")).to_be_visible()
        board.press("Full screen")  # from inside a shadow root
        expect(board.root).to_have_css("width", "1366px")
        board.play("KH")
        board.click("8S")
        board.press("Full screen")
        expect(page.get_by_text("Cleared so far: 5. Picked: 8S")).to_be_in_viewport()
