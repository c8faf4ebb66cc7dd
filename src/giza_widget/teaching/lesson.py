"""A lesson: what is practised, on what board, with what help. And the ladder of levels."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from giza_widget.engine.layout import pyramid_size
from giza_widget.engine.rules import ROWS, Fact, Rules, facts_of, whole_number
from giza_widget.storage.records import HelpStep
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.languages import msgid, read_language
from giza_widget.support.words import listed, quoted
from giza_widget.teaching.help import HELP_STEPS

_FACTS_FOR_ROWS = {3: 2, 4: 3, 5: 3, 6: 4}


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """What a teacher chooses.

    >>> Lesson(facts=[(4, 9), (5, 8)], seed=7).rows
    4

    `facts` are pairs that make 13, or pairs that make 10; left out, each deal picks facts that the
    child needs. `rows` is 3 to 7. `game` is "giza" or "pyramid". `help` lists the steps allowed.
    With a `seed`, every child gets the same deals. `dots` shows values as ten frames, and `timer`
    shows a clock. `language` is "en", "es", "fr" or "de", and `speak` reads the prompts aloud.
    `check=False` leaves out the daily check.
    """

    facts: Sequence[Fact] | None = None
    rows: int | None = None
    game: Rules | str = "giza"
    help: Sequence[HelpStep] = HELP_STEPS
    seed: int | None = None
    dots: bool = False
    timer: bool = False
    language: str = "en"
    speak: bool = False
    check: bool = True

    def __post_init__(self) -> None:
        def put(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        if self.facts is not None:
            put("facts", list(self.facts) if isinstance(self.facts, Iterable) else self.facts)
            smallest = Rules.named(rows=3, target=self.target, facts=self.facts)
            put("facts", smallest.facts)
            if self.rows is None:
                # Leave a third of the deck or so outside the pyramid, so that most deals come out.
                fitting = (rows for rows in ROWS if pyramid_size(rows) <= 0.66 * len(smallest.deck))
                put("rows", max(fitting, default=3))
        put("rows", Rules.named(rows=4 if self.rows is None else self.rows).rows)
        self.rules(self.facts)

        steps = [self.help] if isinstance(self.help, str) else self.help
        steps = list(steps) if isinstance(steps, Iterable) else [steps]
        if any(step not in HELP_STEPS for step in steps):
            raise InvalidSetting(
                f"help lists any of {listed(HELP_STEPS)}, not {quoted(self.help)}."
            )
        put("help", tuple(step for step in HELP_STEPS if step in steps))
        if self.seed is not None and whole_number(self.seed) is None:
            raise InvalidSetting(f"seed must be a whole number, not {quoted(self.seed)}.")
        put("language", read_language(self.language).code)
        for switch in ("dots", "timer", "speak", "check"):
            if not isinstance(getattr(self, switch), bool):
                raise InvalidSetting(f"{switch} must be True or False.")

    @property
    def target(self) -> int:
        """10 if the first fact makes ten; otherwise 13."""
        first = self.facts[0] if isinstance(self.facts, Sequence) and self.facts else None
        return 10 if isinstance(first, Sequence) and tuple(first) in _TEN_PAIRS else 13

    def rules(self, facts: Sequence[Fact] | None) -> Rules:
        return Rules.named(self.game, rows=self.rows, target=self.target, facts=facts)


def lesson_key(lesson: Lesson | None) -> str | None:
    """The same for lessons that deal the same cards."""
    dealing = lesson and (lesson.facts, lesson.rows, Rules.named(lesson.game), lesson.seed)
    return hashlib.sha256(repr(dealing).encode()).hexdigest()[:8] if lesson else None


_TEN_PAIRS = [(value, 10 - value) for value in range(1, 10)]


class Level(NamedTuple):
    name: str
    lesson: Lesson
    picks: int | None = None
    """How many of the lesson's facts each deal uses; None for all."""

    @staticmethod
    def of(lesson: Lesson) -> "Level":
        """A teacher's lesson as a level."""
        picks = None if lesson.facts else _FACTS_FOR_ROWS.get(lesson.rows or 7)
        return Level(msgid("Our lesson"), lesson, picks)


LADDER = (
    Level(msgid("First pairs"), Lesson(facts=[(3, 10), (2, 11)], rows=3), 2),
    Level(msgid("Jacks and queens"), Lesson(facts=[(1, 12), (2, 11), (3, 10)], rows=4), 3),
    Level(msgid("Make ten"), Lesson(facts=facts_of(10), rows=4), 3),
    Level(msgid("Over the ten"), Lesson(facts=[(4, 9), (5, 8), (6, 7)], rows=4), 3),
    Level(msgid("Mix it up"), Lesson(rows=5), 3),
    Level(msgid("Big pyramid"), Lesson(rows=6), 4),
    Level(msgid("The full game"), Lesson(rows=7)),
)
LEVELS = {str(number): level for number, level in enumerate(LADDER, start=1)}
OWN_LESSON = "lesson"


def require_level(key: str | None) -> None:
    if key is not None and key not in LEVELS:
        raise InvalidSetting(f"There is no level {quoted(key)}.")


class Course(NamedTuple):
    """The levels that a board offers. A learner begins at the first."""

    lesson: Lesson
    """All but its facts and rows holds at every level."""
    key: str | None
    """Stands in the record for what the teacher has set."""
    levels: dict[str, Level]

    @staticmethod
    def of(lesson: Lesson, picks: int | None = None) -> "Course":
        own = Level.of(lesson)
        levels = {OWN_LESSON: own._replace(picks=picks or own.picks)} | LEVELS
        return Course(lesson, lesson_key(lesson), levels)

    @staticmethod
    def from_level(first: str | None, lesson: Lesson) -> "Course":
        """With None, learners go on from wherever they left off."""
        onward = {key: level for key, level in LEVELS.items() if key >= (first or "")}
        return Course(lesson, first and f"level {first}", onward)
