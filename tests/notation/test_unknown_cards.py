import pickle
import random
import re

import pytest

from giza_widget import (
    Deal,
    Game,
    GizaError,
    GizaWidget,
    IllegalMove,
    InvalidDeal,
    Position,
    Table,
    annotate,
    best_line,
    explain,
    grade,
    hint,
    odds,
    review,
    solve,
    strategies,
    watch,
)
from tests.support import after, codes, random_line, random_rules, typed_as_seen, vectors

DEAL = Deal.numbered(617, "pyramid")
MID_GAME = after(DEAL.start(), "KD TC+3D draw draw")
ROWS = "\n".join(str(DEAL).splitlines()[1:8])


def ranks(cards):
    return [card.value for card in cards]


def first_passes(count):
    for seed in range(1, count):
        start = Deal.numbered(seed, random_rules(random.Random(seed))).start()
        position = after(start, random_line(start, seed, limit=seed % 30))
        if len(position.unseen) > 1 and position.status == "playing":
            yield position


def test_the_odds_are_those_counted_elsewhere():
    for case in vectors("odds.jsonl"):
        dealt = after(Deal.numbered(case["number"], case["rules"]).start(), case["moves"])
        position = Position.parse(typed_as_seen(dealt), case["rules"])
        found = odds(position)
        counts = {str(move): round(found.share(move) * found.orders) for move in found.moves}
        assert (position.unknown, found.exact, counts) == (5, True, case["winnable_after"])


def test_it_parses_back_and_gets_the_advice_of_the_game_that_it_was_copied_from():
    for dealt in first_passes(90):
        position = Position.parse(typed_as_seen(dealt), dealt.rules)
        assert position.unknown == len(dealt.unseen)
        assert Position.parse(str(position)) == pickle.loads(pickle.dumps(position)) == position
        assert Game.parse(str(Game(position))).start == position
        mine, theirs = (odds(each, orders=8) for each in (position, dealt))
        assert [*map(mine.share, theirs.moves)] == [*map(theirs.share, theirs.moves)]


@pytest.mark.parametrize("has_suits", [True, False])
def test_revealing_every_card_gives_the_game_itself(has_suits):
    for dealt in first_passes(60):
        text = typed_as_seen(dealt)
        text = text if has_suits else re.sub(r"(?<=[2-9ATJQK])[CDHS]\b", "", text)
        position = Position.parse(text, dealt.rules)
        for card in dealt.unseen[:-1]:
            position = position.reveal(str(card)[: 1 + has_suits])
            again = Position.parse(str(position))
            assert (again, again.unseen) == (position, position.unseen)
            assert again.deal.has_suits == has_suits
        assert (position.unknown, ranks(position.stock)) == (0, ranks(dealt.stock))
        assert hint(position, peek=False).verdict == solve(dealt).verdict


@pytest.mark.parametrize(
    ("rest", "rules", "unknown"),
    [
        ("", "pyramid", 24),
        ("", None, 24),
        ("Stock:", None, 24),
        ("Stock: 8S ??", "pyramid-microsoft", 23),
        ("8S", "pyramid-microsoft", 23),
        ("Stock: 8S", "pyramid-microsoft", 23),
        ("Waste: 8S 7H\nStock: 4D", "pyramid", 21),
        ("Waste: 8S\nGone: KS KC", "pyramid", 21),
        ("Stock 8S" + " ?" * 23, "pyramid", 23),
        ("Stock: 8S " + "？？" * 23, "pyramid", 23),
    ],
)
def test_the_rest_of_the_stock_may_be_left_out(rest, rules, unknown):
    assert Position.parse(f"{ROWS}\n{rest}", rules).unknown == unknown
    assert GizaWidget(rules, deal=f"{ROWS}\n{rest}").position.unknown == unknown


def test_one_unknown_card_is_deduced_but_one_left_out_of_a_deal_is_a_slip():
    assert Position.parse(str(DEAL).replace("4H", "??")) == DEAL.start()
    for read in (Position.parse, lambda text: GizaWidget(deal=text)):
        with pytest.raises(InvalidDeal, match="Missing: 9♥"):
            read(str(DEAL).replace("9H", ""))


def test_gone_cards_are_asked_for_unless_only_one_choice_fits():
    for dealt in first_passes(200):
        text = re.sub("Gone:.*", "", typed_as_seen(dealt))
        try:
            position = Position.parse(text, dealt.rules)
        except InvalidDeal as question:
            assert str(question).startswith("Which pairs and kings are gone?")  # noqa: PT017
        else:
            assert ranks(position.unseen) == sorted(ranks(dealt.unseen))
            assert not position.deal.has_suits or {*position.unseen} == {*dealt.unseen}
    with pytest.raises(InvalidDeal, match="Which pairs"):
        Position.parse(re.sub("Gone:.*", "", typed_as_seen(MID_GAME)))
    one_king = re.sub("Gone:.*", "", typed_as_seen(DEAL.start().after("KD")))
    assert Position.parse(one_king).unknown == 24


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Gone: 3D", "Gone:", "gone do not pair off: no 3s and one 10"),
        ("Gone: 3D", "Gone: 7D 6C 3D", "7♦ is there more than once"),
        ("Stock: ??", "Stock: ?? ??", "hold 24 cards at most"),
        ("Stock: ?? ??", "Stock: ?? 4D", "must end it"),
        ("Gone:", "Pass: 2\nGone:", "By pass 2 every stock card has been seen"),
    ],
)
def test_a_wrong_position_says_why(old, new, cause):
    with pytest.raises(InvalidDeal, match=cause):
        Position.parse(typed_as_seen(MID_GAME).replace(old, new))


def test_gone_cards_may_be_written_as_pairs_or_by_rank():
    text = typed_as_seen(MID_GAME)
    assert Position.parse(re.sub("Gone:.*", "Removed: TC+3D, KD", text)) == Position.parse(text)
    by_rank = Position.parse(re.sub("Gone:.*", "Gone: 10 3 K", text))
    assert (by_rank.unknown, by_rank.deal.has_suits) == (22, False)


def test_a_card_is_named_before_it_is_drawn():
    position = Position.parse(typed_as_seen(MID_GAME))
    with pytest.raises(IllegalMove, match="Name it first"):
        position.after("draw")
    assert codes(position.reveal("9♥").after("draw").waste) == "8S 7H 9H"
    for name, cause in (("KD", "K♦ is not among"), ("8", "No 8 is among"), ("Z", "is no card")):
        with pytest.raises(InvalidDeal, match=cause):
            position.reveal(name)
    with pytest.raises(InvalidDeal, match="Every card is known"):
        MID_GAME.reveal("9H")
    assert (position.reveal("7").deal.has_suits, position.reveal("9").deal.has_suits) == (
        True,
        False,
    )


def test_nothing_claims_a_verdict_that_rests_on_unknown_cards():
    position = Position.parse(ROWS, "pyramid")
    for ask in (solve, best_line, lambda it: watch(solve, it), lambda it: annotate(it, "KD")):
        with pytest.raises(GizaError, match="Use odds"):
            ask(position)
    with pytest.raises(GizaError, match="Use odds"):
        grade(position.deal)
    game = Game(position)
    game.play(strategies.coach(Table(game)))
    verdicts = hint(game).verdict, explain(game).verdict, review(game).start_verdict
    assert verdicts == ("unknown",) * 3


def test_an_x_among_other_tens_may_be_a_gap():
    ranks_only = re.sub("[CDHS]", "", ROWS)
    with pytest.raises(InvalidDeal, match='Line 7: is "X" a ten or a gap'):
        Position.parse(ranks_only.replace("T K 5", "T x 5"), "pyramid")


def test_a_later_pass_with_cards_left_out_says_how_to_go_on():
    with pytest.raises(InvalidDeal, match="restart that game"):
        Position.parse(f"{ROWS}\nStock: 8S\nPass: 2")


def test_without_suits_a_move_may_be_given_by_its_ranks():
    game = Game(Position.parse(re.sub("[CDHS]", "", ROWS)))
    game.play("k")
    for move, cause in (("3+10", "several ways. Write T..3. for 10 .row 7"), ("4 9", "now")):
        with pytest.raises(IllegalMove, match=cause):
            game.play(move)
    game.reveal("4")
    game.play("draw")
    assert game.position.after("4 + 9").cleared == 2


def test_a_shape_that_suggests_a_stock_asks_which_game():
    text = str(Deal.numbered(6, "pyramid")).split("\n", 1)[1].replace("Stock: ", "")
    for typed in (text, f"{text[:-36]}\n{text[-35:]}"):
        with pytest.raises(InvalidDeal, match="Which game is this"):
            Deal.parse(typed)
        assert Deal.parse(typed, "pyramid") == Deal.numbered(6, "pyramid")


@pytest.mark.parametrize("field", ["Score: 204", "Score: 5\nTime: 3:20", "Played by: me"])
def test_a_field_after_the_cards_is_skipped(field):
    for rules in ("giza", "pyramid"):
        deal = Deal.numbered(6, rules)
        assert Deal.parse(f"{deal}\n{field}") == deal
    assert Position.parse(f"{MID_GAME}\n{field}") == MID_GAME
    assert Position.parse(f"9\n4 --\nStock: Q A\nPass: 2\n{field}").remaining.bit_count() == 4
