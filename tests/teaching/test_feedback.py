import re

import pytest

from giza_widget.support.languages import ENGLISH, language_codes, read_language
from giza_widget.teaching import help
from giza_widget.teaching.feedback import fact_family, reply_to_slip, slip_in


@pytest.mark.parametrize(
    ("asked", "answer", "slip", "reply"),
    [
        (8, 4, "off by one", "8 + 4 = 12, one short. Count again."),
        (8, 6, "off by one", "8 + 6 = 14, one too many. Count again."),
        (8, 2, "made ten", "8 + 2 = 10, three short. You made ten! Go on to 13."),
        (3, 11, "court value", "3 + 11 = 14, one too many. A jack is 11."),
        (12, 2, "court value", "12 + 2 = 14, one too many. A queen is 12."),
        (9, 13, "court value", "9 + 13 = 22, 9 too many. A king is 13 all by itself."),
        (9, 9, "other", "9 + 9 = 18, five too many. Try a smaller card."),
    ],
)
def test_slips_get_their_own_replies(asked, answer, slip, reply):
    assert (slip_in(asked, answer, 13), reply_to_slip(asked, answer, 13, ENGLISH)) == (slip, reply)


@pytest.mark.parametrize("target", [10, 13])
@pytest.mark.parametrize("code", language_codes())
def test_neither_a_reply_nor_a_prompt_gives_the_answer(target, code):
    language = read_language(code)
    for asked in range(1, target):
        right = target - asked
        for answer in set(range(1, target + 1)) - {right}:
            advice = reply_to_slip(asked, answer, target, language).split(". ", 1)[1]
            assert right == asked or str(right) not in re.findall(r"\d+", advice)
        assert right == asked or str(right) not in re.findall(
            r"\d+", help.prompt(asked, target, language)
        )


def test_fact_families():
    assert fact_family(9, 4) == ["9 + 4 = 13", "4 + 9 = 13", "13 − 9 = 4", "13 − 4 = 9"]
    assert fact_family(5, 5) == ["5 + 5 = 10", "10 − 5 = 5"]


def test_facts_that_cross_ten_are_drawn_through_ten_and_the_others_as_a_bar():
    bridge = help.picture(9, 13, ENGLISH).counters
    assert (bridge["known"], bridge["rings"], bridge["once_ten"][:14]) == (9, 4, "9 + 1 + 3 = 13")
    bars = [value for value in range(1, 13) if help.picture(value, 13, ENGLISH).svg]
    assert bars == [1, 2, 3, 10, 11, 12]
