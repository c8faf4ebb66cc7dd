"""The status line: what the board last said, or what it is searching for."""

from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.messages import Tone, spoken
from giza_widget.board.protocol import Offer
from giza_widget.engine.cards import with_cards_as


class StatusView(TypedDict):
    """`serial` changes with each message, even one that says the same again."""

    serial: int
    text: str
    spoken: str
    tone: Tone
    nudged: list[str]
    offers: list[Offer]
    searching: str


class Status(Feature):
    slice = "status"

    def view(self) -> StatusView:
        message, search = self.board.message, self.board.jobs.search
        return StatusView(
            serial=self.board.messages_said,
            text=message.text,
            spoken=spoken(
                with_cards_as(
                    self.board.position.name_of, f"{message.text} {message.aside}".strip()
                ),
                self.board.language,
            ),
            tone=message.tone,
            nudged=list(map(str, message.cards)),
            offers=list(message.offers),
            searching=search.doing if search else "",
        )
