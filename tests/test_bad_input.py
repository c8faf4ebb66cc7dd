"""Whatever comes in, the answer is a result or a GizaError, and a refusal changes nothing."""

import csv
import json
import re
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from giza_widget import Deal, Game, GizaError, GizaWidget, IllegalMove, InvalidDeal, class_report
from giza_widget.board.mode import MODES
from giza_widget.engine.cards import DECK
from giza_widget.engine.rules import NAMED, OPTIONS
from tests.player import Player
from tests.support import ROOT, after, deals

SAVED_GAMES = st.sampled_from(
    [path.read_text() for path in sorted(ROOT.glob("tests/fixtures/game-*"))]
)
PROGRESS = "".join(path.read_text() for path in sorted(ROOT.glob("tests/fixtures/progress-*")))
MODES = list(MODES)

words = st.sampled_from(
    [*OPTIONS, *NAMED, *MODES, "name", "kings", "tracker", "hard", "4", "2", "KH"]
)
leaves = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(0, 13)
    | st.floats()
    | st.text(st.characters(), max_size=8)
    | words
)
anything = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=5,
)
card_lists = st.lists(
    st.sampled_from(["KH", "8C", "5D", "8D", "5S", *map(str, DECK)]), min_size=1, max_size=2
)
FIELDS = {
    "cards": card_lists,
    **dict.fromkeys(("name", "value", "number", "text", "which", "key", "part", "question"), words),
    **dict.fromkeys(("step", "steps", "index", "node", "ms", "at", "slot"), st.integers(-2, 30)),
    **dict.fromkeys(("search", "left", "right", "top", "bottom"), st.integers(-2, 30)),
    "move": st.sampled_from(["KH", "8C+5D", "draw"]),
    "trap": st.sampled_from(["deadlock", "ring", "fork"]),
    "date": st.sampled_from(["2026-02-28", "2026-02-30", "0001-01-01", "9999-12-31"]),
    "grade": words,
    "way": st.sampled_from(["up", "left"]),
    **dict.fromkeys(("hasty", "peek", "is_whole"), st.booleans()),
    **dict.fromkeys(("target", "now", "link_to"), words),
    "pass_number": st.integers(0, 3),
}


@st.composite
def requests(draw, handlers):
    """One that the mode takes. Each field is of the right kind, or anything at all."""
    name = draw(st.sampled_from(sorted(handlers)))
    fields = (field for field in handlers[name].shape.__annotations__ if field != "sender")
    return {"type": name, **{field: draw(FIELDS[field] | anything) for field in fields}}


@st.composite
def spliced(draw, texts):
    text = draw(texts)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        patch = draw(
            st.text(st.sampled_from('\n :#=,"[]{}\\109KHx♥') | st.characters(), max_size=6)
        )
        text = text[:at] + patch + text[at + draw(st.integers(0, 6)) :]
    return text


@st.composite
def with_a_value_replaced(draw, text):
    whole = json.loads(text)
    holder, key = None, None
    part = whole
    while isinstance(part, dict | list) and (holder is None or draw(st.booleans())):
        holder, key = (
            part,
            draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part)))),
        )
        part = holder[key]
    holder[key] = draw(anything)
    return json.dumps(whole)


def as_files(texts):
    return texts.map(lambda text: text.encode(errors="surrogatepass")) | st.binary()


@pytest.fixture
def few_orders(monkeypatch):
    """The odds are tested elsewhere, and would take nearly all the time."""
    monkeypatch.setattr("giza_widget.advice.adviser.ORDERS", 2)


@pytest.mark.usefixtures("few_orders")
@given(st.sampled_from(MODES), st.sampled_from(["giza", "pyramid"]), st.data())
def test_requests(mode, rules, data):
    player = Player(rules=rules, deal=None if mode == "puzzle" else 2, mode=mode)
    for _ in range(6):
        content = data.draw(requests(player.widget._board.controller.handlers) | anything)
        before = player.widget.game, player.moves
        if isinstance(content, dict) and "type" in content:
            player.send(**content)
        else:
            player.deliver(content)
        player.wait()
        tone, game = player.view["status"]["tone"], player.widget.game
        assert tone != "fault", player.said
        assert game.position == after(game.start, game.moves)
        json.dumps(player.view, ensure_ascii=False, allow_nan=False).encode()
        offered = {offer["type"] for offer in player.offers().values()}
        assert offered <= player.widget._board.controller.handlers.keys()
        if tone == "refusal" and content:
            assert (game, player.moves) == before
    player.widget.close()


def test_damaged_typed_deals():
    outcomes = Counter()

    @given(spliced(deals.map(lambda deal: f"{deal}\nMoves: draw")) | st.text())
    def check(text):
        try:
            deal = Deal.parse(text)
        except GizaError:
            outcomes["refused"] += 1
            return
        outcomes["read"] += 1
        assert sorted(deal.cards) == sorted(deal.rules.deck)
        with suppress(IllegalMove):
            assert Game.parse(text).deal == deal

    check()
    # Some damage, such as a space or a changed move, leaves the deal readable.
    assert min(outcomes["read"], outcomes["refused"]) >= 5


@given(deals, st.data())
def test_typed_deals_are_read_through_harmless_changes_and_refused_for_a_lost_card(deal, data):
    heading, cards = str(deal).split("\n", 1)
    gaps = st.sampled_from([" ", "  ", "\t", ", ", ";", " | "])
    retyped = re.sub(r"(?<=[CDHS]) (?=\w\w\b)", lambda _: data.draw(gaps), cards)
    retyped = data.draw(st.sampled_from([str, str.lower, str.upper]))(retyped)
    assert Deal.parse(f"{heading}\n{retyped}") == deal
    lost = data.draw(st.sampled_from(deal.cards))
    with pytest.raises(InvalidDeal, match=f"Missing: {lost.label}"):
        Deal.parse(f"{heading}\n{cards.replace(str(lost), '')}")


def test_saved_games(tmp_path):
    path, outcomes = tmp_path / "fuzzed.json", Counter()

    @given(as_files(spliced(SAVED_GAMES) | SAVED_GAMES.flatmap(with_a_value_replaced)))
    def check(data):
        path.write_bytes(data)
        try:
            game = Game.load(path)
        except GizaError:
            outcomes["refused"] += 1
            return
        outcomes["read"] += 1
        assert game.position == after(game.start, game.moves)
        game.save(path)
        assert Game.load(path).position == game.position

    check()
    assert min(outcomes["read"], outcomes["refused"]) >= 2


@given(
    as_files(
        spliced(st.just(PROGRESS))
        | st.sampled_from(PROGRESS.splitlines()).flatmap(with_a_value_replaced)
    )
)
def test_progress_files(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed.jsonl"
    path.write_bytes(data)
    report = class_report(path)
    written = list(csv.DictReader(report.to_csv().encode().decode().splitlines()))
    assert [row["fact"] for row in written if row["fact"]] == [row["fact"] for row in report.rows]
    report._repr_html_().encode()
    try:
        GizaWidget(deal=2, progress=path).close()
    except GizaError:
        assert report.problems
    assert path.read_bytes() == data
