"""`giza classroom` in a browser: the teacher's page, and tablets."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.board_on_page import BoardOnPage
from tests.browser.servers import new_page
from tests.children import solved
from tests.school import pair_among

TABLET = {"width": 1024, "height": 768}


@contextmanager
def classroom(folder, *flags, name="classroom", giza=(sys.executable, "-m", "giza_widget")):
    """Yields the address of the teacher's page, and the command's process."""
    command = [*giza, name, "--no-browser", "--port=0", *flags]
    environment = os.environ | {"XDG_DATA_HOME": str(folder.parent / "data")}
    options = {"env": environment, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--folder", folder], **options) as process:
        try:
            yield process.stdout.readline().split()[-1], process
        finally:
            process.send_signal(signal.SIGINT)
            try:  # In a background job, the signal is ignored until the server has started.
                process.wait(60)
            finally:
                process.kill()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_class(page, names, lesson="Level 4: Over the ten", check=False):
    """Returns the children's link."""
    page.get_by_role("textbox", name="Class list").fill(names)
    if "\t" in names:
        press(page, "Use these names")
        expect(page.get_by_text("Saved, with")).to_be_visible()
    page.get_by_label("Lesson", exact=True).select_option(label=lesson)
    page.get_by_label("Start each day with a check").set_checked(check)
    press(page, "Start the class")
    return page.get_by_role("link", name="Link for the class").get_attribute("href")


class ChildAtTablet(BoardOnPage):
    def __init__(self, browser, link, prepare=None, **options):
        super().__init__(new_page(browser, **{"viewport": TABLET, "has_touch": True} | options))
        self.faults = []
        self.page.on("pageerror", lambda fault: self.faults.append(str(fault)))
        self.page.on(
            "console", lambda line: "Security" in line.text and self.faults.append(line.text)
        )
        if prepare:
            prepare(self.page)
        self.page.goto(link)

    def sit(self, name):
        press(self.page, name)
        self.cards.first.wait_for()
        return self

    def take_check(self, knows=lambda fact: True):
        """Returns the questions."""
        asked, shown = [], self.page.locator("[data-question]")
        shown.wait_for()
        while not self.cards.count():
            asked.append(question := shown.inner_text())
            value, fact = solved(question)
            press(self.page, str(value) if knows(fact) else "I don't know")
            if not knows(fact):
                press(self.page, "Next")
            expect(shown.filter(has_not_text=question).or_(self.cards.first)).to_be_visible()
        return asked

    def pair(self, is_right=True):
        free = self.root.locator('[data-state="free"]').evaluate_all(
            "all => all.map(it => it.dataset.card)"
        )
        return pair_among(free, is_right=is_right)

    def tap(self, cards):
        self.root.press("Escape")
        for card in cards:
            self.click(card, tap=True)

    def answer(self):
        self.tap(cards := self.pair())
        self.wait_until_gone(cards[0])
