from collections import Counter

import pytest

from giza_widget import Deal, IllegalMove, annotate, best_line, explain, solve
from tests.advice.checker import named
from tests.plain_search import partners_in_wins, plain_search
from tests.support import EXAMPLES, LOST_GAME, after, mistakes, played, sample_of, tiny_rules


@sample_of(EXAMPLES)
def test_every_note_is_true_under_any_options(count):
    kinds = Counter()
    starts = [Deal.numbered(seed + 1, tiny_rules(seed)).start() for seed in range(count)]
    lines = [(start, best_line(start).moves) for start in starts]
    for position, line in lines + [(start, [move]) for start, move in mistakes(tiny_rules, 10)]:
        notes = annotate(position, line)
        assert [note.move for note in notes] == list(line)
        for note in notes:
            legal, move = position.legal_moves(), note.move
            safe = [m for m in legal if plain_search(position.after(m)).fewest_moves is not None]
            kinds[note.kind] += 1
            assert (note.kind == "lost") == (not safe)
            assert (note.kind == "mistake") == bool(safe and move not in safe)
            assert note.tempting in (None, *(m for m in legal if m not in safe))
            assert note.sketch.cards[: len(move.cards)] == move.cards
            if "the only safe move" in note.text or (
                note.text.endswith("would lose.") and note.kind == "forced"
            ):
                assert safe == [move]
            elif note.kind == "forced" and safe != [move]:
                one, other = move.cards
                assert {one} == partners_in_wins(position, other) or {other} == partners_in_wins(
                    position, one
                )
            if "every move here keeps the win" in note.text:
                assert safe == legal
            if "except that" in note.text:
                warned = {card.label for m in legal if m not in safe for card in m.cards}
                assert warned <= set(named(note.text))
                crossed = {(one, other) for one, tie, other in note.links if tie == "cannot"}
                assert crossed == {m.cards for m in legal if m.cards and m not in safe}
            position = position.after(move)
    assert kinds.keys() == {"forced", "choice", "any order", "mistake", "lost"}


def test_the_three_kinds_of_note_on_a_winning_line():
    deal = Deal.numbered(4)
    texts = {str(note.move): note.text for note in annotate(deal, solve(deal))}
    assert texts["8H+5C"] == (
        "8♥ + 5♣ is the only safe move. "
        "The tempting 8♥ + 5♦ loses: it takes 5♦ from 8♣. "
        "Follow that through, and 9♠ and 3♠ end up waiting for each other."
    )
    assert texts["QD+AD"] == "Any order will do: every move here keeps the win."
    assert texts["9S+4D"] == "Forced: 9♠ needs a 4, and 4♦ is the last one."


def test_a_games_own_moves_are_read_from_its_start():
    game = played(Deal.numbered(7), LOST_GAME)
    notes = annotate(game, game.moves)
    assert notes[4].text == (
        "This loses: it takes J♠ from 2♥. "
        "Follow that through, and J♦ and 7♣ end up waiting for each other."
    )
    assert {note.kind for note in notes[5:]} == {"lost"}


def test_a_note_blames_the_card_that_its_reason_does():
    for position, move in mistakes(lambda seed: "giza", 20):
        (note,), reason = annotate(position, [move]), explain(position, move=move)
        needed = {card for link in note.links if link.tie != "cannot" for card in link[::2]}
        blamed = {*named(reason.summary.partition(" takes the ")[2].partition(".")[0])}
        assert reason.cases > 1 or {card.label for card in needed} == blamed != set()


def test_a_stock_card_is_blamed_only_for_being_in_the_way():
    start = Deal.numbered(7108, "pyramid").start()
    (note,) = annotate(after(start, solve(start).moves[:46]), "JS+2C")
    assert note.text.endswith("and 7♠ is in the way of 2♦, with no partner to take it off.")


def test_a_run_of_draws_is_one_row_until_a_decision():
    deal = Deal.numbered(4, "pyramid")
    notes = annotate(deal, solve(deal, shortest=True))
    assert notes._repr_html_().count("<tr>") - 1 == len(notes.rows()) < len(notes) - 15
    for row in notes.rows():
        assert len(row) == 1 or {notes[at].move.kind for at in row} == {"draw"}
        assert not any(notes[at].is_decision for at in row[1:])


def test_notes_that_ran_out_of_time_say_so():
    (note,) = annotate(Deal.numbered(2), "KH", time_limit=0)
    assert (note.kind, note.text) == ("unknown", "Time ran out before this move was looked at.")


def test_an_illegal_line_is_refused_with_the_step():
    with pytest.raises(IllegalMove, match="Step 2 of the line"):
        annotate(Deal.numbered(2), "KH KH")
