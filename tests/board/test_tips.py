import re

import pytest

from giza_widget import GizaWidget, strategies
from giza_widget.board.tips import BASELINES, TIPS
from tests.support import ROOT

ROW = r"^\| `(\w+)` \| ([\d.]+)% \| (\S+).*? \| ([\d.]+)% \| (\S+)"
MEASURED = {
    name: figures
    for name, *figures in re.findall(ROW, (ROOT / "docs/win-rates.md").read_text(), re.M)
}


@pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip.strategy)
def test_each_tip_is_worth_what_was_measured(tip):
    _, giza, _, pyramid = MEASURED[getattr(strategies, tip.strategy).__name__]
    assert tip.giza in (None, float(giza))
    assert tip.pyramid == float(pyramid)


def test_the_baselines_are_those_measured():
    giza, _, pyramid, _ = MEASURED["pair_before_drawing"]
    assert {"giza": float(giza), "pyramid": float(pyramid)} == BASELINES


def test_help_has_the_tips_for_its_game_with_the_best_first():
    giza, pyramid, child = (
        GizaWidget(**given)._scenery["help"]["tips"]
        for given in ({}, {"rules": "pyramid-microsoft"}, {"mode": "learn"})
    )
    assert ("Use pyramid cards, and spare the columns", "+4.3") in giza["rows"]
    assert (giza["rows"][0][1], pyramid["rows"][-1][1], child) == ("+15.9", "−10.2", None)
    assert "standard Pyramid" in pyramid["measure"]
