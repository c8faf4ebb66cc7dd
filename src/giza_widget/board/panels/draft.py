"""A position that is being set up, and the place that the next card goes to."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from giza_widget.notation.placement import Placement
from giza_widget.notation.spelling import Face
from giza_widget.support.errors import InvalidDeal

Part = Literal["table", "stock", "waste"]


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
            places += [Place("stock", at) for at in range(len(cards.stock) + 1)]
            places += [Place("waste", at) for at in range(len(cards.waste) + 1)]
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
        if not (face := self.face_at(place)):
            raise InvalidDeal("Choose the card's rank first, and then its suit.")
        return self._put(place, (face[0], suit))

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
        faces[place.at : place.at + 1] = [face] if face or place.part == "table" else []
        changed = replace(self.cards, **{place.part: tuple(faces)})  # type: ignore[arg-type]
        if face and (fault := next(changed.card_faults(), None)):
            raise InvalidDeal(fault)
        return replace(self, cards=changed)
