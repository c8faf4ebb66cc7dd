"""The switches for the optional aids."""

from typing import TypedDict

from giza_widget.board.board import Board
from giza_widget.board.feature import Feature, request
from giza_widget.board.protocol import BadRequest, Field, field
from giza_widget.engine.rules import Rules
from giza_widget.support.words import quoted

AIDS = {
    "tracker": "Pair tracker",
    "partners": "Mark a picked card's partners",
    "kings": "Take kings automatically",
    "nudge": "Warn before drawing past a move",
    "score": "Show the score",
    "colours": "Four-colour deck",
    "seen": "List the stock cards already seen",
    "fair": "Hints never peek at unseen cards",
}
_STOCK_AIDS = ("nudge", "seen", "fair")


class AidsView(TypedDict):
    switches: list[Field]
    marks_partners: bool


class Aids(Feature):
    slice = "aids"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._apply()

    def is_on(self, aid: str) -> bool:
        return self.board.options.get(f"aid_{aid}", False)

    def _apply(self) -> None:
        self.board.look = self.board.look._replace(four_colours=self.is_on("colours"))
        self.board.takes_kings = self.is_on("kings")

    @request(if_late="take")
    def set_aid(self, name: str, value: bool) -> None:
        if name not in AIDS:
            raise BadRequest(f"There is no aid called {quoted(name)}.")
        self.board.choose(f"aid_{name}", value)
        self._apply()
        if name == "kings":
            self.board.take_free_kings()

    def view(self) -> AidsView:
        labels = _labels(self.board.position.rules)
        return AidsView(
            switches=[field(aid, label, self.is_on(aid)) for aid, label in labels.items()],
            marks_partners=self.is_on("partners"),
        )


def _labels(rules: Rules) -> dict[str, str]:
    aids = {aid: text for aid, text in AIDS.items() if rules.has_stock or aid not in _STOCK_AIDS}
    return aids if rules.target == 13 else aids | {"kings": "Take tens automatically"}
