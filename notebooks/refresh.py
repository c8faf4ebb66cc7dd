"""Run notebooks and store their outputs, so that they show pictures without a kernel."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from stills import keep_stills


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute(cwd=path.parent)
    keep_stills(notebook)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        refresh(Path(name))
