"""A scripted child."""

from giza_widget import solve
from tests.children import solved
from tests.player import Player


class Learner(Player):
    def pair(self, first, second, **fields):
        self.ask("remove", cards=[str(first), str(second)], **fields)

    def take_check(self, misses=(), ms=3000):
        """Answer what is left of the check, wrongly for these facts. Returns the questions."""
        questions = []
        while check := self.view.get("check"):
            questions.append(question := check["question"])
            value, fact = solved(question)
            self.ask("answer", question=question, value=None if fact in misses else value, ms=ms)
            self.ask("next_question")
        return questions

    def play_deal(self, one_out_on=None):
        """Win the deal, first answering one out wherever the table lets a card of that value."""
        for move in solve(self.widget.position).moves:
            if move.cards and move.cards[0].value == one_out_on:
                showing = self.widget.position.cards_in(-1)
                for wrong in [card for card in showing if abs(card.value + one_out_on - 13) == 1][
                    :1
                ]:
                    self.pair(move.cards[0], wrong)
            self.play(move)
