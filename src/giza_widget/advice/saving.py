"""How a line's notes and a reason save themselves as a page."""

from typing import TYPE_CHECKING

from giza_widget.advice.captions import Captions
from giza_widget.engine.files import FilePath, require_suffix, write_atomically
from giza_widget.solver.anytime import done

if TYPE_CHECKING:
    from giza_widget.advice.notes import Notes
    from giza_widget.advice.reasons import Explanation


def save_page(
    shown: "Notes | Explanation", path: FilePath, title: str | None, captions: Captions
) -> None:
    # Imported late: the page is made by a board, which builds on advice.
    from giza_widget.board.export.pages import page_of

    require_suffix(path, (".html", ".htm"), "It is a web page")
    write_atomically(path, done(page_of(shown, title, captions)))
