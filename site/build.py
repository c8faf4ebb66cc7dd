"""Build one folder for any static host: `make site`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from lite import ROOT, add_notebooks
from pages import add_pages


def build(site: Path) -> None:
    if (site / "jupyter-lite.json").exists():  # It is an earlier build, and nothing of anyone's.
        shutil.rmtree(site)
    add_notebooks(site)
    add_pages(site)
    manual = "build", "--quiet", "--strict", "--site-dir", site / "manual"
    quiet = os.environ | {"NO_MKDOCS_2_WARNING": "1"}
    subprocess.run([sys.executable, "-m", "mkdocs", *manual], check=True, cwd=ROOT, env=quiet)


if __name__ == "__main__":
    build(Path(sys.argv[1]).resolve())
