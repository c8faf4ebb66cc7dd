"""What the teacher's page draws."""

from functools import lru_cache
from typing import Literal, TypedDict

from giza_widget.board.effort import Doing
from giza_widget.classroom.sharing import THIS_COMPUTER
from giza_widget.engine.rules import TARGETS, facts_of
from giza_widget.support.languages import language_codes, read_language
from giza_widget.teaching.class_plan import SavedAssignment
from giza_widget.teaching.lesson import LEVELS


class Choices(TypedDict):
    """Each is a value and its words. `facts` has those of each target."""

    levels: list[tuple[str, str]]
    facts: list[list[tuple[int, int]]]
    languages: list[tuple[str, str]]
    addresses: list[tuple[str, str]]


class Link(TypedDict):
    """`code` is an image's address. It is empty if the link is too long for a QR code."""

    href: str
    code: str


class Row(TypedDict):
    name: str
    is_listed: bool
    language: str | None
    doing: Doing | None


class ListReading(TypedDict):
    names: list[str]
    notes: list[str]


class Parcel(TypedDict):
    """A page to print, or else a file to download."""

    file_name: str | None
    text: str


class Reply(TypedDict):
    """To one request, from the view of the widget that `sender` stands for."""

    sender: str
    id: int
    text: str
    tone: Literal["good", "refusal"]
    reading: ListReading | None
    parcel: Parcel | None


class TeacherView(TypedDict):
    folder: str
    trouble: str
    choices: Choices
    assignment: SavedAssignment
    learners: list[Row]
    address: str
    link: Link | None
    is_shared: bool
    site: str
    site_link: Link | None
    in_need: int


def choices(addresses: dict[str, str]) -> Choices:
    shared = [(it, f"Tablets on this network: {it} ({where})") for it, where in addresses.items()]
    return Choices(
        levels=[(key, f"Level {key}: {level.name}") for key, level in LEVELS.items()],
        facts=[list(facts_of(target)) for target in TARGETS],
        languages=[(code, read_language(code).name) for code in language_codes()],
        addresses=[(THIS_COMPUTER, "Only this computer"), *shared],
    )


@lru_cache(maxsize=4)
def link_to(href: str) -> Link:
    import segno

    try:
        code = segno.make_qr(href).svg_data_uri(light="#fff", omitsize=True)
    except segno.DataOverflowError:
        code = ""
    return Link(href=href, code=code)
