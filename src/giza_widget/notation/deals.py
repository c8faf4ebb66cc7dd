"""Deals and games as text. docs/formats.md describes the forms."""

import textwrap
from typing import TypeVar

from giza_widget.engine.cards import UNKNOWN
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.midgame import Midgame
from giza_widget.engine.rules import Rules
from giza_widget.notation.heading import write_heading
from giza_widget.notation.lines import split_moves
from giza_widget.notation.start import read_start, write_start
from giza_widget.notation.table_shapes import looks_like_pyramid
from giza_widget.notation.typed import (
    AS_NUMBERED,
    RANKS_ONLY,
    STOCK_SEEN,
    Typed,
    read_one,
    read_several,
)
from giza_widget.support.errors import IllegalLine, IllegalMove, InvalidDeal

G = TypeVar("G", bound=Game)


def read_deal(text: str, given: Rules | str | None) -> Deal:
    return deal_from(read_one(text, Rules.named(given or "giza")), given)


def read_deals(text: str, given: Rules | str | None, limit: int, source: object) -> list[Deal]:
    """Read every deal in a text. `source` names the text in errors."""
    deals, usual = [], None
    for number, typed in enumerate(
        read_several(text, Rules.named(given or "giza"), limit), start=1
    ):
        try:
            usual = typed.heading[0] or usual  # A heading holds until the next one.
            deals.append(deal_from(typed, given, usual))
            typed.require_only_moves()
        except InvalidDeal as fault:
            raise InvalidDeal(
                f"Deal {number} of {source}, from line {typed.line}: {fault}"
            ) from None
    return deals


def deal_from(typed: Typed, given: Rules | str | None, usual: Rules | None = None) -> Deal:
    """The `given` rules come first, then any that the text names, then the `usual` ones."""
    giza = Rules.named()
    rules = (typed.rules_named(usual or giza) or usual) if given is None else Rules.named(given)
    deal = Deal(typed.cards(rules or giza), rules or giza, has_suits=typed.has_suits)
    if not rules and looks_like_pyramid(typed.outline.runs, giza):
        raise InvalidDeal(
            "Which game is this? The cards after the pyramid may be a stock or Giza's columns. "
            'Label them "Stock:" or "Columns:", or give the rules.'
        )
    number = typed.heading[1]
    if number and typed.says(AS_NUMBERED):
        numbered = Deal.numbered(number, deal.rules)
        if numbered.veiled(typed.unknown) == deal.veiled(typed.unknown):
            return numbered
    deal = deal.with_number(number)
    return deal.veiled(typed.unknown) if typed.unknown or typed.says(STOCK_SEEN) else deal


def read_game(text: str, given: Rules | str | None, game_class: type[G]) -> G:
    return game_from(read_one(text, Rules.named(given or "giza")), given, game_class)


def game_from(typed: Typed, given: Rules | str | None, game_class: type[G]) -> G:
    deal = deal_from(typed, given)
    game = game_class(read_start(typed.comments).start_of(deal))
    for step, move in enumerate(split_moves(typed.moves, deal.rules.target), start=1):
        try:
            game.play(move)
        except IllegalMove as cause:
            raise IllegalLine(step, move, cause) from None
    return game


def write_deal(deal: Deal, unseen: int = 0) -> str:
    """The last `unseen` cards are left out. A deal's number can still bring them back."""
    codes = deal.veiled(unseen).codes

    def typed(slots: range) -> str:
        return " ".join(codes[slots.start : slots.stop])

    layout, is_veiled = deal.rules.layout, UNKNOWN in codes
    lines = [write_heading(deal.rules, deal.number), *[RANKS_ONLY] * (not deal.has_suits)]
    lines += [AS_NUMBERED] * bool(is_veiled and deal.number)
    lines += [STOCK_SEEN] * (deal.is_seen and not is_veiled)
    lines += [" " * (3 * (deal.rules.rows - len(row)) // 2) + typed(row) for row in layout.rows]
    if layout.columns:
        lines.append(f"Columns: {', '.join(map(typed, layout.columns))}")
    if layout.stock:
        lines.append(f"Stock: {typed(layout.stock)}")
    return "\n".join(lines)


def write_game(game: Game, unseen: int = 0) -> str:
    parts = [write_deal(game.deal, unseen)]
    if not game.start.is_as_dealt:
        parts.append(write_start(Midgame.of(game.start)))
    if moves := game.moves:
        parts.append(textwrap.fill(" ".join(["Moves:", *map(str, moves)]), 80))
    return "\n".join(parts)
