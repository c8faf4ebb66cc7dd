"""The cost of saving, and of a click in JupyterLab.

Run it from the project's folder with `PYTHONPATH=.`, since it borrows the tests' helpers.
"""

import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from measure import heading, row, timed
from playwright.sync_api import sync_playwright

from giza_widget import Deal, Game, Rules
from tests.browser.servers import (
    CHROMIUM_FLAGS,
    Notebook,
    chromium,
    jupyter,
    new_page,
    write_notebook,
)
from tests.support import played

ENDLESS = Deal.numbered(1, Rules.named("pyramid", passes=None))
A_PASS = ["draw"] * 24 + ["redeal"]

WIDGETS = """
import anywidget, itertools, traitlets
from giza_widget import *
from giza_widget.board.jobs import in_background
from giza_widget.solver.search import clearing_most

class Trivial(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        el.innerHTML = '<button id="trivial">0</button>';
        el.firstChild.onclick = () => model.send({});
        model.on("change:count", () => { el.firstChild.textContent = model.get("count") });
    } }'''
    count = traitlets.Int().tag(sync=True)

trivial, board = Trivial(), GizaWidget(deal=2)
trivial.on_msg(lambda *_: setattr(trivial, "count", trivial.count + 1))
display(trivial, board)
"""
# The board's own search would stop at the first click, so this one is made not to.
ENDLESS_SEARCH = """
searching = True
steps = (step for n in itertools.count(1) for step in clearing_most(Deal.numbered(n).start()))
in_background(lambda: bool(next(steps)) and searching)
"""
# The two widgets are clicked by turns, so that a slow spell of the machine falls on both. Clicks
# fall anywhere in a frame, and the clock stops when the page is laid out, not at the next frame.
CLICKS = """async rounds => {
    const find = selector => document.querySelector(selector);
    const text = selector => () => find(selector).textContent;
    const rest = () => new Promise(go => setTimeout(go, 250 + 17 * Math.random()));
    function timeToChange(read) {
        const before = read(), started = performance.now();
        return new Promise(changed => new MutationObserver((_, observer) => {
            if (read() === before) return;
            observer.disconnect();
            document.body.offsetWidth;  // count the layout too
            changed(performance.now() - started);
        }).observe(document.body, {subtree: true, attributes: true, childList: true,
            characterData: true}));
    }
    async function click(button, ...reads) {
        await rest();
        const times = reads.map(timeToChange);
        find(button).click();
        return Promise.all(times);
    }
    const card = find('[data-card="5D"]'), isMoving = () => card.getAnimations().length > 0;
    const times = [];
    for (let round = 0; round < rounds; round++) {
        const trivial = await click("#trivial", text("#trivial"));
        await click('[data-card="8C"]');
        const board = await click('[data-card="5D"]', isMoving, text(".giza-progress"));
        await click('.giza-tool[aria-label="Undo"]', text(".giza-progress"));
        times.push([...trivial, ...board]);
    }
    return times;
}"""
# Each draw comes while the last position's odds are still being refined.
DRAW_TO_ODDS = """async () => {
    const root = document.querySelector(".giza-widget"), redraws = [], estimates = [];
    const text = selector => root.querySelector(selector)?.textContent;
    const until = holds => new Promise(go => holds() ? go() :
        new MutationObserver(() => holds() && go())
            .observe(root, {subtree: true, childList: true, characterData: true}));
    for (let draw = 0; draw < 5; draw++) {
        await new Promise(rest => setTimeout(rest, 250 + 100 * Math.random()));
        const before = text(".giza-pile"), started = performance.now();
        root.querySelector(".giza-turn").click();
        await until(() => text(".giza-pile") !== before);
        redraws.push(performance.now() - started);
        await until(() => text(".giza-judged small")?.endsWith("%"));
        estimates.push(performance.now() - started);
    }
    return [redraws, estimates];
}"""


def milliseconds(seconds: list[float]) -> str:
    return f"{1000 * statistics.median(seconds):.2f}"


def saving() -> None:
    heading("A game of 10,000 moves", "median ms")
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "game.json")] * 5
        row("Saving", milliseconds(timed(played(ENDLESS, A_PASS * 400).save, paths)[0]))
        row("Loading", milliseconds(timed(Game.load, paths)[0]))


@contextmanager
def empty_notebook() -> Iterator[Notebook]:
    with (
        tempfile.TemporaryDirectory() as name,
        jupyter(Path(name)) as address,
        sync_playwright() as play,
    ):
        write_notebook(Path(name, "a.ipynb"), "")
        browser = play.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)
        yield Notebook(new_page(browser), address("a.ipynb"))


def clicks() -> None:
    heading(
        "From a click, median ms",
        *("A trivial widget's round trip", "First motion", "Ratio", "Python's answer", "Ratio"),
    )
    with empty_notebook() as notebook:
        notebook.page.emulate_media(reduced_motion="no-preference")
        notebook.run(WIDGETS)
        notebook.page.locator("[data-card]").first.wait_for()
        notebook.page.wait_for_timeout(2000)  # The deal has a motion of its own.

        for label, delay, code in (
            ("Nothing added", 0, ""),
            ("200 ms added each way", 200, ""),
            ("During a search", 0, ENDLESS_SEARCH),
        ):
            notebook.python(code)
            with notebook.delayed(delay) if delay else nullcontext():
                times = notebook.page.evaluate(CLICKS, 60)
            trivial, *board = map(statistics.median, zip(*times, strict=True))
            cells = (cell for ms in board for cell in (f"{ms:.1f}", f"{ms / trivial:.2f}"))
            row(label, f"{trivial:.1f}", *cells)
        notebook.python("searching = False")


def first_odds() -> None:
    heading("From a draw in Analysis, ms", "Median redraw", "Median first odds", "p95", "slowest")
    with empty_notebook() as notebook:
        notebook.python("from giza_widget import *")
        for rules in ("pyramid", "pyramid-microsoft", "pyramid-traditional"):
            redraws, estimates = [], []
            for deal in range(1, 21):
                notebook.show(f"GizaWidget({rules!r}, deal={deal}, mode='analyse')")
                drawn, estimated = notebook.page.evaluate(DRAW_TO_ODDS)
                redraws += drawn
                estimates += estimated
                notebook.python("w.close()")
            medians = map(statistics.median, (redraws, estimates))
            p95 = statistics.quantiles(estimates, n=20)[-1]
            row(f"`{rules}`", *map(round, (*medians, p95, max(estimates))))


if __name__ == "__main__":
    saving()
    clicks()
    first_odds()
