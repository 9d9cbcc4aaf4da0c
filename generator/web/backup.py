"""One zip that holds all the work. Restoring it adds to the work that is there, and deletes none."""

from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import NamedTuple

from generator.formats.archives import open_zip, unpack_member
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.model.text import pluralize
from generator.pipeline.files.paths import Uploads
from generator.pipeline.report import Report
from generator.web.downloads.printing import zipped
from generator.web.drops import unpacking
from generator.web.drops.intake import DroppedFiles
from generator.web.drops.pinning import pin_references, with_paths_kept
from generator.web.views.print_settings import SETTINGS, change_setting
from generator.web.work import shelf, store
from generator.web.work.drafts import DRAFT, Draft, check_fits, open_draft
from generator.web.work.state import AppState, store_draft
from generator.web.work.workspace import JOBS, Workspace, blank

# The dropped files, and as much again for the rosters.
MOST_BYTES = 2 * unpacking.MOST_BYTES
MAKE_ONE = "Choose a file that “Download a backup” made."


class Backup(NamedTuple):
    """The work in a backup."""

    work: Workspace
    # By job for the open ones, and by key for those under Saved.
    drafts: dict[str, Draft]
    files: list[Source]


def make_backup(state: AppState, work: Workspace) -> bytes:
    """Zip the work as it is stored."""
    return zipped(state.store.copy_files(work))


def restore_backup(state: AppState, work: Workspace, source: Source, report: Report) -> str:
    """Bring a backup's work into this one, and give the sentence that says so."""
    backup = _keep_files(state, work, _read_backup(source, report), report)
    keys = {key: _shelve_once(state, work, backup, key) for key in backup.drafts if key not in JOBS}
    for name, value in backup.work.settings.items():
        if value in SETTINGS.get(name, ()):
            change_setting(work, name, value)
    for job in ("squadron", "roster"):
        if backup.drafts[job].data not in (blank(job), open_draft(work, job).data):
            _open(state, work, backup.drafts[job])
    if other_side := keys.get(str(backup.work.other_side)):
        work.set_other_side("")
        work.set_other_side(other_side, is_switch=backup.work.is_switched)
    store_draft(state, work, _join_lists(open_draft(work, "cards"), backup.drafts["cards"]), rearranged=True)
    lists = sum(draft.data != blank(draft.job) for draft in backup.drafts.values())
    return (
        f"Restored {pluralize(lists, 'list')} of units, and {pluralize(len(backup.files), 'dropped file')}."
    )


def _read_backup(source: Source, report: Report) -> Backup:
    """Read all of a backup before anything is changed. No name in it ever leads to the disk."""
    place = Place(source.name)
    archive = open_zip(BytesIO(source.data), source.name)
    members = {member.filename: member for member in archive.infolist()}
    limits.check(sum(each.file_size for each in members.values()), MOST_BYTES, "bytes in a backup", place)

    def read(path: str) -> bytes:
        if path not in members:
            raise CardwrightError("This is no backup of cardwright's, or it is damaged.", MAKE_ONE, place)
        return unpack_member(archive, members[path], source.name)

    work = store.parse_index(read(store.INDEX), MAKE_ONE, place)
    drafts = {job: Draft.of(job, work.drafts[job], owner="backup") for job in JOBS}
    for key, kept in work.shelf.items():
        path = f"{store.SHELF}/{key}.json"
        data = store.parse_draft(read(path)) if path in members else None
        if data is None or kept.job not in ("squadron", "roster") or key in JOBS:
            report.warn(f"{kept.name} is damaged in this backup, so it is left out.")
        else:
            drafts[key] = Draft.of(kept.job, data, owner="backup")
    for draft in drafts.values():
        check_fits(draft)
    limits.check(len(work.files), unpacking.MOST_FILES, "dropped files in a backup", place)
    named = {unpacking.dropped_path(name): read(f"{store.FILES}/{each}") for name, each in work.files.items()}
    return Backup(work, drafts, [Source(name, data) for name, data in named.items() if name])


def _keep_files(state: AppState, work: Workspace, backup: Backup, report: Report) -> Backup:
    """Keep the dropped files. Where two have one name, each draft goes on meaning its own."""
    intake, before = DroppedFiles(state, work, report), state.job(work).resolver
    for file in backup.files:
        intake.keep(file)
    unpacking.check_room(state.store.sources(work), Place())
    pin_references(state, work, before, report)
    paths = state.job(work).resolver.paths
    meant = partial(intake.find_kept, Uploads(backup.files), DRAFT)
    tied = {
        key: Draft(each.job, with_paths_kept(each.roster, meant, paths))
        for key, each in backup.drafts.items()
    }
    return backup._replace(drafts=tied)


def _shelve_once(state: AppState, work: Workspace, backup: Backup, key: str) -> str:
    """Put one of the backup's saved drafts under Saved, unless it is there already. Give its key here."""
    draft, kept = backup.drafts[key], backup.work.shelf[key]
    for own_key, own in work.shelf.items():
        if (own.name, own.when) == (kept.name, kept.when) and state.store.holds(own_key, draft.data):
            return own_key
    new_key = shelf.shelve(state, work, draft)
    work.shelf[new_key] = replace(work.shelf[new_key], name=str(kept.name), when=str(kept.when))
    return new_key


def _open(state: AppState, work: Workspace, draft: Draft) -> None:
    if draft.job == "roster":
        work.set_other_side("")
    shelf.open_instead(state, work, draft)


def _join_lists(own: Draft, restored: Draft) -> Draft:
    """Give the print list, with what only the backup's has."""
    data, more = own.data, restored.data
    for key in {"units", "forces"} & more.keys():
        listed = data.get(key, [])
        data[key] = [*listed, *(item for item in more[key] if item not in listed)]
    return Draft.of("cards", more | data)
