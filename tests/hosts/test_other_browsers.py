"""A game in Firefox and in WebKit, which Playwright cannot drive as Debian builds them."""

import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import ReadTimeoutError

from giza_widget import Deal
from tests.browser.servers import free_port, is_listening, program
from tests.hosts.tour import CELL
from tests.school import ASSIGNMENT, TeacherAtPage, draft_of, pair_among, tries
from tests.support import winning_line

NOWHERE = "127.0.0.1:{}"
"""As a proxy, it keeps a browser from reaching anything but this computer."""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox", install="apt install firefox-esr")
    options.add_argument("--headless")
    closed = NOWHERE.format(free_port())
    options.proxy = webdriver.Proxy({"httpProxy": closed, "sslProxy": closed})
    gecko = program("geckodriver", install="micromamba install -c conda-forge geckodriver")
    with webdriver.Firefox(options, webdriver.FirefoxService(gecko)) as driver:
        yield driver


@contextmanager
def webkit():
    """On a busy machine its driver sometimes loses the browser as it starts, and never answers."""
    with ExitStack() as stack:
        for tries_left in reversed(range(5)):
            try:
                driver = stack.enter_context(webkit_if_it_starts())
                break
            except ReadTimeoutError:
                if not tries_left:
                    raise
        yield driver


@contextmanager
def webkit_if_it_starts():
    server = program("WebKitWebDriver", install="apt install webkit2gtk-driver")
    screen = program("xvfb-run", install="apt install xvfb xauth"), "-a", "-s-screen 0 1366x900x24"
    options, port = webdriver.WebKitGTKOptions(), free_port()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    closed = NOWHERE.format(free_port())
    options.proxy = webdriver.Proxy(
        {"httpProxy": closed, "sslProxy": closed, "noProxy": ["127.0.0.1"]}
    )
    process = subprocess.Popen([*screen, server, f"--port={port}"], start_new_session=True)
    try:
        WebDriverWait(port, 30).until(is_listening)
        link = ClientConfig(f"http://127.0.0.1:{port}", timeout=20)
        with webdriver.Remote(RemoteConnection(client_config=link), options=options) as driver:
            link.timeout = 120
            yield driver
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Board:
    def __init__(self, driver):
        self.driver = driver

    def until(self, holds):
        stale = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 60, 0.05, stale).until(lambda _: holds())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, f".giza-widget {selector}")

    def card(self, card):
        return self.until(lambda: self.all(f'[data-card="{card}"]'))[0]

    def press(self, name):
        named = f'//button[@aria-label="{name}" or normalize-space()="{name}"]'
        self.until(lambda: self.driver.find_element(By.XPATH, named)).click()

    def expect_cards(self, count):
        self.until(lambda: len(self.all("[data-card]")) == count)

    def expect_text(self, text):
        self.until(lambda: text in self.all(".giza-frame")[0].text)

    def beyond_the_window(self):
        return self.driver.execute_script(
            """const box = document.querySelector('.giza-widget').getBoundingClientRect();
            return [box.width - innerWidth, box.height - innerHeight]"""
        )


@pytest.mark.parametrize("browser_of_its_own", [firefox, webkit])
def test_a_game_with_a_drag_a_hint_solve_and_review(browser_of_its_own, in_voila):
    with browser_of_its_own() as driver:
        driver.set_window_size(1280, 800)
        driver.get(in_voila(CELL))
        board = Board(driver)
        board.until(lambda: board.card("8C").size["width"] > 60)
        assert board.beyond_the_window() == [0, 0]

        drag = ActionChains(driver).click_and_hold(board.card("8C")).move_by_offset(15, 5)
        drag.move_to_element(board.card("5D")).release().perform()
        board.expect_cards(50)
        board.press("Hint")
        board.expect_text("Look at the free cards")
        board.press("Hint")
        board.expect_text("It goes alone")
        ActionChains(driver).send_keys("u").perform()
        board.expect_cards(52)

        board.press("Full screen")
        board.press("Solve")
        board.press("Last")
        board.expect_cards(0)
        board.press("Close the line")
        board.press("Full screen")
        board.expect_cards(52)

        left = 52
        for move in winning_line(Deal.numbered(2)):
            for card in move.cards:
                board.card(card).click()
            board.expect_cards(left := left - len(move.cards))
        board.expect_text("You won!")
        board.press("Review")
        board.expect_text("No mistake")


@pytest.mark.parametrize("browser_of_its_own", [firefox, webkit])
def test_the_sites_game_with_a_reload(browser_of_its_own, site):
    with browser_of_its_own() as driver:
        driver.get(f"{site}/play/#game=giza&deal=2")
        board = Board(driver)
        board.until(lambda: board.card("KH").size["width"] > 30)
        board.card("KH").click()
        board.until(
            lambda: len(board.all("[data-card]")) == 51 and not board.all("[aria-busy=true]")
        )
        driver.refresh()
        board.expect_text("Resumed your saved game")
        board.expect_cards(51)
        board.press("Solve")
        board.press("Last")
        board.expect_cards(0)


@pytest.mark.parametrize("browser_of_its_own", [firefox, webkit])
def test_the_childs_page_with_a_reload_and_a_hand_over(browser_of_its_own, tmp_path):
    teacher = TeacherAtPage(tmp_path)
    teacher.do("start", draft=draft_of("Ada\nBen"), assignment=ASSIGNMENT, address="127.0.0.1")
    try:
        with browser_of_its_own() as driver:
            driver.get(teacher.view["link"]["href"])
            board = Board(driver)
            for name in ("Ada", "Ben"):
                board.press(name)
                board.expect_cards(16)
                free = [it.get_attribute("data-card") for it in board.all('[data-state="free"]')]
                board.until(lambda: board.all("[data-card]")[0].size["width"] > 60)
                board.until(lambda: not board.all(".giza-ghost"))
                for card in pair_among(free):
                    board.card(card).click()
                driver.refresh()
                board.expect_cards(14)
                board.press("Next child")
    finally:
        teacher.do("end")
    assert tries(tmp_path) == {"Ada": 1, "Ben": 1}
