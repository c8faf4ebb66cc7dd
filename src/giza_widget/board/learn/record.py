"""The learner's record: it listens for answers and help, and keeps them."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.board.events import Event, Helped
from giza_widget.board.feature import Feature
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.levels import Levels
from giza_widget.engine.cards import Card
from giza_widget.teaching.feedback import Slip, fact_of


@dataclass
class Answered(Event):
    cards: tuple[Card, ...]
    """The card that asked the question comes first."""
    ms: int | None
    slip: Slip | None = None
    """None for a right answer."""
    unaided: bool | None = None


class RecordView(TypedDict):
    warnings: list[str]


class Record(Feature):
    slice = "record"

    def hear(self, event: Event) -> None:
        match event:
            case Answered(cards, ms, slip, unaided):
                outcome = "wrong" if slip else "right"
                self._note(cards, event=outcome, slip=slip, unaided=unaided, ms=ms)
            case Helped(step, card) if card:
                self._note((card,), event="help", step=step)

    def view(self) -> RecordView:
        return RecordView(warnings=self.use(Classroom).progress.warnings)

    def _note(self, cards: tuple[Card, ...], **details: object) -> None:
        deal, level = self.board.position.deal, self.use(Levels).level
        fact = fact_of(cards[0].value, deal.rules.target)
        self.use(Classroom).progress.note(deal, fact, cards, level=level, **details)
        self.board.jobs.write(self.use(Classroom).progress.save)
