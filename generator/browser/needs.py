"""What a request may need that only the worker can get.

That is a bundle of files, a decoded picture, or a pause. Python cannot wait for the browser, so the request
is broken off. `worker/python.js` meets the need, and makes the request again.
"""

import sys
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any

# A browser ends a worker that is deaf for half a minute.
SECONDS_WITHOUT_PAUSE = 1.0
# Plain values, for JavaScript.
Result = dict[str, Any]


class Need(BaseException):
    """Breaks a request off. It is no `Exception`, since those are caught and reported as faults."""

    def __init__(self, sort: str, **details: object) -> None:
        self.described: Result = {"need": sort, **details}


# The name of its bundle, by the path of each file that is still an empty placeholder.
_absent: dict[str, str] = {}
# The needs for a bundle that the current request has raised.
_raised: list[Need] = []
# Each long task that has paused, by its name.
_paused: dict[str, Iterator[float]] = {}


def attempt(call: Callable[[], Result]) -> Result:
    """Give the result of a call, or else a description of what it needs."""
    _raised.clear()
    try:
        result = call()
    except Need as need:
        return need.described
    # ReportLab catches everything when it opens a font.
    return _raised[0].described if _raised else result


def watch_placeholders(bundles: dict[str, list[str]]) -> None:
    """Have the opening of any of these bundles' files ask for its bundle."""
    _absent.update((path, name) for name, paths in bundles.items() for path in paths)
    sys.addaudithook(_check_opening)


def note_unpacked(bundle: str) -> None:
    """Let a bundle's files be opened, now that they are there."""
    for path in [path for path, name in _absent.items() if name == bundle]:
        del _absent[path]


def run_with_pauses(name: str, start: Callable[[], Iterator[float]]) -> None:
    """Run a long task, which yields the share that is done. After a pause, this goes on where it left off."""
    task, deadline = _paused.pop(name, None) or start(), monotonic() + SECONDS_WITHOUT_PAUSE
    for done in task:
        if monotonic() > deadline:
            _paused[name] = task
            raise Need("pause", done=done)


def _check_opening(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and (bundle := _absent.get(str(arguments[0]))):
        _raised.append(Need("bundle", name=bundle))
        raise _raised[-1]
