"""The menu's buttons for a returning player: whichever of them the mode can do."""

from giza_widget.board.feature import Feature
from giza_widget.board.protocol import Offer, offer

_ACTIONS = (offer("Today's deal", "daily_deal"), offer("Statistics", "show_statistics"))


class MenuActions(Feature):
    slice = "menu_actions"

    def view(self) -> list[Offer]:
        return [each for each in _ACTIONS if each["request"]["type"] in self.board.mode.takers]
