import re

import pytest

from giza_widget import GizaWidget, strategies
from giza_widget.board.manual import TIPS
from tests.support import ROOT

ROW = r"^\| `(\w+)` \| [\d.]+% \| (\S+).*? \| [\d.]+% \| (\S+)"
GAINS = {
    name: {"giza": giza, "pyramid": pyramid}
    for name, giza, pyramid in re.findall(ROW, (ROOT / "docs/win-rates.md").read_text(), re.M)
}


@pytest.mark.parametrize("game", ["giza", "pyramid"])
def test_help_has_three_tips_and_each_was_measured_to_gain_two_wins_in_100(game):
    shown = GizaWidget(game)._scenery["help"]["tips"]
    names = [getattr(strategies, name).__name__ for name, tip in TIPS.items() if tip in shown]
    assert [float(GAINS[name][game]) >= 2 for name in names] == [True] * 3


def test_a_child_gets_no_tips():
    assert "tips" not in GizaWidget(mode="learn")._scenery["help"]
