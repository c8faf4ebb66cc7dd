from typing import Literal, NotRequired, TypedDict

import pytest

from giza_widget.support.shapes import WrongShape, checked


class Hand(TypedDict):
    cards: list[str]
    turn: Literal["draw", "redeal"]
    passes: int | None
    aside: NotRequired[bool]


SOUND = {"cards": ["9H"], "turn": "draw"}


def test_only_the_named_fields_come_through_and_null_may_be_left_out():
    assert checked(Hand, SOUND | {"other": 1}) == SOUND | {"passes": None}


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ([], '"cards" should be a list of text, and is missing'),
        (SOUND | {"cards": ["9H", 4]}, '"cards" should be a list of text'),
        (SOUND | {"turn": []}, "\"turn\" should be 'draw' or 'redeal'"),
        (SOUND | {"passes": True}, '"passes" should be a whole number or null, and is True'),
        (SOUND | {"aside": 1}, '"aside" should be true or false, and is 1'),
    ],
)
def test_a_wrong_field_is_named(value, cause):
    with pytest.raises(WrongShape, match=cause):
        checked(Hand, value)
