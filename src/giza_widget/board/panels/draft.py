"""A position that is being set up, and the place that the next card goes to."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from giza_widget.notation.placement import Placement
from giza_widget.notation.spelling import UNNAMED, Face
from giza_widget.support.errors import InvalidDeal

Part = Literal["table", "stock", "waste", "gone"]


class Place(NamedTuple):
    part: Part
    at: int


_APEX = Place("table", 0)


@dataclass(frozen=True)
class Draft:
    cards: Placement
    cursor: Place = _APEX
    typed: Place | None = None
    """Where the last rank went, which is where a suit goes."""
    is_inserting: bool = False

    @staticmethod
    def continuing(cards: Placement) -> "Draft":
        """Make a draft with the cursor after the last card, so that typing overwrites none."""
        draft = Draft(cards)
        filled = [*filter(draft.face_at, draft.places)]
        return Draft(cards, filled[-1]).moved(1) if filled else draft

    @property
    def places(self) -> list[Place]:
        """All places, in the order they are filled. Each pile ends with a place for one more."""
        cards = self.cards
        places = [Place("table", at) for at in range(len(cards.table))]
        if cards.rules.has_stock:
            piles: tuple[Part, ...] = "stock", "waste", "gone"
            places += [
                Place(pile, at) for pile in piles for at in range(len(getattr(cards, pile)) + 1)
            ]
        return places

    def face_at(self, place: Place) -> Face | None:
        faces: tuple[Face | None, ...] = getattr(self.cards, place.part)
        return faces[place.at] if place.at < len(faces) else None

    def moved(self, steps: int) -> "Draft":
        places = self.places
        at = min(max(places.index(self.cursor) + steps, 0), len(places) - 1)
        return Draft(self.cards, places[at])

    def with_rank(self, value: int) -> "Draft":
        return replace(self._put(self.cursor, (value, "")).moved(1), typed=self.cursor)

    def with_suit(self, suit: str) -> "Draft":
        place = self.typed or self.cursor
        if not (face := self.face_at(place)) or face == UNNAMED or self.is_inserting:
            raise InvalidDeal("Choose the card's rank first, and then its suit.")
        return self._put(place, (face[0], suit))

    def with_unknown(self) -> "Draft":
        if self.cursor.part != "stock":
            raise InvalidDeal("Only cards that are still in the stock can be unknown.")
        return replace(self._put(self.cursor, UNNAMED).moved(1), typed=self.cursor)

    def with_room(self) -> "Draft":
        """Make the next rank go in before the pile's card at the cursor."""
        if self.cursor.part == "table":
            raise InvalidDeal("A card can be inserted only in a pile.")
        return Draft(self.cards, self.cursor, is_inserting=self.face_at(self.cursor) is not None)

    def with_gap(self) -> "Draft":
        """Empty the place at the cursor and move on. In a pile, the later cards move up."""
        closes_up = self.cursor.part != "table" and self.face_at(self.cursor) is not None
        return self._put(self.cursor, None).moved(0 if closes_up else 1)

    def with_backspace(self) -> "Draft":
        """Remove the card just typed, or else the one at the cursor, or else the one before."""
        here = self if self.face_at(self.cursor) else self.moved(-1)
        place = self.typed or here.cursor
        return Draft(self._put(place, None).cards, place)

    def _put(self, place: Place, face: Face | None) -> "Draft":
        faces = [*getattr(self.cards, place.part)]
        replaced = 0 if self.is_inserting and face else 1
        faces[place.at : place.at + replaced] = [face] if face or place.part == "table" else []
        changed = replace(self.cards, **{place.part: tuple(faces)})  # type: ignore[arg-type]
        if face and (fault := next(changed.card_faults(), None)):
            raise InvalidDeal(fault)
        return replace(self, cards=changed, is_inserting=False)
