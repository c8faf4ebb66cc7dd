"""The children's server, on loopback: with its link one can play, and nothing else."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from unittest.mock import Mock
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from giza_widget import InvalidFile
from giza_widget.apps.gate import MOST_PAGES
from giza_widget.classroom import sharing
from tests.apps.wire import TabletOnWire, socket_of
from tests.browser.servers import is_listening
from tests.player import cards_in
from tests.school import ASSIGNMENT, TeacherAtPage, answer, draft_of, tries
from tests.support import ROOT, until


def started(folder, address="127.0.0.1"):
    teacher = TeacherAtPage(folder)
    teacher.do("start", draft=draft_of("Ada\nBen"), assignment=ASSIGNMENT, address=address)
    return teacher


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("class")


@pytest.fixture(scope="module")
def link(folder):
    answer(folder, "Cy", (4, 9), "ooo")
    teacher = started(folder)
    yield teacher.view["link"]["href"]
    teacher.do("end")


def fetched(address, method="GET", **options):
    parts = urlsplit(address)
    with closing(HTTPConnection(parts.hostname, parts.port, timeout=30)) as connection:
        connection.request(method, parts.path, **options)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def listening():
    (server,) = (
        it for it in psutil.Process().children() if "giza_widget.apps.children" in it.cmdline()
    )
    assert {it.raddr.ip for it in server.net_connections() if it.raddr} <= {"127.0.0.1"}
    return [it.laddr.ip for it in server.net_connections() if it.status == "LISTEN"]


def test_a_child_plays_and_the_teacher_sees_it(link, folder):
    with socket_of(link) as socket:
        tablet = TabletOnWire(socket).sit("Ada")
        tablet.post(tablet.answer())
        tablet.post(tablet.letter("new_game"))
        tablet.wait_for(lambda: tablet.view["game"] == 2)  # it is sent from a job's thread
        reloaded = TeacherAtPage(folder)
        doing = {"state": "playing", "detail": "1 right"}
        until(lambda: reloaded.view["learners"][0]["doing"] == doing)
    assert tries(folder)["Ada"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Wine lists no process's sockets")
def test_it_listens_only_on_this_computer(link):
    assert listening() == ["127.0.0.1"]


def test_the_page_may_load_nothing_from_elsewhere(link):
    status, page, headers = fetched(link)
    assert (status, "default-src 'self'" in headers["Content-Security-Policy"]) == (200, True)
    assert "Ada" not in page
    assert fetched(link.rstrip("/"))[0] == 307


@pytest.mark.parametrize(
    "secret", ["", "guess/", "{}x/", "%C3%A9/", "lib/jquery-3.6.0/jquery-3.6.0.min.js"]
)
def test_nothing_is_served_without_the_secret(link, secret):
    site, own, _ = link.rsplit("/", 2)
    status, page, _ = fetched(f"{site}/{secret.format(own)}")
    assert (status, "Ask for a new one" in page) == (403, True)
    with pytest.raises(InvalidStatus, match="403"), socket_of(f"{site}/{secret.format(own)}"):
        pass


@pytest.mark.parametrize(
    "path",
    [
        *("class.json", "learner-cy.jsonl", "../class.json", "lib/../../class.json", "lib/"),
        *("lib/anywidget-0.0/../../../../../etc/a.js", "lib/%2e%2e/%2e%2e/a.js", "lib/a/a.js"),
        *("api/kernels", "api/contents", "session/1/download/report", "websocket/"),
    ],
)
def test_no_file_or_report_is_served_with_it(link, path):
    assert fetched(link + path)[0] == 404


def test_the_socket_takes_only_moves(link, folder):
    before = {path: path.read_bytes() for path in folder.glob("*.*")}
    with socket_of(link) as socket:
        tablet = TabletOnWire(socket)
        code = tablet.state["_esm"]
        upload = {"method": "uploadInit", "tag": 1, "args": [[{"name": "a", "size": 1}]]}
        for message in (json.dumps(upload), '{"method": "update", "data": {"a": 1}}', "[", b"\0"):
            socket.send(message)
        tablet.send({"method": "update", "state": {"_esm": "alert(1)"}})
        tablet.send({"method": "custom", "content": {"type": "download", "sender": "t", "id": 1}})
        tablet.sit("Cy")
        assert (tablet.state["_esm"], tablet.desk["child"]) == (code, None)
        assert not re.search(r'\bCy\b|"response"|uploadUrl', "".join(tablet.heard))
    assert before == {path: path.read_bytes() for path in folder.glob("*.*")}


def test_a_large_request_is_refused(link):
    status, page, _ = fetched(link, "POST", body=b"x" * 1000)
    assert (status, "too large" in page) == (413, True)
    with socket_of(link) as socket:
        tablet = TabletOnWire(socket)
        with pytest.raises(ConnectionClosed, match="exceeds limit of 16384 bytes"):
            tablet.sit("x" * 20_000)


def test_pages_are_limited_and_one_that_closes_makes_room(link):
    with ExitStack() as sockets:
        for _ in range(MOST_PAGES):
            last = sockets.enter_context(socket_of(link))
        status, page, _ = fetched(link)
        assert (status, "Too many pages are open" in page) == (503, True)
        with pytest.raises(InvalidStatus, match="503"), socket_of(link):
            pass
        last.close()
        until(lambda: fetched(link)[0] == 200)


@pytest.mark.slow
def test_sharing_moves_the_class_and_its_secret_ends_with_it(tmp_path, link, folder):
    sharing.end_class(folder)
    teacher = started(tmp_path)
    first = teacher.view["link"]["href"]
    teacher.do("share", address="127.0.0.2")
    shared = teacher.view["link"]["href"]
    assert (urlsplit(shared).hostname, listening()) == ("127.0.0.2", ["127.0.0.2"])
    assert fetched(first.replace("127.0.0.1", "127.0.0.2"))[0] == 403
    with socket_of(shared) as socket:
        tablet = TabletOnWire(socket).sit("Ada")
        teacher.do("end")
        tablet.wait_for(lambda: tablet.desk["is_over"])
    with pytest.raises(ConnectionRefusedError):
        fetched(shared)
    assert TeacherAtPage(tmp_path).view["address"] == "127.0.0.1"


@pytest.mark.slow
def test_a_class_stops_with_a_teachers_process_that_is_killed_and_then_goes_on(tmp_path):
    script = (
        "import sys, pathlib; from tests.apps.test_children import started;"
        "print(started(pathlib.Path(sys.argv[1])).view['link']['href'], flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], cwd=ROOT, **pipes) as owner:
        with socket_of(link := owner.stdout.readline().strip()) as socket:
            tablet = TabletOnWire(socket).sit("Ada")
            tablet.post(tablet.answer())
        assert "Port" in TeacherAtPage(tmp_path).view["trouble"]
        owner.kill()
    until(lambda: not is_listening(urlsplit(link).port))
    sharing._troubles.clear()
    teacher = TeacherAtPage(tmp_path)
    with socket_of(teacher.view["link"]["href"]) as socket:
        assert cards_in(TabletOnWire(socket).sit("Ada").view) == cards_in(tablet.view)
    assert teacher.view["link"]["href"] == link
    teacher.do("end")
    assert TeacherAtPage(tmp_path).view["link"] is None


@pytest.mark.slow
def test_a_class_that_is_ended_stays_so_even_if_that_cannot_be_saved(tmp_path, monkeypatch):
    teacher = started(tmp_path)
    monkeypatch.setattr(sharing, "write_sharing", Mock(side_effect=InvalidFile("Read-only.")))
    assert teacher.ask("end")["text"] == "Read-only."
    assert TeacherAtPage(tmp_path).view["link"] is None


@pytest.mark.slow
def test_the_link_ends_with_the_day(tmp_path, monkeypatch):
    monkeypatch.setattr(sharing, "today", lambda: "2026-01-01")
    (teacher := TeacherAtPage(tmp_path)).save("Ada")
    sharing.start_class(tmp_path, "127.0.0.1")
    monkeypatch.undo()
    until(lambda: sharing.running_class(tmp_path).has_stopped)
    teacher.do("refresh")
    assert teacher.view["link"] is None


@pytest.mark.slow
def test_the_end_of_a_class_says_what_is_not_saved_and_saves_it_later(tmp_path):
    teacher = started(tmp_path)
    with socket_of(teacher.view["link"]["href"]) as socket:
        tablet = TabletOnWire(socket).sit("Ada")
        (in_the_way := tmp_path / f"learner-ada-{tablet.child}.jsonl").mkdir()
        for _ in range(5):
            tablet.post(tablet.answer())
    teacher.do("end")
    assert teacher.view["trouble"].startswith("5 answers could not be saved. Cannot read")
    in_the_way.rmdir()
    until(lambda: tries(tmp_path) == {"Ada": 5} and not teacher.view["trouble"])
