"""A deal that was given without suits never shows the suits that were made up for it."""

import random
import re
from dataclasses import replace

import pytest

from giza_widget import Deal, Position, annotate, explain, odds, puzzle, solve, watch
from tests.player import Player
from tests.searches import breadth_first
from tests.support import mistakes, rigged

SUIT = re.compile("[♣♦♥♠]|clubs|diamonds|hearts|spades")
REQUESTS = {
    "play": ["hint", "hint", "hint", "solve", "explain", "undo", "redo", "set_pairing"],
    "analyse": ["review", "try_again", "explain", "undo"],
    "learn": ["hint", "hint", "no_partner", "undo", "rescue"],
    "puzzle": ["show_answer", "back_to_puzzle", "undo"],
}


def without_suits(position):
    return replace(position, deal=replace(position.deal, has_suits=False, number=None))


def assert_no_suit(player):
    assert player.view["status"]["tone"] != "fault", player.said
    assert not SUIT.findall(str(player.view)), player.view


@pytest.mark.parametrize("mode", REQUESTS)
@pytest.mark.parametrize("rules", ["giza", "pyramid"])
def test_in_any_mode(rules, mode):
    chance = random.Random(1)
    start = puzzle(rules, seed=1).position
    player = Player(position=without_suits(start), mode=mode)
    for _ in range(50):
        position, offers = player.widget.position, player.offers()
        cards = [str(card) for card in chance.sample(start.cards_in(-1), 2)]
        match chance.randrange(5):
            case 0 if position.legal_moves():
                player.play(chance.choice(position.legal_moves()))
            case 1:
                player.send("remove", cards=cards)
            case 2 if labels := [it for it in offers if it.startswith(("Why", "Show", "Next d"))]:
                player.accept(chance.choice(labels))
            case _:
                free = [str(chance.choice(position.free_cards or start.free_cards))]
                player.send(chance.choice(REQUESTS[mode]), cards=free, value=True)
        player.wait()
        assert_no_suit(player)


@pytest.mark.parametrize("search", [solve, breadth_first])
def test_in_a_search(search):
    trace = watch(search, without_suits(Deal.numbered(7, "pyramid").start()), max_events=300)
    player = Player(trace=trace)
    for step in range(0, trace.steps, 7):
        player.ask("step_to", step=step)
        assert_no_suit(player)


@pytest.mark.parametrize("rules", ["giza", "pyramid"])
def test_a_reason_or_a_note_points_at_the_same_cards_as_with_suits(rules):
    for position, move in mistakes(lambda _: rules, 4):
        with_suits, without = (
            [step.cards for step in (*explain(start, move=move).steps, *annotate(start, [move]))]
            for start in (position, without_suits(position))
        )
        assert without == with_suits


def test_two_cards_of_a_rank_in_one_column_have_different_names():
    start = without_suits(rigged("giza", {28: "8S", 29: "8H", 30: "9C"}).start())
    names = [*map(start.name_of, start.deal.cards)]
    assert names[28:31] == ["8 (column 1, card 1)", "8 (column 1, card 2)", "9 (column 1)"]
    assert len(set(names)) == 52


def test_odds_as_plain_text():
    found = odds(
        Position.parse("9\n4 Q\n-- -- --\nStock: 4 9 A\nPass: 1", "pyramid")
        .after("draw")
        .after("draw")
    )
    assert repr(found).startswith("<Odds: 9 (waste) + 4 (row 2, card 1) ")


def test_a_removed_card_is_named_by_where_it_was():
    player = Player(position=Position.parse("9\n4 Q\n-- -- --\nStock: 4 9 A\nPass: 1", "pyramid"))
    player.play("draw", "draw")
    player.play(next(move for move in player.widget.position.legal_moves() if move.cards))
    assert player.said == "9 (waste) + 4 (row 2, card 1) = 13."
