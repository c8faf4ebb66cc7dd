"""WCAG 2.2 AA, as far as a program can check it."""

import re

import pytest
from playwright.sync_api import expect

from giza_widget import Deal
from tests.browser.board_on_page import BoardOnPage
from tests.browser.classroom import ChildAtTablet, classroom, start_class
from tests.browser.servers import PHONE
from tests.school import answer
from tests.support import LOST_GAME, ROOT, winning_line

AXE = ROOT / "js/node_modules/axe-core/axe.min.js"


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
        page.add_style_tag(content="body { height: 100vh }")  # or axe skips contrast and size
    page.mouse.move(0, 0)
    BoardOnPage(page).wait_until_still()
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    results = page.evaluate("runOnly => axe.run('.giza-widget', {runOnly})", tags)
    assert {"color-contrast", "target-size"} <= {rule["id"] for rule in results["passes"]}
    return [
        (rule["id"], node["failureSummary"], node["html"][:90])
        for rule in results["violations"]
        for node in rule["nodes"][:2]
    ]


def scenes(lab):
    board = lab.show("GizaWidget('pyramid', deal=1)")
    board.play("draw")
    board.click("JD")
    board.press("Options")
    board.root.get_by_label("Pair tracker").check()
    yield "play"
    board.press("Games")
    expect(board.root.get_by_role("group", name="Daily deals")).to_be_visible()
    yield "chooser"
    board.press("Help")
    board.root.get_by_text("Traps to look out for").click()
    expect(board.root.get_by_text("Buried partner.")).to_be_visible()
    yield "help"
    board.press("Solve")
    board.press("Peek at the stock and solve")
    board.root.get_by_label("Solve for").select_option("Points")
    expect(board.status).to_contain_text("scores")
    board.press("Next")
    yield "line"
    board = lab.show("GizaWidget(position=Deal.numbered(1, 'pyramid-microsoft').start().veiled())")
    board.press("Draw")
    expect(board.status).to_contain_text("Which card came up?")
    yield "elsewhere"
    board = lab.show("GizaWidget(trace=watch(solve, Deal.numbered(10)))")
    board.press("Next backtrack")
    expect(board.status).to_contain_text("Gives up")
    yield "search"
    board = lab.show("GizaWidget(deal=7)")
    board.click_at_once(*LOST_GAME)
    board.button("Review").wait_for()
    yield "stuck"
    board.press("Review")
    expect(board.status).to_contain_text("lost the game")
    yield "review"
    board.press("Try again")
    expect(board.root).to_contain_text("The answer is hidden")
    yield "try again"
    board.press("Restart")
    expect(board.root).to_contain_text("keeps the win")
    yield "analyse"
    board = lab.show(
        "GizaWidget(lesson=Lesson(facts=[(4, 9), (5, 8)], seed=7), progress='access/')"
    )
    board.click("8D")
    board.press("Hint")
    board.press("Hint")
    expect(board.root.locator(".giza-picture")).to_be_visible()
    yield "learn"
    board = lab.show("GizaWidget(mode='puzzle', position=puzzle('pyramid', seed=1).position)")
    yield "puzzle"
    lab.python("w.mode = 'edit'")
    board.root.get_by_label("Game", exact=True).select_option("Pyramid")
    board.press("9, 4 left")
    expect(board.root).to_contain_text("1 card placed")
    yield "edit"
    lab.python("w.new_game(deal=Deal.numbered(2)); [*map(w.play, solve(w.deal).moves)]")
    expect(board.root).to_contain_text("Win streak")
    yield "won"
    lab.python(f"w.new_game(deal=Deal.numbered(7)); [*map(w.play, {LOST_GAME})]")
    board.choose("Statistics")
    expect(board.root).to_contain_text("Your traps")
    yield "statistics"


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_in_any_mode(lab, theme):
    lab.set_theme(theme)
    found = {scene: violations(lab.page) for scene in scenes(lab)}
    expect(lab.page.locator(".giza-widget")).to_have_attribute("data-theme", theme)
    assert len(found) == 15
    assert found == {scene: [] for scene in found}


def test_a_game_is_won_by_touch_at_360_pixels(lab, narrow):
    narrow(PHONE)
    board = lab.show()
    assert violations(lab.page) == []
    board.play(*winning_line(Deal.numbered(2)), tap=True)
    expect(board.root.get_by_text("You won!", exact=True)).to_be_visible()


@pytest.mark.parametrize("mode", ["play", "learn", "analyse"])
def test_nothing_is_cut_off_at_200_per_cent_zoom(lab, narrow, mode):
    narrow({"width": 683, "height": 384})
    board = lab.show(f"GizaWidget(mode={mode!r})")
    sticking_out = """root => [...root.querySelectorAll('button')].filter(button =>
        button.getBoundingClientRect().right > root.getBoundingClientRect().right).length"""
    assert board.root.evaluate(sticking_out) == 0


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion(lab, motion, moves):
    lab.page.emulate_media(reduced_motion=motion)
    board = lab.show()
    board.wait_until_still()
    animations = board.root.evaluate(
        """root => new Promise(resolve => {
            new MutationObserver(() => root.querySelector('[data-card=KH]')
                || resolve(root.getAnimations({subtree: true}).length)
            ).observe(root, {childList: true, subtree: true});
            root.querySelector('[data-card=KH]').click();
        })"""
    )
    assert bool(animations) == moves


@pytest.mark.parametrize(("motion", "flying"), [("reduce", False), ("no-preference", True)])
def test_the_deal_and_the_win_have_life_unless_motion_is_reduced(lab, motion, flying):
    lab.page.emulate_media(reduced_motion=motion)
    board = lab.show()
    board.wait_until_still()
    board.root.evaluate(
        """root => new MutationObserver(() => {
            window.most = Math.max(most, root.querySelectorAll('.giza-ghost').length)
        }).observe(root, {childList: true, subtree: true}, window.most = 0)"""
    )
    lab.python("w.new_game(deal=4)")
    expect(board.root).to_contain_text("Deal 4")
    board.wait_until_still()
    assert lab.page.evaluate("most") == 52 * flying
    lab.python("*line, last = solve(w.deal).moves\nfor move in line: w.play(move)")
    expect(board.root).to_contain_text(re.compile("5[01] of 52"))
    board.wait_until_still()
    lab.page.evaluate("most = 0")
    lab.python("w.play(last)")
    expect(board.root.get_by_text("You won!", exact=True)).to_be_visible()
    board.wait_until_still()
    assert (lab.page.evaluate("most") > 20) == flying
    expect(board.root.locator(".giza-ghost")).to_have_count(0)


def test_forced_colours_keep_free_covered_and_picked_cards_apart(lab):
    lab.page.emulate_media(forced_colors="active")
    try:
        board = lab.show()
        board.click("8C")
        look = "card => getComputedStyle(card).backgroundColor + getComputedStyle(card).boxShadow"
        assert len({board.card(code).evaluate(look) for code in ("8C", "8D", "7S")}) == 3
    finally:
        lab.page.emulate_media(forced_colors="none")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_teachers_page_and_the_childs(page, browser, tmp_path, theme):
    for fact, letters in (((4, 9), "ooo"), ((5, 8), "rr"), ((6, 7), "rrrrrrrr")):
        answer(tmp_path / "class", "Ada", fact, letters)
    with classroom(tmp_path / "class") as (address, _):
        page.emulate_media(color_scheme=theme)
        page.goto(address)
        link = start_class(page, "Ada\nBen")
        child = ChildAtTablet(browser, link, color_scheme=theme, reduced_motion="reduce")
        child.button("Ben").wait_for()
        found = violations(child.page)
        child.sit("Ben").click(child.pair()[0])
        child.press("Hint")
        child.press("Hint")
        expect(page.get_by_text("1 of 2 in, 1 stuck")).to_be_visible()
        assert found + violations(child.page) + violations(page) == []
        child.page.context.close()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_pages_at_home(browser, tmp_path, theme):
    with classroom(tmp_path / "home", name="learn") as (address, _):
        page = (child := ChildAtTablet(browser, address, color_scheme=theme)).page
        page.get_by_label("What is your name?").fill("Ada")
        found = violations(page)
        for button, then in (("OK", "[data-question]"), ("I don't know", ".giza-worked")):
            child.press(button)
            page.locator(then).wait_for()
            found += violations(page)
        child.press("Next")
        child.take_check()
        child.press("My pyramid")
        child.button("Back").wait_for()
        found += violations(page)
        page.get_by_role("link", name="For grown-ups").click()
        page.get_by_text("Each fact").wait_for()
        assert found + violations(page) == []
        page.context.close()
