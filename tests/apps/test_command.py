import tomllib

import pytest

from giza_widget.apps.command import main
from tests.support import ROOT


def test_the_version_is_the_projects_and_heads_the_changelog(capsys):
    number = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    with pytest.raises(SystemExit) as end:
        main(["--version"])
    assert (end.value.code, capsys.readouterr().out) == (0, f"giza {number}\n")
    assert (ROOT / "CHANGELOG.md").read_text("utf-8").split("\n## ")[1].startswith(number)
