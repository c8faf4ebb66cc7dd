"""Why a position is lost, or why a move loses or is safe, in steps that can be checked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import combinations

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.captions import Captions
from giza_widget.advice.contrast import as_noun, contrast, what_would_win
from giza_widget.advice.judge import Judge
from giza_widget.advice.leftovers import leftovers
from giza_widget.advice.proofs.known import MOST_CARDS
from giza_widget.advice.proofs.prover import Proof, proving
from giza_widget.advice.safety import why_safe
from giza_widget.advice.steps import Step, in_one_text
from giza_widget.advice.unseen import as_known, is_lost_in_any_order
from giza_widget.drawing.picture import image_tag, picture
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.cards import Card, rank_label
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import DRAW, Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Fact, facts_of
from giza_widget.solver.problem import Problem
from giza_widget.solver.search import Deciding, solving
from giza_widget.solver.solution import Verdict
from giza_widget.support.paths import FilePath
from giza_widget.support.words import listed
from giza_widget.support.work import TIME_LIMIT, Work, best_answer, search_as_work, work_in_search


@dataclass(frozen=True, repr=False)
class Explanation:
    position: Position
    verdict: Verdict
    """After the move, if it is about one."""
    text: str
    cards: tuple[Card, ...] = ()
    """The cards to look at."""
    facts: tuple[Fact, ...] = ()
    """A smallest set of facts that is lost by itself. Empty if the stock's order is to blame."""
    steps: tuple[Step, ...] = ()
    cases: int = 1
    is_proof: bool = False
    """The steps leave no way to win. Otherwise some of them must be taken on the solver's word."""
    move: Move | None = None

    def save(self, path: FilePath, *, title: str | None = None, captions: Captions = None) -> None:
        """Write a page that steps through it. `captions` take the place of the steps' words."""
        from giza_widget.board.export.pages import save_page

        save_page(self, path, title, captions)

    def __repr__(self) -> str:
        return f"<Explanation: {self.text}>"

    def _repr_html_(self) -> str:
        if not self.steps:
            return Step(self.position, self.text)._repr_html_()
        positions = dict.fromkeys(step.position for step in self.steps)
        tables = " ".join(map(self._overview, positions))
        items = "".join(
            f'<li style="margin-left:{1.5 * step.depth}em">{escape(text)}</li>'
            for step, text in zip(self.steps, in_one_text(self.steps), strict=True)
        )
        return f"{tables}<ol>{items}</ol>"

    def _overview(self, position: Position) -> str:
        """The steps that are about one table, or the first of them if they would crowd it."""
        steps = [step for step in self.steps if step.position == position]
        cards = tuple(dict.fromkeys(card for step in steps for card in step.cards))
        sketch = Sketch.of(cards, (link for step in steps for link in step.links))
        if len(cards) > MOST_CARDS:
            sketch = replace(steps[0].sketch, also_lit=cards)
        when = "Before" if position == self.position else "After"
        heading = f"{when} {as_noun(self.move, self.position)}" if self.move else ""
        return image_tag(picture(position, sketch, heading), heading or position.deal.title)


def explain(
    start: Deal | Position | Game,
    /,
    *,
    move: Move | str | None = None,
    peek: bool = True,
    time_limit: float | None = TIME_LIMIT,
) -> Explanation:
    """Why a position is lost, in steps that can be checked on the table.

    >>> explain(Deal.numbered(1, "giza")).steps
    (<Step: 5♣ needs an 8, but 8♥, 8♠, 8♦ and 8♣ cover it, so it can never go.>,)

    With `move`: why that move loses, or why it is safe. With `peek=False`, or with unknown cards,
    it uses only what the player has seen, and gives the odds where that proves nothing.
    """
    position = as_known(start, peek=peek)
    asked = None if move is None else position.read_move(move)
    return best_answer(explaining(position, asked, Adviser()), time_limit)


def explaining(position: Position, move: Move | None, adviser: Adviser) -> Iterator[Explanation]:
    found = Explanation(
        position, Verdict.UNKNOWN, "The search stopped before it found out.", move=move
    )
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
        if solution.verdict is Verdict.WINNABLE:
            text = "The game is won." if position.is_won else "It is not lost: it can still be won."
            found = replace(found, verdict=solution.verdict, text=text)
            yield _in_steps(found, why_safe(position, move, solution.moves)) if move else found
            return
        yield found
    text = "It is lost, but time ran out before the reason was found."
    found = replace(found, verdict=Verdict.UNWINNABLE, text=text)
    yield (yield from work_in_search(found, _with_reason(found, after, judge)))


def _with_reason(found: Explanation, after: Position, judge: Judge) -> Work[Explanation]:
    position, move = found.position, found.move
    safe = (yield from judge.safe_moves(position)) if move else ()
    lost = after if safe else position
    in_play = _facts_in(lost.cards_in(lost.remaining), lost)
    on_the_stock = lost.rules.has_stock and not (yield from _is_lost(lost, in_play))
    proof = yield from proving(lost, on_the_stock=on_the_stock)
    steps = proof.steps if proof else (yield from leftovers(lost))
    if not on_the_stock:
        found = replace(found, facts=(yield from _fewest_facts(lost, in_play, proof)))
    if move and safe:
        opening, _, keep = yield from contrast(position, move, steps)
        steps = opening, *steps, what_would_win(position, move, safe, keep)
    elif move:
        steps = Step(position, f"The game was lost before {as_noun(move, position)}."), *steps
    return replace(_in_steps(found, steps), cases=proof.cases if proof else 1, is_proof=bool(proof))


def _from_what_is_seen(found: Explanation, after: Position, adviser: Adviser) -> Work[Explanation]:
    """Prove the loss if it holds in every order of the unknown cards, or else give the odds."""
    position, move = found.position, found.move
    if move and after.is_won:
        text = f"{position.name_of(move)} wins the game."
        return replace(found, verdict=Verdict.WINNABLE, text=text)
    advice = yield from search_as_work(adviser.advising(position), None)
    if is_lost_in_any_order(after):
        found = yield from _lost_in_any_order(found, after)
        if not move:
            return found
        played = as_noun(move, position)
        if not advice.move:
            lost_before = Step(position, f"The game was lost before {played}.")
            return _in_steps(found, (lost_before, *found.steps))
        opening = Step(position, f"{played} loses, in whatever order the unseen cards lie.")
        closing = Step(position, f"The best odds are with {as_noun(advice.move, position)}.")
        return _in_steps(found, (opening, *found.steps, closing))
    odds = yield from search_as_work(adviser.evaluating(position), None)
    if not advice.move or (odds.exact and not odds.share(move or advice.move)):
        text = f"It is lost in every order of the {position.unknown} unseen cards."
        return replace(found, verdict=Verdict.UNWINNABLE, text=text)
    weighed = {each: odds.share(each) for each in (move or advice.move, advice.move)}
    shares = listed(f"{share:.0%} after {as_noun(it, position)}" for it, share in weighed.items())
    best = ", which is the best move" if len(odds.moves) > 1 else ""
    return replace(found, text=f"That depends on the unseen cards. The odds are {shares}{best}.")


def _lost_in_any_order(found: Explanation, lost: Position) -> Work[Explanation]:
    proof = yield from proving(lost, on_the_stock=False)
    facts = yield from _fewest_facts(lost, _facts_in(lost.cards_in(lost.remaining), lost), proof)
    found = replace(found, verdict=Verdict.UNWINNABLE, facts=facts)
    if proof:
        return replace(_in_steps(found, proof.steps), cases=proof.cases, is_proof=True)
    pairs = listed(" + ".join(map(rank_label, fact)) for fact in facts)
    text = f"The cards of {pairs} cannot all be paired, in whatever order the unseen cards lie."
    return _in_steps(found, (Step(lost, text),))


def _in_steps(found: Explanation, steps: tuple[Step, ...]) -> Explanation:
    cards = dict.fromkeys(card for step in steps for card in step.cards)
    return replace(found, text=" ".join(in_one_text(steps)), cards=tuple(cards), steps=steps)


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
