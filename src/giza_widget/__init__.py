"""Giza and Pyramid solitaire as a Jupyter widget.

>>> from giza_widget import GizaWidget
>>> board = GizaWidget("pyramid", deal=617)
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from giza_widget.advice.explanation import Explanation
    from giza_widget.advice.hints import Hint, hint
    from giza_widget.advice.notes import annotate
    from giza_widget.advice.odds import Odds, odds
    from giza_widget.advice.puzzles.pool import puzzle
    from giza_widget.advice.puzzles.puzzle import Puzzle
    from giza_widget.advice.reasons import explain
    from giza_widget.advice.reviews import Review, review
    from giza_widget.deals.checked import grade, winnable_deal
    from giza_widget.deals.daily import daily_deal
    from giza_widget.engine.cards import Card
    from giza_widget.engine.deal import Deal
    from giza_widget.engine.game import Game
    from giza_widget.engine.moves import Move
    from giza_widget.engine.position import Position
    from giza_widget.engine.rules import Rules
    from giza_widget.solver.search import best_line, solve
    from giza_widget.solver.solution import Solution, Verdict
    from giza_widget.storage.history import History, history
    from giza_widget.study import strategies
    from giza_widget.study.comparisons import Comparison, compare
    from giza_widget.study.sight import Table
    from giza_widget.study.surveys import Survey, survey
    from giza_widget.study.watching.traces import Trace
    from giza_widget.study.watching.watch import watch
    from giza_widget.support.errors import (
        GizaError,
        IllegalMove,
        InvalidDeal,
        InvalidFile,
        InvalidRules,
        InvalidSetting,
        UnreadableMove,
    )
    from giza_widget.teaching.lesson import Lesson
    from giza_widget.teaching.report import ClassReport, class_report
    from giza_widget.teaching.worksheets import Worksheet, worksheet
    from giza_widget.widget.teacher_page import TeacherPage
    from giza_widget.widget.widget import GizaWidget

__all__ = [
    "Card",
    "ClassReport",
    "Comparison",
    "Deal",
    "Explanation",
    "Game",
    "GizaError",
    "GizaWidget",
    "Hint",
    "History",
    "IllegalMove",
    "InvalidDeal",
    "InvalidFile",
    "InvalidRules",
    "InvalidSetting",
    "Lesson",
    "Move",
    "Odds",
    "Position",
    "Puzzle",
    "Review",
    "Rules",
    "Solution",
    "Survey",
    "Table",
    "TeacherPage",
    "Trace",
    "UnreadableMove",
    "Verdict",
    "Worksheet",
    "annotate",
    "best_line",
    "class_report",
    "compare",
    "daily_deal",
    "explain",
    "grade",
    "hint",
    "history",
    "odds",
    "puzzle",
    "review",
    "solve",
    "strategies",
    "survey",
    "watch",
    "winnable_deal",
    "worksheet",
]


# Each name loads on first use, so that a script or a survey's worker loads only what it needs.
_NAMES_IN = {
    "advice.explanation": ("Explanation",),
    "advice.hints": ("Hint", "hint"),
    "advice.notes": ("annotate",),
    "advice.odds": ("Odds", "odds"),
    "advice.puzzles.pool": ("puzzle",),
    "advice.puzzles.puzzle": ("Puzzle",),
    "advice.reasons": ("explain",),
    "advice.reviews": ("Review", "review"),
    "deals.checked": ("grade", "winnable_deal"),
    "deals.daily": ("daily_deal",),
    "engine.cards": ("Card",),
    "engine.deal": ("Deal",),
    "engine.game": ("Game",),
    "engine.moves": ("Move",),
    "engine.position": ("Position",),
    "engine.rules": ("Rules",),
    "solver.search": ("best_line", "solve"),
    "solver.solution": ("Solution", "Verdict"),
    "storage.history": ("History", "history"),
    "study": ("strategies",),
    "study.comparisons": ("Comparison", "compare"),
    "study.sight": ("Table",),
    "study.surveys": ("Survey", "survey"),
    "study.watching.traces": ("Trace",),
    "study.watching.watch": ("watch",),
    "support.errors": (
        "GizaError",
        "IllegalMove",
        "InvalidDeal",
        "InvalidFile",
        "InvalidRules",
        "InvalidSetting",
        "UnreadableMove",
    ),
    "teaching.lesson": ("Lesson",),
    "teaching.report": ("ClassReport", "class_report"),
    "teaching.worksheets": ("Worksheet", "worksheet"),
    "widget.teacher_page": ("TeacherPage",),
    "widget.widget": ("GizaWidget",),
}


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_IN.items():
        if name in names:
            globals()[name] = getattr(__import__(f"giza_widget.{module}", fromlist=[name]), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
