"""What went wrong in a job, gathered while the rest of it goes on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from generator.model.errors import CardwrightError, Problem


class Report:
    def __init__(self, tell: Callable[[str, str], None] = lambda level, message: None) -> None:
        """`tell` hears of each "error" and "warning" as it happens."""
        self.problems: list[Problem] = []
        self.warnings: dict[str, None] = {}
        self._tell = tell

    def fail(self, *problems: Problem) -> None:
        for problem in problems:
            self.problems.append(problem)
            self._tell("error", str(problem))

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings[message] = None
            self._tell("warning", message)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """One failure costs one unit, never the batch."""
        try:
            yield
        except CardwrightError as error:
            self.fail(*error.problems)
