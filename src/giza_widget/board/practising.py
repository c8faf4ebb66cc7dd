"""Learn mode: levels, the learner's name and stars, and the end of a deal."""

from collections.abc import Iterator

from giza_widget.advice.judge import Judge
from giza_widget.board.manual import field
from giza_widget.board.messages import Message
from giza_widget.board.part import Part
from giza_widget.board.requests import BadRequest, Request, offer, primary
from giza_widget.board.view import View
from giza_widget.engine.game import Game
from giza_widget.engine.rules import facts_of
from giza_widget.engine.tree import Node
from giza_widget.engine.words import quoted
from giza_widget.solver.solution import Verdict
from giza_widget.teaching.records import tidy_name
from giza_widget.teaching.standing import Standing


class Practising(Part):
    def on_new_game(self, _: Request | None) -> None:
        self.board.start(Game(self.board.classroom.next_deal()))

    def on_set_level(self, request: Request) -> None:
        level = request.field("value", str)
        if level not in self.board.classroom.levels:
            raise BadRequest(f"There is no level {quoted(level)}.")
        self.board.classroom.choose(level)
        self.on_new_game(request)

    def on_set_dots(self, request: Request) -> None:
        self.board.classroom.dots = request.field("value", bool)

    def on_set_name(self, request: Request) -> None:
        """The next child gets new cards, at the level where that child left off."""
        classroom, name = self.board.classroom, tidy_name(request.field("value", str))
        progress, before = classroom.progress, classroom.progress.learner
        if name != before:
            progress.call(name)
        if name.casefold() != before.casefold() and self.board.position.deal == classroom.dealt:
            level = classroom.level_for_learner()
            if before or (level != classroom.level and progress.level):
                classroom.choose(level)
                self.on_new_game(request)
        self.board.say(Message(f"Hello, {progress.learner}!" if progress.learner else "Hello!"))

    def on_rescue(self, _: Request) -> None:
        """Go back to the last place from which the deal can be won."""
        judge, nodes = Judge(), self.board.node.path()[::-1]

        def is_winnable(node: Node) -> bool:
            return judge.verdict(node.position) is Verdict.WINNABLE

        def looking() -> Iterator[Node | None]:
            for node in nodes:
                yield from judge.judging([node.position])
                if is_winnable(node):
                    yield node
                    return

        def go(node: Node | None) -> None:
            if node is None:
                self.board.say(Message("These cards cannot all go. Try a new game!"))
                return
            self.board.game.tree.go(node)
            last = node.last_played and node.last_played.move
            instead = (
                f"Try something other than {last.label}."
                if last and last.cards
                else "Look for a pair."
            )
            self.board.say(Message(f"You can win from here. {instead}", "good"))

        self.board.searcher.start("Looking…", looking(), go)

    def view(self) -> View:
        classroom, position = self.board.classroom, self.board.position
        progress, target = classroom.progress, position.rules.target
        names = {
            key: f"{key}. {level.name}" if key.isdigit() else level.name
            for key, level in classroom.levels.items()
        }
        is_practice = position.deal == classroom.dealt
        level = classroom.level if is_practice else "own"
        return {
            "title": classroom.levels[level].name if is_practice else position.rules.title,
            "deal": "",
            "checked": None,
            "ending": self._ending(is_practice),
            "warnings": progress.warnings,
            "learner": {
                "name": progress.learner,
                "mayLeave": not classroom.is_set_by_teacher,
                "isWanted": progress.is_folder and not progress.learner,
                "level": field(
                    "level", "Level", level, names if is_practice else {"own": "This deal"} | names
                ),
                "dots": field("dots", "Show dots on the cards", classroom.dots),
                "timer": classroom.lesson.timer,
                # Each fact goes by one of its cards, or the stars would be an answer key.
                "stars": [
                    (fact[1], progress.standings.get(fact, Standing()).stars)
                    for fact in facts_of(target)
                ],
            },
        }

    def _ending(self, is_practice: bool) -> View | None:
        position, classroom = self.board.position, self.board.classroom
        again = offer("Play again", "new_game")
        if position.is_stuck:
            text = "It was not your sums!"
            offers = [primary(offer("Go back to where I can win", "rescue")), again]
            return {"title": "No more pairs.", "text": text, "offers": offers}
        if not position.is_won:
            return None
        offers = [primary(again)]
        following = (
            str(int(classroom.level) + 1) if is_practice and classroom.level.isdigit() else ""
        )
        if following in classroom.levels:
            offers.append(offer("Go up a level", "set_level", value=following))
        return {"title": "You did it!", "text": "Well done.", "offers": offers}
