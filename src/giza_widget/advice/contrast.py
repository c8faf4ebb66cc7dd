"""Setting a move beside the pairings that win: what it took, and who needed that."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from giza_widget.advice.steps import Step
from giza_widget.drawing.sketch import Link, Tie, links_of
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import DRAW, Move
from giza_widget.engine.position import Position
from giza_widget.solver.lines import natural_line
from giza_widget.solver.problem import Problem
from giza_widget.solver.search import Deciding
from giza_widget.support.words import counted, listed
from giza_widget.support.work import Work

_MOST_NAMED = 3


class Uses(NamedTuple):
    """The partners that a card has in one win or another."""

    card: Card
    partners: tuple[Card, ...]
    is_in_every_win: bool


def _uses(card: Card, position: Position) -> Work[Uses]:
    """Find a win, bar the pair that it gives the card, and look again."""
    partners: list[Card] = []
    while True:
        barred = frozenset(position.deal.slots_of((card, partner)) for partner in partners)
        deciding = Deciding(Problem(position, barred=barred))
        yield from deciding.steps()
        yield
        if deciding.pairs is None:
            return Uses(card, tuple(partners), is_in_every_win=True)
        line = natural_line(position, deciding.pairs)
        found = [other for move in line if card in move.cards for other in move.cards]
        if not found:
            return Uses(card, tuple(partners), is_in_every_win=False)
        partners += (other for other in found if other != card)


class Contrast(NamedTuple):
    """Why a move loses: as a reason's first step, and as a clause to follow "since"."""

    step: Step
    since: str
    keep: Uses | None = None
    """The card of the move that every win keeps for another."""


def contrast(position: Position, move: Move, proof: Sequence[Step] = ()) -> Work[Contrast]:
    """For a move that loses a position which could be won. It leads into `proof`, if it can."""
    name = position.name_of
    if not move.cards:
        # Whatever else can be played before a draw can be played after it.
        top = name(position.waste[-1])
        does = f"A draw buries {top}" if move == DRAW else f"A redeal takes {top} out of reach"
        since = f"every win removes {top} first"
        return Contrast(Step(position, f"{does}, but {since}."), since)
    subjects = [step.cards[0] for step in proof]

    def plainness(uses: Uses) -> tuple[bool, bool, int, int]:
        places = (at for at, card in enumerate(subjects) if card in uses.partners)
        soonest = next(places, len(subjects))
        return not uses.is_in_every_win, not uses.partners, soonest, len(uses.partners)

    one, other = move.cards
    uses = min(
        (yield from _uses(one, position)), (yield from _uses(other, position)), key=plainness
    )
    taken, needy = name(uses.card), listed(map(name, uses.partners), "or")
    tie: Tie = "pairs" if len(uses.partners) == 1 else "may"
    links = Link(one, "cannot", other), *(Link(card, tie, uses.card) for card in uses.partners)
    if uses.is_in_every_win:
        since = f"every win pairs {taken} with {needy}"
        takes = f"a partner that {needy} needs"
        if not position.deal.slots_of(uses.partners) & position.rules.goal_mask:
            takes = f"the card that gets {needy} out of the way"
        text = f"{name(move)} takes {takes}: {since}."
    else:
        since = f"every win has another use for one of those, such as {taken} for {needy}"
        text = f"{name(move)} loses, since {since}."
    return Contrast(Step(position, text, links), since, uses if uses.is_in_every_win else None)


def what_would_win(
    position: Position, mistake: Move, safe: Iterable[Move], keep: Uses | None
) -> Step:
    """The safe moves that share a card with the mistake. Any other only puts the choice off."""
    moves = sorted(safe, key=lambda move: len(move.cards) != 2)
    close = [move for move in moves if {*move.cards} & {*mistake.cards}]
    kingless = [move for move in moves if len(move.cards) != 1]
    named = (close or kingless or moves)[: _MOST_NAMED if close else _MOST_NAMED - 1]
    name = position.name_of
    text = (
        f"To keep the win, {'play ' * bool(named[0].cards)}{listed(map(name, named), 'or')} instead"
    )
    if keep and not close:
        text += f", and save {name(keep.card)} for {listed(map(name, keep.partners), 'or')}"
    if rest := len(moves) - len(named):
        text += f" ({counted(rest, 'other move')} would do too)"
    return Step(position, f"{text}.", links_of(*named))


def as_noun(move: Move, position: Position) -> str:
    return position.name_of(move) if move.cards else f"a {move.kind}"
