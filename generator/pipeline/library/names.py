"""From a name to the one design that it means. Nothing is guessed."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path, PurePath

from generator.model.errors import CardwrightError, Place
from generator.model.resources import DESIGNS
from generator.model.roster import Reference
from generator.model.text import name_key
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library import errors
from generator.pipeline.library.entries import (
    DESIGN_SUFFIXES,
    LibraryEntry,
    loose_key,
    plain_quotes_key,
    sort_key,
)
from generator.pipeline.library.index import FolderIndex, index_folder
from generator.pipeline.library.saved_folders import saved_folders
from generator.pipeline.library.support import Identifier, Listing, read_identifier
from generator.pipeline.library.tier import Tier, drop_copies
from generator.pipeline.report import Report

SAMPLE = "(sample)"


class Library:
    """Finds designs by name. An earlier tier hides a name in a later one; the last holds the samples."""

    def __init__(self, tiers: Sequence[Tier], folders: Sequence[Path] = ()) -> None:
        self.tiers = tiers
        # The user's, where a game may find more than designs.
        self.folders = folders
        self._indexes = [folder_index for tier in tiers for folder_index in tier.indexes]

    def with_files(self, files: Iterable[LazyFile]) -> "Library":
        """Return a library that looks first in some files that were handed over with a roster."""
        designs = [file for file in files if file.name.lower().endswith(DESIGN_SUFFIXES)]
        folder_index = FolderIndex(Listing([[], designs], warnings=[]), {}, in_full=True)
        return Library([Tier([folder_index]), *self.tiers], self.folders)

    @cached_property
    def entries(self) -> list[LibraryEntry]:
        """Each design that a search can find, once, in the order of their names."""
        printable = (entry for tier in self.tiers for entry in tier.entries if entry.kind)
        return sorted(drop_copies(printable), key=lambda entry: (sort_key(entry.name), entry.catalogue))

    @cached_property
    def broken(self) -> list[LibraryEntry]:
        """The entries of the files that cannot be read."""
        return [entry for folder_index in self._indexes for entry in folder_index.broken]

    def file_of(self, entry: LibraryEntry) -> LazyFile:
        """Return the file that holds an entry's design."""
        return next(
            folder_index.files[entry.file]
            for folder_index in self._indexes
            if entry.file in folder_index.files
        )

    def find(self, reference: Reference, place: Place) -> LibraryEntry:
        """Return the one design that a reference names, or raise an error at `place`."""
        key = name_key(reference.name)
        if key.endswith(SAMPLE) and (samples := self._find_samples(key.removesuffix(SAMPLE))):
            return samples[0]
        only_samples = len(self._indexes) == 1
        if identifier := read_identifier(reference.name):
            identified = self._find_identified(identifier, place, only_samples=only_samples)
            return _choose_entry([identified], Reference(identified[0].name), place)
        matches = self._find_candidates(key) or self._find_candidates(name_key(reference.otherwise))
        if not matches:
            known = [*self.entries, *self.broken]
            raise errors.unknown_name_error(reference.name, known, place, only_samples=only_samples)
        entry = _choose_entry(matches, reference, place)
        if entry.file not in self._indexes[-1].files or Path(place.file).is_relative_to(DESIGNS):
            return entry
        if broken := self._find_broken_namesake(entry):
            return broken
        self._check_not_a_chassis(reference.name, entry, place)
        return entry

    def namesakes(self, name: str) -> list[LibraryEntry]:
        """List every design that goes by this name."""
        return list(chain.from_iterable(self._find_candidates(name_key(name))))

    def list_alike(self, name: str) -> list[LibraryEntry]:
        """List the designs that go by this name, or else those that its error suggests."""
        if namesakes := self.namesakes(name):
            return namesakes
        return [entry for near in errors.suggest_names(name, self.entries) for entry in self.namesakes(near)]

    def _find_identified(
        self, identifier: Identifier, place: Place, *, only_samples: bool
    ) -> list[LibraryEntry]:
        """List the entries that stand under the one name that an identifier means, or raise an error."""
        for tier in self.tiers:
            fitting = tier.find_identified(identifier)
            names = sorted({entry.name for entry in fitting})
            if len(names) > 1:
                raise errors.shared_identifier_error(identifier.described, names, place)
            if names:
                return tier.put_in_own_version(fitting)
        raise errors.unknown_identifier_error(identifier, place, only_samples=only_samples)

    def _find_samples(self, key: str) -> list[LibraryEntry]:
        samples = self.tiers[-1]
        return samples.find_named(key) or samples.by_loose_key.get(loose_key(key), [])

    def _find_broken_namesake(self, sample: LibraryEntry) -> LibraryEntry | None:
        """Find a broken file that goes by a sample's name in any spelling, or by its own file name."""
        keys = set(sample.loose_keys.split())
        return next((entry for entry in self.broken if keys.intersection(entry.loose_keys.split())), None)

    def _check_not_a_chassis(self, name: str, sample: LibraryEntry, place: Place) -> None:
        """Refuse a sample whose whole name is just the first words of the user's own design."""
        longer_names: set[str] = set()
        for tier in self.tiers[:-1]:
            longer_names.update(tier.find_names_starting_with(name_key(name)))
        if longer_names:
            raise errors.partial_name_error(name, [f"{sample.name} {SAMPLE}", *sorted(longer_names)], place)

    def _find_candidates(self, key: str) -> list[list[LibraryEntry]]:
        """List each tier's matches. A real name wins over an old name, and that over a looser spelling."""
        tried: list[str] = []
        new_name = ""
        while key and key not in tried:
            if matches := [named for tier in self.tiers if (named := tier.find_named(key))]:
                return [_prefer_typed_name(named, new_name) for named in matches] if new_name else matches
            tried.append(key)
            new_name = self._find_new_name(key)
            key = name_key(new_name)
        loose_matches = []
        for key in map(loose_key, tried):
            loose_matches += [tier.by_loose_key[key] for tier in self.tiers if key in tier.by_loose_key]
        return loose_matches

    def _find_new_name(self, old_key: str) -> str:
        for folder_index in self._indexes:
            if new_name := folder_index.find_new_name(old_key):
                return new_name
        return ""


def open_library(extra: Sequence[Path], report: Report, in_full: bool = False) -> Library:
    """Open the `extra` folders and those that the user has added, with the samples behind them.

    With `in_full`, the entries have Battle Values, and every broken design is known to be.
    """
    indexes = open_folders(extra, report, in_full)
    return Library([Tier(indexes.values()), Tier([index_folder(DESIGNS, in_full)])], list(indexes))


def open_folders(extra: Sequence[Path], report: Report, in_full: bool) -> dict[Path, FolderIndex]:
    """Index the `extra` folders and those that the user has added. Report any that cannot be read."""
    indexes = {}
    for folder in extra:
        with report.catching():
            indexes[folder.resolve()] = index_folder(folder, in_full)
    for folder in saved_folders():
        if folder in indexes:
            continue
        try:
            indexes[folder] = index_folder(folder, in_full)
        except CardwrightError as error:
            report.warn(f"{folder} is left out of the library. {error.problems[0].cause}")
    for folder_index in indexes.values():
        # No name leads to a zip or folder that cannot be opened, so nothing else would tell of it.
        for warning in (*folder_index.warnings, *folder_index.list_unopened()):
            report.warn(warning)
    return indexes


def open_samples() -> Library:
    """Open a library of our samples alone."""
    return Library([Tier([index_folder(DESIGNS)])])


def _choose_entry(matches: list[list[LibraryEntry]], reference: Reference, place: Place) -> LibraryEntry:
    """Pick the one design meant, from the first tier that has a match in the right catalogue."""
    in_catalogue = [_filter_by_catalogue(tier_matches, reference.catalogue) for tier_matches in matches]
    # A force's catalogue is handed down to all its units, even to those of other games.
    in_none = [[entry for entry in tier_matches if not entry.catalogue] for tier_matches in matches]
    for candidates in filter(None, [*in_catalogue, *in_none]):
        designs = drop_copies(_prefer_typed_name(candidates, reference.name))
        if len(designs) > 1:
            raise errors.ambiguous_name_error(reference.name, designs, place)
        return designs[0]
    namesakes = list(chain.from_iterable(matches))
    raise errors.wrong_catalogue_error(reference.name, reference.catalogue, namesakes, place)


def _filter_by_catalogue(entries: list[LibraryEntry], catalogue: str) -> list[LibraryEntry]:
    """Keep a catalogue's entries. It goes by its name or its file's, or else by a part of its name."""
    if not (key := name_key(catalogue)):
        return entries
    listed = [entry for entry in entries if entry.catalogue]
    exact = [
        entry for entry in listed if key in (name_key(entry.catalogue), name_key(PurePath(entry.file).stem))
    ]
    return exact or [entry for entry in listed if key in name_key(entry.catalogue)]


def _prefer_typed_name(entries: list[LibraryEntry], name: str) -> list[LibraryEntry]:
    """Keep the name that was typed, among those that differ only in spacing, accents or punctuation."""
    words, key = name.casefold().split(), plain_quotes_key(name)
    as_typed = [entry for entry in entries if entry.name.casefold().split() == words]
    return as_typed or [entry for entry in entries if plain_quotes_key(entry.name) == key] or entries
