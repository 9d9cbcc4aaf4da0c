"""Files that the user drops on the page: designs are kept with the work, and rosters become the draft."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from generator import formats
from generator.formats import CATALOGUES
from generator.formats.yaml.reader import ROSTER_KINDS
from generator.formats.yaml.roster import read_roster_data
from generator.model.document import Document, StrayWordsError, to_keyword
from generator.model.errors import CardwrightError, Place, Problem
from generator.model.kinds import Kind
from generator.model.nested import value_at
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.source import Source
from generator.model.unit import Squadron
from generator.pipeline import editing
from generator.pipeline.job import Job
from generator.pipeline.library.entries import DESIGN_SUFFIXES
from generator.pipeline.paths import Uploads
from generator.pipeline.report import Report
from generator.pipeline.saving import LOST_STATE, import_roster
from generator.pipeline.sources import LazyFile
from generator.web.drafts import DRAFT, Draft, open_draft, store_draft, warn_of_replacing
from generator.web.state import AppState
from generator.web.workspace import Workspace

MOST_BYTES = 50_000_000
MOST_FILES = 1_000
TOO_LARGE = Problem(
    f"This is more than the page takes: the limit is {MOST_BYTES // 1_000_000} MB and {MOST_FILES:,} files.",
    "Under Library, add a large collection as a folder, or remove files that you no longer use.",
)
GAME_SYSTEMS = (".gst", ".gstz")
IN_FOLDERS = (*formats.SUFFIXES, *GAME_SYSTEMS, ".zip")
ACCEPTED = (*IN_FOLDERS, formats.LIST)


class Dropped(NamedTuple):
    """What one drop brought."""

    # Each roster, squadron or unit file: that `kind`, and what it lists.
    lists: list[tuple[str, Roster]]
    # The names of the files that hold one design each.
    designs: list[str]


def take_in(sources: Iterable[Source], state: AppState, work: Workspace, report: Report) -> Dropped:
    """Keep the designs, and read the rosters. A sound file replaces an earlier one of its name."""
    new = {source.name: source for source in _within_limits(sources, report)}
    everything = {source.name: source for source in state.store.sources(work)} | new
    _check_size(everything.values(), Place())
    dropped, imports = Dropped([], []), []
    files = Uploads(everything.values()).files
    for name, source in new.items():
        own = [found for found in files if found.name.partition("/")[0] == name]
        if not own:
            report.warn(f"{name}: There are no design files here.")
        imports += [found for found in own if _is_imported(found.name)]
        # Every file is sorted, so this must not stop at the first that is worth keeping.
        if sum(_sort(found, dropped, report) for found in own if not _is_imported(found.name)):
            work.files[name] = state.store.keep(source.data)
    for found in imports:
        with report.catching(Place(found.name)):
            dropped.lists.append(("roster", _imported(found, state.job(work), report)))
    return dropped


def place_dropped(dropped: Dropped, state: AppState, work: Workspace, job: str) -> tuple[str, str | None]:
    """Put what was dropped into a draft. Give the job that took it, and the entry to show."""
    rosters = [listed for listed in dropped.lists if listed[0] == "roster"]
    # The squadron builder is for fighters alone.
    if job == "squadron" and (rosters or any(_has_escorts(roster) for _, roster in dropped.lists)):
        job = "roster"
    # Files that come with a roster are there to be named by it.
    lists, draft = list(rosters or dropped.lists), open_draft(work, job)
    opened = next((listed for listed in lists if listed[0] == job), None)
    if opened:
        lists = [listed for listed in lists if listed is not opened]
        warn_of_replacing(state, draft)
        draft = Draft(job, opened[1])
    added = [item for _, roster in lists for item in roster.children]
    draft = _with_items(draft, added)
    if dropped.designs and not rosters and not opened:
        designs = _unused_designs(dropped.designs, draft, state.job(work))
        draft, added = _with_items(draft, designs), [*added, *designs]
    store_draft(state, work, draft, rearranged=opened is not None)
    first = draft.root.find(draft.root.address_of(added[0].id)) if added and not opened else None
    shown = (node.address for node in (first.walk() if first else ()) if node.sort != "force")
    return job, next(shown, None)


def _has_escorts(roster: Roster) -> bool:
    designs = (entry.design for entry in roster.entries)
    return any(isinstance(design, Squadron) and design.kind is not Kind.SQUADRON for design in designs)


def _with_items(draft: Draft, items: Iterable[editing.Item]) -> Draft:
    roster = draft.roster
    for item in items:
        # A second squadron that is dropped on the builder brings its fighters.
        joining = item.children if draft.job == "squadron" and item.children else (item,)
        for each in joining:
            roster = editing.add(roster, draft.root.item.id, each)
    return Draft(draft.job, roster)


def _unused_designs(files: list[str], draft: Draft, job: Job) -> list[RosterEntry]:
    """Make an entry for each design file that no entry was waiting for."""
    units = job.resolver.resolve_roster(draft.roster, DRAFT).units
    used = {each.design.place.file for unit in units for each in (unit, *unit.members)}
    return [RosterEntry(design=Reference(name), place=Place()) for name in files if name not in used]


def _imported(found: LazyFile, job: Job, report: Report) -> Roster:
    """An entry whose design is missing says so itself, so only what the reader left out is reported."""
    roster = import_roster(found, job)
    report.fail(*roster.problems)
    _tell_warnings(roster, found.name, report)
    entries = (each for entry, _ in roster.listed() for each in (entry, *entry.members))
    if any(LOST_STATE in entry.warnings for entry in entries):
        report.warn(f"{found.name}: Add its missing designs, then open it again to get their damage too.")
    return roster


def _tell_warnings(roster: Roster, file: str, report: Report) -> None:
    for warning in roster.warnings:
        report.warn(f"{file}: {warning}")


def _is_imported(name: str) -> bool:
    """Another program's roster, whose designs may be among the other files."""
    return name.lower().endswith(formats.NAMED_SUFFIXES) and not name.lower().endswith(DESIGN_SUFFIXES)


def _sort(found: LazyFile, dropped: Dropped, report: Report) -> bool:
    """Add a file to what was dropped, and tell whether it is worth keeping."""
    name = found.name.lower()
    if name.endswith(GAME_SYSTEMS):
        return True
    with report.catching(Place(found.name)):
        source = found.read()
        data = _read_yaml(source, report) if name.endswith(formats.YAML) else None
        if (kind := to_keyword(str(value_at(data, "kind")))) in ROSTER_KINDS:
            roster = read_roster_data(data, DRAFT)
            if kind == "squadron" and not roster.entries[0].is_squadron:
                raise CardwrightError.of(formats.read(source).entries[0].problems)
            # A draft may be empty or faulty, and shows that itself.
            with suppress(CardwrightError):
                _tell_warnings(formats.read(source), found.name, report)
            dropped.lists.append((kind, roster))
            return kind != "roster"
        formats.read(source)
        if not name.endswith(CATALOGUES):
            dropped.designs.append(found.name)
        return True
    # A catalogue's game system may come later.
    return name.endswith(CATALOGUES)


def _read_yaml(source: Source, report: Report) -> Any:
    try:
        return Document(source.text(), source.name).data
    except StrayWordsError as error:
        report.fail(*error.problems)
        return Document(error.remainder, source.name).data


def _within_limits(sources: Iterable[Source], report: Report) -> Iterator[Source]:
    for source in sources:
        with report.catching(Place(source.name)):
            formats.check_size(len(source.data), source.name)
            Uploads([source])
            _check_size([source], Place(source.name))
            yield source


def _check_size(sources: Iterable[Source], place: Place) -> None:
    sizes = [size for source in sources for size in _unpacked_sizes(source)]
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise CardwrightError(*TOO_LARGE._replace(place=place))


def _unpacked_sizes(source: Source) -> list[int]:
    if source.name.lower().endswith(".zip"):
        with suppress(BadZipFile), ZipFile(BytesIO(source.data)) as archive:
            return [member.file_size for member in archive.infolist() if not member.is_dir()]
    return [len(source.data)]
