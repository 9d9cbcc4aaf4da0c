"""Adding a folder or zip to the user's library."""

from pathlib import Path

from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode, join_sentences
from generator.model.text import pluralize
from generator.pipeline.library.factions import list_era_years
from generator.pipeline.library.index import FolderIndex, index_folder
from generator.pipeline.library.names import Library
from generator.pipeline.library.saved_folders import editing_folders
from generator.pipeline.report import Report

MOST_NAMED = 30


def add_folder(path: Path, report: Report) -> str:
    """Index a folder or zip, save it in the library, and return the sentences that say what was added."""
    folder_index = index_folder(path, in_full=True)
    faults = [entry.fault for entry in folder_index.broken]
    for warning in (*folder_index.warnings, *faults[:MOST_NAMED]):
        report.warn(warning)
    eras = list_era_years(Library([], [path.resolve()]))
    if not folder_index.size and not eras:
        remedy = "Give a MegaMek install, its unit_files.zip, or a folder of design files."
        raise CardwrightError("There are no designs here.", remedy, Place(str(path)))
    with editing_folders() as folders:
        folders.append(path.resolve())
    added = f"Added {pluralize(folder_index.size, 'design')} in {path.resolve()}."
    factions = f"It has faction data from {eras[0]} on." if eras else ""
    if not folder_index.size:
        added = f"Added {path.resolve()}, which has no designs."
    return join_sentences(added, *_list_remarks(folder_index), factions)


def _list_remarks(folder_index: FolderIndex) -> list[str]:
    """Account for the files that are not among the designs added."""
    remarks = []
    if replaced := len(folder_index.replaced):
        remarks.append(f"Your own versions replace {pluralize(replaced, 'design')}.")
    if passed_over := sum(1 for entry in folder_index.entries if not entry.kind and not entry.fault):
        remarks.append(f"Skipped {passed_over:,} of a kind that has no card, such as buildings.")
    if broken := len(folder_index.broken):
        remarks.append(f"{pluralize(broken, 'file')} could not be read.")
    if broken > MOST_NAMED:
        remarks.append(MessageCode.MORE_BROKEN_FILES())
    return remarks
