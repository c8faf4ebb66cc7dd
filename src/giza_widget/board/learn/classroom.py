"""What the teacher has set: the lesson, and where the record is kept."""

from giza_widget.board.events import Event, ModeChanged
from giza_widget.board.feature import Feature
from giza_widget.board.kept import Practice
from giza_widget.support.languages import ENGLISH, read_language
from giza_widget.teaching.lesson import OWN_LESSON, Course, Lesson, Level
from giza_widget.teaching.progress import Progress


class Classroom(Feature):
    """It takes no request and shows nothing. The other features of learning all read it."""

    slice = "classroom"

    lesson: Lesson
    key: str | None
    levels: dict[str, Level]
    progress: Progress

    def set_up(self, course: Course, progress: Progress) -> None:
        self.lesson, self.key, self.levels = course
        self.progress = progress
        self.board.look = self.board.look._replace(dots=self.lesson.dots)
        self._choose_language()

    def hear(self, event: Event) -> None:
        if isinstance(event, ModeChanged):
            self._choose_language()

    def _choose_language(self) -> None:
        """Only learning is translated."""
        self.board.language = read_language(self.lesson.language) if self.is_in_use else ENGLISH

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
