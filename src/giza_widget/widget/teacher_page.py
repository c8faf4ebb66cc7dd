"""TeacherPage: a whole lesson with a class, in one widget."""

from typing import Any

import traitlets

from giza_widget.classroom.addresses import THIS_COMPUTER, read_address
from giza_widget.classroom.extras import require_extra
from giza_widget.classroom.teacher import Teacher
from giza_widget.storage.files import folder_path
from giza_widget.support.paths import FilePath
from giza_widget.widget.export import is_run_by_nbconvert
from giza_widget.widget.transport import Transport, built, json_trait


class GrownUpsPage(Transport):
    """What a teacher's page and a family's share."""

    _esm, _css = built("teacher.js"), built("teacher.css")
    _view = json_trait()
    _reply = json_trait()
    _turns = json_trait()
    _report = traitlets.Unicode().tag(sync=True)

    def __init__(self, teacher: Teacher) -> None:
        self._teacher = teacher
        super().__init__(teacher)

    def _state(self) -> dict[str, Any]:
        return self._teacher.state()


class TeacherPage(GrownUpsPage):
    """The page of `giza classroom`, on the classes that are kept in `folder`.

    `share_on` is the address of this computer at which the children's page is to listen. The page
    offers the others. A class that Python's stopping cut short goes on when this is made again.
    """

    def __init__(self, folder: FilePath, *, share_on: str | None = None) -> None:
        require_extra("classroom")
        self._folder = folder_path(folder, "A class is kept in a folder.").resolve()
        super().__init__(
            Teacher(self._folder, read_address(share_on) if share_on else THIS_COMPUTER)
        )

    def __repr__(self) -> str:
        return f"<TeacherPage: {self._folder.name}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        live = None if is_run_by_nbconvert() else super()._repr_mimebundle_(**options)
        return live or ({"text/plain": repr(self)}, {})
