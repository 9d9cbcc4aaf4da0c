"""Files that the user drops on the page: designs are kept with the work, and rosters become the draft."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from generator import formats
from generator.model import limits
from generator.model.document import Document
from generator.model.errors import CardwrightError, Place, Problem
from generator.model.source import Source
from generator.pipeline.job import CATALOGUES, Job
from generator.pipeline.library.entries import DESIGN_SUFFIXES
from generator.pipeline.paths import Uploads
from generator.pipeline.report import Report
from generator.pipeline.saving import LOST_STATE, as_yaml
from generator.pipeline.sources import LazyFile
from generator.rules.registry import DESIGN_SCHEMAS
from generator.web.drafts import commit, replace_draft
from generator.web.edits import holder_of
from generator.web.embedding import as_entry, kind_of
from generator.web.review import Review
from generator.web.state import AppState, UndoStep
from generator.web.tree import Node, tree_of
from generator.web.workspace import Data, Workspace

MOST_BYTES = 50_000_000
MOST_FILES = 1_000
TOO_LARGE = Problem(
    f"This is more than the page takes: the limit is {MOST_BYTES // 1_000_000} MB and {MOST_FILES:,} files.",
    "Under Library, add a large collection as a folder, or remove files that you no longer use.",
)
GAME_SYSTEMS = (".gst", ".gstz")
ACCEPTED = (*formats.SUFFIXES, *GAME_SYSTEMS, ".zip")


class Dropped(NamedTuple):
    # The contents of roster, squadron and unit files, in our own YAML's terms.
    lists: list[Data]
    # The names of the files that hold one design each.
    designs: list[str]


def take_in(sources: Iterable[Source], state: AppState, work: Workspace, report: Report) -> Dropped:
    """A file of an earlier one's name replaces it, unless it cannot be read."""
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
            dropped.lists.append(_imported(found, state.job(work), report))
    return dropped


def place_dropped(dropped: Dropped, state: AppState, work: Workspace, job: str) -> tuple[str, str | None]:
    """Gives the job that took the files, and the entry to show."""
    rosters = [data for data in dropped.lists if kind_of(data) == "roster"]
    # The squadron builder is for fighters alone.
    if job == "squadron" and (rosters or any(Node(data).get("ships") for data in dropped.lists)):
        job = "roster"
    before = UndoStep(json.dumps(work.drafts[job]), "")
    # Files that come with a roster are there to be named by it.
    lists = json.loads(json.dumps(rosters or dropped.lists))
    opened = next((data for data in lists if kind_of(data) == job), None)
    if opened:
        lists.remove(opened)
        replace_draft(state, work, job, opened)
    root = tree_of(work.drafts[job])
    entries = [pair for data in lists for pair in _contents(data)]
    added = [root.append("fighters" if job == "squadron" else key, entry) for key, entry in entries]
    if dropped.designs and not rosters and not opened:
        used = {unit.design.place.file for unit in Review(root.data, state.job(work)).units.values()}
        added += [root.append(holder_of(root)[1], {"design": n}) for n in dropped.designs if n not in used]
    commit(state, work, job, before, opened is not None)
    first = tree_of(root.data).find(added[0]) if added and not opened else None
    shown = (node.address for node in (first.walk() if first else ()) if node.sort != "force")
    return job, next(shown, None)


def _contents(data: Data) -> list[tuple[str, Any]]:
    if kind_of(data) != "roster":
        return [("units", as_entry(data))]
    return [(str(child.path[0]), child.data) for child in tree_of(data).children]


def _imported(found: LazyFile, job: Job, report: Report) -> Data:
    """An entry whose design is missing says so itself, so only the rows that were left out are reported."""
    text = as_yaml(found, job)
    report.fail(*formats.read(found.read(), DESIGN_SCHEMAS).problems)
    data: Data = Document(text, found.name).data
    if any(LOST_STATE in node.items("warnings") for node in tree_of(data).walk()):
        report.warn(f"{found.name}: Add its missing designs, then open it again to get their damage too.")
    return data


def _is_imported(name: str) -> bool:
    """Another program's roster, whose designs may be among the other files."""
    return name.lower().endswith(formats.SUFFIXES) and not name.lower().endswith(DESIGN_SUFFIXES)


def _sort(found: LazyFile, dropped: Dropped, report: Report) -> bool:
    """Whether the file is worth keeping."""
    name = found.name.lower()
    if name.endswith(GAME_SYSTEMS):
        return True
    with report.catching(Place(found.name)):
        source = found.read()
        data = Document(source.text(), source.name).data if name.endswith(formats.YAML) else None
        if kind_of(data) in ("roster", "squadron", "unit") and isinstance(data, dict):
            dropped.lists.append(data)
            return kind_of(data) != "roster"
        formats.read(source, DESIGN_SCHEMAS)
        if not name.endswith(CATALOGUES):
            dropped.designs.append(found.name)
        return True
    # A catalogue's game system may come later.
    return name.endswith(CATALOGUES)


def _within_limits(sources: Iterable[Source], report: Report) -> Iterator[Source]:
    for source in sources:
        with report.catching(Place(source.name)):
            limits.check(len(source.data), limits.FILE_BYTES, "bytes in one file", Place(source.name))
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
