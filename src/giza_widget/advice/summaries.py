"""The summary of a loss: what the move cost, which cards show it, and what to play instead."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from giza_widget.advice.contrast import Contrast, as_noun
from giza_widget.advice.jam import Jam
from giza_widget.advice.proofs.prover import Proof
from giza_widget.advice.signs import partners_of, pyramid_cards
from giza_widget.advice.steps import Step
from giza_widget.advice.traps import Trap
from giza_widget.drawing.sketch import Link, links_of
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.words import listed

MOST_WORDS = 60

_DEEP = "The trap was too deep to foresee"
_MOST_LINES = 2
"""Lines from a card to those that it is saved for. More would hide the cards."""


class Part(NamedTuple):
    """A sentence or two of a summary, and the lines that they add to its picture."""

    wordings: Sequence[str]
    """From the fullest to the briefest. A card without a suit takes five words to name."""
    links: Sequence[Link] = ()

    def as_steps(self, position: Position) -> tuple[Step, ...]:
        text = self.wordings[0]
        return (Step(position, text, tuple(self.links)),) if text else ()


NOTHING = Part([""])


def summary(position: Position, first: Part, main: Part, *rest: Part) -> Step:
    """Join the fullest wordings that fit. The last part gives way first, and `main` last."""
    choices = product(main.wordings, first.wordings, *(part.wordings for part in rest))
    texts = (" ".join(filter(None, (start, middle, *end))) for middle, start, *end in choices)
    text = next(text for text in texts if len(text.split()) <= MOST_WORDS)
    return Step(position, text, tuple(link for it in (main, first, *rest) for link in it.links))


def sentence_name(move: Move, position: Position) -> str:
    """Name a move at the start of a sentence."""
    return position.name_of(move) if move.cards else f"A {move.kind}"


# What the move cost


def already_lost(position: Position, move: Move | None) -> Part:
    return Part([f"The game was lost before {as_noun(move, position)}." if move else "It is lost."])


def loses(position: Position, move: Move) -> Part:
    return Part([f"{sentence_name(move, position)} loses."], links_of(move, tie="played"))


def cost(position: Position, move: Move, contrast: Contrast) -> Part:
    name, (plainly, links) = position.name_of, loses(position, move)
    if not move.cards:
        does = "buries" if move.kind == "draw" else "puts away"
        top = name(position.waste[-1])
        return Part([f"A {move.kind} {does} {top}, which every win removes first.", *plainly])
    if not (keep := contrast.keep):
        return Part([f"{name(move)} loses, since {contrast.since}.", *plainly], links)
    taken, needy = name(keep.card), listed(map(name, keep.partners), "or")
    is_goal = position.deal.slots_of(keep.partners) & position.rules.goal_mask
    needs = f"{needy} needs" if is_goal else f"gets {needy} out of the way"
    return Part([f"{name(move)} takes the {taken} that {needs}.", *plainly], links)


# Which cards show it


def by_trap(trap: Trap) -> Part:
    return Part([trap.sentence, f"The trap is {trap.kind.noun}."], trap.links)


def by_proof(proof: Proof, *, on_the_stock: bool) -> Part:
    start = "With the stock in this order," if on_the_stock else "Follow the forced pairs, and"
    return Part([f"{start} {proof.upshot}.", ""], proof.steps[-1].links)


def by_jam(jam: Jam) -> Part:
    """The jam depends on the later moves, so it is only one way that the game may end."""
    return too_deep(f"it can come to light {'later' if jam.moves else 'now'}, {jam.shows}")


def too_deep(outcome: str) -> Part:
    return Part([f"{_DEEP}: {outcome}.", f"{_DEEP}."])


def by_sign(position: Position, move: Move, better: Move, contrast: Contrast) -> Part:
    """Point to what could be seen, since the cards of a later jam say little about this move."""
    needy = contrast.keep.partners if contrast.keep else ()
    short = [it for card in needy if (it := partners_of(card, position, move.cards)).links]
    start = f"{_DEEP}, but there was a sign:"
    if short:
        worst = min(short, key=lambda it: len(it.left))
        sign = f"{start} {worst.lying(position)}"
        return Part([sign + worst.outcome(position), f"{sign}.", f"{_DEEP}."], worst.links)
    if pyramid_cards(better, position) > pyramid_cards(move, position):
        sign = f"{start} {position.name_of(better)} clears more of the pyramid."
        return Part([sign, f"{_DEEP}."])
    return Part([f"{_DEEP}."])


# What to play instead


def best_instead(position: Position, move: Move, safe: Sequence[Move], contrast: Contrast) -> Move:
    """Choose the safe move that bears most on the mistake. Any other only puts the choice off."""
    deal, needy = position.deal, contrast.keep.partners if contrast.keep else ()
    in_the_way = {
        card
        for each in needy
        for card in position.cards_in(position.rules.layout.buried_by[deal.slot_of[each]])
    }

    def bearing(other: Move) -> tuple[bool, bool, bool, bool]:
        cards = {*other.cards}
        shares, clears = bool(cards & {*move.cards}), bool(cards & in_the_way)
        return shares and bool(cards & {*needy}), shares, len(cards) != 1, clears

    return max(safe, key=bearing)


def instead(position: Position, better: Move) -> Part:
    play = f"Play {position.name_of(better)}" if better.cards else better.kind.title()
    return Part([f"{play} instead."], links_of(better, tie="better"))


def saving(position: Position, move: Move, better: Move, contrast: Contrast) -> Part:
    """Say what to play, and which card to save if that move does not use it."""
    plainly, keep, name = instead(position, better), contrast.keep, position.name_of
    if not keep or keep.card in better.cards:
        return plainly
    save = f"{name(keep.card)} for {listed(map(name, keep.partners), 'or')}"
    if {*better.cards} & {*move.cards}:
        text = f"Play {name(better)} instead, and save {save}."
    else:  # Such a move only puts the choice off, and Try again says so.
        play = f"play {name(better)}" if better.cards else better.kind
        text = f"Instead, save {save}, and {play} for now."
    needy = keep.partners if len(keep.partners) <= _MOST_LINES else ()
    links = *plainly.links, *(Link(keep.card, "saved", card) for card in needy)
    return Part([text, *plainly.wordings], links)


def side_by_side(position: Position, move: Move, better: Move) -> Step:
    played, winning = as_noun(move, position), as_noun(better, position)
    links = *links_of(move, tie="played"), *links_of(better, tie="better")
    return Step(
        position, f"Back at the choice: {played} loses, and {winning} keeps the win.", links
    )
