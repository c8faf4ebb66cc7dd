"""Deals and games as text. docs/formats.md describes the forms."""

import textwrap
from typing import TypeVar

from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.midgame import Midgame
from giza_widget.engine.rules import Rules
from giza_widget.notation.heading import write_heading
from giza_widget.notation.lines import split_moves
from giza_widget.notation.start import read_start, write_start
from giza_widget.notation.typed import RANKS_ONLY, Typed, read_one, read_several
from giza_widget.support.errors import IllegalLine, IllegalMove, InvalidDeal

G = TypeVar("G", bound=Game)


def read_deal(text: str, given: Rules | str | None) -> Deal:
    return deal_from(read_one(text, Rules.named(given or "giza")), given)


def read_deals(text: str, given: Rules | str | None, limit: int, source: object) -> list[Deal]:
    """Read every deal in a text. `source` names the text in errors."""
    deals, usual = [], Rules.named()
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


def deal_from(typed: Typed, given: Rules | str | None, usual: Rules | str = "giza") -> Deal:
    """The `given` rules come first, then any that the text names, then the `usual` ones."""
    usual = Rules.named(usual)
    rules = (typed.rules_named(usual) or usual) if given is None else Rules.named(given)
    return Deal(typed.cards(rules), rules, has_suits=typed.has_suits).with_number(typed.heading[1])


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


def write_deal(deal: Deal) -> str:
    def typed(slots: range) -> str:
        return " ".join(str(deal.cards[slot]) for slot in slots)

    layout = deal.rules.layout
    lines = [write_heading(deal.rules, deal.number), *[RANKS_ONLY] * (not deal.has_suits)]
    lines += [" " * (3 * (deal.rules.rows - len(row)) // 2) + typed(row) for row in layout.rows]
    if layout.columns:
        lines.append(f"Columns: {', '.join(map(typed, layout.columns))}")
    if layout.stock:
        lines.append(f"Stock: {typed(layout.stock)}")
    return "\n".join(lines)


def write_game(game: Game) -> str:
    parts = [write_deal(game.deal)]
    if not game.start.is_as_dealt:
        parts.append(write_start(Midgame.of(game.start)))
    if moves := game.moves:
        parts.append(textwrap.fill(" ".join(["Moves:", *map(str, moves)]), 80))
    return "\n".join(parts)
