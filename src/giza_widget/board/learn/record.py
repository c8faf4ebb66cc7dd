"""The learner's record: it listens for answers and help, and keeps every one."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.board.events import Event, Helped
from giza_widget.board.feature import Feature
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.first_move import FirstMove
from giza_widget.board.learn.levels import Levels
from giza_widget.engine.cards import Card
from giza_widget.storage.records import Happening, Slip, deal_key
from giza_widget.teaching.feedback import fact_of


@dataclass
class Answered(Event):
    cards: tuple[Card, ...]
    """The card that asked the question comes first."""
    ms: int | None
    slip: Slip | None = None
    """None for a right answer."""


class RecordView(TypedDict):
    warnings: list[str]


class Record(Feature):
    slice = "record"

    def hear(self, event: Event) -> None:
        match event:
            case Answered(cards, ms, slip):
                is_shown = self.board.mode.has(FirstMove) and self.use(FirstMove).shows(cards)
                self._note(
                    "wrong" if slip else "right", cards, slip=slip, ms=ms, shown=is_shown or None
                )
            case Helped(step, card) if card:
                self._note("help", (card,), step=step)

    def view(self) -> RecordView:
        progress, board, _ = self.use(Classroom).progress, self.board, self.board.language
        warnings = progress.problems if board.mode.tells_causes else []
        if progress.failure:
            warnings.append(board.with_cause(_("Progress is not being saved"), progress.failure))
        return RecordView(warnings=warnings)

    def _note(self, happening: Happening, cards: tuple[Card, ...], **details: object) -> None:
        deal, practice = self.board.position.deal, self.use(Levels).practice
        progress = self.use(Classroom).progress
        progress.note(
            happening,
            fact=fact_of(cards[0].value, deal.rules.target),
            deal=deal_key(deal),
            cards=" ".join(map(str, cards)),
            **(practice._asdict() if practice else {}),
            **details,
        )
        self.board.jobs.write(progress.sync)
