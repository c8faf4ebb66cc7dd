"""Reading which deal was asked for: a Deal, a number or typed cards, with or without rules."""

from dataclasses import replace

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
from giza_widget.storage.saved_game import SavedGame
from giza_widget.study.watching.traces import Trace
from giza_widget.support.errors import GizaError, InvalidDeal, InvalidRules
from giza_widget.support.words import quoted
from giza_widget.teaching.lesson import Lesson

RulesArgument = Rules | str | None
DealArgument = Deal | int | str | None


def asked_for(
    rules: RulesArgument,
    deal: DealArgument,
    position: Position | None,
    game: Game | None,
    usual: Rules,
) -> SavedGame | Rules:
    """Return the game that the arguments give, or else the rules to deal one by."""
    if isinstance(rules, Deal | Game | Position | Lesson | Trace | int):
        keyword = "deal" if isinstance(rules, int) else type(rules).__name__.lower()
        raise InvalidRules(f"The first argument is the rules. For {quoted(rules)}, use {keyword}=.")
    if isinstance(rules, Puzzle):
        raise InvalidRules('To show a puzzle, use mode="puzzle" with its position as position=.')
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
        return SavedGame(brought)
    if deal is not None:
        return given_deal(deal, rules, usual)
    return usual if rules is None else Rules.named(rules)


def given_deal(deal: Deal | int | str, rules: RulesArgument, usual: Rules) -> SavedGame:
    """`rules` come first, then any that typed cards name, and then the `usual` ones."""
    if isinstance(deal, Position):
        raise InvalidDeal("deal is a number, a Deal or typed cards. For a Position, use position=.")
    if isinstance(deal, Deal):
        require_rules(rules, deal)
        return SavedGame(Game(deal))
    given = None if rules is None else Rules.named(rules)
    if not isinstance(deal, str) or TYPED_NUMBER.fullmatch(deal):
        return SavedGame(Game(Deal.numbered(deal, given or usual)))
    in_play = TypedPosition(deal)
    its_rules = given or in_play.rules_named(usual)
    try:
        if in_play.pass_number in (None, 1):
            typed = read_one(in_play.without_pass, given or usual)
            named = given or typed.rules_named(usual)
            game = game_from(typed, named or usual, Game)
            return SavedGame(game, guessed_from="" if named else deal)
    except InvalidDeal:
        if not in_play.is_a_position(its_rules):
            raise
    is_guess = its_rules.has_stock and not (given or in_play.heading[0]) and not its_rules.stock_top
    return SavedGame(Game(position_in(in_play, its_rules)), guessed_from=deal * is_guess)


def start_under(start: Position, rules: Rules) -> Position | None:
    """Lay the same cards out under other rules. Return None if they do not fit those."""
    deal = start.deal
    is_same_table = (rules.deck, rules.layout) == (deal.rules.deck, deal.rules.layout)
    if is_same_table and rules.passes and start.pass_number > rules.passes:
        raise InvalidRules(
            f"This position is in pass {start.pass_number}, so it needs at least "
            f"{start.pass_number} passes."
        )
    if is_same_table:
        return replace(start, deal=replace(deal, rules=rules))
    if deal.number is not None:
        return Deal.numbered(deal.number, rules).start()
    fits = start.is_as_dealt and rules.deck == deal.rules.deck and not deal.is_seen
    return replace(deal, rules=rules).start() if fits else None


def require_rules(rules: RulesArgument, deal: Deal) -> None:
    if rules is not None and Rules.named(rules) != deal.rules:
        raise InvalidRules(
            f"This deal is played by {deal.rules!r}, not {Rules.named(rules)!r}. "
            "A deal carries its rules, so leave the other rules out."
        )
