import doctest
import importlib
import re

import pytest

import giza_widget
from giza_widget.apps.in_browser import Site
from tests.player import job_threads
from tests.support import ROOT, examples_in, until

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples_in(page)], ids=lambda page: page.name
)
def test_the_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in examples_in(page):
        exec(compile(example, page.name, "exec"), names)
    assert names.keys() & set(giza_widget.__all__)


def test_the_examples_in_docstrings_run():
    # Not every module: importing the server would take over the other tests' widgets.
    paths = (path for path in ROOT.glob("src/**/*.py") if ">>>" in path.read_text(encoding="utf-8"))
    names = (".".join(path.relative_to(ROOT / "src").with_suffix("").parts) for path in paths)
    modules = (importlib.import_module(name.removesuffix(".__init__")) for name in names)
    results = list(map(doctest.testmod, modules))
    assert sum(result.attempted for result in results) > 10
    assert sum(result.failed for result in results) == 0


def test_the_members_that_the_api_lists_exist():
    deal = giza_widget.Deal.numbered(2)
    move, page = deal.start().legal_moves()[0], (ROOT / "docs/api.md").read_text(encoding="utf-8")
    things = deal, deal.rules, deal.start(), move, move.cards[0], giza_widget.Game(deal)
    rows = {
        thing: re.search(rf"^\| `{type(thing).__name__}` \|(.*)", page, re.M)[1] for thing in things
    }
    table = page.split("| `Trace` member")[1].split("\n\n")[0]
    rows[giza_widget.watch(giza_widget.solve, deal)] = " ".join(
        re.findall(r"^\|(.*?)\|", table, re.M)
    )
    for thing, row in rows.items():
        names = re.findall(r"`([a-z_]+)[`(]", row)
        assert len(names) > 1
        assert [name for name in names if not hasattr(thing, name)] == []


def test_the_typed_deal_in_the_docs_reads_back():
    (text,) = examples_in(ROOT / "docs/formats.md", "text")
    assert str(giza_widget.Game.parse(text)) == text.strip("\n")


def test_the_links_in_the_docs_open(tmp_path):
    for link in examples_in(ROOT / "docs/site.md", "text links")[0].split():
        Site(link.partition("/")[0], link, str(tmp_path), (shown := []).append)
        until(lambda: not job_threads())
        assert "cannot be opened" not in "".join(shown)
        assert re.search(r"Deal 617|\bpuzzle\b|Table 2", "".join(shown))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(
        r'\]\((?!http)([^)# ]*)#?([^) ]*)(?: ".*?")?\)', page.read_text(encoding="utf-8")
    ):
        target = page.parent / (name or page.name)
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
