"""What a roster's entry may set, as an editor such as the web page offers it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator.model.document import to_keyword
from generator.model.text import humanize

if TYPE_CHECKING:
    from generator.rules.state import Track, Zone

Keys = tuple[str, ...]


class Boxes(NamedTuple):
    """Boxes of a card that a roster crosses off under one key."""

    label: str
    number: int


class Field(NamedTuple):
    # Its place in the entry, such as ("pilot", "name").
    keys: Keys
    label: str
    # text, lines, number, count (where 0 is the same as nothing), choice or tick.
    sort: str = "text"
    most: int | None = None
    choices: Mapping[str, str] | None = None
    # What a tick adds to its list.
    item: str = ""
    hint: str = ""


class Section(NamedTuple):
    title: str
    fields: Sequence[Field]
    hint: str = ""
    # Whether it starts closed, while the entry has none of its keys.
    folded: bool = False


def label_of(key: str) -> str:
    return "SI" if key == "si" else humanize(key).capitalize()


def zone_boxes(zones: "Iterable[Zone]") -> dict[str, Boxes]:
    """Zones with one key, such as a platoon's lines, are one location."""
    numbers: dict[str, int] = {}
    for zone in zones:
        numbers[zone.key] = numbers.get(zone.key, 0) + zone.armor + zone.structure
    return {key: Boxes(label_of(key), number) for key, number in numbers.items() if number}


def track_boxes(tracks: "Mapping[str, Track]") -> dict[str, Boxes]:
    """The crew's track is left out, as the pilot's wounds cross it off."""
    return {
        key: Boxes(track.label if to_keyword(track.label) == key else label_of(key), len(track.boxes))
        for key, track in tracks.items()
        if key != "crew"
    }
