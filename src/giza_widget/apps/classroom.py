"""`giza classroom`: the teacher's page."""

from pathlib import Path

from giza_widget.apps.own_page import open_page, require_readable
from giza_widget.classroom.addresses import read_address
from giza_widget.classroom.sharing import keep_class_on
from giza_widget.storage.class_folders import class_folders
from giza_widget.storage.data_folder import usable_folder
from giza_widget.teaching.class_plan import read_plan
from giza_widget.widget.teacher_page import TeacherPage

USUAL_PORT = 8614


def classroom(
    folder: Path | None, port: int | None, opens_browser: bool, share_on: str | None
) -> None:
    share_on = share_on and read_address(share_on)
    kept_in = usable_folder(folder, "class").resolve()
    require_readable(lambda: read_plan(kept_in))
    for each in class_folders(kept_in):  # The tablets need not wait for her page to open.
        keep_class_on(each)
    open_page(
        "Giza classroom",
        lambda _query: TeacherPage(kept_in, share_on=share_on),
        (port, USUAL_PORT),
        lambda address: f"Your page is at {address}\nThe class is kept in {kept_in}",
        opens_browser,
    )
