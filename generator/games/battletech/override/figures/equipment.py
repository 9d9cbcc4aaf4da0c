"""Lists a design's equipment: what an official card names, and all else that bears on play."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from generator.games.battletech.common.armor import load_special_armor_names
from generator.games.battletech.common.transport import describe_transports
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import BattleTech, Mech, Mount
from generator.games.battletech.model.equipment import Ammo, Item, Weapon
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.games.battletech.override.tables import load_labels
from generator.games.battletech.override.weapons.ammunition import list_named_bins
from generator.games.battletech.override.weapons.guns import Gun, is_fired, place_mount
from generator.model.resources import data_file
from generator.model.text import format_number, humanize, pluralize

# In labels.yaml, this ends the name of an item whose location is given.
WITH_PLACE = " @"
TROOP_SPACE = "IT"


class GearEntry(NamedTuple):
    """One entry of a list of equipment. As text it is like "Small Shield (LA) (destroyed) [2]"."""

    name: str
    place: str = ""
    is_destroyed: bool = False
    # How many there are, how much it holds, or its shots. Empty if that goes without saying.
    amount: str = ""

    def __str__(self) -> str:
        place = f" ({self.place})" if self.place else ""
        destroyed = " (destroyed)" if self.is_destroyed else ""
        amount = f" [{self.amount}]" if self.amount else ""
        return f"{self.name}{place}{destroyed}{amount}"

    @property
    def plain_name(self) -> str:
        """Its name without the official line's abbreviation."""
        return str(load_labels()["plain_names"].get(self.name, self.name))

    def in_plain_words(self) -> str:
        """Word the entry as the front of a card does: "2× AMS", "Infantry space (3 tons)"."""
        name, details = self.plain_name.replace("Ammo:", "Ammo for "), [self.place]
        if self.name == TROOP_SPACE:
            details.append(f"{self.amount} {'ton' if self.amount == '1' else 'tons'}")
        elif self.amount.isdecimal():
            name = f"{self.amount}× {name}"
        else:
            details.append(self.amount)
        details.append("destroyed" if self.is_destroyed else "")
        return name + "".join(f" ({detail})" for detail in details if detail)

    def with_count(self, count: int) -> "GearEntry":
        """Give the entry for so many of its item."""
        return self._replace(amount=str(count)) if count > 1 else self


class CardGear(NamedTuple):
    """All that a card lists besides its weapons."""

    # The entries of an official card's equipment line.
    official: tuple[GearEntry, ...]
    ammunition: tuple[GearEntry, ...]
    # What bears on play, but is not on that line.
    other: tuple[GearEntry, ...]


def build_equipment_fields(design: BattleTech, guns: list[Gun], destroyed: frozenset[int]) -> dict[str, Any]:
    """Give the fields of a card that list its equipment. Ammunition comes last, except on battle armor."""
    gear = CardGear(
        _list_official_equipment(design, destroyed),
        _list_ammunition(design, guns, destroyed),
        _list_other_equipment(design, guns, destroyed),
    )
    line = (*gear.official, *gear.ammunition)
    if isinstance(design, BattleArmor):
        line = sort_entries(line)
    return {
        "gear": gear,
        "equipment": ", ".join(map(str, line)),
        "other_equipment": tuple(map(str, gear.other)),
    }


def _list_official_equipment(design: BattleTech, destroyed: frozenset[int]) -> tuple[GearEntry, ...]:
    """List the entries of the equipment line that are not ammunition, in alphabetical order."""
    counts: Counter[GearEntry] = Counter()
    for index, mount in enumerate(design.mounts):
        if _is_on_official_line(mount):
            # Everything that is a weapon in TW is counted, so that none is lost from sight.
            is_counted = isinstance(mount.item, Weapon) or "ap_pod" in mount.item.flags
            for name in _list_official_names(mount.item) or [mount.item.short_name]:
                place = _label_place(mount, design) if name.endswith(WITH_PLACE) else ""
                entry = GearEntry(name.removesuffix(WITH_PLACE), place, index in destroyed)
                counts[entry] = counts[entry] + 1 if is_counted else 1
    mounted = {entry.with_count(count) for entry, count in counts.items()}
    return sort_entries({*mounted, *_list_official_features(design)})


def _is_on_official_line(mount: Mount) -> bool:
    """Tell whether the equipment line names a mount that is not ammunition."""
    return bool(_list_official_names(mount.item)) or _is_unlisted_weapon(mount)


@cache
def _list_official_names(item: Item) -> tuple[str, ...]:
    """Give what labels.yaml calls an item: one name, one for each of its uses, or none."""
    if isinstance(item, Ammo):
        return ()
    by_flag = (name for flag, name in load_labels()["flags"].items() if flag in item.flags)
    names = load_labels()["items"].get(item.id) or next(by_flag, ())
    return (names,) if isinstance(names, str) else tuple(names)


def _is_unlisted_weapon(mount: Mount) -> bool:
    """Tell whether a mount is a weapon that gets no row, other than troops' own small arms."""
    return isinstance(mount.item, Weapon) and not is_fired(mount) and mount.location != "squad"


def _label_place(mount: Mount, design: BattleTech) -> str:
    """Label the location that holds a mount, even one in a turret. Battle armor's are not given."""
    return "" if isinstance(design, BattleArmor) else place_mount(mount._replace(turret=False), design).place


def _list_official_features(design: BattleTech) -> Iterator[GearEntry]:
    """Give the official line's entries for what is part of the design, and not one of its mounts."""
    armor = map(load_special_armor_names().get, (design.armor_type, *design.armor_types.values()))
    yield from map(GearEntry, filter(None, armor))
    if troop_space := sum(bay.size for bay in design.transports if bay.kind == "troop_space"):
        yield GearEntry(TROOP_SPACE, amount=format_number(troop_space))
    if not isinstance(design, Ship):
        bays = describe_transports(bay for bay in design.transports if bay.kind != "troop_space")
        yield from map(GearEntry, bays)
    if isinstance(design, BattleArmor) and any(mount.position == "turret" for mount in design.mounts):
        yield GearEntry("Turret")
    if isinstance(design, Mech):
        yield from _list_official_mech_features(design)


def _list_official_mech_features(mech: Mech) -> Iterator[GearEntry]:
    words = load_labels()
    if mech.clan or mech.clan_structure:
        yield GearEntry("CASE", "All")
    if engine := words["engines"].get(mech.engine):
        yield GearEntry(f"c{engine}" if mech.clan_engine and mech.engine != "light" else engine)
    parts = words["gyros"].get(mech.gyro), words["cockpits"].get(mech.cockpit)
    yield from map(GearEntry, filter(None, parts))


def _list_ammunition(design: BattleTech, guns: list[Gun], destroyed: frozenset[int]) -> tuple[GearEntry, ...]:
    """List the ammunition in the design's order. Battle armor's is sorted, and has its shots counted."""
    shots: Counter[GearEntry] = Counter()
    for index, _, name in list_named_bins(design, guns):
        mount = design.mounts[index]
        entry = GearEntry(f"Ammo:{name}", _label_place(mount, design), index in destroyed)
        # A squad's count is that of one suit.
        shots[entry] += mount.rounds if mount.trooper in (None, 1) else 0
    if not isinstance(design, BattleArmor):
        return tuple(shots)
    return sort_entries(
        entry._replace(amount=pluralize(count, "shot")) if count else entry for entry, count in shots.items()
    )


def _list_other_equipment(
    design: BattleTech, guns: Iterable[Gun], destroyed: Collection[int]
) -> tuple[GearEntry, ...]:
    """List what has no row and is not on the official line, in alphabetical order.

    An item is named unless other_equipment.yaml says why it need not be.
    """
    in_rows, uncounted = {gun.mount for gun in guns}, _load_other_names()["uncounted"]
    counts: Counter[GearEntry] = Counter()
    for index, mount in enumerate(design.mounts):
        name = _name_other_item(mount.item)
        if name and index not in in_rows and not _is_on_official_line(mount):
            entry = GearEntry(name, is_destroyed=index in destroyed)
            is_counted = {mount.item.short_name, *mount.item.flags}.isdisjoint(uncounted)
            counts[entry] = counts[entry] + 1 if is_counted else 1
    mounted = {entry.with_count(count) for entry, count in counts.items()}
    built_in = set(_list_other_features(design)) - {entry.name for entry in mounted}
    return sort_entries([*mounted, *map(GearEntry, built_in)])


@cache
def _name_other_item(item: Item) -> str:
    """Name an item for the list of other equipment, or give "" if it need not be listed."""
    words = _load_other_names()
    if isinstance(item, Ammo):
        return "Coolant Pod" if item.ammo_type == "coolant_pod" else ""
    for flag, name in words["flags"].items():
        if flag in item.flags:
            return str(name)
    if not item.flags.isdisjoint(words["unnamed_flags"]) or item.short_name in words["unnamed_items"]:
        return ""
    return str(words["items"].get(item.short_name, item.short_name))


@cache
def _load_other_names() -> dict[str, Any]:
    return dict(data_file("generator.games.battletech.override", "data/other_equipment.yaml"))


def _list_other_features(design: BattleTech) -> Iterator[str]:
    """Name what the official line leaves out that is part of the design, and not one of its mounts."""
    for kind in dict.fromkeys((design.armor_type, *design.armor_types.values())):
        yield from _name_part("armor", kind, "Armor", load_special_armor_names())
    if design.barrier_rating not in (None, 10):
        yield f"BAR {design.barrier_rating} Armor"
    if any(mount.armored for mount in design.mounts):
        yield "Armored Components"
    match design:
        case Mech():
            yield from _list_other_mech_features(design)
        case Craft():
            yield from _name_part("cockpit", design.cockpit, "Cockpit")
        case BattleArmor() if design.armor_type == "stealth" and design.stealth_grade != "standard":
            yield f"{design.stealth_grade.capitalize()} Stealth"
        case Infantry():
            yield from _list_platoon_features(design)


def _name_part(part: str, kind: str, noun: str, official: Collection[str] = ()) -> Iterator[str]:
    """Name a part's kind, unless the official line does, or the data gives it no name."""
    if kind in official:
        return
    if name := _load_other_names()[part].get(kind, f"{humanize(kind).title()} {noun}"):
        yield name


def _list_other_mech_features(mech: Mech) -> Iterator[str]:
    yield from _name_part("engine", mech.engine, "Engine", load_labels()["engines"])
    yield from _name_part("gyro", mech.gyro, "Gyro", load_labels()["gyros"])
    yield from _name_part("cockpit", mech.cockpit, "Cockpit", load_labels()["cockpits"])
    yield from _name_part("structure", mech.structure_type, "Structure")
    if not (mech.with_flag("tsm") or mech.with_flag("industrial_tsm")):
        yield from _name_part("myomer", mech.myomer, "Myomer")
    if mech.advanced_fire_control:
        yield "Advanced Fire Control"
    if mech.heat_sink_kit:
        yield "RISC Heat Sink Override Kit"


def _list_platoon_features(platoon: Infantry) -> Iterator[str]:
    if platoon.armor_kit:
        yield platoon.armor_kit
    elif platoon.armor_divisor != 1:
        yield f"Armor Divisor {format_number(platoon.armor_divisor)}"
    if platoon.anti_mech_gear:
        yield "Anti-'Mech Gear"
    for keyword in (*platoon.armor_features, *platoon.specializations, *platoon.augmentations):
        yield _load_other_names()["platoon"].get(keyword) or humanize(keyword).title()


def sort_entries(entries: Iterable[GearEntry]) -> tuple[GearEntry, ...]:
    """Put entries in the alphabetical order of their text."""
    return tuple(sorted(entries, key=lambda entry: str(entry).lower()))
