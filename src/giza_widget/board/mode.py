"""What a mode is made of. The modes themselves are in modes.py."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from giza_widget.board.feature import DealSource, Feature
from giza_widget.board.manual import Manual
from giza_widget.board.protocol import Offer, Receipt, offer
from giza_widget.drawing.art import Style

Icon = Literal["plus", "restart", "undo", "redo", "hint", "solve"]
Need = Literal["can_undo", "can_redo"]


class Tool(Offer):
    """A button of the toolbar. It is dimmed while the table lacks what it `needs`."""

    icon: Icon
    needs: Need | None


def tool(label: str, request_type: str, *, icon: Icon, needs: Need | None = None) -> Tool:
    return Tool(**offer(label, request_type), icon=icon, needs=needs)


class Toolbar(TypedDict):
    groups: list[list[Tool]]
    options_title: str | None


@dataclass(eq=False, kw_only=True)
class Mode:
    name: str
    title: str = ""
    """In the menu, if its name will not do."""
    features: tuple[type[Feature], ...]
    """Their order is that of the panels, the menu, the list of keys, and any unasked searches."""
    toolbar: Toolbar
    deals: type[DealSource]
    manual: Manual
    card_style: Style = "plain"
    large_print: bool = False
    is_live: bool = True
    """A saved page has only its steps, and no game to play."""
    resumes: bool = True
    """It opens on the saved game, if there is one."""
    keeps_history: bool = False
    shows_verdicts: bool = False
    tells_causes: bool = True
    """They may name files, which are no business of a page that a whole class can open."""
    suggests: tuple[str, ...] = ()
    """Requests to offer in passing, because the mode has no panel with a button for them."""
    takers: dict[str, type[Feature]] = field(init=False)
    """The feature that takes each request."""

    def __post_init__(self) -> None:
        self.takers = self._owners("request", lambda feature: feature.handlers)
        slices = self._owners("slice", lambda feature: [feature.slice])
        if reserved := slices.keys() & Receipt.__required_keys__:
            raise TypeError(f"No feature may have the slice {min(reserved)!r}.")
        tools = (str(each["request"]["type"]) for group in self.toolbar["groups"] for each in group)
        if untaken := {*tools, *self.suggests} - self.takers.keys():
            raise TypeError(f"No feature of {self.name} mode takes {min(untaken)!r}.")

    def has(self, feature: type[Feature]) -> bool:
        return feature in self.features

    def if_live(self, *offers: Offer) -> list[Offer]:
        return list(offers) if self.is_live else []

    def suggested(self, *offers: Offer) -> list[Offer]:
        return [each for each in offers if each["request"]["type"] in self.suggests]

    def _owners(
        self, kind: str, claims: Callable[[type[Feature]], Iterable[str]]
    ) -> dict[str, type[Feature]]:
        owners: dict[str, type[Feature]] = {}
        for feature in self.features:
            for name in claims(feature):
                if name in owners:
                    raise TypeError(
                        f"In {self.name} mode, {owners[name].__name__} and {feature.__name__} "
                        f"both claim the {kind} {name!r}."
                    )
                owners[name] = feature
        return owners
