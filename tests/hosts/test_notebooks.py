import re

import nbformat
import pytest
from nbclient import NotebookClient

from tests.support import ROOT

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_every_notebook_runs_from_top_to_bottom(path, tmp_path):
    notebook = NotebookClient(nbformat.read(path, as_version=4), timeout=180).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any(
        "application/vnd.jupyter.widget-view+json" in output.get("data", {}) for output in outputs
    )


def test_the_labs_checks_pass_the_answers_and_fail_the_blanks(capsys):
    marks, checks = {}, {}
    for name in ("search", "search-answers"):
        cells = nbformat.read(ROOT / f"notebooks/{name}.ipynb", as_version=4).cells
        code = [cell.source for cell in cells if "check(" in cell.source]
        exec("\n".join(code), {})
        marks[name] = "".join(line[0] for line in capsys.readouterr().out.splitlines())
        checks[name] = code[0], re.findall(r"^check.*", "\n".join(code), re.MULTILINE)
    assert marks == {"search": "✗" * 13, "search-answers": "✓" * 13}
    assert checks["search"] == checks["search-answers"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_committed_notebooks_show_pictures_without_a_kernel(path):
    text = path.read_text(encoding="utf-8")
    assert "image/svg+xml" in text
    assert "vnd.jupyter.widget" not in text
