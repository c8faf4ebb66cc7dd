import json
import re
import zlib
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from giza_widget import Deal, Game, GizaError, Rules, annotate, explain, solve
from tests.player import Player, cards_in
from tests.support import after, random_line

DEAL = Deal.numbered(2)
HOSTILE = "</script><script>alert(1)</script> $title & <!-- \u2028"


@pytest.fixture(scope="module")
def notes():
    return annotate(DEAL, solve(DEAL))


def recording_in(page):
    return json.loads(zlib.decompress(b64decode(re.search('data-recording="(.*?)"', page)[1])))


def saved(shown, tmp_path, **options):
    shown.save(tmp_path / "a.html", **options)
    return (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_page_has_every_position_with_its_note(notes, tmp_path):
    views = recording_in(saved(notes, tmp_path))["variants"][0]
    for note, view in zip(notes, views, strict=False):
        assert view["line_player"]["note"].endswith(note.text)
        assert len(cards_in(view)) == 52 - note.position.cleared
        assert not view["line_player"]["offers"]
    assert (len(views), views[-1]["line_player"]["note"]) == (29, "It wins.")


def test_captions_take_the_place_of_notes_and_stay_text(notes, tmp_path):
    page = saved(notes, tmp_path, title=HOSTILE, captions={2: HOSTILE, 29: "The end"})
    assert page.count("<script") == page.count("</script") == 1
    lines = [view["line_player"] for view in recording_in(page)["variants"][0]]
    assert (lines[1]["title"], lines[1]["note"], lines[-1]["note"]) == (HOSTILE, HOSTILE, "The end")
    assert lines[0]["note"].endswith(notes[0].text)


def test_a_proof_saves_with_its_drawings(tmp_path):
    reason = explain(Deal.numbered(4), move="9H+4D")
    recording = recording_in(saved(reason, tmp_path, captions=[None, "Mine"]))
    first, *views = recording["variants"][0]
    played_on, proof = views[: -len(reason.proof)], views[-len(reason.proof) :]
    texts = [step.text for step in reason.proof]
    assert first["reason"]["summary"] == reason.summary
    assert [view["status"]["text"] for view in played_on] == [s.text for s in reason.jam.steps]
    assert [view["status"]["text"] for view in proof] == [texts[0], "Mine", *texts[2:]]
    assert proof[1]["table"]["marks"]["cards"] == list(map(str, reason.proof[1].cards))
    assert recording["variants"][0][2 - recording["first_number"]] == proof[1]


def test_a_line_from_mid_game_keeps_the_games_move_numbers(tmp_path):
    game = Game(Deal.numbered(2))
    game.play("KH")
    recording = recording_in(saved(annotate(game, solve(game)), tmp_path))
    line = recording["variants"][0][0]["line_player"]
    assert (recording["first_number"], line["counter"], line["rows"][0][2]) == (2, "1 of 28", "2")
    assert line["plan"][0] == ["Moves 2 to 28 win the game. ", None]


def test_even_a_very_long_line_stays_under_300_kb(tmp_path):
    deal = Deal.numbered(9, Rules.named("pyramid", passes=20))
    line = random_line(deal.start(), seed=1, limit=400)
    assert len(line) > 250
    assert len(saved(annotate(deal, line, time_limit=0), tmp_path).encode()) < 300_000


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.pdf", {}, "name it .html"),
        ("missing/a.html", {}, "Cannot write"),
        ("a.html", {"captions": "one"}, "captions is a list"),
        ("a.html", {"captions": {0: "x"}}, "numbered from 1"),
        ("a.html", {"captions": ["x"] * 30}, "caption for move 30"),
        ("a.html", {"captions": [7]}, "move 1 is not text"),
    ],
)
def test_a_refused_save_writes_nothing(notes, tmp_path, name, options, cause):
    with pytest.raises(GizaError, match=cause):
        notes.save(tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_a_page_needs_something_to_step_through(tmp_path):
    for empty, cause in ((annotate(DEAL, []), "no moves"), (explain(DEAL), "It is not lost")):
        with pytest.raises(GizaError, match=cause):
            empty.save(tmp_path / "a.html")


def test_a_position_saves_as_a_picture_of_what_shows(tmp_path):
    position = after(Deal.numbered(1, "pyramid").start(), "draw")
    position.save(tmp_path / "a.svg")
    titles = {each.text for each in ElementTree.parse(tmp_path / "a.svg").findall(".//{*}title")}
    assert position.waste[0].name in titles
    assert not titles & {card.name for card in position.stock}
    with pytest.raises(GizaError, match=r"name it \.svg"):
        position.save(tmp_path / "a.png")


def test_the_board_hands_each_file_to_the_view_that_asked():
    player = Player(deal=1)

    def download(request):
        player.ask(request)
        file = player.view["download"]
        assert file["sender"] == player.name
        return file["name"], file["text"]

    player.ask("solve")
    name, page = download("save_page")
    assert name == "giza-deal-1-line.html"
    assert (
        recording_in(page)["variants"][0][-1]["line_player"]["note"] == "It clears 34 of 52 cards."
    )
    player.ask("explain")
    assert player.view.get("download") is None
    assert (
        recording_in(download("save_page")[1])["variants"][0][0]["reason"]["title"]
        == "Why it is lost"
    )
    name, picture = download("save_picture")
    assert name == "giza-deal-1-position.svg"
    assert "waits for" in picture
