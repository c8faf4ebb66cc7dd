"""The recording of a search that goes from position to position.

A node stands for a sequence of moves. So a search that plays a move again, as iterative deepening
does, comes back to the same node, and one that reaches a position by other moves gets a repeat.
"""

from array import array
from collections.abc import Sequence

from giza_widget.engine.layout import Slots
from giza_widget.engine.moves import DRAW, REDEAL, Move, removal
from giza_widget.engine.position import Position
from giza_widget.study.watching.recorder import EXPANDED, FOUND_STUCK, SLOT_BITS, Recorder
from giza_widget.study.watching.recording import Recording, Scene
from giza_widget.study.watching.search_tree import NEVER, NO_NODE, count_up_to
from giza_widget.support.words import counted, listed

_SLOT_MASK = (1 << SLOT_BITS) - 1
_DECK_BITS = 52


class PositionRecording(Recording):
    plays_moves = True

    def __init__(self, recorder: Recorder, line: Sequence[Move]) -> None:
        """`line` is what the search returned."""
        super().__init__(recorder.start)
        self._remaining = array("q", [self.start.remaining])
        self._stock_state = array("q", [self.start.pass_number << SLOT_BITS | self.start.next_slot])
        self._original = array("i", [0])
        """For each node, the first that had its position."""
        self._frontier = array("i", [1])
        """For each step, how many positions were waiting to be expanded, and moves to be played."""
        self._labels: dict[Slots, str] = {}
        self._grow(recorder)
        tree = self.tree
        end = self._end_of(line)
        tree.win = (
            end
            if end in tree.won
            else min(tree.won, key=lambda node: (tree.depth[node], node), default=None)
        )
        self.expanded, self.widest_frontier = len(tree.expansions), max(self._frontier)

    def _grow(self, recorder: Recorder) -> None:
        # This loop runs for every event, so it keeps what it needs in local names.
        tree, originals, goal = self.tree, self._original, self.start.rules.goal_mask
        parents, opened, repeated = tree.parent, tree.opened, tree.repeated
        last_child, previous_sibling = tree.last_child, tree.previous_sibling
        node_of = array("i", [0]) * next(recorder.numbers)
        # With unlimited passes, positions that differ only in their pass count as the same.
        mask = -1 if self.start.rules.passes else _SLOT_MASK
        node_by_position = {(self._stock_state[0] & mask) << _DECK_BITS | self._remaining[0]: 0}
        if self.start.is_won:
            tree.won.add(0)
        step, working_on, frontier, size = 0, 0, 1, 1
        for number, parent, remaining, stock_state in recorder.entries():
            node = source = node_of[parent]
            if number == FOUND_STUCK and opened[node] != NEVER:
                continue  # Its expansion has already shown that it is stuck.
            step += 1
            if source != working_on:
                if parents[source] != working_on:
                    tree.backtracks.append(step)
                working_on = source
            if number < 0:  # The position was examined, and `remaining` counts its moves.
                if number == EXPANDED:
                    tree.expansions.append(step)
                if opened[node] == NEVER:
                    opened[node] = step
                    frontier += remaining
                    if last_child[node] != NO_NODE:
                        frontier -= len([*tree.children(node)])
                if repeated[originals[node]] == NEVER:
                    repeated[originals[node]] = step
                    frontier -= 1
            else:
                tree.generations.append(step)
                key = (stock_state & mask) << _DECK_BITS | remaining
                original = node_by_position.setdefault(key, size)
                if original == size:
                    node, frontier = NO_NODE, frontier + 1
                else:
                    tree.repeats.append(step)
                    node = last_child[source]
                    while node != NO_NODE and originals[node] != original:
                        node = previous_sibling[node]
                if node == NO_NODE:
                    frontier -= opened[source] != NEVER
                    node, size = tree.add(source, step, original != size), size + 1
                    originals.append(original)
                    self._remaining.append(remaining)
                    self._stock_state.append(stock_state)
                    if not remaining & goal:
                        tree.won.add(node)
                node_of[number] = node
            tree.at.append(node)
            self._frontier.append(frontier)

    def _end_of(self, line: Sequence[Move]) -> int:
        """Follow some moves from the root, or return NO_NODE if the search never played them."""
        node = 0
        for move in line:
            children = self.tree.children(node)
            if (node := next((it for it in children if self.move(it) == move), NO_NODE)) == NO_NODE:
                break
        return node

    def distinct_nodes(self) -> Sequence[int]:
        return [node for node, original in enumerate(self._original) if node == original]

    def position(self, node: int) -> Position:
        stock_state = self._stock_state[node]
        return Position(
            self.start.deal,
            self._remaining[node],
            stock_state & _SLOT_MASK,
            stock_state >> SLOT_BITS,
        )

    def move(self, node: int) -> Move:
        parent = self.tree.parent[node]
        if gone := self._remaining[parent] ^ self._remaining[node]:
            return removal(*self.start.cards_in(gone))
        is_same_pass = (
            self._stock_state[node] >> SLOT_BITS == self._stock_state[parent] >> SLOT_BITS
        )
        return DRAW if is_same_pass else REDEAL

    def label(self, node: int) -> str:
        """Remembered, since thousands of nodes are labelled at once."""
        gone = self._remaining[self.tree.parent[node]] ^ self._remaining[node]
        if not self.start.deal.has_suits:  # A card's place in the stock differs from node to node.
            return self.position(self.tree.parent[node]).name_of(self.move(node))
        if gone and gone not in self._labels:
            self._labels[gone] = self.move(node).label
        return self._labels[gone] if gone else self.move(node).label

    def counts(self, step: int) -> dict[str, int]:
        tree = self.tree
        return {
            "expanded": count_up_to(tree.expansions, step),
            "generated": count_up_to(tree.generations, step),
            "met again": count_up_to(tree.repeats, step),
            "in the frontier": self._frontier[step],
        }

    def scene(self, step: int) -> Scene:
        tree = self.tree
        if not step:
            return Scene("The search starts here.")
        node = tree.at[step]
        if _is_among(tree.generations, step):
            return Scene(self._turn(step) + self._generation(step, node))
        moves = self.position(node).legal_moves()
        marked = tuple(dict.fromkeys(card for move in moves for card in move.cards))
        return Scene(self._turn(step) + self._expansion(step, node, moves), marked)

    def _turn(self, step: int) -> str:
        if not _is_among(self.tree.backtracks, step):
            return ""
        back = self._depth_worked_at(step - 1) - self._depth_worked_at(step)
        return f"Goes back {counted(back, 'move')}. " if back > 0 else "Turns to another branch. "

    def _depth_worked_at(self, step: int) -> int:
        return self.tree.depth[self.tree.at[step]] - _is_among(self.tree.generations, step)

    def _generation(self, step: int, node: int) -> str:
        move = self.move(node)
        plays = f"Plays {self.label(node)}" if move.cards else f"{move.kind.title()}s"
        if node in self.tree.won:
            return f"{plays}, and wins."
        if not _is_among(self.tree.repeats, step):
            return f"{plays}, and generates a new position."
        first_met = self.tree.created[self._original[node]]
        return f"{plays}, and meets the position of step {first_met:,} again."

    def _expansion(self, step: int, node: int, moves: list[Move]) -> str:
        if not _is_among(self.tree.expansions, step):
            return "Finds that this position is stuck: a dead end."
        again = " again" if self.tree.repeated[self._original[node]] < step else ""
        if moves:
            names = listed(map(self.position(node).name_of, moves))
            are = "moves are" if moves[1:] else "only move is"
            return f"Expands this position{again}. Its {are} {names}."
        why = "it is won" if node in self.tree.won else "no move is left, so it is a dead end"
        return f"Expands this position{again}: {why}."


def _is_among(steps: "array[int]", step: int) -> bool:
    return count_up_to(steps, step) > count_up_to(steps, step - 1)
