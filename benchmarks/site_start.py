"""The bytes and the time to the first move on the site's game, on a first and a second visit.

Run it from the project's folder with `PYTHONPATH=.`, after `make site`. Chromium's own throttle
leaves workers at full speed, so this pauses the whole browser for three quarters of the time.
"""

import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from measure import SOURCE, heading, row
from playwright.sync_api import Page, Playwright, sync_playwright

from tests.browser.servers import CHROMIUM_FLAGS, PHONE, chromium
from tests.hosts.nginx import nginx

SLICE = 0.01
# It taps a pair as soon as there are cards, and notes the milliseconds of each stage.
TAP_AT_ONCE = """
window.times = new Promise(async done => {
    const until = async holds => {
        while (!holds()) await new Promise(go => setTimeout(go, 10));
        return performance.now();
    };
    const free = () => [...document.querySelectorAll('[data-state="free"]')];
    const value = card => "A23456789TJQK".indexOf(card.dataset.card[0]) + 1;
    const partner = card => free().find(other => value(card) + value(other) === 13);
    const shown = await until(() => free().length);
    const card = free().find(partner);
    for (const each of [card, partner(card)]) each.click();
    const moved = await until(() => !card.dataset.card || !card.isConnected);
    const status = () => document.querySelector('[role="status"]').textContent;
    const isStarting = () => document.body.hasAttribute("data-starting");
    const isBusy = () => document.querySelector("[aria-busy=true]");
    done([shown, moved, await until(() => !isStarting() && !isBusy() && /= 13/.test(status()))]);
});
"""


@contextmanager
def slowed(times: int) -> Iterator[None]:
    is_over = threading.Event()

    def each_process(action: str, processes: list[psutil.Process]) -> None:
        for process in processes:
            with suppress(psutil.Error):
                getattr(process, action)()

    def pause_by_turns() -> None:
        round_ends = 0.0
        while times > 1 and not is_over.is_set():
            # Finding the processes takes time too, so the pause is set by the clock.
            own = [it for it in psutil.Process().children(recursive=True) if "chrom" in name_of(it)]
            time.sleep(max(0, round_ends - time.perf_counter()))
            round_ends = time.perf_counter() + SLICE * times
            each_process("resume", own)
            time.sleep(SLICE)
            each_process("suspend", own)
        each_process("resume", psutil.Process().children(recursive=True))

    (thread := threading.Thread(target=pause_by_turns)).start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def name_of(process: psutil.Process) -> str:
    with suppress(psutil.Error):
        return process.name()
    return ""


def visit(page: Page, address: str, log: Path, times: int) -> list[float]:
    """Return the megabytes sent, and the seconds until the deal, the motion and the saved move."""
    log.write_text("")
    with slowed(times):
        page.goto(address, wait_until="commit")
        stages = page.evaluate("times")
    page.evaluate("navigator.serviceWorker.ready")
    sent = sum(int(line.split()[9]) for line in log.read_text().splitlines())
    return [sent / 1e6, *(ms / 1000 for ms in stages)]


def two_visits(playwright: Playwright, address: str, log: Path, times: int) -> list[list[float]]:
    """The browser is closed between them."""
    options = {"executable_path": chromium(), "args": CHROMIUM_FLAGS, "viewport": PHONE}
    results = []
    with tempfile.TemporaryDirectory() as profile:
        for _ in range(2):
            with playwright.chromium.launch_persistent_context(profile, **options) as browser:
                browser.add_init_script(TAP_AT_ONCE)
                results.append(visit(browser.new_page(), address, log, times))
    return results


def main() -> None:
    heading("Visit", "MB", "Deal shown, s", "Pair leaves", "Move saved")
    with tempfile.NamedTemporaryFile() as file, sync_playwright() as playwright:
        log = Path(file.name)
        with nginx(SOURCE.parent / "dist/site", f"access_log {log};") as address:
            for times in (1, 4):
                runs = [two_visits(playwright, f"{address}/play/", log, times) for _ in range(3)]
                for name, visits in zip(("First", "Second"), zip(*runs, strict=True), strict=True):
                    medians = (f"{statistics.median(it):.2f}" for it in zip(*visits, strict=True))
                    row(name + ", slowed four times" * (times > 1), *medians)


if __name__ == "__main__":
    main()
