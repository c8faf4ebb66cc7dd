"""The summary of a move made with cards unseen. It speaks only of what the player could see."""

from giza_widget.advice.adviser import Adviser, Weighed
from giza_widget.advice.contrast import as_noun
from giza_widget.advice.signs import partners_of, pyramid_cards
from giza_widget.advice.steps import Step
from giza_widget.advice.summaries import NOTHING, Part, instead, sentence_name, summary
from giza_widget.drawing.sketch import Link, links_of
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.words import listed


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
    advice = instead(position, better)
    if not better.cards and pyramid_cards(move, position) == len(move.cards):
        waits = "That pair can wait until you have seen more."
        advice = advice._replace(wordings=[f"{advice.wordings[0]} {waits}", *advice.wordings])
    return summary(
        position,
        Part([fell], links_of(move, tie="played")),
        _partner_lost(position, move, better),
        Part([_compared(position, move, better), ""]),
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


def _uncovered(position: Position, move: Move) -> str:
    pyramid, was_free = position.cards_in(position.rules.layout.pyramid_mask), position.free_cards
    is_free = position.after(move).free_cards if move.cards else ()
    return listed(position.name_of(it) for it in is_free if it in pyramid and it not in was_free)


def _uncovers(position: Position, move: Move) -> str:
    if not move.cards:
        return "turns up a card" if move.kind == "draw" else "turns the waste over"
    return f"uncovers {_uncovered(position, move) or 'no pyramid card'}"


def _compared(position: Position, move: Move, better: Move) -> str:
    own, other = _uncovers(position, move), _uncovers(position, better)
    freed = _uncovered(position, move)
    if not better.cards:
        return f"Uncovering {freed} does not make up for that." if freed else f"The move {own}."
    if own == other:
        return f"Both choices uncover {freed or 'no pyramid card'}."
    return f"The move {own}, while {position.name_of(better)} {other}."


def _partner_lost(position: Position, move: Move, better: Move) -> Part:
    """Point to the pyramid card that can least spare the partner which the move puts away."""
    name, gone = position.name_of, move.cards or position.waste[-1:]
    pyramid = position.cards_in(position.rules.layout.pyramid_mask)
    needs = [
        (taken, partners_of(card, position, gone))
        for taken in gone
        for card in partners_of(taken, position, gone).left
        if card in pyramid
    ]
    if not needs:
        return NOTHING
    taken, needy = min(
        needs, key=lambda it: ({it[0], it[1].card} != {*better.cards}, len(it[1].left))
    )
    verb = "takes" if move.cards else "buries"
    does = f"It {verb} the {name(taken)} that {name(needy.card)} could use"
    with_lying = ": ".join(filter(None, (does, needy.lying(position))))
    wordings = with_lying + needy.outcome(position), f"{with_lying}.", f"{does}.", ""
    return Part(wordings, [Link(taken, "saved", needy.card), *needy.links])
