"""The armor and the specializations that a `.mul` gives a platoon, which may not be those of its design."""

from dataclasses import replace
from fractions import Fraction

from generator.formats.embedded import embed_described
from generator.formats.xml import Element
from generator.games.battletech.battle_value.infantry import find_protection
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.model.troops import SPECIALIZATIONS, Infantry
from generator.model.roster import Embedded, Reference, RosterEntry

DIVISOR, SPECIALISTS = "armorDivisor", "infantrySpecializations"
# Any value of one of these attributes means that the platoon has the feature.
FEATURES = {
    "armorEncumbering": "encumbering",
    "destArmor": "dest",
    "sneakCamo": "sneak_camo",
    "sneakIR": "sneak_ir",
    "sneakECM": "sneak_ecm",
    "spacesuit": "space_suit",
}
KIT_ATTRIBUTES = (DIVISOR, SPECIALISTS, *FEATURES)


def refit_platoon(
    entry: RosterEntry, entity: Element, platoon: Infantry, builder: DamageBuilder
) -> RosterEntry:
    """Give the entry with a customised design, if the entity has any kit that its design lacks."""
    if not any(map(entity.get, KIT_ATTRIBUTES)):
        return entry
    refitted = _change_armor(platoon, entity, builder)
    if (bits := builder.read_figure(entity, SPECIALISTS)) is not None:
        trades = tuple(name for bit, name in enumerate(SPECIALIZATIONS) if bits >> bit & 1)
        if set(trades) != set(platoon.specializations):
            refitted = replace(refitted, specializations=trades)
    if refitted == platoon:
        return entry
    return replace(
        entry,
        design=embed_described(replace(entry, design=refitted)),
        original=entry.original or _write_design_key(entry),
    )


def describe_kit(platoon: Infantry) -> dict[str, str]:
    """Give the attributes of a platoon's entity. What its armor kit gives it needs none."""
    attributes = {name: "1" for name, feature in FEATURES.items() if feature in platoon.armor_features}
    if not platoon.armor_kit:
        attributes[DIVISOR] = str(float(platoon.armor_divisor))
    if platoon.specializations:
        attributes[SPECIALISTS] = str(
            sum(1 << SPECIALIZATIONS.index(name) for name in platoon.specializations)
        )
    return attributes


def _change_armor(platoon: Infantry, entity: Element, builder: DamageBuilder) -> Infantry:
    """Give the platoon the entity's armor in place of its kit.

    MegaMek also writes what the design's own kit and implants give, which changes nothing.
    """
    kit = find_protection(replace(platoon, augmentations=(), motive="leg"))
    own = {*kit.features, *platoon.armor_features}
    given = {feature for attribute, feature in FEATURES.items() if entity.get(attribute)}
    divisor = builder.read_amount(entity, DIVISOR) or None
    if divisor in (kit.divisor, find_protection(platoon).divisor, platoon.armor_divisor):
        divisor = None
    if given <= own and divisor is None:
        return platoon
    return replace(
        platoon,
        armor_kit="",
        armor_divisor=divisor or Fraction(kit.divisor),
        armor_features=tuple(feature for feature in FEATURES.values() if feature in own | given),
        mounts=tuple(mount for mount in platoon.mounts if "armor_kit" not in mount.item.flags),
    )


def _write_design_key(entry: RosterEntry) -> object:
    """Give an entry's `design` as a roster writes it."""
    if isinstance(entry.design, Embedded):
        return dict(entry.design.data)
    return entry.design.name if isinstance(entry.design, Reference) else None
