"""Fewer steps for the same proof: those that are alike are told as one, and none is told twice."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from giza_widget.advice.proofs.deductions import Buried, Deduction, Only, Suppose, Waits
from giza_widget.advice.proofs.givens import Givens


def merged(steps: Sequence[Deduction], givens: Givens) -> Iterator[Deduction]:
    news = (step for at, step in enumerate(steps) if not _is_old_news(step, steps[:at], givens))
    for _, (first, *more) in groupby(news, lambda step: _story(step, givens)):
        for step in more:
            first = _with(first, step)
        yield first


def _is_old_news(step: Deduction, told: Sequence[Deduction], givens: Givens) -> bool:
    """The same card has been left with these partners or fewer, by no other supposition."""
    if type(step) is not Only or not step.partners:
        return False
    for earlier in (each for each in told if isinstance(each, Only)):
        left = earlier.partners if earlier.card == step.card else -1
        if earlier.partners == 1 << step.card and givens.goal >> earlier.card & 1:
            left = 1 << earlier.card
        if not left & ~step.partners and not any(
            isinstance(each, Suppose) for each in earlier.support - step.support
        ):
            return True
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
