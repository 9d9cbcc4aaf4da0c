"""Describes a design for the `silhouette` block: its body, its limbs and the weapons that show."""

from bisect import bisect_right
from typing import NamedTuple
from zlib import crc32

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.equipment import Item, Weapon
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.model.silhouette_spec import SilhouetteSpec, VisibleWeapon
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.tables import constants
from generator.model.house import HouseRules
from generator.rules.form import Field, Section
from generator.rules.profile import Profile

ARMS = ("left_arm", "right_arm")
# The tons of the lightest and of the heaviest that a kind's parts are drawn for.
WEIGHTS = {
    BattleTechKind.MECH: (20, 100),
    BattleTechKind.PROTOMECH: (2, 15),
    BattleTechKind.VEHICLE: (5, 100),
    BattleTechKind.VTOL: (5, 40),
    BattleTechKind.FIGHTER: (20, 100),
    BattleTechKind.CONVENTIONAL_FIGHTER: (5, 80),
    BattleTechKind.SMALL_CRAFT: (50, 400),
    BattleTechKind.DROPSHIP: (0, 10_000),
}
HEAVIEST_SUIT = 4
COCKPITS = {
    "industrial": "cage",
    "primitive_industrial": "cage",
    "small": "slit",
    "command_console": "double",
    "torso": "sensor",
    "interface": "sensor",
}
EXTRAS_BY_FLAG = {"partial_wing": "wings", "tracks": "tracks", "ecm": "aerial", "bap": "aerial"}
AERIAL_QUIRKS = frozenset({"imp_com", "command_mech", "imp_sensors"})
# A weapon of this size takes the place of a hand, where a design lists no actuators.
FILLS_AN_ARM = 3
WALKERS = (BattleTechKind.MECH, BattleTechKind.PROTOMECH)
LEG_SHAPES = {"": "As suits its body", "upright": "Upright", "reverse": "Reverse, like a bird's"}
LEGS_FIELD = Field(("legs",), "Legs", "choice", choices=LEG_SHAPES)
FROM_BEHIND = "6–8 from behind"
CRITICAL_CHANCE = "reroll, and check for a critical hit"

UNSEEN = frozenset({"ams", "tag", "mg_array", "bomb", "infantry", "infantry_attack", "c3_master"})
MELEE_FLAGS = frozenset({"club", "hand_weapon", "battle_claw"})
# By a word in the weapon's name. Any other is drawn as a mace.
MELEE_SORTS = {
    "hatchet": "axe",
    "sword": "sword",
    "blade": "sword",
    "lance": "drill",
    "drill": "drill",
    "driver": "drill",
    "welder": "drill",
    "claw": "claw",
    "backhoe": "claw",
    "saw": "saw",
    "cutter": "saw",
    "combine": "saw",
    "shield": "shield",
}
# By the first of these flags that a gun has. Any other is drawn as a cannon.
GUN_SORTS = {"rotary": "rotary", "ppc": "ppc", "energy": "laser"}
MELEE_SIZE, LARGEST = 2, 4
# The least damage, slots or tubes of the sizes 2, 3 and 4.
DAMAGE_STEPS, SLOT_STEPS, TUBE_STEPS = (5, 8, 15), (3, 4, 8), (4, 10, 20)
LONG_BARREL_RANGE = 15
MOST_TUBES = 20

# A weapon's sort, its size and its tubes, as a `VisibleWeapon` has them.
Look = tuple[str, int, int]


class UnitShape(NamedTuple):
    """What templates call `unit.shape`: a design's silhouette, and the words that go round it."""

    build: SilhouetteSpec
    other_rolls: str = ""
    other_rolls_mean: str = ""
    # A few words for a zone, by its key.
    hints: tuple[tuple[str, str], ...] = ()
    # Short names as the weapon table has them, where a zone's own initials would differ.
    initials: tuple[tuple[str, str], ...] = ()


def build_unit_shape(card: OverrideCard) -> UnitShape:
    """Describe a card's silhouette, with the location rolls that none of its zones shows."""
    design = card.unit.of(BattleTech).design
    spec = build_silhouette_spec(design, card.unit.choices.get("legs") or "")
    match design:
        case Mech() if card.tables.readings.mech_critical_on_two:
            return UnitShape(spec, "2", CRITICAL_CHANCE)
        case ProtoMech():
            return UnitShape(spec, ", ".join(map(str, constants()["protomech"]["misses"])), "miss")
        case Vehicle():
            initials = tuple((key, label) for key, (label, _) in constants()["locations"]["vehicle"].items())
            return UnitShape(spec, "2, 12", CRITICAL_CHANCE, (("rear", FROM_BEHIND),), initials)
        case _:
            return UnitShape(spec)


def form_sections(profile: Profile, house: HouseRules) -> list[Section]:
    """Give the field for the shape of a walker's legs."""
    return [Section("Silhouette", [LEGS_FIELD], folded=True)] if profile.unit.design.kind in WALKERS else []


def build_silhouette_spec(design: BattleTech, legs: str = "") -> SilhouetteSpec:
    """Describe how a design looks. `legs` is a roster's word for their shape, which no file records."""
    spec = SilhouetteSpec(
        body="",
        bulk=_measure_bulk(design),
        fittings=_list_visible_weapons(design),
        extras=_list_extras(design),
        family=crc32(design.chassis.encode(errors="replace")),
    )
    match design:
        case Mech():
            return _add_mech_parts(spec, design, legs)
        case ProtoMech():
            arms = () if design.quad else ("hand", "hand")
            return spec._replace(body="protomech", drive=legs or "reverse", arms=arms)
        case Vehicle():
            return spec._replace(
                body="vtol" if design.kind is BattleTechKind.VTOL else "vehicle", drive=design.motive
            )
        case Craft():
            return spec._replace(body="spheroid" if design.spheroid else "aircraft")
        case BattleArmor():
            return spec._replace(body="suit", drive=design.motive)
        case _:
            assert isinstance(design, Infantry)
            return spec._replace(body="trooper", drive=design.motive)


def _measure_bulk(design: BattleTech) -> float:
    """Place a design's weight between the lightest of its kind, at 0, and the heaviest, at 1."""
    if isinstance(design, BattleArmor):
        return design.weight_class / HEAVIEST_SUIT
    lightest, heaviest = WEIGHTS.get(design.kind, (0, 1))
    share = (float(design.tons or 0) - lightest) / (heaviest - lightest)
    return round(min(max(share, 0), 1), 2)


def _list_visible_weapons(design: BattleTech) -> tuple[VisibleWeapon, ...]:
    """List the weapons that can be seen from the front or from above, the largest first."""
    fittings = []
    for mount in design.mounts:
        if (look := _classify_item(mount.item)) and not mount.rear:
            sort, size, tubes = look
            fittings.append(VisibleWeapon(sort, mount.position or mount.location, size, tubes))
    return tuple(sorted(fittings, key=lambda fitting: -fitting.size))


def _classify_item(item: Item) -> Look | None:
    """Give an item's sort, size and tubes, if it shows."""
    if isinstance(item, Weapon):
        return _classify_weapon(item) if UNSEEN.isdisjoint(item.flags) else None
    if MELEE_FLAGS.isdisjoint(item.flags):
        return None
    sorts = (sort for word, sort in MELEE_SORTS.items() if word in item.name.lower())
    return next(sorts, "mace"), MELEE_SIZE, 0


def _classify_weapon(weapon: Weapon) -> Look:
    """Give a weapon's sort, size and tubes."""
    flags = weapon.flags
    is_huge = "artillery" in flags or "capital" in flags
    if "missile" in flags:
        # What fires one large missile at a time has a few large tubes.
        tubes = min(weapon.rack_size, MOST_TUBES) if weapon.damage_kind == "per_missile" else 0
        if tubes:
            return "launcher", 1 + bisect_right(TUBE_STEPS, tubes), tubes
        return ("launcher", LARGEST, 4) if is_huge else ("launcher", _measure_gun(weapon), 1)
    size = LARGEST if is_huge else _measure_gun(weapon)
    sorts = (sort for flag, sort in GUN_SORTS.items() if flag in flags)
    return next(sorts, "cannon"), size, 0


def _measure_gun(weapon: Weapon) -> int:
    """Give a gun a size from 1 to 4, by its damage, its slots and its range."""
    damage = max(weapon.damage_by_range, default=int(weapon.damage))
    is_long = max(weapon.ranges, default=0) >= LONG_BARREL_RANGE
    return 1 + max(bisect_right(DAMAGE_STEPS, damage), bisect_right(SLOT_STEPS, weapon.slots), is_long)


def _list_extras(design: BattleTech) -> frozenset[str]:
    """List the extra parts that show, such as jets and wings."""
    flags = design.flags
    config = design.config if isinstance(design, Mech) else ""
    has = {
        "jets": bool(getattr(design, "jump", 0)),
        "wings": config == "lam" or getattr(design, "glider", False),
        "tracks": config == "quadvee",
        "aerial": not AERIAL_QUIRKS.isdisjoint(design.quirks),
        "cargo": bool(design.transports),
        "airfoil": design.kind is BattleTechKind.CONVENTIONAL_FIGHTER,
        "quad": getattr(design, "quad", False),
    }
    extras = {extra for extra, is_there in has.items() if is_there}
    return frozenset(extras.union(extra for flag, extra in EXTRAS_BY_FLAG.items() if flag in flags))


def _add_mech_parts(spec: SilhouetteSpec, mech: Mech, legs: str) -> SilhouetteSpec:
    """Add a 'Mech's body, cockpit, legs and arms to its spec."""
    spec = spec._replace(cockpit=COCKPITS.get(mech.cockpit, ""))
    if LIMBS[mech.config] == QUAD:
        return spec._replace(body="quad", drive=legs or "upright")
    actuators = {(mount.location, mount.item.id) for mount in mech.mounts}
    arms = tuple(_choose_arm(arm, actuators, spec.fitted(arm)) for arm in ARMS)
    usual_legs = "upright" if "hand" in arms else "reverse"
    return spec._replace(body="biped", drive=legs or usual_legs, arms=arms)


def _choose_arm(arm: str, actuators: set[tuple[str, str]], fittings: list[VisibleWeapon]) -> str:
    """Choose how an arm ends, by its actuators: in a hand, in a gun, or as a stub with no elbow."""
    if (arm, "Shoulder") not in actuators:
        return "gun" if fittings and fittings[0].size >= FILLS_AN_ARM else "hand"
    if (arm, "Hand Actuator") in actuators:
        return "hand"
    return "gun" if (arm, "Lower Arm Actuator") in actuators else "stub"
