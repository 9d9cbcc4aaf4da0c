"""What went wrong in a job, gathered while the rest of it goes on."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from generator.model.errors import DEBUG, CardwrightError, Place, Problem, with_place
from generator.model.messages import MessageCode

T = TypeVar("T")
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _tell_nobody(level: str, message: str) -> None:
    pass


class Report:
    """Gathers a job's problems and warnings, each once."""

    def __init__(self, tell: Callable[[str, str], None] = _tell_nobody) -> None:
        """`tell` hears of each "error" and "warning" as it happens."""
        self.start_afresh(tell)

    def __getstate__(self) -> dict[str, Any]:
        """Leave behind whoever is told, who is of this process."""
        return vars(self) | {"_tell": _tell_nobody}

    def start_afresh(self, tell: Callable[[str, str], None] = _tell_nobody) -> None:
        """Forget all that was reported, and from now on tell another."""
        self.problems: list[Problem] = []
        self.warnings: dict[str, None] = {}
        # The labels of the units that have no card, since they are destroyed.
        self.destroyed: list[str] = []
        # By an entry's place: the other files that it leads to, such as its design's and its picture.
        self.files_used: dict[Place, set[str]] = {}
        # The names that the rosters give themselves.
        self.roster_names: set[str] = set()
        self._said: set[Problem] = set()
        self._tell = tell

    def fail(self, *problems: Problem) -> None:
        """Record problems. Repeats of one entry fail alike, and are named once."""
        for problem in problems:
            if problem not in self._said:
                self._said.add(problem)
                self.problems.append(problem)
                self._tell("error", problem.message)

    def warn(self, text: str, place: Place | None = None, subject: str = "") -> None:
        """Record a warning about a place, and the unit there, unless it was given before."""
        message = with_place(text, place or Place(), subject)
        if message not in self.warnings:
            self.warnings[message] = None
            self._tell("warning", message)

    def note_files(self, place: Place, files: Iterable[str]) -> None:
        """Record the files that the entry at `place` leads to."""
        if others := set(files) - {place.file, ""}:
            self.files_used.setdefault(place, set()).update(others)

    def list_files_used(self) -> set[str]:
        """List every file that any entry leads to."""
        return set[str]().union(*self.files_used.values())

    def include(self, other: "Report") -> None:
        """Record all that another report holds."""
        self.fail(*other.problems)
        for warning in other.warnings:
            self.warn(warning)
        self.destroyed += other.destroyed
        for place, files in other.files_used.items():
            self.note_files(place, files)
        self.roster_names |= other.roster_names

    def read_ahead(self, items: Iterable[T]) -> tuple[list[T], Iterator[T]]:
        """Give all the items at once, and again in turn. What making each had to tell waits for its turn."""
        held: list[list[tuple[str, str]]] = [[]]
        made: list[T] = []
        tell = self._tell
        self._tell = lambda level, message: held[-1].append((level, message))

        def in_turn() -> Iterator[T]:
            for number, messages in enumerate(held):
                for level, message in messages:
                    tell(level, message)
                yield from made[number : number + 1]

        try:
            for item in items:
                made.append(item)
                held.append([])
        except BaseException:
            list(in_turn())
            raise
        finally:
            self._tell = tell
        return made, in_turn()

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Record the block's failure and go on, even if the fault is our own."""
        try:
            yield
        except CardwrightError as error:
            self.fail(*error.problems)
        except Exception as error:
            # Once standard output is closed or full, every later unit would fail alike.
            unheard = is_closed_pipe(error) or (isinstance(error, OSError) and error.errno in NO_ROOM)
            # Python 3.11 wraps a Ctrl-C that comes while a class is being made.
            if unheard or isinstance(error.__cause__, KeyboardInterrupt) or os.environ.get(DEBUG):
                raise
            self.fail(internal_error(error, place))


def is_closed_pipe(error: Exception) -> bool:
    """Tell whether nobody reads the output any more. Windows calls that an invalid argument, of no file."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return is_invalid or isinstance(error, BrokenPipeError)


def internal_error(error: Exception, place: Place | None = None) -> Problem:
    """Word an error that nothing expected. One that comes from the machine is not called ours."""
    if isinstance(error, MemoryError):
        return Problem("The memory is full.", "Close other programs, or print fewer units.", place or Place())
    if isinstance(error, OSError) and error.strerror:
        where = Place(str(error.filename)) if error.filename else place or Place()
        remedy = (
            "Make room on the disk."
            if error.errno in NO_ROOM
            else "Check the name, and that you have permission to use it."
        )
        return Problem(f"The system refused: {error.strerror}.", remedy, where)
    cause = f"cardwright ran into a bug ({type(error).__name__}: {str(error)[:200]})."
    return Problem(cause, MessageCode.REPORT_FAULT(variable=DEBUG), place or Place())
