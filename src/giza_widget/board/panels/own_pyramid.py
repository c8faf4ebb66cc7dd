"""A child's own pyramid, which is also the finish of their day."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.learner import Learner
from giza_widget.board.manual import FOR_CHILDREN
from giza_widget.board.messages import Message
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.teaching.treasures import pyramid_of


class PyramidView(TypedDict):
    title: str
    is_finish: bool
    picture: str
    description: str
    way_on: Offer


@dataclass
class OwnPyramid:
    current: CurrentGame
    status: Status
    learner: Learner

    @property
    def is_finish(self) -> bool:
        """The day ends between deals, and only once."""
        day, saved = self.learner.day, self.current.saved
        is_between_deals = saved.game.position.is_won or not saved.is_begun
        return day.is_kept and not day.plays_on and is_between_deals and day.is_done

    def refresh(self) -> None:
        _ = self.status.language
        if self.is_finish and self.status.message.text != (text := _("See you next time!")):
            self.status.say(Message(text, "good"))

    @request(if_stale="run")
    def show_pyramid(self, value: bool) -> None:
        self.learner.day.shows_pyramid, _ = value, self.status.language
        legend = Message(_("You get a stone for each day that you play."))
        self.status.say(legend if value else FOR_CHILDREN.welcome(self.current.game.position, _))

    def view(self) -> PyramidView | None:
        is_finish, attainment = self.is_finish, self.learner.progress.attainment
        if not is_finish and not self.learner.day.shows_pyramid:
            return None
        _ = self.status.language
        back = offer(_("Back"), "show_pyramid", value=False)
        treasures = sum(each.checks.is_earned for each in attainment.standings.values())
        counts = {"stones": len(attainment.days), "treasures": treasures}
        return PyramidView(
            title=_("All done for today!") if is_finish else _("My pyramid"),
            is_finish=is_finish,
            picture=pyramid_of(attainment, hides_answers=not is_finish),
            description=_("Stones: {stones}. Treasures: {treasures}.", **counts),
            way_on=offer(_("Play on"), "new_game") if is_finish else back,
        )
