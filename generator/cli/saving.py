"""`cardwright roster -o NAME.yaml`, or an ending of another program's."""

from pathlib import Path

from generator.cli.terminal import finish
from generator.model.errors import CardwrightError, Place
from generator.model.repairs import Repair
from generator.model.surrogates import to_unicode
from generator.pipeline.excerpts import cut_to, pick_entries
from generator.pipeline.exports.formats import EXPORTS
from generator.pipeline.job import Job
from generator.pipeline.output import Writer, refuse_to_replace
from generator.pipeline.saving import save_yaml
from generator.pipeline.selection import Selection
from generator.pipeline.sides import check_names, open_roster
from generator.pipeline.sources import LazyFile


def save_roster(
    file: LazyFile, path: Path, job: Job, only: Selection, repair: Repair | None, embed: bool
) -> None:
    """Save a roster. `only` picks the units to repair or, without a repair, the units to save."""
    refuse_to_replace(path)
    if to_unicode(file.name) != file.name:
        cause = "This name is not Unicode, so a roster cannot hold it."
        raise CardwrightError(cause, "Rename the file or its folder.", Place(file.name))
    check_names(only, [file], job)
    roster, is_excerpt = open_roster(file, job, repair, only).roster, bool(only.names) and not repair
    if is_excerpt:
        roster = pick_entries(roster, file.name, job, only)
    if export := EXPORTS.get(path.suffix.lower()):
        saved = export.save(roster, file.name, job)
    else:
        original = cut_to(roster, file.read()) if is_excerpt else file.read()
        saved = save_yaml(roster, file.name, job, folder=path.parent, embed=embed, original=original)
    for warning in saved.warnings:
        job.report.warn(f"{path}: {warning}")
    writer = Writer()
    writer.write(path, saved.data)
    finish(job.report, "the roster", writer)
