"""A note for each move of a line: it is forced, or it is a real choice, or any order will do."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from itertools import chain

from giza_widget.advice.captions import Captions
from giza_widget.advice.contrast import as_noun, contrast
from giza_widget.advice.judge import Judge
from giza_widget.advice.line import Line, Moves, given_line
from giza_widget.advice.note import Note
from giza_widget.advice.plan import decisions, outcome
from giza_widget.advice.proofs.givens import Givens
from giza_widget.advice.proofs.prover import quick_proof
from giza_widget.advice.proofs.sentences import in_short
from giza_widget.advice.safety import forcing
from giza_widget.drawing.sketch import Link, links_of
from giza_widget.drawing.tables import html_table
from giza_widget.engine.cards import rank_name
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.solver.search import position_of
from giza_widget.solver.solution import gain
from giza_widget.support.paths import FilePath
from giza_widget.support.words import counted, listed
from giza_widget.support.work import TIME_LIMIT, Work, best_answer, work_in_search


class Notes(tuple[Note, ...]):
    """One for each move."""

    @property
    def plan(self) -> str:
        """How the line ends, and the decisions that matter."""
        if not self:
            return ""
        first, last = self[0], self[-1]
        ending = outcome(first.number, last.number, last.position.after(last.move))
        return f"{ending} {''.join(words.text for words in decisions(self))}"

    def rows(self) -> list[range]:
        return folded([note.move for note in self], dict(enumerate(self)))

    def save(self, path: FilePath, *, title: str | None = None, captions: Captions = None) -> None:
        """Write a page that steps through the line. `captions` take the place of the notes."""
        from giza_widget.board.export.pages import save_page

        save_page(self, path, title, captions)

    def __repr__(self) -> str:
        real = counted(sum(note.is_decision for note in self), "real decision")
        return f"<Notes: {counted(len(self), 'move')}, {real}>"

    def _repr_html_(self) -> str:
        rows = [
            (*row_label(note.number, note.move, note.position, len(row)), note.text)
            for row in self.rows()
            for note in [self[row.start]]
        ]
        return f"<p>{escape(self.plan)}</p>{html_table(('Move', 'Played', 'Note'), rows)}"


def annotate(
    start: Deal | Position | Game, line: Moves, /, *, time_limit: float | None = TIME_LIMIT
) -> Notes:
    """A note on each move of a line.

    >>> annotate(Deal.numbered(2, "giza"), "KH")[0].text
    'K♥ goes alone, and taking it never hurts.'
    """
    here = start.tree.here if isinstance(start, Game) else Node(position_of(start))
    return best_answer(_annotating(given_line(here, line)), time_limit)


def _annotating(line: Line) -> Iterator[Notes]:
    judge, text = Judge(), "Time ran out before this move was looked at."
    notes = Notes(
        Note(node.position, text, move=move, number=node.depth + 1, kind="unknown")
        for node, move in zip(line.nodes, line.moves, strict=False)
    )
    yield notes
    for index in range(len(notes)):
        note = yield from work_in_search(notes, note_on(line, index, judge))
        notes = Notes((*notes[:index], note, *notes[index + 1 :]))
    yield notes


def folded(moves: Sequence[Move], notes: dict[int, Note], first: int = 0) -> list[range]:
    """The indices of each row. Draws share one, but a decision begins another."""
    rows: list[range] = []
    for index, move in enumerate(moves, start=first):
        note, last = notes.get(index), notes.get(index - 1)
        goes_on = index > first and move.kind == moves[index - first - 1].kind == "draw"
        if goes_on and not (note and note.is_decision) and not (last and last.kind == "mistake"):
            rows[-1] = range(rows[-1].start, index + 1)
        else:
            rows.append(range(index, index + 1))
    return rows


def row_label(number: int, move: Move, position: Position, count: int) -> tuple[str, str]:
    """Return the numbers and the name of a row that has `count` moves."""
    if count == 1:
        return str(number), position.name_of(move)
    return f"{number}–{number + count - 1}", f"draw ×{count}"


def note_on(line: Line, index: int, judge: Judge) -> Work[Note]:
    position, move = line.nodes[index].position, line.moves[index]
    note = partial(Note, position, move=move, number=line.nodes[index].depth + 1)
    name = position.name_of
    if line.beyond_goal is not None:  # Such a line may well give up the win.
        gained = gain(position, line.nodes[index + 1].position, line.aim)
        return note(_towards_goal(line, index, gained), kind="forced", gain=gained)
    safe = yield from judge.safe_moves(position)
    losing = [other for other in position.legal_moves() if other not in safe]

    if not safe:
        return note(f"No move can win from here.{_frees(position, move)}", kind="lost")
    if move in losing:
        loses, links = yield from _loses(position, move)
        return note(f"This {loses}.", links, kind="mistake", tempting=move)
    if position.after(move).is_won:
        return note("This wins the game.", kind="forced" if len(safe) == 1 else "any order")
    if too_soon := _wins_too_soon(line, index):
        is_news = not (index and _wins_too_soon(line, index - 1))
        text = f"Hold back {name(too_soon)}: it would end the game, with more still to gain."
        return note(text, kind="choice" if is_news else "forced")
    if len(move.cards) == 1:
        return note(f"{name(move)} goes alone, and taking it never hurts.", kind="any order")

    is_only = len(safe) == 1
    if tempting := _tempting(move, losing, (yield from _warned_of(line, index, judge))):
        loses, links = yield from _loses(position, tempting)
        own = name(move) if move.cards else f"A {move.kind}"
        safe_move = f"{own} is {'the only safe move' if is_only else 'safe'}."
        text = f"{safe_move} The tempting {name(tempting)} {loses}."
        return note(text, (*links_of(move), *links), kind="choice", tempting=tempting)
    if move.cards and (only := forcing(move, givens := Givens(position))):
        why = in_short(only, givens)
        return note(
            f"Forced{'' if is_only else ', now or later'}: {why.text}", why.links, kind="forced"
        )
    if not losing and is_only:
        why_not = "there is no other move" if move.cards else "nothing can be removed"
        return note(f"Forced: {why_not}.", kind="forced")
    if not losing:
        return note(_any_order(line, ": every move here keeps the win"), kind="any order")
    wrong = f"{listed((as_noun(each, position) for each in losing), 'or')} would lose"
    if not losing[0].cards:
        wrong += f", since {(yield from contrast(position, losing[0])).since}"
    links = *links_of(move), *links_of(*losing, tie="cannot")
    warning = partial(note, links=links, tempting=losing[0])
    if is_only:
        return warning(f"Forced: {wrong}.", kind="forced")
    return warning(_any_order(line, f", except that {wrong}"), kind="any order")


def _loses(position: Position, move: Move) -> Work[tuple[str, tuple[Link, ...]]]:
    """What the move takes, and what comes of that if it is soon seen."""
    proof = quick_proof(position.after(move), position) if move.cards else None
    since, links, keep = yield from contrast(position, move, proof)
    if not (keep and proof):
        return f"loses, since {since}", links
    taken, needy = position.name_of(keep.card), [*map(position.name_of, keep.partners)]
    is_plain = any(name in proof.upshot for name in needy)
    then = ", and" if is_plain else ". Follow that through, and"
    return f"loses: it takes {taken} from {listed(needy, 'or')}{then} {proof.upshot}", links


def _towards_goal(line: Line, index: int, gained: int) -> str:
    before, after, end = (line.nodes[at].position for at in (index, index + 1, -1))
    noun = rank_name(line.aim) if isinstance(line.aim, int) else "point"
    left = max(0, gain(after, end, line.aim) - (line.beyond_goal or 0))
    if not gained:
        return f"{counted(left, noun)} to go.{_frees(before, line.moves[index])}"
    return f"This gains {counted(gained, noun)}{f', with {left:,} to go' * bool(left)}."


def _any_order(line: Line, rest: str) -> str:
    """Moves are judged by the win alone, which is not all that a challenge asks."""
    if line.aim == "cards":
        return f"Any order will do{rest}."
    return f"Any order will do for a win{rest}. Another move may gain less than this line."


def _wins_too_soon(line: Line, index: int) -> Move | None:
    """A move that would end the game short of what a challenge's line gains."""
    if line.aim == "cards":
        return None

    here = line.nodes[index].position
    most = gain(here, line.nodes[-1].position, line.aim)
    ends = ((move, here.after(move)) for move in here.legal_moves())
    return next(
        (move for move, end in ends if end.is_won and gain(here, end, line.aim) < most), None
    )


def _tempting(move: Move, losing: list[Move], warned: set[Move]) -> Move | None:
    """A losing pair that competes for one of the move's cards, or else one that is new."""
    pairs = [other for other in losing if other.cards]
    rivals = (other for other in pairs if {*other.cards} & {*move.cards})
    return next(chain(rivals, (other for other in pairs if other not in warned)), None)


def _warned_of(line: Line, index: int, judge: Judge) -> Work[set[Move]]:
    """The moves that would have lost last time. A king's note warns of nothing."""
    earlier = (at for at in reversed(range(index)) if len(line.moves[at].cards) != 1)
    if (last := next(earlier, None)) is None:
        return set()
    position = line.nodes[last].position
    return set(position.legal_moves()).difference((yield from judge.safe_moves(position)))


def _frees(position: Position, move: Move) -> str:
    were_free = position.free_cards
    freed = [card for card in position.after(move).free_cards if card not in were_free]
    return f" This frees {listed(map(position.name_of, freed))}." if freed and move.cards else ""
