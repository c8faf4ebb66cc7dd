"""Searches as a student would write them, with no thought of being watched."""

from collections import deque
from heapq import heappop, heappush

from giza_widget import Deal, Game, Rules

SMALL = Deal.numbered(188, Rules.named(rows=4, facts=[(4, 9), (5, 8)]))
SMALL_PYRAMID = Deal.numbered(4, Rules.named("pyramid", rows=4, facts=[(4, 9), (5, 8), (6, 7)]))


def depth_first(position, seen=None):
    seen = {position} if seen is None else seen
    if position.is_won:
        return []
    for move in position.legal_moves():
        if (onward := position.after(move)) not in seen:
            seen.add(onward)
            if (rest := depth_first(onward, seen)) is not None:
                return [move, *rest]
    return None


def breadth_first(start):
    seen, frontier = {start}, deque([start])
    while frontier:
        position = frontier.popleft()
        for onward in map(position.after, position.legal_moves()):
            if onward not in seen:
                seen.add(onward)
                frontier.append(onward)
    return len(seen)


def shortest_first(start):
    return a_star(start, lambda _: 0)


def a_star(start, h):
    frontier, expanded = [(h(start), start, [])], set()
    while frontier:
        _, position, line = heappop(frontier)
        if position.is_won:
            return line
        if position not in expanded:
            expanded.add(position)
            for move in position.legal_moves():
                onward = position.after(move)
                heappush(frontier, (len(line) + 1 + h(onward), onward, [*line, move]))
    return None


def cards_left(position):
    return position.goal_size - position.cleared


def half_the_cards(position):
    return (cards_left(position) + 1) // 2


def deepening(start, most=3):
    def within(position, depth):
        for move in position.legal_moves() if depth else ():
            within(position.after(move), depth - 1)

    for depth in range(most + 1):
        within(start, depth)


def first_moves_of_a_game(start):
    game = Game(start)
    while moves := game.position.legal_moves():
        game.play(moves[0])
    return game.moves
