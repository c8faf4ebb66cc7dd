"""The optional packages, and the one chart that uses them."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from giza_widget.support.errors import GizaError
from giza_widget.support.intervals import Interval


class MissingExtra(GizaError, ImportError):
    """matplotlib or pandas is not installed."""


def study_extra(module: str) -> Any:
    try:
        return import_module(module)
    except ImportError as fault:
        package = module.partition(".")[0]
        raise MissingExtra(
            f"This needs {package}, which comes with giza-widget's study extra. Run "
            f'pip install ".[study]" in the project\'s folder, or pip install {package}.'
        ) from fault


def plot_rates(title: str, rates: Mapping[str, tuple[float, Interval]], ax: Any = None) -> Any:
    """A bar for each rate, with its interval."""
    if ax is None:
        size = 6.4, 1.1 + 0.35 * len(rates)
        _, ax = study_extra("matplotlib.pyplot").subplots(figsize=size, layout="constrained")
    errors = [[100 * abs(rate - ends[side]) for rate, ends in rates.values()] for side in (0, 1)]
    ax.barh(
        list(rates),
        [100 * rate for rate, _ in rates.values()],
        xerr=errors,
        color="#4fa89b",
        capsize=3,
    )
    ax.yaxis.set_inverted(True)
    ax.set(title=title, xlabel="% of deals, with 95% interval")
    return ax
