"""The way back to a recorded search, once it has left the board."""

from giza_widget.board.analyse.search_viewer import SearchViewer
from giza_widget.board.feature import Feature
from giza_widget.board.playback import Playback
from giza_widget.board.protocol import Offer, offer


class WayToSearch(Feature):
    slice = "way_to_search"

    def view(self) -> Offer | None:
        is_away = self.board.walkthrough or not isinstance(self.board.track, Playback)
        has_search = self.use(SearchViewer).trace is not None
        return offer("Back to the search", "back_to_search") if has_search and is_away else None
