"""Files of one record a line, which are only ever appended to, and may have been saved again."""

import codecs
import os
from pathlib import Path
from typing import BinaryIO

from giza_widget.engine.files import encoding_of, reaching
from giza_widget.engine.words import listed

PADDING = "\ufeff\0 \t"


def append_lines(path: Path, text: str) -> None:
    """One write at the end of the file, so that boards which share it overwrite nothing."""
    with reaching(path, "write"):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b", buffering=0) as file:
            encoding = encoding_in(file)
            line_end, size = "\n".encode(encoding), file.seek(0, os.SEEK_END)
            file.seek(max(0, size - len(line_end)))
            # After a crash the last line may be torn. The next must not be joined to it.
            opening = line_end if size and file.read(len(line_end)) != line_end else b""
            data = opening + text.encode(encoding)
            try:
                if file.write(data) != len(data):
                    raise OSError("the disk is full")
                os.fsync(file.fileno())
            except OSError:
                # They will be written again, and must not count twice.
                if size < file.seek(0, os.SEEK_END) <= size + len(data):
                    file.truncate(size)
                raise


def encoding_in(file: BinaryIO) -> str:
    """That of the file as an editor may have left it, without a second byte-order mark."""
    file.seek(0)
    encoding = encoding_of(start := file.read(200))
    if encoding == "utf-16":
        return "utf-16-le" if start.startswith(codecs.BOM_UTF16_LE) else "utf-16-be"
    return encoding.removesuffix("-sig")


def lines_in(data: bytes, encoding: str) -> list[str]:
    try:
        text = data.decode(encoding, "strict" if encoding == "utf-8" else "replace")
    except UnicodeDecodeError:  # a name corrected in a Windows editor, perhaps on some lines only
        text = "".join(map(_in_either_encoding, data.splitlines(keepends=True)))
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.split("\n")


def _in_either_encoding(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def skipped(lines: list[int], why: str) -> str:
    shown = listed(lines) if len(lines) <= 5 else listed([*lines[:5], "more"])
    if len(lines) == 1:
        return f"line {shown} is {why} and was skipped."
    return f"lines {shown} are {why} and were skipped."
