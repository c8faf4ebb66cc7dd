"""Reading the command line."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path

from giza_widget.classroom.extras import require_extra
from giza_widget.support.errors import GizaError
from giza_widget.support.words import quoted


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # A pipe on Windows cannot take every folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    asked = parser.parse_args(arguments)
    if asked.command is None:
        parser.print_help()
        return
    try:
        require_extra("classroom" if asked.command == "classroom" else "play")
        with suppress(KeyboardInterrupt):
            asked.run(asked)
    except GizaError as refusal:
        sys.exit(f"giza {asked.command}: {refusal}")


def _play(asked: Namespace) -> None:
    from giza_widget.apps.play import play

    play(asked.folder, asked.port, not asked.no_browser)


def _learn(asked: Namespace) -> None:
    from giza_widget.apps.learn import learn

    learn(asked.folder, asked.port, not asked.no_browser)


def _classroom(asked: Namespace) -> None:
    from giza_widget.apps.classroom import classroom

    classroom(asked.folder, asked.port, not asked.no_browser, asked.share_on)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="giza", description="Giza and Pyramid solitaire.")
    parser.add_argument("--version", action="version", version=f"giza {version('giza-widget')}")
    commands = parser.add_subparsers(dest="command", title="commands")

    def command(name: str, does: str, keeps: str, port: int) -> ArgumentParser:
        own = commands.add_parser(name, help=does, description=f"{does.capitalize()}.")
        add = own.add_argument
        add("--folder", type=Path, help=f"where to keep {keeps} (default: your data folder)")
        add("--port", type=_port, help=f"the port on this computer (default: {port})")
        add("--no-browser", action="store_true", help="only print the address to open")
        return own

    command("play", "open a game in your browser", "games", 8613).set_defaults(run=_play)
    learn = command("learn", "open a child's page at home", "the children's work", 8616)
    learn.set_defaults(run=_learn)
    classroom = command("classroom", "open the teacher's page", "the class", 8614)
    classroom.set_defaults(run=_classroom)
    classroom.add_argument(
        "--share-on",
        metavar="ADDRESS",
        help="this computer's address for the children's page (default: choose on the page)",
    )
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"a port is a number up to 65535, not {quoted(text)}")
    return int(text)
