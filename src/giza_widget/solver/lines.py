"""Turning a pairing into the line that plays it."""

from collections.abc import Callable, Iterable
from itertools import combinations

from giza_widget.engine.layout import slots_in
from giza_widget.engine.moves import DRAW, REDEAL, Move, removal
from giza_widget.engine.position import Position
from giza_widget.solver.problem import APEX, Pair


def natural_line(
    position: Position, pairs: Iterable[Pair], kings_left: int = 0
) -> tuple[Move, ...]:
    """The pairing played out, as far as the last card that counts towards the goal."""
    line, counted = _played_out(position, pairs, kings_left)
    return tuple(line[:counted])


def cheapest_line(
    position: Position, pairs: list[Pair], cost_of: Callable[[Position], int]
) -> tuple[Move, ...]:
    """The pairing played out and stopped where it costs least, with a winning move held back."""
    held = APEX if position.rules.goal == "pyramid" else 0
    played = [pair for pair in pairs if not pair & held]
    line, _ = _played_out(position, played, kings_left=~sum(played), are_kings_first=False)
    stops: list[tuple[int, tuple[Move, ...]]] = []
    for length in range(len(line) + 1):
        moves, legal = tuple(line[:length]), position.legal_moves()
        stops.append((cost_of(position), moves))
        winning = (move for move in legal if position.deal.slots_of(move.cards) & held)
        stops += [(cost_of(position.after(move)), (*moves, move)) for move in winning]
        if length == len(line) or line[length] not in legal:  # endless passes end when idle
            break
        position = position.after(line[length])
    return min(stops, key=lambda stop: (stop[0], len(stop[1])))[1]


def _played_out(
    position: Position, pairs: Iterable[Pair], kings_left: int, are_kings_first: bool = True
) -> tuple[list[Move], int]:
    """Take kings when they are free, then pairs, and draw only when neither is to be had.

    With the line comes its length up to the last card of the goal.
    """
    rules, cards = position.rules, position.deal.cards
    covers, stock = rules.layout.covers, rules.layout.stock_mask
    remaining, next_slot, this_pass = position.remaining, position.next_slot, position.pass_number

    kings = _kings(position) & ~kings_left
    ordered = [*(1 << slot for slot in slots_in(kings)), *sorted(p for p in pairs if p & (p - 1))]
    # Stock cards that need no other come last, in place of a draw; a win may make them needless.
    ordered.sort(key=lambda pair: pair & stock == pair and not (are_kings_first and pair & kings))
    waiting = []
    for pair in ordered:
        slots = (pair & -pair).bit_length() - 1, pair.bit_length() - 1
        waiting.append((pair, (covers[slots[0]] | covers[slots[1]]) & ~pair, set(slots)))

    line: list[Move] = []
    counted, pass_was_idle = 0, False
    while remaining & rules.goal_mask:
        ahead = remaining >> next_slot << next_slot
        waste = (remaining & stock) ^ ahead
        showing = (1 << waste.bit_length() >> 1) | (ahead & -ahead if rules.stock_top else 0)
        hidden = stock ^ showing
        for entry in waiting:
            pair, cover, slots_of_pair = entry
            if not cover & remaining and not pair & hidden:
                waiting.remove(entry)
                remaining ^= pair
                line.append(removal(*[cards[slot] for slot in slots_of_pair]))
                counted = len(line) if pair & rules.goal_mask else counted
                pass_was_idle = False
                break
        else:
            if ahead:
                next_slot = (ahead & -ahead).bit_length()
                line.append(DRAW)
            elif waste and this_pass != rules.passes and not pass_was_idle:
                next_slot, this_pass, pass_was_idle = rules.layout.stock.start, this_pass + 1, True
                line.append(REDEAL)
            else:
                break
    return line, counted


def shortest_line(position: Position, pairs: list[Pair]) -> tuple[Move, ...]:
    """The natural line of a winning pairing, but leaving the fewest kings that make it shorter."""
    spare = [1 << slot for slot in slots_in(_kings(position) & ~position.rules.goal_mask)]
    left = (sum(kings) for count in range(len(spare) + 1) for kings in combinations(spare, count))
    lines = (natural_line(position, pairs, kings) for kings in left)
    goal = set(position.cards_in(position.rules.goal_mask))
    wins = (line for line in lines if goal <= {card for move in line for card in move.cards})
    return min(wins, key=len)


def _kings(position: Position) -> int:
    target = position.rules.target
    kings = (slot for slot, card in enumerate(position.deal.cards) if card.value == target)
    return sum(1 << slot for slot in kings) & position.remaining
