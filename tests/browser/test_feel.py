"""How the board answers a hand: at once, once for each click, and under a finger."""

import pytest
from playwright.sync_api import expect

from giza_widget import Deal, solve
from tests.support import LOST_GAME, codes

pytestmark = pytest.mark.slow

MOVES = "' '.join(map(str, w.game.moves))"
TOO_SMALL = """root => [...root.querySelectorAll('button, select, input, summary')]
    .filter(it => it.checkVisibility({visibilityProperty: true}) && !it.matches('.giza-card'))
    .map(it => [it, (it.closest('label') ?? it).getBoundingClientRect()])
    .filter(([, {width, height}]) => Math.min(width, height) < 43.9)
    .map(([it, {width, height}]) => `${it.ariaLabel ?? it.textContent} ${width} by ${height}`)"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.usefixtures("animated")
def test_a_legal_pair_is_moving_before_the_click_returns(lab):
    board = lab.show()
    board.wait_until_still()
    pair = """(root, codes) => {
        for (const code of codes) root.querySelector(`[data-card="${code}"]`).click();
        return [root.querySelectorAll('[data-card]').length,
            root.getAnimations({subtree: true}).filter(it => it.effect.target.inert
                && it.effect.getKeyframes().at(-1).opacity === '0').length];
    }"""
    assert board.root.evaluate(pair, ["8C", "4S"]) == [52, 0]
    assert board.root.evaluate(pair, ["5D", "8C"]) == [50, 2]


def test_a_refusal_puts_the_cards_back(lab):
    board = lab.show()
    lab.start("import time; time.sleep(0.1); w.play('8D+5D')")
    with lab.delayed(600):
        board.click_at_once("8C+5D")
        expect(board.card("8C")).to_have_count(0)
        expect(board.card("8C")).to_have_count(1)
    expect(board.cards).to_have_count(50)
    assert lab.python(value=MOVES) == "8D+5D"


@pytest.mark.usefixtures("animated")
def test_ten_quick_pairs_are_played_once_each_by_a_distant_kernel(lab):
    board, line = lab.show(), solve(Deal.numbered(2)).moves
    moves = line[: [at for at, move in enumerate(line) if move.cards[1:]][9] + 1]
    assert not set(moves) <= set(Deal.numbered(2).start().legal_moves())
    board.wait_until_still()
    with lab.delayed(200):
        for card in (card for move in moves for card in move.cards):
            box = board.card(card).bounding_box()
            lab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + 8)
        expect(board.root).to_contain_text(f"{sum(len(it.cards) for it in moves)} of 52")
    assert lab.python(value=f"{MOVES}, len(w.game.tree)") == (codes(moves), len(moves) + 1)


@pytest.mark.usefixtures("animated")
def test_a_card_in_flight_takes_no_click_from_the_stock(lab):
    board = lab.show("GizaWidget('pyramid', deal=1)")
    board.wait_until_still()
    stock = centre(board.button("Draw"))
    # A busy machine holds a card at the start of its flight.
    lab.page.evaluate("""() => { window.animate = Element.prototype.animate;
        Element.prototype.animate = function (keys) { return animate.call(this, keys, 6e4) } }""")
    try:
        for drawn in range(1, 21):
            lab.page.mouse.click(*stock)
            expect(board.root).to_contain_text(f"Waste {drawn}")
    finally:
        lab.page.evaluate("() => { Element.prototype.animate = animate }")
    assert lab.python(value=MOVES) == " ".join(["draw"] * 20)


def test_the_second_half_of_a_double_click_does_nothing_in_the_new_deal(lab):
    board = lab.show()
    board.click_at_once(*solve(Deal.numbered(2)).moves)
    expect(board.root).to_contain_text("Win streak")
    box = board.button("Play another deal").bounding_box()
    mouse, spot = lab.page.mouse, (box["x"] + box["width"] - 8, box["y"] + box["height"] - 4)
    mouse.click(*spot)
    expect(board.cards).to_have_count(52)
    said = board.status.inner_text()
    assert lab.page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.card", spot)
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    assert lab.python(value="w.picked, len(w.game.moves)") == (None, 0)
    assert board.status.inner_text() == said


def test_choosing_by_keyboard_enters_nothing_on_the_way(lab):
    board, keyboard = lab.show(), lab.page.keyboard
    board.button("Games").press("Enter")
    expect(board.button("Giza")).to_be_focused()
    for key in ("u", "h", *["Tab"] * 5, "ArrowRight", "Tab", "ArrowRight", "ArrowRight"):
        keyboard.press(key)
    expect(board.status).to_contain_text("New deals: hard")
    board.root.get_by_text("Change its rules").click()
    board.root.get_by_label("Rows").focus()
    for _ in range(3):
        keyboard.press("ArrowUp")
    state = "w.mode, w.deal.number, w.deal.rules.rows, sorted(w._current.saved.helps)"
    assert lab.python(value=state) == ("play", 2, 7, [])
    keyboard.press("Enter")
    expect(board.root.locator('[aria-label*="row 5"]')).to_have_count(0)
    assert lab.python(value=f"{state}, w._current.serial") == ("play", 2, 4, [], 2)
    keyboard.press("Escape")
    expect(board.button("Games")).to_be_focused()


def test_time_counts_only_while_the_board_is_in_view_and_in_use(lab):
    board, page, moves = lab.show(), lab.page, iter(solve(Deal.numbered(2)).moves)
    page.evaluate("""() => { window.skipped = 0; const now = performance.now.bind(performance);
        performance.now = () => now() + skipped }""")

    def minutes_counted(seconds):
        page.evaluate("new Promise(go => requestAnimationFrame(() => setTimeout(go, 50)))")
        page.evaluate("ms => { skipped += ms }", 1000 * seconds)
        if board.root.get_by_role("dialog").count():
            board.press("Close")
        board.root.evaluate("root => { root.style.translate = '' }")
        board.play(next(moves))
        return round(lab.python(value="w._current.saved.played_ms") / 60_000, 1)

    try:
        assert minutes_counted(3600) < 0.2, "before the first click"
        assert 0.5 <= minutes_counted(30) < 0.7, "while thinking"
        assert 1.5 <= minutes_counted(3600) < 1.7, "away, past the first minute"
        page.locator(".jp-InputArea-editor").first.click()
        assert minutes_counted(50) < 1.8, "in another part of the page"
        board.root.evaluate("root => { root.style.translate = '0 -9999px' }")
        assert minutes_counted(50) < 1.9, "out of view"
        board.press("Games")
        assert minutes_counted(50) < 2, "in the chooser"
    finally:
        page.evaluate("() => { delete performance.now }")


def test_the_clock_and_the_sounds_are_off_until_they_are_turned_on(lab):
    board = lab.show()
    lab.page.evaluate("""() => { window.notes = 0; const {start} = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) } }""")
    board.play("KH")
    assert (lab.page.evaluate("notes"), board.root.get_by_role("timer").count()) == (0, 0)
    for setting in ("Sounds", "Show the clock"):
        board.turn_on(setting)
    timer = board.root.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    before = lab.page.evaluate("notes")
    board.play("8C+5D")
    assert lab.page.evaluate("notes") - before == 2


@pytest.mark.parametrize("is_allowed", [True, False])
def test_a_result_is_copied_or_else_selected(lab, is_allowed):
    board = lab.show()
    lab.page.evaluate(
        """ok => { navigator.clipboard.writeText =
            async text => { if (!ok) throw Error(); window.copied = text } }""",
        is_allowed,
    )
    board.click_at_once(*solve(Deal.numbered(2)).moves)
    expect(board.root).to_contain_text("Win streak")
    board.press("Copy result")
    if is_allowed:
        expect(board.button("Copied")).to_be_visible()
    else:
        expect(board.root.get_by_label("Your result, to copy")).to_be_focused()
    text = lab.page.evaluate("copied" if is_allowed else "String(getSelection())")
    lab.page.evaluate("() => { delete navigator.clipboard.writeText }")
    assert text.startswith("Giza, deal 2: won! 0:0")


def phone_scenes(lab, board):
    board.play("draw")
    yield "play"
    for opener in ("More", "Options", "Help", "Hint"):
        board.press(opener)
        yield opener
    lab.python("w.new_game('giza', deal=7)")
    board.press("Games")
    board.root.get_by_text("Change its rules").click()
    board.button("Earlier month").wait_for()
    yield "chooser"
    board.press("Close")
    board.press("Solve")
    board.button("Next").wait_for()
    yield "line"
    board.press("Close the line")
    board.click_at_once(*LOST_GAME)
    board.button("Review").wait_for()
    yield "stuck"
    board.press("Review")
    board.button("Try again").wait_for()
    yield "review"
    lab.python("w.new_game(deal=2); [*map(w.play, solve(w.deal).moves)]")
    board.button("Copy result").wait_for()
    yield "won"
    for name, sign in (
        ("Set up a position", "Clear"),
        ("Puzzles", "Next puzzle"),
        ("Learn", "No partner"),
    ):
        board.choose(name)
        board.button(sign).first.wait_for()
        yield name


@pytest.mark.parametrize("size", [(360, 740), (740, 360)], ids=str)
def test_on_a_phone_every_control_is_44_pixels(lab, narrow, no_full_screen_mode, size):
    narrow({"width": size[0], "height": size[1]})
    board = lab.show("GizaWidget('pyramid', deal=5000)")
    found = {"in the notebook": board.root.evaluate(TOO_SMALL)}
    board.press("Full screen")
    found |= {scene: board.root.evaluate(TOO_SMALL) for scene in phone_scenes(lab, board)}
    assert {scene: small for scene, small in found.items() if small} == {}
    assert len(found) == 14
