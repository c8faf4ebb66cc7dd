import json
import pickle
import random
import sys

import pytest
from hypothesis import given

from giza_widget import Deal, Game, InvalidFile, Rules
from tests.support import ROOT, after, codes, deals, positions, seeds, wandered

FORMAT_1 = ROOT / "tests/fixtures/game-format-1.json"
FORMAT_3 = ROOT / "tests/fixtures/game-format-3.json"
FORMAT_2 = ROOT / "tests/fixtures/game-format-2.json"


def whole_tree(game):
    nodes = [
        (
            n.parent and n.parent.index,
            n.move,
            n.automatic,
            n.by_solver,
            n.last_played and n.last_played.index,
        )
        for n in game.tree
    ]
    return game.start, game.start.pass_number, game.deal.number, game.tree.here.index, nodes


@given(deals, seeds)
def test_a_saved_game_comes_back_whole(tmp_path_factory, deal, seed):
    path = tmp_path_factory.getbasetemp() / "game.json"
    game = wandered(deal, 40, random.Random(seed))
    game.save(path)
    assert whole_tree(Game.load(path)) == whole_tree(game)


@given(positions, seeds)
def test_a_game_from_a_position_comes_back_whole(tmp_path_factory, position, seed):
    path = tmp_path_factory.getbasetemp() / "game.json"
    game = wandered(position, 10, random.Random(seed))
    game.save(path)
    assert whole_tree(Game.load(path)) == whole_tree(game)
    pasted = Game.parse(str(game))
    assert (pasted.start, pasted.start.pass_number) == (position, position.pass_number)
    assert pasted.moves == game.moves


def test_format_2_opens_for_good():
    game = Game.load(FORMAT_2)
    dealt = Deal.numbered(617, "pyramid").start()
    assert game.start == after(dealt, ["KD", *["draw"] * 24, "redeal", "draw"])
    assert codes(game.moves) == "TC+3D"


def test_format_3_opens_for_good_and_is_what_is_written(tmp_path):
    game = Game.load(FORMAT_3)
    assert (codes(game.moves), game.position.unknown, codes(game.position.stock[:1])) == (
        "KD draw",
        22,
        "7H",
    )
    assert [node.unseen for node in game.tree][1:] == [24, 24, 23, 22]
    game.save(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_text() == FORMAT_3.read_text()


@pytest.mark.slow
def test_ten_thousand_moves_and_branches(tmp_path):
    game = wandered(Deal.numbered(1, Rules.named("pyramid", passes=None)), 10_000, random.Random(1))
    assert len(game.tree) > 10_000
    game.save(tmp_path / "long.json")
    assert whole_tree(Game.load(tmp_path / "long.json")) == whole_tree(game)
    assert whole_tree(pickle.loads(pickle.dumps(game))) == whole_tree(game)


def test_format_1_opens_for_good():
    game = Game.load(FORMAT_1)
    assert game.deal == Deal.numbered(617, Rules.named("pyramid", passes=None, overlap=True))
    assert (game.deal.number, codes(game.moves)) == (617, "KD draw")
    assert game.redo()
    assert codes(game.moves) == "KD draw 8S+5H"
    assert [(str(n.move), n.automatic, n.by_solver) for n in list(game.tree)[1:]] == [
        ("TC+3D", False, False),
        ("KD", True, False),
        ("KD", False, False),
        ("draw", False, False),
        ("8S+5H", False, True),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor(tmp_path, encoding):
    (tmp_path / "game.json").write_text(FORMAT_1.read_text(), encoding=encoding, newline="\r\n")
    assert whole_tree(Game.load(tmp_path / "game.json")) == whole_tree(Game.load(FORMAT_1))


def changed(**fields):
    return json.dumps(json.loads(FORMAT_1.read_text()) | fields)


def started(**fields):
    return changed(version=2, start={"gone": "", "waste": 0, "pass_number": 1} | fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("9H 4C", "not JSON"),
        ('{"cells": []}', "not a game saved by giza-widget"),
        (FORMAT_1.read_text()[:-40], "damaged or cut short"),
        (FORMAT_1.read_text()[:9], "damaged or cut short"),
        (changed(version=4), "newer giza-widget"),
        (changed(version="1"), '"version" should be a whole number'),
        (changed(version=0), "no format version 0"),
        (changed(version=2), '"start" should be an object, and is missing'),
        (started(gone="KH"), "K♥ cannot be gone, since it is still covered"),
        (started(gone="3D"), r"The cards of 3 \+ 10 that are gone do not make pairs"),
        (started(gone="KD KD"), "K♦ is given as gone twice"),
        (started(gone="joker"), "'joker' is given as gone, but is no card"),
        (started(waste=25), "up to 24 cards, not 25"),
        (started(pass_number=0), "no pass 0"),
        (changed(cards="9H"), "Found 1 card"),
        (changed(rules={}), "the rule 'facts' is missing"),
        (changed(moves=[{"after": 0, "move": "KD", "unseen": 25}]), '"unseen" should be from 0 to'),
        (changed(current=99), '"current" should be from 0 to'),
        (changed(moves=[{"after": 1, "move": "KD"}]), 'move 1: "after" should be from 0 to 0'),
        (changed(moves=[{"after": 0, "move": "KH"}]), "move 1: K♥ is covered"),
        (changed(moves=[{"after": 0, "move": "KD"}] * 2), "move 2: KD is there twice"),
        (changed(moves=[0] * 100_001), "the limit is 100,000"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 10_000_001, "the limit is 10 MB"),
    ],
    ids=range(25),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(InvalidFile, match=cause):
        Game.load(tmp_path / "bad.json")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and links need rights")
def test_saving_through_a_link_keeps_the_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    Game(Deal.numbered(2)).save(link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, Game.load(real).deal.number) == (
        True,
        0o600,
        2,
    )
