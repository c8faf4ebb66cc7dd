"""What someone else's app sets on the board, and the pick that it can observe."""

from collections.abc import Iterable
from typing import TypedDict

from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature
from giza_widget.drawing.geometry import face_up
from giza_widget.engine.cards import Card, read_card, tidy
from giza_widget.engine.moves import Move
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted

Cards = Iterable[Card | str] | Card | Move | str | None


class EmbeddingView(TypedDict):
    is_bare: bool
    is_disabled: bool
    marked: list[str]


class Embedding(Feature):
    slice = "embedding"
    has_controls = True
    marked: tuple[Card, ...] = ()
    picked: str | None = None

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self.marked, self.picked = (), None

    def mark(self, cards: Cards) -> None:
        self.marked = tuple(dict.fromkeys(map(self._card, _named(cards))))

    def _card(self, name: object) -> Card:
        card = read_card(tidy(name).strip()) if isinstance(name, str) else name
        if not isinstance(card, Card):
            raise InvalidSetting(f'marked takes cards, such as ["9H", "4C"], not {quoted(name)}.')
        if card not in self.board.game.deal.slot_of:
            raise InvalidSetting(f"{card.label} cannot be marked, since it is not in this game.")
        return card

    def pick(self, card: object) -> None:
        self.picked = card if isinstance(card, str) else None

    def settle(self) -> None:
        """The page may not have heard yet that its card has gone."""
        if self.picked is not None and self.picked not in map(
            str, face_up(self.board.position).values()
        ):
            self.picked = None

    def view(self) -> EmbeddingView | None:
        if self.has_controls and not self.board.is_disabled and not self.marked:
            return None
        return EmbeddingView(
            is_bare=not self.has_controls,
            is_disabled=self.board.is_disabled,
            marked=list(map(str, self.marked)),
        )


def _named(cards: Cards) -> Iterable[object]:
    if isinstance(cards, Move):
        return cards.cards
    if isinstance(cards, str):
        return tidy(cards).replace("+", " ").replace(",", " ").split()
    if cards is None:
        return ()
    return cards if isinstance(cards, Iterable) and not isinstance(cards, Card) else [cards]
