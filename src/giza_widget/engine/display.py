"""How the engine's objects show themselves in a notebook."""

from typing import TYPE_CHECKING

from giza_widget.engine.files import FilePath, require_suffix, write_atomically

if TYPE_CHECKING:
    from giza_widget.engine.position import Position


def show(position: "Position") -> dict[str, str]:
    # Imported late: drawing builds on the engine, and most programs never draw.
    from giza_widget.drawing.picture import picture_bundle

    return picture_bundle(position)


def save_picture(position: "Position", path: FilePath) -> None:
    require_suffix(path, (".svg",), "A position is saved as an SVG picture")
    write_atomically(path, show(position)["image/svg+xml"])
