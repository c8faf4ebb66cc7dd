"""Pack the Python that the site's pages need. It runs inside Pyodide, whose bytecode it writes.

Compiling the source would take most of a phone's first seconds.
"""

import importlib
import py_compile
import re
import sys
import zipfile
from pathlib import Path

PACKAGES, OUTPUT = Path("/packages"), Path("/output")
NEVER_USED = re.compile(
    r"(_pyrepl|concurrent/interpreters|dbm|email|http|multiprocessing|sqlite3|unittest|wsgiref)/"
    r"|(xml|xmlrpc|zoneinfo)/|encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_)"
    r"|(_pydatetime|_pydecimal|_pyio|argparse|bdb|configparser|doctest|ftplib|imaplib|mailbox)\."
    r"|(optparse|pdb|pickletools|pydoc|smtplib|tarfile|trace|urllib/request)\."
)
"""The larger parts of the standard library that nothing here imports."""


def bytecode(name: str, source: bytes) -> bytes:
    (scratch := Path("/tmp/source.py")).write_bytes(source)
    # Without a time in it, the same source gives the same file, and visitors keep their copy.
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(
        str(scratch), "/tmp/code.pyc", name, doraise=True, optimize=2, invalidation_mode=timeless
    )
    return Path("/tmp/code.pyc").read_bytes()


def write_zip(name: str, files: dict[str, bytes], compiled: set[str]) -> None:
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        for path, content in sorted(files.items()):
            entry = zipfile.ZipInfo(f"{path}c" if path in compiled else path)
            packed = bytecode(path, content) if path in compiled else content
            archive.writestr(entry, packed, zipfile.ZIP_DEFLATED, 9)


sys.dont_write_bytecode = True
sys.path.append(str(PACKAGES))
own = {str(it.relative_to(PACKAGES)): it.read_bytes() for it in PACKAGES.rglob("*.*")}
for module in ("backups", "in_browser"):
    importlib.import_module(f"giza_widget.apps.{module}")
for module in ("board.linked", "classroom.family", "classroom.teacher"):
    importlib.import_module(f"giza_widget.{module}")
write_zip("packages.zip", own, {name for name in own if name.endswith(".py")})

library = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(library) as whole:
    kept = {it: whole.read(it) for it in whole.namelist() if not NEVER_USED.match(it)}
loaded = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
write_zip("stdlib.zip", kept, {path.removeprefix(f"{library}/") for path in loaded})
