from datetime import date

import pytest

from giza_widget import Deal, Game, Rules, history, solve
from giza_widget.deals import daily
from giza_widget.deals.checked import graded_numbers
from tests.player import Player
from tests.support import LOST_GAME, line_ending

EASY = graded_numbers(Rules.named(), "easy")


def play_timed(player, moves, ms):
    for move in moves:
        player.send(move.kind, cards=list(map(str, move.cards)), played_ms=ms)
    player.wait()


def win(player, number=None, ms=1000):
    """Win with that long for each move, and return the notice."""
    if number:
        player.send("go_to_deal", number=str(number))
    play_timed(player, solve(player.widget.position).moves, ms)
    return player.view["ending"]


def labels(notice):
    return [each["label"] for each in notice["offers"]]


def totals(folder, *names):
    return [history(folder).statistics[0][name] for name in names]


def test_a_win_shows_its_facts_and_one_next_step():
    notice = win(Player(deal=2), ms=3000)
    assert dict(notice["facts"]) == {
        "Time": "1:24",
        "Moves": "28",
        "Help": "None",
        "Win streak": "1",
    }
    assert [it["label"] for it in notice["offers"] if it.get("primary")] == ["Play another deal"]
    assert notice["result"] == "Giza, deal 2: won! 1:24, 28 moves, no help."


def test_only_pyramid_has_a_score():
    giza, pyramid = Player(deal=2), Player(rules="pyramid", deal=1)
    for player in (giza, pyramid):
        player.turn_on("score")
    assert (giza.view["heading"]["score"], pyramid.view["heading"]["score"]) == ("", "Score 0")
    assert "score" not in [each["name"] for each in giza.view["aids"]["switches"]]
    assert dict(win(pyramid)["facts"])["Score"] == f"{pyramid.widget.position.score:,}"


def test_personal_bests_outlast_the_board(tmp_path):
    def news(number, ms):
        return win(Player(player=tmp_path), number, ms)["text"]

    assert news(EASY[0], 2000) == "Your first win at this game."
    assert news(EASY[1], 3000) == ""
    Player(deal=7, player=tmp_path).play(*LOST_GAME)
    assert news(EASY[2], 2000) == ""
    assert news(EASY[3], 1000) == "Personal best: your fastest easy win."
    again = Player(player=tmp_path)
    again.wait()
    assert (
        dict(again.view["ending"]["facts"]).items() >= {"Time": "0:28", "Win streak": "2"}.items()
    )
    assert news(EASY[4], 3000) == "Personal best: your longest streak."


@pytest.mark.parametrize("kind", ["hint", "solve", "replay", "cell"])
def test_a_time_is_no_best_unless_the_player_found_every_move(tmp_path, kind):
    player = Player(player=tmp_path)
    win(player, EASY[0], 2000)
    player.send("go_to_deal", number=str(EASY[0] if kind == "replay" else EASY[1]))
    if kind == "cell":
        player.widget.play(solve(player.widget.position).moves[0])
    elif kind != "replay":
        player.ask(kind)
    notice = win(player, ms=100)
    assert "fastest" not in notice["text"]
    assert ("Time" in dict(notice["facts"])) == (kind != "cell")
    assert totals(tmp_path, "best_seconds") == [56]


def test_the_time_goes_on_after_a_restart_and_stops_at_the_win(tmp_path):
    player = Player(deal=2, player=tmp_path)
    player.turn_on("clock")
    player.send("remove", cards=["KH"], played_ms=50_000)
    player.send("keep_time", played_ms=10_000)
    tomorrow = Player(player=tmp_path)
    assert tomorrow.view["clock"] == {"played_ms": 60_000, "is_running": True}
    win(tomorrow)
    tomorrow.send("show_calendar", played_ms=5000)
    assert tomorrow.view["clock"] == {"played_ms": 87_000, "is_running": False}
    tomorrow.send("new_game", played_ms=5000)
    assert tomorrow.view["clock"]["played_ms"] == 0


def test_the_next_grade_is_offered_after_three_wins(tmp_path):
    for step_up in ("Move up to medium deals", "Move up to hard deals"):
        for wins in (1, 2, 3):
            player = Player(player=tmp_path)
            if player.widget.status == "won":
                player.send("new_game")
            assert (step_up in labels(win(player))) == (wins == 3)
        player.accept(step_up)
        assert player.view["deal_check"]["label"] == f"winnable, {step_up.split()[3]}"
    assert player.view["chooser"]["tiles"][1]["note"].endswith("(easy)")
    player.accept("Pyramid")
    assert player.view["deal_check"]["label"] == "winnable, easy"


def test_a_deal_won_three_times_counts_once_and_discarded_games_are_abandoned(tmp_path):
    player = Player(player=tmp_path)
    notices = [win(player, 2) for _ in range(3)]
    assert notices[2]["text"] == "You have won this deal before, so it counts once."
    for number in EASY[:3]:
        player.send("go_to_deal", number=str(number))
        player.play(player.widget.position.legal_moves()[0])
    player.send("new_game")
    player.ask("show_statistics")
    assert "Not counted yet: 3 games that you can continue." in player.view["statistics"]["notes"]
    for game in player.view["game_list"]:
        player.send(**game["discard"]["request"])
    assert totals(tmp_path, "games", "wins", "abandoned", "win_rate", "streak") == [
        4,
        1,
        3,
        0.25,
        0,
    ]
    assert len(history(tmp_path).rows) == 6


def test_a_game_that_is_brought_back_is_not_abandoned(tmp_path):
    player = Player(deal=2, player=tmp_path)
    player.play("KH")
    player.send("new_game")
    player.send(**player.view["game_list"][0]["discard"]["request"])
    assert player.said == "That game is discarded. It counts as abandoned."
    player.accept("Bring it back")
    assert history(tmp_path).rows == []
    player.accept("Back to your game")
    win(player)
    assert totals(tmp_path, "games", "unaided", "abandoned") == [1, 1, 0]


def test_a_lost_game_stays_lost_when_it_is_discarded_after_an_undo(tmp_path):
    player = Player(deal=7, player=tmp_path)
    player.play(*LOST_GAME)
    for request in ("undo", "new_game"):
        player.send(request)
    player.send(**player.view["game_list"][0]["discard"]["request"])
    player.accept("Bring it back")
    assert [row["status"] for row in history(tmp_path).rows] == ["stuck"]


def test_a_deal_that_is_won_at_a_second_try_is_not_unaided(tmp_path):
    player = Player(deal=7, player=tmp_path)
    player.play(*LOST_GAME)
    assert dict(win(player, 7)["facts"])["Help"] == "Undo"
    assert totals(tmp_path, "games", "wins", "unaided") == [1, 1, 0]


@pytest.mark.parametrize(("rules", "number"), [("giza", 7), ("giza", 2), ("pyramid", 1)])
def test_going_back_reaches_the_last_place_that_wins_and_counts_as_help(rules, number):
    deal = Deal.numbered(number, rules)
    player, lost = Player(deal=deal), line_ending(deal, "stuck")
    player.play(*lost)
    assert labels(player.view["ending"])[:2] == ["Back to where I could win", "Review"]
    player.ask("rescue")
    position, undone = player.widget.position, lost[len(player.widget.game.moves)]
    verdicts = solve(position).verdict, solve(position.after(undone)).verdict
    assert verdicts == ("winnable", "unwinnable")
    assert dict(win(player)["facts"])["Help"] == "Advice and undo"


def test_a_deal_that_cannot_be_won_has_nowhere_to_go_back_to():
    game = Game(Deal.numbered(1))
    player = Player(game=game)
    player.play(*line_ending(game.deal, "stuck"))
    player.ask("rescue")
    assert (player.said, game.position.status) == (
        "These cards cannot all go. Try a new game!",
        "stuck",
    )
    assert labels(player.view["ending"]) == ["Play another deal", "Review"]


def test_a_missed_day_is_played_late_and_makes_no_streak(tmp_path, monkeypatch):
    def on(day):
        monkeypatch.setattr(daily, "today", lambda: date(2027, 1, day))
        player = Player(player=tmp_path)
        player.wait()
        player.send("show_calendar")
        return player

    for day in (1, 3):
        player = on(day)
        player.accept("Today's deal")
        notice = win(player)
    assert notice["result"] == "Giza, daily deal 2027-01-03: won! 0:28, 28 moves, no help."
    player.send("show_calendar")
    player.accept("2 January")
    player.play(solve(player.widget.position).moves[0])
    player = on(4)
    assert player.view["heading"]["deal"] == "Daily deal, 2027-01-02, played late"
    assert win(player)["result"].endswith("Played late.")
    calendar = on(4).view["calendar"]
    assert [day["state"] for day in calendar["days"][:5]] == [
        "won",
        "late",
        "won",
        "open",
        "future",
    ]
    assert (calendar["first_weekday"], calendar["later"], history(tmp_path).daily_streak) == (
        4,
        None,
        1,
    )
    player.accept("Today's deal")
    assert win(player)["result"].endswith("no help. 2 days in a row.")
    player.send("daily_deal", date="2027-01-05")
    assert player.said == "The deal of 2027-01-05 can be played from that day on."
    player.send(**calendar["earlier"]["request"])
    assert player.view["calendar"]["title"] == "December 2026"


def test_a_win_is_shown_even_if_the_history_cannot_be_read(tmp_path):
    player = Player(deal=2, player=tmp_path)
    win(player)
    (tmp_path / "history.jsonl").write_text("name,score\n")
    player.send("new_game")
    player.send(**player.view["game_list"][0]["request"])
    player.wait()
    assert list(dict(player.view["ending"]["facts"])) == ["Time", "Moves", "Help"]
