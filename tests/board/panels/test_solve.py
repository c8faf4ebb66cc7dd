import pytest

from giza_widget import Deal, InvalidSetting, best_line, solve
from tests.player import Player

DEAL = Deal.numbered(1, "pyramid-microsoft")


@pytest.fixture
def solved():
    player = Player(deal=DEAL)
    assert "aim" not in player.view
    player.ask("solve", peek=True)
    return player


def test_points_are_counted_from_the_players_own_score(solved):
    solved.ask("aim_for_points", target="2,400", now="2240")
    assert solved.said.startswith("The shortest line that scores 160 more points takes 22 moves.")
    assert solved.view["aim"]["points"] == ["2,400", "2,240"]
    solved.send("step_to", step=12)
    solved.send("take_over")
    assert "aim" not in solved.view
    solved.ask("solve")
    now = 2240 + solved.widget.game.position.score
    assert (solved.view["aim"]["points"], len(solved.widget.line)) == (["2,400", f"{now:,}"], 10)


def test_a_goal_of_cards_gets_notes_that_count_down_and_blame_no_move(solved):
    solved.send("step_to", step=5)
    solved.ask("set_aim", name="aim", value=1)
    solved.ask("set_aim", name="count", value=4)
    line = solved.view["line_player"]
    assert solved.said.startswith("The shortest line that removes 4 more aces takes 29 moves.")
    assert ("4 aces to go" in line["note"], {row[4] for row in line["rows"]}) == (True, {""})
    assert "It gains most at move " in "".join(text for text, _ in line["plan"])


def test_a_line_that_gives_up_the_win_says_so():
    for goal, verdict in ((160, "unwinnable"), (5, "winnable")):
        line = best_line(DEAL, aim="score", goal=goal)
        assert solve(line.end).verdict == verdict
        assert line.text.endswith("It gives up the win.") == (verdict == "unwinnable")


def test_a_goal_out_of_reach_gets_the_nearest_line(solved):
    solved.ask("aim_for_points", target="5000", now="")
    assert solved.said.startswith("No line scores 5,000 more points. The nearest scores 1,290, in")


@pytest.mark.parametrize(
    ("target", "now", "cause"),
    [("many", "0", "whole number"), ("100", "200", "200 points already")],
)
def test_a_goal_that_is_none_is_refused(solved, target, now, cause):
    solved.ask("aim_for_points", target=target, now=now)
    assert (cause in solved.said, solved.view["line_player"]["title"]) == (True, "Winning line")


def test_a_goal_from_python_needs_an_aim_and_a_number():
    for options in ({"goal": 4}, {"aim": "A", "goal": 0}, {"aim": "score", "goal": "lots"}):
        with pytest.raises(InvalidSetting, match="goal"):
            best_line(DEAL, **options)
