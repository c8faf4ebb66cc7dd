"""Writing a deal as people and programs do, and with the slips that they make."""

import json
import textwrap

from giza_widget.engine.cards import SUIT_NAMES, SUIT_SYMBOLS, rank_label, rank_name


def picture(card):
    row = 0x1F0A0 + 16 * "SHDC".index(card.suit)
    return chr(row + card.value + (card.value > 11))


def as_object(card):
    return json.dumps({"rank": rank_label(card.value), "suit": SUIT_NAMES[card.suit], "up": True})


# Each writes a card, and has the gaps that may lie between two.
APART = (" ", ", ", "\t", ";")
SPELLINGS = {
    "codes": (str, (*APART, "")),
    "lower case": (lambda card: str(card).lower(), (*APART, "")),
    "symbols": (lambda card: card.label, (*APART, "")),
    "numbers": (lambda card: f"{card.value}{card.suit}", (*APART, "")),
    "zero for ten": (lambda card: str(card).replace("T", "0"), (*APART, "")),
    "X for ten": (lambda card: str(card).replace("T", "X"), (*APART, "")),
    "suit first": (lambda card: card.suit + rank_label(card.value), (*APART, "")),
    "pictures": (picture, (*APART, "")),
    "quoted": (lambda card: f'"{card}"', (", ",)),
    "pairs": (lambda card: repr((rank_label(card.value), SUIT_SYMBOLS[card.suit])), (", ",)),
    "suit and rank": (lambda card: json.dumps([SUIT_NAMES[card.suit], card.value]), (", ",)),
    "objects": (as_object, (", ",)),
    "words": (lambda card: f"{rank_name(card.value)} of {SUIT_NAMES[card.suit]}", (", ",)),
    "ranks": (lambda card: rank_label(card.value), APART),
    "ranks together": (lambda card: str(card)[0].lower(), ("",)),
    "ranks with 1 and 0": (lambda card: str(card)[0].replace("A", "1").replace("T", "0"), ("",)),
    "1 to 13": (lambda card: str(card.value), APART),
}
WITHOUT_SUITS = ("ranks", "ranks together", "ranks with 1 and 0", "1 to 13")


def parts(deal):
    """The pyramid's rows, and the stock or the columns."""
    layout = deal.rules.layout
    rows, piles = layout.rows, layout.columns or [layout.stock]
    return [[[deal.cards[slot] for slot in slots] for slots in part] for part in (rows, piles)]


def across(columns):
    return [[column[depth] for column in columns if depth < len(column)] for depth in range(3)]


def labelled(word, lines):
    return [(f"{word} {number}: ", line) for number, line in enumerate(lines, start=1)]


def bare(lines):
    return [("", line) for line in lines]


def in_lines(deal, choose):
    """A layout with a row to a line, as (label, cards) for each line."""
    rows, piles = parts(deal)
    numbered = labelled("Row", rows)
    headed = [("Pyramid:", []), *bare(rows)]
    if deal.rules.has_stock:
        name = choose(["Stock: ", "Talon: ", "Draw pile: ", "stock ", "Stock (top first): "])
        named = choose([[(name, piles[0])], [("Stock (top card last): ", piles[0][::-1])]])
        unnamed = bare(piles)
    else:
        named = choose([labelled("Column", piles), [("Columns:", []), *bare(across(piles))]])
        unnamed = choose([bare(piles), bare(across(piles))])
    return choose(
        [
            bare(rows) + unnamed,
            bare(rows) + named,
            headed + named,
            named + headed,
            numbered + unnamed,
            numbered[::-1] + named,
            named + numbered,
        ]
    )


def written(lines, spelling, gap, choose):
    spell = SPELLINGS[spelling][0]
    title = choose([[], ["My deal from Tuesday", ""], ["Deal 12"]])
    lines = (label + gap.join(map(spell, cards)) for label, cards in lines if label or cards)
    return choose(["\n", "\r\n", "\r"]).join([*title, *lines])


def flat(deal, spelling, gap, choose):
    """In flat order: on one line, wrapped, or in JSON."""
    cards = list(map(SPELLINGS[spelling][0], deal.cards))
    per_line = choose([1, 4, 7, 10, 13, 26])
    forms = [
        gap.join(cards),
        "\n".join(gap.join(cards[at : at + per_line]) for at in range(0, len(cards), per_line)),
    ]
    if spelling in ("codes", "symbols", "ranks", "numbers"):
        forms.append(textwrap.fill(" ".join(cards), choose([40, 60, 72, 80])))
        record = {"id": 7, "name": "The 9H trap", "deck": cards, "scores": [1, 2]}
        forms.append(json.dumps(record, indent=choose([None, 2]), ensure_ascii=False))
    return choose(forms)


def with_a_slip(lines, chance):
    """The lines after one mistake of a kind that leaves a trace."""
    lines = [(label, list(cards)) for label, cards in lines]
    # A line that is emptied would vanish, and a line of the stock has no length to keep to.
    source = chance.choice([cards for _, cards in lines if 1 < len(cards) <= 8])
    card = source.pop(at := chance.randrange(len(source)))
    slip = chance.choice(["wrong line", "added at the end", "left out", "doubled", "mistyped"])
    if slip == "wrong line":
        target = chance.choice([cards for _, cards in lines if cards and cards is not source])
        target.insert(chance.randrange(len(target) + 1), card)
    elif slip == "added at the end":
        lines.append(("", [card]))
    elif slip == "doubled":
        source[at:at] = [card, card]
    elif slip == "mistyped":
        source.insert(at, card._replace(value=card.value % 10 + 1))
    return lines
