"""Going back to the last position from which the game can be won."""

from dataclasses import dataclass
from functools import partial

from giza_widget.advice.lost_games import count_winnable
from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.protocol import BadRequest
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.engine.tree import Node


@dataclass
class Rescue:
    current: CurrentGame
    status: Status
    jobs: Jobs

    @request()
    def rescue(self) -> None:
        current, _ = self.current, self.status.language
        if current.game.deal.unknown:
            raise BadRequest("With cards unknown, nobody can tell where you could win.")
        nodes = current.game.tree.here.path()
        work = count_winnable(nodes, current.adviser.judge)
        self.jobs.search_for(_("Looking…"), work, partial(self._go_back, nodes))

    def _go_back(self, nodes: list[Node], winnable: int) -> None:
        _ = self.status.language
        if not winnable:
            self.status.say(Message(_("These cards cannot all go. Try a new game!")))
            return
        node = nodes[winnable - 1]
        self.current.note_help("hints")
        self.current.game.tree.go(node)
        last = node.last_played and node.last_played.move
        instead = (
            _("Try something other than {pair}.", pair=node.position.name_of(last))
            if last and last.cards
            else _("Look for a pair.")
        )
        self.status.say(Message(f"{_('You can win from here.')} {instead}", "good"))
