"""Adding a place to the user's library."""

from pathlib import Path

from generator.model.errors import CardwrightError, Place
from generator.model.text import counted
from generator.pipeline.library.settings import changing_places
from generator.pipeline.library.shelf import shelf_at
from generator.pipeline.report import Report

MOST_PROBLEMS = 10


def add_place(path: Path, report: Report) -> str:
    """Gives a sentence that says what was added."""
    shelf = shelf_at(path)
    for problem in shelf.problems[:MOST_PROBLEMS]:
        report.warn(str(problem))
    if not shelf.size:
        remedy = "Give a MegaMek install, its unit_files.zip, or a folder of design files."
        raise CardwrightError("There are no designs here.", remedy, Place(str(path)))
    with changing_places() as places:
        places.append(path.resolve())
    unread = f" {counted(len(shelf.problems), 'file')} could not be read." if shelf.problems else ""
    return f"Added {counted(shelf.size, 'design')} in {path.resolve()}.{unread}"
