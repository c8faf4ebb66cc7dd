import pytest
from playwright.sync_api import expect

from giza_widget import Deal, explain
from tests.support import LOST_GAME, codes

pytestmark = pytest.mark.slow


def test_from_stuck_to_the_move_that_would_have_won(lab):
    board = lab.show("GizaWidget(deal=7)")
    board.click_at_once(*LOST_GAME)
    board.press("Review")
    expect(board.status).to_contain_text("Move 5, J♠ + 2♠, lost the game.")
    expect(board.root).to_contain_text("The trap is a deadlock")
    expect(board.root.locator("[data-card][data-marked]")).to_have_count(8)
    lab.page.keyboard.press("ArrowRight")
    expect(board.status).to_contain_text("2♥ can pair only with J♦")
    expect(board.card("JS")).to_have_count(0)
    board.press("Next")
    board.press("Next")
    expect(board.status).to_contain_text("none of them can go first")
    expect(board.root.locator(".giza-sketch g")).to_have_count(2 * 4)
    board.press("Close the reason")

    board.root.locator('.giza-chart [data-mark="??"] .giza-track').click(position={"x": 4, "y": 2})
    expect(board.cards).to_have_count(45)
    board.button("J♠ + 2♠ loses").hover()
    expect(board.status).to_contain_text("takes the J♠ that 2♥ needs")
    expect(board.card("2H")).to_have_attribute("data-marked", "")
    board.button("Q♣ + A♣ keeps the win").focus()
    expect(board.card("QC")).to_have_attribute("data-marked", "")

    board.press("Try again")
    expect(board.root).not_to_contain_text("??")
    board.play("QC+AC")
    expect(board.status).to_contain_text("the real choice is still to come")
    expect(board.root).not_to_contain_text("??")
    lab.page.reload()
    lab.wait_for_kernel()
    board = lab.show("w")
    expect(board.root).to_contain_text("The answer is hidden")
    board.play("JS+2H")
    expect(board.status).to_contain_text("Yes: J♠ + 2♥ keeps the win.")
    board.root.locator(".giza-branches button").click()
    expect(board.card("2S")).to_have_count(0)


def test_a_deep_loss_plays_on_to_its_jam_and_ends_at_the_choice(lab):
    jam = explain(Deal.numbered(4), move="9H+4D").jam
    board = lab.show("GizaWidget(deal=4, mode='analyse')")
    board.play("9H+4D")
    board.press("Why is it lost?")
    expect(board.root).to_contain_text("too deep to foresee")
    expect(board.cards).to_have_count(52)
    board.press("Play on")
    expect(board.status).to_contain_text(jam.proof[0].text, timeout=30_000)
    expect(board.button("Pause")).to_have_count(0)
    expect(board.cards).to_have_count(50 - sum(len(move.cards) for move in jam.moves))
    board.press("Last")
    expect(board.status).to_contain_text("Back at the choice: 9♥ + 4♦ loses")
    expect(board.cards).to_have_count(52)


def test_a_card_in_the_stock_is_shown_under_the_table(lab):
    moves = "KD draw draw 7C+6H draw QC+AS draw KC draw draw TD+3C draw JD+2H draw"
    setup = f"g = Game(Deal.numbered(17, 'pyramid'))\nfor move in {moves.split()}: g.play(move)"
    board = lab.show("GizaWidget(game=g, mode='analyse')", setup)
    expect(board.root).to_contain_text("shuffles of the")
    expect(board.root.locator(".giza-judged small").first).to_have_text("0%")
    board.press("Peek at the stock")
    board.press("Why is it lost?")
    board.press("Last")
    expect(board.status).to_contain_text("both need 2♦")
    expect(board.root.locator(".giza-shelved")).to_have_text("2♦stock, 14th")
    expect(board.root.locator(".giza-shelved")).to_be_in_viewport(ratio=1)


def test_a_refused_deal_stays_in_the_box_to_be_mended(lab):
    board, cards = lab.show(), codes(Deal.numbered(4).cards)
    board.card("KH").evaluate(
        """(card, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            card.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        cards[:-1],
    )
    expect(board.status).to_contain_text("Found 51 cards")
    box = board.root.get_by_label("Cards of the deal")
    expect(box).to_have_value(cards[:-1])
    box.press("Control+End")
    box.press(cards[-1])
    board.press("Lay out these cards")
    expect(board.root.locator(".giza-hud")).to_contain_text("Your own deal")
    board.press("Games")
    board.press("Paste or copy a deal…")
    board.press("Copy this game")
    copied = board.root.get_by_label("This game as text").input_value()
    assert Deal.parse(copied) == Deal.numbered(4)
