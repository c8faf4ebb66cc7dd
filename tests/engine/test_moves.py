import pytest

from giza_widget import Card, Move, UnreadableMove


@pytest.mark.parametrize(
    ("typed", "notation", "label"),
    [
        ("4c 9h", "9H+4C", "9♥ + 4♣"),
        ("10♦+3♠", "TD+3S", "10♦ + 3♠"),
        (" 9♥\ufe0f + 4 ♣ ", "9H+4C", "9♥ + 4♣"),
        ("asqh", "QH+AS", "Q♥ + A♠"),
        ("5c,5h", "5H+5C", "5♥ + 5♣"),
        (["4C", "9H"], "9H+4C", "9♥ + 4♣"),
        (Card(13, "S"), "KS", "K♠"),
        ("ks", "KS", "K♠"),
        ("Draw", "draw", "draw"),
        ("REDEAL", "redeal", "redeal"),
        ("3. Remove 0d and S3", "TD+3S", "10♦ + 3♠"),
        ("Recycle", "redeal", "redeal"),
    ],
)
def test_moves_as_people_type_them(typed, notation, label):
    move = Move.parse(typed)
    assert (str(move), move.label) == (notation, label)


@pytest.mark.parametrize("typed", ["", "9X+4C", "9H+4C+KS", "9+4", "14H", None, 13])
def test_unreadable_moves(typed):
    with pytest.raises(UnreadableMove, match="Write a pair as 9H"):
        Move.parse(typed)
