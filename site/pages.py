"""Build the pages whose Python runs in the browser with no notebook: play, learn and class."""

import gzip
import hashlib
import json
import shutil
import subprocess
import tempfile
from html import escape
from pathlib import Path
from string import Template

import charset_normalizer
import polib

from giza_widget.apps.in_browser import Site
from giza_widget.support.languages import language_codes, read_language

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
TITLES = {"play": "Giza", "learn": "Giza for children", "class": "Giza"}
RUNTIME = "pyodide/pyodide.js", "pyodide/pyodide.asm.wasm.bin", "pyodide/pyodide.asm.mjs.bin"


def bundle(entry: str, output: Path, *options: str) -> None:
    arguments = f"src/site/{entry}.ts", f"--outfile={output}", *options
    subprocess.run(
        ["npm", "run", "--silent", "bundle", "--", *arguments], check=True, cwd=ROOT / "js"
    )


def add_runtime(folder: Path) -> None:
    """Replace Pyodide's .mjs and .wasm files with js/src/site/runtime.ts and what that reads."""
    for name in ("pyodide.asm.wasm", "pyodide.asm.mjs"):
        (folder / f"{name}.bin").write_bytes(gzip.compress((folder / name).read_bytes(), mtime=0))
        (folder / name).unlink()
    (folder / "pyodide.mjs").unlink()
    bundle("runtime", folder / "pyodide.js", "--external:node:*", "--external:ws")


def add_python(static: Path) -> None:
    unneeded = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.pyx", "*.pxd", "py.typed")
    with tempfile.TemporaryDirectory() as scratch:
        packages = Path(scratch)
        shutil.copytree(ROOT / "src/giza_widget", packages / "giza_widget", ignore=unneeded)
        shutil.rmtree(packages / "giza_widget/widget")
        normalizer = Path(charset_normalizer.__file__).parent
        shutil.copytree(normalizer, packages / normalizer.name, ignore=unneeded)
        shutil.copy(polib.__file__, packages)
        subprocess.run(["node", HERE / "pack.mjs", packages, static / "pages"], check=True)
    lock = json.loads((static / "pyodide/pyodide-lock.json").read_text())
    (static / "pages/lock.json").write_text(json.dumps(lock | {"packages": {}}))


def first_view() -> str:
    """A new player's board, for the page to draw while Python starts."""
    shown: list[str] = []
    with tempfile.TemporaryDirectory() as home:
        Site("play", "", home, shown.append)
    view = shown[0].replace("<", r"\u003c")
    return f'<script type="application/json" id="first-view">{view}</script>'


def manifest(title: str) -> str:
    icon = {"src": "../static/pages/icon.png", "sizes": "512x512", "purpose": "any maskable"}
    colours = dict.fromkeys(("background_color", "theme_color"), "#1b6259")
    app = {"name": title, "start_url": "index.html", "display": "standalone", "icons": [icon]}
    return json.dumps(app | colours)


def add_page(site: Path, page: str) -> None:
    (folder := site / page).mkdir()
    bundle(page, folder / "page.js")
    bundle("worker", folder / "worker.js")
    shared = [*RUNTIME, *sorted(f"pages/{it.name}" for it in (site / "static/pages").iterdir())]
    files = ["page.js", "page.css", "worker.js", *(f"../static/{name}" for name in shared)]
    template = (HERE / "page.html").read_bytes()
    digest = hashlib.sha256(template + b"".join((folder / it).read_bytes() for it in files))
    version = f"?{digest.hexdigest()[:10]}"

    # A class's page cannot be installed, since its class is in the link.
    is_installable = page != "class"
    if is_installable:
        (folder / "manifest.json").write_text(manifest(TITLES[page]))
    plea = {code: read_language(code)("Please tell a grown-up.") for code in language_codes()}
    html = Template(template.decode()).substitute(
        page=page,
        title=TITLES[page],
        version=version,
        manifest='<link rel="manifest" href="manifest.json">' if is_installable else "",
        trouble=escape(json.dumps({"en": "The game could not start."} if page == "play" else plea)),
        first_view=first_view() if page == "play" else "",
    )
    (folder / "index.html").write_text(html, encoding="utf-8")
    kept = json.dumps(["index.html", *(name + version for name in files)])
    constants = f"--define:VERSION={json.dumps(version)}", f"--define:FILES={kept}"
    bundle("offline", folder / "offline.js", *constants)


def add_pages(site: Path) -> None:
    (site / "static/pages").mkdir()
    for name in ("icon.svg", "icon.png"):
        shutil.copy(HERE / name, site / "static/pages")
    add_runtime(site / "static/pyodide")
    add_python(site / "static")
    for page in TITLES:
        add_page(site, page)
    shutil.copy(HERE / "index.html", site)
