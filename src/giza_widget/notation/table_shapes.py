"""The reader of shapes: labels and the lengths of runs say where each card lies.

Where they contradict each other, or leave two readings open, it refuses and names the line.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise, zip_longest

from giza_widget.engine.layout import COLUMN_DEPTH
from giza_widget.engine.numbering import slots_across_columns
from giza_widget.engine.rules import Rules
from giza_widget.notation.labels import Label
from giza_widget.notation.outline import Run, Written
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import counted

_PILES = ("stock", "columns", "column")


def in_flat_order(runs: list[Run], rules: Rules) -> list[Written]:
    pyramid, pile = _sides(runs, rules)
    read_pile = _stock if rules.has_stock else _columns
    return _pyramid(pyramid, rules) + (read_pile(pile, rules) if pile else [])


def first_odd_row(runs: list[Run], rules: Rules) -> str:
    """Find where a deal that is typed in rows first goes wrong, if it does."""
    for row, run in enumerate(runs[: rules.rows], start=1):
        if len(run) != row:
            return _wrong_length(run, f"row {row}", row) if row > 2 and len(run) <= row + 1 else ""
    return ""


def has_stock_called_deck(runs: list[Run]) -> bool:
    """Whether "Deck" labels the stock: it has only some cards, and no other label does."""
    parts = [_label(run).part for run in runs]
    if "deck" not in parts or any(part in _PILES for part in parts):
        return False
    # It comes after the pyramid, or before something that is plainly one.
    return parts.index("deck") > 0 or any(
        _label(run).part == "pyramid"
        or (_label(run).part == "row" and _label(run).number is not None and len(runs[0]) > 1)
        or _lengths(runs[at : at + 3]) == [1, 2, 3]
        for at, run in enumerate(runs[1:], start=1)
    )


def looks_like_pyramid(runs: list[Run], rules: Rules) -> bool:
    """Whether the rows are followed by cards that are not set out as columns."""
    rows, lengths = _rows(rules), _lengths(runs)
    rest, columns = lengths[len(rows) :], _lengths(rules.layout.columns)
    return lengths[: len(rows)] == rows and bool(rest) and rest not in (columns, _across(rules))


# Which cards are the pyramid's


def _sides(runs: list[Run], rules: Rules) -> tuple[list[Run], list[Run]]:
    size = len(rules.layout.pyramid)
    pile_size = len(rules.deck) - size
    piles = (*_PILES, "deck") if has_stock_called_deck(runs) else _PILES
    if not any(_label(run).part in piles for run in runs):
        return _unlabelled_sides(runs, rules)
    pyramid: list[Run] = []
    pile: list[Run] = []
    side = pyramid
    for run in runs:
        part, is_full = _label(run).part, _count(pile) >= pile_size
        if part in piles:
            side = pile
        elif part == "pyramid" or (is_full and (part == "row" or not pyramid)):
            side = pyramid
        side.append(run)
    if _count(pile) != pile_size:
        name = "the stock" if rules.has_stock else "the reserve"
        where = f"From line {pile[0].line}, {name} has {counted(_count(pile), 'card')}"
        raise InvalidDeal(f"{first_odd_row(pyramid, rules)} {where}; it takes {pile_size}.".strip())
    return pyramid, pile


def _unlabelled_sides(runs: list[Run], rules: Rules) -> tuple[list[Run], list[Run]]:
    size, rows, lengths = len(rules.layout.pyramid), _rows(rules), _lengths(runs)
    breaks, pile_size = list(accumulate(lengths)), len(rules.deck) - size
    after_pile = breaks.index(pile_size) + 1 if pile_size in breaks[:-1] else 0
    # Typed in rows, some line would be as short as the first three, or end with the pyramid.
    is_ragged = size not in breaks and _are_long(lengths[:-1])
    is_announced = after_pile and _label(runs[after_pile]).part == "pyramid"
    is_in_doubt = after_pile and _label(runs[0]).part != "pyramid"
    if (is_announced or is_in_doubt) and lengths[: len(rows)] != rows:
        pile, rest = runs[:after_pile], runs[after_pile:]
        if _lengths(rest) in (rows, rows[::-1]) or is_announced:
            return rest, pile
        is_set_apart = [run for run in runs[1:] if run.after_blank] == [rest[0]]
        is_by_chance = _is_wrapped(runs) or (is_ragged and not any(map(_is_wrapped, (pile, rest))))
        is_odd_break = size not in breaks and len(runs[0]) > 2 and not is_by_chance
        if pile_size != size and (is_set_apart or is_odd_break):
            raise InvalidDeal(
                f"Line {rest[0].line} comes after {pile_size} cards, as if the pyramid began "
                'there. Put "Pyramid:" before the pyramid, to say which cards are which.'
            )
    is_across = lengths[-COLUMN_DEPTH:] == _across(rules)
    if not is_across and (is_ragged or _is_wrapped(runs)):
        cards = _cards(runs)
        return [Run(cards[:size], runs[0].label)], [Run(cards[size:])] if pile_size else []
    last = next(at for at, count in enumerate(breaks) if count >= size)
    if not (over := breaks[last] - size):
        return runs[: last + 1], runs[last + 1 :]
    run = runs[last]
    pyramid = [*runs[:last], Run(run.cards[:-over], run.label)]
    if len(run) <= rules.rows + 2 and last >= rules.rows - 2:  # a row, and not the rest of the text
        raise InvalidDeal(_odd_row(runs, rules))
    return pyramid, [Run(run.cards[-over:] + _cards(runs[last + 1 :]))]


# The order of each part


def _pyramid(runs: list[Run], rules: Rules) -> list[Written]:
    rows, label = _rows(rules), _label(runs[0])
    if _lengths(runs) == rows and label.order != "reversed":
        return _cards(runs)
    if _lengths(runs) == rows[::-1] and (label.order == "reversed" or label.ends == "far"):
        return _cards(runs[::-1])
    _require_usual_order(runs[0], "the pyramid from its apex")
    lengths = _lengths(runs := _by_number(runs))
    if lengths == rows[::-1]:
        raise InvalidDeal(
            f"From line {runs[0].line}, the lines have {rules.rows} cards down to 1. They may "
            "be the rows from the base, or the diagonals. Start at the apex, or number the rows, "
            'as in "Row 3:".'
        )
    is_flat = _is_wrapped(runs) or _is_unlike(lengths, rows, rows[::-1])
    if _is_near(lengths, rows) or (_has_stray_row(lengths, rules) and not is_flat):
        raise InvalidDeal(_odd_row(runs, rules))
    return _cards(runs)


def _stock(runs: list[Run], _: Rules) -> list[Written]:
    is_apart = len(runs) > 1 and runs[-1].line > runs[-2].cards[-1].word.line
    if is_apart and len(runs[-1]) == 1 and not _is_wrapped(runs):
        raise InvalidDeal(
            f"Line {runs[-1].line} has one card, apart from the rest. If it was left out, put it "
            "in its place; if it is the last, put it on the line before."
        )
    if _label(runs[0]).order == "reversed":
        return _cards(_by_number(runs))[::-1]
    _require_usual_order(runs[0], "the stock with its next card first")
    return _cards(_by_number(runs))


def _columns(runs: list[Run], rules: Rules) -> list[Written]:
    label = _label(runs[0])
    if label.order != "reversed":
        _require_usual_order(runs[0], "each column from back to front")
    runs, each, across = _by_number(runs), _lengths(rules.layout.columns), _across(rules)
    lengths = _lengths(runs)
    if lengths == each:
        step = -1 if label.order == "reversed" else 1
        return [card for run in runs for card in run.cards[::step]]
    _require_usual_order(runs[0], "each column from back to front")
    if lengths == across and label.part != "column":
        _require_usual_order(runs[-1], "the back cards first", allowing="far")
        placed = zip(slots_across_columns(rules.layout), _cards(runs), strict=True)
        return [card for _, card in sorted(placed, key=lambda pair: pair[0])]
    if _is_near(lengths, across):
        run, length = next(
            pair for pair in zip(runs, across, strict=False) if len(pair[0]) != pair[1]
        )
        raise InvalidDeal(_wrong_length(run, "typed across the columns, it", length))
    if label.is_across:
        raise InvalidDeal(_wrong_length(runs[0], "typed across the columns, it", across[0]))
    is_by_columns = all(length % COLUMN_DEPTH == 0 for length in lengths[:-1])
    is_flat = is_by_columns or _is_unlike(lengths, across) or _is_wrapped(runs)
    is_numbered = label.part == "column" and len(runs) > 1
    if is_numbered or _is_near(lengths, each) or not is_flat:
        odd = next(at for at, run in enumerate(runs) if [len(run)] != each[at : at + 1])
        raise InvalidDeal(
            _wrong_length(runs[odd], f"column {odd + 1}", each[min(odd, len(each) - 1)])
        )
    return _cards(runs)


def _by_number(runs: list[Run]) -> list[Run]:
    """Numbered lines may come in any order, but then no number may be missing."""
    numbers = [number for run in runs if (number := _label(run).number) is not None]
    first = min(numbers, default=0)
    if sorted(numbers) == list(range(first, first + len(runs))):
        return sorted(runs, key=lambda run: _label(run).number or 0)
    numbered = [run for run in runs if _label(run).number is not None]
    for run, (before, number) in zip(numbered[1:], pairwise(numbers), strict=True):
        if number not in (before, before + 1) and not number == first == numbers[0]:
            raise InvalidDeal(f"Line {run.line} is numbered {number}, after {before}.")
    return runs


def _require_usual_order(run: Run, usual: str, allowing: str = "") -> None:
    if _label(run).order != "usual" and _label(run).ends != allowing:
        raise InvalidDeal(f"The label for line {run.line} gives another order. Type {usual}.")


# Evidence


def _is_wrapped(runs: list[Run]) -> bool:
    """Whether the lines end only because they are full, by their count or by their width."""
    *full, last = _lengths(runs)
    if all(length == full[0] >= last for length in full):
        return True
    if any(run.cards[-1].word.line != run.line for run in runs) or min(full) <= COLUMN_DEPTH:
        return False
    if last > max(full) + 2:
        return False
    one, other = (card.word for card in runs[0].cards[:2])
    widest = max(run.cards[-1].word.end for run in runs)

    def is_full(run: Run, following: Run) -> bool:
        end, word = run.cards[-1].word.end, following.cards[0].word
        if one is other:  # cards run together can be cut anywhere
            return end == widest
        return end + (other.start - one.end) + (word.end - word.start) > widest

    return all(a.line < b.line and is_full(a, b) for a, b in pairwise(runs))


def _has_stray_row(lengths: list[int], rules: Rules) -> bool:
    """Whether two lines in succession are short enough to be rows, but cut a row in two."""
    row_ends, ends = {0, *accumulate(_rows(rules))}, [0, *accumulate(lengths)]
    is_short = [length <= rules.rows + 1 for length in lengths]
    return any(
        is_short[at] and is_short[at + 1] and not row_ends.issuperset(ends[at : at + 3])
        for at in range(len(lengths) - 1)
    )


def _are_long(lengths: list[int]) -> bool:
    """Too long for a column, or for the first three rows."""
    return all(length > 3 for length in lengths)


def _is_unlike(lengths: list[int], *shapes: list[int]) -> bool:
    """Whether the lines are long, and most of them end where those of no shape would."""
    breaks = set(accumulate(lengths[:-1]))
    shared = (len(breaks.intersection(accumulate(shape))) for shape in shapes)
    return _are_long(lengths) and 2 * max(shared) < len(breaks)


def _is_near(lengths: list[int], shape: list[int]) -> bool:
    """Whether one card on the wrong line, or on a line of its own, accounts for the difference."""
    differences = (abs(one - other) for one, other in zip_longest(lengths, shape, fillvalue=0))
    return len(lengths) >= len(shape) > 1 and sum(differences) == 2


def _odd_row(runs: list[Run], rules: Rules) -> str:
    row, run = next((row, run) for row, run in enumerate(runs, start=1) if len(run) != row)
    advice = "" if row > 2 else " Give each row a line, or put all the cards on one."
    return _wrong_length(run, f"row {min(row, rules.rows)}", min(row, rules.rows)) + advice


def _wrong_length(run: Run, name: str, length: int) -> str:
    return f"Line {run.line} has {counted(len(run), 'card')}; {name} takes {length}."


def _rows(rules: Rules) -> list[int]:
    return _lengths(rules.layout.rows)


def _across(rules: Rules) -> list[int]:
    columns = rules.layout.columns
    return [sum(len(column) > depth for column in columns) for depth in range(COLUMN_DEPTH)]


def _label(run: Run) -> Label:
    return run.label or Label()


def _lengths(runs: Sequence[Run | range]) -> list[int]:
    return list(map(len, runs))


def _count(runs: list[Run]) -> int:
    return sum(_lengths(runs))


def _cards(runs: list[Run]) -> list[Written]:
    return [card for run in runs for card in run.cards]
