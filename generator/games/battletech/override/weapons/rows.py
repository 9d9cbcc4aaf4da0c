"""Turns a group of weapons into one row of a card's weapon table, and names rows for a roster."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.games.battletech.common.attack_damage import AttackFigure, add_damage
from generator.games.battletech.common.weapon_profiles import Ranges, WeaponProfile
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.tables import Tables, constants
from generator.games.battletech.override.weapons.grouping import rank_gun
from generator.games.battletech.override.weapons.guns import Gun, format_places
from generator.model.text import alphanumeric_key, join_counts
from generator.rules.calculation_log import CalculationLog

ORIGIN_MARKS = {"official": "", "derived": "*", "house": "†"}
# A tag that needs every weapon to have this aid or trait, in printing order.
SHARED_TAGS = {
    "targeting_computer": "TC",
    "artemis_iv": "AIV",
    "artemis_v": "AV",
    "apollo": "Apollo",
    "one_shot": "OS",
    "aes": "AES",
}
STEADYING_TAGS = ("TC", "Apollo", "AES")
NO_FIGURE = AttackFigure()
# The fields of a row that hold as values what its others give in words. The JSON has only the words.
ROW_VALUES = ("figure", "places", "is_reversed", "origins", "terse_name")

ORIGIN_NOTES = {
    "derived": "Unofficial: this weapon's figures are our own conversion.",
    "house": "This weapon's figures are a house rule.",
}

SEPARATOR = " + "


class WeaponRow(NamedTuple):
    """One row of the weapon table."""

    name: str
    full_name: str
    damage: str
    heat: int | None
    location: str | None
    ranges: Ranges
    # Each weapon in the row, by its name.
    weapons: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    derived: bool = False
    destroyed: bool = False
    note: str = ""
    damage_by_troopers: tuple[str, ...] | None = None
    # The arc of a large craft's bay.
    arc: str | None = None
    # The key of its box in the condition.
    key: str | None = None
    # For what is left of a group: the row as it was.
    before: "WeaponRow | None" = None
    # For a mixed bay: what it does at the ranges that only some of its weapons reach.
    other_ranges: "tuple[WeaponRow, ...] | None" = None

    # The rest are `ROW_VALUES`. An attack that is not made with weapons leaves them empty.
    figure: AttackFigure = NO_FIGURE
    places: tuple[str, ...] = ()
    is_reversed: bool = False
    # Those of its weapons' profiles: official, derived or house.
    origins: frozenset[str] = frozenset()
    # As `name`, but with its counts written as in `full_name`.
    terse_name: str = ""

    @property
    def number(self) -> int | None:
        """The number of its box, which ends its key."""
        return int(self.key.rpartition(".")[2]) if self.key else None


def build_row(group: Sequence[Gun], tables: Tables, work: CalculationLog, heat: bool = True) -> WeaponRow:
    """Work out a group's name, damage, heat and ranges."""
    guns = sorted(group, key=lambda gun: (rank_gun(gun, arms_first=False), rank_gun(gun), gun.mount))
    profiles, tags = [gun.profile for gun in guns], _list_group_tags(guns)
    places = tuple(dict.fromkeys(gun.place for gun in guns))
    is_reversed = any(gun.is_reversed for gun in guns)
    location = format_places(places, is_reversed)
    name, terse_name, full_name = _name_group(profiles, tags)
    origins = frozenset(profile.origin for profile in profiles)
    subject = f"{name} [{location}]"
    figure, formula = add_damage(profiles, tables.divisors)
    damage = str(figure)
    work.note(f"{subject} damage", damage, formula, "Group damage: add TW damage, divide once, round up")
    return WeaponRow(
        name=name,
        full_name=full_name,
        damage=damage,
        heat=convert_group_heat(subject, sum(profile.heat for profile in profiles), tables, work)
        if heat
        else None,
        location=location,
        ranges=_combine_ranges(guns, tags, subject, work),
        weapons=tuple(profile.name for profile in profiles),
        tags=tags,
        derived="derived" in origins,
        figure=figure,
        places=places,
        is_reversed=is_reversed,
        origins=origins,
        terse_name=terse_name,
    )


def _list_group_tags(guns: Sequence[Gun]) -> tuple[str, ...]:
    """List the tags that follow a group's name, such as `TC` and `RF`, in printing order."""
    first = guns[0]
    shared = frozenset.intersection(*(gun.aids | gun.profile.traits for gun in guns))
    tags = [tag for feature, tag in SHARED_TAGS.items() if feature in shared]
    if any("anti_infantry" in gun.profile.traits for gun in guns):
        tags.append("AI")
    if "rapid_fire" in shared:
        tags.append("RF")
    if first.profile.family == "ATM":
        # ATMs have Artemis built in.
        tags.append("AIV")
    if first.ammunition:
        tag, _ = constants()["special_ammunition"][first.ammunition]
        tags.append(tag)
    return tuple(tags)


def _name_group(profiles: Sequence[WeaponProfile], tags: tuple[str, ...]) -> tuple[str, str, str]:
    """Name a row as an official card does ("x2 MLas"), tersely ("2× MLas") and in full."""
    counts = Counter(
        (p.card_name + ORIGIN_MARKS[p.origin], p.name + ORIGIN_MARKS[p.origin]) for p in profiles
    ).items()
    official = ", ".join(f"x{count} {name}" if count > 1 else name for (name, _), count in counts)
    terse = join_counts((name, count) for (name, _), count in counts)
    full = join_counts((name, count) for (_, name), count in counts)
    tagged = "".join(f" ({tag})" for tag in tags)
    return official + tagged, terse + tagged, full + tagged


def _combine_ranges(guns: Sequence[Gun], tags: tuple[str, ...], subject: str, work: CalculationLog) -> Ranges:
    """Work out a group's range modifiers: the worst in each bracket, shifted by aids and ammunition."""
    shift = -1 if any(tag in STEADYING_TAGS for tag in tags) else 0
    if guns[0].ammunition:
        _, to_hit = constants()["special_ammunition"][guns[0].ammunition]
        shift += to_hit
    profiles = dict.fromkeys(gun.profile.ranges for gun in guns)
    ranges = tuple(
        None if None in bracket else max(bracket) + shift for bracket in zip(*profiles, strict=True)
    )
    formula = " and ".join(map(format_ranges, profiles)) + (f", all {shift:+}" if shift else "")
    rule = "Ranges: the worst modifier of the group in each bracket, then aids and ammunition"
    work.note(f"{subject} ranges", format_ranges(ranges), f"({formula})", rule)
    return ranges


def split_by_loss(group: Sequence[Gun], destroyed: frozenset[int]) -> Iterator[tuple[list[Gun], bool]]:
    """Give what is left of a group and then what is lost, each with whether it is lost."""
    for lost in (False, True):
        if part := [gun for gun in group if (gun.mount in destroyed) == lost]:
            yield part, lost


def convert_group_heat(subject: str, native: int, tables: Tables, work: CalculationLog) -> int:
    """Convert a group's native heat."""
    return work.divide(f"{subject} heat", native, tables.divisors["heat"], "Group heat")


def format_ranges(ranges: Ranges) -> str:
    """Write range modifiers in one line, as in `+0 +2 -- -- --`."""
    return " ".join("--" if modifier is None else f"{modifier:+}" for modifier in ranges)


def list_tags(rows: Sequence[WeaponRow]) -> set[str]:
    """Gather the tags that these rows show, with `R` if any fires to the rear and is not under an arc."""
    tags = {tag for row in rows for tag in row.tags}
    if any(row.is_reversed and not row.arc for row in rows):
        tags.add("R")
    return tags


def list_caveats(rows: Sequence[WeaponRow]) -> tuple[str, ...]:
    """Give the notes on unofficial profiles, which are printed however crowded the card is."""
    origins = {origin for row in rows for origin in row.origins}
    return tuple(
        f"{ORIGIN_MARKS[origin]} {text}" for origin, text in ORIGIN_NOTES.items() if origin in origins
    )


def name_weapons(design: BattleTech, indexes: Iterable[int]) -> dict[int, str]:
    """Name the weapons at these indexes of the mounts, as in "Medium Laser (left arm) no. 2"."""
    names: dict[int, str] = {}
    seen: Counter[str] = Counter()
    for index in sorted(indexes):
        mount = design.mounts[index]
        name = f"{mount.item.name} ({mount.location.replace('_', ' ')})"
        seen[name] += 1
        names[index] = name if seen[name] == 1 else f"{name} no. {seen[name]}"
    return names


def name_row(mounts: Iterable[int], names: Mapping[int, str]) -> str:
    """Name a row by the weapons at these indexes."""
    return SEPARATOR.join([names[index] for index in sorted(mounts)])


def find_weapons(row_name: str, names: Mapping[int, str]) -> set[int]:
    """Give the indexes of the weapons that a row's name lists, or none unless the design has them all."""
    indexes = {alphanumeric_key(name): index for index, name in names.items()}
    keys = [alphanumeric_key(name) for name in row_name.split(SEPARATOR)]
    return {indexes[key] for key in keys} if all(key in indexes for key in keys) else set()
