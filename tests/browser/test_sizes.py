import pytest
from playwright.sync_api import expect

from tests.browser.board_on_page import BoardOnPage
from tests.browser.servers import LAPTOP
from tests.support import LOST_GAME

pytestmark = pytest.mark.slow

SIZES = [(320, 568), (568, 320), (390, 844), (768, 1024), (1024, 768), (1366, 650), (1920, 1080)]
LESSON = "GizaWidget(lesson=Lesson(facts=[(4, 9), (5, 8)], seed=7))"

OUTSIDE = """root => {
    const [within, slack] = [root.getBoundingClientRect(), 1];
    return [...root.querySelectorAll('button, select, input')].filter(each => {
        const {left, right, top, bottom, width} = each.getBoundingClientRect();
        const scrolls = each.closest('.giza-panels, .giza-chooser');
        return width && (left < within.left - slack || right > within.right + slack
            || !scrolls && (top < within.top - slack || bottom > within.bottom + slack));
    }).map(each => each.ariaLabel ?? each.textContent);
}"""


def in_view(locator):
    expect(locator).to_be_in_viewport(ratio=0.98)


def box(locator):
    return {side: round(length) for side, length in locator.bounding_box().items()}


def card_width(board):
    board.wait_until_still()
    return board.card("8D").bounding_box()["width"]


def text_size(board):
    return board.status.evaluate("line => parseFloat(getComputedStyle(line).fontSize)")


@pytest.mark.usefixtures("no_full_screen_mode")
@pytest.mark.parametrize("is_full", [False, True], ids=["in the notebook", "full screen"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_cut_off_and_each_answer_is_in_view(lab, narrow, size, is_full):
    narrow({"width": size[0], "height": size[1]})

    def show(widget):
        lab.python("import ipywidgets; ipywidgets.Widget.close_all()")
        board = lab.show(widget)
        if is_full:
            board.press("Full screen")
            assert box(board.root) == {"x": 0, "y": 0, **lab.page.viewport_size}
        return board

    def answers(words):
        expect(board.status).to_contain_text(words)
        board.wait_until_still()
        in_view(board.status)
        assert board.root.evaluate(OUTSIDE) == []

    board = show("GizaWidget(deal=7)")
    board.press("Hint")
    answers("Look at the")
    board.press("Games")
    in_view(board.button("Giza"))
    board.root.get_by_label("Deal number").fill("x")
    board.press("Go")
    answers("not 'x'")
    board.press("Solve")
    in_view(board.button("Next"))
    board.press("Close the line")
    board.click_at_once(*LOST_GAME)
    board.press("Review")
    answers("takes the jack of spades that 2 of hearts needs")
    summary = board.root.locator(".giza-summary")
    expect(summary).to_be_in_viewport()
    assert box(summary)["y"] >= box(board.root.get_by_role("group", name="Panels"))["y"]
    in_view(board.button("Next"))
    board.press("Next")
    answers("can pair only with")
    in_view(board.button("Next"))

    board = show(LESSON)
    board.press("Name and level")
    board.card("8D").click()
    board.press("Hint")
    board.press("Hint")
    in_view(board.root.locator(".giza-picture"))
    assert board.root.evaluate(OUTSIDE) == []
    if size[0] >= 390 or is_full:
        assert board.button("Name and level").inner_text() == "Name and level"
    board.press("Close")
    lab.python("for move in solve(w.position).moves: w.play(move)")
    in_view(board.root.get_by_text("You did it!", exact=True))
    for button in board.root.locator(".giza-ending button").all():
        in_view(button)


@pytest.mark.parametrize(
    "around",
    ["HBox([{}])", "HBox([Button(), {}])", "VBox([{}], layout={{'align_items': 'center'}})"],
)
def test_a_board_takes_the_spare_width_of_a_box(lab, around):
    board = lab.show(around.format("GizaWidget(deal=2)"), before="from ipywidgets import *")
    assert card_width(board) > 60
    assert board.root.evaluate(OUTSIDE) == []
    in_view(board.root)


@pytest.mark.parametrize("size", [(1366, 650), (768, 1024), (1366, 768)], ids=str)
def test_a_sheet_does_not_rearrange_the_cards(lab, narrow, size):
    narrow({"width": size[0], "height": size[1]})
    board = lab.show()
    places = "cards => cards.map(card => card.style.cssText)"
    board.wait_until_still()
    before = board.cards.evaluate_all(places)
    board.press("Options")
    assert board.cards.evaluate_all(places) == before


@pytest.mark.parametrize("size", [(1366, 768), (1366, 650), (1920, 1080), (768, 1024)], ids=str)
def test_a_board_opens_whole_with_eight_columns_side_by_side(lab, narrow, size):
    narrow({"width": size[0], "height": size[1]})
    board = lab.show()
    assert card_width(board) > 50
    in_view(board.root)
    fronts = board.root.locator('[data-state="free"][aria-label*="column"]').all()
    assert (len(fronts), len({box(card)["y"] for card in fronts})) == (8, 1)


def test_cards_and_text_grow_with_a_layout_and_follow_it(lab, narrow):
    narrow({"width": 2100, "height": 1400})
    board = lab.show("GizaWidget(deal=2, layout={'width': '960px', 'height': '540px'})")
    small = card_width(board), text_size(board)
    assert (box(board.root)["width"], box(board.root)["height"]) == (960, 540)
    lab.python("w.layout.width, w.layout.height = '1920px', '1080px'")
    expect(board.root).to_have_css("height", "1080px")
    assert box(board.root)["width"] == 1920
    assert card_width(board) > 2 * small[0]
    assert text_size(board) > 1.5 * small[1]
    for sheet in ("Options", "Help"):
        board.press(sheet)
        panels = board.root.get_by_role("group", name="Panels")
        assert panels.evaluate("it => it.scrollHeight - it.clientHeight") == 0
    lab.python("w.layout.width, w.layout.height = None, '100%'")  # of a parent with no height
    board.press("Close")
    expect(board.root).to_have_attribute("data-room", "flow")
    assert card_width(board) > small[0]


def test_full_screen_comes_and_goes_and_keeps_the_game_and_the_keys(lab):
    board, keyboard = lab.show(), lab.page.keyboard
    board.wait_until_still()
    before = box(board.root)
    is_full = "document.fullscreenElement?.className === 'giza-widget'"
    for leave in (
        lambda: board.press("Full screen"),
        lambda: keyboard.press("Escape"),
        lambda: lab.page.evaluate("document.exitFullscreen()"),
    ):
        board.press("Full screen")
        lab.page.wait_for_function(is_full)
        expect(board.button("Full screen")).to_have_attribute("aria-pressed", "true")
        board.play("KH")
        keyboard.press("u")
        expect(board.cards).to_have_count(52)
        leave()
        expect(board.button("Full screen")).to_have_attribute("aria-pressed", "false")
        lab.page.wait_for_function("!document.fullscreenElement")
        board.wait_until_still()
        assert (box(board.root), board.has_focus()) == (before, True)
    board.press("Full screen")
    lab.python("w.close()")
    expect(lab.page.locator("dialog.giza-full-screen")).to_have_count(0)


def test_in_voila_a_board_leaves_room_for_the_rest_of_the_page(page, in_voila):
    page.goto(in_voila("from giza_widget import *\nprint('A heading')\nGizaWidget(deal=2)"))
    board = BoardOnPage(page)
    assert card_width(board) > 60
    heading = box(page.get_by_text("A heading"))
    assert box(board.root)["y"] >= heading["y"] + heading["height"]
    assert box(board.root)["width"] > 0.9 * LAPTOP["width"]
    in_view(board.root)
    in_view(board.root.get_by_text("Keyboard: Tab to the cards"))


def test_covered_cards_show_only_their_index_and_stay_covered_when_marked(lab):
    board = lab.show("GizaWidget(deal=4, mode='analyse')")
    board.play("9H+4D")
    board.press("Why is it lost?")
    look = """card => [getComputedStyle(card).backgroundColor,
        getComputedStyle(card.querySelector('.giza-body')).opacity]"""
    marked, covered, free = (
        board.root.locator(f"[data-card]{which}").first
        for which in (
            '[data-marked][data-state="covered"]',
            '[data-state="covered"]:not([data-marked])',
            '[data-state="free"]',
        )
    )
    marked.wait_for()
    board.wait_until_still()
    assert marked.evaluate(look) == covered.evaluate(look) != free.evaluate(look)
    assert (covered.evaluate(look)[1], free.evaluate(look)[1]) == ("0", "1")


def test_the_aids_are_in_view_and_the_rare_rules_are_folded_away(lab):
    board = lab.show("GizaWidget('pyramid', deal=1)")
    board.press("Options")
    in_view(board.root.get_by_label("List the stock cards"))
    board.press("Games")
    expect(board.root.get_by_label("Rows")).to_be_hidden()
    board.root.get_by_text("Change its rules").click()
    board.root.get_by_label("Rows").select_option("5")
    expect(board.cards).to_have_count(15)
    expect(board.root.get_by_label("Rows")).to_be_visible()


@pytest.mark.parametrize(("limit", "height"), [("min_height", 900), ("max_height", 420)])
def test_a_layouts_limits_count(lab, limit, height):
    board = lab.show(f"GizaWidget(deal=2, layout={{{limit!r}: '{height}px'}})")
    board.press("Options")
    assert box(board.root)["height"] == height
    assert board.root.evaluate(OUTSIDE) == []
