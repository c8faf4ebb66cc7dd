"""Whatever a player does with modes, rules, restarts and the clock, the right game comes back."""

import os
import shutil
import tempfile
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from giza_widget import daily_deal, history, solve
from giza_widget.board import game_store, jobs, learner
from giza_widget.deals import daily
from tests.board.schoolday import at_once, picks, quick_deal
from tests.player import Player
from tests.support import EXAMPLES, run_machine, sample_of

while_playing = precondition(lambda machine: machine.mode == "play")


@dataclass
class Expected:
    """An ordinary game, as the player last saw it."""

    heading: str
    label: str
    position: object
    is_begun: bool

    @property
    def is_unfinished(self):
        return self.is_begun and self.position.status == "playing"


class CurrentGameMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.now, self.today = Path(tempfile.mkdtemp()), 10**18, date(2027, 1, 13)
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(game_store.time, "time_ns", lambda: self.now)
        self.patch.setattr(game_store, "FINISHED_GAMES_KEPT", 1)
        self.patch.setattr(daily, "today", lambda: self.today)
        self.patch.setattr(learner, "finding_practice_deal", quick_deal)
        self.patch.setattr(jobs, "in_background", at_once)
        self.patch.setattr(os, "fsync", lambda _: None)
        self.numbers, self.days_won = count(3001), set()
        self.player, self.mode = Player(deal=next(self.numbers), player=self.folder), "play"
        self.on_board, self.set_aside = self.seen(), []

    def teardown(self):
        self.player.widget.close()
        self.patch.undo()
        shutil.rmtree(self.folder)

    def send(self, request_type, **fields):
        self.player.send(request_type, **fields)
        assert self.player.view["status"]["tone"] not in ("fault", "refusal"), self.player.said

    def seen(self):
        view, game = self.player.view, self.player.widget.game
        heading, label = view["heading"]["deal"], view["deal_check"]["label"]
        return Expected(heading, label, game.position, len(game.tree) > 1)

    def expect_another_game(self):
        """The game that was on the board is set aside. One that comes back is as it was left."""
        seen = self.seen()
        if seen.position.deal != self.on_board.position.deal:
            self.set_aside = [self.on_board] * self.on_board.is_unfinished + self.set_aside
            earlier = [game for game in self.set_aside if game.position.deal == seen.position.deal]
            self.set_aside = [game for game in self.set_aside if game not in earlier]
            self.on_board = earlier[0] if earlier else seen

    @rule(days=st.sampled_from([-400, -1, 1]))
    def set_the_clock(self, days):
        self.now += days * 86_400 * 10**9
        self.today += timedelta(days)

    @rule()
    def reload_the_page(self):
        self.player = Player(self.player.widget)

    @rule()
    def restart_the_kernel(self):
        self.player.widget.close()
        self.player = Player(player=self.folder)

    @rule(mode=st.sampled_from(["play", "play", "puzzle", "learn", "edit"]), restarts=st.booleans())
    def change_mode(self, mode, restarts):
        self.send("set_mode", value=mode)
        self.mode = mode
        if mode in ("puzzle", "learn"):
            self.send("new_game")
        if restarts:
            self.restart_the_kernel()

    @while_playing
    @rule(pick=picks)
    def move(self, pick):
        if moves := self.player.widget.position.legal_moves():
            self.player.play(moves[pick % len(moves)])
            self.note_the_game()

    @while_playing
    @rule()
    def check_the_deal(self):
        self.send("check")
        self.note_the_game()

    @while_playing
    @rule()
    def win(self):
        self.player.play(*solve(self.player.widget.position).moves)
        self.note_the_game()

    def note_the_game(self):
        heading, self.on_board = self.on_board.heading, self.seen()
        assert self.on_board.heading == heading
        if self.on_board.position.is_won and heading.startswith("Daily deal"):
            self.days_won.add(heading.split()[-1])

    @while_playing
    @rule(pick=picks)
    def begin_another_deal(self, pick):
        self.send("go_to_deal", number=str(next(self.numbers)))
        self.expect_another_game()
        self.move(pick)

    @while_playing
    @rule()
    def play_todays_deal(self):
        self.send("daily_deal")
        self.expect_another_game()
        assert self.player.widget.deal == daily_deal()
        assert self.on_board.heading == f"Daily deal, {self.today}"

    @while_playing
    @rule(restarts=st.booleans(), pick=picks)
    def switch_a_rule_on_and_off(self, restarts, pick):
        before, overlap = self.on_board, self.player.widget.deal.rules.overlap
        self.send("set_rule", name="overlap", value=not overlap)
        self.expect_another_game()
        if pick % 2:
            self.move(pick)
        if restarts:
            self.restart_the_kernel()
        self.send("set_rule", name="overlap", value=overlap)
        self.expect_another_game()
        assert self.on_board.heading == before.heading

    @precondition(lambda machine: machine.mode == "play" and machine.set_aside)
    @rule(pick=picks, discards=st.booleans())
    def use_the_list(self, pick, discards):
        entry = self.player.view["game_list"][at := pick % len(self.set_aside)]
        self.player.send(**(entry["discard"] if discards else entry)["request"])
        if discards:
            del self.set_aside[at]
        else:
            assert self.seen() == self.set_aside[at]
            self.expect_another_game()

    @invariant()
    def the_board_shows_the_game_that_was_left_and_lists_the_others_in_order(self):
        assert (self.player.widget.mode, "warnings" in self.player.view) == (self.mode, False)
        if self.mode == "play":
            assert self.seen() == self.on_board
            offered = self.player.widget._current.games_set_aside
            unfinished = [it.game.position for it in offered if not it.is_finished]
            assert unfinished == [game.position for game in self.set_aside]
            assert len(self.player.view.get("game_list", [])) <= len(unfinished) + 1

    @invariant()
    def each_daily_deal_that_was_won_counts_for_its_day(self):
        won = (row for row in history(self.folder).rows if row["status"] == "won")
        assert {row["daily"] for row in won} - {None} == self.days_won


@sample_of(EXAMPLES // 5)
def test_any_mix_of_modes_restarts_rules_and_clocks(count):
    run_machine(CurrentGameMachine, count, steps=30)
