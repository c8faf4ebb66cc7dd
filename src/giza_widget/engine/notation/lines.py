"""Reading moves, as people and other solvers write them."""

import re
from collections.abc import Iterator

from giza_widget.engine.cards import Card, plain_forms, tidy
from giza_widget.engine.notation.spelling import spell

_TURNS = dict.fromkeys(("draw", "deal", "flip", "turn"), "draw")
_TURNS |= dict.fromkeys(("redeal", "re-deal", "recycle", "reset"), "redeal")
_JOINERS = {"+", "&", "/", "-", "and", "with"}
_FILLERS = {"remove", "match", "take", "pair", "play", "discard", "move", "step", "times"}
_FILLERS |= {"a", "the", "card", "cards", "from", "stock", "waste", "deck", "pile", "pyramid"}
_WORD = re.compile(r"""re-deal|[+&/-]|[^\s,;:|()\[\]{}<>'"`‘’“”„«»、+&/*•=-]+""", re.IGNORECASE)
_LOOSE_SUIT = re.compile(r"(?<![\w.])(10|[2-9ATJQK]) ([CDHS♣♦♥♠])(?!\w)", re.IGNORECASE)
_NUMBER = re.compile(r"#?[0-9]+\.?")
_NUMBERED = re.compile(r"^\s*[0-9]+[.)](?=\w)")
_REPEATED = re.compile(
    r"\b(draw)\s+[x×]?\s?([0-9]{1,2})(?:\s?x| times| cards?)?\s*$", re.IGNORECASE
)


def split_moves(text: str, target: int = 13) -> list[str]:
    """The moves of a line, in our notation. A word that is no move stays as it was typed."""
    lines = [list(_moves(line.partition("#")[0], target)) for line in text.splitlines()]
    first = next((at for at, line in enumerate(lines) if any(known for _, known in line)), 0)
    # Before the first move, a line with a real word in it is a title.
    titles = [at for at in range(first) if any(re.search(r"[^\W\d_]{3}", w) for w, _ in lines[at])]
    return [move for at, line in enumerate(lines) if at not in titles for move, _ in line]


def _moves(line: str, target: int) -> Iterator[tuple[str, bool]]:
    """Each move, and whether it could be read. Two cards are a pair unless the first goes alone."""
    line = _NUMBERED.sub("", _LOOSE_SUIT.sub(r"\1\2", plain_forms(line)))
    line = _REPEATED.sub(lambda turns: f"{turns[1]} " * int(turns[2]), line)
    held: list[Card] = []
    is_joined = False
    for word in _WORD.findall(line):
        plain = tidy(word).lower().rstrip(".")
        cards = [Card(*face) for face in spell(plain).cards]
        for card in cards:
            if held and not is_joined and (len(held) > 1 or held[0].value == target):
                yield _removal(held)
            held.append(card)
            is_joined = False
        if plain in _JOINERS:
            is_joined = plain == "+"
        elif not cards and plain and plain not in _FILLERS:
            if held:
                yield _removal(held)
            if not _NUMBER.fullmatch(plain):
                yield _TURNS.get(plain, word), plain in _TURNS
    if held:
        yield _removal(held)


def _removal(held: list[Card]) -> tuple[str, bool]:
    move = "+".join(map(str, held))
    held.clear()
    return move, True
