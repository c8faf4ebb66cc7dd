"""The table as the front end draws it. js/src/protocol.ts describes the same shapes."""

import sys
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from giza_widget.board.manual import child_help, rule_fields, rules_help
from giza_widget.board.messages import Message, pass_count
from giza_widget.drawing import art
from giza_widget.drawing.geometry import arrangements, face_up
from giza_widget.engine.cards import RANKS, SUIT_NAMES, SUIT_SYMBOLS, Card, rank_label, rank_name
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.teaching.feedback import question

View = dict[str, Any]

_PAGE = 30


@lru_cache(maxsize=16)
def scenery(rules: Rules, style: art.Style = "plain", four_colours: bool = False) -> View:
    """All that stays the same from move to move. Art goes by rank and suit: it names no card."""
    ranks = {
        code: {
            "label": rank_label(value),
            "name": rank_name(value),
            "face": art.face(value, style),
            "value": value,
            "question": question(value, rules.target),
            "partner": RANKS[rules.target - value - 1] if value < rules.target else None,
        }
        for value, code in enumerate(RANKS[: rules.target], start=1)
    }
    suits = {
        suit: {"name": SUIT_NAMES[suit], "symbol": SUIT_SYMBOLS[suit], "outline": outline}
        | {"ink": (art.FOUR_INKS if four_colours else art.INKS)[suit]}
        for suit, outline in art.SUIT_OUTLINES.items()
    }
    return {
        "card": [art.CARD_WIDTH, art.CARD_HEIGHT],
        "ranks": ranks,
        "suits": suits,
        "back": art.BACK,
        "arrangements": [asdict(arrangement) for arrangement in arrangements(rules)],
        "placeNames": _place_names(rules),
        "help": rules_help(rules) if style == "plain" else child_help(rules),
        "fields": rule_fields(rules),
    }


def _place_names(rules: Rules) -> dict[str, str]:
    names = {"stock": "stock", "waste": "waste"}
    for number, row in enumerate(rules.layout.rows, start=1):
        names |= {str(slot): f"row {number}, card {at}" for at, slot in enumerate(row, start=1)}
    for number, column in enumerate(rules.layout.columns, start=1):
        names |= {str(slot): f"column {number}" for slot in column}
    return names


def table_view(node: Node) -> View:
    position = node.position
    deal, rules = position.deal, position.rules
    return {
        "title": rules.title + (", varied" if rules.changes else ""),
        "deal": "Your own deal" if deal.number is None else f"Deal {deal.number}",
        "progress": position.progress,
        "share": position.cleared / position.goal_size,
        "status": position.status,
        "cards": _cards(position),
        "piles": _piles(position),
        "canUndo": node.parent is not None,
        "canRedo": node.last_played is not None,
    }


def marks_view(move: Move | tuple[Card, ...]) -> View:
    """Cards pointed out on the table. A move has its sum, and a draw points at the stock."""
    if not isinstance(move, Move):
        return {"cards": list(map(str, move)), "label": ""}
    values = " + ".join(str(card.value) for card in move.cards)
    total = sum(card.value for card in move.cards)
    label = f"{values} = {total}" if len(move.cards) > 1 else values or move.kind.title()
    return {"cards": list(map(str, move.cards)), "label": label}


def window(around: int, length: int = sys.maxsize) -> range:
    """The part of a long list that is sent. It moves a page at a time, so that it seldom jumps."""
    first = 0 if around < 2 * _PAGE else (around // _PAGE - 1) * _PAGE
    return range(length) if length <= 3 * _PAGE else range(first, min(length, first + 3 * _PAGE))


def _cards(position: Position) -> list[tuple[str, str, str]]:
    """Each face-up card as (card, place, state)."""
    states = dict.fromkeys(position.reachable_cards, "reachable")
    states |= dict.fromkeys(position.free_cards, "free")
    cards = face_up(position).items()
    return [(str(card), place, states.get(card, "covered")) for place, card in cards]


def _piles(position: Position) -> View | None:
    if not position.rules.has_stock:
        return None
    return {
        "stock": len(position.stock),
        "waste": len(position.waste),
        "faceUp": position.rules.stock_top,
        "turn": "draw" if position.stock else "redeal",
        "canTurn": not position.is_won and position.turn is not None,
        "pass": pass_count(position.rules, position.pass_number),
    }


def message_view(message: Message, serial: int) -> View:
    return {
        "serial": serial,
        "text": message.text,
        "spoken": message.spoken,
        "tone": message.tone,
        "copy": message.copy,
        "cards": list(map(str, message.cards)),
    }
