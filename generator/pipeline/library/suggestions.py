"""The names to offer for one that fits no design."""

import re

from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.keys import loose_key
from generator.pipeline.library.search import search

MOST_SUGGESTED = 3
LEAST_LIKENESS = 70
_BRACKETS_AND_STOPS = re.compile(r"[()\[\]{},.;:_]")


def suggest_names(name: str, entries: list[LibraryEntry]) -> list[str]:
    """List the nearest names: those that have all its words, shortest first, then those spelt much alike."""
    if not loose_key(name):
        return []
    nearest: list[str] = []
    for text in dict.fromkeys((name, _BRACKETS_AND_STOPS.sub(" ", name))):
        if loose_key(text):
            nearest += _list_names_with_words(text, entries)
    if len(set(nearest)) < MOST_SUGGESTED:
        nearest += _list_similar_names(name, entries)
    return list(dict.fromkeys(nearest))[:MOST_SUGGESTED]


def _list_names_with_words(text: str, entries: list[LibraryEntry]) -> list[str]:
    first_word = loose_key(text.split()[0])
    names = [entry.name for entry in search(entries, text)]
    return sorted(names, key=lambda name: (not loose_key(name).startswith(first_word), len(name)))


def _list_similar_names(name: str, entries: list[LibraryEntry]) -> list[str]:
    from rapidfuzz import fuzz, process

    names_by_key = {key: entry.name for entry in entries for key in entry.loose_keys.split()}
    keys = list(names_by_key)
    matches = process.extract(loose_key(name), keys, scorer=fuzz.ratio, limit=9, score_cutoff=LEAST_LIKENESS)
    return [names_by_key[match[0]] for match in matches]
