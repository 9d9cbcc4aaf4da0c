"""What each INPUT of a command stands for: files, samples, a link, or a design in the library."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.formats.readers import NAMED_SUFFIXES, SUFFIXES, UNREAD, find_link_format
from generator.model.errors import CardwrightError, Place
from generator.model.resources import DESIGNS
from generator.model.roster import Reference, Roster
from generator.model.source import Source
from generator.pipeline.files.paths import Disk
from generator.pipeline.files.sources import LazyFile, files_at, walk
from generator.pipeline.report import Report


class OpenRoster(NamedTuple):
    """A roster that has been read already, and is in our own terms."""

    roster: Roster
    # The file from which its paths start.
    name: str


Input = LazyFile | Reference | OpenRoster
ALL_SAMPLES = "samples"


def find_inputs(texts: Sequence[str], report: Report) -> list[LazyFile | Reference]:
    """Give the files and design names that the texts stand for, and report those that are neither."""
    found: list[LazyFile | Reference] = []
    disk = Disk()
    links = 0
    for text in texts:
        if link_format := find_link_format(text):
            links += 1
            found.append(_link_as_file(text, link_format.name, links))
            continue
        with report.catching():
            found += _find_input(text, disk, report)
    return found


def _link_as_file(link: str, label: str, number: int) -> LazyFile:
    """Make a link into a list that holds just it."""
    name = label if number == 1 else f"{label} {number}"
    return LazyFile(name, partial(Source, name, link.strip().replace(" ", "%20").encode(errors="replace")))


def _readable_files(path: Path, report: Report) -> list[LazyFile]:
    """Warn of another program's file in a folder or a zip, unless it lies beside its export."""
    files = files_at(path, (*SUFFIXES, *UNREAD))
    readable = [file for file in files if not file.name.lower().endswith(tuple(UNREAD))]
    if len(readable) in (0, len(files)):
        return files
    exported = {file.name.rpartition(".")[0] for file in readable}
    for stem, _, ending in (file.name.rpartition(".") for file in files):
        if stem not in exported:
            remedy = UNREAD[f".{ending.lower()}"]
            report.warn(f"{stem}.{ending} is left out: a .{ending.lower()} file cannot be read. {remedy}")
    return readable


def _find_input(text: str, disk: Disk, report: Report) -> Sequence[LazyFile | Reference]:
    if os.path.exists(text):  # noqa: PTH110 - Path.exists raises for a name that is too long
        return _readable_files(Path(text), report)
    if text.lower() == ALL_SAMPLES:
        return [found for found in walk(DESIGNS, SUFFIXES) if Path(found.name).parent != DESIGNS]
    if sample := next((path for path in DESIGNS.glob("*.yaml") if path.stem == text.lower()), None):
        return files_at(sample)
    # A name may hold a slash, as in "Hetzer (AC/10)", but it does not start with a folder.
    folder, slash, _ = text.replace("\\", "/").partition("/")
    in_folder = slash and (not folder or os.path.exists(folder))  # noqa: PTH110
    if not in_folder and not text.lower().endswith((*NAMED_SUFFIXES, ".zip")):
        return [Reference(text)]
    if inside_zip := disk.file(text, ""):
        return [inside_zip]
    raise CardwrightError("There is no such file or folder.", "Check the name.", Place(text))
