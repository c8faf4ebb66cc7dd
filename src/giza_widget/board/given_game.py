"""Reading which deal was asked for: a Deal, a number or typed cards, with or without rules."""

from typing import NamedTuple

from giza_widget.engine.deal import Deal
from giza_widget.engine.errors import GizaError, InvalidDeal, InvalidRules
from giza_widget.engine.game import Game
from giza_widget.engine.notation.typed import read_one
from giza_widget.engine.numbering import TYPED_NUMBER
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.words import quoted
from giza_widget.teaching.lesson import Lesson

RulesArgument = Rules | str | None
DealArgument = Deal | int | str | None


def asked_for(
    rules: RulesArgument,
    deal: DealArgument,
    position: Position | None,
    game: Game | None,
    usual: Rules,
) -> Game | Rules:
    """The game asked for, or else the rules to deal by."""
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
    return brought or asked


def asked_game(rules: RulesArgument, deal: DealArgument, usual: Rules) -> Game | Rules:
    """A game of the deal asked for, or the rules to deal by. `usual` holds if none are given."""
    if isinstance(rules, Deal | Game | Position | Lesson | int):
        keyword = "deal" if isinstance(rules, int) else type(rules).__name__.lower()
        raise InvalidRules(f"The first argument is the rules. For {quoted(rules)}, use {keyword}=.")
    if isinstance(deal, Position):
        raise InvalidDeal("deal is a number, a Deal or typed cards. For a Position, use position=.")
    if isinstance(deal, Deal):
        require_rules(rules, deal)
        return Game(deal)
    if isinstance(deal, str):
        return typed_game(deal, rules, usual).game
    rules = usual if rules is None else Rules.named(rules)
    return rules if deal is None else Game(Deal.numbered(deal, rules))


class TypedGame(NamedTuple):
    game: Game
    is_guess: bool = False
    """The text names no game, so it was read as the usual one."""


def typed_game(text: str, rules: RulesArgument, usual: Rules) -> TypedGame:
    """From typed cards, or from a typed deal number. Rules that are given outrank the text's."""
    given = None if rules is None else Rules.named(rules)
    if TYPED_NUMBER.fullmatch(text):
        return TypedGame(Game(Deal.numbered(text, given or usual)))
    typed = read_one(text, given or usual)
    named = given or typed.rules_named(usual)
    return TypedGame(Game._from(typed, named or usual), is_guess=named is None)


def guessed_text(rules: RulesArgument, deal: DealArgument, usual: Rules) -> str:
    """`deal`, if it is typed cards and nothing says which game they are for."""
    if rules is not None or not isinstance(deal, str):
        return ""
    return deal if typed_game(deal, None, usual).is_guess else ""


def require_rules(rules: RulesArgument, deal: Deal) -> None:
    if rules is not None and Rules.named(rules) != deal.rules:
        raise InvalidRules(
            f"This deal is played by {deal.rules!r}, not {Rules.named(rules)!r}. "
            "A deal carries its rules, so leave the other rules out."
        )
