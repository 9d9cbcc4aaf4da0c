"""The errors for a name that fits no design or several, with the nearest names to offer."""

import re

from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode, join_sentences
from generator.model.text import pluralize
from generator.pipeline.library.entries import LibraryEntry, loose_key
from generator.pipeline.library.search import search
from generator.pipeline.library.support import Identifier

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
    names_by_key = {key: entry.name for entry in entries for key in entry.loose_keys.split()}
    return [names_by_key[key] for key in find_similar_keys(loose_key(name), list(names_by_key))]


def find_similar_keys(typed: str, keys: list[str]) -> list[str]:
    """Give the keys that are spelt most like one that was typed, the likest first."""
    from rapidfuzz import fuzz, process

    matches = process.extract(typed, keys, scorer=fuzz.ratio, limit=9, score_cutoff=LEAST_LIKENESS)
    return [match[0] for match in matches]


MOST_LISTED = 8
GIVE_WHOLE_NAME = "Give its whole name."
ONLY_SAMPLES = MessageCode.ONLY_SAMPLES()


def unknown_name_error(
    name: str, known: list[LibraryEntry], place: Place, *, only_samples: bool
) -> CardwrightError:
    """Make the error for a name that fits nothing, with the nearest known names."""
    remedies = []
    if nearest := suggest_names(name, known):
        quoted = " or ".join(f'"{near}"' for near in nearest)
        remedies.append(f"Did you mean {quoted}?")
    if only_samples:
        remedies.append(ONLY_SAMPLES)
    if broken := sum(1 for entry in known if entry.fault):
        files = pluralize(broken, "file")
        remedies.append(MessageCode.BROKEN_FILES(files=files))
    remedy = join_sentences(*remedies) or MessageCode.SEARCH_LIBRARY()
    return CardwrightError(f'There is no design called "{name}".', remedy, place)


def wrong_catalogue_error(
    name: str, catalogue: str, namesakes: list[LibraryEntry], place: Place
) -> CardwrightError:
    """Make the error for a design that exists, but not in the catalogue that was asked for."""
    others = dict.fromkeys(entry.catalogue for entry in namesakes if entry.catalogue)
    remedy = f"It is in: {', '.join(others)}." if others else MessageCode.LEAVE_OUT_CATALOGUE()
    return CardwrightError(f'There is no "{name}" in the catalogue "{catalogue}".', remedy, place)


def ambiguous_name_error(name: str, entries: list[LibraryEntry], place: Place) -> CardwrightError:
    """Make the error for a name that fits several designs, with the way to choose one."""
    catalogues = {entry.catalogue for entry in entries}
    choices = []
    for entry in entries:
        if entry.catalogue and len(catalogues) == len(entries):
            choices.append(f'"{entry.name} ({entry.catalogue})"')
        else:
            remark = " (which cannot be read)" if entry.fault else ""
            choices.append(f"{entry.name} in {entry.file}{remark}")
    if len({entry.name for entry in entries}) == len(entries):
        remedy = GIVE_WHOLE_NAME
    elif len(catalogues) > 1:
        remedy = MessageCode.CHOOSE_BY_NAME()
    else:
        remedy = MessageCode.CHOOSE_BY_PATH()
    return CardwrightError(f'"{name}" could be {_join_choices(choices)}.', remedy, place)


def partial_name_error(name: str, whole_names: list[str], place: Place) -> CardwrightError:
    """Make the error for a name that is the start of several."""
    choices = [f'"{whole_name}"' for whole_name in whole_names]
    return CardwrightError(f'"{name}" could be {_join_choices(choices)}.', GIVE_WHOLE_NAME, place)


def unknown_identifier_error(identifier: Identifier, place: Place, *, only_samples: bool) -> CardwrightError:
    """Make the error for an identifier that fits nothing."""
    remedy = join_sentences(identifier.remedy, MessageCode.SEARCH_LIBRARY())
    return CardwrightError(
        f"No design has {identifier.described}.", ONLY_SAMPLES if only_samples else remedy, place
    )


def shared_identifier_error(described: str, names: list[str], place: Place) -> CardwrightError:
    """Make the error for an identifier that fits several designs."""
    choices = _join_choices([f'"{name}"' for name in names])
    return CardwrightError(
        f"Several designs have {described}: it could be {choices}.", GIVE_WHOLE_NAME, place
    )


def _join_choices(choices: list[str]) -> str:
    more = f", or {len(choices) - MOST_LISTED} more" if len(choices) > MOST_LISTED else ""
    return ", or ".join(choices[:MOST_LISTED]) + more
