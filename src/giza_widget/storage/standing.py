"""How one win stands among a player's other games."""

from typing import NamedTuple

from giza_widget.storage.history import History, best_seconds, once_each, streaks
from giza_widget.storage.history_file import HELPS, deal_of


class Standing(NamedTuple):
    """All but `days` is about the games that were played by the same rules."""

    grade: str | None
    helps: set[str]
    streak: int
    days: int
    """How many days in a row the daily deal has been won."""
    wins: int
    """How many deals of this grade have been won without Solve."""
    is_won_before: bool
    is_first_win: bool
    is_fastest: bool
    is_top_score: bool
    is_longest_streak: bool
    """This win took the streak past the longest one before it."""


def standing_of(game_id: str, history: History) -> Standing | None:
    """Return None if the history has no such win."""
    own = next((it for it in history.rows if (it["id"], it["status"]) == (game_id, "won")), None)
    if own is None:
        return None
    rows = [row for row in history.rows if row["game"] == own["game"]]
    deals, key = once_each(rows), deal_of(own)
    counted = next(row for row in deals if deal_of(row) == key)
    others = [row for row in deals if row["status"] == "won" and row is not counted]
    same_grade = [row for row in others if row["grade"] == own["grade"]]
    seconds, to_beat = best_seconds([counted]), best_seconds(same_grade) or best_seconds(others)
    *earlier_streaks, streak = streaks(deals)
    return Standing(
        grade=own["grade"],
        helps={kind for kind in HELPS if counted[kind] and counted["id"] == game_id},
        streak=streak,
        days=history.daily_streak,
        wins=sum(not row["solve"] for row in (*same_grade, counted)),
        is_won_before=counted["id"] != game_id,
        is_first_win=not others,
        is_fastest=bool(seconds and to_beat and seconds < to_beat),
        is_top_score=all(own["score"] > row["score"] for row in others),
        is_longest_streak=counted is deals[-1]
        and 1 < streak == max(earlier_streaks, default=0) + 1,
    )
