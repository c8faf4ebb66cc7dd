import itertools
import os
import subprocess
import sys
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

from giza_widget import Deal, GizaError, Rules, Survey, compare, solve, strategies, survey
from giza_widget.study import surveys
from giza_widget.support.intervals import paired_difference, wilson
from tests.support import codes

DEALS = range(1, 121)


def counts(result):
    return result.winnable, result.unwinnable, result.unknown


@pytest.fixture(scope="module")
def serial():
    return survey("giza", DEALS, workers=1, rows=True, progress=False)


def test_rows_are_the_solvers_verdicts(serial):
    assert serial.rows == tuple((n, solve(Deal.numbered(n)).verdict) for n in DEALS)
    assert serial.rate == sum(verdict == "winnable" for _, verdict in serial.rows) / 120
    assert survey("giza", DEALS, progress=False).rows is None


def test_intervals_match_worked_examples():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert paired_difference(29, 9, 98) == pytest.approx((0.0824, 0.3176), abs=1e-4)


def test_unknown_deals_widen_the_interval_and_are_not_losses():
    result = Survey(Rules.named(), (range(1, 101),), winnable=30, unwinnable=60, unknown=10)
    assert (result.rate, result.interval) == (30 / 90, (wilson(30, 100)[0], wilson(40, 100)[1]))
    nothing_decided = survey("giza", DEALS, time_limit=0, progress=False)
    assert (counts(nothing_decided), nothing_decided.interval) == ((0, 0, 120), (0, 1))


def test_separate_ranges_add_up_and_others_do_not(serial):
    parts = [survey("giza", part, rows=True, progress=False) for part in (DEALS[:50], DEALS[50:])]
    assert (counts(sum(parts)), sum(parts).rows) == (counts(serial), serial.rows)
    with pytest.raises(GizaError, match="counted twice"):
        serial + parts[0]
    with pytest.raises(GizaError, match="do not add up"):
        serial + survey("pyramid", [500], progress=False)


def test_processes_from_a_script_without_a_main_guard(tmp_path, serial):
    script = tmp_path / "script.py"
    script.write_text(
        "from giza_widget import compare, survey\n"
        f"print(survey('giza', {DEALS}, workers=2).winnable)\n"
        "print(len(compare([lambda table: table.legal_moves()[0]], workers=2, deals=[1, 2]).deals))"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == [str(serial.winnable), "2"]
    assert "deal/s" in run.stderr


def test_without_processes_it_runs_serially(monkeypatch, serial):
    monkeypatch.setitem(sys.modules, "loky", None)
    assert counts(survey("giza", DEALS, workers=2, progress=False)) == counts(serial)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_counts(serial):
    from distributed import Client, LocalCluster

    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        result = survey("giza", DEALS, executor=client.get_executor(), rows=True, progress=False)
    assert (counts(result), result.rows) == (counts(serial), serial.rows)


def test_an_interrupt_returns_what_was_done_and_little_was_handed_out():
    class Interrupted(Executor):
        handed_out = ()

        def submit(self, task, numbers):
            future = Future()
            if len(self.handed_out) < 2:
                future.set_result(task(numbers))
            else:
                future.set_exception(KeyboardInterrupt())
            self.handed_out += (len(numbers),)
            return future

    executor = Interrupted()
    result = survey("giza", range(1, 10**12), executor=executor, workers=2, progress=False)
    assert (result.deals, result.total) == ((range(1, 501),), 500)
    assert (max(executor.handed_out), len(executor.handed_out)) == (250, 66)


def test_a_serial_interrupt_counts_only_whole_chunks(monkeypatch):
    def interrupting(deal, **options):
        if deal.number == 50:
            raise KeyboardInterrupt
        return solve(deal, **options)

    monkeypatch.setattr(surveys, "solve", interrupting)
    assert survey("giza", DEALS, workers=1, progress=False).deals == (range(1, 41),)


def test_the_callers_executor_is_left_running():
    with ThreadPoolExecutor(2) as threads:
        survey("giza", DEALS, executor=threads, progress=False)
        assert threads.submit(int).result() == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deals": range(100)}, "from 1 to"),
        ({"deals": 100}, r"such as range\(1, 1001\)"),
        ({"deals": [1, 1]}, "listed twice"),
        ({"workers": 0}, "1 or more"),
        ({"executor": 4}, "Executor"),
    ],
)
def test_impossible_surveys(options, cause):
    with pytest.raises(GizaError, match=cause):
        survey("giza", **options)


def test_tables_frames_and_plots(serial, monkeypatch):
    from matplotlib.figure import Figure

    assert f"{serial.rate:.2%}" in serial._repr_html_()
    assert serial.to_pandas().verdict.eq("winnable").sum() == serial.winnable
    assert serial.plot(Figure().subplots()).patches[0].get_width() == pytest.approx(
        100 * serial.rate
    )
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="study extra"):
        serial.to_pandas()


@pytest.mark.slow
def test_deals_from_a_file_are_surveyed_and_compared(tmp_path):
    numbered = [Deal.numbered(number, "pyramid") for number in range(1, 31)]
    (tmp_path / "deals.txt").write_text("\n".join(codes(deal.cards) for deal in numbered))
    deals = Deal.load_all(tmp_path / "deals.txt", "pyramid")
    result = survey(deals=deals, rows=True, workers=2, progress=False)
    assert result.rows == tuple((deal, solve(deal).verdict) for deal in numbered)
    assert (result.rules.name, result.to_pandas()["deal"][0]) == ("pyramid", codes(deals[0].cards))
    assert (result + survey("pyramid", range(31, 33), progress=False)).total == 32
    lost = compare([strategies.random], deals=deals, progress=False).counterexample("random")
    assert (lost.deal in deals, lost.position.is_won) == (True, False)
    with pytest.raises(GizaError, match="share some deals"):
        result + survey(deals=deals[:1], progress=False)
    with pytest.raises(GizaError, match="carries its rules"):
        survey("giza", deals)


@pytest.mark.parametrize(
    ("numbers", "solved"),
    [
        (itertools.count(1), range(1, 1501)),
        ((n * n for n in itertools.count(1)), tuple(n * n for n in range(1, 1501))),
    ],
)
def test_deals_without_end_are_solved_until_an_interrupt(numbers, solved):
    def interrupted():
        yield from itertools.islice(numbers, 1510)
        raise KeyboardInterrupt

    result = survey(Rules.named(rows=3, facts=[(4, 9)]), interrupted(), workers=1, progress=False)
    assert (result.deals, result.total) == ((solved,), 1500)


def test_a_worker_that_dies_leaves_what_was_finished_and_the_cause():
    fatal = Deal.numbered(200).cards

    def dies_on_one_deal(table):
        if table.position.deal.cards == fatal:
            os._exit(1)
        return table.legal_moves()[0]

    with pytest.warns(RuntimeWarning, match="A worker process died"):
        result = compare([dies_on_one_deal], deals=range(1, 301), workers=2, progress=False)
    assert result.deals == range(1, len(result.deals) + 1)
    assert 0 < len(result.deals) < 200


def test_the_workers_are_as_many_as_the_quota_allows(monkeypatch):
    asked = []
    monkeypatch.setattr("loky.cpu_count", lambda: 3)
    monkeypatch.setattr("giza_widget.study.chunks._processes", asked.append)
    survey(Rules.named(rows=3, facts=[(4, 9)]), range(1, 400), progress=False)
    assert asked == [3]
