"""The heading of the table: which game and deal this is."""

from typing import TypedDict

from giza_widget.board.feature import Feature


class HeadingView(TypedDict):
    title: str
    deal: str


class Heading(Feature):
    slice = "heading"

    def view(self) -> HeadingView:
        game = self.board.game
        rules, number = game.deal.rules, game.deal.number
        deal = "Your own deal" if number is None else f"Deal {number}"
        return HeadingView(
            title=rules.title + (", varied" if rules.changes else ""),
            deal=deal if game.start.is_as_dealt else f"{deal}, from a position",
        )
