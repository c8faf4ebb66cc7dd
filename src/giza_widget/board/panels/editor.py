"""The editor, for setting up a position from another table."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.draft import Draft, Part, Place
from giza_widget.board.protocol import BadRequest, Field, Offer, field, offer, primary
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.engine.cards import RANKS, a_rank, rank_label
from giza_widget.engine.game import Game
from giza_widget.engine.rules import TITLES, Rules, whole_number
from giza_widget.notation.placement import Placement
from giza_widget.notation.position_text import read_placement, write_placement
from giza_widget.notation.spelling import spell
from giza_widget.storage.options import Options
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.errors import GizaError
from giza_widget.support.words import counted, quoted
from giza_widget.support.work import deferred

_UNDONE_AT_MOST = 200
_MOST_PASSES_LISTED = 9


class EditorView(TypedDict):
    """A card is "9H", or "9" if it has no suit, or "" for none. Ranks say how many are left."""

    table: list[str]
    piles: list[tuple[Part, str, list[str]]]
    cursor: tuple[Part, int]
    ranks: list[tuple[str, str, int]]
    placed: str
    fault: str
    fields: list[Field]
    play: Offer
    offers: list[Offer]


class Editor:
    def __init__(self, current: CurrentGame, status: Status, jobs: Jobs, options: Options) -> None:
        self.current, self.status, self.jobs, self.options = current, status, jobs, options
        cards = Placement.empty(current.usual_rules)
        with suppress(GizaError):
            saved = read_placement(options.get("draft", ""), Rules.named())
            cards = saved if saved.faces else cards
        self._drafts = [Draft.continuing(cards)]
        """The last draft is the one on show, and the others are for undo."""
        self._one_at: Place | None = None
        """Where the last key put a 1, which may yet become 10, 11, 12 or 13."""

    @property
    def rules(self) -> Rules:
        return self._draft.cards.rules

    @property
    def _draft(self) -> Draft:
        return self._drafts[-1]

    def _change(self, draft: Draft, said: str) -> None:
        self._one_at = self._one_at if self._one_at == draft.typed else None
        self._drafts = [*self._drafts[-_UNDONE_AT_MOST:], draft]
        self._announce(said)

    def _announce(self, said: str) -> None:
        draft = self._draft
        self.options.set("draft", write_placement(draft.cards))
        then = f"Next: {_name(draft, draft.cursor)}." if draft.cards.missing else "That is all."
        self.status.say(Message(f"{said} {then}".strip(), "move"))

    @request(if_stale="run")
    def select(self, part: Literal["table", "stock", "waste"], at: int) -> None:
        if Place(part, at) not in self._draft.places:
            raise BadRequest("There is no such place.")
        self._drafts[-1], self._one_at = Draft(self._draft.cards, Place(part, at)), None
        self._announce("")

    @request(if_stale="run")
    def move_cursor(self, steps: int) -> None:
        self.select(*self._draft.moved(steps).cursor)

    @request(if_stale="run")
    def enter(self, key: str) -> None:
        """Take a key: a rank, the suit of the last rank, "-" for a gap, "Backspace", or a space."""
        draft, one_at = self._draft, self._one_at
        if one_at and key in ("0", "1", "2", "3"):
            draft, key = Draft(draft.cards, one_at), f"1{key}"
        means, self._one_at = spell(key), draft.cursor if key == "1" else None
        if means.rank:
            self._change(draft.with_rank(means.rank), f"Placed {a_rank(means.rank)}.")
        elif means.suit:
            self._change(draft.with_suit(means.suit), "")
        elif key in ("-", "Backspace"):
            self._change(draft.with_gap() if key == "-" else draft.with_backspace(), "")
        elif key != " ":
            raise BadRequest(f"{quoted(key)} is no rank and no suit.")

    @request(if_stale="run")
    def undo(self) -> None:
        self._drafts, self._one_at = self._drafts[:-1] or self._drafts, None
        self._announce("")

    @request(if_stale="run")
    def clear(self) -> None:
        self._change(Draft(Placement.empty(self._draft.cards.rules)), "Undo brings the cards back.")

    @request(if_stale="run")
    def set_draft(self, name: str, value: object) -> None:
        cards = self._draft.cards
        if name == "game" and isinstance(value, str):
            kept = cards.under(Rules.named(value))
            said = "" if kept.faces == cards.faces else "Undo brings the other cards back."
            self._change(Draft.continuing(kept), said)
        elif name == "pass" and (number := whole_number(value)):
            self._change(replace(self._draft, cards=replace(cards, pass_number=number)), "")
        else:
            raise BadRequest(f"{quoted(value)} is no {name} of the editor.")

    @request(if_stale="run")
    def copy_board(self) -> None:
        """Start from the cards of the game, except those that have not been seen."""
        position = self.current.table.position
        cards = Placement.of(position)
        seen = cards.stock[: len(cards.stock) - len(position.unseen)]
        left_out = ", less the stock's that you have not seen" if position.unseen else ""
        self._change(Draft(replace(cards, stock=seen)), f"These are your game's cards{left_out}.")

    @request(if_stale="run")
    def paste_position(self, text: str) -> None:
        rules = self._draft.cards.rules
        self.jobs.prepare(
            deferred(lambda: read_placement(text, rules)),
            lambda cards: self._change(Draft(cards), "These are the cards that you pasted."),
        )

    @request(if_stale="run")
    def play_position(self) -> None:
        if not self._draft.cards.faces:
            raise BadRequest("Place some cards first.")
        self.current.start(SavedGame(Game(self._draft.cards.position())))

    def view(self) -> EditorView:
        draft, cards = self._draft, self._draft.cards
        rules, missing = cards.rules, cards.missing

        def typed(part: Part) -> list[str]:
            faces = (draft.face_at(place) for place in draft.places if place.part == part)
            return [RANKS[face[0] - 1] + face[1] if face else "" for face in faces]

        games = TITLES if not rules.changes else {"": f"{rules.title}, varied"} | TITLES
        fields = [field("game", "Game", "" if rules.changes else rules.name, games)]
        piles: list[tuple[Part, str, list[str]]] = []
        if rules.has_stock:
            piles.append(("stock", "Stock, next card first", typed("stock")))
            piles.append(("waste", "Waste, top card last", typed("waste")))
        if rules.has_stock and rules.passes != 1:
            most = max(min(rules.passes or 2, _MOST_PASSES_LISTED), cards.pass_number)
            passes = {number: str(number) for number in {*range(1, most + 1)}}
            fields.append(field("pass", "Pass", cards.pass_number, passes))
        left = f"{missing.total()} more to place, unless they are gone" if missing else "none left"
        return EditorView(
            table=typed("table"),
            piles=piles,
            cursor=draft.cursor,
            ranks=[
                (RANKS[value - 1], rank_label(value), missing[value])
                for value in sorted({card.value for card in rules.deck})
            ],
            placed=f"{counted(len(cards.faces), 'card')} placed; {left}.",
            fault=" ".join(cards.faults()) if cards.faces else "",
            fields=fields,
            play=primary(offer("Play this position", "play_position")),
            offers=[
                offer("Start from my game", "copy_board"),
                offer("Back to your game", "set_mode", value="play"),
            ],
        )


def _name(draft: Draft, place: Place) -> str:
    if place.part == "table":
        return draft.cards.rules.layout.place_of(place.at)
    return f"card {place.at + 1} of the {place.part}"
