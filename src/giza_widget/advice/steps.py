"""A step of a reason: one sentence about a few cards, and its picture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape

from giza_widget.drawing.picture import image_tag, picture
from giza_widget.drawing.sketch import Link, Lying, Sketch
from giza_widget.engine.cards import Card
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

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.sketch.cards

    @property
    def sketch(self) -> Sketch:
        """The cards that the sentence names, in its order, and the lines between them."""
        names = self.position.name_of
        places = ((self.text.find(names(card)), card) for card in self.position.deal.cards)
        return Sketch.of((card for at, card in sorted(places) if at >= 0), self.links)

    @property
    def out_of_sight(self) -> list[Lying]:
        """Its cards in the stock or the waste. A name without a suit already gives the place."""
        return self.sketch.out_of_sight(self.position) if self.position.deal.has_suits else []

    @property
    def where(self) -> str:
        """Where those of its cards lie that cannot be seen on the table."""
        return _where(self.out_of_sight)

    def __repr__(self) -> str:
        return f"<Step: {self.text}>"

    def _repr_html_(self) -> str:
        table = image_tag(picture(self.position, self.sketch), self.position.deal.title)
        return f"{table}<p>{escape(self.text)}</p>"


def in_one_text(steps: Iterable[Step]) -> Iterator[str]:
    """For reading without a picture: each says where a card lies, the first time that it can."""
    told: set[Card] = set()
    for step in steps:
        hidden = step.out_of_sight
        yield f"{step.text} {_where(each for each in hidden if each.card not in told)}".strip()
        told.update(each.card for each in hidden)


def _where(hidden: Iterable[Lying]) -> str:
    places = listed(f"{card.label} is {place} {_PILES[pile]}" for card, pile, place in hidden)
    return f"({places}.)" if places else ""
