import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from giza_widget import Deal, Rules
from giza_widget.advice.adviser import Adviser
from tests.player import Player, job_threads


@pytest.fixture
def held_hint(monkeypatch):
    """A hint search that goes on until the event is set."""
    release, advising = threading.Event(), Adviser.advising

    def slow(adviser, position):
        *_, answer = advising(adviser, position)
        yield answer
        while not release.wait(0.001):
            yield answer

    monkeypatch.setattr(Adviser, "advising", slow)
    yield release
    release.set()


@pytest.mark.parametrize(
    ("deal", "label"),
    [
        (Deal.numbered(1), "cannot be won"),
        (Deal.numbered(2, Rules.named(overlap=True)), "winnable"),
    ],
)
def test_one_click_checks_a_deal(deal, label):
    player = Player(deal=deal)
    assert player.view["deal_check"]["label"] == "not checked"
    player.accept("check")
    player.wait()
    assert (player.view["deal_check"]["label"], "check" in player.offers()) == (label, False)


def test_a_hint_marks_its_cards_until_the_position_changes():
    player = Player(deal=2)
    assert player.view["table"]["marks"] is None
    player.ask("hint")
    player.ask("hint")
    assert (player.view["table"]["marks"], player.moves) == ({"cards": ["KH"], "label": "13"}, "")
    player.play("8C+5D")
    assert player.view["table"]["marks"] is None


def test_a_hint_comes_in_steps_and_starts_again_after_a_move():
    player, told = Player(deal=4), []
    for _ in range(3):
        player.ask("hint")
        told.append((player.said, player.view["table"]["marks"]["cards"]))
    assert told == [
        ("Find the right partner for 9♥.", ["9H"]),
        ("Pair 9♥ with 4♠.", ["9H", "4S"]),
        (
            "9♥ + 4♠ is safe. The tempting 9♥ + 4♦ loses: it takes 4♦ from 9♠. "
            "Follow that through, and 3♦ is left without a partner.",
            ["9H", "4S", "4D", "9S", "3D"],
        ),
    ]
    player.accept("Show me, step by step")
    player.wait()
    assert player.view["reason"]["title"] == "Why 9♥ + 4♦ loses"
    player.play("9H+4S")
    player.ask("hint")
    assert player.said.startswith("Find the right partner")


def test_a_search_shows_that_it_is_working_and_a_move_cancels_it(held_hint):
    player = Player(deal=2)
    player.send("hint")
    assert player.view["status"]["searching"] == "Thinking…"
    player.play("8C+5D")
    held_hint.set()
    player.wait()
    assert (player.view["status"]["searching"], player.view["table"]["marks"], player.said) == (
        "",
        None,
        "8♣ + 5♦ = 13.",
    )


def test_closing_the_widget_ends_its_search(held_hint):
    player = Player(deal=2)
    player.send("hint")
    (search,) = job_threads()
    player.widget.close()
    search.join(5)
    assert not search.is_alive()


def test_a_search_that_runs_out_of_time_says_so():
    player = Player(deal=2)
    player.widget._board.jobs.time_limit = 0
    player.ask("hint")
    assert player.said == "No hint: the search ran out of time."


def test_without_threads_a_search_shares_the_event_loop(monkeypatch, held_hint):
    def no_threads(_):
        raise RuntimeError("can't start new thread")

    async def play():
        player = Player(deal=2)
        player.send("hint")
        await asyncio.sleep(0.02)
        assert player.view["status"]["searching"]
        held_hint.set()
        while player.view["status"]["searching"]:
            await asyncio.sleep(0.001)
        return player.said

    # The loop gets a thread of its own, since Playwright may have one running on this thread.
    with ThreadPoolExecutor(1) as elsewhere:
        elsewhere.submit(int).result()
        monkeypatch.setattr(threading.Thread, "start", no_threads)
        assert (
            elsewhere.submit(asyncio.run, play()).result()
            == "Look at the free cards of the pyramid."
        )
