"""The rules of docs/architecture.md that import-linter cannot check."""

import ast

import pytest

from tests.support import ROOT

SOURCE = ROOT / "src/giza_widget"
DISK = {
    *("open", "read_text", "read_bytes", "write_text", "write_bytes", "touch", "unlink"),
    *("mkdir", "rmtree", "glob", "iterdir", "exists", "is_file", "is_dir", "stat"),
}


def reads_the_mode(node):
    return isinstance(node, ast.Attribute) and node.attr == "mode"


def uses_the_disk(node):
    match node:
        case ast.Call(ast.Name("open")):
            return True
        case ast.Call(ast.Attribute(attr=method)):
            return method in DISK
    return False


def files_where(holds):
    return {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        if any(map(holds, ast.walk(ast.parse(path.read_text(encoding="utf-8")))))
    }


@pytest.mark.parametrize(
    ("holds", "code"),
    [
        (reads_the_mode, 'if self.current.mode == "learn": pass'),
        (reads_the_mode, "shows = board.mode.has(Aids)"),
        (reads_the_mode, "TITLES[current.mode]"),
        (uses_the_disk, "open(name)"),
        (uses_the_disk, "(folder / name).read_text()"),
    ],
)
def test_the_checks_find_what_they_look_for(holds, code):
    assert any(map(holds, ast.walk(ast.parse(code))))


def test_no_controller_or_panel_asks_which_mode_it_is():
    assert files_where(reads_the_mode) == {
        "board/current_game.py",
        "board/board.py",
        "widget/widget.py",
    }


def test_only_storage_touches_the_disk_except_to_read_the_packages_own_files():
    outside = {name for name in files_where(uses_the_disk) if not name.startswith("storage/")}
    assert outside == {"support/paths.py", "support/languages.py"}
