"""The undocumented parts of other packages that we use, and their upper bounds."""

import tomllib
from importlib.metadata import distribution

import anywidget
import pytest
from packaging.requirements import Requirement

from tests.support import ROOT

PRIVATE_PARTS = [
    ("ipywidgets", "widgets/widget.py", "def _send(self, msg, buffers=None)"),  # apps/server.py
    ("anywidget", "widget.py", "def _repr_mimebundle_("),  # widget/widget.py
    ("anywidget", "_util.py", '"_anywidget_id"'),  # js/src/core/workarounds.ts
    ("anywidget", "nbextension/index.js", "_handle_comm_msg"),  # js/src/core/workarounds.ts
    ("shinywidgets", "_shinywidgets.py", "shinywidgets_comm_send"),  # apps/gate.py
    ("shinywidgets", "_dependencies.py", '"nbextensions"'),  # storage/data_folder.py
    ("shiny", "session/_session.py", '"inputMessages"'),  # apps/gate.py
    ("shiny", "www/shared/shiny.js", '"shiny:disconnected"'),  # js/src/served.ts
]


@pytest.mark.parametrize(("package", "file", "part"), PRIVATE_PARTS)
def test_it_is_still_there_and_its_package_has_an_upper_bound(package, file, part):
    assert part in distribution(package).locate_file(f"{package}/{file}").read_text("utf-8")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = map(Requirement, project["dependencies"] + project["optional-dependencies"]["play"])
    assert any("999" not in it.specifier for it in declared if it.name == package)


def test_a_widgets_messages_all_go_through_send():
    widget, sent = anywidget.AnyWidget(), []
    widget._send = lambda message, buffers=None: sent.append(message["method"])
    widget.send({})
    widget.send_state()
    assert sent == ["custom", "update"]
