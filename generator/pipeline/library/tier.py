"""Folders that are searched together."""

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import accumulate
from operator import attrgetter

from generator.model.text import name_key
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.index import Contents, FolderIndex
from generator.pipeline.library.support import Identifier

EntriesByKey = dict[str, list[LibraryEntry]]


class Tier:
    """A group of folders that are searched together. One name for two designs in it is ambiguous."""

    def __init__(self, indexes: Iterable[FolderIndex]) -> None:
        self.indexes = list(indexes)

    @cached_property
    def entries(self) -> list[LibraryEntry]:
        """Every entry that stands."""
        return _list_standing([folder_index.contents for folder_index in self.indexes])

    def find_named(self, key: str) -> list[LibraryEntry]:
        """List the entries that have a name with this key."""
        return _list_standing([folder_index.find_contents(key) for folder_index in self.indexes])

    @cached_property
    def by_loose_key(self) -> EntriesByKey:
        """The entries under each spelling that counts only where no name fits."""
        return _group_by_key(self.entries, attrgetter("loose_keys"))

    @cached_property
    def _by_identifier(self) -> EntriesByKey:
        """The entries under other programs' keys, those that the user's own replace too."""
        replaced = [entry for folder_index in self.indexes for entry in folder_index.replaced]
        return _group_by_key([*self.entries, *replaced], attrgetter("identifiers"))

    @cached_property
    def _official_by_identifier(self) -> EntriesByKey:
        official = [entry for folder_index in self.indexes for entry in folder_index.contents.official]
        return _group_by_key(official, attrgetter("identifiers"))

    @cached_property
    def _sorted_keys(self) -> list[str]:
        return sorted({key for entry in self.entries for key in entry.keys.split()})

    def find_identified(self, identifier: Identifier) -> list[LibraryEntry]:
        """List the entries that have the surest of an identifier's keys."""
        for key in identifier.keys:
            official = self._official_by_identifier.get(key) if identifier.is_inherited else None
            fitting = official or self._by_identifier.get(key, [])
            if identifier.kinds is not None:
                fitting = [entry for entry in fitting if entry.kind in (*identifier.kinds, "")]
            if fitting:
                return fitting
        return []

    def put_in_own_version(self, fitting: list[LibraryEntry]) -> list[LibraryEntry]:
        """Put the user's own version in the place of a design that it replaces."""
        name = fitting[0].name.casefold()
        namesakes = [
            entry for entry in self.find_named(name_key(name)) or fitting if entry.name.casefold() == name
        ]
        return [entry for entry in namesakes if entry in fitting] or namesakes

    def find_names_starting_with(self, key: str) -> list[str]:
        """List the names whose first words have this key."""
        start = bisect_left(self._sorted_keys, key)
        end = bisect_left(self._sorted_keys, key + chr(sys.maxunicode))
        names = []
        for longer_key in self._sorted_keys[start:end]:
            names += [entry.name for entry in self.find_named(longer_key) if key in _prefix_keys(entry.name)]
        return names


def _list_standing(folders: list[Contents]) -> list[LibraryEntry]:
    """Join folders' entries. A user's version in one install replaces the official one in the others."""
    entries = [entry for contents in folders for entry in contents.standing]
    replaced = {_identify(entry) for contents in folders for entry in contents.replaced}
    if not replaced or len(folders) == 1:
        return entries
    official_files = {entry.file for contents in folders for entry in contents.official}
    return [
        entry for entry in entries if entry.file not in official_files or _identify(entry) not in replaced
    ]


def drop_copies(entries: Iterable[LibraryEntry]) -> list[LibraryEntry]:
    """Keep one entry of those that come from identical files."""
    first: dict[tuple[str, int, int], LibraryEntry] = {}
    for entry in entries:
        first.setdefault(_identify(entry), entry)
    return list(first.values())


def _identify(entry: LibraryEntry) -> tuple[str, int, int]:
    return entry.name, entry.checksum, entry.position


def _group_by_key(entries: list[LibraryEntry], keys_of: Callable[[LibraryEntry], str]) -> EntriesByKey:
    named: EntriesByKey = {}
    for entry in entries:
        for key in keys_of(entry).split():
            named.setdefault(key, []).append(entry)
    return named


def _prefix_keys(name: str) -> set[str]:
    """Give the keys of a name's first word, its first two and so on, and likewise of its Clan name."""
    from_clan_name = name.partition("(")[2].replace(")", "")
    keys: set[str] = set()
    for text in (name, from_clan_name):
        keys.update(accumulate(map(name_key, text.split())))
    return keys
