import re
import shutil

import pytest
from playwright.sync_api import expect

from giza_widget import Deal, Rules
from tests.browser.board_on_page import BoardOnPage
from tests.browser.servers import Notebook, new_page
from tests.support import ROOT, codes, line_ending, rigged, winning_line

MOVES = "' '.join(map(str, w.game.moves))"


@pytest.mark.parametrize(("rules", "number"), [("giza", 2), ("pyramid", 1)])
@pytest.mark.parametrize(("status", "notice"), [("won", "You won!"), ("stuck", "No moves left.")])
@pytest.mark.slow
def test_a_whole_game(lab, rules, number, status, notice):
    deal = Deal.numbered(number, rules)
    line = winning_line(deal) if status == "won" else line_ending(deal, status)
    if (rules, status) == ("pyramid", "won"):  # One game has every kind of animation.
        lab.page.emulate_media(reduced_motion="no-preference")
    board = lab.show(f"GizaWidget({rules!r}, deal={number})")
    board.play(*line)
    expect(board.root.get_by_text(notice, exact=True)).to_be_in_viewport()
    expect(board.status).to_contain_text(notice)
    assert lab.python(value=f"w.status, {MOVES}") == (status, codes(line))
    board.press("Play another deal")
    expect(board.root.get_by_text(notice, exact=True)).to_have_count(0)


def test_the_pick_shows_before_the_click_returns(lab):
    card = lab.show().card("8C")
    assert card.evaluate("card => (card.click(), card.ariaPressed)") == "true"
    expect(card).to_have_accessible_name("8 of clubs, free, column 3")


@pytest.mark.usefixtures("animated")
def test_refusals_give_their_cause(lab):
    board = lab.show()
    board.click("8C")
    board.click("4S")
    expect(board.status).to_contain_text("8 + 4 = 12, not 13")
    board.click("7S")
    expect(board.status).to_contain_text("7♠ is covered by 9♦ and K♠")
    expect(board.cards).to_have_count(52)


@pytest.mark.usefixtures("animated")
def test_dragging_pairs_and_a_drop_on_the_felt_does_nothing(lab):
    board = lab.show()
    board.card("8C").drag_to(board.root.locator(".giza-hud"))
    expect(board.root.locator('[aria-pressed="true"]')).to_have_count(0)
    board.card("8C").drag_to(board.card("5D"))
    expect(board.cards).to_have_count(50)
    assert lab.python(value=MOVES) == "8C+5D"


def test_overlap_reaches_the_covered_card(lab):
    board = lab.show("GizaWidget(Rules.named(overlap=True), deal=2)")
    board.play("8D+5D", "JH+2D", "8S+5S", "KD")
    board.click("3D")
    board.click("TH")
    expect(board.status).to_contain_text("10♥ + 3♦ = 13")


def test_the_chooser_deals_changes_rules_and_goes_back(lab):
    board = lab.show()
    board.play("KH")
    board.choose("Pyramid")
    board.press("Games")
    board.root.get_by_text("Change its rules").click()
    passes = board.root.get_by_label("Passes")
    expect(passes).to_have_value("2")
    with lab.delayed(300):  # The changed game arrives while the number is being typed.
        passes.select_option("No limit")
        board.root.get_by_label("Deal number").fill("12345678901234567890")
        expect(board.root).to_contain_text("Pyramid, varied")
        board.press("Go")
        expect(board.root.get_by_text("Deal 12345678901234567890", exact=True)).to_be_visible()
    assert lab.python(value="w.game.deal.number, w.position.rules.passes") == (
        12345678901234567890,
        None,
    )
    board.press("Back to your game")
    expect(board.cards).to_have_count(51)


def test_partners_are_marked_only_when_asked(lab):
    board = lab.show()
    board.click("8C")
    expect(board.root.locator("[data-partner]")).to_have_count(0)
    board.turn_on("Mark a picked card's partners")
    expect(board.root.locator('[data-partner][data-card^="5"]')).to_have_count(4)
    expect(board.root.locator("[data-partner]")).to_have_count(4)


@pytest.mark.slow
def test_two_views_and_python_stay_in_step_over_a_reload(lab):
    lab.run("w = GizaWidget(deal=2); display(w, w)")
    one, other = BoardOnPage(lab.page), BoardOnPage(lab.page, 1)
    one.play("KH")
    expect(other.cards).to_have_count(51)
    lab.python("w.play('8C+5D')")
    other.play("JH+2D")
    expect(one.cards).to_have_count(47)
    lab.command("docmanager:save")
    lab.page.reload()
    lab.wait_for_kernel()
    expect(one.cards).to_have_count(47)
    one.press("Undo")
    expect(one.cards).to_have_count(49)
    assert lab.python(value=MOVES) == "KH 8C+5D"


@pytest.mark.parametrize("rules", ["giza", "pyramid"])
def test_the_board_fits_a_laptop_window(lab, rules):
    expect(lab.show(f"GizaWidget({rules!r})").root).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_an_untrusted_notebook_shows_a_picture(browser, lab_folder, lab_address):
    shutil.copy(ROOT / "notebooks/play.ipynb", lab_folder)
    page = new_page(browser)
    Notebook(page, lab_address("play.ipynb"))
    picture = page.get_by_role("img", name="Giza, deal").first
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.naturalWidth") > 500
    page.context.close()


def test_a_covered_card_is_dragged_onto_the_corner_of_its_cover(lab):
    deal = rigged(Rules.named(overlap=True), {15: "9H", 21: "4C", 22: "KS"})
    board = lab.show(f"GizaWidget(deal={deal!r})")
    board.play("KS")
    home, cover = board.card("9H").bounding_box(), board.card("4C").bounding_box()
    lab.page.mouse.move(home["x"] + home["width"] - 10, home["y"] + 10)
    lab.page.mouse.down()
    lab.page.mouse.move(home["x"] + 8, cover["y"] + 8, steps=4)
    lab.page.mouse.up()
    board.wait_until_gone("9H")
    assert lab.python(value="str(w.game.moves[-1])") == "9H+4C"


@pytest.mark.usefixtures("animated")
def test_a_double_click_does_not_pass_the_warning_unread(lab):
    board = lab.show("GizaWidget('pyramid', deal=617)")
    board.turn_on("Warn before drawing")
    board.button("Draw").dblclick(delay=60)
    expect(board.status).to_contain_text("You can still remove a card")
    board.play("KD")
    assert lab.python(value="len(w.game.moves)") == 1


@pytest.mark.slow
def test_a_king_whose_click_was_lost_goes_at_the_next(lab):
    board = lab.show()
    lab.python("w.on_msg(w._receive, remove=True)")
    board.click("KH")
    expect(board.status).to_contain_text("Waiting for the kernel")
    expect(board.status).to_contain_text("not answering")
    expect(board.cards).to_have_count(52)
    lab.python("w.on_msg(w._receive)")
    board.play("KH")


def test_the_chooser_keeps_up_with_the_game(lab):
    board = lab.show()
    board.press("Games")
    number = board.root.get_by_label("Deal number")
    number.fill("4")
    board.press("Go")
    expect(board.root).to_contain_text("Deal 4")
    board.press("Games")
    lab.python("w.new_game(deal=2)")
    expect(number).to_have_value("2")
    board.press("Paste or copy a deal…")
    board.press("Copy this game")
    board.play("KH")
    expect(board.root.get_by_label("This game as text")).to_have_value(re.compile("Moves: KH$"))
