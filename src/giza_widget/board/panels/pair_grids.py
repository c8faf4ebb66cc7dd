"""A grid for each fact, showing which pairs the solver has taken, given up or ruled out."""

from typing import Literal, TypedDict

from giza_widget.engine.layout import Slot
from giza_widget.engine.position import Position
from giza_widget.solver.problem import Problem
from giza_widget.study.watching.recording import Pairs

PairState = Literal["possible", "taken", "given up", "ruled out"]


class PairGrid(TypedDict):
    """A cell has its pair's state, and whether the step is about that pair."""

    rows: list[str]
    columns: list[str]
    cells: list[list[tuple[PairState, bool]]]


def pair_grids(position: Position, pairs: Pairs) -> list[PairGrid]:
    cards = position.deal.cards

    def cell(one: Slot, other: Slot) -> tuple[PairState, bool]:
        pair = 1 << one | 1 << other
        return _state(pair, pairs), pair in pairs.in_question

    grids = []
    for slots, twins in Problem(position).facts:
        slots = sorted(slots, key=cards.__getitem__)
        half = len(slots) // 2
        lows, highs = (slots, slots) if twins else (slots[:half], slots[half:])
        grids.append(
            PairGrid(
                rows=[str(cards[slot]) for slot in highs],
                columns=[str(cards[slot]) for slot in lows],
                cells=[[cell(low, high) for low in lows] for high in highs],
            )
        )
    return grids


def _state(pair: int, pairs: Pairs) -> PairState:
    if pair in pairs.taken:
        return "taken"
    if pair in pairs.given_up:
        return "given up"
    return "possible" if pair in pairs.possible else "ruled out"
