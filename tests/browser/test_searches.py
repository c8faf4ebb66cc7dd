"""The search viewer, on the board and on a saved page."""

import pytest
from playwright.sync_api import expect

from giza_widget import Deal, watch
from tests.browser.test_taking_away import opened
from tests.searches import breadth_first, depth_first
from tests.support import ROOT

pytestmark = pytest.mark.slow

SEARCHES = f"exec(open({str(ROOT / 'tests/searches.py')!r}).read())"
DEEP = "watch(depth_first, Deal.numbered(2))"

# The middle of the pixels that have the colour of one of the tree's symbols, and how many do.
PAINTED = """(canvas, name) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = getComputedStyle(canvas).getPropertyValue(`--giza-${name}`);
    pen.fillRect(0, 0, 1, 1);
    const [colour] = new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer);
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [x, y, count] = [0, 0, 0];
    new Uint32Array(data.buffer).forEach((pixel, at) => {
        if (pixel !== colour) return;
        [x, y, count] = [x + at % canvas.width, y + at / canvas.width, count + 1];
    });
    return count && {x: x / count, y: y / count, count};
}"""


def painted(canvas, name):
    arguments = [canvas.element_handle(), name]
    found = canvas.page.wait_for_function(f"it => ({PAINTED})(...it)", arg=arguments).json_value()
    return {"x": found["x"], "y": found["y"]}


def test_a_search_is_stepped_played_and_explored(lab):
    board = lab.show(f"GizaWidget(trace={DEEP})", before=SEARCHES)
    slider, canvas = board.root.get_by_role("slider"), board.root.locator("canvas")
    board.press("Next backtrack")
    expect(board.status).to_contain_text("Goes back")
    expect(board.root).to_contain_text("Lost since")
    painted(canvas, "lost")
    step, cards = slider.input_value(), board.cards.count()
    canvas.click(position={"x": canvas.bounding_box()["width"] / 2 + 7, "y": 24})
    expect(board.status).to_contain_text("Step 2: Plays K")
    assert (slider.input_value(), board.cards.count() > cards) == (step, True)
    canvas.click(position=painted(canvas, "gold"))
    expect(board.cards).to_have_count(0)
    lab.page.keyboard.press("Home")
    expect(board.cards).to_have_count(52)
    board.root.get_by_label("Speed").select_option("100")
    board.press("Play")
    expect(board.root).to_contain_text("Its line of 28 moves wins")
    expect(board.button("Play")).to_be_visible()
    panels = board.root.locator(".giza-panels")
    assert panels.evaluate("panels => panels.scrollHeight <= panels.clientHeight + 1")


def test_the_way_back_to_a_search_stays_when_its_dead_end_is_played_out(lab):
    board = lab.show(f"GizaWidget(trace={DEEP})", before=SEARCHES)
    board.press("Next backtrack")
    board.press("Play from here")
    board.play("KC")
    expect(board.root).to_contain_text("No moves left")
    board.press("Back to the search")
    expect(board.status).to_contain_text("Goes back")
    painted(board.root.locator("canvas"), "win")


def test_zooming_into_a_thinned_tree_fetches_its_nodes_and_playing_goes_on(lab):
    wide = "watch(breadth_first, Deal.numbered(2), max_events=60_000)"
    board = lab.show(f"GizaWidget(trace=[{wide}, {DEEP}])", before=SEARCHES)
    wide, deep = board.root.locator("canvas").all()
    lab.python("w.step = 50_000")
    expect(wide).not_to_have_attribute("aria-label", "The tree of breadth_first, at depth 0")
    board.press("Play")
    for _ in range(10):
        board.button("Zoom in").dispatch_event("click")
    expect(board.button("Zoom in")).to_have_attribute("aria-disabled", "true")
    has_node = "w._table.track.at in (w._slice_search_details[0] or {'nodes': []})['nodes']"
    while not lab.python(value=has_node):
        expect(board.button("Pause")).to_be_visible()
    board.press("Pause")
    step = board.root.get_by_role("slider").input_value()
    before, box = wide.screenshot(), wide.bounding_box()
    lab.page.mouse.move(box["x"] + 100, box["y"] + 60)
    lab.page.mouse.down()
    lab.page.mouse.move(box["x"] + 100, box["y"] + 130, steps=4)
    lab.page.mouse.up()
    assert (wide.screenshot() != before, lab.python(value="w.step")) == (True, int(step))
    lab.page.keyboard.press("0")
    expect(board.button("Whole tree")).to_have_attribute("aria-disabled", "true")
    deep.click(position=painted(deep, "gold"))
    expect(board.button("depth_first")).to_have_attribute("aria-pressed", "true")
    expect(board.cards).to_have_count(0)


def test_a_saved_search_needs_nothing_but_its_file(page, tmp_path):
    deal, path = Deal.numbered(2), tmp_path / "search.html"
    watch(depth_first, deal).beside(watch(breadth_first, deal, max_events=20_000)).save(path)
    board, requests, errors = opened(page, path)
    deep, wide = board.root.locator("canvas").all()
    expect(board.root).to_contain_text("This page is thinned to")
    page.keyboard.press("ArrowRight")
    expect(board.status).to_contain_text("Expands this position")
    board.press("Next backtrack")
    expect(board.status).to_contain_text("Goes back")
    painted(deep, "lost")
    deep.click(position=painted(deep, "gold"))
    expect(board.cards).to_have_count(0)
    board.press("breadth_first")
    expect(board.cards).not_to_have_count(0)
    slider = board.root.get_by_role("slider")
    board.press("Last")
    expect(slider).to_have_value("20000")
    board.press("Previous")
    expect(slider).not_to_have_value("20000")
    page.keyboard.press("+")
    expect(wide).to_have_attribute("data-zoomed", "")
    assert (requests, errors) == ([path.as_uri()], [])
