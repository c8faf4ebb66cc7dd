"""Every proof is replayed by a checker that shares no code with the prover."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from giza_widget import Deal, IllegalMove, Rules, explain, solve
from giza_widget.engine.rules import NAMED
from tests.advice.checker import Table, named, replayed
from tests.plain_search import partners_in_wins, plain_search
from tests.support import (
    EXAMPLES,
    LOST_GAME,
    after,
    mistakes,
    random_line,
    random_rules,
    tiny_rules,
)

PYRAMID_17 = "KD draw draw 7C+6H draw QC+AS draw KC draw draw TD+3C draw JD+2H"


def sentences(explanation):
    return [step.text for step in explanation.steps]


def check(explanation):
    assert explanation.verdict == "unwinnable"
    assert {card for step in explanation.steps for card in step.cards} == set(explanation.cards)
    assert len(explanation.summary.split()) <= 60
    for step in explanation.proof or explanation.jam.steps:
        assert 0 < len(step.cards) <= 8
        assert set(named(step.text)) == {card.label for card in step.cards}
        assert step.text.count(".") == 1 or step.text.startswith("The trap is")
    if explanation.is_proof:
        reader, cases = replayed(explanation.position, sentences(explanation))
        assert (reader.is_lost, cases) == (True, explanation.cases)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.slow) if "-" in name else name for name in NAMED]
)
def test_the_proofs_of_the_named_games_hold(name):
    reasons = [explain(p.after(move)) for p, move in mistakes(lambda _: name, EXAMPLES // 8)]
    for reason in reasons:
        check(reason)
    assert sum(reason.is_proof for reason in reasons) >= len(reasons) / 2


@pytest.mark.slow
def test_proofs_hold_under_any_options_and_use_every_kind_of_step():
    def rules(seed):
        return random_rules(random.Random(seed), small=seed % 4)

    text = ""
    for position, move in mistakes(rules, EXAMPLES * 3 // 2):
        check(reason := explain(position.after(move)))
        text += reason.text if reason.is_proof else ""
    for words in (
        *("can pair only with", "cannot pair with", "waits for", "without a partner", "go first"),
        *("has to go too", "Suppose instead", "is buried by", "before pass 2", "to overlap"),
        *("in the waste, as is", "can never go", "stock cards cannot pair", "and that leaves"),
    ):
        assert words in text


def test_the_checker_refuses_a_proof_with_a_step_missing_or_a_card_changed():
    tried = Counter()
    for position, move in mistakes(lambda seed: ["giza", "pyramid"][seed % 2], 12):
        if not (reason := explain(position.after(move))).is_proof:
            continue
        told = sentences(reason)
        # Before the move it can be won, so whatever the checker accepts there is its own fault.
        for start, proof in ((position, told), (reason.position, told[:-1])):
            try:
                tried[replayed(start, proof)[0].is_lost] += 1
            except (AssertionError, ValueError):
                tried[False] += 1
        first = named(told[-1])[0]
        other = next(
            card.label
            for card in reason.position.cards_in(-1)
            if card.value == 13 or card.label[:-1] != first[:-1]
        )
        with pytest.raises((AssertionError, ValueError)):
            replayed(reason.position, [*told[:-1], told[-1].replace(first, other, 1)])
    assert tried[False] > 12
    assert not tried[True]


def test_the_lines_that_are_drawn_are_those_that_the_checker_knows():
    for position, move in mistakes(lambda seed: "giza", 30):
        reason = explain(position.after(move))
        for count, step in enumerate(reason.steps if reason.cases == 1 else (), start=1):
            reader, _ = replayed(reason.position, sentences(reason)[:count])
            assert step.links or "steps show" in step.text or not reason.is_proof
            for card, tie, other in step.links if reason.is_proof else ():
                if tie == "waits":
                    assert other.label in reader.awaited(card.label)
                else:
                    assert card.value + other.value == 13
                    assert tie != "cannot" or other.label not in reader.partners[card.label]
                    assert (
                        tie != "pairs"
                        or {other.label} >= reader.partners[card.label]
                        or {card.label} >= reader.partners[other.label]
                    )


def is_lost_by_itself(position, facts):
    """By trying every order, with only these facts on the table and a free stock."""
    table = Table(position.rewound(pass_number=1))
    cards = [card for card, value in table.value.items() if any(value in fact for fact in facts)]
    on = {card: {top for top in cards if table.covers(top, card)} for card in cards}

    @cache
    def clears(left):
        free = [card for card in left if not on[card] & left]
        pairs = ({a, b} for a, b in combinations(free, 2) if b in table.complements(a))
        legal = (pair for pair in pairs if not pair <= table.piles)
        return left.isdisjoint(table.goal) or any(clears(left - pair) for pair in legal)

    return not clears(frozenset(cards))


@pytest.mark.parametrize("rules", ["giza", "pyramid"])
@pytest.mark.slow
def test_the_facts_are_lost_by_themselves_and_no_fewer_would_be(rules):
    sizes = Counter()
    for position, move in mistakes(lambda _: rules, 60):
        reason = explain(position.after(move))
        sizes[size := len(reason.facts)] += 1
        if 0 < size <= 3:
            assert is_lost_by_itself(reason.position, reason.facts)
            fewer = combinations([(low, 13 - low) for low in range(1, 7)], size - 1)
            assert not any(is_lost_by_itself(reason.position, facts) for facts in fewer)
    assert sizes.keys() >= {1, 2}
    assert (0 in sizes) == (rules == "pyramid")


def test_the_summary_of_a_move_says_what_it_took_and_what_to_play_instead():
    kinds = Counter()
    for position, move in mistakes(tiny_rules, EXAMPLES // 2):
        reason = explain(position, move=move)
        assert explain(position.after(move)).proof == reason.proof
        assert set(move.cards) <= set(reason.opening.cards)
        by_label = {card.label: card for card in position.deal.cards}
        cost, *_, advice = reason.summary.split(". ")
        if "takes the" in cost:
            taken, *needy = map(by_label.get, named(cost.split("takes the")[1]))
            assert taken in move.cards
            assert partners_in_wins(position, taken) == set(needy)
        elif "another use" in cost:
            assert all(None in partners_in_wins(position, card) for card in move.cards)
        else:
            assert named(cost) == [position.waste[-1].label]
            assert not wins_without_moving(position, position.waste[-1])
        kinds[move.kind] += 1
        better = re.search(r"(?:^|and )(?:[Pp]lay )?([^,]+) (?:instead|for now)", advice)[1]
        assert plain_search(position.after(better)).fewest_moves is not None
    assert kinds.keys() >= {"remove", "draw"}


def wins_without_moving(position, top):
    """Whether some win draws or redeals while this card is still on the waste."""
    onward = (
        (move, position.after(move)) for move in position.legal_moves() if top not in move.cards
    )
    return position.is_won or any(
        wins_without_moving(p, top) if move.cards else plain_search(p).fewest_moves is not None
        for move, p in onward
    )


def test_the_reason_for_the_fifth_move_of_deal_7():
    reason = explain(after(Deal.numbered(7).start(), LOST_GAME[:4]), move="js 2s")
    assert reason.summary == (
        "J♠ + 2♠ takes the J♠ that 2♥ needs. The trap is a deadlock: 2♥ must pair with J♦, and 6♦ "
        "with 7♣. But 6♦ covers J♦, and 2♥ covers 7♣, so neither pair can go first. "
        "Instead, save J♠ for 2♥, and play Q♣ + A♣ for now."
    )
    assert reason.proof == reason.steps[1:-1]
    assert sentences(reason) == [
        "J♠ + 2♠ takes the J♠ that 2♥ needs.",
        "2♥ can pair only with J♦, because 2♥ covers J♥ and J♣.",
        "6♦ can pair only with 7♣, because 6♦ covers 7♥.",
        "J♦ is covered by 6♦, which goes with 7♣, which is covered by 2♥, which goes with J♦, "
        "so none of them can go first.",
        "Instead, save J♠ for 2♥, and play Q♣ + A♣ for now.",
    ]


def test_the_opening_blames_the_cards_that_the_proof_strands():
    reason = explain(after(Deal.numbered(90).start(), "JS+2C 8D+5D"), move="TC+3S")
    assert reason.summary.startswith("10♣ + 3♠ takes the 3♠ that 10♦ needs")
    assert reason.steps[-2].text.startswith("10♥ and 10♦ both need 3♣")


def test_a_knot_of_25_cards_comes_in_small_steps():
    check(reason := explain(Deal.numbered(4).start().after("9H+4D")))
    assert reason.is_proof


def test_a_loss_on_the_order_of_the_stock_names_cards_and_the_moves_own():
    start = Deal.numbered(4, "pyramid").start()
    check(lost := explain(start.after("QH+AS")))
    assert (lost.facts, lost.is_proof) == ((), False)
    assert lost.summary.startswith("It is lost. The trap was too deep to foresee: it can come")
    assert explain(start, move="QH+AS").summary.startswith("Q♥ + A♠ takes the Q♥ that A♥ needs.")


def test_a_card_out_of_sight_is_given_its_place():
    position = after(Deal.numbered(17, "pyramid").start(), PYRAMID_17)
    reason = explain(position)
    assert position.stock[14].label == "2♦"
    assert reason.text.count("(2♦ is 15th in the stock.)") == 1
    assert reason.steps[-1].where == "(2♦ is 15th in the stock.)"


@pytest.mark.parametrize(
    ("overlap", "why"), [(False, "cover it"), (True, "cover it too distantly to overlap")]
)
def test_the_wording_for_a_card_without_a_partner_gives_the_rule_in_play(overlap, why):
    deal = Deal(Deal.numbered(1).cards, Rules.named(overlap=overlap))
    assert explain(deal).text.endswith(f"{why}, so it can never go.")


def test_a_card_without_a_partner_says_that_the_others_have_gone():
    assert explain(after(Deal.numbered(1067).start(), "TD+3H JS+2D")).text == (
        "J♣ needs a 2, but 2♠ and 2♣ cover it; it covers 2♥; and no other 2 is left, "
        "so it can never go."
    )


def test_a_stock_card_is_given_the_rule_that_keeps_it_from_the_others():
    check(reason := explain(after(Deal.numbered(5238, "pyramid").start(), "draw 7D+6S")))
    assert "10♣ needs 3♥ or 3♠ (stock cards cannot pair with each other" in reason.text


def test_a_case_ends_as_soon_as_its_own_pair_is_ruled_out():
    start = Deal.numbered(3569, "pyramid").start()
    check(reason := explain(after(start, random_line(start, 3568)[:26])))
    assert "6♥ was to pair with 7♣, but that is ruled out, so it can never go." in sentences(reason)


def test_a_notebook_shows_one_picture_and_opens_only_a_short_proof():
    short = explain(after(Deal.numbered(7).start(), LOST_GAME[:4]), move="JS+2S")._repr_html_()
    assert re.findall('alt="(.*?)"', short) == ["Before J♠ + 2♠"]
    assert re.findall("<details(.*?)><summary>(.*?)<", short) == [(" open", "Show the proof")]
    long = explain(Deal.numbered(4), move="9H+4D")._repr_html_()
    assert re.findall("<details(.*?)><summary>(.*?)<", long) == [
        ("", "Play on"),
        ("", "Show the proof"),
    ]
    assert long.split("<details")[0].count("<img") == 1


def test_a_safe_move_is_explained_and_a_forced_one_is_proved():
    proved = 0
    for number in (2, 4, 7):
        position = Deal.numbered(number).start()
        for move in solve(position).moves:
            reason = explain(position, move=move)
            assert reason.verdict == "winnable"
            assert set(move.cards) <= set(reason.steps[-1].cards)
            if reason.steps[-1].text.startswith("So every win"):
                reader, _ = replayed(position, sentences(reason)[:-1])
                one, other = (card.label for card in move.cards)
                assert reader.partners[one] == {other} or reader.partners[other] == {one}
                proved += len(reason.steps) > 2
            position = position.after(move)
    assert proved > 3


def test_a_move_in_a_lost_game_is_not_blamed():
    start = Deal.numbered(1).start()
    move = start.legal_moves()[0]
    reason = explain(start, move=move)
    assert reason.summary.startswith(f"The game was lost before {move.label}. The trap is")
    assert sentences(reason) == [
        f"The game was lost before {move.label}.",
        *sentences(explain(start)),
    ]


def test_an_illegal_move_is_refused_with_its_cause():
    with pytest.raises(IllegalMove, match="is covered by"):
        explain(Deal.numbered(4), move="9S+4D")


def test_positions_that_are_not_known_to_be_lost_get_no_reason():
    winnable, unknown = explain(Deal.numbered(2)), explain(Deal.numbered(1), time_limit=0)
    assert (winnable.verdict, winnable.cards, winnable.steps) == ("winnable", (), ())
    assert (unknown.verdict, unknown.cards, unknown.steps) == ("unknown", (), ())
