from itertools import combinations
from xml.etree import ElementTree

from hypothesis import given

from giza_widget import Deal, Game
from giza_widget.drawing.art import CARD_HEIGHT, CARD_WIDTH
from giza_widget.drawing.geometry import arrangements, compact
from giza_widget.drawing.picture import picture
from giza_widget.drawing.sketch import Link, Sketch
from tests.support import any_rules, positions

INDEX_HEIGHT = 42


@given(any_rules)
def test_cards_overlap_only_those_they_cover_and_never_hide_an_index(rules):
    for table in (*arrangements(rules), compact(rules)):
        for x, y in table.places.values():
            assert 0 <= x <= table.width - CARD_WIDTH
            assert 0 <= y <= table.height - CARD_HEIGHT
        places = [place for place in table.places if place != "turn"]
        for under, over in combinations(places, 2):
            (x1, y1), (x2, y2) = table.places[under], table.places[over]
            if abs(x1 - x2) < CARD_WIDTH and abs(y1 - y2) < CARD_HEIGHT:
                assert rules.layout.buried_by[int(under)] >> int(over) & 1
                assert y2 - y1 >= INDEX_HEIGHT


@given(positions)
def test_the_picture_shows_the_face_up_cards_and_no_others(position):
    titles = ElementTree.fromstring(picture(position)).iterfind(".//{*}g/{*}title")
    on_table = position.cards_in(~position.rules.layout.stock_mask)
    assert {title.text for title in titles} == {
        card.name for card in on_table + position.free_cards
    }


def test_deals_positions_and_games_show_themselves():
    deal = Deal.numbered(617, "pyramid")
    for shown in (deal, deal.start(), Game(deal)):
        bundle = shown._repr_mimebundle_()
        assert "Pyramid, deal 617: 0 of 28 pyramid cards" in bundle["image/svg+xml"]
        assert bundle["text/html"].startswith('<img src="data:image/svg+xml;base64,')
        assert "617" in repr(shown)


def test_a_sketch_draws_no_line_twice():
    one, other, third = Deal.numbered(1).cards[:3]
    sure, waits = Link(other, "pairs", one), Link(one, "waits", third)
    waited_for = Link(third, "waits", one)
    links = Link(one, "may", other), sure, Link(one, "pairs", other), waits, waits, waited_for
    assert Sketch.of([third], links) == Sketch((third, one, other), (sure, waits, waited_for))
