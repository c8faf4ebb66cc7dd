import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosts.nginx import nginx
from tests.support import ROOT


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www") / "giza"
    subprocess.run([sys.executable, ROOT / "site/build.py", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, in a folder of a host that knows no type for .mjs."""
    with nginx(site_folder.parent) as address:
        yield f"{address}/giza"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.slow)
