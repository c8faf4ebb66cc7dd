"""A breadth-first search that knows only the engine: the solver's second opinion."""

from typing import NamedTuple


class Truth(NamedTuple):
    fewest_moves: int | None
    most_cleared: int


def plain_search(start):
    seen, frontier, depth, most = {start}, [start], 0, 0
    while frontier:
        most = max(most, *(position.cleared for position in frontier))
        if most == start.goal_size:
            return Truth(depth, most)
        onward = {p.after(move) for p in frontier for move in p.legal_moves()} - seen
        seen |= onward
        frontier, depth = list(onward), depth + 1
    return Truth(None, most)


def partners_in_wins(start, card):
    """The card's partner in each win, with None for a win that leaves it."""
    found, seen, unread = set(), {start}, [start]
    while unread:
        here = unread.pop()
        found |= {None} if here.is_won else set()
        for move in here.legal_moves():
            onward = here.after(move)
            if card in move.cards:
                if plain_search(onward).fewest_moves is not None:
                    found |= set(move.cards) - {card}
            elif onward not in seen:
                seen.add(onward)
                unread.append(onward)
    return found
