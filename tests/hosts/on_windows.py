"""A lesson served by Windows CPython under Wine, to Chromium here. `make test-windows` runs it."""

import socket
import struct
import subprocess
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.apps.test_children import fetched
from tests.browser.classroom import ChildAtTablet, press, start_class
from tests.browser.servers import is_listening
from tests.school import tries
from tests.support import ROOT, until

GIZA = ROOT / "tools/windows/python", "-m", "giza_widget"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Łucja's class"


@pytest.fixture
def teacher(folder):
    command = [*GIZA, "classroom", "--no-browser", "--port=0", "--folder", f"Z:{folder}"]
    with subprocess.Popen(command, text=True, **PIPES) as process:
        yield process.stdout.readline().split()[-1]
        psutil.Process(process.pid).kill()
        said = process.stdout.read()
        assert "Traceback" not in said, said


def test_a_lesson_with_dropped_connections(teacher, folder, page, browser):
    page.goto(teacher)
    link = start_class(page, "Ada\nZoé")
    port = urlsplit(link).port
    ada = ChildAtTablet(browser, link).sit("Ada")
    ada.answer()

    for _ in range(200):  # Each is reset before the server can accept it.
        with socket.create_connection(("127.0.0.1", port)) as dropped:
            dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert fetched(link)[0] == 200
    cards = ada.cards.count()
    with ada.page.expect_navigation():  # The page reloads itself when it is back in touch.
        ada.page.evaluate("Shiny.shinyapp.$socket.close()")
    expect(ada.cards).to_have_count(cards)
    ada.answer()
    ChildAtTablet(browser, link).sit("Zoé").answer()

    expect(page.get_by_text("2 of 2 in")).to_be_visible()
    press(page, "End the class")
    press(page, "Yes, end it for everyone")
    expect(ada.page.get_by_text("The class has ended")).to_be_visible()
    until(lambda: not is_listening(port))
    assert tries(folder) == {"Ada": 2, "Zoé": 1}


def test_a_port_in_use_is_called_that(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = "--folder", f"Z:{folder}", "--port", str(taken.getsockname()[1])
        said = subprocess.run([*GIZA, "play", *flags], text=True, timeout=120, **PIPES)
    assert "it is already in use" in said.stdout
