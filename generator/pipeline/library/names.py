"""From a name to the one design that it means. Nothing is guessed."""

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from operator import attrgetter
from pathlib import Path, PurePath

from generator.model.errors import CardwrightError, Place
from generator.model.resources import DESIGNS
from generator.model.text import name_key
from generator.model.unit import Reference
from generator.pipeline.library.entries import DESIGN_SUFFIXES, LibraryEntry
from generator.pipeline.library.index import FolderIndex, index_folder
from generator.pipeline.library.settings import saved_folders
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile

MOST_LISTED = 8
MOST_SUGGESTED = 3
LEAST_LIKENESS = 70
SAMPLE = "(sample)"


class Tier:
    """Shelves of equal standing: one name for two different designs among them is ambiguous."""

    def __init__(self, indexes: Iterable[FolderIndex]) -> None:
        self.indexes = list(indexes)
        self.entries = [entry for folder_index in self.indexes for entry in folder_index.entries]
        self.by_key = _group_by_key(self.entries, attrgetter("keys"))

    @cached_property
    def by_loose_key(self) -> dict[str, list[LibraryEntry]]:
        return _group_by_key(self.entries, attrgetter("loose_keys"))

    @cached_property
    def _sorted_keys(self) -> list[str]:
        return sorted(self.by_key)

    def find_names_starting_with(self, key: str) -> list[str]:
        """The names whose first words have this key."""
        alike = self._sorted_keys[
            bisect_left(self._sorted_keys, key) : bisect_left(self._sorted_keys, key + chr(sys.maxunicode))
        ]
        return [entry.name for own in alike for entry in self.by_key[own] if key in _prefix_keys(entry.name)]


class Library:
    def __init__(self, tiers: Sequence[Tier]) -> None:
        """An earlier tier hides the same name in a later one. The last holds the samples."""
        self.tiers = tiers
        self._indexes = [folder_index for tier in tiers for folder_index in tier.indexes]

    def with_files(self, files: Iterable[LazyFile]) -> "Library":
        """This library, behind the designs in some files that were handed over with a roster."""
        designs = FolderIndex(file for file in files if file.name.lower().endswith(DESIGN_SUFFIXES))
        return Library([Tier([designs]), *self.tiers])

    @cached_property
    def entries(self) -> list[LibraryEntry]:
        """Each design that can be printed, once, in the order of their names."""
        printable = (entry for tier in self.tiers for entry in tier.entries if entry.kind)
        return sorted(_drop_copies(printable), key=lambda entry: (entry.name.casefold(), entry.catalogue))

    def file_of(self, entry: LibraryEntry) -> LazyFile:
        return next(
            folder_index.files[entry.file]
            for folder_index in self._indexes
            if entry.file in folder_index.files
        )

    def find(self, reference: Reference, place: Place) -> LibraryEntry:
        key = name_key(reference.name)
        if key.endswith(SAMPLE) and (samples := self.tiers[-1].by_key.get(key.removesuffix(SAMPLE))):
            return samples[0]
        tiers = self._find_candidates(key) or self._find_candidates(name_key(reference.otherwise))
        if not tiers:
            cause = f'There is no design called "{reference.name}".'
            raise CardwrightError(cause, self._suggestion(reference.name), place)
        found = next(filter(None, (_filter_by_catalogue(tier, reference.catalogue) for tier in tiers)), None)
        if found is None:
            cause = f'There is no "{reference.name}" in the catalogue "{reference.catalogue}".'
            others = dict.fromkeys(entry.catalogue for tier in tiers for entry in tier if entry.catalogue)
            remedy = f"It is in: {', '.join(others)}." if others else "Leave out `catalogue`."
            raise CardwrightError(cause, remedy, place)
        found = _drop_copies(_prefer_typed_name(found, reference.name))
        if len(found) > 1:
            raise CardwrightError(f'"{reference.name}" could be {_listed(found)}.', _choice(found), place)
        if found[0].file in self._indexes[-1].files and not Path(place.file).is_relative_to(DESIGNS):
            self._check_not_a_chassis(reference.name, found[0], place)
        return found[0]

    def _check_not_a_chassis(self, name: str, sample: LibraryEntry, place: Place) -> None:
        """A sample's whole name may be just the first words of the user's own design."""
        if names := sorted(
            {own for tier in self.tiers[:-1] for own in tier.find_names_starting_with(name_key(name))}
        ):
            choices = _joined([f'"{choice}"' for choice in (f"{sample.name} {SAMPLE}", *names)])
            raise CardwrightError(f'"{name}" could be {choices}.', "Give its whole name.", place)

    def _find_candidates(self, key: str) -> list[list[LibraryEntry]]:
        """A design's real name wins over an old name of another, and that over a looser spelling."""
        tried: list[str] = []
        following: str | None = key
        while following and following not in tried:
            if found := [tier.by_key[following] for tier in self.tiers if following in tier.by_key]:
                return found
            tried.append(following)
            following = next(
                filter(None, (folder_index.find_new_key(tried[-1]) for folder_index in self._indexes)), None
            )
        return [tier.by_loose_key[k] for k in tried for tier in self.tiers if k in tier.by_loose_key]

    @cached_property
    def _names(self) -> dict[str, str]:
        return {key: entry.name for entry in self.entries for key in entry.keys}

    def _suggestion(self, name: str) -> str:
        from rapidfuzz import fuzz, process

        key = name_key(name)
        names = self._names
        partly = [known for known in names if key and (known.startswith(key) or known.endswith(key))]
        near = process.extract(key, list(names), scorer=fuzz.ratio, limit=9, score_cutoff=LEAST_LIKENESS)
        nearest = list(dict.fromkeys(names[known] for known in (*partly, *(match[0] for match in near))))
        quoted = " or ".join(f'"{name}"' for name in nearest[:MOST_SUGGESTED])
        if len(self._indexes) == 1:
            advice = (
                "The library holds only the samples: add your designs with `cardwright library add PATH`."
            )
            return f"Did you mean {quoted}? {advice}" if quoted else advice
        return f"Did you mean {quoted}?" if quoted else "Look for it with `cardwright library search TEXT`."


def open_library(extra: Sequence[Path], report: Report) -> Library:
    """The places given for this run and those that the user has added, and then the samples."""
    indexes = {}
    for folder in extra:
        with report.catching():
            indexes[folder.resolve()] = index_folder(folder)
    for folder in (folder for folder in saved_folders() if folder not in indexes):
        try:
            indexes[folder] = index_folder(folder)
        except CardwrightError as error:
            report.warn(f"{folder} is left out of the library. {error.problems[0].cause}")
    return Library([Tier(indexes.values()), Tier([index_folder(DESIGNS)])])


def _group_by_key(
    entries: list[LibraryEntry], keys_of: Callable[[LibraryEntry], list[str]]
) -> dict[str, list[LibraryEntry]]:
    named: dict[str, list[LibraryEntry]] = {}
    for entry in entries:
        for key in keys_of(entry):
            named.setdefault(key, []).append(entry)
    return named


def _filter_by_catalogue(entries: list[LibraryEntry], catalogue: str) -> list[LibraryEntry]:
    """A catalogue goes by its own name or its file's, or failing that by a part of its name."""
    if not (key := name_key(catalogue)):
        return entries
    listed = [entry for entry in entries if entry.catalogue]
    exact = [e for e in listed if key in (name_key(e.catalogue), name_key(PurePath(e.file).stem))]
    return exact or [entry for entry in listed if key in name_key(entry.catalogue)]


def _prefer_typed_name(entries: list[LibraryEntry], name: str) -> list[LibraryEntry]:
    """Of names that differ only in spacing, accents or the Clan name, the one that was typed in full."""
    words = name.casefold().split()
    return [entry for entry in entries if entry.name.casefold().split() == words] or entries


def _prefix_keys(name: str) -> set[str]:
    """The keys of a name's first word, its first two and so on, and likewise from its Clan name."""
    starts = name, name.partition("(")[2].replace(")", "")
    return {key for start in starts for key in accumulate(map(name_key, start.split()))}


def _drop_copies(entries: Iterable[LibraryEntry]) -> list[LibraryEntry]:
    first: dict[tuple[str, int, int], LibraryEntry] = {}
    for entry in entries:
        first.setdefault((entry.name, entry.checksum, entry.position), entry)
    return list(first.values())


def _listed(entries: list[LibraryEntry]) -> str:
    by_catalogue = len({entry.catalogue for entry in entries}) == len(entries)
    shown = [
        f'"{e.name} ({e.catalogue})"' if by_catalogue and e.catalogue else f"{e.name} in {e.file}"
        for e in entries
    ]
    return _joined(shown)


def _joined(shown: list[str]) -> str:
    more = f", or {len(shown) - MOST_LISTED} more" if len(shown) > MOST_LISTED else ""
    return ", or ".join(shown[:MOST_LISTED]) + more


def _choice(entries: list[LibraryEntry]) -> str:
    if len({entry.name for entry in entries}) == len(entries):
        return "Give its whole name."
    if len({entry.catalogue for entry in entries}) > 1:
        return "Give one of these names, or `catalogue:` in a roster."
    return "Give the path of the one that you mean."
