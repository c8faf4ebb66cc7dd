"""A state machine's steps: all that children, a teacher and two boards can do to one folder."""

import os
import random
import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from giza_widget import Deal, Lesson
from giza_widget.board import jobs, learner
from giza_widget.board.day import Day
from giza_widget.board.effort import Effort
from giza_widget.storage import records
from tests.player import Player

NAMES = ["Ada", "ada", "Bo", "🙂", ""]
LESSONS = [None, Lesson(facts=[(4, 9), (5, 8)], seed=1), Lesson(facts=[(5, 8), (6, 7)], seed=2)]
boards = st.sampled_from([0, 0, 1])
picks = st.integers(0, 30)


def quick_deal(level, needs, number):
    """Real dealing is tested elsewhere, and would take nearly all the time."""
    yield
    lesson = level.lesson
    seed = random.Random(f"{level.name} {lesson.seed} {number}").randint(1, 10**6)
    return Deal.numbered(seed, lesson.rules(lesson.facts))


def at_once(step):
    while step():
        pass


class Schoolday(RuleBasedStateMachine):
    """A subclass keeps its own tally in the `did_…` methods, and compares in its invariants."""

    def __init__(self):
        super().__init__()
        self.folder, self.day, self.players = Path(tempfile.mkdtemp()), 0, {}
        self.lessons, self.helps, self.ticks = {}, [], 0
        machine = self

        class Clock(datetime):
            @classmethod
            def now(cls):
                machine.ticks += 1
                return datetime(2026, 9, 1, 9) + timedelta(machine.day, machine.ticks)

        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(records, "datetime", Clock)
        self.patch.setattr(learner, "finding_practice_deal", quick_deal)
        self.patch.setattr(jobs, "in_background", at_once)
        self.patch.setattr(Day, "has_check", False)
        self.patch.setattr(os, "fsync", lambda _: None)
        note_hint = Effort.note_hint
        self.patch.setattr(
            Effort,
            "note_hint",
            lambda effort, card: self.helps.append(card) or note_hint(effort, card),
        )

    def teardown(self):
        for player in self.players.values():
            player.widget.close()
        self.patch.undo()
        shutil.rmtree(self.folder)

    def arguments(self):
        return {}

    def did_open(self, board): ...
    def did_name(self, board, before): ...
    def did_try(self, board, deal, cards, is_right): ...
    def did_get_help(self, board, card): ...
    def did_choose_level(self, board, level): ...

    def name(self, board):
        """The learner, or None outside learn mode."""
        shown = self.players[board].view.get("learner")
        return shown and shown["name"].casefold()

    def send(self, board, request_type, **fields):
        player = self.players[board]
        player.post(request_type, **fields)
        assert player.view["status"]["tone"] != "fault", player.said

    @initialize(
        is_folder=st.booleans(), lesson=st.sampled_from(LESSONS), name=st.sampled_from(NAMES)
    )
    def begin(self, is_folder, lesson, name):
        self.is_folder = is_folder
        self.progress = self.folder / ("class" if is_folder else "class/all.jsonl")
        (self.folder / "class").mkdir()
        for board in (0, 1):
            self.reopen(board, lesson)
        self.hand_over(0, name)

    @rule(board=boards, lesson=st.sampled_from(LESSONS))
    def reopen(self, board, lesson):
        if board in self.players:
            self.players[board].widget.close()
        self.players[board] = Player(lesson=lesson, progress=self.progress, **self.arguments())
        self.lessons[board] = lesson
        self.did_open(board)

    @rule()
    def next_day(self):
        self.day += 1

    @rule(board=boards, picked=st.lists(picks, min_size=1, max_size=5))
    def play(self, board, picked):
        for pick in picked:
            if moves := self.players[board].widget.position.legal_moves():
                self._answer(board, moves[pick % len(moves)].cards, is_right=True)

    @rule(board=boards, pick=picks, is_right=st.booleans())
    def pair_with_any_card(self, board, pick, is_right):
        """A slip, or a right sum with a card that may be covered."""
        position = self.players[board].widget.position
        target = position.rules.target
        pairs = [
            (card, other)
            for card in position.free_cards
            for other in position.cards_in(-1)
            if card != other and card.value < target
            if (card.value + other.value == target) == is_right
        ]
        if pairs:
            self._answer(board, pairs[pick * 7 % len(pairs)], is_right)

    def _answer(self, board, cards, is_right):
        deal = self.players[board].widget.deal
        self.send(board, "remove", cards=list(map(str, cards)))
        if self.name(board) is not None and len(cards) == 2:
            self.did_try(board, deal, cards, is_right)
        self._pass_on_helps(board)

    @rule(board=boards, pick=picks)
    def hint(self, board, pick):
        if free := self.players[board].widget.position.free_cards:
            self.send(board, "hint", cards=[str(free[pick % len(free)])])
            self._pass_on_helps(board)

    def _pass_on_helps(self, board):
        while self.helps:
            self.did_get_help(board, self.helps.pop(0))

    @rule(board=boards, request_type=st.sampled_from(["undo", "restart"]))
    def go_back(self, board, request_type):
        self.send(board, request_type)

    @rule(board=boards)
    def new_game(self, board):
        self.send(board, "new_game")
        self._note_level(board)

    @rule(board=boards, level=st.sampled_from(["1", "2", "4"]))
    def choose_level(self, board, level):
        if self.name(board) is not None:
            self.send(board, "set_level", value=level)
            self.did_choose_level(board, level)

    @rule(board=boards, pick=picks)
    def resume(self, board, pick):
        if games := self.players[board].view.get("game_list", []):
            before = self.level(board)
            self.send(board, "resume", which=games[pick % len(games)]["request"]["which"])
            if self.level(board) != before:
                self._note_level(board)
            else:
                self.did_choose_level(board, None)

    def level(self, board):
        shown = self.players[board].view.get("levels")
        return shown["menu"]["value"] if shown and shown["menu"]["value"] != "own" else None

    def _note_level(self, board):
        if level := self.level(board):
            self.did_choose_level(board, level)

    @rule(board=boards, name=st.sampled_from(NAMES))
    def hand_over(self, board, name):
        before = self.name(board)
        if before is not None and name != self.players[board].view["learner"]["name"]:
            self.send(board, "set_name", value=name)
            self.did_name(board, before)

    @rule(board=boards, level=st.sampled_from(["2", "4"]), other=st.sampled_from(NAMES), pick=picks)
    def take_turns(self, board, level, other, pick):
        """Chance alone would seldom string these together."""
        name = self.name(board)
        self.choose_level(board, level)
        self.hand_over(board, other)
        self.play(board, [pick])
        self.hand_over(board, name or "")

    @rule(board=boards, mode=st.sampled_from(["play", "learn", "learn"]))
    def change_mode(self, board, mode):
        self.players[board].widget.mode = mode
