"""Where pickles made with release 0.1 look for a `Survey`, a `Review` and the other results."""

import sys
from importlib import import_module

_MOVED_TO = {
    "advice": ("hints", "reasons", "reviews"),
    "engine": ("intervals",),
    "study": ("comparisons", "sight", "strategies", "surveys"),
}

for _package, _modules in _MOVED_TO.items():
    for _module in _modules:
        sys.modules[f"{__name__}.{_module}"] = import_module(f"giza_widget.{_package}.{_module}")
