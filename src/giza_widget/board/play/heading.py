"""The heading of the table: which game and deal this is."""

from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.play.aids import Aids


class HeadingView(TypedDict):
    title: str
    deal: str
    score: str


class Heading(Feature):
    slice = "heading"

    def view(self) -> HeadingView:
        game = self.board.game
        rules, number = game.deal.rules, game.deal.number
        deal = "Your own deal" if number is None else f"Deal {number}"
        deal += "" if game.start.is_as_dealt or self.board.kept.puzzle else ", from a position"
        if number is None and not game.start.is_as_dealt:
            deal = "Your own position"
        elif daily := self.board.kept.attempt.daily:
            deal = f"Daily deal, {daily}"
        has_score = self.board.mode.has(Aids) and self.use(Aids).is_on("score")
        return HeadingView(
            title=rules.title + (", varied" if rules.changes else ""),
            deal=deal,
            score=f"Score {self.board.position.score:,}" if has_score else "",
        )
