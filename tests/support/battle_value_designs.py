"""Plain invented designs, to which each test adds the one thing that it is about."""

from fractions import Fraction

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import Mech, Mount, ProtoMech, Vehicle
from generator.games.battletech.model.equipment import find
from generator.games.battletech.model.locations import CAPITAL_ARMOR, FIGHTER_ARMOR, FOUR_SIDES, LANDER_ARMOR
from generator.games.battletech.model.mech_structure import find_mech_structure, find_protomech_structure
from generator.games.battletech.model.remains import WHOLE
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.errors import Place
from generator.rules.calculation_log import CalculationLog

NAMED = {"chassis": "Test", "place": Place()}
LASER, LARGE, SMALL = "Medium Laser", "Large Laser", "Small Laser"  # 46, 123 and 9; heat 3, 8 and 1
AC10, AC10_AMMO = "Autocannon/10", "IS Ammo AC/10"  # 123 and 15


def at(location, *names, **marks):
    """Mounts of these items in one location."""
    items = [find(name) for name in names]
    assert None not in items, names
    return [Mount(item, location, **marks) for item in items]


def _mounts(groups):
    return tuple(mount for group in groups for mount in group)


def mech(*groups, tons=50, config="biped", **changes):
    """Armor 250, structure 124.5 and gyro 25. It runs 6: modifier 2, speed factor 1.12. Heat limit 14."""
    structure = find_mech_structure(Fraction(tons), config, Place())
    armor = {**dict.fromkeys(structure, 10), "center_torso_rear": 20}
    fields = {"walk": 4, "heat_sinks": 10, "armor": armor, "structure": structure} | changes
    return Mech(
        kind=BattleTechKind.MECH,
        tons=Fraction(tons),
        config=config,
        mounts=_mounts(groups),
        **NAMED,
        **fields,
    )


def vehicle(*groups, tons=40, **changes):
    """Armor 200 and structure 24. It is tracked and runs 6."""
    fields = {
        "kind": BattleTechKind.VEHICLE,
        "motive": "tracked",
        "cruise": 4,
        "armor": dict.fromkeys(FOUR_SIDES, 20),
    }
    return Vehicle(tons=Fraction(tons), mounts=_mounts(groups), **NAMED, **(fields | changes))


def fighter(*groups, **changes):
    """Armor 200 and integrity 10. Its maximum thrust is 8: speed factor 1.37. Heat limit 16."""
    fields = {"kind": BattleTechKind.FIGHTER, "safe_thrust": 5, "heat_sinks": 10, "structural_integrity": 5}
    fields["armor"] = dict.fromkeys(FIGHTER_ARMOR, 20)
    return Craft(tons=Fraction(50), mounts=_mounts(groups), **NAMED, **(fields | changes))


def ship(kind, *groups, **changes):
    """10 points of armor a facing, SI 10, maximum thrust 5: speed factor 1."""
    facings = LANDER_ARMOR if kind in (BattleTechKind.DROPSHIP, BattleTechKind.SMALL_CRAFT) else CAPITAL_ARMOR
    fields = {
        "safe_thrust": 3,
        "heat_sinks": 100,
        "structural_integrity": 10,
        "armor": dict.fromkeys(facings, 10),
    }
    return Ship(kind=kind, tons=Fraction(5000), mounts=_mounts(groups), **NAMED, **(fields | changes))


def suits(*groups, **changes):
    """Four medium suits with 4 points of armor, which walk 1 and jump 3: modifier 2, speed factor 0.77."""
    fields = {
        "troopers": 4,
        "weight_class": 2,
        "ground": 1,
        "jump": 3,
        "motive": "jump",
        "armor": {"trooper": 4},
    }
    return BattleArmor(
        kind=BattleTechKind.BATTLE_ARMOR, mounts=_mounts(groups), **NAMED, **(fields | changes)
    )


def platoon(*groups, **changes):
    """Twenty troopers on foot, with rifles worth 1.59."""
    fields = {"motive": "leg", "squad_size": 5, "squads": 4, "primary": find("InfantryAssaultRifle")}
    return Infantry(kind=BattleTechKind.INFANTRY, mounts=_mounts(groups), **NAMED, **(fields | changes))


def protomech(*groups, tons=5, **changes):
    """Armor 50 and structure 18. It runs 9: modifier 3, speed factor 1.5."""
    structure = find_protomech_structure(Fraction(tons), Place(), quad=False, main_gun=True)
    fields = {"walk": 6, "armor": {"torso": 12, "legs": 8}, "structure": structure} | changes
    return ProtoMech(
        kind=BattleTechKind.PROTOMECH, tons=Fraction(tons), mounts=_mounts(groups), **NAMED, **fields
    )


def steps_of(design, remains=WHOLE):
    working = CalculationLog()
    assert compute_design_value(design, remains, working) == compute_design_value(design, remains)
    return working.steps


def figure(design, name, remains=WHOLE):
    """The last value that `explain` gives under this name, or 0 if it has no such step."""
    values = [step.value for step in steps_of(design, remains) if step.figure == name]
    return float(values[-1].replace(",", "")) if values else 0


def about(value):
    """A value to the three decimals that `explain` prints."""
    return round(value, 3)
