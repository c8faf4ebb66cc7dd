"""What the disks of Windows and macOS do, imitated where this system does not do it itself."""

import os
import threading
import unicodedata
from pathlib import Path

import pytest

from giza_widget import GizaWidget, InvalidFile, Lesson
from giza_widget.storage import files
from giza_widget.storage.files import delete, read_text, write_atomically
from tests.learner import Learner
from tests.school import tries


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "class.json").write_text("old")
    return path


def refuse(monkeypatch, method, times):
    real, refusals = getattr(Path, method), iter(range(times))

    def in_use(*arguments, **options):
        if next(refusals, None) is not None:
            raise PermissionError(13, "It is being used by another process")
        return real(*arguments, **options)

    monkeypatch.setattr(Path, method, in_use)


def test_a_file_that_is_in_use_for_a_moment_is_written_read_and_deleted(path, monkeypatch):
    for method in ("replace", "open", "unlink"):
        refuse(monkeypatch, method, times=3)
    write_atomically(path, "new")
    assert read_text(path, 10) == "new"
    delete(path)
    assert not os.listdir(path.parent)  # noqa: PTH208


def test_a_file_that_stays_in_use_is_left_whole(path, monkeypatch):
    monkeypatch.setattr(files, "_BUSY_SECONDS", 0.1)
    refuse(monkeypatch, "replace", times=10**6)
    with pytest.raises(InvalidFile, match=r"Cannot write .* used by another process"):
        write_atomically(path, "new")
    assert [it.read_text() for it in path.parent.iterdir()] == ["old"]


@pytest.mark.skipif(os.name != "nt", reason="Only Windows guards a file that is open")
def test_a_file_that_another_program_really_has_open(path):
    threading.Timer(0.3, path.open().close).start()
    write_atomically(path, "new")
    assert path.read_text() == "new"


def test_answers_count_once_where_the_disk_decomposes_accents(tmp_path, monkeypatch):
    def on_the_disk(path):
        return unicodedata.normalize("NFC", os.fspath(path)) if isinstance(path, Path) else path

    for name in ("stat", "open", "exists"):
        real = getattr(Path, name)
        monkeypatch.setattr(
            Path, name, lambda path, *a, real=real, **k: real(Path(on_the_disk(path)), *a, **k)
        )
    listed = Path.iterdir
    monkeypatch.setattr(
        Path,
        "iterdir",
        lambda at: (Path(unicodedata.normalize("NFD", str(it))) for it in listed(at)),
    )

    def board():
        lesson = Lesson(facts=[(4, 9), (5, 8)], seed=7, check=False)
        child = Learner(GizaWidget(lesson=lesson, progress=tmp_path))
        child.ask("set_name", value="Zoé")
        return child

    first = board()
    first.play_deal()
    (file,) = tmp_path.iterdir()
    assert "e\u0301" in file.name
    for child in (first, board()):
        assert sum(it.is_answer for it in child.widget._board.learner.progress.records) == 8
    assert tries(tmp_path) == {"Zoé": 8}
