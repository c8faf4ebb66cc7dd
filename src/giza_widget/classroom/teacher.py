"""What the teacher's page can ask for."""

import base64
import logging
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, TypedDict

from giza_widget.board.jobs import Action
from giza_widget.board.requests import handlers_of, request
from giza_widget.classroom import sharing
from giza_widget.classroom.class_folder import ClassFolder
from giza_widget.classroom.site import read_site, site_link
from giza_widget.classroom.teacher_view import (
    ListReading,
    Parcel,
    Reply,
    Row,
    TeacherView,
    choices,
    link_to,
)
from giza_widget.storage.class_records import take_in
from giza_widget.support.errors import GizaError, InvalidFile, InvalidSetting
from giza_widget.support.shapes import checked
from giza_widget.support.words import counted, listed, quoted
from giza_widget.teaching.class_plan import read_assignment, saved_assignment
from giza_widget.teaching.register import read_register
from giza_widget.teaching.report_page import printable
from giza_widget.teaching.worksheets import worksheet

log = logging.getLogger("giza_widget")


class _Envelope(TypedDict):
    type: str
    sender: str
    id: int


class Teacher:
    _reply: Reply
    """To the latest request. `guarded` begins each afresh."""

    def __init__(self, folder: Path, address: str) -> None:
        self._folder, self._address = ClassFolder(folder), address
        self._trouble = ""
        self._publish: Action = lambda: None
        self.guarded(self.refresh)

    @request()
    def refresh(self) -> None:
        try:
            if self._folder.is_rested:
                self._folder.read()
            self._trouble = ""
        except GizaError as fault:
            self._trouble = f"{fault} Nothing has been changed."
        if (running := sharing.running_class(self._folder.path)) and running.has_stopped:
            sharing.end_class(self._folder.path)
            raise GizaError("The children's page has stopped. Start the class again.")

    @request()
    def read_list(self, names: str) -> None:
        found, notes = read_register(names, self._names)
        self._reply["reading"] = ListReading(names=found, notes=notes)

    @request()
    def save(self, names: str, assignment: dict[str, Any]) -> None:
        self._folder.read()
        found, notes = read_register(names, self._names)
        if not found:
            raise InvalidSetting("The class list is empty. Paste or type the children's names.")
        before = self._folder.plan
        plan = before.with_names(found)
        gone = (it.name for it in self._folder.learners if before.child(it.name))
        if left := [name for name in gone if not plan.child(name)]:
            advice = "If a new name is the same child, merge the two below."
            notes.append(f"{listed(left)} left the list, with answers. {advice}")
        self._folder.save(replace(plan, assignment=read_assignment(assignment)))
        self._reply["reading"] = ListReading(names=found, notes=notes)
        self._say(f"Saved, with {counted(len(found), 'child', 'children')}.", *notes)

    @request()
    def start(self, names: str, assignment: dict[str, Any], address: str) -> None:
        sharing.read_address(address)
        self.save(names, assignment)
        if not sharing.running_class(self._folder.path):  # another page may have started it
            self.share(address)

    @request()
    def share(self, address: str) -> None:
        sharing.start_class(self._folder.path, address)
        self._address = address

    @request()
    def end(self) -> None:
        sharing.end_class(self._folder.path)
        self._folder.read()
        self._say("The class has ended, and its link no longer works.")

    @request()
    def rename(self, name: str, to: str) -> None:
        self._folder.read()
        self._say(f"{name} is now {self._folder.rename(name, to)}, with every answer.")

    @request()
    def set_language(self, name: str, language: str | None) -> None:
        self._folder.read()
        self._folder.save(self._folder.plan.with_language(name, language))

    @request()
    def link_site(self, names: str, assignment: dict[str, Any], site: str) -> None:
        site = read_site(site)
        self.save(names, assignment)
        self._folder.save(replace(self._folder.plan, site=site))

    @request()
    def take(self, title: str, data: str | None) -> None:
        """`data` is the file in base 64, or None if it is too large to send."""
        if data is None:
            raise InvalidFile(f"{title} is too large to have been handed in.")
        folder = self._folder
        folder.read()
        added, problems = take_in(folder.path, folder.plan.name_now, title, base64.b64decode(data))
        folder.read()
        news = [
            f"{counted(count, 'answer')} from {name or 'no name'}"
            + ("" if folder.plan.child(name) else " (not on the class list)")
            for name, count in added.items()
            if count
        ]
        self._say(f"{title}: {listed(news) or 'nothing new'}.", *problems)

    @request()
    def download(self) -> None:
        self._folder.read()
        # Excel needs the byte-order mark to read names that are not in ASCII.
        self._send(f"\ufeff{self._folder.report.to_csv()}", f"giza-report-{date.today()}.csv")

    @request()
    def print_report(self) -> None:
        self._folder.read()
        self._send(printable(self._folder.report._repr_html_()))

    @request()
    def print_sheet(self, assignment: dict[str, Any]) -> None:
        self._send(worksheet(read_assignment(assignment).lesson).html)

    @request()
    def print_help(self) -> None:
        self._folder.read()
        self._send(worksheet(self._folder.report).html)

    def _say(self, *sentences: str) -> None:
        self._reply["text"] = " ".join(sentences)

    def _send(self, text: str, file_name: str | None = None) -> None:
        self._reply["parcel"] = Parcel(file_name=file_name, text=text)

    @property
    def _names(self) -> list[str]:
        return [child.name for child in self._folder.plan.children]

    def state(self) -> dict[str, Any]:
        report = self._folder.report._repr_html_()
        return {"_view": self._view(), "_report": report, "_reply": self._reply}

    def _view(self) -> TeacherView:
        folder, plan = self._folder, self._folder.plan
        running = sharing.running_class(folder.path)
        address = running.address if running else self._address
        addresses = sharing.own_addresses()
        if address != sharing.THIS_COMPUTER:
            addresses.setdefault(address, "as you asked")
        doings = running.doings if running else {}
        rows = [
            Row(name=it.name, is_listed=True, language=it.language, doing=doings.get(it.name))
            for it in plan.children
        ]
        unlisted = (it.name for it in folder.learners if not plan.child(it.name))
        rows += [Row(name=it, is_listed=False, language=None, doing=None) for it in unlisted]
        return TeacherView(
            folder=str(folder.path),
            trouble=self._trouble,
            choices=choices(addresses),
            assignment=saved_assignment(plan.assignment),
            learners=rows,
            address=address,
            link=link_to(running.link) if running else None,
            is_shared=address != sharing.THIS_COMPUTER,
            site=plan.site,
            site_link=link_to(site_link(plan)) if plan.site else None,
            in_need=len(folder.report.needs_help),
        )

    def receive(self, content: object) -> None:
        def answer() -> None:
            envelope = checked(_Envelope, content)
            self._reply |= {"sender": envelope["sender"], "id": envelope["id"]}
            if not (handler := handlers_of(self).get(envelope["type"])):
                raise GizaError(f"The page cannot do {quoted(envelope['type'])}.")
            handler(content)

        self.guarded(answer)

    def guarded(self, action: Action) -> None:
        self._reply = Reply(sender="", id=0, text="", tone="good", reading=None, parcel=None)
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
