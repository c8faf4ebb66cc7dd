"""The status line: the board's last message, or what it is searching for."""

from collections.abc import Callable
from typing import TypedDict

from giza_widget.board.messages import Message, Tone, spoken
from giza_widget.board.protocol import Offer
from giza_widget.support.languages import Language


class StatusView(TypedDict):
    """`serial` changes with each message, even one that says the same again."""

    serial: int
    text: str
    spoken: str
    tone: Tone
    nudged: list[str]
    offers: list[Offer]
    searching: str


class Status:
    def __init__(self, language: Callable[[], Language]) -> None:
        self._language = language
        self.message = Message("")
        self._serial = 0

    @property
    def language(self) -> Language:
        """The language that messages are to be in just now."""
        return self._language()

    def say(self, message: Message) -> None:
        self.message = message
        self._serial += 1

    def view(self, searching: str = "") -> StatusView:
        message = self.message
        return StatusView(
            serial=self._serial,
            text=message.text,
            spoken=spoken(f"{message.text} {message.aside}".strip(), self.language),
            tone=message.tone,
            nudged=list(map(str, message.cards)),
            offers=list(message.offers),
            searching=searching,
        )
