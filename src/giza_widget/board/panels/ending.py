"""The notice at the end of a game: what a win came to, and what to do next."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import NotRequired, TypedDict

from giza_widget.board import messages
from giza_widget.board.current_game import CurrentGame
from giza_widget.board.dealer import Dealer
from giza_widget.board.jobs import Jobs
from giza_widget.board.protocol import Offer, offer, primary
from giza_widget.board.requests import request
from giza_widget.board.results import Results
from giza_widget.board.table import Table
from giza_widget.deals import daily
from giza_widget.deals.grades import FEWEST_WINS
from giza_widget.engine.score import has_score
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.storage.history import History
from giza_widget.storage.saved_game import SavedGame
from giza_widget.storage.standing import Standing, standing_of
from giza_widget.support.errors import InvalidFile
from giza_widget.support.languages import ENGLISH
from giza_widget.support.words import as_time, counted, listed
from giza_widget.support.work import Work

WINS_TO_STEP_UP = 3

_ANOTHER = offer("Play another deal", "new_game")
_HELP_NAMES = {"hints": "advice", "undo": "undo", "solve": "Solve"}
_NEXT_GRADE: dict[str, str] = dict(pairwise(FEWEST_WINS))


class EndingView(TypedDict):
    """Each of `facts` is a name and a value. `result` is a line of text to share."""

    title: str
    text: str
    offers: list[Offer]
    facts: NotRequired[list[tuple[str, str]]]
    result: NotRequired[str]


@dataclass
class Ending:
    current: CurrentGame
    table: Table
    jobs: Jobs
    results: Results
    dealer: Dealer
    review_offers: tuple[Offer, ...]
    _standing: Standing | None = None
    _counted_at: Node | None = None

    @request(if_stale="ignore")
    def step_up(self, grade: str) -> None:
        self.dealer.choose_kind(grade, self.current.usual_rules.name)
        self.current.new_game()

    def refresh(self) -> None:
        """Look a win up in the history, once it is there."""
        here = self.table.game.tree.here

        def keep(standing: Standing | None) -> None:
            self._standing, self._counted_at = standing, here

        is_due = here.position.is_won and self._counted_at is not here
        if is_due and self.results.is_up_to_date and not self.jobs.search:
            self.jobs.search_for("", self._counting(), keep)

    def _counting(self) -> Work[Standing | None]:
        with suppress(InvalidFile):  # The win is then shown without its streak.
            rows = yield from self.results.file.reading()
            return standing_of(self.current.saved.attempt, History(rows, []))
        return None

    def view(self) -> EndingView | None:
        table = self.table
        told = messages.ending(table.position, ENGLISH)
        if told is None or table.walkthrough or (table.track and not table.is_game_on_line):
            return None
        title, text = told
        if table.node.parent is None:
            return EndingView(title=title, text=text, offers=[primary(_ANOTHER)])
        if table.position.is_won:
            return self._win(title)
        if table.known.unknown:
            first, *rest = offer("Take a move back", "undo"), *self.review_offers, _ANOTHER
        elif self.current.saved.verdict is Verdict.UNWINNABLE:
            first, *rest = _ANOTHER, *self.review_offers
        else:
            back = offer("Back to where I could win", "rescue")
            first, *rest = back, *self.review_offers, _ANOTHER
        return EndingView(title=title, text=text, offers=[primary(first), *rest])

    def _win(self, title: str) -> EndingView:
        saved, end = self.current.saved, self.table.position
        standing = self._standing if self._counted_at is self.table.game.tree.here else None
        used = saved.helps | (standing.helps if standing else set())
        helps = listed(name for kind, name in _HELP_NAMES.items() if kind in used)
        time, moves = as_time(saved.seconds) if saved.seconds else "", self.table.node.depth
        facts = {
            "Time": time,
            "Moves": f"{moves:,}",
            "Score": f"{end.score:,}" if has_score(end.rules) else None,
            "Help": helps[:1].upper() + helps[1:] or "None",
            "Win streak": standing and f"{standing.streak:,}",
        }
        score = f"{facts['Score']} points" if facts["Score"] else ""
        told = time, counted(moves, "move"), score, f"with {helps}" if helps else "no help"
        of_the_day = _of_the_day(saved, standing)
        result = f"{saved.title}: won! {', '.join(filter(None, told))}. {of_the_day}"
        return EndingView(
            title=title,
            text=f"{of_the_day} {_news(standing) if standing else ''}".strip(),
            offers=[primary(_ANOTHER), *self._step_up_offers(standing), *self.review_offers],
            facts=[(name, value) for name, value in facts.items() if value],
            result=result.strip(),
        )

    def _step_up_offers(self, standing: Standing | None) -> list[Offer]:
        kind = self.dealer.kind(self.current.usual_rules.name)
        is_ready = standing and standing.grade == kind and standing.wins >= WINS_TO_STEP_UP
        if not is_ready or kind not in _NEXT_GRADE or self.current.usual_rules.changes:
            return []
        return [offer(f"Move up to {_NEXT_GRADE[kind]} deals", "step_up", grade=_NEXT_GRADE[kind])]


def _of_the_day(saved: SavedGame, standing: Standing | None) -> str:
    if saved.day and saved.is_late:
        return "Played late."
    days = standing.days if standing and saved.day == str(daily.today()) else 0
    return f"{days:,} days in a row." if days > 1 else ""


def _news(standing: Standing) -> str:
    if standing.is_won_before:
        return "You have won this deal before, so it counts once."
    if standing.is_first_win:
        return "Your first win at this game."
    grade = f"{standing.grade} " if standing.grade else ""
    bests = {
        f"your fastest {grade}win": standing.is_fastest,
        "your top score": standing.is_top_score,
        "your longest streak": standing.is_longest_streak,
    }
    beaten = [name for name, is_best in bests.items() if is_best]
    return f"Personal best: {listed(beaten)}." if beaten else ""
