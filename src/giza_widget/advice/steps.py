"""A step of a reason: one sentence about a few cards, and its picture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from html import escape
from typing import Self

from giza_widget.drawing.picture import image_tag, picture
from giza_widget.drawing.sketch import Link, Lying, Sketch
from giza_widget.engine.cards import Card, cards_named_in, with_cards_as
from giza_widget.engine.position import Position
from giza_widget.support.words import listed

_PILES = {"stock": "in the stock", "waste": "from the top of the waste"}


@dataclass(frozen=True, repr=False)
class Step:
    position: Position
    """The table that it is about."""
    text: str
    links: tuple[Link, ...] = ()
    depth: int = 0
    """How many suppositions it lies within."""
    named: tuple[Card, ...] = ()
    """The cards that its text names by their places."""

    def by_place(self) -> Self:
        """Name the cards by their places if the deal has no suits, and remember which they are."""
        if self.position.deal.has_suits or self.named:
            return self
        text = with_cards_as(self.position.name_of, self.text)
        return replace(self, text=text, named=cards_named_in(self.text))

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.sketch.cards

    @property
    def sketch(self) -> Sketch:
        return Sketch.of(self.named or cards_named_in(self.text), self.links)

    @property
    def where(self) -> str:
        """Where those of its cards lie that cannot be seen on the table."""
        return "" if self.named else _where(self.sketch.out_of_sight(self.position))

    def __repr__(self) -> str:
        return f"<Step: {self.text}>"

    def _repr_html_(self) -> str:
        table = image_tag(picture(self.position, self.sketch), self.position.deal.title)
        return f"{table}<p>{escape(self.text)}</p>"


def in_one_text(steps: Iterable[Step]) -> Iterator[str]:
    """For reading without a picture: each says where a card lies, the first time that it can."""
    told: set[Card] = set()
    for step in steps:
        hidden = [] if step.named else step.sketch.out_of_sight(step.position)
        yield f"{step.text} {_where(each for each in hidden if each.card not in told)}".strip()
        told.update(each.card for each in hidden)


def _where(hidden: Iterable[Lying]) -> str:
    places = listed(f"{card.label} is {place} {_PILES[pile]}" for card, pile, place in hidden)
    return f"({places}.)" if places else ""
