"""The site's game and its page for a child at home, with Python in the browser."""

import shutil

import pytest
from playwright.sync_api import expect

from giza_widget import Deal, Game
from giza_widget.board.dealer import fixed_first_deal
from tests.browser.board_on_page import BoardOnPage
from tests.browser.classroom import ChildAtTablet, press
from tests.browser.servers import CHROMIUM_FLAGS, PHONE, chromium, new_page
from tests.hosts.nginx import nginx
from tests.hosts.storage_faults import NO_STORAGE, failing_storage
from tests.hosts.tour import play_and_search
from tests.support import winning_line

FIRST = fixed_first_deal()
ONLY_THE_OLDEST_TYPES = "types { text/html html; text/css css; application/javascript js; }"
HOLD_PYTHON = """
const post = Worker.prototype.postMessage;
const going = new Promise(go => window.startPython = go);
Worker.prototype.postMessage = function (call) { going.then(() => post.call(this, call)) };
"""


def started(page, address=None):
    page.goto(address) if address else page.reload()
    page.locator("body:not([data-starting])").wait_for(state="attached")
    return BoardOnPage(page)


def load_data(page, file):
    with page.expect_file_chooser() as chooser:
        press(page, "Load my data")
    chooser.value.set_files(file)


def saved_data(page, folder):
    with page.expect_download() as download:
        press(page, "Save my data")
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_a_pair_tapped_before_python_starts_is_played_on_a_first_and_a_second_visit(site, browser):
    page = new_page(browser, viewport=PHONE, has_touch=True)
    page.clock.install()
    page.add_init_script(HOLD_PYTHON)
    board, game = BoardOnPage(page), Game(FIRST.game.deal)
    for _ in range(2):
        page.goto(f"{site}/play/index.html")
        pair = next(move for move in game.position.legal_moves() if len(move.cards) == 2)
        for card in pair.cards:
            board.click(card, tap=True)
        game.play(pair)
        expect(board.cards).to_have_count(left := 52 - game.position.cleared)
        page.reload()
        expect(board.cards).to_have_count(left)
        page.clock.run_for(60_000)
        expect(board.root).to_contain_text("Still loading")
        expect(board.cards).to_have_count(left)
        page.evaluate("startPython()")
        expect(board.status).to_contain_text("= 13", timeout=60_000)
        expect(board.cards).to_have_count(left)
    board.press("Undo")
    expect(board.cards).to_have_count(left + 2)
    assert not page.refused
    page.context.close()


def test_taps_on_a_table_that_is_not_the_players_are_dropped(site, page):
    board = started(page, f"{site}/play/#game=giza&deal=2&moves=KH")
    page.evaluate("localStorage.clear()")  # It will show a new player's table.
    page.add_init_script(HOLD_PYTHON)
    page.reload()
    board.click_at_once(FIRST.first_pair)
    page.evaluate("startPython()")
    expect(board.status).to_contain_text("Resumed your saved game", timeout=60_000)
    expect(board.cards).to_have_count(51)


def test_the_whole_game_on_a_host_that_knows_no_type_for_wasm(site_folder, page):
    with nginx(site_folder, ONLY_THE_OLDEST_TYPES) as address:
        started(page, f"{address}/play/#game=giza&deal=2")
        board = play_and_search(page)
        board.choose("Today's deal")
        expect(board.root).to_contain_text("Daily deal")
        board.choose("Puzzles")
        expect(board.root).to_contain_text("Puzzle")
        board.choose("Pyramid")
        with page.expect_download() as picture:
            board.choose("Save a picture")
        assert "<svg" in picture.value.path().read_text()
        page.goto(f"{address}/")
        page.get_by_role("link", name="Get help with a game").click()
        expect(board.button("Play this position")).to_be_visible(timeout=60_000)
    assert not page.refused


def test_a_link_opens_the_position_that_was_copied_and_a_bad_one_says_why(site, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    board = started(page, f"{site}/play/#game=pyramid&deal=617")
    board.play("KD", "draw")
    for name in ("Games", "Paste or copy a deal…", "Copy a link"):
        board.press(name)
    link = f"{site}/play/#game=pyramid&deal=617&moves=KD,draw"
    expect(board.root.get_by_label("This game as text")).to_have_value(link)
    expect(board.root).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == link
    count = board.cards.count()
    board.press("New game")
    expect(board.root).not_to_contain_text("Deal 617")
    page.goto(link)
    expect(board.root).to_contain_text("Deal 617", timeout=60_000)
    expect(board.cards).to_have_count(count)
    page.goto(f"{site}/play/#game=poker&deal=1")
    expect(board.status).to_contain_text("That link cannot be opened", timeout=60_000)
    expect(board.root).to_contain_text("Deal 617")


def test_two_tabs_keep_each_others_games(site, page):
    one = started(page, f"{site}/play/#game=giza&deal=2")
    other = started(page.context.new_page(), f"{site}/play/#game=pyramid&deal=617")
    one.play("KH")
    other.play("KD")
    one.play("8C+5D")
    board = started(page)
    expect(board.cards).to_have_count(49)
    board.press("Games")
    expect(board.root.get_by_role("dialog")).to_contain_text("617")


def test_games_and_stars_outlast_a_reload_and_move_to_another_browser(site, browser, tmp_path):
    child = ChildAtTablet(browser, f"{site}/learn/index.html")
    page = child.page
    page.get_by_label("What is your name?").fill("Zoé", timeout=60_000)
    child.press("OK")
    answers = len(child.take_check()) + 1
    child.answer()
    left = child.cards.count()
    expect(started(page).cards).to_have_count(left)

    board = started(page, f"{site}/play/#game=giza&deal=2")
    board.play(*winning_line(Deal.numbered(2)))
    board = started(page, f"{site}/play/?#game=giza&deal=4&moves=9C+4H")
    board.press("Options")
    file = saved_data(page, tmp_path)
    assert not child.faults + page.refused
    page.context.close()

    board = started(page := new_page(browser, viewport=PHONE), f"{site}/play/")
    board.press("Options")
    (tmp_path / "notes.zip").write_text("Shopping")
    load_data(page, tmp_path / "notes.zip")
    expect(board.root).to_contain_text("notes.zip is not a zip file")
    load_data(page, file)
    expect(board.root).to_contain_text(
        f"It added 1 unfinished game, 1 finished game and {answers} answers"
    )
    expect(board.root.get_by_text("is loaded")).to_be_in_viewport()
    expect(board.root).to_contain_text("Deal 4")
    started(page).choose("Statistics")
    expect(board.root.get_by_role("group", name="Statistics")).to_contain_text("100%")
    page.goto(f"{site}/learn/")
    press(page, "Zoé")
    page.get_by_role("link", name="For grown-ups").click()
    press(page, "Print a page for each child")
    expect(page.frame_locator("iframe").locator("section")).to_contain_text("6 of 6 right")
    load_data(page, file)
    expect(page.locator("main")).to_contain_text("It added nothing new")
    page.context.close()


def test_a_browser_that_keeps_nothing_says_so_and_can_still_save(site, page, tmp_path):
    page.add_init_script(NO_STORAGE)
    board = started(page, f"{site}/play/#game=giza&deal=2&moves=KH")
    expect(page.get_by_role("alert")).to_contain_text("cannot keep your games")
    board.press("Options")
    shutil.unpack_archive(saved_data(page, tmp_path), tmp_path / "games")
    assert len(Game.load(tmp_path / "games/game.json").moves) == 1


def test_storage_that_fails_only_as_the_page_opens_loses_nothing(site, page):
    started(page, f"{site}/play/#game=giza&deal=2&moves=KH")
    (other := page.context.new_page()).add_init_script(failing_storage(times=1))
    started(other, f"{site}/play/#game=pyramid&deal=617").play("KD")
    (board := started(page)).press("Games")
    expect(board.root.get_by_role("dialog")).to_contain_text("Giza, deal 2")


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("location ~ wasm.bin$ { return 404; }", "wasm.bin did not load: the host answered 404"),
        ("location ~ stdlib.zip$ { return 403; }", "stdlib.zip did not load"),
        ("location ~ mjs.bin$ { return 200 'Log in'; }", "mjs.bin is damaged"),
        ("location ~ worker.js$ { return 404; }", "worker.js did not load"),
        ("types { text/html html; }", "sends .js files as JavaScript"),
    ],
)
def test_a_host_that_fails_is_named(site_folder, page, rule, said):
    with nginx(site_folder, rule) as address:
        page.goto(f"{address}/play/")
        expect(page.locator("main")).to_contain_text(said)


def test_over_https_it_can_be_installed_and_works_offline(site_folder, browser):
    flags = [*CHROMIUM_FLAGS, "--ignore-certificate-errors"]
    trusting = browser.browser_type.launch(executable_path=chromium(), args=flags)
    page = trusting.new_page(reduced_motion="reduce")
    page.add_init_script("navigator.storage.persist = () => { window.wasAsked = true }")
    with nginx(site_folder, is_secure=True) as address:
        for name in ("learn", "play"):
            started(page, f"{address}/{name}/")
            page.evaluate("navigator.serviceWorker.ready")
            found = page.context.new_cdp_session(page).send("Page.getAppManifest")
            assert (found["errors"], found["manifest"]["display"]) == ([], "kStandalone")
            icon = found["manifest"]["icons"][0]
            assert page.evaluate("it => fetch(it).then(({ok}) => ok)", icon["url"])
        BoardOnPage(page).play(FIRST.first_pair)
        assert page.evaluate("wasAsked")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    board = started(page, f"{address}/play/index.html")
    board.press("Undo")
    expect(board.cards).to_have_count(52)
    page.goto(f"{address}/learn/?grown-up")
    expect(page.get_by_role("button", name="Save my data")).to_be_visible(timeout=60_000)
    trusting.close()
