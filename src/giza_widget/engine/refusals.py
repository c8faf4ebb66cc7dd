"""Why a move cannot be played, in a player's words."""

from typing import TYPE_CHECKING

from giza_widget.engine.cards import Card
from giza_widget.engine.moves import DRAW, REDEAL, Move
from giza_widget.support.words import listed

if TYPE_CHECKING:
    from giza_widget.engine.position import Position


def refusal(position: "Position", move: Move) -> str:
    """Give every cause, for a move that is known to be illegal."""
    return " ".join(_removal_faults(position, move)) if move.cards else _turn_fault(position, move)


def _turn_fault(position: "Position", move: Move) -> str:
    if not position.rules.has_stock:
        return "Giza has no stock: every card is already on the table."
    if move == DRAW and position.is_next_unknown:
        return "The stock's next card is unknown. Name it first, with reveal."
    if not position.stock and not position.waste:
        return "The stock and the waste are both empty."
    if position.turn == DRAW:
        return "The stock still has cards. Draw them all before you redeal."
    if position.turn == REDEAL:
        return "The stock is empty. Redeal to go through it again."
    if position.rules.passes is None:
        return "No move is left: a whole pass through the stock would remove nothing."
    return "The stock is empty and there are no passes left."


def _removal_faults(position: "Position", move: Move) -> list[str]:
    cards, target, name_of = move.cards, position.rules.target, position.name_of
    if len(set(cards)) < len(cards):
        return [f"{name_of(cards[0])} cannot pair with itself."]
    faults = [
        f"{name_of(card)} {fault}." for card in cards if (fault := _reach(position, card, move))
    ]
    total = sum(card.value for card in cards)
    if total != target and len(cards) > 1:
        values = " + ".join(str(card.value) for card in cards)
        faults.append(f"{name_of(move)} is {values} = {total}, not {target}.")
    elif total != target and not faults:
        faults.append(f"{name_of(move)} is {total}, not {target}, so it needs a partner.")
    return faults


def _reach(position: "Position", card: Card, move: Move) -> str | None:
    """Say what keeps a card out of the move's reach, if anything does."""
    if card not in position.deal.slot_of:
        return "is not in this game"
    if not position.remaining >> position.deal.slot_of[card] & 1:
        return "is already gone"
    if card in position.free_cards:
        return None
    if card in position.stock:
        return "is still in the stock"
    if card in position.waste:
        return f"is in the waste, covered by {position.name_of(position.waste[-1])}"
    covers = position.covering(card)
    is_overlap = (
        position.rules.overlap and position.deal.slot_of[card] in position.rules.layout.pyramid
    )
    if is_overlap and len(covers) == 1 and covers[0] in move.cards:
        return None
    return f"is covered by {listed(map(position.name_of, covers))}"
