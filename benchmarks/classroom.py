"""A class of 30 on `giza classroom`. Each child is a real browser page, on this same computer.

Run it from the project's folder, with PYTHONPATH=. It needs Chromium, and takes five minutes.
"""

import statistics
import tempfile
import time
from pathlib import Path

import psutil
from measure import heading, row
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.classroom import TABLET, classroom, start_class
from tests.browser.servers import CHROMIUM_FLAGS, chromium
from tests.school import tries

CHILDREN, RELOADS, JOINING_SECONDS, PLAYING_SECONDS = 30, 5, 58, 45
SECONDS_A_MOVE = 4
CHILD = """
const kept = (name, more) => sessionStorage[name] = (sessionStorage[name] ?? "") + more;
const value = card => "A23456789TJQK".indexOf(card.dataset.card[0]) + 1;
const all = selector => [...document.querySelectorAll(selector)];
const until = async holds => { while (!holds()) await new Promise(go => setTimeout(go, 200)) };
const changed = () => new Promise(go => new MutationObserver((_, watch) => go(watch.disconnect()))
    .observe(document.querySelector(".giza-status [role=status]"), {childList: true}));
async function move() {
    const free = all("[data-state=free]");
    if (!free.length) return all(".giza-ending .giza-primary")[0]?.click();
    const first = free.find(one => free.some(other => value(one) + value(other) == 13));
    first.click();
    const [began, answered] = [performance.now(), changed()];
    free.find(other => value(first) + value(other) == 13).click();
    kept("clicks", "x");
    await answered;
    kept("times", ` ${performance.now() - began}`);
}
(async () => {
    const mine = () => all(".giza-names button").find(button => button.innerText == NAME);
    await until(() => mine()?.click() || all(".giza-table").length);
    await move();
    sessionStorage.playing ??= Date.now();
    window.isReady = true;
    for (;;) {
        await new Promise(go => setTimeout(go, PAUSE * (0.5 + Math.random())));
        if (window.isPlaying) await move();
    }
})();
"""


def join(browser: Browser, link: str, name: str, pause: float = SECONDS_A_MOVE) -> Page:
    # Without animation, since thirty tablets' drawing would otherwise fall to these two cores.
    page = browser.new_context(viewport=TABLET, reduced_motion="reduce").new_page()
    page.set_default_timeout(120_000)
    page.add_init_script(f"const NAME = {name!r}, PAUSE = {1000 * pause};{CHILD}")
    page.goto(link, wait_until="commit")
    return page


def wait_for(pages: list[Page]) -> None:
    for page in pages:
        page.wait_for_function("window.isReady", polling=200)


def move_times(pages: list[Page]) -> list[float]:
    for page in pages:
        page.evaluate("sessionStorage.times = ''; window.isPlaying = true")
    time.sleep(PLAYING_SECONDS)
    times = [page.evaluate("window.isPlaying = false; sessionStorage.times") for page in pages]
    return sorted(map(float, " ".join(times).split()))


def megabytes(pid: int) -> float:
    command = psutil.Process(pid)
    return sum(each.memory_info().rss for each in [command, *command.children(True)]) / 1e6


def run(browser: Browser, folder: Path) -> None:
    names = [f"Child {number}" for number in range(CHILDREN + 1)]
    with classroom(folder) as (address, process):
        (teacher := browser.new_page()).goto(address)
        link = start_class(teacher, "\n".join(names))
        wait_for([alone := join(browser, link, names.pop(), pause=1)])
        one = move_times([alone])
        clicks = len(alone.evaluate("sessionStorage.clicks"))
        alone.close()

        began, pages = time.time(), []
        for at, name in enumerate(names):
            time.sleep(max(0, began + JOINING_SECONDS * at / CHILDREN - time.time()))
            pages.append(join(browser, link, name))
        joined = time.time() - began
        wait_for(pages)
        playing = max(int(page.evaluate("sessionStorage.playing")) for page in pages) / 1000 - began
        many = move_times(pages)
        for page in pages * RELOADS:
            page.reload()
            wait_for([page])
        memory = megabytes(process.pid)
        clicks += sum(len(page.evaluate("sessionStorage.clicks")) for page in pages)

    heading(f"{CHILDREN} children", "Result")
    row("The last opens the link, and the last has made a move", f"{joined:.0f} s, {playing:.0f} s")
    row(f"Both of the command's processes, after {RELOADS} reloads each", f"{memory:.0f} MB")
    for label, times in (("one child", one), ("all", many)):
        spread = f"{statistics.median(times):.1f}, {times[int(0.95 * len(times))]:.1f}"
        row(
            f"Click to redraw with {label} playing: median and p95 ms",
            f"{spread} ({len(times)} moves)",
        )
    row("The ratio of the medians", f"{statistics.median(many) / statistics.median(one):.2f}")
    row("Answers clicked, and in the report", f"{clicks}, {sum(tries(folder).values())}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chrome = playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)
        run(chrome, Path(scratch, "class"))
