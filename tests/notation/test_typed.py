import pytest
from hypothesis import given

from giza_widget import Deal, Game, GizaWidget, IllegalMove, InvalidDeal, InvalidFile, Rules
from giza_widget.engine.cards import read_card
from tests.support import codes, deals, random_line, seeds, vectors

DEAL = Deal.numbered(77)
CARDS = codes(DEAL.cards).split()
ROWS = [" ".join(CARDS[row.start : row.stop]) for row in DEAL.rules.layout.rows]
COLUMNS = [" ".join(CARDS[at : at + 3]) for at in range(28, 52, 3)]
AS_SEEN = [" ".join(CARDS[28 + depth :: 3]) for depth in range(3)]
CLEAN, PYRAMID, REST = " ".join(CARDS), "\n".join(ROWS), " ".join(CARDS[28:])


def lines(*parts):
    return "\n".join(parts)


FORMS = {
    "lower case and 10": CLEAN.lower().replace("t", "10"),
    "symbols": " ".join(card.label for card in DEAL.cards),
    "emoji symbols": " ".join(card.label + "\ufe0f" for card in DEAL.cards),
    "a space before the suit": ", ".join(
        f"{card.label[:-1]} {card.label[-1]}" for card in DEAL.cards
    ),
    "wide letters": "\u3000".join("".join(chr(ord(c) + 0xFEE0) for c in card) for card in CARDS),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "tabs and semicolons": "\t;".join(CARDS),
    "a Python list": repr(CARDS),
    "curly quotes": ", ".join(f"“{card}”" for card in CARDS),
    "a card a line": lines(*CARDS),
    "old Mac line ends": "\r".join([*ROWS, *COLUMNS]),
    "as seen on the table": lines(PYRAMID, "", *AS_SEEN),
    "titles": lines("A 2 minute deal", "Date: 2026-01-05", "Deal: 5", "Моя игра", "=====", CLEAN),
    "a title that names a card": lines("The one with the 9H on top", CLEAN),
    "comments": lines("# mine", PYRAMID + " # KS was hard", "  # KD", REST),
    "labels": lines(
        *(f"Row {n}: {row}" for n, row in enumerate(ROWS, 1)),
        *(f"Column {n}: {c}" for n, c in enumerate(COLUMNS, 1)),
    ),
    "labels on one line": f"Pyramid: {' '.join(ROWS)} Columns: {REST}.",
    "a numbered list": lines(*(f"{n}. {row}" for n, row in enumerate(ROWS, 1)), REST),
    "columns first": lines("Columns:", *AS_SEEN, "Pyramid:", PYRAMID),
    "columns first, by rows": lines(
        "Columns:", *(f"Row {n}: {row}" for n, row in enumerate(AS_SEEN, 1)), "Pyramid:", PYRAMID
    ),
    "JSON": f'{{"pyramid": {CARDS[:28]}, "columns": {CARDS[28:]}}}',
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_one(form):
    assert Deal.parse(FORMS[form], "giza") == DEAL


def test_ranks_alone_get_suits_in_turn():
    deal = Deal.parse(lines("Top: " + CARDS[0][0], " ".join(card[0] for card in CARDS[1:])), "giza")
    assert [card.value for card in deal.cards] == [card.value for card in DEAL.cards]
    assert [card.suit for card in deal.cards if card.value == 9] == list("CDHS")


def test_three_lines_of_eight_in_a_stock_stay_in_order():
    text = lines(PYRAMID, *(" ".join(CARDS[at : at + 8]) for at in (28, 36, 44)))
    assert Deal.parse(text, "pyramid").cards == DEAL.cards


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        ("AS 2S zzz", ["Line 1 was passed over as a title: 'AS 2S zzz'."]),
        ("", ["Found 0 cards; this game takes 52."]),
        (" ".join(CARDS[:-1]), ["Found 51 cards", f"Missing: {DEAL.cards[-1].label}"]),
        (f"{CLEAN} {CARDS[0]}", ["Found 53 cards", f"More than once: {DEAL.cards[0].label}"]),
        (lines(PYRAMID, "oops " + REST), ["Line 8: 'oops' is not a card."]),
        (f"{CLEAN} joker", ["Line 1: 'joker' is not a card."]),
        (lines(CLEAN, "The end"), ["Line 2: 'The'", "Line 2: 'end'"]),
        (lines("Pyramid: 1X", " ".join(CARDS[1:])), ["Line 1: '1X'", "Found 51"]),
        (" ".join([CARDS[0][0], *CARDS[1:]]), ["has no suit"]),
        (lines(CLEAN, "x " * 100), ["92 more words"]),
        ("9H " * 400_000, ["the limit is 1,000,000 characters"]),
    ],
    ids=range(11),
)
def test_a_wrong_deal_is_refused_with_all_that_applies(text, causes):
    with pytest.raises(InvalidDeal) as refusal:
        Deal.parse(text, "giza")
    assert [cause for cause in causes if cause not in str(refusal.value)] == []


def test_other_programs_notations_from_elsewhere():
    for case in vectors("outside_deals.jsonl"):
        if case.get("refuse"):
            with pytest.raises(InvalidDeal, match=r"[Ll]ine \d"):
                Deal.parse(case["text"], case["rules"])
            continue
        game = Game.parse(case["text"], case["rules"])
        width, meant = (2, case["cards"]) if "cards" in case else (1, case["ranks"])
        assert [card[:width] for card in map(str, game.deal.cards)] == meant.split(), case["form"]
        assert codes(game.moves) == case.get("moves", "")
        if "game" in case:
            passes = {"passes": case["passes"]} if "passes" in case else {}
            assert game.deal.rules == Rules.named(case["game"], **passes)
        if "line" in case:
            assert codes(GizaWidget(deal=game.deal, line=case["line"]).line) == case["moves"]


def test_examples_from_elsewhere():
    for case in vectors("typed_deals.jsonl"):
        if "error_mentions" in case:
            with pytest.raises(InvalidDeal) as refusal:
                Deal.parse(case["text"], case["rules"])
            for word in case["error_mentions"]:
                assert (card.label if (card := read_card(word)) else word) in str(refusal.value)
        else:
            cards = codes(Deal.parse(case["text"], case["rules"]).cards).split()
            assert [card[: 2 if "cards" in case else 1] for card in cards] == case.get(
                "cards", case.get("ranks")
            ).split()


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_files_in_any_unicode(tmp_path, encoding, mark):
    path = tmp_path / "deal.txt"
    path.write_bytes(f"{mark}Zoë's deal\r\n{codes(DEAL.cards)}".encode(encoding))
    assert Deal.load(path, "giza") == DEAL
    path.write_bytes(f"{mark}Zoë's deal\r\n{FORMS['symbols']}".encode(encoding))
    if mark or encoding == "utf-8":
        assert Deal.load(path, "giza") == DEAL
    else:
        with pytest.raises(InvalidFile, match="Save it as UTF-8"):
            Deal.load(path, "giza")


def test_a_file_in_the_windows_code_page(tmp_path):
    (tmp_path / "deal.txt").write_bytes(f"Zoë’s deal\r\n{codes(DEAL.cards)}".encode("cp1252"))
    assert Deal.load(tmp_path / "deal.txt", "giza") == DEAL


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    with pytest.raises(InvalidFile, match="not a text file"):
        Deal.load(tmp_path / "photo.png")
    with pytest.raises(InvalidFile, match="No such file"):
        Deal.load(tmp_path / "missing.txt")


@given(deals, seeds)
def test_a_game_pastes_back_with_its_rules_number_and_moves(deal, seed):
    game = Game(deal)
    for move in random_line(deal.start(), seed, 30):
        game.play(move)
    pasted = Game.parse(str(game))
    assert (pasted.deal, pasted.deal.number, pasted.moves) == (deal, deal.number, game.moves)
    assert Deal.parse(str(deal), deal.rules) == deal


def test_a_wrapped_line_of_moves_may_begin_with_a_draw():
    text = lines(str(Deal.numbered(617, "pyramid")), "Moves: KD", "draw 8S+5H TC+3D")
    assert codes(Game.parse(text).moves) == "KD draw 8S+5H TC+3D"


def test_a_heading_cannot_lend_its_number_to_other_cards():
    assert Deal.parse(lines("# giza deal 78", CLEAN)).number is None
    assert Deal.parse(str(DEAL), "pyramid").rules == Rules.named("pyramid")


def test_pasted_moves_are_checked():
    with pytest.raises(IllegalMove, match=r"Step 2 of the line, KH, .* already gone"):
        Game.parse(lines(str(Deal.numbered(2)), "Moves: KH KH"))


def test_a_stock_label_means_pyramid_when_no_rules_are_given():
    assert Deal.parse(lines(PYRAMID, f"Stock: {REST}")).rules.name == "pyramid"
