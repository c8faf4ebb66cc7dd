import io
import re
import time
from itertools import cycle

import openpyxl
import pytest
from playwright.sync_api import expect

from giza_widget import class_report, worksheet
from giza_widget.engine.rules import facts_of
from giza_widget.teaching.report import COLUMNS
from giza_widget.teaching.report_page import printable
from tests.browser.classroom import ChildAtTablet, classroom, press, start_class
from tests.browser.servers import LAPTOP
from tests.school import TeacherAtPage, answer, tries
from tests.support import until

pytestmark = pytest.mark.slow

NAMES = "Surname\tForename\nOkafor\tAda\nStone\tB&amp\nLee\tCy"
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => [
        {name: "far", lang: "es-ES", localService: false, default: true},
        {name: "near", lang: "es-MX", localService: true},
        {name: "far", lang: "en-GB", localService: false},
    ],
    speak: ({text, voice}) => text && spoken.push(`${voice.name}: ${text}`),
    cancel() {},
}});
"""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "class"


@pytest.fixture
def link(page, folder):
    with classroom(folder) as (address, _):
        page.goto(address)
        yield start_class(page, NAMES)
    assert not page.refused


@pytest.fixture
def tablet(browser, link):
    tablets = []
    yield (
        lambda *more, **options: (
            tablets.append(ChildAtTablet(browser, link, *more, **options)) or tablets[-1]
        )
    )
    for each in tablets:
        assert not each.faults + each.page.refused
        each.page.context.close()


def test_a_lesson_from_the_register_to_the_report(page, link, tablet, folder):
    child = tablet().sit("Ada")
    expect(child.root.locator("[data-hand]")).to_have_count(2)
    child.root.locator('[data-state="free"]:not([data-hand])').first.tap()
    expect(child.root.locator("[data-hand], [data-marked]")).to_have_count(0)
    child.answer()
    expect(child.root.locator("[data-hand]")).to_have_count(0)
    child.press("Next child")
    slip = child.sit("B&amp").pair(is_right=False)
    for _ in range(3):
        child.tap(slip)
        child.page.wait_for_timeout(600)  # or the taps would be double clicks
    live = page.get_by_role("list", name="Who is in").get_by_role("listitem")
    expect(live.first).to_contain_text(re.compile(r"B&amp\s+Stuck. \d \+ \? = 13: 3 slips"))
    expect(page.get_by_text("1 of 3 in, 1 stuck")).to_be_visible()

    page.reload()
    expect(page.get_by_role("link", name="Link for the class")).to_have_attribute("href", link)
    with page.expect_download() as download:
        press(page, "Download the spreadsheet")
    headings, *rows = openpyxl.load_workbook(
        io.BytesIO(download.value.path().read_bytes())
    ).active.values
    cells = (dict(zip(headings, row, strict=True)) for row in rows[:2])
    assert [{it: row[it] for it in COLUMNS} for row in cells] == class_report(folder).rows
    press(page, "Print worksheets for those who need help")
    expect(page.frame_locator("iframe").locator("header").first).to_contain_text("B&amp")
    press(page, "Print the answer key")
    expect(page.frame_locator("iframe").locator("#key")).to_be_checked()
    press(page, "Project")
    assert page.get_by_alt_text("Large QR code").bounding_box()["height"] > 600
    press(page, "Close")

    page.get_by_label("Lesson", exact=True).select_option(label="Level 3: Make ten")
    press(page, "Save changes")
    page.get_by_label("Child", exact=True).select_option(label="B&amp")
    page.get_by_label("New name").fill("Ben")
    press(page, "Rename")
    expect(page.get_by_role("textbox", name="Class list")).to_have_value("Ada\nBen\nCy")
    expect(child.root).to_contain_text("Ben’s stars")
    expect(child.status).to_contain_text("make 10")
    press(page, "End the class")
    press(page, "Yes, end it for everyone")
    child.page.wait_for_timeout(1500)  # it must stay, once the server has gone
    expect(child.page.get_by_role("heading")).to_have_text("The class has ended. Well done!")
    assert tries(folder) == {"Ada": 1, "Ben": 3}


class Network:
    """Stands between a page and its socket."""

    def __init__(self):
        self.up = self.down = True

    def __call__(self, page):
        def join(socket):
            server = socket.connect_to_server()
            socket.on_message(lambda message: self.up and server.send(message))
            server.on_message(lambda message: self.down and socket.send(message))
            self.socket, self.up, self.down = socket, True, True

        page.route_web_socket(re.compile(".*"), join)


def test_no_answer_is_lost_or_doubled_by_a_cut_a_sleep_or_a_reload(tablet, folder):
    child = tablet(network := Network()).sit("Cy")
    network.up = False
    child.tap(child.pair())
    expect(child.status).to_have_text("Wait a moment…")
    network.socket.close()
    expect(child.cards).to_have_count(22)

    network.down = False  # Python has the answer, and the page cannot know
    child.tap(child.pair(is_right=False))
    child.page.reload()
    expect(child.cards).to_have_count(22)

    network.up = network.down = False  # asleep: nothing closes, and nothing gets through
    child.tap(child.pair())
    expect(child.cards).to_have_count(20, timeout=40_000)
    assert not re.search("kernel|cell", child.page.locator("body").inner_text(), re.IGNORECASE)
    assert tries(folder) == {"Cy": 3}


def test_a_lesson_goes_on_after_a_restart_with_one_tablet_offline(page, browser, folder):
    with classroom(folder) as (address, _):
        page.goto(address)
        link = start_class(page, "Ada\nBen")
        ada = ChildAtTablet(browser, link).sit("Ada")
        # His clock is a year fast, which must not show in the records.
        ben = ChildAtTablet(
            browser, link, lambda it: it.clock.install(time=time.time() + 365 * 86_400)
        )
        for child in (ada, ben.sit("Ben")):
            child.answer()
        before = [child.root.locator("[data-card]").all_inner_texts() for child in (ada, ben)]
    ben.page.context.set_offline(True)
    ben.tap(ben.pair(is_right=False))
    expect(ben.status).to_have_text("Wait a moment…")
    expect(ada.cards).to_have_count(22)

    with classroom(folder) as (address, _):
        with ada.page.expect_navigation():
            page.goto(address)
        expect(page.get_by_role("link", name="Link for the class")).to_have_attribute("href", link)
        expect(ada.root.locator("[data-card]")).to_have_text(before[0], use_inner_text=True)
        ada.answer()
        assert tries(folder) == {"Ada": 2, "Ben": 1}
        with ben.page.expect_navigation():
            ben.page.context.set_offline(False)
        expect(ben.root.locator("[data-card]")).to_have_text(before[1], use_inner_text=True)
        assert tries(folder) == {"Ada": 2, "Ben": 2}

        right = ben.pair()
        ben.page.context.set_offline(True)
        press(page, "End the class")
        press(page, "Yes, end it for everyone")
        expect(page.get_by_text("The class has ended")).to_be_visible()
        ben.tap(right)
        tomorrows = start_class(page, "Ada\nBen", "Level 3: Make ten")
        (later := ben.page.context.new_page()).context.set_offline(False)
        later.goto(tomorrows)
        until(lambda: later.title() and tries(folder) == {"Ada": 2, "Ben": 3})
    assert (tomorrows != link, class_report(folder).problems) == (True, [])
    for child in (ada, ben):
        child.page.context.close()


def test_a_name_in_use_asks_first_and_a_wrong_turn_can_be_moved(page, tablet, folder):
    first, second = tablet().sit("Ada"), tablet()
    for answer_given in ("No, go back", "Yes, play here"):
        expect(first.cards).to_have_count(24)
        press(second.page, "Ada")
        expect(second.page.get_by_role("heading")).to_have_text("Are you Ada?")
        press(second.page, answer_given)
    expect(first.page.get_by_role("heading")).to_have_text("Tap your name")
    second.cards.first.wait_for()
    second.answer()
    expect(page.get_by_label("Move a turn")).to_contain_text("1 answer")
    page.get_by_label("Move a turn").select_option(index=1)
    page.get_by_label("Played by").select_option(label="Cy")
    press(page, "Move the turn")
    expect(second.page.get_by_role("heading")).to_have_text("Tap your name")
    assert tries(folder) == {"Cy": 1}
    press(page, "Undo")
    expect(page.get_by_text("Undone: Ada's turn")).to_be_visible()
    assert tries(folder) == {"Ada": 1}
    press(page, "Erase…")
    press(page, "Yes, erase for good")
    expect(page.get_by_role("textbox", name="Class list")).to_have_value("B&amp\nCy")
    assert tries(folder) == {}


def test_a_pasted_table_is_a_proposal_until_she_confirms_it(page, folder, tmp_path):
    (register := tmp_path / "register.csv").write_text("Li,Rose,Sam\nRay,Paul,Sam\nOak,Anne,Cy\n")
    shown = page.get_by_role("list", name="Names the children will see").get_by_role("listitem")
    with classroom(folder) as (address, _):
        page.goto(address)
        page.get_by_label("Or choose a .csv").set_input_files(register)
        expect(shown).to_have_count(3)
        press(page, "Start the class")
        expect(page.get_by_text("Check the names first")).to_be_visible()
        page.get_by_label("Name", exact=True).select_option(index=2)
        page.get_by_label("Surname", exact=True).select_option(index=1)
        page.get_by_label("Name in row 3").fill("Cyrus")
        expect(shown).to_have_text(["Sam L", "Sam R", "Cyrus"])
        press(page, "Use these names")
        expect(page.get_by_role("button", name="Use these names")).to_have_count(0)

        page.get_by_role("textbox", name="Class list").fill("Sam\nCyrus")
        page.get_by_label("Who is Sam?").select_option(index=2)
        expect(page.get_by_text("Leave (1): Sam L")).to_be_visible()
        page.get_by_role("textbox", name="Class list").fill("Dee\nEve\nFinn")
        page.get_by_label("Call it").fill("Herons")
        press(page, "Use these names")
        expect(page.get_by_label("Class", exact=True).locator("option")).to_have_text(
            ["My class", "Herons"]
        )
        page.get_by_label("Class", exact=True).select_option(label="My class")
        expect(shown).to_have_text(["Sam L", "Sam R", "Cyrus"])


def test_quick_taps_all_count(tablet, folder):
    child = tablet().sit("Cy")
    right, wrong = child.pair(), child.pair(is_right=False)
    right = right[::-1] if right[0] == wrong[1] else right  # the same card twice is a double tap
    taps = [*wrong * 10, *right]
    click = "all => all.forEach(it => document.querySelector(`[data-card='${it}']`).click())"
    child.page.evaluate(click, taps)
    expect(child.cards).to_have_count(22)
    assert tries(folder) == {"Cy": 11}


def test_rings_move_by_tap_and_by_drag_to_make_the_ten(tablet):
    child = tablet().sit("Cy")
    child.click(card := min(child.pair()))
    child.press("Hint")
    child.press("Hint")
    rings, value = child.button("Ring"), int(card[0])
    expect(rings).to_have_count(13 - value)
    rings.first.drag_to(child.root.locator(".giza-frames i").nth(9), force=True)
    for ring in range(1, 10 - value):
        expect(child.root).to_contain_text("Move rings to make ten.")
        rings.nth(ring).tap()
    rings.last.tap()
    expect(child.root.locator('.giza-ring[aria-pressed="true"]')).to_have_count(10 - value)
    expect(child.root).to_contain_text(f"{value} + {10 - value} + 3 = 13.")
    expect(child.card(card)).to_have_attribute("aria-pressed", "true")


def test_prompts_are_spoken_in_the_childs_language_by_local_voices_only(page, tablet):
    page.get_by_label("Read the prompts aloud").check()
    press(page, "Save changes")
    expect(page.get_by_text("Saved, with 3 children.")).to_be_visible()
    page.get_by_label("Own language").select_option(label="Español")
    expect(page.get_by_label("Child", exact=True)).to_contain_text("Ada (Español)")
    child = tablet(lambda page: page.add_init_script(VOICES)).sit("Cy")
    child.answer()
    expect(child.button("Listen")).to_have_count(0)
    assert child.page.evaluate("spoken") == []

    child.press("Next child")
    first, second = child.sit("Ada").pair()
    child.page.wait_for_function("spoken.length")
    child.answer()
    child.press("Escuchar")
    praise = f"near: ¡Sí! {first[0]} más {second[0]} son 13."
    assert child.page.evaluate("spoken") == [
        "near: Toca dos cartas que sumen 13.",
        f"near: {first[0]} más cuántos son 13",
        *[praise] * 2,
    ]


def test_a_choice_made_while_a_save_is_unanswered_is_kept(page, link):
    save = page.get_by_role("button", name="Save changes").element_handle()
    page.get_by_label("Own language").evaluate(
        """(menu, save) => {
            save.click();
            menu.value = "es";
            menu.dispatchEvent(new Event("change"));
        }""",
        save,
    )
    expect(page.get_by_label("Child", exact=True)).to_contain_text("Ada (Español)")


def test_the_page_has_no_english_of_its_own(page, tablet):
    def words(child):
        labels = "[...document.querySelectorAll('[aria-label]')].map(it => it.ariaLabel).join(' ')"
        text = child.page.evaluate(f"document.body.innerText + ' ' + {labels}")
        return {*re.findall(r"[^\W\d]{3,}", text)}

    def tour(help_button):
        child = tablet()
        child.page.get_by_role("heading").wait_for()
        found = words(child)
        child.sit("Cy").answer()
        found |= words(child)
        child.press(help_button)
        found |= words(child)
        child.page.close()
        return found

    english = tour("Help")
    page.get_by_label("Language", exact=True).select_option(label="Deutsch")
    press(page, "Save changes")
    expect(page.get_by_text("Saved, with 3 children.")).to_be_visible()
    assert english & tour("Hilfe") <= {"Ada", "amp", "Esc", "Tab"}


def test_in_a_notebook_the_class_outlasts_its_cell(lab, lab_folder, browser):
    lab.run("TeacherPage('in a notebook')")
    link = start_class(lab.page, "Ada\nDd")
    lab.run("TeacherPage('in a notebook')")
    child = ChildAtTablet(browser, link).sit("Ada")
    child.answer()
    expect(lab.page.get_by_role("list", name="Who is in")).to_contain_text("1 right")
    press(lab.page, "End the class")
    press(lab.page, "Yes, end it for everyone")
    expect(child.root).to_contain_text("The class has ended")
    child.page.context.close()
    assert tries(lab_folder / "in a notebook") == {"Ada": 1}


@pytest.fixture
def full_report(folder):
    """26 children, every fact, twelve weeks, and a third of them in need of help."""
    names = [f"Alexandra Whitman{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    TeacherAtPage(folder).save("\n".join(names))
    outcomes = cycle(["rrrrrrrr", "orrr", "rr", "rrrrrrr", "rrrr"])
    for at, name in enumerate(names[2:]):
        for week, fact in enumerate(facts_of(13) + facts_of(10)):
            letters = "otc"[at % 2] * 3 if at % 3 == 0 and (at + week) % 5 == 0 else next(outcomes)
            answer(folder, name, fact, letters, days_ago=7 * week + (at < 3))
    return class_report(folder)


def test_the_report_fits_one_screen(lab, folder, full_report):
    lab.run(f"class_report({str(folder)!r})")
    (report := lab.page.locator(".jp-OutputArea .mathjax_ignore")).wait_for()
    pane = lab.page.locator(".jp-WindowedPanel-outer").bounding_box()
    assert lab.page.viewport_size == LAPTOP
    assert report.bounding_box()["height"] <= pane["height"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_report_prints_on_one_page_and_each_sheet_on_two(page, full_report, paper):
    def pages(html, is_key=False):
        page.set_content(html)
        if is_key:
            page.get_by_label("Print only the answer key").check()
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
        return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin)))

    assert pages(printable(full_report._repr_html_())) == 1
    sheets = worksheet(full_report).html
    assert pages(sheets) == 2 * len(full_report.needs_help)
    assert pages(sheets, is_key=True) == sheets.count("Answer key")


def test_a_page_that_connects_before_it_is_laid_out_gets_its_board(tablet):
    def join(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: server.send(text.replace(".clientdata_output_", "_")))

    child = tablet(lambda page: page.route_web_socket(re.compile(".*"), join)).sit("Cy")
    expect(child.cards).to_have_count(24)
