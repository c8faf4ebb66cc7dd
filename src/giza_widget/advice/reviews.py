"""Reviewing a game: where the win was lost, and how narrow the path was."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import escape
from itertools import pairwise

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.hindsight import as_hindsight, hides_cards, is_hindsight
from giza_widget.advice.judge import Judge
from giza_widget.advice.luck import Weighed, weighing
from giza_widget.advice.odds import ORDERS, Odds
from giza_widget.advice.reasons import Explanation, explaining
from giza_widget.drawing.tables import html_table
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.errors import GizaError
from giza_widget.support.words import listed, quoted
from giza_widget.support.work import TIME_LIMIT, Work, best_answer, run_to_end, work_in_search


@dataclass(frozen=True)
class ReviewedMove:
    move: Move
    choices: int
    """How many moves were legal."""
    safe: tuple[Move, ...]
    """Those that kept the win."""
    hindsight: bool
    """The verdict rests on stock cards that the player had not seen."""

    @property
    def mark(self) -> str:
        """The mark: "??" for the move that lost the game, "!" for the only safe one of several."""
        if self.safe and self.move not in self.safe:
            return "??"
        return "!" if len(self.safe) == 1 < self.choices else ""


@dataclass(frozen=True, repr=False)
class Review:
    start_verdict: Verdict = Verdict.UNKNOWN
    losing_move_index: int | None = None
    """Into `game.moves`. None means "no mistake" only if the review is `complete`."""
    moves: tuple[ReviewedMove, ...] = ()
    """Every move, once the review is complete."""
    complete: bool = False
    start_name: str = "deal"
    """What the game started from, in words."""
    reason: Explanation | None = None
    """Why the losing move lost."""
    _losing_move: Weighed | None = None
    """Its odds, if cards were unseen."""
    _positions: tuple[Position, ...] = field(default=(), compare=False)

    @property
    def bad_luck(self) -> bool:
        """The losing move was right on what the player had seen, and the stock was not."""
        return bool(self._losing_move and not self._losing_move.is_mistake)

    @cached_property
    def odds(self) -> tuple[Odds | None, ...]:
        """For each move, if cards were unseen. They take a few seconds, on first use."""
        return tuple(weighed.odds if weighed else None for weighed in self._weighed)

    @property
    def mistakes(self) -> tuple[int, ...]:
        """The moves for which a clearly better one could be known, the worst first."""
        return self.worst_first(dict(enumerate(self._weighed)))

    def worst_first(self, weighed: Mapping[int, Weighed | None]) -> tuple[int, ...]:
        """With nothing hidden, the losing move threw away a certain win."""
        costs = {index: each.cost for index, each in weighed.items() if each and each.is_mistake}
        if (
            (index := self.losing_move_index) is not None
            and self.complete
            and not self.hid_cards(index)
        ):
            costs[index] = math.inf
        return tuple(sorted(costs, key=lambda index: -costs[index]))

    def move_name(self, index: int) -> str:
        return self._positions[index].name_of(self.moves[index].move)

    def hid_cards(self, index: int) -> bool:
        return index < len(self._positions) and hides_cards(self._positions[index])

    def weighing(self, index: int) -> Work[Weighed]:
        """The losing move gets as many orders as `odds` would give it."""
        position, move = self._positions[index], self.moves[index].move
        if index != self.losing_move_index:
            return (yield from weighing(position, move))
        return self._losing_move or (yield from weighing(position, move, ORDERS))

    @cached_property
    def _weighed(self) -> list[Weighed | None]:
        indices = range(len(self.moves))
        return [
            run_to_end(self.weighing(index)) if self.hid_cards(index) else None for index in indices
        ]

    @property
    def luck_text(self) -> str:
        if not (weighed := self._losing_move):
            return ""
        return f"It was {'a mistake' if weighed.is_mistake else 'bad luck'}: {weighed.text}."

    @property
    def verdict_text(self) -> str:
        """The finding, without the moves that would have kept the win."""
        index = self.losing_move_index
        if self.start_verdict is Verdict.UNWINNABLE:
            if self.hid_cards(0):
                return f"With its stock in this order, this {self.start_name} could never be won."
            return f"This {self.start_name} could never be won, so no move was a mistake."
        if not self.complete:
            found = (
                "It cannot yet say whether a move lost the game."
                if index is None
                else f"Move {index + 1} lost the game."
            )
            return f"The review ran out of time. {found}"
        if not self.moves:
            return f"There are no moves to review yet. The {self.start_name} can be won."
        if index is None:
            # With cards unseen, a move can keep the win and be a mistake all the same.
            return f"No mistake{' cost the game' * self.hid_cards(0)}: every move kept the win."
        return f"Move {index + 1}, {self.move_name(index)}, lost the game."

    @property
    def text(self) -> str:
        if not self.complete or self.losing_move_index is None:
            return self.verdict_text
        mistake = self.moves[self.losing_move_index]
        safe = (as_noun(move, self._positions[self.losing_move_index]) for move in mistake.safe)
        better = f"You could have won with {listed(safe, 'or')}."
        text = as_hindsight(f"{self.verdict_text} {better}", mistake.hindsight, looking_back=True)
        return f"{text} {self.luck_text}".strip()

    def __repr__(self) -> str:
        return f"<Review: {self.text}>"

    def _repr_html_(self) -> str:
        rows = [
            (
                number,
                f"{self.move_name(number - 1)} {move.mark}",
                f"{len(move.safe)} of {move.choices}",
                "hindsight" if move.mark and move.hindsight else "",
            )
            for number, move in enumerate(self.moves, start=1)
            if move.safe
        ]
        table = html_table(("Move", "Played", "Safe moves", "Note"), rows) if rows else ""
        reason = self.reason._repr_html_() if self.reason else ""
        return f"<p><b>{escape(self.text)}</b></p>{reason}{table}"


def review(game: Game, /, *, time_limit: float | None = TIME_LIMIT) -> Review:
    """Judge every move of a game, and every move that could have been played instead.

    >>> from giza_widget import Deal
    >>> review(Game(Deal.numbered(2, "giza"))).text
    'There are no moves to review yet. The deal can be won.'
    """
    if not isinstance(game, Game):
        raise GizaError(f"review takes a Game, such as board.game, not {quoted(game)}.")
    return best_answer(reviewing(game.tree.here.path(), Judge()), time_limit)


def reviewing(nodes: Sequence[Node], judge: Judge) -> Iterator[Review]:
    start_name = "deal" if nodes[0].position.is_as_dealt else "starting position"
    found = Review(start_name=start_name, _positions=tuple(node.position for node in nodes))
    yield found

    # A lost game stays lost, so the first lost position can be found by halving.
    last_won, first_lost, probe = -1, len(nodes), 0
    while first_lost - last_won > 1:
        yield from (found for _ in judge.judging([nodes[probe].position]))
        verdict = judge.verdict(nodes[probe].position)
        if probe == 0:
            found = replace(found, start_verdict=verdict)
        last_won, first_lost = (
            (probe, first_lost) if verdict is Verdict.WINNABLE else (last_won, probe)
        )
        probe = (last_won + first_lost) // 2
    if 0 < first_lost < len(nodes):
        found = replace(found, losing_move_index=last_won)

    moves = []
    for index, (before, after) in enumerate(pairwise(nodes)):
        assert after.move
        legal = before.position.legal_moves()
        safe = (
            (yield from work_in_search(found, judge.safe_moves(before.position)))
            if index <= last_won
            else ()
        )
        if index == found.losing_move_index:
            hindsight = is_hindsight(after.position, Verdict.UNWINNABLE)
        else:
            hindsight = bool(safe) and is_hindsight(before.position, Verdict.WINNABLE)
        moves.append(ReviewedMove(after.move, len(legal), safe, hindsight))
    yield (found := replace(found, moves=tuple(moves), complete=True))
    if (mistake := found.losing_move_index) is not None:
        for reason in explaining(nodes[mistake].position, moves[mistake].move, judge):
            yield (found := replace(found, reason=reason) if reason.steps else found)
        if found.hid_cards(mistake):
            yield replace(
                found, _losing_move=(yield from work_in_search(found, found.weighing(mistake)))
            )
