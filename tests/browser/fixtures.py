import pytest
from playwright.sync_api import sync_playwright

from tests.browser.servers import (
    CHROMIUM_FLAGS,
    LAPTOP,
    Notebook,
    chromium,
    jupyter,
    new_page,
    voila,
    write_notebook,
)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser):
    """A page of the test's own, patient enough for a server that is still starting."""
    page = new_page(browser)
    page.set_default_timeout(90_000)
    yield page
    page.context.close()


@pytest.fixture(scope="session")
def lab_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="session")
def lab_address(browser, lab_folder):
    with jupyter(lab_folder) as address:
        yield address


@pytest.fixture(scope="session")
def shared_notebook(browser, lab_folder, lab_address):
    """One page for all the tests, since JupyterLab takes seconds to come up."""
    write_notebook(lab_folder / "test.ipynb", "", "")
    return Notebook(new_page(browser, has_touch=True), lab_address("test.ipynb"))


@pytest.fixture
def lab(shared_notebook):
    page, errors = shared_notebook.page, []
    page.set_viewport_size(LAPTOP)
    page.emulate_media(reduced_motion="reduce")
    shared_notebook.python("from giza_widget import *")

    def note(error):
        if "blob:" in (error.stack or ""):  # our bundle, rather than JupyterLab's own code
            errors.append(error)

    page.on("pageerror", note)
    yield shared_notebook
    page.remove_listener("pageerror", note)
    shared_notebook.python("import ipywidgets; ipywidgets.Widget.close_all()")
    assert not errors
    assert not page.refused


@pytest.fixture
def animated(lab):
    lab.page.emulate_media(reduced_motion="no-preference")


@pytest.fixture(scope="session")
def in_voila(tmp_path_factory):
    """One server for all the tests. Call it with some cells, for the address of their page."""
    with voila(tmp_path_factory.mktemp("voila")) as address_of:
        yield address_of


@pytest.fixture
def narrow(lab):
    """Sets the window's size, with JupyterLab's file list out of the way."""
    lab.command("application:toggle-left-area")
    yield lab.page.set_viewport_size
    lab.page.set_viewport_size(LAPTOP)
    lab.command("application:toggle-left-area")


@pytest.fixture
def no_full_screen_mode(lab):
    lab.page.evaluate(
        """() => { window.asks = Element.prototype.requestFullscreen;
            delete Element.prototype.requestFullscreen }"""
    )
    yield
    lab.page.evaluate("() => { Element.prototype.requestFullscreen = asks }")
