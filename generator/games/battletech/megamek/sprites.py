"""MegaMek's `mekset.txt`, which says which sprite stands for which design."""

import re
from collections.abc import Iterator
from pathlib import Path

from generator.model import limits
from generator.model.errors import CardwrightError
from generator.pipeline.files.sources import read_file

SPRITE_TABLE = "mekset.txt"
_SPRITE_LINE = re.compile(
    r'^[ \t]*(?:(exact|chassis)[ \t]+"([^"\n]*)"|include)[ \t]+"?([^"\r\n]*)', re.I | re.M
)


def _read_sprite_table(folder: Path) -> dict[tuple[str, str], str]:
    """Give each sprite's path by `exact` or `chassis` and a name in lower case, leaving out the defaults."""
    # A later line replaces an earlier one.
    table = {
        (scope.lower(), name.lower()): path
        for scope, name, path in _read_sprite_lines(folder, SPRITE_TABLE, set())
    }
    defaults = {path for (_, name), path in table.items() if name.startswith("default_")}
    return {key: path for key, path in table.items() if path not in defaults and _is_own_sprite(path)}


def _read_sprite_lines(folder: Path, name: str, seen: set[str]) -> Iterator[tuple[str, str, str]]:
    """Yield the scope, name and path of each line of a table, and of the tables that it includes."""
    if name in seen or len(seen) > limits.NESTING or not _stays_inside(name):
        return
    seen.add(name)
    try:
        text = read_file(folder / name).text()
    except CardwrightError:
        # An install names tables that only some users have.
        return
    for scope, design, path in _SPRITE_LINE.findall(text):
        if scope:
            yield scope, design, path
        else:
            yield from _read_sprite_lines(folder, path.strip(), seen)


def _is_own_sprite(path: str) -> bool:
    return not path.lower().startswith("defaults/") and _stays_inside(path)


def _stays_inside(path: str) -> bool:
    return ".." not in path and ":" not in path and not path.startswith(("/", "\\"))
