"""A named child's day on a board: the check, the deals that follow it, and the finish."""

import re

import pytest

from giza_widget import Deal, Lesson, class_report
from giza_widget.engine.rules import facts_of
from tests.children import calendar, solved
from tests.learner import Learner

OVER_TEN = [(4, 9), (5, 8), (6, 7)]


@pytest.fixture(autouse=True)
def dates():
    with calendar() as dates:
        yield dates


@pytest.fixture
def ada(tmp_path):
    def opened(**arguments):
        (child := Learner(progress=tmp_path, **arguments)).send("set_name", value="Ada")
        return child

    return opened


def question(child):
    return child.view["check"]["question"]


def facts_dealt(child):
    return set(child.widget.deal.rules.facts or ())


def level(child):
    return child.view["levels"]["title"]


def total(folder, column):
    return sum(row[column] for row in class_report(folder).rows)


def test_the_first_turn_of_each_day_asks_every_fact_in_four_forms(ada, dates, tmp_path):
    asked = []
    for _ in range(2):
        asked.append(ada().take_check())
        assert (len(asked[-1]), "check" in ada().view) == (10, False)
        assert {solved(each)[1] for each in asked[-1][:6]} == {*facts_of(13)}
        dates.wait(days=1)
    forms = {re.sub(r"\d+", "n", each) for day in asked for each in day}
    assert forms == {"n + ? = n", "? + n = n", "n − n = ?", "n + n = ?"}
    totals = [solved(each)[0] for each in asked[0] if re.fullmatch(r"\d+ \+ \d+ = \?", each)]
    assert (len({*totals}), totals.count(13)) == (3, 1)
    assert (total(tmp_path, "checks_right"), total(tmp_path, "tries")) == (16, 0)


def test_there_is_no_check_without_a_name_or_a_record_or_when_it_is_off(ada, tmp_path):
    (unkept := Learner(mode="learn")).send("set_name", value="Ada")
    boards = unkept, Learner(progress=tmp_path), ada(lesson=Lesson(check=False))
    assert [board.view["learner"]["most_stars"] for board in boards] == [2, 2, 2]
    assert not any("check" in board.view for board in boards)


def test_nothing_gives_an_answer_away_and_a_miss_is_shown_once(ada):
    child = ada(lesson=Lesson(speak=True, timer=True))
    first = question(child)
    assert not {"help", "clock", "ending", "own_pyramid"} & child.view.keys()
    assert child.view["speech"].startswith(f"Hello, Ada! Tap the missing number. {first}")
    child.ask("answer", question=first, value=20)
    solution = child.view["check"]["solution"]
    assert solution["facts"][0] == first.replace("?", str(solved(first)[0]))
    assert (solution["picture"].count("<circle"), child.said[:9]) == (13, "Good try.")
    child.ask("next_question")
    assert not re.search(r"\d", child.said)
    assert solved(first)[1] not in [solved(each)[1] for each in child.take_check()]


def test_a_reload_or_a_second_board_gives_no_second_try(ada, tmp_path):
    child, other = ada(), ada()
    first = question(child)
    assert question(ada()) == question(other) == first
    child.ask("answer", question=first, value=None)
    for board in (child, other, ada()):
        board.ask("answer", question=first, value=solved(first)[0])
    assert question(ada()) != first
    assert (total(tmp_path, "checks"), total(tmp_path, "checks_right")) == (1, 0)


def test_a_board_that_was_left_open_overnight_asks_before_any_practice(ada, dates, tmp_path):
    (child := ada()).take_check()
    child.play(child.widget.position.legal_moves()[0])
    dates.wait(days=1)
    child.play(child.widget.position.legal_moves()[0])
    assert ("check" in child.view, total(tmp_path, "tries")) == (True, 1)
    assert child.said == "Hello, Ada! Tap the missing number."


@pytest.mark.parametrize(
    ("misses", "placed", "dealt"),
    [
        (facts_of(13), "First pairs", [(2, 11), (3, 10)]),
        ([(1, 12), *OVER_TEN], "Jacks and queens", [(1, 12)]),
        ([*OVER_TEN, (3, 7)], "Make ten", [(3, 7)]),
        (OVER_TEN, "Over the ten", OVER_TEN),
        ([(5, 8)], "Mix it up", [(5, 8)]),
        ([], "Mix it up", []),
    ],
)
def test_the_first_check_places_a_child_and_the_deals_have_the_weak_facts(
    ada, tmp_path, misses, placed, dealt
):
    (child := ada()).take_check(misses)
    has_tens = any(row["fact"] == "3 + 7" for row in class_report(tmp_path).rows)
    assert has_tens == (placed in ("Make ten", "Over the ten"))
    for _ in range(3):
        assert (level(child), facts_dealt(child) >= {*dealt}) == (placed, True)
        child.send("new_game")


def test_mastery_moves_a_child_up_and_neither_a_win_nor_a_lapse_moves_them(ada, dates):
    levels = []
    for misses in [OVER_TEN, *[[]] * 9, facts_of(13), facts_of(13)]:
        (child := ada()).take_check(misses)
        levels.append(level(child))
        if len(levels) == 1:
            child.play_deal()
            assert list(child.offers()) == ["Play again"]
        dates.wait(days=1)
    assert list(dict.fromkeys(levels)) == ["Over the ten", "Big pyramid", "The full game"]
    assert (levels[3], levels[-1]) == ("Over the ten", "The full game")


def test_a_grown_up_overrules_the_checks_until_they_say_otherwise(ada, dates):
    ada().send("set_level", value="2")
    for _ in range(2):
        (child := ada()).take_check()
        assert level(child) == "Jacks and queens"
        dates.wait(hours=13)
    child.send("set_level", value="checks")
    assert (level(child), child.view["levels"]["menu"]["value"]) == ("Mix it up", "checks")


def test_a_lesson_checks_its_own_facts_and_those_checked_before(ada, dates):
    def facts_asked(**arguments):
        facts = {solved(each)[1] for each in ada(**arguments).take_check()}
        dates.wait(days=1)
        return {fact for fact in facts if sum(fact) in (10, 13)}

    assert facts_asked(lesson=Lesson(facts=OVER_TEN[:2])) == {*OVER_TEN[:2]}
    assert facts_asked(lesson=Lesson(facts=[(2, 8), (5, 5)])) == {*OVER_TEN[:2], (2, 8), (5, 5)}
    assert facts_asked() == {*facts_of(13)}


def test_a_teachers_own_deal_waits_behind_the_check(ada):
    (child := ada(deal=2)).take_check()
    assert (child.widget.deal, child.said[:13]) == (Deal.numbered(2), "Tap two cards")


@pytest.mark.parametrize(("seconds_a_pair", "deals"), [(2, 4), (25, 2), (3000, 1)])
def test_the_day_ends_between_deals_and_the_child_may_play_on(ada, dates, seconds_a_pair, deals):
    (child := ada()).take_check()
    for _ in range(deals):
        assert "own_pyramid" not in child.view
        child.send("new_game")
        while moves := child.widget.position.legal_moves():
            assert "own_pyramid" not in child.view
            dates.wait(seconds=seconds_a_pair)
            child.play(moves[0])
    assert child.view["own_pyramid"]["title"] == "All done for today!"
    child.accept("Play on")
    child.play_deal()
    assert ("own_pyramid" in child.view, child.view["ending"]["title"]) == (False, "You did it!")


def test_the_pyramid_grows_and_a_break_takes_nothing_from_it(ada, dates):
    def pyramid(child):
        child.send("show_pyramid", value=True)
        return child.view["own_pyramid"]

    for _ in range(5):
        (child := ada()).take_check([(5, 8)])
        dates.wait(days=3)
    dates.wait(days=400)
    (child := ada()).take_check([(5, 8)])
    assert pyramid(child)["description"] == "Stones: 6. Treasures: 5."
    labels = re.findall(r">(\d+ \+ .)<", pyramid(child)["picture"])
    assert labels == ["12 + 1", "11 + 2", "10 + 3", "9 + 4", "8 + ?", "7 + 6"]


def test_no_partner_is_no_slip_when_the_only_partner_is_under_the_card(tmp_path):
    child = Learner(lesson=Lesson(facts=[(6, 7)], seed=1), progress=tmp_path)
    told = 0
    for _ in range(12):
        while moves := child.widget.position.legal_moves():
            free = child.widget.position.free_cards
            if len({card.value for card in free}) == 1:
                child.ask(
                    "no_partner", cards=[str(next(it for it in moves[0].cards if it in free))]
                )
                told += 1
                assert child.said == "A card can go with the one under it."
            child.play(moves[0])
        child.send("new_game")
    assert (told > 0, total(tmp_path, "missed_partner")) == (True, 0)


def test_a_players_folder_keeps_each_childs_stars_and_game_apart_from_the_adults(tmp_path, dates):
    def learn(child, name):
        child.send("set_name", value=name)
        child.take_check()
        child.play(child.widget.position.legal_moves()[0])
        return child.widget.position, child.view["learner"]

    (board := Learner(player=tmp_path)).send("new_game")
    board.play(board.widget.position.legal_moves()[0])
    adults = board.widget.position
    board.send("set_mode", value="learn")
    assert level(board) == "First pairs"
    learn(board, "Ben")
    hers = learn(board, "Ada")

    restarted = Learner(player=tmp_path)
    assert (restarted.widget.position, restarted.view["learner"]) == hers
    restarted.send("set_mode", value="play")
    assert (restarted.widget.position, "game_list" in restarted.view) == (adults, False)
    restarted.send("set_mode", value="learn")
    assert restarted.widget.position == hers[0]
    assert Learner(player=tmp_path, mode="play").widget.position == adults
    assert {row["learner"] for row in class_report(tmp_path).rows} == {"Ada", "Ben"}

    dates.wait(days=1)
    tomorrow = Learner(player=tmp_path, mode="learn")
    assert (tomorrow.view["learner"]["is_name_wanted"], tomorrow.moves) == (True, "")


def test_an_only_child_keeps_her_stars_in_a_players_folder_even_without_a_name(tmp_path):
    (child := Learner(player=tmp_path, mode="learn")).play(child.widget.position.legal_moves()[0])
    again = Learner(player=tmp_path, mode="learn")
    assert (again.moves, again.view["learner"]) == (child.moves, child.view["learner"])
    assert sum(dict(again.view["learner"]["stars"]).values()) == 1
