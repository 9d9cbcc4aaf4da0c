"""A name or a path in the user's work keeps its meaning, whatever files are dropped later."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.formats import readers
from generator.formats.embedded import embed
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Force, Reference, Roster, RosterEntry
from generator.model.roster_tree import map_all_entries, map_entries
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.files.paths import Paths
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.report import Report
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.saving import picture_paths
from generator.web.work.drafts import DRAFT, Draft, open_draft
from generator.web.work.shelf import readable_drafts
from generator.web.work.state import AppState
from generator.web.work.workspace import JOBS, Workspace

# Gives the name of the kept file that a path stands for.
Meant = Callable[[str], str | None]


def pin_references(state: AppState, work: Workspace, before: Resolver, report: Report) -> None:
    """Tie each entry to the design and the picture that it had `before` the work's files changed."""
    now = state.job(work).resolver

    def tied(draft: Draft, report: Report) -> Draft:
        roster = with_paths_kept(draft.roster, partial(_file_name, before.paths), now.paths)
        return Draft(draft.job, _with_names_kept(roster, before, now, report))

    for job in JOBS:
        work.drafts[job] = tied(open_draft(work, job), report).data
    for key, draft in readable_drafts(state, work).items():
        if (data := tied(draft, report).data) != draft.data:
            state.store.shelve(data, key)
    for owner, steps in state.history.items():
        job = work.shelf[owner].job if owner in work.shelf else owner
        for index, step in enumerate(list(steps) if job in JOBS else ()):
            earlier = tied(Draft.of(job, json.loads(step.draft)), Report())
            steps[index] = step._replace(draft=json.dumps(earlier.data))


def with_paths_kept(roster: Roster, meant: Meant, paths: Paths) -> Roster:
    """Write in full each path that would lead elsewhere than to the file that is meant."""

    def kept(path: str) -> str:
        name = meant(path) if path else None
        return name if name and name != _file_name(paths, path) else path

    def entry_kept(entry: RosterEntry) -> RosterEntry:
        if path := design_path(entry):
            entry = replace(entry, design=Reference(kept(path)))
        return replace(entry, picture=kept(entry.picture)) if entry.picture else entry

    def force_kept(force: Force) -> Force:
        return replace(force, insignia=kept(force.insignia))

    for force in [force for force, _ in roster.all_forces() if force.insignia]:
        roster = editing.update(roster, force.id, force_kept)
    return map_all_entries(roster, entry_kept)


def drafts_using(state: AppState, work: Workspace, names: list[str]) -> list[str]:
    """Name the drafts that would print otherwise without these dropped files."""
    others = {name: digest for name, digest in work.files.items() if name not in names}
    drafts = _list_drafts(state, work)
    now, without = state.job(work).resolver, state.job(replace(work, files=others)).resolver
    return [draft.title for draft in drafts if [*_files_used(draft, now)] != [*_files_used(draft, without)]]


def drafts_using_folder(state: AppState, work: Workspace, folder: Path) -> list[str]:
    """Name the drafts that have a design from this folder or zip of the library."""
    resolver = state.job(work).resolver

    def uses_it(draft: Draft) -> bool:
        return any(Path(file).is_relative_to(folder) for file in _files_used(draft, resolver) if file)

    return [draft.title for draft in _list_drafts(state, work) if uses_it(draft)]


def _list_drafts(state: AppState, work: Workspace) -> list[Draft]:
    return [*(open_draft(work, job) for job in JOBS), *readable_drafts(state, work).values()]


def _files_used(draft: Draft, resolver: Resolver) -> Iterator[str | None]:
    for unit in resolver.resolve_roster(draft.roster, DRAFT).units:
        yield from (each.design.place.file for each in (unit, *unit.members))
    yield from (_file_name(resolver.paths, path) for path in picture_paths(draft.roster))


def _with_names_kept(roster: Roster, before: Resolver, now: Resolver, report: Report) -> Roster:
    """Write its design into each entry whose name has come to mean another version."""
    catalogues = roster.catalogues_by_id()

    def kept(entry: RosterEntry) -> RosterEntry:
        if not isinstance(entry.design, Reference) or design_path(entry):
            return entry
        reference = entry.design._replace(catalogue=catalogues[entry.id])
        earlier = _named(reference, before)
        if earlier is None or _version(earlier) == _version(_named(reference, now)):
            return entry
        report.warn(f"This is another version of {earlier.name}. Units listed before keep the one they had.")
        design = embed(before.library.file_of(earlier).read(), earlier.position)
        return replace(entry, design=design, catalogue="")

    return map_entries(roster, kept)


def _named(reference: Reference, resolver: Resolver) -> LibraryEntry | None:
    try:
        found = resolver.library.find(reference, Place())
    except CardwrightError:
        return None
    return found if found.kind else None


def _version(entry: LibraryEntry | None) -> tuple[int, int] | None:
    return (entry.checksum, entry.position) if entry else None


def design_path(entry: RosterEntry) -> str:
    """Give the path by which an entry names its design's file, if it does."""
    name = entry.design.name if isinstance(entry.design, Reference) else ""
    return name if name.lower().endswith(readers.SUFFIXES) else ""


def _file_name(paths: Paths, path: str) -> str | None:
    found = paths.file(path, DRAFT)
    return found.name if found else None
