"""Who fields one design, and when."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from math import inf

from generator.games.battletech.factions.availability import Availability
from generator.games.battletech.factions.codes import CodeReader, list_first_years, list_named_factions
from generator.games.battletech.factions.faction import Faction, FactionList, Span, describe_spans
from generator.model.design import Design
from generator.model.text import name_key

# By the first year of each era file: the codes of the chassis and of the model, wherever it lists the design.
Listings = dict[int, list[tuple[str, str]]]


def list_users(availability: Availability, design: Design) -> list[tuple[str, str]]:
    """Give each span of years with the factions that field a design then, the earliest first.

    Minor factions and commands are hundreds, so they are named only where the data singles them out.
    """
    keys, built = set(map(name_key, design.names)), design.year or 0
    listings: Listings = {}
    for year in availability.era_years:
        listings[year] = [
            (codes, model_codes)
            for chassis, (codes, models) in availability.load_era(year).chassis.items()
            for model, (model_codes, _) in models.items()
            if availability.make_key(chassis, model) in keys
        ]
    all_codes = ",".join(codes for pairs in listings.values() for pair in pairs for codes in pair)
    named, turning_years = (
        set(list_named_factions(all_codes)),
        {built, *listings, *list_first_years(all_codes)},
    )
    years = sorted(year for year in turning_years if year >= max(built, min(listings)))
    users: dict[tuple[Span, ...], list[str]] = defaultdict(list)
    for faction in availability.factions.all:
        if faction.code not in named and (faction.is_minor or faction.is_command):
            continue
        spans = tuple(_find_spans(availability.factions, faction, listings, years))
        if first_year := _find_first_shared_year(spans, faction.lifetime):
            name = faction.name_in(first_year)
            users[spans].append(f"{name} ({faction.code})" if faction.is_command else name)
    in_order = sorted(users, key=lambda spans: spans[0][0] or 0)
    return [(describe_spans(spans), ", ".join(sorted(users[spans]))) for spans in in_order]


def _find_spans(
    factions: FactionList, faction: Faction, listings: Listings, years: list[int]
) -> Iterator[Span]:
    """Yield the spans in which the data gives a faction the design. That changes only in these years."""

    def is_fielded(year: int) -> bool:
        reader, era = CodeReader(factions, faction, year), max(each for each in listings if each <= year)
        return any(all(map(reader.find_value, pair)) for pair in listings[era])

    changes = [(next(run), fielded) for fielded, run in groupby(years, is_fielded)]
    ends = [*(year - 1 for year, _ in changes[1:]), None]
    yield from ((first, last) for (first, fielded), last in zip(changes, ends, strict=False) if fielded)


def _find_first_shared_year(spans: Sequence[Span], others: Sequence[Span]) -> int | None:
    starts = []
    for (first, last), (other_first, other_last) in product(spans, others):
        start = max(first or 0, other_first or 0)
        if start <= min(last or inf, other_last or inf):
            starts.append(start)
    return min(starts, default=None)
