"""Serving one cell as a page with Voila, to this computer alone."""

import json
import logging
import os
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from nbformat.v4 import new_code_cell, new_notebook
from voila.app import Voila

from giza_widget.engine.errors import InvalidSetting

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8613
_KERNEL = "giza"
_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://{}; frame-ancestors 'self'"
)
"""Voila's page would fetch an icon font from elsewhere. Safari counts no socket as 'self'."""
_ABANDONED_SECONDS = 300
"""Each reload starts a kernel, and leaves the last one running."""


def serve(
    title: str, cell: str, port: int | None, token: str, announce: Callable[[str], None]
) -> None:
    """Until interrupted. `announce` is given the address once it can be opened."""
    port = _usual_port() if port is None else _free(port)
    host = f"{_LOOPBACK}:{port}"

    class Server(Voila):  # type: ignore[misc]
        def launch_browser(self) -> None:
            # A browser in the terminal would hold up the server until it was closed.
            address = f"http://{host}/?token={token}"
            threading.Thread(target=announce, args=[address], daemon=True).start()

    with tempfile.TemporaryDirectory(prefix="giza-", ignore_cleanup_errors=True) as name:
        notebook = _write_notebook(Path(name), title, cell)
        searched = filter(None, [name, os.getenv("JUPYTER_PATH")])
        os.environ["JUPYTER_PATH"] = os.pathsep.join(searched)
        # Voila warns at every reload, of nothing that a player can mend.
        logging.disable(logging.WARNING)
        server = Server.instance()
        server.tornado_settings = {"headers": {"Content-Security-Policy": _POLICY.format(host)}}
        # As flags, they outrank any settings that the user has for Voila.
        server.initialize(
            [
                str(notebook),
                *(f"--Voila.ip={_LOOPBACK}", f"--port={port}", "--Voila.port_retries=0"),
                *(f"--Voila.token={token}", "--Voila.open_browser=True"),
                f"--MappingKernelManager.cull_idle_timeout={_ABANDONED_SECONDS}",
                "--MappingKernelManager.cull_interval=60",
            ]
        )
        server.start()


def _usual_port() -> int:
    try:
        return _free(_USUAL_PORT)
    except InvalidSetting:
        return _free(0)


def _free(port: int) -> int:
    """That port, or any if it is 0."""
    try:
        with socket.create_server((_LOOPBACK, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError as fault:
        cause = os.strerror(fault.errno) if fault.errno else fault
        raise InvalidSetting(f"Cannot use port {port}: {cause}. Choose another --port.") from fault


def _write_notebook(folder: Path, title: str, cell: str) -> Path:
    """With a kernel of its own: the user's "python3" may be one that lacks this package."""
    kernel = {"name": _KERNEL, "display_name": title, "language": "python"}
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    command.append("--IPKernelApp.log_level=ERROR")
    (specification := folder / "kernels" / _KERNEL / "kernel.json").parent.mkdir(parents=True)
    specification.write_text(json.dumps(kernel | {"argv": command}))
    notebook = new_notebook(cells=[new_code_cell(cell)], metadata={"kernelspec": kernel})
    (path := folder / f"{title}.ipynb").write_text(json.dumps(notebook))
    return path
