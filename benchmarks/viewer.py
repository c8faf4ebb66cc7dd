"""Whether the search viewer stays smooth at a million events, in JupyterLab.

Run it from the project's folder with `PYTHONPATH=.`, since it borrows the tests' helpers.
"""

import statistics
from pathlib import Path

from board import empty_notebook
from measure import heading, row

from tests.browser.servers import Notebook

SEARCHES = f"""
import sys
sys.path.insert(0, {str(Path(__file__).resolve().parent)!r})
from giza_widget import GizaWidget
from watching import *
"""
# Each figure is a list of milliseconds. A step counts until its tree has been painted.
MEASURE = """async () => {
    const find = selector => document.querySelector(`.giza-search ${selector}`);
    const frame = () => new Promise(requestAnimationFrame);
    const painted = () => frame().then(() => new Promise(go => setTimeout(go)));
    const steps = [], frames = [], canvas = find("canvas"), box = canvas.getBoundingClientRect();
    for (let round = 0; round < 40; round++) {
        const before = find("input").ariaValueText, started = performance.now();
        find('[aria-label="Next"]').click();
        while (find("input").ariaValueText === before) await new Promise(go => setTimeout(go));
        await painted();
        steps.push(performance.now() - started);
    }
    const middle = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
    for (let round = 0, last = await frame(); round < 240; round++) {
        const deltaY = round < 120 ? -8 : 8;
        canvas.dispatchEvent(new WheelEvent("wheel", {deltaY, ctrlKey: true, ...middle}));
        const now = await frame();
        frames.push(now - last);
        last = now;
    }
    return [steps, frames];
}"""


def measured(lab: Notebook, events: int) -> list[list[float]]:
    search = f"partial(explore, depth_first=False, events={events})"
    board = lab.show(f"GizaWidget(trace=watch({search}, Deal.numbered(2, 'pyramid')))", SEARCHES)
    lab.python("w.step = w.trace.steps * 9 // 10")
    board.root.get_by_text("lost", exact=True).wait_for(timeout=120_000)
    return lab.page.evaluate(MEASURE)


def main() -> None:
    heading("Events", "Click to painted step, ms", "Zooming, frames a second", "Slowest frame, ms")
    with empty_notebook() as lab:
        for events in (1000, 20_000, 1_000_000):
            steps, frames = measured(lab, events)
            figures = statistics.median(steps), 1000 / statistics.mean(frames), max(frames)
            row(f"{events:,}", *(f"{figure:.0f}" for figure in figures))


if __name__ == "__main__":
    main()
