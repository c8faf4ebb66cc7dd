import pickle

from giza_widget import Deal
from tests.support import ROOT


def test_a_pickle_holds_no_cache_that_a_later_version_might_lack():
    start = Deal.numbered(1).start()
    start.after(start.legal_moves()[0])
    assert b"Removals" not in pickle.dumps(start)


def test_a_position_and_a_deal_that_release_0_1_pickled_still_open():
    position, deal = pickle.loads((ROOT / "tests/fixtures/position-0.1.pickle").read_bytes())
    assert (deal, deal.number) == (Deal.numbered(617, "pyramid"), 617)
    assert position == deal.start().after("KD").after("draw")
    assert position.legal_moves() == deal.start().after("KD").after("draw").legal_moves()
