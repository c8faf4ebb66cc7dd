"""The plan of a line: how it ends, and the few decisions that matter."""

from collections.abc import Sequence
from typing import NamedTuple

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.note import Note
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.words import counted

_MOST_NAMED = 3


class Words(NamedTuple):
    text: str
    step: int | None = None
    """The step of the line that the words link to."""


def outcome(first: int, last: int, end: Position) -> str:
    """Say how the moves with these numbers end."""
    moves, s = (f"Moves {first} to {last}", "") if first < last else (f"Move {last}", "s")
    return (
        f"{moves} win{s} the game."
        if end.is_won
        else f"{moves} end{s} with {end.progress} cleared."
    )


def decisions(notes: Sequence[Note]) -> list[Words]:
    """Tell the line's main decisions, in one or two sentences."""
    if gains := [step for step, note in enumerate(notes) if note.gain]:
        best = sorted(sorted(gains, key=lambda step: -notes[step].gain)[:_MOST_NAMED])
        return [Words("It gains most "), *_linked(notes, dict.fromkeys(best, ""), ", "), Words(".")]
    if any(note.kind == "unknown" for note in notes):
        return [Words("Time ran out before its decisions were found.")]
    if notes[0].kind == "lost":
        return [Words("No line wins from here, so no move is a real decision.")]
    # A losing move may tempt for several moves in a row, and is still one decision.
    by_temptation: dict[Move, int] = {}
    for step in sorted(range(len(notes)), key=lambda step: _weight(notes[step]), reverse=True):
        if notes[step].is_decision:
            by_temptation.setdefault(notes[step].tempting or notes[step].move, step)
    if not by_temptation:
        return [Words("No losing pair tempts you on the way, so it has no real decision.")]
    main = sorted([*by_temptation.values()][:_MOST_NAMED])
    told = _linked(notes, {step: f" {_advice(notes[step])}" for step in main}, "; ")
    others = sum(note.is_decision for note in notes) - len(main)
    rest = f" It has {counted(others, 'more decision')}." if others else ""
    return [Words("What matters: "), *told, Words(f".{rest}")]


def _linked(notes: Sequence[Note], clauses: dict[int, str], between: str) -> list[Words]:
    words: list[Words] = []
    for step, clause in clauses.items():
        start = f"{between}at " if words else "at "
        words += Words(start), Words(f"move {notes[step].number}", step), Words(clause)
    return words


def _weight(note: Note) -> tuple[bool, bool]:
    """A mistake matters most, and then a choice between two partners for one card."""
    return note.kind == "mistake", bool(
        note.tempting and {*note.tempting.cards} & {*note.move.cards}
    )


def _advice(note: Note) -> str:
    name, move, tempting = note.position.name_of, note.move, note.tempting
    if note.kind == "mistake":
        return f"it throws the win away, with {as_noun(move, note.position)}"
    if not tempting:
        return "hold back the move that would end the game"
    for card in {*move.cards} & {*tempting.cards}:
        right, wrong = (next(it for it in pair.cards if it != card) for pair in (move, tempting))
        return f"pair {name(card)} with {name(right)}, not {name(wrong)}"
    return f"leave {name(tempting)} alone"
