"""A draft saved as a file: our own, or another program's."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from generator.formats.yaml.writer import to_yaml
from generator.model.roster import Roster
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.formats import EXPORTS
from generator.pipeline.rosters.embedding import embed_designs, embed_every_design
from generator.pipeline.rosters.saving import name_what_is_not_embedded, picture_paths
from generator.web.downloads.printing import Download, zipped
from generator.web.work.drafts import DRAFT, Draft

LIMITS_LEFT_OUT = (
    "The ships of a dropped catalogue are written into the file. "
    "Its own limits on a fleet list are not, so they will not be checked."
)


def as_yaml(draft: Draft, job: Job, *, embed: bool = False) -> Download:
    """Save a draft with the dropped designs that it uses or, with `embed`, with every design."""
    roster = _with_designs(draft, job, embed)
    warnings = name_what_is_not_embedded(roster) if embed else _name_what_stays_here(draft.roster, roster)
    return Download(draft.file_name, to_yaml(Draft(draft.job, roster).data).encode(), "", list(warnings))


def as_zip(draft: Draft, job: Job) -> Download:
    """Save a draft with its pictures beside it."""
    roster = _with_designs(draft, job, embed=False)
    files = {draft.file_name: to_yaml(Draft(draft.job, roster).data).encode()}
    missing = []
    for path in picture_paths(roster):
        if found := job.resolver.paths.file(path, DRAFT):
            files[_within_zip(path)] = found.read().data
        else:
            missing.append(f"The picture {path} was never dropped here, so it is left out.")
    return Download(f"{draft.file_stem}.zip", zipped(files), "", missing)


def for_another_program(draft: Draft, job: Job, ending: str) -> Download:
    """Save a draft as one of the `EXPORTS`, and say what that cannot hold."""
    saved = EXPORTS[f".{ending}"].save(_with_designs(draft, job, embed=False), draft.file_name, job)
    return Download(f"{draft.file_stem}.{ending}", saved.data, "", saved.warnings)


def _with_designs(draft: Draft, job: Job, embed: bool) -> Roster:
    paths, library = job.resolver.paths, job.resolver.library
    if embed:
        return embed_every_design(draft.roster, DRAFT, paths, library)
    return embed_designs(draft.roster, paths, library)


def _name_what_stays_here(drafted: Roster, saved: Roster) -> Iterator[str]:
    if picture_paths(saved):
        yield "This file holds no pictures. To take them along, save it as a zip."
    for (before, posting), (after, _) in zip(
        drafted.entries_in_context(), saved.entries_in_context(), strict=True
    ):
        if posting.fleet_list and before != after:
            yield LIMITS_LEFT_OUT
            return


def _within_zip(path: str) -> str:
    """Give a picture's path within a zip, such that it cannot lead out of the folder that is unpacked."""
    parts = PurePosixPath(path.replace("\\", "/")).parts
    return parts[-1] if ".." in parts or parts[0] == "/" or ":" in path else "/".join(parts)
