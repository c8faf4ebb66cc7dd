"""Simulated children, who use a real board's requests day after day under default settings."""

import os
import random
import re
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from giza_widget import class_report
from giza_widget.board import jobs
from giza_widget.board.arguments import open_board
from giza_widget.board.session import Session
from giza_widget.engine.cards import read_card
from giza_widget.engine.rules import facts_of
from giza_widget.storage import records
from giza_widget.teaching import practice, progress
from giza_widget.teaching.feedback import fact_of
from tests.board.schoolday import at_once
from tests.player import cards_in

FACTS = facts_of(13)
FORGOTTEN, FORGOTTEN_ON = (5, 8), 7


def solved(question):
    """Return a question's answer, and its fact if it has one."""
    one, other = map(int, re.findall(r"\d+", question))
    if question.endswith("?") and "+" in question:
        return one + other, fact_of(one, one + other)
    return abs(one - other), fact_of(min(one, other), max(one, other))


class Calendar:
    def __init__(self):
        self.time = datetime(2026, 9, 1, 9)

    def wait(self, **span):
        self.time += timedelta(**span)


@contextmanager
def calendar():
    """The records' clock moves only when it is told to, and by a millisecond at each look."""
    dates = Calendar()

    class Clock(datetime):
        @classmethod
        def now(cls):
            dates.wait(milliseconds=1)
            return dates.time

    with mock.patch.object(records, "datetime", Clock):
        yield dates


class Kind(NamedTuple):
    knows: Callable[["Child", tuple], bool]
    guess: Callable[["Child"], int] = lambda child: child.rng.randint(0, 20)
    matches_by_size: bool = False
    seconds: int = 3
    known: tuple = ()
    """The facts that are left out of the figures."""


KINDS = {
    "Guesses": Kind(lambda child, fact: False),
    "Lacks 5 + 8, and eliminates": Kind(
        lambda child, fact: fact != FORGOTTEN, known=tuple({*FACTS} - {FORGOTTEN})
    ),
    "Matches by size": Kind(lambda child, fact: False, matches_by_size=True),
    "Always answers 13": Kind(lambda child, fact: False, guess=lambda child: 13),
    "Forgets overnight": Kind(lambda child, fact: fact in child.seen_today),
    "Right half the time": Kind(lambda child, fact: child.rng.random() < 0.5),
    "Knows, with 5% slips": Kind(lambda child, fact: child.rng.random() >= 0.05),
    "Right, but takes 12 s": Kind(lambda child, fact: True, seconds=12),
    f"Forgets 5 + 8 on day {FORGOTTEN_ON}": Kind(
        lambda child, fact: fact != FORGOTTEN or child.day < FORGOTTEN_ON,
        known=tuple({*FACTS} - {FORGOTTEN}),
    ),
}


class Child:
    """It sees only the view, as a page does."""

    def __init__(self, kind, seed, folder, dates):
        self.kind, self.rng, self.folder, self.dates = kind, random.Random(seed), folder, dates
        self.name, self.day, self.sent = f"Child {seed}", 0, 0

    def send(self, request_type, **fields):
        self.sent += 1
        envelope = {"type": request_type, "sender": "child", "id": self.sent}
        self.session.receive(envelope | {"game": self.view["game"]} | fields)
        self.view = self.session.view()
        assert self.view["status"]["tone"] not in ("fault", "refusal"), self.view["status"]

    def answer(self, request_type, **fields):
        self.dates.wait(seconds=self.kind.seconds + 3)  # Finding the button or the card takes time.
        self.send(request_type, ms=1000 * self.kind.seconds, **fields)

    def spend_a_day(self):
        self.day, self.seen_today = self.day + 1, set()
        self.dates.wait(days=1)
        self.session = Session(open_board(progress=self.folder))
        self.view = self.session.view()
        self.send("set_name", value=self.name)
        while check := self.view.get("check"):
            self.answer_check(check["question"])
        while not self.view.get("own_pyramid"):
            self.send("new_game") if self.view["ending"] else self.make_a_move()
        self.session.close()

    def answer_check(self, question):
        value, fact = solved(question)
        if not self.kind.knows(self, fact):
            value = self.kind.guess(self)
        self.answer("answer", question=question, value=value)
        if self.view.get("check") and self.view["check"]["solution"]:
            self.seen_today.add(fact)
            self.send("next_question")

    def make_a_move(self):
        """Try cards until the table changes."""
        table, target = (
            self.view["table"]["states"],
            self.session.board.current.game.deal.rules.target,
        )
        free = [read_card(code) for code, state in cards_in(self.view).items() if state == "free"]
        if kings := [card for card in free if card.value == target]:
            self.send("remove", cards=[str(kings[0])])
            return
        for first, second in self.pairs_to_try(free, target):
            self.answer("remove", cards=[str(first), str(second)])
            if self.view["table"]["states"] != table:
                self.seen_today.add(fact_of(first.value, target))
                return

    def pairs_to_try(self, free, target):
        """A child who does not know a card's partner tries each other value in turn."""
        self.rng.shuffle(free)
        right = [(a, b) for a in free for b in free if a != b and a.value + b.value == target]
        if self.kind.matches_by_size:
            yield max(free, key=lambda it: it.value), min(reversed(free), key=lambda it: it.value)
        first, partner = right[0]
        ruled_out = {first.value, target, *(value for fact in self.kind.known for value in fact)}
        guesses = [*{it.value: it for it in free if it.value not in ruled_out}.values()]
        self.rng.shuffle(guesses)
        while guesses and not self.kind.knows(self, fact_of(first.value, target)):
            yield first, guesses.pop()
        yield first, partner


def school_days(title, seed, days=10):
    """Return, for each day, the report's row for each thirteen, with whether it needs help."""
    kind, rng, found = KINDS[title], random.Random(seed), []
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for owner, name, stand_in in (
            (jobs, "in_background", at_once),
            (os, "fsync", lambda _: None),
            (practice, "Random", lambda _: random.Random(rng.random())),
            (progress, "random_id", lambda length=8: f"{rng.getrandbits(64):016x}"[:length]),
        ):
            stack.enter_context(mock.patch.object(owner, name, stand_in))
        child = Child(kind, seed, folder, stack.enter_context(calendar()))
        labels = {f"{low} + {high}" for low, high in {*FACTS} - {*kind.known}}
        for _ in range(days):
            child.spend_a_day()
            report = class_report(folder)
            needs = report.needs_help.get(child.name, [])
            rows = [row for row in report.rows if row["fact"] in labels]
            assert len(rows) == len(labels)
            found.append([row | {"needs_help": row["fact"] in needs} for row in rows])
    return found


def share(children, column, days):
    """The share of the children's facts for which a column is true on any of these days, from 1."""
    facts = (rows for child in children for rows in zip(*child, strict=True))
    found = [any(rows[day - 1][column] for day in days) for rows in facts]
    return sum(found) / len(found)
