"""The optional packages that serve a page."""

from importlib.util import find_spec

from giza_widget.study.extras import MissingExtra
from giza_widget.support.words import listed

_SERVER = ("shiny", "shinywidgets", "platformdirs")
_PACKAGES = {"play": _SERVER, "classroom": (*_SERVER, "openpyxl", "psutil", "segno")}


def require_extra(extra: str) -> None:
    """Without importing them: shinywidgets would take over every widget of a notebook."""
    if missing := [package for package in _PACKAGES[extra] if not find_spec(package)]:
        raise MissingExtra(
            f"This needs {listed(missing)}, from giza-widget's {extra} extra. Run "
            f'pip install ".[{extra}]" in the project\'s folder. With pipx or uvx, add [{extra}] '
            f'in the same way, as in "giza-widget[{extra}] @ git+https://…".'
        )
