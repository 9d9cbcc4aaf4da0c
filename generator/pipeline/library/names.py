"""From a name to the one design that it means. Nothing is guessed."""

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain
from operator import attrgetter
from pathlib import Path, PurePath

from generator.model.errors import CardwrightError, Place
from generator.model.resources import DESIGNS
from generator.model.roster import Reference
from generator.model.text import name_key
from generator.pipeline.library import errors
from generator.pipeline.library.entries import DESIGN_SUFFIXES, LibraryEntry
from generator.pipeline.library.index import FolderIndex, index_folder
from generator.pipeline.library.settings import saved_folders
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile

SAMPLE = "(sample)"


class Tier:
    """A group of folders that are searched together. One name for two designs in it is ambiguous."""

    def __init__(self, indexes: Iterable[FolderIndex]) -> None:
        self.indexes = list(indexes)
        self.entries = [entry for folder_index in self.indexes for entry in folder_index.entries]
        self.by_key = _group_by_key(self.entries, attrgetter("keys"))

    @cached_property
    def by_loose_key(self) -> dict[str, list[LibraryEntry]]:
        """The entries under each spelling that counts only where no name fits."""
        return _group_by_key(self.entries, attrgetter("loose_keys"))

    @cached_property
    def _sorted_keys(self) -> list[str]:
        return sorted(self.by_key)

    def find_names_starting_with(self, key: str) -> list[str]:
        """List the names whose first words have this key."""
        start = bisect_left(self._sorted_keys, key)
        end = bisect_left(self._sorted_keys, key + chr(sys.maxunicode))
        names = []
        for longer_key in self._sorted_keys[start:end]:
            names += [entry.name for entry in self.by_key[longer_key] if key in _prefix_keys(entry.name)]
        return names


class Library:
    """Finds designs by name. An earlier tier hides a name in a later one; the last holds the samples."""

    def __init__(self, tiers: Sequence[Tier]) -> None:
        self.tiers = tiers
        self._indexes = [folder_index for tier in tiers for folder_index in tier.indexes]

    def with_files(self, files: Iterable[LazyFile]) -> "Library":
        """Return a library that looks first in some files that were handed over with a roster."""
        designs = FolderIndex(file for file in files if file.name.lower().endswith(DESIGN_SUFFIXES))
        return Library([Tier([designs]), *self.tiers])

    @cached_property
    def entries(self) -> list[LibraryEntry]:
        """Each design that can be printed, once, in the order of their names."""
        printable = (entry for tier in self.tiers for entry in tier.entries if entry.kind)
        return sorted(_drop_copies(printable), key=lambda entry: (entry.name.casefold(), entry.catalogue))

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
        if key.endswith(SAMPLE) and (samples := self.tiers[-1].by_key.get(key.removesuffix(SAMPLE))):
            return samples[0]
        matches = self._find_candidates(key) or self._find_candidates(name_key(reference.otherwise))
        if not matches:
            only_samples = len(self._indexes) == 1
            raise errors.unknown_name_error(
                reference.name, self._names_by_key, place, only_samples=only_samples
            )
        entry = _choose_entry(matches, reference, place)
        if entry.file in self._indexes[-1].files and not Path(place.file).is_relative_to(DESIGNS):
            self._check_not_a_chassis(reference.name, entry, place)
        return entry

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
        while key and key not in tried:
            if matches := [tier.by_key[key] for tier in self.tiers if key in tier.by_key]:
                return matches
            tried.append(key)
            key = self._find_new_key(key)
        loose_matches = []
        for key in tried:
            loose_matches += [tier.by_loose_key[key] for tier in self.tiers if key in tier.by_loose_key]
        return loose_matches

    def _find_new_key(self, old_key: str) -> str:
        for folder_index in self._indexes:
            if new_key := folder_index.find_new_key(old_key):
                return new_key
        return ""

    @cached_property
    def _names_by_key(self) -> dict[str, str]:
        return {key: entry.name for entry in self.entries for key in entry.keys}


def open_library(extra: Sequence[Path], report: Report) -> Library:
    """Open the `extra` folders and those that the user has added, with the samples behind them."""
    indexes = {}
    for folder in extra:
        with report.catching():
            indexes[folder.resolve()] = index_folder(folder)
    for folder in saved_folders():
        if folder in indexes:
            continue
        try:
            indexes[folder] = index_folder(folder)
        except CardwrightError as error:
            report.warn(f"{folder} is left out of the library. {error.problems[0].cause}")
    return Library([Tier(indexes.values()), Tier([index_folder(DESIGNS)])])


def _choose_entry(matches: list[list[LibraryEntry]], reference: Reference, place: Place) -> LibraryEntry:
    """Pick the one design meant, from the first tier that has a match in the right catalogue."""
    for tier_matches in matches:
        if in_catalogue := _filter_by_catalogue(tier_matches, reference.catalogue):
            designs = _drop_copies(_prefer_typed_name(in_catalogue, reference.name))
            if len(designs) > 1:
                raise errors.ambiguous_name_error(reference.name, designs, place)
            return designs[0]
    namesakes = list(chain.from_iterable(matches))
    raise errors.wrong_catalogue_error(reference.name, reference.catalogue, namesakes, place)


def _group_by_key(
    entries: list[LibraryEntry], keys_of: Callable[[LibraryEntry], list[str]]
) -> dict[str, list[LibraryEntry]]:
    named: dict[str, list[LibraryEntry]] = {}
    for entry in entries:
        for key in keys_of(entry):
            named.setdefault(key, []).append(entry)
    return named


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
    """Of names that differ only in spacing, accents or the Clan name, keep the one typed in full."""
    words = name.casefold().split()
    return [entry for entry in entries if entry.name.casefold().split() == words] or entries


def _prefix_keys(name: str) -> set[str]:
    """Give the keys of a name's first word, its first two and so on, and likewise of its Clan name."""
    from_clan_name = name.partition("(")[2].replace(")", "")
    keys: set[str] = set()
    for text in (name, from_clan_name):
        keys.update(accumulate(map(name_key, text.split())))
    return keys


def _drop_copies(entries: Iterable[LibraryEntry]) -> list[LibraryEntry]:
    first: dict[tuple[str, int, int], LibraryEntry] = {}
    for entry in entries:
        first.setdefault((entry.name, entry.checksum, entry.position), entry)
    return list(first.values())
