"""The errors for a name that fits no design, or several."""

from collections.abc import Mapping

from generator.model.errors import CardwrightError, Place
from generator.model.text import name_key
from generator.pipeline.library.entries import LibraryEntry

MOST_LISTED = 8
MOST_SUGGESTED = 3
LEAST_LIKENESS = 70
GIVE_WHOLE_NAME = "Give its whole name."
ONLY_SAMPLES = "The library holds only the samples: add your designs with `cardwright library add PATH`."


def unknown_name_error(
    name: str, names_by_key: Mapping[str, str], place: Place, *, only_samples: bool
) -> CardwrightError:
    """Make the error for a name that fits nothing, with the nearest known names."""
    remedies = []
    if nearest := _find_nearest_names(name, names_by_key):
        quoted = " or ".join(f'"{known}"' for known in nearest)
        remedies.append(f"Did you mean {quoted}?")
    if only_samples:
        remedies.append(ONLY_SAMPLES)
    remedy = " ".join(remedies) or "Look for it with `cardwright library search TEXT`."
    return CardwrightError(f'There is no design called "{name}".', remedy, place)


def wrong_catalogue_error(
    name: str, catalogue: str, namesakes: list[LibraryEntry], place: Place
) -> CardwrightError:
    """Make the error for a design that exists, but not in the catalogue that was asked for."""
    others = dict.fromkeys(entry.catalogue for entry in namesakes if entry.catalogue)
    remedy = f"It is in: {', '.join(others)}." if others else "Leave out `catalogue`."
    return CardwrightError(f'There is no "{name}" in the catalogue "{catalogue}".', remedy, place)


def ambiguous_name_error(name: str, entries: list[LibraryEntry], place: Place) -> CardwrightError:
    """Make the error for a name that fits several designs, with the way to choose one."""
    catalogues = {entry.catalogue for entry in entries}
    choices = []
    for entry in entries:
        if entry.catalogue and len(catalogues) == len(entries):
            choices.append(f'"{entry.name} ({entry.catalogue})"')
        else:
            choices.append(f"{entry.name} in {entry.file}")
    if len({entry.name for entry in entries}) == len(entries):
        remedy = GIVE_WHOLE_NAME
    elif len(catalogues) > 1:
        remedy = "Give one of these names, or `catalogue:` in a roster."
    else:
        remedy = "Give the path of the one that you mean."
    return CardwrightError(f'"{name}" could be {_join_choices(choices)}.', remedy, place)


def partial_name_error(name: str, whole_names: list[str], place: Place) -> CardwrightError:
    """Make the error for a name that is the start of several."""
    choices = [f'"{whole_name}"' for whole_name in whole_names]
    return CardwrightError(f'"{name}" could be {_join_choices(choices)}.', GIVE_WHOLE_NAME, place)


def _find_nearest_names(name: str, names_by_key: Mapping[str, str]) -> list[str]:
    from rapidfuzz import fuzz, process

    key = name_key(name)
    known_keys = list(names_by_key)
    containing = [known for known in known_keys if key and (known.startswith(key) or known.endswith(key))]
    matches = process.extract(key, known_keys, scorer=fuzz.ratio, limit=9, score_cutoff=LEAST_LIKENESS)
    similar = [match[0] for match in matches]
    nearest = dict.fromkeys(names_by_key[known] for known in containing + similar)
    return list(nearest)[:MOST_SUGGESTED]


def _join_choices(choices: list[str]) -> str:
    more = f", or {len(choices) - MOST_LISTED} more" if len(choices) > MOST_LISTED else ""
    return ", or ".join(choices[:MOST_LISTED]) + more
