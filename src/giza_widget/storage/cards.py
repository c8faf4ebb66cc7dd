"""Files of typed deals, and pictures of positions."""

from giza_widget.drawing.picture import picture
from giza_widget.engine.deal import Deal
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.notation.deals import read_deal, read_deals
from giza_widget.notation.typed import TEXT_LIMIT
from giza_widget.storage.files import SHARED, read_text, write_atomically
from giza_widget.support.paths import FilePath, path_of, require_suffix

_SEVERAL_DEALS_LIMIT = 20 * TEXT_LIMIT


def load_deal(path: FilePath, rules: Rules | str | None) -> Deal:
    return read_deal(read_text(path_of(path), TEXT_LIMIT), rules)


def load_deals(path: FilePath, rules: Rules | str | None) -> list[Deal]:
    text = read_text(path_of(path), _SEVERAL_DEALS_LIMIT)
    return read_deals(text, rules, _SEVERAL_DEALS_LIMIT, path)


def save_picture(position: Position, path: FilePath) -> None:
    require_suffix(path, (".svg",), "A position is saved as an SVG picture")
    write_atomically(path, picture(position), mode=SHARED)
