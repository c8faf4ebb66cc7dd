import gc

import ipywidgets
import pytest
from hypothesis import HealthCheck, settings

from giza_widget.board.day import Day
from giza_widget.support import retries
from tests.support import EXAMPLES

pytest_plugins = ["tests.browser.fixtures"]

# Seeded, so that a run fails only for a fault. GIZA_EXAMPLES=10000 searches harder.
settings.register_profile(
    "giza",
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("giza")


def pytest_collection_finish():
    """Spare the garbage collector from looking through every imported module again and again."""
    gc.freeze()


@pytest.fixture
def without_checks(monkeypatch):
    """For tests of the cards on a board with no lesson, where `check=False` cannot be given."""
    monkeypatch.setattr(Day, "has_check", False)


@pytest.fixture(autouse=True)
def close_widgets():
    yield
    ipywidgets.Widget.close_all()
    retries._pending.clear()  # or a test's failed saves would be tried during the next tests
