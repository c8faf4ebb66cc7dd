"""Positions as text: a typed deal with gaps, a waste and a pass. docs/formats.md has the form."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.layout import Slot
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.notation.completion import completed
from giza_widget.notation.heading import write_heading
from giza_widget.notation.placement import Placement
from giza_widget.notation.spelling import Face, code_of
from giza_widget.notation.typed import RANKS_ONLY, STOCK_SEEN
from giza_widget.notation.typed_position import GAP, TypedPosition
from giza_widget.support.errors import InvalidDeal

_DEALT = re.compile(r"# *dealt +(.*)", re.IGNORECASE)


def write_position(position: Position) -> str:
    deal = position.deal
    lines = [write_placement(Placement.of(position), deal.number)]
    lines += [RANKS_ONLY] * (not deal.has_suits)
    lines += [STOCK_SEEN] * (deal.is_seen and not deal.unknown)
    if deal.number is None:
        # The cards that are gone are part of a position too. They are the ones in brackets.
        dealt = (
            code if position.remaining >> slot & 1 else f"({code})"
            for slot, code in enumerate(deal.codes)
        )
        lines.append(f"# dealt {' '.join(dealt)}")
    return "\n".join(lines)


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
        lines += [f"Gone: {_typed(shown.gone)}"] * bool(shown.gone)
        lines += [f"Pass: {shown.pass_number}"] * bool(shown.pass_number)
    return "\n".join(line.rstrip() for line in lines)


def _typed(faces: Iterable[Face | None]) -> str:
    return " ".join(code_of(face) if face else GAP for face in faces)


def read_placement(text: str, default_rules: Rules) -> Placement:
    """Read cards that may be unfinished or impossible, or only partly have suits."""
    typed = TypedPosition(text, allows_mixed_suits=True)
    return _placement(typed, typed.rules_named(default_rules))


def _placement(typed: TypedPosition, rules: Rules) -> Placement:
    return Placement(rules, typed.table(rules), *typed.piles(rules), typed.pass_number)


def read_position(text: str, given: Rules | str | None) -> Position:
    """Read a position. A whole deal may be in any form that a deal can take, with moves."""
    typed = TypedPosition(text)
    rules = typed.rules_named(Rules.named()) if given is None else Rules.named(given)
    is_as_written = any(map(_DEALT.match, typed.comments)) and not typed.has_moves
    try:
        if typed.pass_number in (None, 1) and not is_as_written:
            return Game.parse(typed.without_pass, given).position
    except InvalidDeal:
        if not typed.is_a_position(rules):
            raise
    return position_in(typed, rules)


def position_in(typed: TypedPosition, rules: Rules) -> Position:
    made_up = completed(_placement(typed, rules), is_stock_whole=typed.labels_stock)
    in_deals = (_in_deal(made_up, *each) for each in _deals_named(typed, made_up.deal))
    found = next(filter(None, in_deals), made_up)
    is_seen = made_up.deal.is_seen or STOCK_SEEN in map(str.strip, typed.comments)
    return replace(found, deal=found.deal.veiled(0)) if is_seen else found


def _deals_named(typed: TypedPosition, like: Deal) -> Iterator[tuple[Deal, set[Slot]]]:
    """Yield each deal that the text names, with the slots that are known to be empty."""
    _, number = typed.heading
    if number and not like.unknown:
        yield Deal.numbered(number, like.rules), set()
    for dealt in filter(None, map(_DEALT.match, typed.comments)):
        with suppress(InvalidDeal):
            gone = {slot for slot, word in enumerate(dealt[1].split()) if word.startswith("(")}
            deal = Deal.parse(re.sub("[()]", "", dealt[1]), like.rules)
            has_suits = like.has_suits and RANKS_ONLY not in map(str.strip, typed.comments)
            yield replace(deal, has_suits=deal.has_suits and has_suits), gone


def _in_deal(made_up: Position, deal: Deal, gone: set[Slot]) -> Position | None:
    """Find the position of a deal that looks like this one, if it has one."""
    shown, start, piles = Placement.of(made_up), Placement.of(deal.start()), deal.rules.layout.stock
    unmatched = (slot for slot in piles if slot not in gone)
    # A card that the deal lacks gets any slot, and the last comparison then fails.
    in_piles = [
        next((slot for slot in unmatched if start.stock[slot - piles.start] == face), 0)
        for face in (*shown.waste, *shown.stock)
    ]
    slots = {slot for slot, face in enumerate(shown.table) if face}.union(in_piles)
    next_slot = [*in_piles, piles.stop][len(shown.waste)]
    found = Position(deal, sum(1 << slot for slot in slots), next_slot, made_up.pass_number)
    return found if Placement.of(found) == shown else None
