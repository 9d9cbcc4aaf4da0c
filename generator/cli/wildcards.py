"""What a shell does to arguments elsewhere, and leaves to each program on Windows."""

import os
from collections.abc import Iterable


def expand_wildcards(inputs: Iterable[str]) -> list[str]:
    """Put the files that an input's `*` or `?` matches in its place, unless it exists as it was typed.

    Brackets are never a wildcard, since designs and files have them in their names.
    """
    expanded = []
    for text in inputs:
        matches = []
        if ("*" in text or "?" in text) and not os.path.exists(text):  # noqa: PTH110 - Path raises for a link
            from glob import glob

            matches = sorted(glob(text.replace("[", "[[]"), recursive=True))  # noqa: PTH207 - it may be absolute
        expanded += matches or [text]
    return expanded


def expand_home(argument: str) -> str:
    """Put the user's own folder in the place of the `~` that starts a path."""
    return os.path.expanduser(argument) if argument.startswith(("~/", "~\\")) else argument  # noqa: PTH111
