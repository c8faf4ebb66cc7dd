"""Positions as text: a typed deal with gaps, a waste and a pass. docs/formats.md has the form."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from giza_widget.engine.cards import RANKS
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.layout import Slot
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.notation.heading import write_heading
from giza_widget.notation.placement import Placement
from giza_widget.notation.spelling import Face
from giza_widget.notation.typed_position import GAP, TypedPosition
from giza_widget.support.errors import InvalidDeal

_DEALT = re.compile(r"# *dealt +(.*)", re.IGNORECASE)


def write_position(position: Position) -> str:
    deal = position.deal
    text = write_placement(Placement.of(position), deal.number)
    if deal.number is not None:
        return text
    # The cards that are gone are part of a position too. They are the ones in brackets.
    dealt = (
        _typed([face]) if position.remaining >> slot & 1 else f"({_typed([face])})"
        for slot, face in enumerate(Placement.of(deal.start()).faces)
    )
    return f"{text}\n# dealt {' '.join(dealt)}"


def write_placement(shown: Placement, number: int | None = None) -> str:
    rules = shown.rules

    def on_table(slots: range) -> str:
        return _typed(shown.table[slots.start : slots.stop])

    lines = [write_heading(rules, number)]
    lines += [" " * (3 * (rules.rows - len(row)) // 2) + on_table(row) for row in rules.layout.rows]
    if rules.layout.columns:
        lines.append(f"Columns: {', '.join(map(on_table, rules.layout.columns))}")
    if rules.has_stock:
        lines += f"Waste (top card last): {_typed(shown.waste)}", f"Stock: {_typed(shown.stock)}"
        lines.append(f"Pass: {shown.pass_number}")
    return "\n".join(line.rstrip() for line in lines)


def _typed(faces: Iterable[Face | None]) -> str:
    return " ".join(RANKS[face[0] - 1] + face[1] if face else GAP for face in faces)


def read_placement(text: str, default_rules: Rules) -> Placement:
    """Read cards that may be unfinished or impossible, or only partly have suits."""
    typed = TypedPosition(text, allows_mixed_suits=True)
    return _placement(typed, typed.rules_named(default_rules))


def _placement(typed: TypedPosition, rules: Rules) -> Placement:
    return Placement(rules, typed.table(rules), *typed.piles(rules), typed.pass_number)


def read_position(text: str, given: Rules | str | None) -> Position:
    """Read a position. A whole deal may be in any form that a deal can take, with moves."""
    typed = TypedPosition(text)
    try:
        if typed.pass_number == 1:
            return Game.parse(typed.without_pass, given).position
    except InvalidDeal:
        if not typed.is_mid_game and not typed.has_stock:
            raise
    return position_in(typed, typed.rules_named(Rules.named()) if given is None else given)


def position_in(typed: TypedPosition, given: Rules | str) -> Position:
    rules = Rules.named(given)
    shown = _placement(typed, rules)
    made_up = shown.position()
    in_deals = (_in_deal(shown, *each) for each in _deals_named(typed, rules))
    return next(filter(None, in_deals), made_up)


def _deals_named(typed: TypedPosition, rules: Rules) -> Iterator[tuple[Deal, set[Slot]]]:
    """Yield each deal that the text names, with the slots that are known to be empty."""
    _, number = typed.heading
    if number:
        yield Deal.numbered(number, rules), set()
    for dealt in filter(None, map(_DEALT.match, typed.comments)):
        with suppress(InvalidDeal):
            gone = {slot for slot, word in enumerate(dealt[1].split()) if word.startswith("(")}
            yield Deal.parse(re.sub("[()]", "", dealt[1]), rules), gone


def _in_deal(shown: Placement, deal: Deal, gone: set[Slot]) -> Position | None:
    """Find the position of a deal that looks like this placement, if it has one."""
    dealt, piles = Placement.of(deal.start()).faces, deal.rules.layout.stock
    unmatched = (slot for slot in piles if slot not in gone)
    # A card that the deal lacks gets any slot, and the last comparison then fails.
    in_piles = [
        next((slot for slot in unmatched if dealt[slot] == face), 0)
        for face in (*shown.waste, *shown.stock)
    ]
    slots = {slot for slot, face in enumerate(shown.table) if face}.union(in_piles)
    next_slot = [*in_piles, piles.stop][len(shown.waste)]
    found = Position(deal, sum(1 << slot for slot in slots), next_slot, shown.pass_number)
    return found if Placement.of(found) == shown else None
