"""`cardwright roster -o NAME.yaml`, or an ending of another program's."""

from pathlib import Path

from generator.cli.terminal import finish, say
from generator.model.damage import Repair
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.model.text import to_unicode
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.formats import EXPORTS
from generator.pipeline.files.inputs import OpenRoster
from generator.pipeline.files.output import Writer, refuse_to_replace
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.rosters.excerpts import cut_to, pick_entries
from generator.pipeline.rosters.saving import save_yaml
from generator.pipeline.rosters.selection import Selection
from generator.pipeline.rosters.sides import check_names, open_roster, total_roster


def save_roster(
    file: LazyFile, path: Path, job: Job, only: Selection, repair: Repair | None, embed: bool
) -> None:
    """Save a roster. `only` picks the units to repair or, without a repair, the units to save."""
    refuse_to_replace(path)
    if to_unicode(file.name) != file.name:
        cause = "This name has characters that a roster cannot store."
        raise CardwrightError(cause, "Rename the file or its folder.", Place(file.name))
    check_names(only, [file], job)
    roster, is_excerpt = open_roster(file, job, repair, only).roster, bool(only.names) and not repair
    if is_excerpt:
        roster = pick_entries(roster, file.name, job, only)
    original = None
    if path.suffix.lower() not in EXPORTS:
        original = cut_to(roster, file.read()) if is_excerpt else file.read()
    write_roster(OpenRoster(roster, file.name), path, job, embed, original)


def write_roster(
    opened: OpenRoster, path: Path, job: Job, embed: bool, original: Source | None = None
) -> None:
    """Write a roster in the format of the path's ending, and say its total."""
    roster, file = opened
    if export := EXPORTS.get(path.suffix.lower()):
        saved = export.save(roster, file, job)
    else:
        saved = save_yaml(roster, file, job, folder=path.parent, embed=embed, original=original)
    for warning in saved.warnings:
        job.report.warn(f"{path}: {warning}")
    writer = Writer()
    writer.write(path, saved.data)
    say(f"{roster.name}: {total_roster(roster, file, job)}")
    finish(job.report, "the roster", writer)
