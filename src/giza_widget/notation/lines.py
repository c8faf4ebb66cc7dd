"""Reading moves, as people and other solvers write them."""

import re
from collections.abc import Iterator

from giza_widget.engine.cards import Card, plain_forms, tidy
from giza_widget.notation.spelling import has_real_word, spell

_TURNS = dict.fromkeys(("draw", "flip"), "draw")
_TURNS |= dict.fromkeys(("redeal", "re-deal", "recycle", "reset"), "redeal")
_JOINERS = {"+", "&", "/", "-", "and", "with"}
_VERBS = ("remove", "match", "take", "pair", "play", "discard")
_FILLERS = {*_VERBS, "move", "step"}
_FILLERS |= {"a", "the", "card", "cards", "from", "stock", "waste", "deck", "pile", "pyramid"}
_WORD = re.compile(r"""re-deal|[+&/-]|[^\s,;:|()\[\]{}<>'"`‘’“”„«»、+&/*•=-]+""", re.IGNORECASE)
_LOOSE_SUIT = re.compile(r"(?<![\w.])(10|[2-9ATJQK]) ([CDHS♣♦♥♠])(?!\w)", re.IGNORECASE)
_NUMBER = re.compile(r"(?<!\w)[0-9]+\b\.?")
_NUMBERED = re.compile(r"^\s*[0-9]+[.)](?=\w)")
_REPEATED = re.compile(
    r"\b(?:draw|flip) ?(?:\(? ?[x×] ?|\( ?(?=[0-9]+ ?\))|\(? ?(?=[0-9]+ ?(?:x\b|times|card))|"
    r"(?P<bare>(?=[0-9]+(?:[,;]|\.?$))))(?P<times>[0-9]{1,3})(?: ?x| ?times)?\b",
    re.IGNORECASE,
)
_NAMED = re.compile(r"\b(\w{1,5}) of (\w{4,8})\b", re.IGNORECASE)
_NO_TITLE = re.compile(rf"\b(?:{'|'.join(_VERBS)})\b", re.IGNORECASE)


def split_moves(text: str, target: int = 13) -> list[str]:
    """Split a line into moves in our notation. A word that is no move stays as it was typed."""
    texts = [line.partition("#")[0] for line in text.splitlines()]
    lines = [list(_moves(line, target)) for line in texts]
    first = next((at for at, line in enumerate(lines) if any(known for _, known in line)), 0)
    # Before the first move, a line with a real word in it is a title, unless it tries to be a move.
    titles = {
        at
        for at in range(first)
        if any(has_real_word(word) for word, _ in lines[at])
        if not _NO_TITLE.search(texts[at])
    }
    return [move for at, line in enumerate(lines) if at not in titles for move, _ in line]


def _moves(line: str, target: int) -> Iterator[tuple[str, bool]]:
    """Yield each move, and whether it was read. Two cards pair unless the first goes alone."""
    line = _NUMBERED.sub("", _LOOSE_SUIT.sub(r"\1\2", plain_forms(line)))
    line = _REPEATED.sub(_written_out, " ".join(line.split()))
    line = _NAMED.sub(_as_code, line)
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


def _written_out(draws: re.Match[str]) -> str:
    """In wrapped text, a bare number that ends a line may be that of the next move."""
    times, numbers_before = int(draws["times"]), _NUMBER.findall(draws.string, 0, draws.start())
    is_a_step = draws["bare"] is not None and len(numbers_before) > 1
    return draws[0] if is_a_step else "draw " * times


def _as_code(named: re.Match[str]) -> str:
    rank, suit = spell(named[1]).rank, spell(named[2]).suit
    return str(Card(rank, suit)) if rank and suit else named[0]


def _removal(held: list[Card]) -> tuple[str, bool]:
    move = "+".join(map(str, held))
    held.clear()
    return move, True
