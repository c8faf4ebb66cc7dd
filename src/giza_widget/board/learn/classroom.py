"""What the teacher has set: the lesson, and where the record is kept."""

from giza_widget.board.feature import Feature
from giza_widget.teaching.lesson import LADDER, Lesson, Level
from giza_widget.teaching.progress import Progress

OWN_LESSON = "lesson"


class Classroom(Feature):
    """It takes no request and shows nothing. The other features of learning all read it."""

    slice = "classroom"

    lesson: Lesson
    """Its game, help, timer and seed hold at every level."""
    levels: dict[str, Level]
    progress: Progress

    def set_up(self, lesson: Lesson | None, progress: Progress, game: str) -> None:
        self.lesson, self.progress = lesson or Lesson(game=game), progress
        self.levels = {OWN_LESSON: Level.of(lesson)} if lesson else {}
        self.levels |= {str(number): level for number, level in enumerate(LADDER, start=1)}
        self.board.look = self.board.look._replace(dots=self.lesson.dots)

    @property
    def is_set_by_teacher(self) -> bool:
        return OWN_LESSON in self.levels or self.progress.is_kept

    @property
    def first_level(self) -> str:
        return next(iter(self.levels))

    def level_for_learner(self) -> str:
        """The teacher's lesson, or else where the learner left off."""
        if OWN_LESSON not in self.levels and self.progress.level in self.levels:
            return str(self.progress.level)
        return self.first_level
