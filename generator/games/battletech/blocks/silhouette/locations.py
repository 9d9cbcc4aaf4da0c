"""A zone as a silhouette prints it."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.render.block_parts.runs import PipRun
from generator.render.block_parts.zones import DiagramZone
from generator.render.templates.expressions import as_text

OVERFLOW_HINT = "see its rows"


class Location(NamedTuple):
    """One zone's wording and pips."""

    key: str
    name: str
    initials: str
    # The rolls that hit it, such as "6–8".
    rolls: str
    totals: tuple[int, ...]
    hint: str
    lost: bool
    armor: PipRun
    structure: PipRun

    def without_pips(self) -> "Location":
        """Give it for a picture that has no room for its pips."""
        return self._replace(armor=PipRun(0), structure=PipRun(0), hint=OVERFLOW_HINT)


@lru_cache(maxsize=2048)
def make_location(zone: DiagramZone, hint: str = "", initials: str = "") -> Location:
    """Word a zone."""
    totals = (zone.armor, zone.structure) if zone.armor else (zone.structure,)
    armor, structure = zone.make_runs(0)
    return Location(
        key=zone.key,
        name=as_text(zone.label),
        initials=initials or _abbreviate(as_text(zone.label)),
        rolls=format_roll_ranges(as_text(zone.note)),
        totals=tuple(filter(None, totals)) or (0,),
        hint=hint,
        lost=0 < zone.structure <= zone.structure_lost,
        armor=armor,
        structure=structure,
    )


def format_roll_ranges(rolls: str) -> str:
    """Write numbers that follow each other as a range: "6, 7, 8" becomes "6–8". Other text stays."""
    words = rolls.split(", ")
    if not all(word.isdecimal() and len(word) < 4 for word in words):
        return rolls
    spans = []
    for _, run in groupby(enumerate(words), lambda pair: int(pair[1]) - pair[0]):
        first, *others = (word for _, word in run)
        spans.append(f"{first}–{others[-1]}" if others else first)
    return ", ".join(spans)


def _abbreviate(name: str) -> str:
    words = name.split()
    return "".join(word if word.isupper() else word[0] for word in words) if len(words) > 1 else name
