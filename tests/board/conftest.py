import os

import pytest

from giza_widget.deals import careless
from giza_widget.notation import deals
from giza_widget.solver.narrowing import Narrowing
from giza_widget.solver.portfolio import Portfolio
from giza_widget.solver.search import Deciding
from giza_widget.storage import files
from giza_widget.storage import games as saving
from giza_widget.storage.json_lines import JsonLines
from giza_widget.support.lock import is_locked

SLOW = [
    (Deciding, "steps"),
    (Narrowing, "steps"),
    (Portfolio, "safe_moves"),
    (careless, "_on_bare_slots"),
    (careless, "_on_positions"),
    (deals, "split_moves"),
    (saving, "_saved_move"),
    (files, "from_bytes"),
    (JsonLines, "reading_new"),
    (os, "fsync"),
]


@pytest.fixture(autouse=True)
def nothing_slow_holds_the_lock(monkeypatch):
    """Every test of the board is also a test of this. Views are made under the lock too."""
    offenders = []

    def watched(slow):
        def call(*arguments, **options):
            if is_locked():
                offenders.append(slow.__qualname__)
            return slow(*arguments, **options)

        return call

    for owner, name in SLOW:
        monkeypatch.setattr(owner, name, watched(getattr(owner, name)))
    yield
    assert not offenders
