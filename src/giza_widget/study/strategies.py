"""The advice that players are given, each piece as a strategy to measure.

A strategy takes a `Table` and returns a move. Each of these follows one piece of advice and leaves
the rest to chance, but for the last two, which search.
"""

from giza_widget.advice.hints import hint
from giza_widget.engine.moves import Move
from giza_widget.study.sight import Table
from giza_widget.support.errors import GizaError
from giza_widget.support.words import quoted


def random(table: Table) -> Move:
    """The baseline: any legal move, draws included."""
    return table.best(lambda move: 0)


def pair_before_drawing(table: Table) -> Move:
    """Look for a pair before drawing."""
    return table.best(lambda move: bool(move.cards))


def wait_to_pair(table: Table) -> Move:
    """Do not pair too soon: on the first pass, draw past a pair that frees nothing."""
    if table.pass_number > 1:
        return pair_before_drawing(table)
    return table.best(
        lambda move: 2 if len(move.cards) == 1 or table.frees(move) else not move.cards
    )


def kings_first(table: Table) -> Move:
    """Take kings as soon as they are free."""
    return table.best(lambda move: (len(move.cards) == 1, bool(move.cards)))


def clear_evenly(table: Table) -> Move:
    """Clear the pyramid evenly, not down one side: take from the row nearest its base."""
    return table.best(lambda move: max(map(table.row, move.cards), default=-1))


def spare_the_columns(table: Table) -> Move:
    """Prefer pairs that use pyramid cards, and spare the column fronts or the waste."""
    return table.best(
        lambda move: (bool(move.cards), -sum(not table.row(card) for card in move.cards))
    )


def uncover_most(table: Table) -> Move:
    """Prefer the move that sets most cards free."""
    return table.best(lambda move: (bool(move.cards), table.frees(move)))


def partner_covering_more(table: Table) -> Move:
    """Of two partners, take the one that covers more."""
    values = [card.value for card in pair_before_drawing(table).cards]
    rivals = (move for move in table.legal_moves() if [card.value for card in move.cards] == values)
    return table.best(lambda move: sum(map(table.covers, move.cards)), rivals)


def count_the_pairs(table: Table) -> Move:
    """Keep count of the pairs still alive: never leave a card without a partner."""
    return table.best(lambda move: (not table.strands(move), bool(move.cards)))


def combined(table: Table) -> Move:
    """Kings first, leave no card without a partner, then take the cards that cover most."""
    return table.best(
        lambda move: (
            len(move.cards) == 1,
            not table.strands(move),
            bool(move.cards),
            sum(map(table.covers, move.cards)),
        )
    )


def plan_ahead(table: Table) -> Move:
    """Use the first pass to plan the second: play perfectly once every card has been seen."""
    planned = table.position and hint(table.position, time_limit=None).move
    return planned or combined(table)


def coach(table: Table) -> Move:
    """Play the move with the best odds, and perfectly once every card is known."""
    if not isinstance(table, Table):
        raise GizaError(f"coach takes a Table, such as Table(game), not {quoted(table)}.")
    return hint(table.known, time_limit=None).move or combined(table)


ALL = (
    random,
    pair_before_drawing,
    wait_to_pair,
    kings_first,
    clear_evenly,
    spare_the_columns,
    uncover_most,
    partner_covering_more,
    count_the_pairs,
    combined,
    plan_ahead,
)
"""All but `coach`, which takes some seconds a game."""
