"""An author's own words for the steps of a saved page."""

from collections.abc import Iterable, Mapping

from giza_widget.engine.rules import whole_number
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import counted, quoted

Captions = Iterable[str | None] | Mapping[int, str] | None


def read_captions(captions: Captions, count: int, unit: str) -> dict[int, str]:
    """By index. A line may have one more than its moves, for its end."""
    most = count + (unit == "move")
    if captions is None:
        return {}
    if isinstance(captions, str | bytes) or not isinstance(captions, Iterable):
        raise InvalidSetting(
            f"captions is a list with a text for each {unit}, or a dict by {unit} number, "
            f"not {quoted(captions)}."
        )
    numbered = captions if isinstance(captions, Mapping) else dict(enumerate(captions, start=1))
    read = {}
    for key, text in numbered.items():
        number = whole_number(key)
        if number is None or not 1 <= number <= most:
            raise InvalidSetting(
                f"There is a caption for {unit} {quoted(key)}, but the page has "
                f"{counted(count, unit)}, numbered from 1."
            )
        if not isinstance(text, str | None):
            raise InvalidSetting(f"The caption for {unit} {number} is not text: {quoted(text)}.")
        if text is not None:
            read[number - 1] = text
    return read
