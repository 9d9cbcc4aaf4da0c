"""What each INPUT of a command stands for: files, samples, or a design in the library."""

import os
from collections.abc import Sequence
from pathlib import Path

from generator.formats import SUFFIXES
from generator.model.errors import CardwrightError, Place
from generator.model.resources import DESIGNS
from generator.model.roster import Reference
from generator.pipeline.paths import Disk
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile, files_at, walk

Input = LazyFile | Reference
ALL_SAMPLES = "samples"


def find_inputs(texts: Sequence[str], report: Report) -> list[Input]:
    """Give the files and design names that the texts stand for, and report those that are neither."""
    found: list[Input] = []
    disk = Disk()
    for text in texts:
        with report.catching():
            found += _find_input(text, disk)
    return found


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
    if not in_folder and not text.lower().endswith((*SUFFIXES, ".zip")):
        return [Reference(text)]
    if inside_zip := disk.file(text, ""):
        return [inside_zip]
    raise CardwrightError("There is no such file or folder.", "Check the name.", Place(text))
