"""What each INPUT of a command stands for: files, samples, a MekBay link, or a design in the library."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from generator.formats import LINK_NAME, NAMED_SUFFIXES, SUFFIXES
from generator.model.errors import CardwrightError, Place
from generator.model.resources import DESIGNS
from generator.model.roster import Reference
from generator.model.source import Source
from generator.pipeline.paths import Disk
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile, files_at, walk

Input = LazyFile | Reference
ALL_SAMPLES = "samples"
LINK = re.compile(r"\s*(https?://|(\w+\.)?mekbay\.com/?\?)", re.IGNORECASE)


def find_inputs(texts: Sequence[str], report: Report) -> list[Input]:
    """Give the files and design names that the texts stand for, and report those that are neither."""
    found: list[Input] = []
    disk = Disk()
    links = 0
    for text in texts:
        if LINK.match(text):
            links += 1
            found.append(_link_as_file(text, links))
            continue
        with report.catching():
            found += _find_input(text, disk)
    return found


def _link_as_file(link: str, number: int) -> LazyFile:
    """Make a link into a list that holds just it."""
    name = LINK_NAME if number == 1 else f"{LINK_NAME} {number}"
    source = Source(name, link.strip().replace(" ", "%20").encode(errors="replace"))
    return LazyFile(name, lambda: source)


def _find_input(text: str, disk: Disk) -> Sequence[Input]:
    if os.path.exists(text):  # noqa: PTH110 - Path.exists raises for a name that is too long
        return files_at(Path(text))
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
