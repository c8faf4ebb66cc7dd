"""The `giza` command, installed from a wheel, outside the checkout, by a user who is not root."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from giza_widget import Game
from tests.browser.board_on_page import BoardOnPage
from tests.browser.classroom import ChildAtTablet, start_class
from tests.browser.servers import AS_ROOT, free_port, install, is_listening
from tests.hosts.tour import play_and_search
from tests.school import tries
from tests.support import ROOT

NOBODY = 65534
AS_A_USER = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if AS_ROOT else {}
# Root's own Python may lie where no other user can read it.
PYTHON = "/usr/bin/python3" if AS_ROOT else sys.executable


class Installation:
    def __init__(self, folder):
        self.home, self.bin = folder / "home", folder / "venv/bin"
        folder.chmod(0o755)
        self.home.mkdir()
        if AS_ROOT:
            os.chown(self.home, NOBODY, NOBODY)
        subprocess.run([PYTHON, "-m", "venv", "--without-pip", folder / "venv"], check=True)
        pip = sys.executable, "-m", "pip", "--quiet"
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (self.wheel,) = folder.glob("*.whl")

    def install(self, extra=""):
        """The user can neither read root's cache nor write bytecode here."""
        options = "--link-mode=copy", "--compile-bytecode"
        install(*options, f"{self.wheel}{extra}", python=self.bin / "python")

    def start(self, *arguments, **environment):
        return subprocess.Popen(
            [self.bin / "giza", *map(str, arguments)],
            cwd=self.home,
            env={"HOME": str(self.home), "PATH": os.defpath, **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **AS_A_USER,
        )

    def refusal(self, *arguments):
        with self.start(*arguments) as process:
            said = process.communicate(timeout=60)[0]
        assert (process.returncode > 0, "Traceback" in said) == (True, False), said
        return said

    @contextmanager
    def playing(self, *arguments, command="play", **environment):
        with self.start(command, *arguments, **environment) as process:
            try:
                yield re.fullmatch(r"Your \w+ is at (\S+)\n", process.stdout.readline())[1]
            finally:
                process.send_signal(signal.SIGINT)
                process.wait(60)
                said = process.stdout.read()
            assert process.returncode == 0, said
            assert not re.search("Traceback|WARNING|403|ping", said), said


def a_first_day_at_home(giza, browser):
    """Returns the family's printed page."""
    with giza.playing("--no-browser", "--port", 0, command="learn") as address:
        page = (child := ChildAtTablet(browser, address)).page
        page.get_by_label("What is your name?").fill("Ada")
        child.press("OK")
        child.take_check()
        page.get_by_role("link", name="For grown-ups").click()
        child.press("Print a page for each child")
        printed = page.frame_locator("iframe").locator("section").inner_text()
        page.context.close()
    return printed


@pytest.fixture(scope="module")
def giza(browser):
    with tempfile.TemporaryDirectory() as folder:
        installed = Installation(Path(folder))
        installed.install()
        installed.said_without_the_extra = installed.refusal("play")
        installed.install("[play]")
        installed.said_without_the_extra += installed.refusal("classroom")
        installed.printed_at_home = a_first_day_at_home(installed, browser)
        installed.install("[classroom]")
        yield installed


def test_without_the_extra_it_says_what_to_install(giza):
    assert 'pip install ".[play]"' in giza.said_without_the_extra
    assert 'pip install ".[classroom]"' in giza.said_without_the_extra


def test_the_play_extra_is_enough_for_a_child_at_home(giza):
    assert "First check: 6 of 6 right" in giza.printed_at_home


def test_a_class_is_shared_as_asked_while_her_own_page_is_not(giza, page, browser):
    port = free_port()
    flags = "--no-browser", "--port", port, "--share-on", "127.0.0.2"
    with giza.playing(*flags, command="classroom") as address:
        page.goto(address)
        link = start_class(page, "Ada\nBen")
        assert link.startswith("http://127.0.0.2:")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", port))
        child = ChildAtTablet(browser, link).sit("Ada")
        child.answer()
    expect(child.cards).to_have_count(22)
    expect(page.get_by_role("alert")).to_contain_text("Giza is still running")
    child.page.context.close()
    with giza.playing(*flags, command="classroom"):
        expect(page.get_by_role("alert")).to_have_count(0, timeout=30_000)
        expect(page.get_by_role("link", name="Link for the class")).to_have_attribute("href", link)
        expect(page.get_by_role("textbox", name="Class list")).to_have_value("Ada\nBen")
    assert tries(giza.home / ".local/share/giza-widget/class") == {"Ada": 1}


def test_it_opens_a_game_that_is_there_again_next_time(giza, page):
    port, folder = free_port(), giza.home / "my gämes"
    with giza.playing("--no-browser", "--port", port, "--folder", folder) as address:
        assert address.startswith(f"http://127.0.0.1:{port}/")
        page.goto(address)
        board = BoardOnPage(page)
        expect(board.status).to_contain_text("Start with", timeout=60_000)
        expect(board.root).to_be_focused()
        page.keyboard.press("?")
        expect(board.root.get_by_role("group", name="How to play")).to_be_visible()
        board.press("Games")
        assert board.root.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
        board.root.get_by_label("Deal number").fill("2")
        board.press("Go")
        expect(board.root).to_contain_text("Deal 2")
        play_and_search(page)
        board.turn_on("Show the clock")
        timer = board.root.get_by_role("timer")
        for _ in range(2):
            expect(timer).not_to_have_text(timer.inner_text())
        before = timer.inner_text()
        page.reload()
        expect(board.cards).to_have_count(48, timeout=60_000)
        assert timer.inner_text() >= before
    assert not is_listening(port)
    assert len(Game.load(folder / "game.json").moves) == 2
    with giza.playing("--no-browser", "--port", port, "--folder", folder):
        page.emulate_media(color_scheme="dark")  # the page loads itself again
        expect(board.status).to_contain_text("Resumed your saved game", timeout=60_000)
        expect(board.root).to_have_attribute("data-theme", "dark")
    assert not page.refused


def test_it_opens_the_browser_and_lets_in_nobody_without_the_address(giza):
    browser, opened = giza.home / "browser", giza.home / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    with giza.playing(BROWSER=str(browser)) as address:
        with pytest.raises(HTTPError, match="403") as refusal:
            urlopen(address.rsplit("/", 2)[0])
        refusal.value.close()
    assert opened.read_text() == f"{address}\n"
    assert (giza.home / ".local/share/giza-widget/secret").stat().st_mode & 0o777 == 0o600


def test_bad_arguments_are_refused_with_their_cause(giza):
    (giza.home / "game.json").write_text("Shopping")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in giza.refusal("play", "--port", taken.getsockname()[1])
    assert "a port is a number" in giza.refusal("play", "--port", "70000")
    assert "is a file" in giza.refusal("play", "--folder", "game.json")
    assert "Permission denied" in giza.refusal("play", "--folder", "/games")
    assert "Move that file away" in giza.refusal("play", "--folder", ".")
    assert "This computer's address is" in giza.refusal("classroom", "--share-on", "school")
    (giza.home / "class.json").write_text("Shopping")
    assert "Move that file away" in giza.refusal("classroom", "--folder", ".")
    assert (giza.home / "game.json").read_text() == "Shopping"
