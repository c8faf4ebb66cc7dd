"""What the teacher has set: the lesson, and where the record is kept."""

from giza_widget.board.feature import Feature
from giza_widget.board.kept import Practice
from giza_widget.teaching.lesson import LADDER, Lesson, Level, lesson_key
from giza_widget.teaching.progress import Progress

OWN_LESSON = "lesson"


class Classroom(Feature):
    """It takes no request and shows nothing. The other features of learning all read it."""

    slice = "classroom"

    lesson: Lesson
    """Its game, help, timer and seed hold at every level."""
    key: str | None
    """Stands for the teacher's lesson in the record."""
    levels: dict[str, Level]
    progress: Progress

    def set_up(self, lesson: Lesson | None, progress: Progress, game: str) -> None:
        self.lesson, self.progress = lesson or Lesson(game=game), progress
        self.key = lesson_key(lesson)
        self.levels = {OWN_LESSON: Level.of(lesson)} if lesson else {}
        self.levels |= {str(number): level for number, level in enumerate(LADDER, start=1)}
        self.board.look = self.board.look._replace(dots=self.lesson.dots)

    @property
    def is_set_by_teacher(self) -> bool:
        return OWN_LESSON in self.levels or self.progress.is_kept

    def next_practice(self, level: str | None = None) -> Practice:
        """The learner's next deal, at the level where they left off unless one is given."""
        attainment = self.progress.attainment
        level = level or attainment.level(self.key)
        if level is None or level not in self.levels:
            level = next(iter(self.levels))
        return Practice(self.key, level, attainment.deals_begun(self.key, level))
