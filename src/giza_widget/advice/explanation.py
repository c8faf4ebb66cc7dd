"""A reason: its summary and picture, and the steps behind them."""

from dataclasses import dataclass
from html import escape

from giza_widget.advice.captions import Captions
from giza_widget.advice.contrast import as_noun
from giza_widget.advice.jam import Jam
from giza_widget.advice.proofs.prover import FORESEEABLE
from giza_widget.advice.steps import Step, in_one_text
from giza_widget.advice.traps import KINDS
from giza_widget.drawing.picture import image_tag, picture
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Fact
from giza_widget.solver.solution import Verdict
from giza_widget.support.paths import FilePath


@dataclass(frozen=True, repr=False)
class Explanation:
    position: Position
    verdict: Verdict
    """After the move, if it is about one."""
    opening: Step
    """The summary, with its picture."""
    move: Move | None = None
    pattern: str | None = None
    """The name of the kind of trap."""
    steps: tuple[Step, ...] = ()
    """The whole reason, to be read without the summary. An answer that is no reason has none."""
    proof: tuple[Step, ...] = ()
    """The steps that are behind "Show the proof"."""
    jam: Jam | None = None
    """Where a loss that is too deep to foresee comes to light."""
    line: tuple[Move, ...] = ()
    """The moves from `position` along which the steps lie."""
    facts: tuple[Fact, ...] = ()
    """A smallest set of facts that is lost by itself. Empty if the stock's order is to blame."""
    cases: int = 1
    is_proof: bool = False
    """The steps leave no way to win. Otherwise the loss must be taken on the solver's word."""

    @property
    def summary(self) -> str:
        return self.opening.text

    @property
    def tip(self) -> str:
        """How to see this kind of trap coming."""
        return KINDS[self.pattern].tip if self.pattern else ""

    @property
    def is_proof_open(self) -> bool:
        return len(self.proof) <= FORESEEABLE

    @property
    def text(self) -> str:
        return " ".join(in_one_text(self.steps)) or self.summary

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to look at."""
        return tuple(dict.fromkeys(card for step in self.steps for card in step.cards))

    def save(self, path: FilePath, *, title: str | None = None, captions: Captions = None) -> None:
        """Write a page that steps through it. `captions` take the place of the steps' words."""
        from giza_widget.board.export.pages import save_page

        save_page(self, path, title, captions)

    def __repr__(self) -> str:
        return f"<Explanation: {self.summary}>"

    def _repr_html_(self) -> str:
        opening = self.opening
        heading = f"Before {as_noun(self.move, self.position)}" if self.move else ""
        table = picture(opening.position, opening.sketch, heading)
        parts = [image_tag(table, heading or self.position.deal.title)]
        parts += [f"<p>{escape(text)}</p>" for text in (self.summary, self.tip) if text]
        if self.jam:
            shown = self.jam.proof[-1]._repr_html_()
            parts.append(_folded("Play on", f"{shown}{_as_list(self.jam.steps)}", is_open=False))
        if self.proof:
            parts.append(
                _folded("Show the proof", _as_list(self.proof), is_open=self.is_proof_open)
            )
        return "".join(parts)


def _folded(label: str, content: str, *, is_open: bool) -> str:
    return f"<details{' open' * is_open}><summary>{label}</summary>{content}</details>"


def _as_list(steps: tuple[Step, ...]) -> str:
    items = (
        f'<li style="margin-left:{1.5 * step.depth}em">{escape(text)}</li>'
        for step, text in zip(steps, in_one_text(steps), strict=True)
    )
    return f"<ol>{''.join(items)}</ol>"
