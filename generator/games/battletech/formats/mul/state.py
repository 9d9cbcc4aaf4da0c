"""An entity's state, which is placed on its design once that is found.

The file's figures are what is left, in Total Warfare's points. A roster that is saved before the design is
found keeps the state as text, under `damage.mul`.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple
from xml.etree import ElementTree

from generator.formats import xml
from generator.formats.xml import Element
from generator.games.battletech.formats.mul.crew import SKILLS_BY_TEXT, name_crew_sort
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.formats.mul.entity import is_set, name_network_for
from generator.games.battletech.formats.mul.locations import INTEGRITY, find_location
from generator.games.battletech.formats.mul.platoon_kit import KIT_ATTRIBUTES, refit_platoon
from generator.games.battletech.formats.mul.slots import SlotReader
from generator.games.battletech.formats.mul.systems import (
    read_squads,
    read_stores,
    read_suit_fittings,
    read_systems,
)
from generator.games.battletech.game import WAITING
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.mech_damage import lost_locations
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.damage import NO_DAMAGE, Damage
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.roster import RosterEntry
from generator.model.text import humanize
from generator.model.unit import Pilot, spell_trait

# The roster has its own keys for these.
NOT_STATE = frozenset({"pilot", "crew", "force", "game", "conveyance", "construction_data"})
MEKBAY = "mekbay"
# The entity's attributes that mean nothing without its design.
WAITING_ATTRIBUTES = ("quirks", "squadnum", *KIT_ATTRIBUTES)
# Our own element, with the skills that a campaign's crew would have as one sort of crew.
SKILLS_TAG, SKILL_KEYS = "skills", ("gunnery", "piloting")
SkillsBySort = Mapping[str, tuple[int | None, int | None]]


class EntityState(NamedTuple):
    """An entity's damage, munitions and bombs, which wait for its design. It is an `ImportedState`."""

    entity: Element
    notes: tuple[str, ...]
    from_mekbay: bool = False
    # The name under which other units are aboard it. The library may know its design by a newer one.
    carries_as: str = ""

    def applied_to(self, entry: RosterEntry, design: Design) -> RosterEntry:
        """Give the entry with its damage and stores in our own terms."""
        if not isinstance(design, BattleTech):
            warning = "This is not a BattleTech design, so the state in the roster is not marked."
            return replace(entry, damage=NO_DAMAGE, warnings=(*entry.warnings, warning))
        if self.carries_as.casefold() not in ("", (entry.name or design.name).casefold()):
            entry = replace(entry, name=self.carries_as)
        builder = DamageBuilder(self.notes)
        _read_locations(self.entity, design, builder, self.from_mekbay)
        read_systems(self.entity, design, builder)
        if isinstance(design, Infantry):
            read_squads(self.entity, design, builder)
            entry = refit_platoon(entry, self.entity, design, builder)
        if isinstance(design, BattleArmor):
            read_suit_fittings(self.entity, design, builder)
        stores = read_stores(self.entity, design, builder)
        return replace(
            entry,
            damage=builder.build(),
            stores=stores or entry.stores,
            munitions=builder.munitions or entry.munitions,
            quirks=_add_quirks(design, entry.quirks) if self.entity.get("quirks") else entry.quirks,
            network=name_network_for(design, entry.network),
            warnings=(*entry.warnings, *builder.warnings()),
        )

    def as_damage(self, skills: SkillsBySort | None = None) -> Damage:
        """Give a `damage` that keeps the state and any `skills` as text, for `WaitingState` to read."""
        given = {name: value for name in WAITING_ATTRIBUTES if (value := self.entity.get(name))}
        entity = ElementTree.Element("entity", given | ({"from": MEKBAY} if self.from_mekbay else {}))
        entity.extend(_copy_element(child) for child in self.entity.children if child.tag not in NOT_STATE)
        for sort, pair in (skills or {}).items():
            known = {
                key: str(skill) for key, skill in zip(SKILL_KEYS, pair, strict=True) if skill is not None
            }
            ElementTree.SubElement(entity, SKILLS_TAG, {"as": sort, **known})
        marks = {WAITING: ElementTree.tostring(entity, encoding="unicode")} if len(entity) or given else {}
        return Damage(marks=marks, notes=self.notes)


class WaitingState(NamedTuple):
    """An entity's state as a saved roster keeps it, under `damage.mul`. It is an `ImportedState`."""

    written: Damage

    def applied_to(self, entry: RosterEntry, design: Design) -> RosterEntry:
        """Give the entry with the entity's state, and with any other keys of its `damage` on top."""
        marks = dict(self.written.marks)
        try:
            entity = xml.parse_text(str(marks.pop(WAITING)), entry.place.file)
        except CardwrightError:
            cause = f'The "{WAITING}" under this unit\'s damage cannot be read.'
            raise CardwrightError(cause, "Take it out, or save the roster again.", entry.place) from None
        entry = EntityState(entity, (), entity.get("from") == MEKBAY).applied_to(entry, design)
        assert isinstance(entry.damage, Damage)
        damage = _merge_damage(entry.damage, replace(self.written, marks=marks))
        return replace(entry, damage=damage, pilot=_fill_blank_skills(entry.pilot, entity, design))

    def as_damage(self) -> Damage:
        """Give the `damage` as the roster has it."""
        return self.written


def _add_quirks(design: BattleTech, listed: tuple[str, ...]) -> tuple[str, ...]:
    """Give an entry's `quirks`. A file's add to the design's own, where an entry's stand in their place."""
    own = tuple(map(spell_trait, design.quirks))
    together = tuple({quirk.partition(" ")[0]: quirk for quirk in (*own, *listed)}.values())
    return () if set(together) == set(own) else together


def _fill_blank_skills(pilot: Pilot, entity: Element, design: Design) -> Pilot:
    """Give a pilot the skills that were saved for this sort of design. One that the roster gives stands."""
    sort = name_crew_sort(design) if isinstance(design, BattleTech) else None
    for saved in entity.all(SKILLS_TAG):
        if saved.get("as") == sort:
            gunnery, piloting = (SKILLS_BY_TEXT.get(saved.get(key)) for key in SKILL_KEYS)
            return pilot._replace(
                gunnery=gunnery if pilot.gunnery is None else pilot.gunnery,
                piloting=piloting if pilot.piloting is None else pilot.piloting,
            )
    return pilot


def _read_locations(entity: Element, design: BattleTech, builder: DamageBuilder, from_mekbay: bool) -> None:
    slots, present = SlotReader(design, builder, from_mekbay=from_mekbay), []
    for element in entity.all("location"):
        location = find_location(element, design, from_mekbay=from_mekbay)
        if location is None:
            name = " ".join(element.text.split()) if from_mekbay else ""
            builder.unplaced.append((name or element.get("index"))[:40])
            continue
        if is_set(element, "isdestroyed") or element.all("blownoff"):
            _destroy_location(location, design, builder)
        else:
            for armor in element.all("armor"):
                _read_points(armor, location, design, builder)
        present.append((element, location))
    # All that was in a lost location goes with it, whatever its slots say.
    lost = lost_locations(design, builder.structure) if isinstance(design, Mech) else set()
    for element, location in present:
        if location not in lost:
            slots.read(element.all("slot"), location)
        if element.all("breached"):
            builder.other.append(f"breached {humanize(location)}")
        if is_set(element.first("stabilizer"), "ishit"):
            builder.criticals[f"{location}_stabilizer"] = 1
    slots.finish(lost)


def _find_full_armor(location: str, design: BattleTech) -> int | None:
    return design.armor.get("trooper" if location.startswith("trooper_") else location)


def _has_structure(location: str, design: BattleTech) -> bool:
    if isinstance(design, Infantry):
        return location == "squad"
    if isinstance(design, Craft):
        return location == INTEGRITY
    return _find_full_armor(location, design) is not None


def _destroy_location(location: str, design: BattleTech, builder: DamageBuilder) -> None:
    sides = (location, f"{location}_rear") if isinstance(design, Mech) else (location,)
    builder.armor |= {side: 0 for side in sides if _find_full_armor(side, design)}
    if _has_structure(location, design):
        builder.structure[location] = 0


def _read_points(armor: Element, location: str, design: BattleTech, builder: DamageBuilder) -> None:
    """Record the armor or the structure that an `<armor>` element says is left in a location."""
    points, side = builder.read_figure(armor, "points"), armor.get("type").lower()
    if points is None:
        return
    if side == "internal" or location == INTEGRITY:
        if _has_structure(location, design):
            builder.structure[location] = points
        return
    location = f"{location}_rear" if side == "rear" else location
    full = _find_full_armor(location, design)
    if full is None and points:
        builder.notes.append(
            f"{points} armor left in the {humanize(location)}, which has none in this design"
        )
    elif full is not None and points < full:
        builder.armor[location] = points


def _copy_element(element: xml.Element) -> ElementTree.Element:
    copy = ElementTree.Element(element.tag, dict(element.attributes))
    copy.text = " ".join(element.text.split())
    copy.extend(map(_copy_element, element.children))
    return copy


def _merge_damage(below: Damage, above: Damage) -> Damage:
    """Join two records of damage. Where both give a figure, that of `above` counts."""
    return Damage(
        marks={**below.marks, **above.marks},
        armor_left={**below.armor_left, **above.armor_left},
        structure_left={**below.structure_left, **above.structure_left},
        criticals={**below.criticals, **above.criticals},
        left={**below.left, **above.left},
        weapons=(*below.weapons, *above.weapons),
        empty_bins=(*below.empty_bins, *above.empty_bins),
        other=(*below.other, *above.other),
        notes=(*above.notes, *below.notes),
    )
