"""Working out what a placement leaves unsaid: which cards are gone, which unknown, and the pass.

Nothing that could change the advice is guessed. Only the places of the gone cards are made up.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from giza_widget.engine.cards import SUITS, UNKNOWN, Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.deck import so_many
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules, facts_of
from giza_widget.notation.placement import Placement
from giza_widget.notation.spelling import UNNAMED, Face
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import counted, listed, quoted

Ranks = Counter[int]

MOST_PASSES_OFFERED = 9

_FORGOTTEN = "If you cannot remember them, restart that game and copy it from its beginning."

_UNEVEN_FACTS_NAMED = 2
"""More than this are no slip of the finger, but a stock that is unknown."""


class WhichPass(InvalidDeal):
    """The cards do not tell which pass a position is in."""

    short = (
        "Which pass through the stock is this? The cards do not tell, and it changes the advice."
    )
    passes = range(0)


class WhichAreGone(InvalidDeal):
    """The cards do not tell the unknown ones from those that are gone."""

    short = "Which pairs and kings are gone? That tells which cards are still in the stock."
    may_be_all = False
    """Every card that is not placed could be gone."""


def completed(shown: Placement, *, is_stock_whole: bool = False) -> Position:
    """Raise `InvalidDeal` if play could not have left the cards so, or with what must be told.

    `is_stock_whole` settles the doubt when the cards left out could be either gone or unknown.
    """
    _refuse([*shown.card_faults()] or [*shown.gap_faults()] or [*_pass_faults(shown)])
    if uneven := _uneven(Counter(value for value, _ in shown.gone), shown.rules):
        _refuse([f"The cards that are gone do not pair off: {'; '.join(uneven)}."])
    unknown = _unknown_ranks(shown, is_stock_whole)
    _refuse([*_gone_faults(shown, shown.missing - unknown)])
    stock = [*shown.stock, *[UNNAMED] * (unknown.total() - shown.stock.count(UNNAMED))]
    if unknown.total() > 1 and {*stock[-unknown.total() :]} != {UNNAMED}:
        _refuse([f'The cards not yet seen are the last of the stock, so "{UNKNOWN}" must end it.'])
    gaps = [None] * (shown.room + len(shown.stock) - len(stock))
    places = [*shown.table, *gaps, *shown.waste, *stock]
    remaining = sum(1 << slot for slot, face in enumerate(places) if face)
    deal = _deal(shown, places, unknown, gone_from_stock=len(gaps))
    return Position(deal, remaining, len(places) - len(stock), _pass_number(shown, unknown))


def _refuse(faults: list[str]) -> None:
    if faults:
        raise InvalidDeal(" ".join(faults))


# The cards that are not placed


def _unknown_ranks(shown: Placement, is_stock_whole: bool) -> Ranks:
    """Choose the missing cards that are still in the stock. The others are gone."""
    missing, gaps = shown.missing, shown.table.count(None)
    is_mostly_listed = shown.room <= len(shown.waste) + len(shown.stock)
    marked = shown.stock.count(UNNAMED)
    # With the pyramid whole, few cards can have left the stock. So "??" may mean all the rest.
    if marked and not (gaps or shown.gone or is_mostly_listed) and shown.pass_number in (None, 1):
        return missing
    if marked:
        ways = [*islice(_ways_to_be_gone(shown, missing.total() - marked), 2)]
        if not ways:
            raise InvalidDeal(
                f'There are {marked} "{UNKNOWN}" for the {missing.total()} cards that are not '
                "placed, and the others cannot have gone in pairs. Write one for each card left "
                'in the stock, or leave them out and list the cards removed under "Gone:".'
            )
        if len(ways) == 1:
            return missing - ways[0]
    elif not shown.rules.has_stock or (shown.pass_number or 1) > 1:
        return Ranks()
    elif shown.gone:
        if len(shown.gone) >= gaps:
            return missing
    elif not gaps:
        is_all_there = shown.pass_number and is_mostly_listed
        return Ranks() if is_all_there and not any(_gone_faults(shown, missing)) else missing
    elif not any(_gone_faults(shown, missing)):
        # Early in a game, the cards on show may pair off by chance.
        is_endgame = not shown.waste and 2 * gaps > len(shown.table)
        if is_stock_whole or is_endgame or len(shown.stock) > shown.rules.stock_top:
            return Ranks()
        _pass_number(shown, Ranks())  # A later pass would settle it, so that is asked first.
        question = WhichAreGone(f'{_question(shown, 0)} If the stock is empty, add "Stock: none".')
        question.may_be_all = True
        raise question
    raise WhichAreGone(_question(shown, marked))


def _question(shown: Placement, marked: int) -> str:
    question = f'{WhichAreGone.short} List them all, as in "Gone: 9H 4C KS".'
    uneven = _uneven(Counter(value for value, _ in shown.faces), shown.rules)
    if marked or not 0 < len(uneven) <= _UNEVEN_FACTS_NAMED:
        return question
    return f"{question} If you have placed every card, these do not pair off: {'; '.join(uneven)}."


def _ways_to_be_gone(shown: Placement, count: int) -> Iterator[Ranks]:
    """Yield each choice of `count` missing cards that play could have removed."""
    missing, target = shown.missing, shown.rules.target
    facts = facts_of(target)
    most = (missing[a] // 2 if a == b else min(missing[a], missing[b]) for a, b in facts)
    for pairs in product(*(range(min(each, count // 2) + 1) for each in most)):
        if 0 <= (kings := count - 2 * sum(pairs)) <= missing[target]:
            values = (each for fact, n in zip(facts, pairs, strict=True) for each in fact * n)
            gone = Counter([*values, *[target] * kings])
            if not any(_gone_faults(shown, gone)):
                yield gone


def _gone_faults(shown: Placement, also_gone: Ranks) -> Iterator[str]:
    rules = shown.rules
    gone = also_gone + Counter(value for value, _ in shown.gone)
    from_stock, kings = gone.total() - shown.table.count(None), gone[rules.target]
    if uneven := _uneven(Counter(card.value for card in rules.deck) - gone, rules):
        if rules.has_stock and (shown.pass_number or 1) > 1 and len(uneven) > _UNEVEN_FACTS_NAMED:
            yield f"After the first pass, every card of the stock and waste is needed. {_FORGOTTEN}"
        else:
            yield f"Cards go in pairs, but these do not pair off: {'; '.join(uneven)}."
    elif not rules.stock_top and from_stock - kings > (gone.total() - kings) // 2:
        yield (
            f"{counted(from_stock, 'card')} cannot have left the stock, since each but a king "
            "takes a pyramid card with it. Are some still to be placed?"
        )


def _uneven(times: Ranks, rules: Rules) -> list[str]:
    return [
        listed(so_many(times[value], value) for value in sorted({low, high}))
        for low, high in facts_of(rules.target)
        if (times[low] % 2 if low == high else times[low] != times[high])
    ]


def _deal(
    shown: Placement, places: list[Face | None], unknown: Ranks, gone_from_stock: int
) -> Deal:
    """Make up a deal. Kings and low cards fill the stock's gaps, and partners the table's."""
    gone = [*shown.gone, *((value, "") for value in (shown.missing - unknown).elements())]
    gone.sort(key=lambda face: face[0] % shown.rules.target)
    fillers = iter(gone[gone_from_stock:] + gone[:gone_from_stock])
    unnamed = ((value, "") for value in sorted(unknown.elements()))
    keeps_suits = all(suit for _, suit in shown.faces)
    taken = {*shown.faces, *gone} if keeps_suits else set()
    cards = []
    for face in places:
        value, suit = next(unnamed) if face == UNNAMED else face or next(fillers)
        if not (suit and keeps_suits):
            suit = next(each for each in SUITS if (value, each) not in taken)
            taken.add((value, suit))
        cards.append(Card(value, suit))
    # An unknown 9 has no sure suit while a 9 of no told suit is gone.
    has_suits = keeps_suits and not any(unknown[value] for value, suit in gone if not suit)
    deal = Deal(tuple(cards), shown.rules, has_suits=has_suits)
    return deal.veiled(unknown.total()) if unknown else deal


# The pass


def _pass_faults(shown: Placement) -> Iterator[str]:
    rules, number = shown.rules, shown.pass_number
    if number is None:
        return
    if number < 1 or (rules.passes is not None and number > max(rules.passes, 1)):
        yield f"{rules.title} has no pass {quoted(number)}. Is that the right game?"
    elif number > 1 and shown.stock.count(UNNAMED) > 1:
        yield f"By pass {number} every stock card has been seen, so all must be named. {_FORGOTTEN}"


def _pass_number(shown: Placement, unknown: Ranks) -> int:
    if shown.pass_number:
        return shown.pass_number
    matters = (shown.rules.passes or 1) > 1 and (shown.waste or shown.stock)
    is_untouched = not shown.waste and not shown.room
    if matters and not unknown and not is_untouched:
        question = WhichPass(f'{WhichPass.short} Add a line such as "Pass: 2".')
        question.passes = range(1, min(shown.rules.passes or 1, MOST_PASSES_OFFERED) + 1)
        raise question
    return 1
