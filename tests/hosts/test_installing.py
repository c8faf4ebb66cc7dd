"""The three commands, installed in each way that the docs give, and on the oldest packages."""

import shutil
import subprocess
import sys
import tomllib

from packaging.requirements import Requirement
from packaging.version import Version
from playwright.sync_api import expect

from tests.browser.board_on_page import BoardOnPage
from tests.browser.classroom import ChildAtTablet, classroom, start_class
from tests.browser.servers import install
from tests.school import tries
from tests.support import ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def use_each_command(giza, page, folder):
    with classroom(folder / "games", name="play", giza=giza) as (address, _):
        page.goto(address)
        (board := BoardOnPage(page)).press("Solve")
        board.press("Last")
        expect(board.cards).to_have_count(0)
    with classroom(folder / "home", name="learn", giza=giza) as (address, _):
        page.goto(address)
        page.get_by_label("What is your name?").fill("Ada")
        page.keyboard.press("Enter")
        expect(page.locator("[data-question]")).to_be_visible()
    with classroom(folder / "class", giza=giza) as (address, _):
        page.goto(address)
        child = ChildAtTablet(page.context.browser, start_class(page, "Ada\nBen")).sit("Ada")
        child.answer()
        child.page.context.close()
        with page.expect_download():
            page.get_by_role("button", name="Download the spreadsheet").click()
    assert tries(folder / "class") == {"Ada": 1}
    assert not page.refused


def test_uvx_on_a_git_address(page, tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT / "src", clone / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, clone)
    git = "git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org"
    for step in (("init",), ("add", "."), ("commit", "-m", "Test")):
        run(*git, *step)
    source = f"giza-widget[classroom] @ git+{clone.as_uri()}"
    uvx = shutil.which("uvx", path=f"{sys.prefix}/bin"), "--quiet", "--python", sys.executable
    use_each_command((*uvx, "--from", source, "giza"), page, tmp_path)


def test_pipx_on_a_wheel(page, tmp_path, monkeypatch):
    run(sys.executable, "-m", "uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    for name in ("HOME", "BIN_DIR", "MAN_DIR"):
        monkeypatch.setenv(f"PIPX_{name}", str(tmp_path / "pipx" / name))
    monkeypatch.setenv("PATH", f"{sys.prefix}/bin", prepend=":")  # pipx is quicker with uv
    run(sys.executable, "-m", "pipx", "install", "--quiet", f"{wheel}[classroom]")
    use_each_command([tmp_path / "pipx/BIN_DIR/giza"], page, tmp_path)


def test_the_lowest_versions_that_are_declared(page, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    declared = map(Requirement, project["dependencies"] + extras["play"] + extras["classroom"])
    lowest = {}
    for each in declared:
        floors = [Version(it.version) for it in each.specifier if it.operator in (">=", "~=")]
        if each.name != project["name"]:
            lowest[each.name] = max(*floors, lowest.get(each.name, Version("0")))
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pins = (f"{name}=={version}" for name, version in lowest.items())
    install(f"{ROOT}[classroom]", *pins, python=tmp_path / "venv/bin/python")
    use_each_command([tmp_path / "venv/bin/giza"], page, tmp_path)
