"""Saved pages, and the table in someone else's app."""

import pytest
from playwright.sync_api import expect

from giza_widget import Deal, annotate, explain, solve
from tests.browser.board_on_page import BoardOnPage
from tests.browser.servers import PHONE
from tests.support import ROOT, examples_in

pytestmark = pytest.mark.slow

CAPTION = "<img src=x onerror=alert(1)> </script> & $x"


def opened(page, path):
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", errors.append)
    page.goto(path.as_uri())
    board = BoardOnPage(page)
    board.cards.first.wait_for()
    return board, requests, errors


def test_a_saved_line_needs_nothing_but_its_file(page, tmp_path):
    deal, path = Deal.numbered(2), tmp_path / "line.html"
    notes = annotate(deal, solve(deal))
    notes.save(path, captions={2: CAPTION})
    board, requests, errors = opened(page, path)
    page.keyboard.press("ArrowRight")
    expect(board.root.get_by_text(CAPTION)).to_be_visible()
    board.card("8C").dispatch_event("click")
    expect(board.card("8C")).to_have_attribute("aria-pressed", "false")
    board.press("Next decision")
    first = next(at for at, note in enumerate(notes) if note.is_decision)
    expect(board.root.get_by_role("slider")).to_have_value(str(first))
    board.root.get_by_label("Draw the whole pairing").check()
    expect(board.root.locator(".giza-tag").first).to_be_visible()
    page.keyboard.press("End")
    expect(board.cards).to_have_count(0)
    board.press("First")
    board.press("Play")
    expect(board.cards).to_have_count(49)
    assert (requests, errors) == ([path.as_uri()], [])


def test_a_saved_proof_works_in_a_sandboxed_frame_on_a_phone(page, tmp_path):
    reason = explain(Deal.numbered(4), move="9H+4D")
    reason.save(tmp_path / "proof.html")
    frame = '<iframe src="proof.html#2" sandbox="allow-scripts" width="100%" height="560"></iframe>'
    (tmp_path / "blog.html").write_text(f"<input autofocus>{frame}")
    page.set_viewport_size(PHONE)
    page.goto((tmp_path / "blog.html").as_uri())
    board = BoardOnPage(page.frames[1])
    expect(board.status).to_contain_text(reason.proof[1].text)
    expect(page.locator("input")).to_be_focused()
    expect(board.button("Next")).to_be_in_viewport(ratio=1)
    board.press("Next")
    page.keyboard.press("ArrowRight")
    expect(board.status).to_contain_text(reason.proof[3].text)


def test_the_boards_buttons_save_files_once(lab, page, tmp_path):
    downloads = []
    lab.page.on("download", lambda download: downloads.append(download))
    board = lab.show()
    board.press("Solve")
    with lab.page.expect_download():
        board.press("Save as a page")
    board.press("Games")
    with lab.page.expect_download():
        board.press("Save a picture")
    names = [download.suggested_filename for download in downloads]
    assert names == ["giza-deal-2-line.html", "giza-deal-2-position.svg"]
    downloads[0].save_as(tmp_path / names[0])
    expect(opened(page, tmp_path / names[0])[0].root).to_contain_text("0 of 28")


def test_the_app_in_the_docs(lab):
    lab.run(examples_in(ROOT / "docs/embedding.md")[-1])
    board = BoardOnPage(lab.page)
    board.click("5D")
    expect(lab.page.get_by_text("5D can go in 3 pair(s).")).to_be_visible()
    expect(board.root.locator("[data-marked]")).to_have_count(4)
    assert board.root.locator("button:not([data-card])").count() == 0
    board.click("8C")
    board.wait_until_gone("8C")
    lab.page.keyboard.type("u?")
    board.play("JH+2D", "8D+5S")
    expect(board.card("KH")).to_be_disabled()
    lab.page.keyboard.type("dd")
    assert board.has_focus()
    assert lab.python(value="(table.cleared, table.picked)") == (6, None)
