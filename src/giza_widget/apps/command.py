"""Reading the command line."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from giza_widget.engine.errors import GizaError
from giza_widget.engine.words import listed, quoted

_PLAY_EXTRA = ("voila", "ipykernel")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    asked = parser.parse_args(arguments)
    if asked.command is None:
        parser.print_help()
        return
    try:
        _require_extra()
        from giza_widget.apps.play import play

        with suppress(KeyboardInterrupt):
            play(asked.folder, asked.port, opens_browser=not asked.no_browser)
    except GizaError as refusal:
        sys.exit(f"giza {asked.command}: {refusal}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="giza", description="Giza and Pyramid solitaire.")
    commands = parser.add_subparsers(dest="command", title="commands")
    does = "open a game in your browser"
    play = commands.add_parser("play", help=does, description=f"{does.capitalize()}.")
    play.add_argument("--folder", type=Path, help="where to keep games (default: your data folder)")
    play.add_argument("--port", type=_port, help="the port on this computer (default: 8613)")
    play.add_argument("--no-browser", action="store_true", help="only print the address to open")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"a port is a number up to 65535, not {quoted(text)}")
    return int(text)


def _require_extra() -> None:
    if missing := [package for package in _PLAY_EXTRA if not find_spec(package)]:
        raise GizaError(
            f"This needs {listed(missing)}, from giza-widget's play extra. Run "
            f'pip install ".[play]" in the project\'s folder, or pip install {" ".join(missing)}'
        )
