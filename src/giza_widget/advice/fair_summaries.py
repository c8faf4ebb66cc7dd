"""The summary of a move made with cards unseen. It speaks only of what the player could see."""

from giza_widget.advice.adviser import Adviser, Weighed
from giza_widget.advice.contrast import as_noun
from giza_widget.advice.steps import Step
from giza_widget.advice.summaries import NOTHING, Part, instead, sentence_name, summary
from giza_widget.drawing.sketch import Link, links_of
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver import problem
from giza_widget.support.words import counted, listed


def bad_luck(weighed: Weighed) -> Step:
    position, move = weighed.odds.position, weighed.move
    text = (
        f"It was bad luck: on what you could see, {as_noun(move, position)} had odds of "
        f"{weighed.kept:.0%} and no choice was clearly better, but the unseen cards lay badly."
    )
    return Step(position, text, links_of(move))


def by_odds(weighed: Weighed) -> Step:
    position, move = weighed.odds.position, weighed.move
    played = sentence_name(move, position)
    if not (better := weighed.better):
        does = f"{played} {_uncovers(position, move)}, and has odds of {weighed.kept:.0%}."
        text = f"That depends on the unseen cards. {does} No choice is clearly better."
        brief = f"That depends on the unseen cards. The odds are {weighed.kept:.0%}."
        return summary(position, NOTHING, Part([text, brief], links_of(move)))
    fell = f"{played} cuts the odds from {weighed.odds.share(better):.0%} to {weighed.kept:.0%}."
    own, other = _uncovers(position, move), _uncovers(position, better)
    named = as_noun(better, position)
    rival = f"and {named} does too" if own == other else f"while {named} {other}"
    advice = instead(position, better)
    pyramid = position.cards_in(position.rules.layout.pyramid_mask)
    if not better.cards and {*move.cards} <= {*pyramid}:
        waits = "That pair can wait until you have seen more."
        advice = advice._replace(wordings=[f"{advice.wordings[0]} {waits}", *advice.wordings])
    return summary(
        position,
        Part([fell], links_of(move, tie="played")),
        _partner_lost(position, move, better),
        Part([f"The move {own}, {rival}.", ""]),
        advice,
    )


def odds_instead(position: Position, better: Move, adviser: Adviser) -> Part:
    """Say what to play in place of a move that loses in every order. A sure move needs no odds."""
    (play,), links = instead(position, better)
    if not adviser.has_odds(position):
        return Part([f"That leaves odds of 0%. {play}", play], links)
    share = adviser.odds(position).share(better)
    return (
        Part([f"That cuts the odds from {share:.0%} to 0%. {play}", play], links)
        if share
        else NOTHING
    )


def _uncovers(position: Position, move: Move) -> str:
    if not move.cards:
        return "turns up a card" if move.kind == "draw" else "turns the waste over"
    was_free, after = position.free_cards, position.after(move)
    # The stock's next card may be free too, but it had not been seen.
    freed = [card for card in after.free_cards if card not in (*was_free, *position.unseen)]
    return f"uncovers {listed(map(position.name_of, freed)) or 'nothing'}"


def _partner_lost(position: Position, move: Move, better: Move) -> Part:
    """Point to the pyramid card that can least spare the partner which the move puts away."""
    name, slot_of = position.name_of, position.deal.slot_of
    gone = move.cards or position.waste[-1:]
    pyramid = position.cards_in(position.rules.layout.pyramid_mask)
    needs = [
        (len(_partners(position, card, can_meet=True)) - 1, card, taken)
        for taken in gone
        for card in _partners(position, taken, can_meet=True)
        if card in pyramid and card not in gone
    ]
    if not needs:
        return NOTHING
    left, card, taken = min(needs, key=lambda it: ({*it[1:]} != {*better.cards}, it[0]))
    buried = _partners(position, card, can_meet=False)
    over = [other for other in buried if slot_of[other] > slot_of[card]]
    under = [other for other in buried if other not in over]
    links = [Link(taken, "saved", card), *(Link(card, "waits", other) for other in over)]
    links += (Link(other, "waits", card) for other in under)

    does = f"It {'takes' if move.cards else 'buries'} the {name(taken)} that {name(card)} could use"
    lying = [f"lies under {listed(map(name, over))}"] * bool(over)
    lying += [f"covers {listed(map(name, under))}"] * bool(under)
    rest = f"has only {counted(left, 'partner')} left" if left else "has no partner left"
    in_full = f"{does}: {name(card)} {listed(lying)}, so it {rest}." if lying else f"{does}."
    return Part([in_full, f"{does}.", ""], links)


def _partners(position: Position, card: Card, *, can_meet: bool) -> list[Card]:
    """List the cards that make the target with this one, and that can or cannot ever meet it."""
    rules, slot_of = position.rules, position.deal.slot_of
    return [
        other
        for other in position.cards_in(position.remaining)
        if other != card and other.value + card.value == rules.target
        if problem.can_meet(rules, slot_of[card], slot_of[other]) == can_meet
    ]
