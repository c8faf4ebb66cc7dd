"""Reading which deal was asked for: a Deal, a number or typed cards, with or without rules."""

from typing import NamedTuple

from giza_widget.advice.puzzles.puzzle import Puzzle
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.numbering import TYPED_NUMBER
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.notation.deals import game_from
from giza_widget.notation.position_text import position_in
from giza_widget.notation.typed import read_one
from giza_widget.notation.typed_position import TypedPosition
from giza_widget.study.watching.traces import Trace
from giza_widget.support.errors import GizaError, InvalidDeal, InvalidRules
from giza_widget.support.words import quoted
from giza_widget.teaching.lesson import Lesson

RulesArgument = Rules | str | None
DealArgument = Deal | int | str | None


class Asked(NamedTuple):
    what: Game | Rules
    """The game, or else the rules to deal by."""
    guessed: str = ""
    """Typed cards that name no game, and so were read as the usual one."""


def asked_for(
    rules: RulesArgument,
    deal: DealArgument,
    position: Position | None,
    game: Game | None,
    usual: Rules,
) -> Asked:
    asked = asked_game(rules, deal, usual)
    given = {"game": game, "position": position, "deal": deal}
    first, *others = [name for name, value in given.items() if value is not None] or ["deal"]
    if game is not None and not isinstance(game, Game):
        raise GizaError(f"game must be a Game, not {quoted(game)}.")
    if position is not None and not isinstance(position, Position):
        raise GizaError(f"position must be a Position, like game.position, not {quoted(position)}.")
    if others:
        raise GizaError(
            f"Give a {first} or a {others[0]}, not both: a {first} already has its {others[0]}."
        )
    if brought := Game(position) if position else game:
        require_rules(rules, brought.deal)
    return Asked(brought) if brought else asked


def asked_game(rules: RulesArgument, deal: DealArgument, usual: Rules) -> Asked:
    """`usual` holds if no rules are given."""
    if isinstance(rules, Deal | Game | Position | Lesson | Trace | int):
        keyword = "deal" if isinstance(rules, int) else type(rules).__name__.lower()
        raise InvalidRules(f"The first argument is the rules. For {quoted(rules)}, use {keyword}=.")
    if isinstance(rules, Puzzle):
        raise InvalidRules('To show a puzzle, use mode="puzzle" with its position as position=.')
    if isinstance(deal, Position):
        raise InvalidDeal("deal is a number, a Deal or typed cards. For a Position, use position=.")
    if isinstance(deal, Deal):
        require_rules(rules, deal)
        return Asked(Game(deal))
    if isinstance(deal, str):
        game, guessed = typed_game(deal, rules, usual)
        return Asked(game, guessed)
    rules = usual if rules is None else Rules.named(rules)
    return Asked(rules if deal is None else Game(Deal.numbered(deal, rules)))


def typed_game(text: str, rules: RulesArgument, usual: Rules) -> tuple[Game, str]:
    """From cards or a deal number, with `Asked.guessed`. Given rules outrank the text's."""
    given = None if rules is None else Rules.named(rules)
    if TYPED_NUMBER.fullmatch(text):
        return Game(Deal.numbered(text, given or usual)), ""
    in_play = TypedPosition(text)
    try:
        if in_play.pass_number == 1:
            typed = read_one(in_play.without_pass, given or usual)
            named = given or typed.rules_named(usual)
            return game_from(typed, named or usual, Game), "" if named else text
    except InvalidDeal:
        if not in_play.tells_of_play:
            raise
    return Game(position_in(in_play, given or in_play.rules_named(usual))), ""


def require_rules(rules: RulesArgument, deal: Deal) -> None:
    if rules is not None and Rules.named(rules) != deal.rules:
        raise InvalidRules(
            f"This deal is played by {deal.rules!r}, not {Rules.named(rules)!r}. "
            "A deal carries its rules, so leave the other rules out."
        )
