"""The strategy tips in Help. Their figures are those of docs/win-rates.md, which a test checks."""

from typing import NamedTuple, TypedDict

from giza_widget.engine.rules import Rules


class Tips(TypedDict):
    """Each of `rows` is a tip and what it is worth."""

    measure: str
    rows: list[tuple[str, str]]


class Tip(NamedTuple):
    """The gains are in wins per 100 deals; None where a tip is not about that game."""

    strategy: str
    words: str
    giza: float | None
    pyramid: float


TIPS = (
    Tip("partner_covering_more", "Of two partners, take the one that covers more", 5.7, 3.0),
    Tip("spare_the_columns", "Use pyramid cards, and spare the {rest}", 4.3, 0.7),
    Tip("clear_evenly", "Clear the pyramid evenly, not down one side", 3.4, 1.9),
    Tip("count_the_pairs", "Count the pairs: leave no card without a partner", 2.4, 4.2),
    Tip("uncover_most", "Free as many cards as you can", 0.3, 2.4),
    Tip("kings_first", "Take kings at once (safe, but so is waiting)", 0.0, -0.1),
    Tip("combined", "Count the pairs, and take the cards that cover most", 15.9, 6.1),
    Tip("plan_ahead", "Play carefully on the first pass, then to a perfect plan", None, 8.3),
    Tip("wait_to_pair", "On the first pass, skip a pair that frees nothing", None, -6.5),
    Tip("random", "Draw without looking for a pair", None, -10.2),
)
BASELINES = {"giza": 0.3, "pyramid": 10.4}
"""The wins in 100 deals of a player who makes any pair at all."""


def tips_for(rules: Rules) -> Tips:
    game, rest = ("pyramid", "waste") if rules.has_stock else ("giza", "columns")
    gains = {tip.words: gain for tip in TIPS if (gain := getattr(tip, game)) is not None}
    return Tips(
        measure=f"Extra wins in 100 deals, over the {BASELINES[game]} from making any pair at all. "
        f"Measured on 5,000 deals of standard {game.title()}, winnable or not.",
        rows=[
            (words.format(rest=rest), f"{gain:+.1f}".replace("-", "−") if gain else "0")
            for words, gain in sorted(gains.items(), key=lambda each: -each[1])
        ],
    )
