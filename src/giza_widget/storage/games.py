"""Saved games, as versioned JSON. docs/formats.md describes the format."""

import json
import re
from dataclasses import asdict, replace
from itertools import accumulate
from typing import Any, NotRequired, TypedDict, TypeVar

from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.midgame import Midgame
from giza_widget.engine.moves import Move
from giza_widget.engine.numbering import read_number
from giza_widget.engine.position import Position
from giza_widget.engine.rules import OPTIONS, Rules
from giza_widget.engine.tree import Node, Tree
from giza_widget.storage.files import SHARED, read_text, write_atomically
from giza_widget.storage.formats import Format, Json
from giza_widget.support.errors import GizaError, IllegalMove, InvalidFile
from giza_widget.support.lock import locked
from giza_widget.support.paths import FilePath, path_of
from giza_widget.support.shapes import checked
from giza_widget.support.words import quoted

G = TypeVar("G", bound=Game)

SIZE_LIMIT = 10_000_000
MOVE_LIMIT = 100_000
NESTING_LIMIT = 16

_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^\[\]{}"]+', re.DOTALL)


class _SavedGame(TypedDict):
    rules: dict[str, Any]
    number: object
    cards: str
    has_suits: NotRequired[bool]
    is_seen: NotRequired[bool]
    start: dict[str, Any]
    unseen: int | None
    current: int
    moves: list[object]


class _SavedStart(TypedDict):
    gone: str
    waste: int
    pass_number: int


class _SavedMove(TypedDict):
    after: int
    move: str
    aside: NotRequired[bool]
    automatic: NotRequired[bool]
    solver: NotRequired[bool]
    unseen: NotRequired[int]


def _add_start(saved: Json) -> Json:
    """In version 1 every game starts as dealt."""
    return saved | {"start": {"gone": "", "waste": 0, "pass_number": 1}}


def _add_unseen(saved: Json) -> Json:
    """In version 2 the player has seen only the cards that the moves turn up."""
    return saved | {"unseen": None}


FORMAT = Format("giza-widget game", migrations=(_add_start, _add_unseen))


def save_game(game: Game, path: FilePath) -> None:
    write_atomically(path, game_to_json(game), mode=SHARED)


def load_game(path: FilePath, game_class: type[G]) -> G:
    path = path_of(path)
    return game_from_json(read_text(path, SIZE_LIMIT), game_class, path)


def game_to_json(game: Game, **notes: object) -> str:
    """`notes` are further fields, which loading passes over."""
    with locked():  # Only the snapshot holds the lock, since writing a long game is slow.
        here, nodes = game.tree.here.index, list(game.tree)
        followed = [node.last_played for node in nodes]
        start, unseen = game.start, game.tree.unseen
    if len(nodes) - 1 > MOVE_LIMIT:
        raise InvalidFile(f"The game is too long to save: the limit is {MOVE_LIMIT:,} moves.")
    deal = start.deal
    head = FORMAT.stamp | {
        "rules": asdict(deal.rules),
        "number": deal.number and str(deal.number),
        "cards": " ".join(deal.codes),
        **({} if deal.has_suits else {"has_suits": False}),
        **({"is_seen": True} if deal.is_seen else {}),
        "start": Midgame.of(start)._asdict(),
        "unseen": unseen,
        "current": here,
        **notes,
    }
    fields = "".join(f" {json.dumps(name)}: {json.dumps(value)},\n" for name, value in head.items())
    entries = [_saved_move(node, followed) for node in nodes[1:]]
    moves = json.dumps(entries).replace("}, ", "},\n  ")
    return f'{{\n{fields} "moves": {moves}\n}}\n'


def _saved_move(node: Node, followed: list[Node | None]) -> _SavedMove:
    assert node.parent
    entry = _SavedMove(after=node.parent.index, move=str(node.move))
    if followed[node.parent.index] is not node:
        entry["aside"] = True
    if node.automatic:
        entry["automatic"] = True
    if node.by_solver:
        entry["solver"] = True
    if node.unseen != len(node.parent.position.face_down):
        entry["unseen"] = node.unseen
    return entry


def game_from_json(text: str, game_class: type[G], source: object) -> G:
    found = _parse(text, source)
    if not FORMAT.owns(found):
        raise InvalidFile(f"{source} is not a game saved by giza-widget.")
    try:
        saved = checked(_SavedGame, FORMAT.migrated(found))
        game = game_class(Midgame(**checked(_SavedStart, saved["start"])).start_of(_deal(saved)))
        _replay(game.tree, saved["moves"])
        if saved["unseen"] is not None:
            game.tree.unseen = _unseen(saved["unseen"], game.start)
        game.tree.go(_node_at(game.tree, saved["current"], "current"))
    except GizaError as fault:
        raise InvalidFile(f"{source} cannot be loaded: {fault}") from None
    return game


def _parse(text: str, source: object) -> object:
    if not text.strip():
        raise InvalidFile(f"{source} is empty.")
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", text))
    if any(depth > NESTING_LIMIT for depth in accumulate(steps)):
        raise InvalidFile(f"{source} is nested too deeply: the limit is {NESTING_LIMIT} levels.")
    try:
        return json.loads(text)
    except ValueError as fault:
        if text.lstrip().startswith("{"):
            raise InvalidFile(f"{source} is damaged or cut short: {fault}.") from None
        raise InvalidFile(
            f"{source} is not a game saved by giza-widget: it is not JSON. "
            "For typed cards use Deal.load, or Game.parse to play their moves too."
        ) from None


def _deal(saved: _SavedGame) -> Deal:
    options, number = saved["rules"], saved["number"]
    if odd := options.keys() ^ {"has_stock", *OPTIONS}:
        raise InvalidFile(
            f"the rule {quoted(min(odd))} is {'unknown' if min(odd) in options else 'missing'}."
        )
    deal = Deal.parse(saved["cards"], Rules(**options))
    deal = deal if saved.get("has_suits", True) else replace(deal, has_suits=False)
    deal = deal if number is None else deal.with_number(read_number(number))
    return deal.veiled(0) if saved.get("is_seen") else deal


def _unseen(count: int, position: Position) -> int:
    if not 0 <= count <= (most := len(position.stock)):
        raise InvalidFile(f'"unseen" should be from 0 to {most}, and is {quoted(count)}.')
    return count


def _replay(tree: Tree, entries: list[object]) -> None:
    if len(entries) > MOVE_LIMIT:
        raise InvalidFile(f"it has {len(entries):,} moves, and the limit is {MOVE_LIMIT:,}.")
    for number, entry in enumerate(entries, start=1):
        try:
            _replay_move(tree, checked(_SavedMove, entry))
        except GizaError as fault:
            raise InvalidFile(f"move {number}: {fault}") from None


def _replay_move(tree: Tree, entry: _SavedMove) -> None:
    parent, move = _node_at(tree, entry["after"], "after"), Move.parse(entry["move"])
    if move in parent.children:
        raise IllegalMove(f"{move} is there twice.")
    followed = parent.last_played
    automatic, by_solver = entry.get("automatic", False), entry.get("solver", False)
    node = tree.grow(parent, move, automatic=automatic, by_solver=by_solver)
    node.unseen = _unseen(entry.get("unseen", len(parent.position.face_down)), parent.position)
    if entry.get("aside") and followed:
        parent.last_played = followed


def _node_at(tree: Tree, index: int, name: str) -> Node:
    if not 0 <= index < len(tree):
        raise InvalidFile(f'"{name}" should be from 0 to {len(tree) - 1}, and is {quoted(index)}.')
    return tree[index]
