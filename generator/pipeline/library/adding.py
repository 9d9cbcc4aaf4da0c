"""Adding a folder or zip to the user's library."""

from pathlib import Path

from generator.model.errors import CardwrightError, Place
from generator.model.text import pluralize
from generator.pipeline.library.index import index_folder
from generator.pipeline.library.settings import editing_folders
from generator.pipeline.report import Report

MOST_PROBLEMS = 10


def add_folder(path: Path, report: Report) -> str:
    """Index a folder or zip, save it in the library, and return a sentence that says what was added."""
    folder_index = index_folder(path)
    for problem in folder_index.problems[:MOST_PROBLEMS]:
        report.warn(str(problem))
    if not folder_index.size:
        remedy = "Give a MegaMek install, its unit_files.zip, or a folder of design files."
        raise CardwrightError("There are no designs here.", remedy, Place(str(path)))
    with editing_folders() as folders:
        folders.append(path.resolve())
    message = f"Added {pluralize(folder_index.size, 'design')} in {path.resolve()}."
    if folder_index.problems:
        message += f" {pluralize(len(folder_index.problems), 'file')} could not be read."
    return message
