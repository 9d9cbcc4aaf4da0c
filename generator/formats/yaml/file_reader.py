"""Reading a YAML file as people type it. Whatever YAML would silently drop from a value is reported."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

import yaml

from generator.formats.yaml.reader import DESIGN_KINDS, YamlNode, read_design
from generator.games.registry import SQUADRON_KINDS
from generator.model import limits
from generator.model.document import HASH_REMEDY, Document, StrayWordsError
from generator.model.errors import CardwrightError, KeyPath, Problem
from generator.model.missing_spaces import add_missing_spaces
from generator.model.roster import Force, Roster, RosterEntry
from generator.model.source import Source

F = TypeVar("F", bound=Force)

# A comment that reads like the end of a name: `#2`, `# 2`, `#B`, `#A-12`, `#IV`.
_NUMBER_AS_COMMENT = re.compile(
    r" #(?:\d.{0,60}|(?: \d{1,4}|[A-Z]{1,3}-?\d{1,4}|[A-Z]|[IVX]{2,4})(?=[ ,}\]]{0,9}(?:$|\r| #)))",
    re.MULTILINE,
)
_COLOR_AS_COMMENT = re.compile(r"^color: +(#[0-9a-f]{3,6})\b", re.MULTILINE | re.IGNORECASE)
_ENTRY_LISTS = [(key,) for key in ("units", *SQUADRON_KINDS)]
_TAG = re.compile(r"[ ,[]![^\s!]")


def read(source: Source) -> Roster:
    """Read a YAML file. A stray word is reported and skipped, and a value cut short is warned of."""
    try:
        roster = read_file(source)
    except StrayWordsError as error:
        roster = _read_without_strays(source, error)
    warnings = islice(_warn_of_cut_values(source.text()), limits.FAULTY_VALUES)
    return replace(roster, warnings=(*roster.warnings, *warnings))


def read_file(source: Source) -> Roster:
    """Read a design, a unit, a squadron or a roster."""
    document = Document(source.text(), source.name)
    node = YamlNode(document, document.data)
    if node.kind() in DESIGN_KINDS:
        return read_design(node)
    from generator.formats.yaml.roster import read_roster_file

    return read_roster_file(node)


def _read_without_strays(source: Source, strays: StrayWordsError) -> Roster:
    """Read a file without its stray words, and report each as a problem of the entry that it stood in."""
    try:
        roster = read_file(source._replace(data=strays.remainder.encode()))
    except CardwrightError as error:
        raise CardwrightError.of([*strays.problems, *error.problems]) from None
    by_path: dict[KeyPath, list[Problem]] = {}
    for problem in strays.problems:
        by_path.setdefault(_find_entry_path(problem.place.path), []).append(problem)
    roster = _attach_problems(roster, by_path)
    left = [problem for problems in by_path.values() for problem in problems]
    return replace(roster, problems=(*roster.problems, *left))


def _find_entry_path(path: KeyPath) -> KeyPath:
    """Cut a path back to the innermost unit or squadron that it leads into."""
    while path and not (path[-2:-1] in _ENTRY_LISTS and isinstance(path[-1], int)):
        path = path[:-1]
    return path


def _attach_problems(force: F, by_path: dict[KeyPath, list[Problem]]) -> F:
    """Move each problem to its entry, whose card then says what was left out."""

    def hand_to(entry: RosterEntry) -> RosterEntry:
        own = by_path.pop(entry.place.path, [])
        paths = [problem.place.path[len(entry.place.path) :] for problem in own]
        # Saving keeps each word as the key that it was read as, unless it is in a design or a list.
        words = {
            path: "" for path in paths if path[0] != "design" and all(isinstance(key, str) for key in path)
        }
        return replace(
            entry,
            members=tuple(map(hand_to, entry.members)),
            rejected={**words, **entry.rejected},
            problems=(*entry.problems, *own),
        )

    forces = tuple(_attach_problems(inner, by_path) for inner in force.forces)
    return replace(force, entries=tuple(map(hand_to, force.entries)), forces=forces)


def _warn_of_cut_values(text: str) -> Iterator[str]:
    """Yield a warning for each value of which YAML takes a part for a comment or a tag."""
    if color := _COLOR_AS_COMMENT.search(text):
        line = text.count("\n", 0, color.start()) + 1
        yield f'On line {line}, the colour is read as a comment. Put it in quotes: "{color[1]}".'
    if not _NUMBER_AS_COMMENT.search(text) and not _TAG.search(text):
        return
    text = add_missing_spaces(text)
    for event in yaml.parse(text, yaml.CSafeLoader):
        if not isinstance(event, yaml.ScalarEvent) or not event.end_mark:
            continue
        line = event.end_mark.line + 1
        if event.tag and event.tag.startswith("!"):
            yield f'On line {line}, "{event.tag[:40]}" is read as a YAML tag and left out. Put it in quotes.'
        comment = _NUMBER_AS_COMMENT.match(text, event.end_mark.index)
        if comment and not event.style and not event.value.isdigit():
            whole = f"{event.value[-60:]}{comment[0]}".strip()
            yield f'On line {line}, "{whole}" is read as "{event.value[-60:]}". {HASH_REMEDY}'
