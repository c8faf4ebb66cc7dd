"""Today's deal."""

from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature, request
from giza_widget.board.kept import Attempt, Kept
from giza_widget.board.messages import Message
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.play.set_aside import SetAside
from giza_widget.deals import daily
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.solver.solution import Verdict


class Daily(Feature):
    slice = "daily"

    @request(if_late="take")
    def daily_deal(self) -> None:
        """Of the game on the board. If it has been begun, it goes on."""
        board, date = self.board, daily.today()

        def lay_out(deal: Deal) -> None:
            games = board.kept, *self.use(SetAside).within_reach
            begun = next((k for k in games if k.attempt.daily and k.game.deal == deal), None)
            if begun is board.kept:
                board.say(Message("This is today's deal. There is a new one tomorrow."))
            elif begun:
                self.use(SetAside).resume(begun.name)
            else:
                board.start(Kept(Game(deal), attempt=Attempt(daily=date.isoformat())))

        rules = Rules.named(board.usual_rules.name)
        board.jobs.prepare(daily.finding_daily_deal(rules, date), lay_out)

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt) and self.board.kept.attempt.daily:
            self.use(Dealer).verdicts[self.board.game.start] = Verdict.WINNABLE
