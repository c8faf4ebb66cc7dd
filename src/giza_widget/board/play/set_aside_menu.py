"""The menu's list of the games set aside."""

from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.play.set_aside import SetAside, resume_offer
from giza_widget.board.protocol import Offer


class SetAsideMenuView(TypedDict):
    games: list[Offer]


class SetAsideMenu(Feature):
    slice = "set_aside_menu"

    def view(self) -> SetAsideMenuView | None:
        games = [
            resume_offer(f"{game.deal.title}: {game.position.progress}", game)
            for game in reversed(self.use(SetAside).games)
        ]
        return SetAsideMenuView(games=games) if games else None
