"""A class without a browser: its teacher, its tablets, and records made to order."""

import base64
import errno
import json
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count
from unittest import mock

from giza_widget import class_report
from giza_widget.classroom.desk import Desk
from giza_widget.classroom.seats import Seats
from giza_widget.classroom.teacher import Teacher
from giza_widget.engine.cards import read_card
from giza_widget.storage.class_folders import games_folder
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.record_files import append_records
from giza_widget.storage.records import Record, instant, now, random_id
from giza_widget.teaching.class_plan import LatestPlan
from tests.player import cards_in, job_threads, view_in

ASSIGNMENT = {"level": None, "facts": [], "language": "en", "speak": False, "dots": False}
ASSIGNMENT |= {"check": False, "fluent_seconds": 6}
_numbers = count(1)


def answer(folder, name, fact, tries, days_ago=0):
    """A letter for each try: r for right, h for a hint, and o, t or c for a kind of slip."""
    slips = {"o": "off by one", "t": "made ten", "c": "court value"}
    time = (datetime.now().astimezone() - timedelta(days=days_ago)).isoformat(timespec="seconds")
    events = {"r": {"event": "right"}, "h": {"event": "help", "step": "prompt"}}
    events |= {letter: {"event": "wrong", "slip": slip} for letter, slip in slips.items()}
    made = (
        Record(learner=name, time=time, fact=fact, deal=f"{next(_numbers)}", **events[letter])
        for letter in tries
    )
    append_records(folder / file_name(name), (it._replace(id=random_id(16)) for it in made))


def draft_of(text, **changes):
    """A class list as the page sends it."""
    return {"text": text, "ticks": {}, "names": {}, "answers": {}} | changes


@contextmanager
def full_disk():
    """Every write fails as it is flushed to the disk."""
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        yield


def seats_in(folder):
    return Seats(folder, games_folder(folder), LatestPlan(folder))


def tries(folder):
    totals = {}
    for row in class_report(folder).rows:
        totals[row["learner"]] = totals.get(row["learner"], 0) + row["tries"]
    return totals


def pair_among(codes, target=13, is_right=True):
    pairs = ([one, other] for one in codes for other in codes if one != other)
    sums = ((pair, sum(read_card(code).value for code in pair)) for pair in pairs)
    return next((pair for pair, total in sums if (total == target) == is_right), None)


class TeacherAtPage:
    def __init__(self, folder):
        self.teacher = Teacher(folder, "127.0.0.1")
        self._finish_reading()

    def _finish_reading(self):
        while self.view["is_reading"]:
            self.teacher.refresh()

    def id_of(self, name):
        return next(row["id"] for row in self.view["learners"] if row["name"] == name)

    @property
    def names(self):
        return [row["name"] for row in self.view["learners"]]

    def turns(self, name):
        """The keys of a learner's turns, the latest first."""
        self.do("download")  # which reads the folder without waiting for a rest
        return [key for key, _ in self.teacher.state()["_turns"][self.id_of(name)]]

    @property
    def view(self):
        return json.loads(json.dumps(self.teacher.state()["_view"]))

    def ask(self, request_type, **fields):
        self.teacher.receive({"type": request_type, "sender": "t", "id": next(_numbers), **fields})
        self._finish_reading()
        return self.teacher.state()["_reply"]

    def do(self, request_type, **fields):
        reply = self.ask(request_type, **fields)
        assert reply["tone"] == "good", reply
        return reply

    def save(self, names, **assignment):
        return self.do("save", draft=draft_of(names), assignment=ASSIGNMENT | assignment)

    def rename(self, name, to):
        return self.do("rename", child=self.id_of(name), to=to)

    def merge(self, name, into):
        return self.do("merge", learner=self.id_of(name), into=self.id_of(into))

    def undo(self):
        change = self.view["changes"][0]
        return self.do("undo", kind=change["kind"], subject=change["subject"])

    def take(self, data):
        return self.ask("take", title="work.jsonl", data=base64.b64encode(data).decode())


class Tablet:
    """It does what js/src/classroom/connection.ts does. `state` and `deliver` reach the desk."""

    def __init__(self):
        self.id = self.sender = f"tablet{next(_numbers)}"
        self.child, self.serial, self.sent = None, 0, 0

    def sit(self, name, claim="tap"):
        """Tap a name, or with None press Next child."""
        self.child = next((it["id"] for it in self.desk["names"] if it["name"] == name), name)
        return self.beat(claim)

    def beat(self, claim=None):
        self.post({"child": self.child, "claim": claim})
        self.child = self.desk["child"]
        return self

    @property
    def name(self):
        return next(
            (it["name"] for it in self.desk["names"] if it["id"] == self.desk["child"]), None
        )

    def post(self, message):
        self.serial += 1
        self.deliver({"serial": self.serial, "tablet": self.id, **message})

    def letter(self, request_type, **fields):
        self.sent += 1
        envelope = {"type": request_type, "sender": self.sender, "id": self.sent}
        request, ticket = envelope | {"game": self.view["game"]} | fields, self.state["_ticket"]
        after_ms = round(1000 * (instant(now()) - instant(json.loads(ticket)["time"])))
        letter = {"request": request, "ticket": ticket, "after_ms": after_ms}
        return {"child": self.child, "letter": letter}

    def answer(self, is_right=True):
        free = [code for code, state in cards_in(self.view).items() if state == "free"]
        return self.letter("remove", cards=pair_among(free, is_right=is_right))

    @property
    def view(self):
        return view_in(self.state)

    @property
    def desk(self):
        return self.state["_desk"]


class TabletAtDesk(Tablet):
    def __init__(self, seats):
        super().__init__()
        self.at = None
        self.join(seats)

    def join(self, seats):
        """Load the page, or load it again."""
        if self.at:
            self.at.close()
        self.at, self.serial = Desk(seats), 0
        self.at.watch(lambda: setattr(self, "state", json.loads(json.dumps(self.at.state()))))
        return self

    def deliver(self, message):
        self.at.receive(message)
        for thread in job_threads():
            thread.join()
