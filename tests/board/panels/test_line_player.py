import json

import ipywidgets
import pytest

from giza_widget import Deal, GizaError, GizaWidget, IllegalMove, Rules, annotate, best_line, solve
from tests.player import Player
from tests.support import ROOT, after, codes

DEAL = Deal.numbered(2)
LINE = solve(DEAL).moves


@pytest.fixture
def player():
    return Player(deal=DEAL, line=LINE)


def test_stepping_moves_the_board_but_not_the_game(player):
    widget = player.widget
    widget.step = 3
    player.send("step_by", steps=1)
    assert (widget.step, widget.position, player.moves) == (4, after(DEAL.start(), LINE[:4]), "")
    assert not widget.game.redo()
    assert player.view["table"]["marks"]["cards"] == codes(LINE[4].cards).split()
    player.send("step_to", step=999)
    assert (widget.step, widget.status) == (28, "won")


def test_a_linked_slider_steps_the_line_both_ways(player):
    slider = ipywidgets.IntSlider(max=28)
    ipywidgets.link((slider, "value"), (player.widget, "step"))
    slider.value = 5
    assert player.view["line_player"]["step"] == 5
    player.send("step_by", steps=-1)
    assert slider.value == 4


def test_a_move_takes_over_but_a_refused_one_does_not(player):
    player.widget.step = 1
    player.play("KS")
    assert (player.moves, player.widget.line) == ("", LINE)
    player.play("8C+5D")
    assert (player.moves, player.widget.line, player.widget.step) == ("KH 8C+5D", (), 0)


def test_solve_leaves_the_players_own_moves_alone():
    player = Player(deal=DEAL)
    player.play("8C+5D", "JH+2D")
    player.send("undo")
    player.ask("solve")
    player.send("step_to", step=27)
    assert (player.widget.status, player.view["line_player"]["title"]) == ("won", "Winning line")
    player.send("close_line")
    player.send("redo")
    assert player.moves == "8C+5D JH+2D"


def test_solve_shows_the_best_line_of_a_lost_deal():
    player = Player(deal=1)
    player.ask("solve")
    assert player.said == "It cannot be won. The best line clears 34 of 52."
    player.widget.step = len(player.widget.line)
    player.send("take_over")
    assert player.widget.game.position.cleared == 34


def test_solve_from_inside_a_line_keeps_the_steps_so_far():
    player = Player(deal=DEAL, line="8C+5D JH+2D KD")
    player.widget.step = 2
    player.ask("solve")
    assert (codes(player.widget.line[:2]), len(player.widget.line), player.widget.step) == (
        "8C+5D JH+2D",
        28,
        2,
    )


@pytest.mark.parametrize(
    "line", [["5d 8c", "kh"], "8C+5D KH", "1. 8♣ + 5♦, 2. K♥", iter(["8C+5D", "KH"])]
)
def test_lines_as_people_give_them(line):
    assert codes(GizaWidget(deal=DEAL, line=line).line) == "8C+5D KH"


def test_a_line_set_in_mid_game_starts_where_it_fits():
    widget = GizaWidget(deal=DEAL)
    widget.play("KH")
    widget.line = solve(widget.position)
    assert widget.cleared == 1
    widget.line = LINE
    assert widget.cleared == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (["KH", "8C+4S"], r"Step 2 of the line, 8C\+4S, .* = 12"),
        (["KH", "KH?"], "Step 2 .* not a move"),
    ],
)
def test_an_illegal_line_is_refused_with_the_step_and_the_cause(player, line, cause):
    with pytest.raises(IllegalMove, match=cause):
        player.widget.line = line
    assert player.widget.line == LINE


@pytest.mark.parametrize("step", [-1, 29, 1.5, "3"])
def test_a_step_off_the_line_is_refused(player, step):
    with pytest.raises(GizaError, match="from 0 to 28"):
        player.widget.step = step


def test_a_long_line_is_sent_as_a_window():
    deal = Deal.numbered(1, Rules.named("pyramid", passes=None))
    player = Player(deal=deal, line=(["draw"] * 24 + ["redeal"]) * 40)
    player.widget.step = 500
    shown = player.view["line_player"]
    assert (shown["rows"][0][0], shown["rows"][-1][1], shown["length"]) == (450, 540, 1000)
    assert shown["rows"][:2] == [
        [450, 474, "451–474", "draw ×24", ""],
        [474, 475, "475", "redeal", ""],
    ]
    assert shown["note"].startswith("Moves 501 to 524 are next: draw 24 times.")


def test_a_line_in_mid_game_has_the_games_move_numbers_everywhere():
    player = Player(deal=DEAL)
    player.play(*LINE[:5])
    player.ask("solve")
    player.ask("step_to", step=8)
    shown = player.view["line_player"]
    assert (player.said, shown["counter"]) == ("Now at move 13.", "13 of 28")
    assert shown["note"].startswith("Move 14 is next.")
    assert [row[2] for row in shown["rows"]] == [str(number) for number in range(6, 29)]
    player.send("set_pairing", value=True)
    tags = player.view["table"]["marks"]["sketch"]["tags"]
    assert {int(tag) for _, tag in tags} == set(range(14, 29))
    notes = annotate(player.widget.game, player.widget.line)
    assert [note.number for note in notes] == list(range(6, 29))


@pytest.mark.parametrize("rules", ["giza", "pyramid"])
def test_playing_the_coming_move_by_hand_steps_the_line_to_the_win(rules):
    line = solve(Deal.numbered(4, rules), shortest=True)
    player = Player(line=line)
    for step, move in enumerate(line.moves, start=1):
        player.play(move)
        assert (player.widget.step, player.widget.line) == (step, line.moves)
    assert (player.widget.game.moves, player.view["ending"]["title"]) == (line.moves, "You won!")


def test_undo_takes_back_a_move_made_along_the_line_and_another_move_leaves_it(player):
    player.play(*LINE[:2])
    player.send("undo")
    assert (player.widget.step, player.widget.line, player.moves) == (1, LINE, "KH")
    other = next(move for move in player.widget.position.legal_moves() if move != LINE[1])
    player.play(other)
    assert (player.widget.line, player.moves) == ((), f"KH {other}")


def test_automatic_kings_keep_to_a_line_that_is_played_by_hand():
    line = best_line(Deal.numbered(4, "pyramid-microsoft"), aim="score")
    player = Player(line=line)
    player.turn_on("kings")
    player.widget.line, played = line, 0
    while (step := player.widget.step) < len(line.moves):
        player.play(line.moves[step])
        played += 1
        assert player.widget.line == line.moves
    assert played < len(line.moves)
    assert player.widget.game.position.score == line.end.score


def test_the_plan_links_to_the_decisions_that_it_tells():
    line = solve(Deal.numbered(4))
    player, notes = Player(line=line), annotate(line.start, line)
    player.wait()
    plan = player.view["line_player"]["plan"]
    links = {text: step for text, step in plan if step is not None}
    assert len(links) == 3
    for text, step in links.items():
        assert (text, notes[step].kind) == (f"move {step + 1}", "choice")
    assert "".join(text for text, _ in plan) == notes.plan
    assert notes.plan.startswith("Moves 1 to 28 win the game. What matters: at move ")
    assert notes.plan.count(".") in (2, 3)


def test_the_plan_of_a_line_that_does_not_win_says_why():
    start = Deal.numbered(1)
    assert annotate(start, best_line(start)).plan.endswith(
        "end with 34 of 52 cards cleared. No line wins from here, so no move is a real decision."
    )
    assert (
        "at move 1 it throws the win away, with 9♥ + 4♦" in annotate(Deal.numbered(4), "9H+4D").plan
    )


def test_the_player_shows_the_coming_moves_note_and_skips_to_each_decision():
    deal = Deal.numbered(4, "pyramid")
    notes = annotate(deal, line := solve(deal, shortest=True))
    player, stops = Player(deal=deal, line=line), []
    while player.said != "No real decision is left in this line.":
        player.wait()
        stops.append(step := player.widget.step)
        assert player.view["line_player"]["note"].endswith(notes[step].text)
        player.ask("next_decision")
    assert stops == [at for at, note in enumerate(notes) if note.is_decision]


def test_the_whole_pairing_is_drawn_from_the_step_on(player):
    player.send("set_pairing", value=True)
    player.send("step_to", step=20)
    sketch = player.view["table"]["marks"]["sketch"]
    numbers = {str(card): str(at) for at, move in enumerate(LINE[20:], 21) for card in move.cards}
    assert dict(sketch["tags"]) == numbers
    assert [f"{a}+{b}" for a, _, b in sketch["links"]] == [str(m) for m in LINE[20:] if m.cards[1:]]


def test_setting_the_step_after_taking_over_brings_the_line_back(player):
    player.widget.step = 2
    player.send("take_over")
    player.widget.step = 5
    assert (player.widget.line, player.widget.position) == (LINE, after(DEAL.start(), LINE[:5]))


def test_the_notebooks_slider_follows_the_line_through_a_take_over_and_a_new_game():
    cells = json.loads((ROOT / "notebooks/solve.ipynb").read_text(encoding="utf-8"))["cells"]
    (cell,) = ("".join(each["source"]) for each in cells if "IntSlider" in str(each["source"]))
    names = {"GizaWidget": GizaWidget, "deal": DEAL, "solution": solve(DEAL), "display": print}
    exec(cell, names)
    player, slider = Player(names["board"]), names["slider"]
    slider.value = 20
    player.send("take_over")
    assert (slider.value, slider.max, len(player.widget.game.moves)) == (0, 0, 20)
    player.ask("solve")
    slider.value = 28
    assert (slider.value, player.widget.status) == (8, "won")
    player.send("new_game")
    slider.value = 5
    assert (slider.value, player.widget.line, player.widget.cleared) == (0, (), 0)
    player.ask("solve")
    slider.value = 25
    player.ask("solve")
    assert (slider.value, player.widget.step, slider.max) == (25, 25, 28)


def test_a_line_for_the_best_score_says_to_hold_the_apex_back():
    player = Player(rules="pyramid-microsoft", deal=4)
    player.ask("solve", peek=True)
    player.ask("set_aim", name="aim", value="score")
    player.ask("step_to", step=55)
    assert "Hold back K♠: it would end the game" in player.view["line_player"]["note"]


@pytest.mark.parametrize(("number", "aim"), [(4, "score"), (19, "score"), (4, 3)])
def test_the_notes_on_a_challenge_promise_no_more_than_the_win(number, aim):
    line = best_line(Deal.numbered(number, "pyramid-microsoft"), aim=aim)
    for note in annotate(line.start, line):
        ends = filter(lambda end: end.is_won, map(note.position.after, note.position.legal_moves()))
        if aim == "score":
            assert note.text.startswith("Hold back") == any(e.score < line.end.score for e in ends)
        assert not note.text.startswith(("Any order will do:", "Any order will do,"))


def test_automatic_kings_leave_the_one_that_would_cut_the_score_short():
    line = best_line(Deal.numbered(4, "pyramid-microsoft"), aim="score")
    apex = next(note for note in annotate(line.start, line) if note.text.startswith("Hold back"))
    player = Player(position=apex.position)
    player.turn_on("kings")
    player.play(*best_line(player.widget.position, aim="score").moves[:1])
    assert best_line(player.widget.position, aim="score").end.score == 1290


def test_closing_a_line_over_a_game_not_begun_does_not_call_it_yours():
    player = Player(deal=2)
    welcome = player.said
    player.ask("solve")
    player.send("close_line")
    assert player.said == welcome
    player.play("KH")
    player.ask("solve")
    player.send("close_line")
    assert player.said == "Back in your own game."
