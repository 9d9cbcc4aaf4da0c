"""Files that the user drops on the page. Designs and pictures are kept with the work; rosters are read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from generator.formats import readers
from generator.formats.readers import CATALOGUES, COMPANIONS
from generator.formats.yaml.reader import ROSTER_KINDS
from generator.formats.yaml.roster import read_roster_data
from generator.model.document import Document, StrayWordsError, to_keyword
from generator.model.errors import CardwrightError, Place
from generator.model.nested import value_at
from generator.model.pictures import PICTURE_SUFFIXES
from generator.model.roster import Roster
from generator.model.source import Source
from generator.pipeline.files.paths import Uploads
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.entries import DESIGN_SUFFIXES
from generator.pipeline.report import Report
from generator.pipeline.rosters.embedding import embed_named_files
from generator.pipeline.rosters.saving import import_roster
from generator.web.drops.pinning import design_path, pin_references, with_paths_kept
from generator.web.drops.unpacking import check_room
from generator.web.work.drafts import DRAFT
from generator.web.work.state import AppState
from generator.web.work.workspace import Workspace

# The kind of a list that another program wrote.
IMPORTED = "imported"


class DroppedList(NamedTuple):
    """A file that lists units."""

    # roster, squadron, unit or `IMPORTED`.
    kind: str
    roster: Roster
    file: str


@dataclass
class DroppedFiles:
    """One drop, and what it brought. A file that is kept never replaces another."""

    state: AppState
    work: Workspace
    report: Report
    lists: list[DroppedList] = field(default_factory=list)
    # By the names under which they are kept.
    designs: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    catalogues: list[str] = field(default_factory=list)
    # That name, by the one under which each was dropped.
    kept_as: dict[str, str] = field(default_factory=dict)
    # The kept files whose paths one of the lists gives.
    named: set[str] = field(default_factory=set)

    def take(self, sources: Sequence[Source]) -> None:
        """Sort the files, and keep those that are sound. The work has yet to be stored."""
        before = self.state.job(self.work).resolver
        kept = self.state.store.sources(self.work)
        games = [source for source in (*sources, *kept) if source.name.lower().endswith(COMPANIONS)]
        imports = []
        for source in sources:
            with self.report.catching(Place(source.name)):
                if _is_imported(source.name):
                    imports.append(source)
                else:
                    self._sort(source._replace(beside=lambda _: games))
        if self.kept_as:
            check_room(self.state.store.sources(self.work), Place())
            pin_references(self.state, self.work, before, self.report)
        for source in imports:
            with self.report.catching(Place(source.name)):
                self.lists.append(DroppedList(IMPORTED, self._import(source), source.name))
        dropped = Uploads(source for source in sources if source.name in self.kept_as)
        for listed in self.lists:
            paths = filter(None, map(design_path, listed.roster.all_entries()))
            found = (dropped.file(path, listed.file) for path in paths)
            self.named |= {self.kept_as[file.name] for file in found if file}
        self.lists = [listed._replace(roster=self._with_own_files(listed, dropped)) for listed in self.lists]

    def keep(self, source: Source) -> str:
        """Keep a file as the newest, under its own name or else a numbered one, and give that name."""
        digest, path = self.state.store.keep(source.data), PurePosixPath(source.name)
        names = (str(path.with_stem(f"{path.stem} ({n})")) if n > 1 else source.name for n in count(1))
        name = next(name for name in names if self.work.files.get(name, digest) == digest)
        if name != source.name:
            self.report.warn(f"Another {source.name} is here already, so this one is kept as {name}.")
        self.work.files.pop(name, None)
        self.work.files[name] = digest
        self.kept_as[source.name] = name
        return name

    def find_kept(self, dropped: Uploads, file: str, path: str) -> str | None:
        """Give the name under which a file is kept, from the path by which a `dropped` file names it."""
        found = dropped.file(path, file)
        return self.kept_as[found.name] if found else None

    def _sort(self, source: Source) -> None:
        name = source.name.lower()
        if name.endswith(PICTURE_SUFFIXES):
            check_picture(source)
            self.pictures.append(self.keep(source))
        elif name.endswith(COMPANIONS):
            self.catalogues.append(self.keep(source))
        elif name.endswith(CATALOGUES):
            # It is kept even if it cannot be read, since its game system may come later.
            self.catalogues.append(self.keep(source))
            readers.read(source)
        elif not (name.endswith(readers.YAML) and self._read_list(source)):
            readers.read(source)
            self.designs.append(self.keep(source))

    def _read_list(self, source: Source) -> bool:
        """Read one of our YAML files, if it lists units. A draft may be faulty, and shows that itself."""
        data = _read_yaml(source, self.report)
        kind = to_keyword(str(value_at(data, "kind")))
        if kind not in ROSTER_KINDS:
            return False
        roster = read_roster_data(data, DRAFT)
        if kind == "squadron" and not roster.entries[0].is_squadron:
            raise CardwrightError.of(readers.read(source).entries[0].problems)
        with suppress(CardwrightError):
            self._tell_warnings(readers.read(source), source.name)
        self.lists.append(DroppedList(kind, roster, source.name))
        if kind != "roster":
            # A roster may name it.
            self.keep(source)
        return True

    def _import(self, source: Source) -> Roster:
        """Read another program's roster, and report what its reader left out.

        An entry whose design is missing says so itself.
        """
        roster = import_roster(LazyFile(source.name, lambda: source), self.state.job(self.work))
        self.report.fail(*roster.problems)
        self._tell_warnings(roster, source.name)
        return roster

    def _with_own_files(self, listed: DroppedList, dropped: Uploads) -> Roster:
        """Have a list's paths lead to the files that came with it, whatever was here before."""
        roster, resolver = listed.roster, self.state.job(self.work).resolver
        if any(name != kept for name, kept in self.kept_as.items()):
            # The files that it names may name others in turn, by the names that they came with.
            roster = embed_named_files(roster, listed.file, dropped)
        return with_paths_kept(roster, partial(self.find_kept, dropped, listed.file), resolver.paths)

    def _tell_warnings(self, roster: Roster, file: str) -> None:
        for warning in roster.warnings:
            self.report.warn(warning, Place(file))


def check_picture(source: Source) -> None:
    """Refuse a file that could not be printed as a picture."""
    from generator.render.pictures.photos import read_photo

    read_photo(source.data, Place(source.name))


def _is_imported(name: str) -> bool:
    """Tell whether a file is another program's roster, whose designs may be among the other files."""
    return name.lower().endswith(readers.NAMED_SUFFIXES) and not name.lower().endswith(DESIGN_SUFFIXES)


def _read_yaml(source: Source, report: Report) -> Any:
    try:
        return Document(source.text(), source.name).data
    except StrayWordsError as error:
        report.fail(*error.problems)
        return Document(error.remainder, source.name).data
