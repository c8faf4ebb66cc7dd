"""`giza learn`: the child's page on this computer, and a page for the grown-up."""

from pathlib import Path

from giza_widget.apps.own_page import open_page, require_readable
from giza_widget.apps.server import Query
from giza_widget.classroom.family import family_desks
from giza_widget.classroom.teacher import Teacher
from giza_widget.storage.data_folder import usable_folder
from giza_widget.storage.player_folder import LEARNERS
from giza_widget.teaching.class_plan import read_plan
from giza_widget.widget.childs_page import ChildsPage
from giza_widget.widget.teacher_page import GrownUpsPage
from giza_widget.widget.transport import Transport

USUAL_PORT = 8616


def learn(folder: Path | None, port: int | None, opens_browser: bool) -> None:
    kept_in = usable_folder(folder, LEARNERS).resolve()
    require_readable(lambda: read_plan(kept_in))
    new_desk = family_desks(kept_in)

    def page(query: Query) -> Transport:
        if query() == "?grown-up":
            return GrownUpsPage(Teacher(kept_in, None))
        return ChildsPage(new_desk())

    open_page(
        "Giza",
        page,
        (port, USUAL_PORT),
        lambda address: f"Your page is at {address}\nThe work is kept in {kept_in}",
        opens_browser,
    )
