"""Real notebook servers on loopback, and a handle on a notebook that is open in one."""

import ast
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest

from tests.browser.board_on_page import BoardOnPage

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
AS_ROOT = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 740}


def program(*names, install):
    """The first of them on PATH. Without any the test is skipped, except in CI."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    missing = f"No {names[0]} on PATH. Install it, for example with `{install}`."
    return pytest.fail(missing) if os.environ.get("CI") else pytest.skip(missing)


def chromium():
    names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    return program(*names, install="apt install chromium-headless-shell")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def install(*arguments, python=sys.executable):
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", python]
    subprocess.run([*command, *arguments], check=True)


def write_notebook(path, *sources):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


@contextmanager
def serving(command, folder, port, **more_environment):
    """Run a server with settings of its own, until the block ends."""
    settings = folder / ".settings"
    plugin = settings / "@jupyterlab" / "apputils-extension"
    plugin.mkdir(parents=True, exist_ok=True)
    (plugin / "notification.jupyterlab-settings").write_text(json.dumps({"fetchNews": "false"}))
    environment = (
        os.environ
        | more_environment
        | {
            "PATH": os.pathsep.join([str(Path(command[0]).parent), os.environ["PATH"]]),
            "JUPYTERLAB_SETTINGS_DIR": str(settings),
            "MARIMO_SERVER_SKIP_UPDATE_CHECK": "1",
        }
    )
    for name in ("JUPYTER_CONFIG", "JUPYTER_DATA", "JUPYTER_RUNTIME", "JUPYTERLAB_WORKSPACES"):
        environment[f"{name}_DIR"] = str(folder / f".{name.lower()}")
    log = folder / ".server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        deadline = time.monotonic() + 90
        while not is_listening(port):
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield server
    finally:
        server.terminate()
        try:
            server.wait(20)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def served(folder, module, *arguments, python=sys.executable):
    """Yields the server's address."""
    port = free_port()
    command = [python, "-m", module, *(part.format(port=port) for part in arguments)]
    with serving(command, folder, port):
        yield f"http://127.0.0.1:{port}"


@contextmanager
def voila(folder, **options):
    """Yields a function from some cells to the address of a new notebook that has them."""
    flags = "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"
    with served(folder, "voila", *flags, **options) as address:

        def address_of(*cells):
            write_notebook(folder / (name := f"{secrets.token_hex(4)}.ipynb"), *cells)
            return f"{address}/voila/render/{name}"

        yield address_of


@contextmanager
def jupyter(folder, app="lab", **environment):
    """JupyterLab or Notebook 7. Yields a function from a notebook's name to its address."""
    port, token = free_port(), secrets.token_hex(8)
    settings = "LabApp" if app == "lab" else "JupyterNotebookApp"
    command = [
        *(sys.executable, "-m", "jupyterlab" if app == "lab" else "notebook", *AS_ROOT),
        *("--no-browser", "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
        f"--IdentityProvider.token={token}",
        f"--{settings}.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    # Each notebook has a workspace of its own, or JupyterLab would open the others beside it.
    route = "lab/workspaces/{0}/tree/{0}.ipynb" if app == "lab" else "notebooks/{0}.ipynb"
    with serving(command, folder, port, **environment):
        yield lambda name: f"http://127.0.0.1:{port}/{route.format(Path(name).stem)}?token={token}"


def new_page(browser, **options):
    """A page that can reach nothing but this computer, and notes what it was refused.

    Drawing animations takes much of a test's time, so only a test that asks for them has them.
    """
    usual = {"viewport": LAPTOP, "reduced_motion": "reduce"}
    page = browser.new_context(**usual | options).new_page()
    page.set_default_timeout(30_000)
    page.refused = []

    def refuse(route):
        page.refused.append(route.request.url)
        route.abort()

    page.route(re.compile(r"^https?://(?!(?:127\.0\.0\.\d|school\.test)[:/])"), refuse)
    return page


class Notebook:
    def __init__(self, page, address):
        self.page = page
        page.goto(address)
        self.wait_for_kernel()

    def wait_for_kernel(self):
        kernel = "window." + KERNEL.replace(".", "?.")
        self.page.wait_for_function(
            f"{kernel}?.connectionStatus === 'connected' && {kernel}.status === 'idle'",
            timeout=90_000,
        )

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def run(self, source):
        """Put code in the first cell and run it."""
        self.page.evaluate(
            """source => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = 0;
                notebook.widgets[0].model.sharedModel.setSource(source);
                notebook.widgets[0].outputArea.model.clear();
            }""",
            source,
        )
        self.command("notebook:run-cell")

    def python(self, code="", value="None"):
        """Run code in the kernel, outside any cell, and return the value of an expression."""
        reply = self.page.evaluate(
            f"""async ([code, value]) => (await {KERNEL}.requestExecute(
                {{code, user_expressions: {{value}}, store_history: false}}).done).content""",
            [code, value],
        )
        assert reply["status"] == "ok", reply
        result = reply["user_expressions"]["value"]
        assert result["status"] == "ok", result
        return ast.literal_eval(result["data"]["text/plain"])

    def start(self, code):
        """Start code in the kernel without waiting for it."""
        self.page.evaluate(f"code => {{ {KERNEL}.requestExecute({{code}}) }}", code)

    @contextmanager
    def delayed(self, ms):
        """Hold back every message to and from the kernel, as a distant server would."""
        self.page.evaluate(
            f"""ms => {{
                const socket = {KERNEL}._ws, {{send, onmessage}} = socket;
                let held = 0;
                const later = go => {{ held++; setTimeout(() => {{ held--; go() }}, ms) }};
                socket.send = data => later(() => send.call(socket, data));
                socket.onmessage = event => later(() => onmessage(event));
                // A message that is still held would otherwise arrive after newer ones.
                window.endDelay = () => !held && Object.assign(socket, {{send, onmessage}}) && true;
            }}""",
            ms,
        )
        try:
            yield
        finally:
            self.page.wait_for_function("endDelay()")

    def show(self, widget="GizaWidget(deal=2)", before=""):
        """Show a new widget, known to the kernel as `w`."""
        self.run(f"{before}\nw = {widget}; w".strip())
        board = BoardOnPage(self.page)
        board.root.locator("[data-card]").first.wait_for()
        return board

    def set_theme(self, theme):
        self.command("apputils:change-theme", theme=f"JupyterLab {theme.title()}")
        self.page.locator(f'body[data-jp-theme-name="JupyterLab {theme.title()}"]').wait_for(
            state="attached"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
