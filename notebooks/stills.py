"""Take the widgets out of saved outputs and keep their pictures.

Without its kernel, a saved widget shows as "model not found".
"""

import sys
from contextlib import suppress

import nbformat

from giza_widget.storage.files import write_atomically

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"


def keep_stills(notebook: nbformat.NotebookNode) -> bool:
    """Whether there was any widget. One that has no picture goes altogether."""
    found = False
    for cell in notebook.cells:
        for output in list(cell.get("outputs", [])):
            if output.get("data", {}).pop(LIVE_WIDGET, None):
                found = True
                if "text/html" not in output.data:
                    cell.outputs.remove(output)
    return found


if __name__ == "__main__":
    for name in sys.argv[1:]:
        with suppress(OSError, ValueError):  # Jupyter will say what is wrong with it
            if keep_stills(notebook := nbformat.read(name, as_version=4)):
                write_atomically(name, nbformat.writes(notebook) + "\n")
