"""Whatever happens in a school year, the report equals the taps."""

import json
import os
import shutil
import tempfile
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from giza_widget import class_report
from giza_widget.board import jobs, learner
from giza_widget.engine.cards import read_card
from giza_widget.storage import records
from giza_widget.support import retries
from tests.board.schoolday import at_once, quick_deal
from tests.school import TabletAtDesk, TeacherAtPage, draft_of, full_disk, seats_in
from tests.support import EXAMPLES, run_machine, sample_of

NAMES = st.sampled_from(["Sam", "Sam", "Ada", "ada", "Ann-Marie", "Ann Marie"])
tablets = st.sampled_from([0, 0, 1])
picks = st.integers(0, 30)
has_room = precondition(lambda self: not self.is_full)


@dataclass(eq=False)
class Tap:
    child: str
    turn: tuple[str, str]
    is_right: bool
    has_arrived: bool = False


class SchoolTablet(TabletAtDesk):
    """It keeps each letter until Python has saved it, as js/src/classroom/outbox.ts does."""

    def __init__(self, seats):
        self.outbox, self.is_online, self.clock_error, self.paired = [], True, 0, set()
        super().__init__(seats)

    def send(self, message, tap):
        message["letter"]["after_ms"] += self.clock_error
        self.outbox.append([None, message, tap])
        self.flush()

    def flush(self):
        for entry in self.outbox if self.is_online else ():
            if entry[0] is None:
                self.post(entry[1])
                entry[0], entry[2].has_arrived = self.serial, True
        if self.is_online:
            self.beat().paired.clear()
            self.outbox = [each for each in self.outbox if each[0] > self.state["_saved"]]

    def reload(self, seats):
        self.join(seats).is_online = True
        for entry in self.outbox:
            entry[0] = None
        self.flush()


class SchoolYear(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.days, ticks = Path(tempfile.mkdtemp()), 0, count()
        machine = self

        class Clock(datetime):
            @classmethod
            def now(cls):
                return datetime(2026, 9, 1, 9) + timedelta(machine.days, milliseconds=next(ticks))

        self.patch, self.disk, self.is_full = pytest.MonkeyPatch(), ExitStack(), False
        self.patch.setattr(records, "datetime", Clock)
        self.patch.setattr(learner, "finding_practice_deal", quick_deal)
        self.patch.setattr(jobs, "in_background", at_once)
        self.patch.setattr(retries, "_retry_after_a_pause", lambda: None)
        self.patch.setattr(os, "fsync", lambda _: None)
        self.teacher = TeacherAtPage(self.folder)
        self.teacher.save("Sam\nSam\nAda")
        self.seats = seats_in(self.folder)
        self.tablets = [SchoolTablet(self.seats).sit(name) for name in ("Sam", "Sam 2")]
        self.taps, self.merged, self.moved, self.erased = [], {}, {}, set()

    def teardown(self):
        self.disk.close()
        self.patch.undo()
        retries._pending.clear()
        shutil.rmtree(self.folder)

    def listed(self, pick):
        rows = self.teacher.view["learners"]
        return rows[pick % len(rows)]["id"]

    def owner(self, child):
        return self.owner(self.merged[child]) if child in self.merged else child

    def counts_for(self, tap):
        return self.owner(self.moved.get(tap.turn, tap.child))

    # The children

    @rule(at=tablets, pick=picks, claim=st.sampled_from(["tap", "insist"]))
    def tap_a_name(self, at, pick, claim):
        if (tablet := self.tablets[at]).is_online:
            tablet.sit(None).sit(self.listed(pick), claim)

    @rule(at=tablets, answers=st.lists(st.booleans(), min_size=1, max_size=3))
    def answer(self, at, answers):
        tablet = self.tablets[at]
        for is_right in answers:
            if not (tablet.child and tablet.desk["child"]):
                return
            ticket = json.loads(tablet.state["_ticket"])
            free = [card for card in ticket["free"].split() if card not in tablet.paired]
            pairs = [[one, other] for one in free for other in free if one != other]
            sums = ((pair, sum(read_card(card).value for card in pair)) for pair in pairs)
            cards = next((pair for pair, total in sums if (total == 13) == is_right), None)
            if cards:
                tablet.paired.update(cards * is_right)
                self.taps.append(tap := Tap(tablet.child, (ticket["turn"], tablet.child), is_right))
                tablet.send(tablet.letter("remove", cards=cards), tap)
            elif tablet.is_online:
                tablet.post(tablet.letter("new_game"))

    @rule(at=tablets)
    def lose_the_network(self, at):
        tablet = self.tablets[at]
        tablet.is_online, tablet.child = False, tablet.desk["child"]
        tablet.at.watch(lambda: None)

    @rule(at=tablets)
    def reload(self, at):
        self.tablets[at].reload(self.seats)

    @rule(at=tablets, days=st.sampled_from([0, 365, -20_000]))
    def set_a_tablets_clock(self, at, days):
        self.tablets[at].clock_error = days * 86_400_000

    # The computer

    @rule()
    def fill_or_free_the_disk(self):
        self.is_full = not self.is_full
        self.disk.enter_context(full_disk()) if self.is_full else self.disk.close()
        retries.retry_now()

    @rule()
    def be_killed_and_start_again(self):
        retries._pending.clear()
        self.teacher, self.seats = TeacherAtPage(self.folder), seats_in(self.folder)
        for tablet in self.tablets:
            for _, _, tap in tablet.outbox:
                tap.has_arrived &= self._is_on_disk(tablet, tap)
            if tablet.is_online:
                tablet.reload(self.seats)

    def _is_on_disk(self, tablet, tap):
        (request,) = (it["letter"]["request"] for _, it, each in tablet.outbox if each is tap)
        wanted = f'"{request["sender"]}-{request["id"]}"'
        return any(wanted in path.read_text() for path in self.folder.glob("*.jsonl"))

    @has_room
    @rule(level=st.sampled_from(["1", "4"]))
    def end_the_class_and_start_tomorrows(self, level):
        self.teacher.do("end")
        self.days += 1
        assignment = self.teacher.view["assignment"] | {"level": level}
        self.teacher.do("save", draft=None, assignment=assignment)
        for tablet in self.tablets:
            tablet.child = None
        self.be_killed_and_start_again()

    @has_room
    @rule(pick=picks, suffix=st.sampled_from(["-backup.jsonl", " (2).jsonl", ".jsonl.bak", ""]))
    def copy_or_hand_in_a_file(self, pick, suffix):
        if files := [path for path in sorted(self.folder.glob("*.jsonl")) if path.stat().st_size]:
            path = files[pick % len(files)]
            if suffix:
                shutil.copy(path, path.with_name(path.stem + suffix))
            else:
                assert "nothing new" in self.teacher.take(path.read_bytes())["text"]

    # The teacher, whose changes are refused on a full disk

    def did(self, request_type, **fields):
        reply = self.teacher.ask(request_type, **fields)
        assert "went wrong" not in reply["text"]
        return reply["tone"] == "good"

    @rule(pick=picks, name=NAMES)
    def rename(self, pick, name):
        self.did("rename", child=self.listed(pick), to=name)

    @rule(name=NAMES)
    def add_a_child(self, name):
        draft = draft_of("\n".join([*self.teacher.names, name]))
        questions = self.teacher.do("read_list", draft=draft)["reading"]["questions"]
        self.did("use_list", draft=draft | {"answers": {str(it["row"]): "new" for it in questions}})

    @precondition(lambda self: len(self.teacher.names) > 1)
    @rule(pick=picks, is_merger=st.booleans())
    def merge_or_remove(self, pick, is_merger):
        child, other = self.listed(pick), self.listed(pick + 1)
        if not is_merger:
            self.did("remove", learner=child)
        elif self.did("merge", learner=child, into=other):
            self.merged[child] = other

    @has_room
    @rule(pick=picks, to=picks)
    def move_a_turn(self, pick, to):
        name = self.teacher.names[pick % len(self.teacher.names)]
        for key in self.teacher.turns(name)[:1]:
            if self.did("move_turn", learner=self.listed(pick), turn=key, to=self.listed(to)):
                self.moved[self._turn(key)] = self.listed(to)

    def _turn(self, key):
        child, turn, _ = key.split("|")
        return turn, child

    @rule(pick=picks)
    def undo(self, pick):
        if changes := self.teacher.view["changes"]:
            kind, subject = (changes[pick % len(changes)][it] for it in ("kind", "subject"))
            if self.did("undo", kind=kind, subject=subject):
                self.merged.pop(subject if kind == "merge" else None, None)
                self.moved.pop(self._turn(subject) if kind == "move" else None, None)

    @precondition(lambda self: not self.is_full and len(self.teacher.names) > 1)
    @rule(pick=picks)
    def erase(self, pick):
        child = self.listed(pick)
        self.teacher.do("erase", learner=child)
        gone = {child} | {each for each in self.merged if self.owner(each) == child}
        for tap in self.taps.copy():
            if tap.has_arrived and self.counts_for(tap) == child:
                self.taps.remove(tap)
            elif tap.child in gone and tap.has_arrived:
                tap.child, tap.turn = self.moved[tap.turn], None
            elif tap.child in gone:
                self.taps.remove(tap)
        self.merged = {it: to for it, to in self.merged.items() if it not in gone}
        self.moved = {it: to for it, to in self.moved.items() if gone.isdisjoint((it[1], to))}
        assert not any(child in path.read_text() for path in self.folder.glob("*.jsonl*"))

    @has_room
    @invariant()
    def the_report_equals_the_taps(self):
        names = {row["id"]: row["name"] for row in self.teacher.view["learners"]}
        tapped, reported = Counter(), Counter()
        for tap in self.taps:
            if tap.has_arrived and (name := names.get(self.counts_for(tap))):
                tapped[name, tap.is_right] += 1
        report = class_report(self.folder)
        for row in report.rows:
            reported[row["learner"], True] += row["right"]
            reported[row["learner"], False] += row["tries"] - row["right"]
        assert (+reported, report.problems) == (tapped, [])


@sample_of(EXAMPLES // 2)
def test_any_school_year(count):
    run_machine(SchoolYear, count)
