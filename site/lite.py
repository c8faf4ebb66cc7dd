"""Build the site's notebooks, with JupyterLite.

Pyodide comes from its npm package, which has no Python packages. So the site gets its own package
list, made of pure wheels, and fetches nothing from any other address.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

ROOT = Path(__file__).resolve().parent.parent
PYODIDE = ROOT / "js/node_modules/pyodide"
# Not study.ipynb: it needs matplotlib, which is compiled.
NOTEBOOKS = ("play", "solve", "analyse", "search", "search-answers", "teach")
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
MICROPIP = "micropip==0.11.1"
# These hold only browser code, which the site has already.
FRONT_END_ONLY = {"jupyterlab-widgets", "widgetsnbextension"}


def run(*arguments: object, folder: Path = ROOT) -> None:
    subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True, cwd=folder)


def needs(package: str) -> list[str]:
    """What an installed package needs in the browser."""
    browser = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
    requirements = map(Requirement, metadata.requires(package) or [])
    names = (each.name for each in requirements if not each.marker or each.marker.evaluate(browser))
    return sorted(set(map(canonicalize_name, names)) - FRONT_END_ONLY - {"psutil"})


def gather_pyodide(folder: Path) -> None:
    shutil.copytree(
        PYODIDE, folder, ignore=shutil.ignore_patterns("*.map", "*.ts", "*.html", "*.md")
    )
    depends: dict[str, list[str]] = {"micropip": []}
    unvisited = ["giza-widget"]
    while unvisited:
        if (package := unvisited.pop()) not in depends:
            depends[package] = needs(package)
            unvisited += depends[package]
    pinned = [
        f"{name}=={metadata.version(name)}" for name in depends.keys() - {"giza-widget", "micropip"}
    ]
    lock = json.loads((folder / "pyodide-lock.json").read_text())
    python = f"--python-version={lock['info']['python']}"
    pure = "--no-deps", "--only-binary=:all:", "--platform=any", python
    run("pip", "download", "--quiet", *pure, "--dest", folder, MICROPIP, *pinned)
    run("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)

    lock["packages"] = {}
    for wheel in folder.glob("*.whl"):
        name, version, _, _ = parse_wheel_filename(wheel.name)
        lock["packages"][name] = {
            "name": name,
            "version": str(version),
            "file_name": wheel.name,
            "install_dir": "site",
            "package_type": "package",
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "imports": [name.replace("-", "_")],  # an import in a cell is then enough to load it
            "depends": depends[name],
            "unvendored_tests": False,
        }
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))


def add_notebooks(site: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        lite = Path(scratch)
        gather_pyodide(lite / "static/pyodide")
        (lite / "files").mkdir()
        for name in NOTEBOOKS:
            notebook = json.loads((ROOT / f"notebooks/{name}.ipynb").read_bytes())
            notebook["metadata"]["kernelspec"] = KERNEL  # or every child is asked to choose one
            (lite / f"files/{name}.ipynb").write_text(json.dumps(notebook))
        settings = {"jupyter-config-data": {"exposeAppInBrowser": True}}
        (lite / "jupyter-lite.json").write_text(json.dumps(settings))
        options = "--output-dir", site, "--no-sourcemaps"
        run("jupyterlite_core", "build", *options, folder=lite)
    # Our own loader takes the place of the files for which a host may know no type.
    config = site / "jupyter-lite.json"
    config.write_text(config.read_text("utf-8").replace("/pyodide.mjs", "/pyodide.js"), "utf-8")
