"""A number sentence with one number missing, as checks and worksheets ask it."""

from typing import Literal, NamedTuple

from giza_widget.engine.rules import TARGETS, Fact
from giza_widget.teaching.feedback import fact_of

Form = Literal["{a} + ? = {total}", "? + {a} = {total}", "{total} − {a} = ?", "{a} + {b} = ?"]
SECOND_MISSING: Form = "{a} + ? = {total}"
FIRST_MISSING: Form = "? + {a} = {total}"
TAKE_AWAY: Form = "{total} − {a} = ?"
TOTAL_MISSING: Form = "{a} + {b} = ?"
FORMS = (SECOND_MISSING, FIRST_MISSING, TAKE_AWAY, TOTAL_MISSING)


class Sum(NamedTuple):
    form: Form
    given: int
    total: int

    def __str__(self) -> str:
        return self.form.format(a=self.given, b=self.total - self.given, total=self.total)

    @property
    def answer(self) -> int:
        return self.total if self.form == TOTAL_MISSING else self.total - self.given

    @property
    def fact(self) -> Fact | None:
        """None for another total, which is asked so that a total cannot be guessed."""
        return fact_of(self.given, self.total) if self.total in TARGETS else None

    def filled(self, blank: object) -> str:
        return str(self).replace("?", str(blank))


def takes_away(question: str | None) -> bool:
    return "−" in (question or "")


def asks_total(question: str | None) -> bool:
    return (question or "").endswith("?") and not takes_away(question)
