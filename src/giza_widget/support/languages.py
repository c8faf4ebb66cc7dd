"""The languages of a lesson. Each is one gettext file in catalogues/, read as it stands."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from string import Formatter

import polib

from giza_widget.support.errors import InvalidFile, InvalidSetting
from giza_widget.support.words import listed, quoted

CATALOGUES = Path(__file__).with_name("catalogues")


@dataclass(frozen=True)
class Language:
    """By custom it is named `_`, so that `_("Find {value}.", value=4)` translates a phrase."""

    code: str
    phrases: dict[str, str] = field(default_factory=dict, compare=False, repr=False)

    def __call__(self, phrase: str, /, **blanks: object) -> str:
        return self.phrases.get(phrase, phrase).format(**blanks)

    @property
    def name(self) -> str:
        _ = self
        return _("English")


ENGLISH = Language("en")


def msgid(phrase: str) -> str:
    """Marks a phrase for the catalogues, where it is translated only later."""
    return phrase


def language_codes() -> list[str]:
    return sorted((path.stem for path in CATALOGUES.glob("*.po")), key=lambda it: (it != "en", it))


def read_language(code: object) -> Language:
    """Find a language by its code. One with a region, such as "es-MX", falls back on "es"."""
    spelt = code.strip().lower().replace("_", "-") if isinstance(code, str) else ""
    known = {each.lower().replace("_", "-"): each for each in language_codes()}
    if found := known.get(spelt) or known.get(spelt.partition("-")[0]):
        return _loaded(CATALOGUES / f"{found}.po")
    raise InvalidSetting(f"language is {listed(known.values(), 'or')}, not {quoted(code)}.")


@cache
def _loaded(path: Path) -> Language:
    try:
        entries = polib.pofile(str(path), encoding="utf-8").translated_entries()
        for entry in entries:
            if _blanks(entry.msgstr) != _blanks(entry.msgid):
                raise ValueError(f"the translation of {entry.msgid!r} must keep its {{blanks}}")
    except (OSError, ValueError) as fault:
        raise InvalidFile(f"Cannot read {path.name}: {fault}.") from fault
    return Language(path.stem, {it.msgid: it.msgstr for it in entries if it.msgstr != it.msgid})


def _blanks(phrase: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(phrase) if name is not None}
