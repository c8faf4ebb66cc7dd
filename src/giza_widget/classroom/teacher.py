"""What the teacher's page can ask for."""

import base64
import logging
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, TypedDict

from giza_widget.board.jobs import Action
from giza_widget.board.requests import Handler, handlers_of, request
from giza_widget.classroom import sharing
from giza_widget.classroom.addresses import (
    THIS_COMPUTER,
    is_still_ours,
    own_addresses,
    read_address,
)
from giza_widget.classroom.children_panel import ChildrenPanel
from giza_widget.classroom.class_folder import ClassFolder
from giza_widget.classroom.class_list import MOST_COLUMNS, MOST_ROWS, ClassList, ListDraft, lines_in
from giza_widget.classroom.site import read_site, site_link
from giza_widget.classroom.teacher_view import (
    Parcel,
    Reply,
    TeacherView,
    answers_in,
    choices,
    latest_turns,
    link_to,
    rows_of,
    summary_of,
    undoables,
)
from giza_widget.storage import spreadsheets
from giza_widget.storage.class_folders import class_folders, last_open, remember_open, unused_folder
from giza_widget.storage.record_store import read_handed_in
from giza_widget.storage.records import is_name_id, tidy_name
from giza_widget.support.errors import GizaError, InvalidFile, InvalidSetting
from giza_widget.support.shapes import checked
from giza_widget.support.words import counted, listed, quoted
from giza_widget.teaching.class_plan import (
    ClassPlan,
    LatestPlan,
    read_assignment,
    saved_assignment,
    write_plan,
)
from giza_widget.teaching.family_page import family_pages
from giza_widget.teaching.report import ALL_COLUMNS, ClassReport, clock_warnings
from giza_widget.teaching.report_page import printable
from giza_widget.teaching.roster import Child, Roster, unused_name
from giza_widget.teaching.worksheets import worksheet

log = logging.getLogger("giza_widget")


class _Envelope(TypedDict):
    type: str
    sender: str
    id: int


class Teacher:
    _reply: Reply
    """To the latest request. `guarded` begins each afresh."""

    def __init__(self, home: Path, address: str | None) -> None:
        """Without an address it is a family's page, which has no class to start."""
        self._home, self._address = home, address
        self._folder = ClassFolder(last_open(home) if address else home)
        self._trouble = ""
        self._drawn: tuple[ClassReport | None, dict[str, Any]] = None, {"_report": "", "_turns": {}}
        self._publish: Action = lambda: None
        self.guarded(self.refresh)

    @property
    def handlers(self) -> dict[str, Handler]:
        return handlers_of(self, ChildrenPanel(self._folder, self._say))

    @request()
    def refresh(self) -> None:
        """Read what has changed in the folder, and work on the report for one time slice."""
        for folder in class_folders(self._home) if self._address else ():
            sharing.keep_class_on(folder)
        try:
            self._folder.read_plan()
            self._folder.read_some()
            self._trouble = ""
        except GizaError as fault:
            self._trouble = f"{fault} Nothing has been changed."

    # The classes

    @request()
    def open_class(self, folder: str) -> None:
        if Path(folder) not in class_folders(self._home):
            raise InvalidSetting("That class is no longer in your folder.")
        self._folder = ClassFolder(Path(folder))
        remember_open(self._home, Path(folder))

    @request()
    def add_class(self, name: str) -> None:
        self._add_class(name, Roster())

    @request()
    def rename_class(self, name: str) -> None:
        name = self._class_name(name, besides=self._folder.path)
        self._folder.save(replace(self._folder.plan, name=name))

    def _add_class(self, name: str, roster: Roster) -> None:
        plan = ClassPlan(roster, name=self._class_name(name), site=self._folder.plan.site)
        write_plan(folder := unused_folder(self._home), plan)
        self.open_class(str(folder))
        self._folder.read_plan()

    def _class_name(self, typed: str, besides: Path | None = None) -> str:
        if not (name := tidy_name(typed)):
            raise InvalidSetting("Type the class's name first.")
        return unused_name(name, (it.name for at, it in self._plans().items() if at != besides))

    def _plans(self) -> dict[Path, ClassPlan]:
        return {folder: LatestPlan(folder)() for folder in class_folders(self._home)}

    # The class list and the lesson

    @request()
    def read_list(self, draft: ListDraft) -> None:
        self._reply["reading"] = self._class_list(draft).reading()

    @request()
    def read_list_file(self, title: str, data: str | None) -> None:
        text, sheet = spreadsheets.text_of(title, _unpacked(title, data), MOST_ROWS, MOST_COLUMNS)
        if not lines_in(text):
            raise InvalidFile(f"{title} is empty.")
        self._reply["pasted"] = text
        self._say(sheet and f"This is the sheet “{sheet}”. For another, copy and paste its names.")

    @request()
    def use_list(self, draft: ListDraft) -> None:
        class_list = self._class_list(draft)
        children = class_list.children()
        if class_list.new_class:
            self._add_class(class_list.new_class, Roster(tuple(children)))
        else:
            self._folder.save_roster(self._folder.plan.roster.with_list(children))
        self._say(f"Saved, with {counted(len(children), 'child', 'children')}.")

    def _class_list(self, draft: ListDraft) -> ClassList:
        roster, learners = self._folder.plan.roster, self._folder.learners.values()
        away = [child for child in roster.children if child.id in roster.removed]
        # These have ids but no place in the class's file, as when that file has been lost.
        strays = [it for it in learners if not (is_name_id(it.id) or roster.child(it.id))]
        strays = [it for it in strays if not it.is_nobody and it.id not in roster.merges]
        notes = {
            it.id: f" ({'left; ' * (it.id in roster.removed)}{summary_of(it)})" for it in learners
        }
        found = [Child(each.name, id=each.id) for each in strays]
        if not roster.children:
            return ClassList(draft, found, away, notes)
        return ClassList(draft, roster.listed, away + found, notes)

    @request()
    def save(self, draft: ListDraft | None, assignment: dict[str, Any]) -> None:
        """Without a draft, the list stays as it is."""
        lesson, roster = read_assignment(assignment), self._folder.plan.roster
        if draft and (class_list := self._class_list(draft)).is_proposal:
            raise InvalidSetting("Check the names first, and press “Use these names”.")
        roster = roster.with_list(class_list.children()) if draft else roster
        if not roster.listed:
            raise InvalidSetting("The class list is empty. Paste or type the children's names.")
        self._folder.save(replace(self._folder.plan, roster=roster, assignment=lesson))
        children = counted(len(roster.listed), "child", "children")
        self._say(f"Saved, with {children}." if self._address else "Saved.")

    @request()
    def start(self, draft: ListDraft | None, assignment: dict[str, Any], address: str) -> None:
        read_address(address)
        self.save(draft, assignment)
        if not sharing.running_class(self._folder.path):  # another page may have started it
            self.share(address)

    @request()
    def share(self, address: str) -> None:
        sharing.start_class(self._folder.path, address)
        self._address = address

    @request()
    def end(self) -> None:
        sharing.end_class(self._folder.path)
        self._folder.read_soon()
        self._say("The class has ended, and its link no longer works.")

    # The site

    @request()
    def link_site(self, draft: ListDraft | None, assignment: dict[str, Any], site: str) -> None:
        site = read_site(site)
        self.save(draft, assignment)
        self._folder.save(replace(self._folder.plan, site=site))

    @request()
    def take(self, title: str, data: str | None) -> None:
        folder, (batches, problems) = self._folder, read_handed_in(title, _unpacked(title, data))
        for path, plan in self._plans().items():
            if path != folder.path and any(
                plan.roster.child(it.author) for it in batches if not is_name_id(it.author)
            ):
                raise InvalidFile(f"{title} is from {plan.name}. Switch to that class to take it.")
        news = []
        for learner_id, records in folder.take_in(batches).items():
            if (learner := folder.learners.get(learner_id)) and any(it.fact for it in records):
                is_listed = folder.plan.roster.child(learner_id) in folder.plan.roster.listed
                where = "" if is_listed else " (not on the class list)"
                news.append(f"{answers_in(records)} from {learner.name}{where}")
                problems += clock_warnings(learner.name, records)
        self._say(" ".join([f"{title}: {listed(news) or 'nothing new'}.", *problems]))

    # Downloading and printing

    @request()
    def download(self) -> None:
        rows = (row.values() for row in self._folder.read_all()._table)
        data = base64.b64encode(spreadsheets.workbook("Report", ALL_COLUMNS, rows)).decode()
        self._send(data, f"{self._folder.plan.name} {date.today()}.xlsx")

    @request()
    def print_report(self) -> None:
        self._send(printable(self._folder.read_all()._repr_html_(), self._folder.plan.name))

    @request()
    def print_for_families(self, learner: str | None = None) -> None:
        """Without a learner, there is a page for each child who has played."""
        everyone = self._folder.read_all()._learners
        self._send(family_pages([it for it in everyone if learner in (None, it.id)]))

    @request()
    def print_sheet(self, assignment: dict[str, Any]) -> None:
        self._send(worksheet(read_assignment(assignment).lesson).html)

    @request()
    def print_help(self) -> None:
        self._send(worksheet(self._folder.read_all()).html)

    def _say(self, text: str) -> None:
        self._reply["text"] = text

    def _send(self, text: str, file_name: str | None = None) -> None:
        self._reply["parcel"] = Parcel(file_name=file_name, text=text)

    def state(self) -> dict[str, Any]:
        if (report := self._folder.report) is not self._drawn[0]:
            turns = {each.id: latest_turns(each) for each in self._folder.learners.values()}
            self._drawn = (
                report,
                {"_report": report._repr_html_() if report else "", "_turns": turns},
            )
        return {"_view": self._view(), "_reply": self._reply, **self._drawn[1]}

    def _view(self) -> TeacherView:
        folder, plan, roster = self._folder, self._folder.plan, self._folder.plan.roster
        running = sharing.running_class(folder.path)
        addresses = own_addresses() if self._address else {}
        asked = running.sharing["address"] if running else self._address or THIS_COMPUTER
        is_lost = not (running.is_reachable if running else is_still_ours(asked))
        address = THIS_COMPUTER if is_lost else asked
        if address != THIS_COMPUTER:
            addresses.setdefault(address, "as you asked")
        return TeacherView(
            folder=str(folder.path),
            classes=[
                (str(path), f"{each.name}{' (on)' * bool(sharing.running_class(path))}")
                for path, each in self._plans().items()
            ],
            class_name=plan.name,
            is_at_home=not self._address,
            is_reading=folder.is_reading,
            trouble=self._trouble or sharing.trouble_with(folder.path),
            choices=choices(addresses),
            assignment=saved_assignment(plan.assignment),
            learners=rows_of(roster, folder.learners, running.doings if running else {}),
            changes=undoables(roster),
            address=address,
            link=link_to(running.link) if running else None,
            reach="lost" if is_lost else "this computer" if address == THIS_COMPUTER else "shared",
            site=plan.site,
            site_link=link_to(site_link(plan)) if plan.site and roster.listed else None,
            in_need=len(folder.report.needs_help) if folder.report else 0,
        )

    def receive(self, content: object) -> None:
        def answer() -> None:
            envelope = checked(_Envelope, content)
            self._reply |= {"sender": envelope["sender"], "id": envelope["id"]}
            if not (handler := self.handlers.get(envelope["type"])):
                raise GizaError(f"The page cannot do {quoted(envelope['type'])}.")
            # A class whose file cannot be read can still be ended, or left for another.
            if envelope["type"] not in ("refresh", "end", "open_class"):
                self._folder.read_plan()
            handler(content)
            if envelope["type"] not in ("refresh", "read_list"):
                self.refresh()

        self.guarded(answer)

    def guarded(self, action: Action) -> None:
        self._reply = Reply(
            sender="", id=0, text="", tone="good", reading=None, pasted=None, parcel=None
        )
        try:
            action()
        except GizaError as refusal:
            self._reply |= {"text": str(refusal), "tone": "refusal"}
        except Exception as fault:
            log.exception("The teacher's page met an error")
            self._reply |= {"text": f"Something went wrong: {fault!r}", "tone": "refusal"}
        self._publish()

    def watch(self, publish: Action) -> None:
        self._publish = publish
        publish()

    def close(self) -> None:
        """The class goes on: closing a page is how every reload begins."""
        self._publish = lambda: None


def _unpacked(title: str, data: str | None) -> bytes:
    """`data` is a file in base 64, or None if the page found it too large to send."""
    if data is None:
        raise InvalidFile(f"{title} is too large: the limit is 10 MB.")
    return base64.b64decode(data)
