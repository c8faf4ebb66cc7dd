"""The editor, for setting up a position from another table."""

from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.draft import Draft, Part, Place
from giza_widget.board.protocol import BadRequest, Field, Offer, field, offer, primary
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.engine.cards import RANKS, UNKNOWN, a_rank, rank_label
from giza_widget.engine.game import Game
from giza_widget.engine.rules import TITLES, Rules, whole_number
from giza_widget.notation.completion import MOST_PASSES_OFFERED, WhichAreGone, WhichPass, completed
from giza_widget.notation.placement import Placement
from giza_widget.notation.position_text import read_placement, write_placement
from giza_widget.notation.spelling import UNNAMED, code_of, spell
from giza_widget.storage.options import Options
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.errors import GizaError, InvalidDeal
from giza_widget.support.words import counted, quoted
from giza_widget.support.work import deferred

_UNDONE_AT_MOST = 200
_PILE_KEYS = offer("Insert before it", "enter", key="Insert"), offer("Delete it", "enter", key="-")
_PILES: dict[Part, str] = {
    "stock": "Stock, next card first",
    "waste": "Waste, top card last",
    "gone": "Gone: the pairs and kings removed, in any order",
}


class EditorView(TypedDict):
    """A card is "9H", "9", "??" or "" for none. Ranks say how many are left."""

    table: list[str]
    piles: list[tuple[Part, str, list[str]]]
    cursor: tuple[Part, int]
    is_inserting: bool
    ranks: list[tuple[str, str, int]]
    pile_keys: list[Offer]
    placed: str
    reading: str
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
        self._is_half_unknown = False
        """The last key was the first of "??"."""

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
    def select(self, part: Part, at: int) -> None:
        if Place(part, at) not in self._draft.places:
            raise BadRequest("There is no such place.")
        self._drafts[-1], self._one_at = Draft(self._draft.cards, Place(part, at)), None
        self._announce("")

    @request(if_stale="run")
    def move_cursor(self, steps: int) -> None:
        self.select(*self._draft.moved(steps).cursor)

    @request(if_stale="run")
    def enter(self, key: str) -> None:
        """Take a rank, its suit, "??", "-" for a gap, "Backspace", "Insert" or a space."""
        draft, one_at = self._draft, self._one_at
        is_second_half = key == "?" and self._is_half_unknown and draft.typed is not None
        self._is_half_unknown = key == "?" and not is_second_half
        if one_at and key in ("0", "1", "2", "3"):
            draft, key = Draft(draft.cards, one_at), f"1{key}"
        means, self._one_at = spell(key), draft.cursor if key == "1" else None
        if means.rank:
            self._change(draft.with_rank(means.rank), f"Placed {a_rank(means.rank)}.")
        elif means.suit:
            self._change(draft.with_suit(means.suit), "")
        elif key in ("-", "Backspace"):
            self._change(draft.with_gap() if key == "-" else draft.with_backspace(), "")
        elif key in ("?", UNKNOWN) and not is_second_half:
            self._change(draft.with_unknown(), "Placed an unknown card.")
        elif key == "Insert":
            self._drafts[-1] = draft.with_room()
            self._announce("The next card goes in before this one.")
        elif key not in (" ", "?"):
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
        elif name == "pass" and (number := whole_number(value)) is not None:
            self._change(replace(self._draft, cards=replace(cards, pass_number=number or None)), "")
        else:
            raise BadRequest(f"{quoted(value)} is no {name} of the editor.")

    @request(if_stale="run")
    def copy_board(self) -> None:
        """Start from the cards of the game, except those that have not been seen."""
        known = self.current.table.known
        left_out = ", less the stock's that you have not seen" if known.unknown else ""
        self._change(Draft(Placement.of(known)), f"These are your game's cards{left_out}.")

    @request(if_stale="run")
    def paste_position(self, text: str) -> None:
        rules = self._draft.cards.rules
        self.jobs.prepare(
            deferred(lambda: read_placement(text, rules)),
            lambda cards: self._change(Draft(cards), "These are the cards that you pasted."),
        )

    @request(if_stale="run")
    def play_position(self, pass_number: int | None = None, is_whole: bool = False) -> None:
        """Start the game, or ask for what the cards leave open."""
        if pass_number:
            self.set_draft("pass", pass_number)
        if not (cards := self._draft.cards).faces:
            raise BadRequest("Place some cards first.")
        try:
            game = Game(completed(cards, is_stock_whole=is_whole))
        except WhichPass as question:
            offers = (offer(f"Pass {n}", "play_position", pass_number=n) for n in question.passes)
            self.status.say(Message(question.short, offers=tuple(offers)))
        except WhichAreGone as question:
            self.select("gone", len(cards.gone))
            rest = offer("All the others are gone", "play_position", is_whole=True)
            text = f"{question.short} Enter them all under Gone."
            self.status.say(Message(text, offers=(rest,) * question.may_be_all))
        else:
            game.tree.unseen = game.start.unknown  # The editor has shown every other card.
            self.current.start(SavedGame(game))

    def view(self) -> EditorView:
        draft, cards = self._draft, self._draft.cards
        rules, missing = cards.rules, cards.missing

        def typed(part: Part) -> list[str]:
            faces = (draft.face_at(place) for place in draft.places if place.part == part)
            return [code_of(face) if face else "" for face in faces]

        games = TITLES if not rules.changes else {"": f"{rules.title}, varied"} | TITLES
        fields = [field("game", "Game", "" if rules.changes else rules.name, games)]
        if rules.has_stock and rules.passes != 1:
            most = max(min(rules.passes or 2, MOST_PASSES_OFFERED), cards.pass_number or 1)
            passes = {0: "?"} | {number: str(number) for number in range(1, most + 1)}
            fields.append(field("pass", "Pass", cards.pass_number or 0, passes))
        is_on_pile_card = draft.cursor.part != "table" and draft.face_at(draft.cursor)
        return EditorView(
            table=typed("table"),
            piles=[(part, name, typed(part)) for part, name in _PILES.items() if rules.has_stock],
            cursor=draft.cursor,
            is_inserting=draft.is_inserting,
            ranks=[
                (RANKS[value - 1], rank_label(value), missing[value])
                for value in sorted({card.value for card in rules.deck})
            ],
            pile_keys=[*_PILE_KEYS] if is_on_pile_card else [],
            placed=f"{counted(len(cards.faces), 'card')} placed.",
            reading=_reading(cards) if cards.faces else "",
            fields=fields,
            play=primary(offer("Play this position", "play_position")),
            offers=[
                offer("Start from my game", "copy_board"),
                offer("Back to your game", "set_mode", value="play"),
            ],
        )


def _reading(cards: Placement) -> str:
    """Say what would become of the cards that are not placed, or why that is not known."""
    try:
        position = completed(cards)
    except WhichPass as question:
        return question.short
    except WhichAreGone:
        return (
            "Place the rest of the table. If some cards have been removed, enter them under Gone."
        )
    except InvalidDeal as fault:
        return str(fault)
    if position.unknown:
        return (
            f"The last {position.unknown} cards of the stock are unknown. Name each as it comes up."
        )
    if position.deal.is_seen:
        missed = a_rank(next(cards.missing.elements())) if cards.missing.total() == 1 else ""
        if missed and UNNAMED not in cards.stock:
            return f"Only {missed} is left, so it ends the stock. If you skipped it, insert it."
        return "The stock's one unknown card can be worked out."
    return f"The other {cards.missing.total()} are gone." if cards.missing else ""


def _name(draft: Draft, place: Place) -> str:
    if place.part == "table":
        return draft.cards.rules.layout.place_of(place.at)
    return (
        "a card that is gone"
        if place.part == "gone"
        else f"card {place.at + 1} of the {place.part}"
    )
