"""Each kind of deduction in a player's words."""

from functools import singledispatch

from giza_widget.advice.proofs.deductions import (
    Apart,
    Buried,
    Cases,
    Circle,
    Deduction,
    MustGo,
    Only,
    Shortage,
    Suppose,
    Waits,
    Whichever,
)
from giza_widget.advice.proofs.givens import Givens
from giza_widget.advice.proofs.merging import asides
from giza_widget.advice.proofs.pen import Pen, verb
from giza_widget.advice.steps import Step
from giza_widget.engine.cards import a_rank
from giza_widget.engine.layout import Slots
from giza_widget.support.words import one_by_one


def in_short(only: Only, givens: Givens) -> Step:
    """A card's partners, for a reader who has not seen the steps before."""
    pen = Pen(givens)
    role = "" if givens.goal >> only.card & 1 else " is in the way, and"
    text = _only(only, pen, ruled_out="would never be free in time", role=role)
    return Step(givens.position, f"{text}.", tuple(pen.links))


def _in_passing(step: Deduction, pen: Pen, about: Slots = -1) -> str:
    covers = []
    for under, over in (each.chain for each in asides(step) if about >> each.chain[0].card & 1):
        pen.draw(1 << under.card, "waits", 1 << over.card)
        if over.to < pen.givens.first_turn:
            pen.draw(1 << over.card, "waits", 1 << over.to)
            pen.rub_out(under.card, "waits", over.to)
        covers.append(f"{pen.name(over.card)} covers {pen.name(under.card)}")
    return in_brackets(*covers)


def in_brackets(*clauses: str) -> str:
    return f" ({one_by_one(clauses)})" if clauses else ""


@singledispatch
def sentence(step: Deduction, pen: Pen) -> str:
    raise NotImplementedError(type(step))


@sentence.register
def _suppose(step: Suppose, pen: Pen) -> str:
    return f"Suppose instead that {pen.name(step.card)} pairs with {pen.partners(step)}"


@sentence.register
def _cases(step: Cases, pen: Pen) -> str:
    partners = sum((1 << case.card | case.partners) ^ 1 << step.card for case in step.suppositions)
    pen.draw(1 << step.card, "cannot", partners)
    return f"So it is lost whether {pen.name(step.card)} pairs with {pen.any(partners)}"


@sentence.register
def _only(step: Only, pen: Pen, ruled_out: str = "", role: str = "") -> str:
    cards = 1 << step.card | step.alike
    name = pen.all(cards) + role
    needs = f"{name} needs {a_rank(pen.rules.target - pen.cards[step.card].value)}"
    if own := next((claim.partners for claim in step.claims if claim.cards == cards), 0):
        partner = pen.all(pen.draw(cards, "cannot", own))
        return f"{name} was to pair with {partner}, but that is ruled out, so it can never go"
    grounds = [
        *pen.lying(step.card, step.alike, by_name=bool(step.partners)),
        *map(pen.claim, step.claims),
    ]
    if others := pen.draw(cards, "cannot", step.ruled_out):
        grounds.append(f"{pen.all(others)} {ruled_out or verb(others, 'is', 'are') + ' ruled out'}")
    if not step.partners:
        grounds += pen.none_else(step.card)
        is_spare = step.card in pen.givens.stock and not pen.givens.goal >> step.card & 1
        fate = "will block the waste for good" if is_spare else "can never go"
        return f"{needs}, but {one_by_one(grounds)}, so it {fate}"
    if not grounds:
        return f"{needs}, and {pen.partners(step)} is the last one"
    return f"{name} can pair only with {pen.partners(step)}, because {one_by_one(grounds)}"


@sentence.register
def _shortage(step: Shortage, pen: Pen) -> str:
    partners = pen.all(pen.draw(step.cards, "may", step.partners))
    need = "both need" if step.cards.bit_count() == 2 else "must share"
    return f"{pen.all(step.cards)} {need} {partners}, so one of them is left without a partner"


@sentence.register
def _waits(step: Waits, pen: Pen) -> str:
    last = step.chain[-1].to
    lasts = 1 << last | step.alike
    if last < pen.givens.first_turn:
        waits = f"waits for {pen.all(lasts)}"
    else:
        waits = "can never go" if last == pen.givens.never else "cannot go until then"
    return f"{pen.chain(step.chain, lasts=lasts)}, so {pen.name(step.chain[0].card)} {waits}"


@sentence.register
def _must_go(step: MustGo, pen: Pen) -> str:
    return f"{pen.chain(step.chain)}, so {pen.name(step.chain[-1].to)} has to go too"


@sentence.register
def _circle(step: Circle, pen: Pen) -> str:
    # It reads best from a card that is covered.
    start = next((at for at, hop in enumerate(step.chain) if not hop.by), 0)
    chain = step.chain[start:] + step.chain[:start]
    return f"{pen.chain(chain)}, so {'neither' if len(chain) == 2 else 'none of them'} can go first"


@sentence.register
def _apart(step: Apart, pen: Pen) -> str:
    others = pen.any(pen.draw(step.cards, "cannot", step.others))
    told = pen.chain(step.chain, step.cards, step.others)
    if len(step.chain) == 1 and step.chain[0].to == pen.givens.never:
        return f"{told}, so it cannot pair with {others}"
    return f"{told}, so {pen.all(step.cards)} cannot pair with {others}"


@sentence.register
def _whichever(step: Whichever, pen: Pen) -> str:
    choice, count = step.choice, step.choice.partners.bit_count()
    needs = f"{pen.name(choice.card)} {'now ' * bool(choice.ruled_out)}needs {pen.partners(choice)}"
    if choice not in step.premises:
        needs += in_brackets(*pen.lying(choice.card, by_name=True), *map(pen.claim, choice.claims))
    if step.awaited >= pen.givens.first_turn:
        none = {1: "cannot have it", 2: "can have neither"}.get(count, "can have none of them")
        turn = pen.turn(step.awaited, choice.partners.bit_length() - 1 if count == 1 else None)
        return f"{needs}, and {none} until {turn}{_in_passing(step, pen)}"

    waiters, covers = sum({1 << h.card for h in step.hops}), sum({1 << h.to for h in step.hops})
    pen.draw(waiters, "waits", covers)
    by_lying, is_each = not any(hop.by for hop in step.hops), len(step.hops) == count
    waiter, awaited = pen.name(step.waiter), pen.name(step.awaited)
    partners = waiters if choice.card == step.waiter else covers
    them = {2: "both"}.get(count, "all of them") if is_each else pen.all(partners)
    if choice.card != step.waiter:
        tie = f"{waiter} {'is covered by' if by_lying else 'waits for'} {them}"
    elif by_lying:
        tie = f"{awaited} covers {them}"
    else:
        tie = f"{them} {verb(partners, 'waits', 'wait')} for {awaited}"
    whichever = "either way" if count == 2 else "in any case"
    waits = f"{waiter} waits for {awaited}{'' if is_each else ' or goes with it'}"
    return f"{needs}, and {tie}{_in_passing(step, pen)}, so {whichever} {waits}"


@sentence.register
def _buried(step: Buried, pen: Pen) -> str:
    givens, hop, card, unders = pen.givens, step.held_up, pen.name(step.card), step.unders
    pen.draw(1 << step.card, "cannot" if step.until == givens.never else "may", unders)
    if hop:
        pen.draw(unders, "waits", 1 << hop.card)
        buried = (
            f"{verb(unders, 'is', 'are')} buried by {pen.name(hop.card)}, which {pen.waiting(hop)}"
        )
        buried += _in_passing(step, pen, 1 << hop.card)
    else:
        buried = f"{verb(unders, 'is', 'are')} in the waste, as is {card}"
    outcome = f"so {card} cannot have {verb(unders, 'it', 'them')}{_for_how_long(step, givens)}"
    if step.since <= givens.now:
        return f"{pen.all(unders)} {buried}, {outcome}"
    since = pen.turn(step.since) + _in_passing(step, pen, 1 << step.card | unders)
    if givens.coming_up(step.since)[0] == step.card:
        return f"By the time {since}, {pen.all(unders)} {buried}, {outcome}"
    not_ready = f"{card} is not ready for {pen.any(unders)} until {since}"
    return f"{not_ready}, and by then {pen.all(unders)} {buried}, {outcome}"


def _for_how_long(step: Buried, givens: Givens) -> str:
    if step.until == givens.never:
        return ""
    is_this_pass = step.until < givens.start_of_pass(step.since) + len(givens.stock)
    return " until then" if is_this_pass else f" before pass {givens.coming_up(step.until)[1]}"
