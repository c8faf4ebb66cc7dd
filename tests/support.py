"""Helpers that the tests share."""

import itertools
import json
import os
import random
import re
import time
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import run_state_machine_as_test

from giza_widget import Deal, Game, InvalidRules, Move, Rules, solve, winnable_deal
from giza_widget.engine.cards import read_card
from giza_widget.engine.rules import NAMED, facts_of

ROOT = Path(__file__).parent.parent
EXAMPLES = int(os.environ.get("GIZA_EXAMPLES", "100"))
LOST_GAME = "7D+6S 7S+6C TS+3C KC JS+2S TD+3D QC+AC QH+AH 9D+4C KD 9H+4S KS".split()  # noqa: SIM905
"""A game of Giza deal 7 that its fifth move loses."""


def sample_of(size):
    """Give a test its `count`: a quarter of `size` in the quick set, and all in the slow set."""
    return pytest.mark.parametrize("count", [size // 4, pytest.param(size, marks=pytest.mark.slow)])


def run_machine(machine, count, steps=40):
    options = settings(max_examples=count, stateful_step_count=steps)
    run_state_machine_as_test(machine, settings=options)


def until(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def vectors(name):
    """Expected results from outside the project, in the folder that GIZA_VECTORS names."""
    if not (folder := os.environ.get("GIZA_VECTORS")):
        pytest.skip("GIZA_VECTORS is not set")
    path = Path(folder, name)
    if not path.is_file() or not (text := path.read_text(encoding="utf-8").strip()):
        pytest.fail(f"GIZA_VECTORS is set, but {path} is missing or empty")
    return json.loads(text) if name.endswith(".json") else list(map(json.loads, text.splitlines()))


def examples_in(page, language="python"):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def codes(things):
    return " ".join(map(str, things))


def rigged(rules, placed):
    """A deal with the given cards in the given slots, and the rest of the deck in order."""
    rules = Rules.named(rules)
    placed = {slot: read_card(code) for slot, code in placed.items()}
    rest = (card for card in rules.deck if card not in placed.values())
    return Deal(tuple(placed.get(slot) or next(rest) for slot in range(len(rules.deck))), rules)


def after(position, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        position = position.after(move)
    return position


def random_line(position, seed, limit=200):
    """Random legal moves, to the end of the game or the limit."""
    choose, line = random.Random(seed).choice, []
    while len(line) < limit and (moves := position.legal_moves()):
        line.append(choose(moves))
        position = position.after(line[-1])
    return line


def mistakes(rules_for, count):
    """The losing move of each of some random games, with the position that it was played in."""
    for seed in itertools.count():
        position = Deal.numbered(seed + 1, rules_for(seed)).start()
        for move in random_line(position, seed) if solve(position).verdict == "winnable" else ():
            if solve(position.after(move)).verdict == "unwinnable":
                yield position, move
                count -= 1
                break
            position = position.after(move)
        if not count:
            return


def careless_losses(rules, count, **kind):
    """Games of kings first and then any pair, each with its losing move and where it was played."""
    for seed in itertools.count():
        game, chance = Game(winnable_deal(rules, seed=seed, **kind)), random.Random(seed)
        while moves := game.position.legal_moves():
            fewest = min(len(move.cards) or 3 for move in moves)
            game.play(chance.choice([move for move in moves if (len(move.cards) or 3) == fewest]))
        position = game.start
        for move in () if game.position.is_won else game.moves:
            if solve(position.after(move)).verdict == "unwinnable":
                yield game, position, move
                count -= 1
                break
            position = position.after(move)
        if not count:
            return


def played(deal, moves):
    game = Game(deal)
    for move in moves:
        game.play(move)
    return game


def wandered(deal, moves, choose):
    """A game with about this many moves in its tree, among many branches."""
    game = Game(deal)
    for _ in range(3 * moves):
        legal = game.position.legal_moves()
        if not legal:
            game.restart()
        elif choose.random() < 0.2:
            game.undo()
        else:
            game.play(choose.choice(legal))
        if len(game.tree) > moves:
            break
    return game


def winning_line(deal):
    return solve(deal, shortest=True).moves


def line_ending(deal, status):
    """A line that ends won or stuck, found by eager random play."""
    for seed in range(5000):
        choose, position, line = random.Random(seed).choice, deal.start(), []
        while moves := position.legal_moves():
            line.append(choose([move for move in moves if move.cards] or moves))
            position = position.after(line[-1])
        if position.status == status:
            return line
    raise AssertionError(f"No line of {deal!r} ends {status}")


def every_move(deal):
    cards = deal.cards
    pairs = [f"{a}+{b}" for a in cards for b in cards if a < b]
    return [Move.parse(text) for text in ["draw", "redeal", *map(str, cards), *pairs]]


def random_rules(choose, small=False):
    """Any playable mix of options. Small rules have at most 24 cards."""
    while True:
        target = choose.choice([13, 13, 10])
        options = {
            "goal": choose.choice(["all", "pyramid"]),
            "overlap": choose.random() < 0.4,
            "rows": choose.randint(3, 5 if small else 7),
            "target": target,
        }
        if small or choose.random() < 0.3:
            options["facts"] = choose.sample(facts_of(target), choose.randint(1, 3))
        name = choose.choice(["giza", "pyramid", "pyramid"])
        if name == "pyramid":
            options["passes"] = choose.choice([1, 2, 3, None])
            options["stock_top"] = choose.random() < 0.5
        try:
            return Rules.named(name, **options)
        except InvalidRules:
            continue


def tiny_rules(seed):
    """Any options, with so few cards that every line can be tried many times over."""
    choose = random.Random(seed)
    while len((rules := random_rules(choose, small=True)).deck) > 16:
        pass
    return rules


seeds = st.integers(0, 2**32)
any_rules = st.sampled_from(list(NAMED.values())) | seeds.map(random.Random).map(random_rules)
deals = st.builds(Deal.numbered, st.integers(1, 10**20 - 1), any_rules)
positions = st.builds(
    lambda deal, seed, length: after(deal.start(), random_line(deal.start(), seed, length)),
    deals,
    seeds,
    st.integers(0, 90),
)


def typed_as_seen(position):
    """The text that its player could type: "??" for each unseen card, and the cards gone."""
    rows = str(position).split("Waste")[0].split("\n", 1)[1]
    stock = ["??" if card in position.unseen else card for card in position.stock]
    gone = sorted(set(position.deal.cards) - set(position.cards_in(-1)))
    return f"{rows}Waste: {codes(position.waste)}\nStock: {codes(stock)}\nGone: {codes(gone)}"
