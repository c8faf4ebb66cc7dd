"""Where no proof is short enough: the cards that the best line leaves, and their partners."""

from giza_widget.advice.steps import Step
from giza_widget.drawing.sketch import Link
from giza_widget.engine.cards import Card, a_rank
from giza_widget.engine.position import Position
from giza_widget.solver.search import clearing_most
from giza_widget.support.words import listed, one_by_one
from giza_widget.support.work import Work

_TRIALS = 400_000
"""Proving that no line is better can take seconds, and adds little."""

_MOST_TOLD = 3


def leftovers(position: Position) -> Work[tuple[Step, ...]]:
    for best in clearing_most(position):
        yield
        if best.moves and best.nodes > _TRIALS:
            break
    end = position
    partner_of: dict[Card, Card] = {}
    for move in best.moves:
        end = end.after(move)
        partner_of |= dict(zip(move.cards, reversed(move.cards), strict=True))
    left = end.cards_in(end.rules.goal_mask)
    layout, slot_of = end.rules.layout, end.deal.slot_of
    uncovered = (card for card in left if not layout.covers[slot_of[card]] & end.remaining)
    target = end.rules.target
    # One card of a fact is enough: its partner is left for the same reason.
    by_fact = {min(c.value, target - c.value): c for c in uncovered if c.value != target}
    stuck = [*by_fact.values()][:_MOST_TOLD]
    line = "even the best line" if best.optimal else "the best line found"
    names = listed(map(position.name_of, stuck))
    result = f"{line} clears only {end.progress}, and sticks on {names}"
    opening = f"The game is lost, though there is no short proof: {result}."
    return Step(position, opening), *(_fate(card, position, partner_of) for card in stuck)


def _fate(card: Card, start: Position, partner_of: dict[Card, Card]) -> Step:
    name, needed = start.name_of, start.rules.target - card.value
    others = [c for c in start.cards_in(start.remaining) if c.value == needed and c != card]
    taken = [Link(other, "pairs", partner_of[other]) for other in others if other in partner_of]
    left = [other for other in others if other not in partner_of]
    fates = [f"{name(other)} goes with {name(partner)}" for other, _, partner in taken]
    if left:
        stay = "stays" if len(left) == 1 else "stay"
        fates.append(f"{listed(map(name, left))} {stay} out of reach")
    text = f"In that line {name(card)} needs {a_rank(needed)}, but {one_by_one(fates)}."
    return Step(start, text, (*taken, *(Link(card, "cannot", other) for other in left)))
