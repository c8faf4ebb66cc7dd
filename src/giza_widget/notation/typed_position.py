"""Reading a table that has gaps, and perhaps a waste, unknown cards and a pass."""

import re
from dataclasses import dataclass
from itertools import chain

from giza_widget.engine.layout import COLUMN_DEPTH
from giza_widget.engine.rules import Rules
from giza_widget.notation.heading import read_heading
from giza_widget.notation.labels import Label, read_label
from giza_widget.notation.outline import Dialect, is_skipped, take_bare_label, why_not
from giza_widget.notation.spelling import UNNAMED, Face, Spelling
from giza_widget.notation.tokens import Phrase, phrases
from giza_widget.notation.typed import TEXT_LIMIT, require_text
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import counted, quoted

GAP = "--"

# Word processors turn two hyphens into a dash. A longer run is a rule between two parts.
_GAP = re.compile(r"""(?<![^\s,;|\[("':])(?:--|[–—]|__)(?![^\s,;|\])"'])""")
_STAND_IN, _NO_CARD = "🃏", (0, "")
_PASS = re.compile(
    r"""^[ \t"']*pass["']?[ \t]*[:=]?[ \t]*(\d{1,9})(?:[ \t]*(?:of|/)[ \t]*\d+)?""", re.I | re.M
)
_PARTS = {"row": "pyramid", "column": "columns", "deck": "stock"}
_NOTHING = "none", "empty"
_ONLY_THE_STOCK = "only cards that are still in the stock can be unknown."
_FAULTS_REPORTED = 8

Place = Face | None
Pile = tuple[Face, ...]


@dataclass
class _Group:
    """Places that were written together: a line, or part of one between commas."""

    line: int
    label: Label
    places: list[Place]


class TypedPosition:
    def __init__(self, text: str, *, allows_mixed_suits: bool = False) -> None:
        require_text(text, TEXT_LIMIT)
        text = re.sub(r"\r\n?", "\n", text)
        said = _PASS.search(text)
        self.pass_number = int(said[1]) if said else None
        self.without_pass = _PASS.sub("", text, count=1)
        found = phrases(_GAP.sub(_STAND_IN, self.without_pass).replace("+", " "))
        self.comments = [phrase.comment for phrase in found if phrase.comment]
        self.heading = read_heading(self.comments)
        self._parts: dict[str, list[_Group]] = {}
        self._faults: list[str] = []
        self._says_microsoft = "microsoft" in text.lower()
        self._read(found, Dialect.of(found), allows_mixed_suits)

    def is_a_position(self, rules: Rules) -> bool:
        """Whether cards that make no whole deal were meant as a position, and are no slip."""
        places = (place for part in self._parts.values() for run in part for place in run.places)
        if (
            None in places
            or self._groups("waste")
            or self._groups("gone")
            or self.pass_number is not None
        ):
            return True
        pyramid, stock = (_flat(self._groups(part)) for part in ("pyramid", "stock"))
        if len(pyramid) < len(rules.layout.pyramid):
            return self.has_stock and len(stock) < len(rules.layout.stock)
        is_short = len(stock) < len(rules.layout.stock) - 1 or UNNAMED in stock
        face_up = len(pyramid) - len(rules.layout.pyramid)  # It needs no label.
        return face_up <= rules.stock_top and is_short

    @property
    def has_moves(self) -> bool:
        return "moves" in self._parts

    @property
    def labels_stock(self) -> bool:
        return "stock" in self._parts

    @property
    def has_stock(self) -> bool:
        return bool({"stock", "waste"} & self._parts.keys())

    def rules_named(self, usual: Rules) -> Rules:
        if self.heading[0]:
            return self.heading[0]
        places = _flat(self._groups("pyramid"))
        is_pyramid_alone = len(places) - len(usual.layout.pyramid) in (0, 1) and None not in places
        if "columns" in self._parts and not self.has_stock:
            return Rules.named("giza") if usual.has_stock else usual
        if not self.has_stock and not is_pyramid_alone:
            return usual
        if self._says_microsoft:
            return Rules.named("pyramid-microsoft")
        return usual if usual.has_stock else Rules.named("pyramid")

    def _read(self, found: list[Phrase], dialect: Dialect, allows_mixed_suits: bool) -> None:
        part, tens = "pyramid", dict[str, int]()
        for phrase in found:
            phrase.words = [word for word in phrase.words if word.text.lower() not in _NOTHING]
            for word in phrase.words:
                word.means = Spelling((_NO_CARD,)) if word.text == _STAND_IN else word.means
            take_bare_label(phrase)
            if is_skipped(phrase, is_after_cards=any(self._parts.values())):
                continue
            label = read_label(phrase.label)
            if label.part and (label.part, part) != ("row", "columns"):
                part = _PARTS.get(label.part, label.part)
            if label.order == "unclear" or (
                label.order == "reversed" and part not in ("stock", "waste")
            ):
                self._faults.append(
                    f"The label of line {phrase.line} gives an order that is not read."
                )
            groups = self._parts.setdefault(part, [])
            gaps = {word.gap for word in phrase.words[1:]}
            for at, word in enumerate(phrase.words):
                faces = [_NO_CARD] if word.text == _STAND_IN else dialect.faces(word)
                may_mix = allows_mixed_suits or part == "gone" or word.unknown
                if may_mix and word.is_cards and not faces:
                    faces = dialect._replace(has_suits=False).faces(word)
                is_odd = faces and faces[0] != _NO_CARD and bool(faces[0][1]) != dialect.has_suits
                if word.unknown and part in ("waste", "gone"):
                    self._faults.append(f"Line {word.line}: {_ONLY_THE_STOCK}")
                elif not faces or (is_odd and not may_mix):
                    self._faults.append(f"Line {word.line}: {quoted(word.text)} {why_not(word)}.")
                if faces == [(10, "")]:
                    tens.setdefault(word.text.upper(), word.line)
                if not at or word.gap is max(gaps) > min(gaps):
                    groups.append(_Group(word.line, Label() if at else label, []))
                groups[-1].places += (None if face == _NO_CARD else face for face in faces)
            if not phrase.words and label.ends:
                groups.append(_Group(phrase.line, label, []))
        for sign in sorted(tens.keys() & {"X", "0"}) if len(tens) > 1 else ():
            self._faults.append(
                f'Line {tens[sign]}: is "{sign}" a ten or a gap? Write every ten alike, and '
                f'"{GAP}" for a gap.'
            )

    def table(self, rules: Rules) -> tuple[Place, ...]:
        faults = [*dict.fromkeys(self._faults)][:_FAULTS_REPORTED]
        if self.has_moves:
            faults = ["Moves can follow a whole deal, but not a position with gaps."]
        for part in ("columns",) if rules.has_stock else ("stock", "waste"):
            faults += [f"{rules.title} has no {part}."] * bool(self._groups(part))
        if faults:
            raise InvalidDeal(" ".join(faults))
        pyramid, rest = self._pyramid(rules)
        columns = () if rules.has_stock else _columns(rest + self._groups("columns"), rules)
        if UNNAMED in (*pyramid, *columns):
            raise InvalidDeal(f"Every card on the table must be named: {_ONLY_THE_STOCK}")
        return *pyramid, *columns

    def piles(self, rules: Rules) -> tuple[Pile, Pile, Pile]:
        """Return the waste, top card last; the stock, next card first; and the cards gone."""
        unlabelled = self._pyramid(rules)[1] if rules.has_stock else []
        waste, stock = self._parts.get("waste", []), self._parts.get("stock", [])
        if unlabelled and (waste or stock):
            raise InvalidDeal(f"Line {unlabelled[0].line} has more places than the pyramid.")
        is_top_first = any(group.label.ends and group.label.order == "usual" for group in waste)
        is_next_last = any(group.label.order == "reversed" for group in stock)
        gone = _pile(self._groups("gone"), is_reversed=False)
        return _pile(waste, is_top_first), _pile(unlabelled + stock, is_next_last), gone

    def _groups(self, part: str) -> list[_Group]:
        return [group for group in self._parts.get(part, []) if group.places]

    def _pyramid(self, rules: Rules) -> tuple[list[Place], list[_Group]]:
        """Return the pyramid's places and any unlabelled ones after it. It may lack gone rows."""
        groups, size = self._groups("pyramid"), len(rules.layout.pyramid)
        if not groups:
            raise InvalidDeal(
                f'There is no pyramid. Type its rows from the apex, with "{GAP}" for a gap.'
            )
        if all(group.label.number for group in groups):
            groups.sort(key=lambda group: group.label.number or 0)
        if len(groups[0].places) > 1 or all(len(group.places) == 1 for group in groups[:3]):
            flat = _flat(groups)
            if len(flat) < size and len(flat) > 1:
                raise InvalidDeal(
                    f"The pyramid has {size} places, and {len(flat)} are given from line "
                    f'{groups[0].line}. Write "{GAP}" for each gap.'
                )
            rest = [_Group(groups[-1].line, Label(), flat[size:])] if flat[size:] else []
            return (flat + [None] * size)[:size], rest
        for number, row in enumerate(groups[: rules.rows], start=1):
            if len(row.places) != number:
                raise InvalidDeal(
                    f"Line {row.line} has {counted(len(row.places), 'place')}, and row {number} "
                    f'takes {number}. Write "{GAP}" for each gap.'
                )
        return (_flat(groups[: rules.rows]) + [None] * size)[:size], groups[rules.rows :]


def _flat(groups: list[_Group]) -> list[Place]:
    return [place for group in groups for place in group.places]


def _pile(groups: list[_Group], is_reversed: bool) -> Pile:
    return tuple(filter(None, _flat(groups)))[:: -1 if is_reversed else 1]


def _columns(groups: list[_Group], rules: Rules) -> list[Place]:
    """Read the columns, one after another or as seen. Those set apart may omit their gaps."""
    columns, flat = rules.layout.columns, _flat(groups)
    if all(group.label.part == "column" for group in groups) and groups:
        by_number = {group.label.number: group for group in groups}
        if len(by_number) < len(groups) or not by_number.keys() <= {*range(1, len(columns) + 1)}:
            raise InvalidDeal(f"The columns are numbered from 1 to {len(columns)}, each once.")
        none = _Group(0, Label(), [])
        groups = [by_number.get(number, none) for number in range(1, len(columns) + 1)]
    lengths, size = [len(group.places) for group in groups], sum(map(len, columns))
    if len(groups) == len(columns) and all(map(int.__le__, lengths, map(len, columns))):
        padded = (group.places + [None] * COLUMN_DEPTH for group in groups)
        return [
            *chain(*(places[: len(column)] for places, column in zip(padded, columns, strict=True)))
        ]
    if len(flat) == size and lengths == [len(columns)] * COLUMN_DEPTH:
        return [*chain(*zip(*(group.places for group in groups), strict=True))]
    if len(flat) in (0, size):
        return flat or [None] * size
    raise InvalidDeal(
        f"The {len(columns)} columns have {size} places, and {len(flat)} are given from line "
        f'{groups[0].line}. Write "{GAP}" for each gap.'
    )
