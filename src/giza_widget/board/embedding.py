"""What someone else's app sets on the board, and the pick that it can observe."""

from collections.abc import Iterable
from typing import TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.drawing.geometry import face_up
from giza_widget.engine.cards import Card, as_card, tidy
from giza_widget.engine.moves import Move
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted

Cards = Iterable[Card | str] | Card | Move | str | None


class EmbeddingView(TypedDict):
    is_bare: bool
    is_disabled: bool
    marked: list[str]


class Embedding:
    def __init__(self, current: CurrentGame) -> None:
        self._current = current
        self.has_controls = True
        self.is_disabled = False
        """A disabled board takes no request from a page."""
        self.marked: tuple[Card, ...] = ()
        self.picked: str | None = None

    def set_controls(self, value: object) -> None:
        self.has_controls = _switch("controls", value)

    def set_disabled(self, value: object) -> None:
        self.is_disabled = _switch("disabled", value)

    def mark(self, cards: Cards) -> None:
        self.marked = tuple(dict.fromkeys(map(self._card, _named(cards))))

    def _card(self, name: object) -> Card:
        card = as_card(name)
        if not card:
            raise InvalidSetting(f'marked takes cards, such as ["9H", "4C"], not {quoted(name)}.')
        if card not in self._current.game.deal.slot_of:
            raise InvalidSetting(f"{card.label} cannot be marked, since it is not in this game.")
        return card

    def pick(self, card: object) -> None:
        self.picked = card if isinstance(card, str) else None

    def refresh(self) -> None:
        """Drop a pick whose card has gone, since the page may not have heard of that yet."""
        if self.picked is not None:
            showing = map(str, face_up(self._current.table.position).values())
            self.picked = self.picked if self.picked in showing else None

    def view(self) -> EmbeddingView | None:
        if self.has_controls and not self.is_disabled and not self.marked:
            return None
        return EmbeddingView(
            is_bare=not self.has_controls,
            is_disabled=self.is_disabled,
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


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidSetting(f"{name} is True or False, not {quoted(value)}.")
    return value
