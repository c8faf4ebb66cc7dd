"""Finding out why a position is lost, or why a move loses or is safe."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from giza_widget.advice import summaries
from giza_widget.advice.adviser import Adviser
from giza_widget.advice.contrast import as_noun, contrast
from giza_widget.advice.explanation import Explanation
from giza_widget.advice.fair_summaries import by_odds, odds_instead
from giza_widget.advice.jam import playing_on
from giza_widget.advice.judge import Judge
from giza_widget.advice.proofs.prover import FORESEEABLE, Proof, proving
from giza_widget.advice.safety import why_safe
from giza_widget.advice.steps import Step
from giza_widget.advice.summaries import NOTHING, Part, summary
from giza_widget.advice.traps import trap_in
from giza_widget.advice.unseen import as_known, is_lost_in_any_order
from giza_widget.engine.cards import Card, rank_label
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import DRAW, Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Fact, facts_of
from giza_widget.solver.problem import Problem
from giza_widget.solver.search import Deciding, solving
from giza_widget.solver.solution import Verdict
from giza_widget.support.words import listed
from giza_widget.support.work import TIME_LIMIT, Work, best_answer, search_as_work, work_in_search


def explain(
    start: Deal | Position | Game,
    /,
    *,
    move: Move | str | None = None,
    peek: bool = True,
    time_limit: float | None = TIME_LIMIT,
) -> Explanation:
    """Why a position is lost: a summary, and steps that can be checked on the table.

    >>> reason = explain(Deal.numbered(1, "giza"))
    >>> reason.pattern
    'buried partner'
    >>> reason.steps
    (<Step: 5♣ needs an 8, but 8♥, 8♠, 8♦ and 8♣ cover it, so it can never go.>,)

    With `move`: why that move loses, or why it is safe. With `peek=False`, or with unknown cards,
    it uses only what the player has seen, and gives the odds where that proves nothing.
    """
    position = as_known(start, peek=peek)
    asked = None if move is None else position.read_move(move)
    return best_answer(explaining(position, asked, Adviser()), time_limit)


def explaining(
    position: Position,
    move: Move | None,
    adviser: Adviser,
    *,
    then: Sequence[Move] = (),
    hides_answer: bool = False,
) -> Iterator[Explanation]:
    """`then` is how the player went on. `hides_answer` leaves out what would have won."""
    unfinished = Step(position, "The search stopped before it found out.")
    found = Explanation(position, Verdict.UNKNOWN, unfinished, move)
    # A draw of an unknown card leads to no one position, and changes nothing that can be proved.
    is_blind = move == DRAW and position.is_next_unknown
    after = position.after(move) if move and not is_blind else position
    if position.unknown and not position.is_won:
        yield found
        yield (yield from work_in_search(found, _from_what_is_seen(found, after, adviser)))
        return
    judge = adviser.judge
    for solution in solving(after):
        judge.learn(after, solution.verdict)
        if solution.verdict is Verdict.WINNABLE and move:
            opening, proof = why_safe(position, move, solution.moves)
            found = replace(found, verdict=solution.verdict, opening=opening)
            yield replace(found, steps=proof or (opening,), proof=proof)
            return
        if solution.verdict is Verdict.WINNABLE:
            text = "The game is won." if position.is_won else "It is not lost: it can still be won."
            yield _answer(found, solution.verdict, text)
            return
        yield found
    text = "It is lost, but time ran out before the reason was found."
    found = _answer(found, Verdict.UNWINNABLE, text)
    work = _with_reason(found, after, judge, then, hides_answer)
    yield (yield from work_in_search(found, work))


def _answer(found: Explanation, verdict: Verdict, text: str) -> Explanation:
    return replace(found, verdict=verdict, opening=Step(found.position, text))


def _with_reason(
    found: Explanation, after: Position, judge: Judge, then: Sequence[Move], hides_answer: bool
) -> Work[Explanation]:
    position, move = found.position, found.move
    safe = (yield from judge.safe_moves(position)) if move else ()
    lost = after if safe else position
    in_play = _facts_in(lost.cards_in(lost.remaining), lost)
    on_the_stock = lost.rules.has_stock and not (yield from _is_lost(lost, in_play))
    proof = yield from proving(lost, position, on_the_stock=on_the_stock)
    if not on_the_stock:
        found = replace(found, facts=(yield from _fewest_facts(lost, in_play, proof)))

    shown, pattern = _shown_briefly(proof, position, on_the_stock=on_the_stock)
    jam = None
    if not shown:
        jam = yield from playing_on(position, move if safe else None, then if safe else ())
        shown = summaries.by_jam(jam)

    first, last = summaries.already_lost(position, move), NOTHING
    if move and safe and hides_answer:
        first = summaries.loses(position, move)
    elif move and safe:
        cost = yield from contrast(position, move, proof)
        better = summaries.best_instead(position, move, safe, cost)
        first = summaries.cost(position, move, cost)
        last = summaries.saving(position, move, better, cost)
        if jam:
            shown = summaries.by_sign(position, move, better, cost)
            jam = jam._replace(choice=(summaries.side_by_side(position, move, better),))
    line = ((move,) if move and safe else ()) + (jam.moves if jam else ())
    return _told(replace(found, pattern=pattern, jam=jam, line=line), proof, first, shown, last)


def _from_what_is_seen(found: Explanation, after: Position, adviser: Adviser) -> Work[Explanation]:
    """Prove the loss if it holds in every order of the unknown cards, or else give the odds."""
    position, move = found.position, found.move
    if move and after.is_won:
        return _answer(found, Verdict.WINNABLE, f"{position.name_of(move)} wins the game.")
    if is_lost_in_any_order(after):
        return (yield from _lost_in_any_order(found, after, adviser))
    advice = yield from search_as_work(adviser.advising(position), None)
    odds = yield from search_as_work(adviser.evaluating(position), None)
    if not advice.move or (odds.exact and not odds.share(move or advice.move)):
        text = f"It is lost in every order of the {position.unknown} unseen cards."
        return _answer(found, Verdict.UNWINNABLE, text)
    if move:
        opening = by_odds((yield from adviser.weighing(position, move)))
        return replace(found, opening=opening, steps=(opening,))
    best = f"{odds.share(advice.move):.0%} after {as_noun(advice.move, position)}"
    best += ", which is the best move" * (len(odds.moves) > 1)
    return _answer(found, found.verdict, f"That depends on the unseen cards. The odds are {best}.")


def _lost_in_any_order(found: Explanation, after: Position, adviser: Adviser) -> Work[Explanation]:
    position, move = found.position, found.move
    lost = position if is_lost_in_any_order(position) else after
    proof = yield from proving(lost, position, on_the_stock=False)
    facts = yield from _fewest_facts(lost, _facts_in(lost.cards_in(lost.remaining), lost), proof)
    shown, pattern = _shown_briefly(proof, position, on_the_stock=False)
    if not shown:
        pairs = listed(" + ".join(map(rank_label, fact)) for fact in facts)
        shown = summaries.too_deep(f"the cards of {pairs} cannot all be paired")

    first, last = summaries.already_lost(position, move), NOTHING
    advice = yield from search_as_work(adviser.advising(position), None)
    if move and advice.move:
        first = summaries.cost(position, move, (yield from contrast(position, move, proof)))
        last = odds_instead(position, advice.move, adviser)
    line = (move,) if move else ()
    found = replace(found, verdict=Verdict.UNWINNABLE, pattern=pattern, facts=facts, line=line)
    return _told(found, proof, first, shown, last)


def _shown_briefly(
    proof: Proof | None, on_show: Position, *, on_the_stock: bool
) -> tuple[Part | None, str | None]:
    """Return the words for a loss that could be foreseen, and the name of any trap."""
    if proof and (trap := trap_in(proof, on_show)):
        return summaries.by_trap(trap), trap.kind.name
    if proof and len(proof.steps) <= FORESEEABLE:
        return summaries.by_proof(proof, on_the_stock=on_the_stock), None
    return None, None


def _told(
    found: Explanation, proof: Proof | None, first: Part, shown: Part, last: Part
) -> Explanation:
    """Join the parts into a summary. In the steps, the proof takes the place of `shown`."""
    position = found.position
    if proof:
        found = replace(found, proof=proof.steps, cases=proof.cases, is_proof=True)
    middle = found.proof or (*shown.as_steps(position), *(found.jam.steps if found.jam else ()))
    start = first.as_steps(position) if found.move else ()
    steps = *start, *middle, *last.as_steps(position)
    return replace(found, opening=summary(position, first, shown, last), steps=steps)


def _fewest_facts(
    position: Position, in_play: Sequence[Fact], proof: Proof | None
) -> Work[tuple[Fact, ...]]:
    """Of the smallest sets, one that the proof speaks of."""
    named = (card for step in (proof.steps if proof else ()) for card in step.cards)
    spoken_of = set(_facts_in(tuple(named), position))
    for size in range(1, len(in_play)):
        for facts in sorted(
            combinations(in_play, size), key=lambda facts: len({*facts} - spoken_of)
        ):
            if (yield from _is_lost(position, facts)):
                return facts
    return tuple(in_play)


def _facts_in(cards: Sequence[Card], position: Position) -> list[Fact]:
    values = {card.value for card in cards}
    return [fact for fact in facts_of(position.rules.target) if values.intersection(fact)]


def _is_lost(position: Position, facts: Sequence[Fact]) -> Work[bool]:
    deciding = Deciding(Problem(position, facts))
    yield from deciding.steps()
    yield
    return deciding.pairs is None
