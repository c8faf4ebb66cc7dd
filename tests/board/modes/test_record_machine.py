"""Whatever the children do, the report and the stars equal a plain tally of it."""

from collections import defaultdict
from dataclasses import dataclass

from hypothesis.stateful import invariant

from giza_widget import class_report
from tests.board.schoolday import Schoolday
from tests.support import EXAMPLES, run_machine, sample_of


@dataclass
class Deed:
    who: str
    day: int
    fact: str
    kind: str
    cards: frozenset = frozenset()
    deal: object = None


def reckon(deeds):
    """The report's row and the stars for one learner and fact, as docs/mastery.md has them."""
    alone, counted = {}, []
    for at, deed in enumerate(deeds):
        today = [(place, d) for place, d in enumerate(deeds[:at]) if d.day == deed.day]
        if deed.kind == "right":
            rights = [(place, d.cards) for place, d in today if d.kind == "right"]
            places = ([p for p, cards in rights if card in cards] for card in deed.cards)
            firsts = [min(each) for each in places if each]
            alone[at] = (not today or today[-1][1].kind == "right") and all(map(alone.get, firsts))
            counted += [] if firsts else [(alone[at], deed.deal)]
        elif deed.kind == "wrong":
            counted.append((False, deed.deal))
    good = [deal for is_alone, deal in counted[-8:] if is_alone]
    kinds = [deed.kind for deed in deeds]
    right, wrong = kinds.count("right"), kinds.count("wrong")
    row = right + wrong, right, sum(alone.values()), kinds.count("help"), False
    return row, 2 if len(good) >= 4 else 1 if right else 0


class RecordMachine(Schoolday):
    def __init__(self):
        super().__init__()
        self.deeds, self.levels = [], {}
        self.last_to_act = None

    def did_open(self, board):
        self.last_to_act = board
        self._check_level(board)

    def did_name(self, board, before):
        self.last_to_act = board
        if before != self.name(board):
            self._check_level(board)

    def did_try(self, board, deal, cards, is_right):
        self._add(board, cards[0], "right" if is_right else "wrong", cards, deal.cards)

    def did_get_help(self, board, card):
        self._add(board, card, "help", (), None)

    def _add(self, board, card, kind, cards, deal):
        who, target = self.name(board), self.players[board].widget.position.rules.target
        fact = " + ".join(map(str, sorted((card.value, target - card.value))))
        paired = frozenset((deal, card) for card in cards)
        self.deeds.append(Deed(who, self.day, fact, kind, paired, deal))
        self.last_to_act = board
        if level := self.level(board):
            self.did_choose_level(board, level)

    def did_choose_level(self, board, level):
        self.levels[self.name(board), self.lessons[board]] = level, self.day

    def _check_level(self, board):
        level, day = self.levels.get((self.name(board), self.lessons[board]), (None, None))
        if self.name(board) and level and self.level(board):
            is_fresh_lesson = self.lessons[board] and day != self.day
            assert self.level(board) == ("lesson" if is_fresh_lesson else level)

    @invariant()
    def the_report_and_the_stars_equal_the_tally(self):
        grouped = defaultdict(list)
        for deed in self.deeds:
            grouped[deed.who, deed.fact].append(deed)
        tally = {key: reckon(deeds) for key, deeds in grouped.items()}
        report = class_report(self.folder / "class")
        columns = "tries", "right", "right_without_help", "help_used", "mastered"
        assert report.problems == []
        assert {
            (_name_in(row), row["fact"]): tuple(row[column] for column in columns)
            for row in report.rows
        } == {key: row for key, (row, _) in tally.items()}

        board, self.last_to_act = self.last_to_act, None
        if board is not None and (who := self.name(board)):
            widget = self.players[board].widget
            for value, stars in widget._slice_learner["stars"]:
                fact = f"{widget.position.rules.target - value} + {value}"
                assert stars == tally.get((who, fact), (None, 0))[1]


def _name_in(row):
    name = row["learner"].casefold()
    return name if name in ("ada", "bo", "🙂") else ""


@sample_of(EXAMPLES // 4)
def test_any_school_day_on_two_boards(count):
    run_machine(RecordMachine, count)
