"""Reviewing a game: where the win was lost, and how narrow the path was."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import escape

from giza_widget.advice.adviser import Adviser, Weighed
from giza_widget.advice.contrast import as_noun
from giza_widget.advice.explanation import Explanation
from giza_widget.advice.fair_summaries import bad_luck, by_odds
from giza_widget.advice.lost_games import count_winnable
from giza_widget.advice.odds import Odds
from giza_widget.advice.reasons import explaining
from giza_widget.advice.unseen import is_hindsight, is_lost_in_any_order
from giza_widget.drawing.tables import html_table
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.errors import GizaError
from giza_widget.support.words import listed, quoted
from giza_widget.support.work import (
    TIME_LIMIT,
    Work,
    best_answer,
    run_to_end,
    search_as_work,
    work_in_search,
)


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
    reason: Explanation | None = None
    """Why the losing move lost."""
    is_located: bool = False
    """`start_verdict` and `losing_move_index` are final, though the rest may be still to come."""
    unseen: int = 0
    """How many cards it may not use. While there are any, moves are judged by their odds alone."""
    _losing_move: Weighed | None = None
    """Its odds, if cards were unseen."""
    _positions: tuple[Position, ...] = field(default=(), compare=False)
    _played: tuple[tuple[Move, int], ...] = field(default=(), compare=False)
    """Each move, with how many cards were unseen when it was played."""
    _adviser: Adviser = field(default_factory=Adviser, compare=False)

    @property
    def bad_luck(self) -> bool:
        """The losing move was right on what the player had seen, and the stock was not."""
        return bool(self._losing_move and not self._losing_move.better)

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
        costs = {index: each.cost for index, each in weighed.items() if each and each.better}
        if (index := self.losing_move_index) is not None and not self.hid_cards(index):
            costs[index] = math.inf
        return tuple(sorted(costs, key=lambda index: -costs[index]))

    def move_name(self, index: int) -> str:
        return self._positions[index].name_of(self._played[index][0])

    def hid_cards(self, index: int) -> bool:
        """Whether cards were unseen when this move was played. A single one can be worked out."""
        return index < len(self._played) and self._played[index][1] > 1

    def weighing(self, index: int) -> Work[Weighed]:
        """Judge a move on what had been seen."""
        move, unseen = self._played[index]
        return self._adviser.weighing(self._positions[index].veiled(unseen), move)

    @cached_property
    def _weighed(self) -> list[Weighed | None]:
        indices = range(len(self.moves))
        return [
            run_to_end(self.weighing(index)) if self.hid_cards(index) else None for index in indices
        ]

    @property
    def finding(self) -> str:
        """What became of the game, without the moves that would have kept the win."""
        index, start = self.losing_move_index, self._positions[0]
        name = "deal" if start.is_as_dealt else "starting position"
        if not self.is_located:
            return "The review ran out of time. It cannot yet say whether a move lost the game."
        if self.start_verdict is Verdict.UNKNOWN:
            return (
                f"{self.unseen} cards are still unseen, so each move is judged by its odds alone."
            )
        if self.start_verdict is Verdict.UNWINNABLE:
            if len(start.unseen) > 1:
                return f"With its stock in this order, this {name} could never be won."
            return f"This {name} could never be won, so no move was a mistake."
        if not self._played:
            return f"There are no moves to review yet. The {name} can be won."
        if index is None:
            # With cards unseen, a move can keep the win and be a mistake all the same.
            return f"No mistake{' cost the game' * self.hid_cards(0)}: every move kept the win."
        return f"Move {index + 1}, {self.move_name(index)}, lost the game. {self._blame}".strip()

    @property
    def _blame(self) -> str:
        if not (weighed := self._losing_move):
            return ""
        if weighed.better:
            return f"It was a mistake on what you had seen: {weighed.text}."
        return f"It was bad luck: on what you had seen, {weighed.text}."

    @property
    def text(self) -> str:
        if self.is_located and not self.complete:
            return f"The review ran out of time. {self.finding}"
        if (index := self.losing_move_index) is None:
            return self.finding
        safe = listed(
            (as_noun(move, self._positions[index]) for move in self.moves[index].safe), "or"
        )
        is_mistake = self._losing_move and self._losing_move.better
        if self.moves[index].hindsight and not is_mistake:
            return f"{self.finding} Only hindsight shows that {safe} would have won."
        return f"{self.finding} You could have won with {safe}."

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
    return best_answer(reviewing(game.tree.here.path(), Adviser()), time_limit)


def reviewing(nodes: Sequence[Node], adviser: Adviser, unseen: int = 0) -> Iterator[Review]:
    """The last `unseen` cards of the stock are not used, and nor are any that are unknown."""
    positions, judge = tuple(node.position for node in nodes), adviser.judge
    played = tuple((node.move, node.unseen) for node in nodes[1:] if node.move)
    found = Review(
        unseen=positions[0].deal.veiled(unseen).unknown,
        _positions=positions,
        _played=played,
        _adviser=adviser,
    )
    yield found
    if found.unseen:
        kept, verdict = 0, Verdict.WINNABLE if nodes[-1].position.is_won else Verdict.UNKNOWN
    else:
        kept = yield from work_in_search(found, count_winnable(nodes, judge))
        verdict = Verdict.WINNABLE if kept else Verdict.UNWINNABLE
    losing = kept - 1 if 0 < kept < len(nodes) else None
    yield (
        found := replace(found, start_verdict=verdict, losing_move_index=losing, is_located=True)
    )

    moves = []
    for index, (position, (move, _)) in enumerate(zip(positions, played, strict=False)):
        safe = (
            (yield from work_in_search(found, judge.safe_moves(position))) if index < kept else ()
        )
        hindsight = bool(safe) and found.hid_cards(index)
        if index == losing:
            hindsight &= is_hindsight(position.after(move), Verdict.UNWINNABLE)
        moves.append(ReviewedMove(move, len(position.legal_moves()), safe, hindsight))
    yield (found := replace(found, moves=tuple(moves), complete=True))
    if losing is None:
        return
    move, *then = (move for move, _ in played[losing:])
    for reason in explaining(positions[losing], move, adviser, then=then):
        yield (found := replace(found, reason=reason) if reason.steps else found)
    if found.hid_cards(losing):
        weighed = yield from work_in_search(found, found.weighing(losing))
        reason = yield from work_in_search(found, _as_seen(reason, weighed, adviser))
        yield replace(found, reason=reason, _losing_move=weighed)


def _as_seen(reason: Explanation, weighed: Weighed, adviser: Adviser) -> Work[Explanation]:
    """Sum a loss up by what the player could see. Its steps still use the whole stock."""
    known, move = weighed.odds.position, weighed.move
    if not weighed.better:
        return replace(reason, opening=bad_luck(weighed), pattern=None)
    if move.cards and is_lost_in_any_order(known.after(move)):
        seen = yield from search_as_work(explaining(known, move, adviser), None)
        return replace(reason, opening=seen.opening, pattern=seen.pattern)
    return replace(reason, opening=by_odds(weighed), pattern=None)
