import random
import re
from collections import Counter

from giza_widget import Deal, Position, explain, review, solve
from tests.advice.checker import Table, named, replayed
from tests.support import after, careless_losses, mistakes, played, random_rules


def without_suits(position):
    return Position.parse(re.sub(r"(?<=[2-9TAJQK])[CDHS]\b", "", str(position)), position.rules)


def test_a_summary_has_at_most_60_words_under_any_rules():
    for position, move in mistakes(lambda seed: random_rules(random.Random(seed), small=True), 30):
        for reason in (explain(position, move=move), explain(position.after(move))):
            assert len(reason.summary.split()) <= 60
            assert {*named(reason.summary)} <= {card.label for card in position.cards_in(-1)}


def test_a_summary_has_at_most_60_words_when_cards_are_named_by_their_places():
    for _, position, _ in careless_losses("giza", 12):
        position = without_suits(position)
        assert not position.deal.has_suits
        for move in position.legal_moves():
            assert len(explain(position, move=move).summary.split()) <= 60


def test_a_deep_loss_plays_on_to_the_first_short_proof_along_the_players_line():
    proved = 0
    for game, position, move in careless_losses("giza", 30, difficulty="hard"):
        reason = review(game).reason
        is_deep = not reason.pattern and not (reason.is_proof and len(reason.steps) <= 5)
        assert ("too deep to foresee" in reason.summary, bool(reason.jam)) == (is_deep, is_deep)
        if not is_deep:
            continue
        moves, lost = reason.jam.moves, position.after(move)
        own = game.moves[game.moves.index(move) + 1 :]
        kept = next((at for at, it in enumerate(moves) if it != own[at]), None)
        assert kept is None or explain(after(lost, own[: kept + 1])).pattern
        for count in range(1, len(moves) + 1):
            there = explain(after(lost, moves[:count]))
            is_short = there.is_proof and len(there.steps) <= 5 and there.cases == 1
            assert is_short == (count == len(moves)) or there.position.is_stuck
        proved += is_short and replayed(there.position, [s.text for s in there.steps])[0].is_lost
        if there.pattern:
            assert f"{there.pattern} for " in reason.jam.shows
            assert there.pattern in reason.jam.proof[0].text
        (choice,) = reason.jam.choice
        (better,) = (link for link in choice.links if link.tie == "better")
        assert solve(position.after(f"{better.card}+{better.other}")).verdict == "winnable"
    assert proved >= 5


def test_playing_on_passes_over_a_later_move_that_loses_by_itself():
    line = ["KD", "TC+3H", "QS+AH", "7C+6S", "TH+3C", "8S+5C", "KC", "8D+5H", "9C+4H"]
    game = played(Deal.numbered(698), line)
    assert explain(after(game.start, line[:2]), move=line[-1]).pattern == "too few partners"
    moves = [*map(str, review(game).reason.jam.moves)]
    assert moves[:5] == line[3:8]
    assert line[-1] not in moves


def test_a_move_that_only_puts_the_choice_off_is_not_given_as_the_answer():
    summary = explain(Deal.numbered(1338), move="9D+4D").summary
    assert summary.endswith("Instead, save 4♦ for 9♠, and play J♥ + 2♣ for now.")


def test_the_sign_of_a_deep_loss_is_true_of_the_cards():
    kinds = Counter()
    for _, position, move in careless_losses("giza", 60, difficulty="hard"):
        sign = explain(position, move=move).summary.partition("a sign: ")[2].partition(".")[0]
        table, gone = Table(position), {card.label for card in move.cards}
        if sign.endswith("clears more of the pyramid"):
            pyramid = {card.label for card in position.deal.cards[:28]}
            assert len(pyramid & {*named(sign)}) > len(pyramid & gone)
            kinds["pyramid"] += 1
        elif sign:
            lying, _, left = sign.partition(", which leaves it ")
            over, _, under = lying.partition(" covers ")
            card, *over = named(over)
            partners = {*table.complements(card)} - gone
            assert {*over} == {it for it in partners if table.covers(it, card)}
            assert {*named(under)} == {it for it in partners if table.covers(card, it)}
            assert {*named(left)} == {it for it in partners if table.can_meet(card, it)}
            kinds["partners"] += 1
    assert min(kinds["pyramid"], kinds["partners"]) >= 2


def test_no_picture_both_saves_a_card_and_plays_it():
    for _, position, move in careless_losses("giza", 40):
        links = explain(position, move=move).opening.links
        (better,) = (link for link in links if link.tie == "better")
        assert not {link.card for link in links if link.tie == "saved"} & {*better[::2]}


def test_with_cards_unseen_a_mistake_is_told_by_what_could_be_seen():
    line = ["draw"] * 4 + ["KH"] + ["draw"] * 3 + ["7H+6S"]
    game = played(Deal.numbered(1756, "pyramid"), line)
    found = review(game, time_limit=None)
    assert found.reason.summary == (
        "7♥ + 6♠ cuts the odds from 45% to 9%. It takes the 6♠ that 7♠ could use: 7♠ covers 6♥, "
        "which leaves it only 6♣ and 6♦. Both choices uncover no pyramid card. "
        "Play 7♠ + 6♠ instead."
    )
    before = after(game.start, line[:-1])
    assert Table(before).covers("7♠", "6♥")
    assert explain(before, move=line[-1], peek=False).summary == found.reason.summary


def test_a_reason_calls_a_move_a_mistake_just_when_the_review_does():
    game = played(Deal.numbered(748, "pyramid"), ["KC", "KD"])
    told = explain(game, move="QD+AH", peek=False, time_limit=None).summary
    game.play("QD+AH")
    assert told == review(game, time_limit=None).reason.summary
    assert told.startswith("Q♦ + A♥ cuts the odds")


def test_bad_luck_is_called_that_in_one_sentence():
    found = review(
        played(Deal.numbered(1398, "pyramid"), ["7D+6S", "draw", "JC+2S"]), time_limit=None
    )
    assert found.bad_luck
    assert found.reason.summary.startswith("It was bad luck: on what you could see, ")
    assert (found.reason.summary.count("."), found.reason.pattern) == (1, None)
