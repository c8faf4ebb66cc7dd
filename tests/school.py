"""A class without a browser: its teacher, its tablets, and records made to order."""

import base64
import json
from datetime import datetime, timedelta
from itertools import count

from giza_widget import class_report
from giza_widget.classroom.desk import Desk
from giza_widget.classroom.teacher import Teacher
from giza_widget.engine.cards import read_card
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.record_files import append_records
from giza_widget.storage.records import Record
from tests.player import cards_in, job_threads, view_in

ASSIGNMENT = {"level": None, "facts": [], "language": "en", "speak": False, "dots": False}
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
    append_records(folder / file_name(name), made)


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

    @property
    def view(self):
        return json.loads(json.dumps(self.teacher.state()["_view"]))

    def ask(self, request_type, **fields):
        self.teacher.receive({"type": request_type, "sender": "t", "id": next(_numbers), **fields})
        return self.teacher.state()["_reply"]

    def do(self, request_type, **fields):
        reply = self.ask(request_type, **fields)
        assert reply["tone"] == "good", reply
        return reply

    def save(self, names, **assignment):
        return self.do("save", names=names, assignment=ASSIGNMENT | assignment)

    def take(self, data):
        return self.ask("take", title="work.jsonl", data=base64.b64encode(data).decode())


class Tablet:
    """It does what js/src/classroom/line.ts does. `state` and `deliver` reach the desk."""

    def __init__(self):
        self.sender, self.child, self.serial, self.sent = f"tablet{next(_numbers)}", None, 0, 0

    def sit(self, child):
        self.child = child
        self.post({"child": child})
        return self

    def post(self, letter):
        self.serial += 1
        self.deliver({"serial": self.serial, **letter})

    def letter(self, request_type, **fields):
        self.sent += 1
        envelope = {"type": request_type, "sender": self.sender, "id": self.sent}
        return {"child": self.child, "request": envelope | {"game": self.view["game"]} | fields}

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
        self.at = Desk(seats)
        self.at.watch(lambda: setattr(self, "state", json.loads(json.dumps(self.at.state()))))

    def deliver(self, message):
        self.at.receive(message)
        for thread in job_threads():
            thread.join()
