"""All that a design carries and that bears on play, but that an official card's equipment line leaves out."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any

from generator.games.battletech.common.armor import special_armor_names
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.equipment import Ammo, Item
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.games.battletech.override.equipment_line import GearEntry, _is_on_official_line, sort_entries
from generator.games.battletech.override.guns import Gun
from generator.games.battletech.override.tables import load_wording
from generator.model.resources import data_file
from generator.model.text import format_number, humanize


@cache
def _load_other_names() -> dict[str, Any]:
    return dict(data_file("generator.games.battletech.override", "data/other_equipment.yaml"))


def _list_other_equipment(
    design: BattleTech, guns: Iterable[Gun], destroyed: Collection[int]
) -> tuple[GearEntry, ...]:
    """List it in alphabetical order. An item is named unless the data says why it need not be."""
    in_rows = {gun.mount for gun in guns}
    counts: Counter[GearEntry] = Counter()
    for index, mount in enumerate(design.mounts):
        if (
            (name := _name_other_item(mount.item))
            and index not in in_rows
            and not _is_on_official_line(mount)
        ):
            entry = GearEntry(name, is_destroyed=index in destroyed)
            is_counted = {mount.item.short_name, *mount.item.flags}.isdisjoint(
                _load_other_names()["uncounted"]
            )
            counts[entry] = counts[entry] + 1 if is_counted else 1
    mounted = {entry.with_count(count) for entry, count in counts.items()}
    built_in = set(_list_other_features(design)) - {entry.name for entry in mounted}
    return sort_entries([*mounted, *map(GearEntry, built_in)])


@cache
def _name_other_item(item: Item) -> str:
    words = _load_other_names()
    if isinstance(item, Ammo):
        return "Coolant Pod" if item.ammo_type == "coolant_pod" else ""
    for flag, name in words["flags"].items():
        if flag in item.flags:
            return str(name)
    if not item.flags.isdisjoint(words["unnamed_flags"]) or item.short_name in words["unnamed_items"]:
        return ""
    return str(words["items"].get(item.short_name, item.short_name))


def _list_other_features(design: BattleTech) -> Iterator[str]:
    """Name what is part of the design, and not one of its mounts."""
    for kind in dict.fromkeys((design.armor_type, *design.armor_types.values())):
        yield from _name_part("armor", kind, "Armor", special_armor_names())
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
    if kind not in official and (
        name := _load_other_names()[part].get(kind, f"{humanize(kind).title()} {noun}")
    ):
        yield name


def _list_other_mech_features(mech: Mech) -> Iterator[str]:
    yield from _name_part("engine", mech.engine, "Engine", load_wording()["engines"])
    yield from _name_part("gyro", mech.gyro, "Gyro", load_wording()["gyros"])
    yield from _name_part("cockpit", mech.cockpit, "Cockpit", load_wording()["cockpits"])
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
