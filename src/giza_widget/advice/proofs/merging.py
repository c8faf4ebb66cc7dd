"""Fewer steps for the same proof: those that are alike are told as one, and none is told twice."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from giza_widget.advice.proofs.deductions import (
    Apart,
    Buried,
    Deduction,
    Only,
    Suppose,
    Waits,
    Whichever,
)
from giza_widget.advice.proofs.givens import Givens

_MOST_ASIDES = 2


def merged(steps: Sequence[Deduction], givens: Givens) -> Iterator[Deduction]:
    alone = {each for step in steps for each in step.premises if each not in asides(step)}
    steps = [step for step in steps if step in alone or not _is_slight(step)]
    news = (step for at, step in enumerate(steps) if not _is_old_news(step, steps[:at], givens))
    for _, (first, *more) in groupby(news, lambda step: _story(step, givens)):
        for step in more:
            first = _with(first, step)
        yield first


def _is_old_news(step: Deduction, told: Sequence[Deduction], givens: Givens) -> bool:
    """As much has been said already, under no other supposition."""
    return any(
        _says_as_much(earlier, step, givens)
        and not any(isinstance(each, Suppose) for each in earlier.support - step.support)
        for earlier in told
    )


def _says_as_much(earlier: Deduction, step: Deduction, givens: Givens) -> bool:
    if isinstance(earlier, Apart) and isinstance(step, Apart):
        return not (step.cards | step.others) & ~(earlier.cards | earlier.others)
    if isinstance(earlier, Only) and type(step) is Only and step.partners:
        if earlier.partners == 1 << step.card and givens.goal >> earlier.card & 1:
            return bool(step.partners >> earlier.card & 1)
        return earlier.card == step.card and not earlier.partners & ~step.partners
    return False


def _story(step: Deduction, givens: Givens) -> Hashable:
    """What steps must share to be told as one."""
    if isinstance(step, Buried):
        is_this_pass = step.until < givens.start_of_pass(step.since) + len(givens.stock)
        until = step.until if is_this_pass else givens.start_of_pass(step.until)
        return step.card, step.since, step.premises, step.held_up, until
    if type(step) is Only and step.partners:
        others, covers = givens.complements[step.card], givens.waits[step.card]
        lying = others, givens.partners[step.card], others & covers
        is_last = others == step.partners
        is_piled = step.card in givens.position.rules.layout.stock
        return step if is_last or is_piled else (lying, step.partners, step.premises)
    if type(step) is Waits and not step.chain[-1].by and step.chain[-1].to < givens.first_turn:
        return step.chain[:-1]
    return step


def _with(first: Deduction, other: Deduction) -> Deduction:
    match first, other:
        case Buried(), Buried():
            return replace(first, unders=first.unders | other.unders)
        case Only(), Only():
            return replace(first, alike=first.alike | 1 << other.card)
        case Waits(), Waits():
            return replace(first, alike=first.alike | 1 << other.chain[-1].to)
    raise AssertionError(f"{first} and {other} have nothing in common")


def _is_slight(step: Deduction) -> bool:
    """A card waits for whatever its cover waits for."""
    if not isinstance(step, Waits) or type(step) is not Waits or len(step.chain) != 2:
        return False
    return not step.chain[0].by and isinstance(step.chain[1].by, Whichever)


def asides(step: Deduction) -> list[Waits]:
    """The premises that a step tells in passing."""
    if isinstance(step, Buried) or (isinstance(step, Whichever) and not step.choice.claims):
        slight = (each for each in dict.fromkeys(step.premises) if _is_slight(each))
        return [each for each in slight if isinstance(each, Waits)][:_MOST_ASIDES]
    return []
