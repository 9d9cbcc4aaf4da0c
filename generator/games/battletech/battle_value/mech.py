"""The Battle Value of a 'Mech of any shape: its movement, its defense and its offense."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.battle_value.inventory import (
    Inventory,
    ValuedItem,
    apply_formulas,
    find_item_figures,
    list_working_mounts,
    value_melee_weapon,
)
from generator.games.battletech.battle_value.rating import (
    PLAIN_TENTHS,
    Rating,
    StepRecorder,
    apply_defense_factor,
    apply_speed,
    count_points_left,
    find_armor_type,
    find_blue_shield_tenths,
    find_control_factor,
    find_running_mp,
    find_target_modifier,
    total_armor,
)
from generator.games.battletech.battle_value.weapons import (
    FRONT,
    HEAT_ALLOWANCE,
    NEITHER,
    REAR,
    WeaponModifiers,
    count_bins,
    find_firing_location,
    find_radical_sink_bonus,
    halve,
    link_aids,
    rate_weapons,
    total_ammunition,
    total_defensive_items,
    total_equipment,
    total_within_heat,
)
from generator.games.battletech.model.designs import Mech, Mount
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.mech_damage import count_usual_engine_slots
from generator.games.battletech.model.mech_structure import fit_slots
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact, ceil_div, round_half_up

# The final factor.
CRAMPED_COCKPITS = ("small", "small_command", "torso")
INTERFACE_COCKPIT = Fraction(13, 10)
HEAT_SINK_KIT = Fraction(101, 100)

# A partial wing lifts a 'Mech of at most this weight further.
LIGHT_WING_TONS = 55

# Defense.
STRUCTURE_TENTHS = {"industrial": 5, "composite": 5, "reinforced": 20}
# By the engine's slots in one side torso.
ENGINE_THOUSANDTHS = (1000, 825, 750, 500, 500, 500, 250)
ARMORED_SHARE = Fraction(5, 100)
# For a slot whose item has no value of its own.
ARMORED_SLOT = 5
VOID_SIGNATURE_LEAST = 3

# With so many engine slots in a side torso, its loss is the 'Mech's, CASE or no CASE.
FATAL_ENGINE_SLOTS = 3

# Offense.
# What an actuator enhancement system in every leg adds to the weight's factor, by the number of legs.
ENHANCED_LEGS_TENTHS = {2: 2, 4: 4}
MYOMER_FACTORS = {"tsm": Fraction(150, 100), "industrial_tsm": Fraction(115, 100)}
POOR_FIRE_CONTROL = Fraction(9, 10)

# The heat limit.
COOL_ENGINES = ("ice", "fuel_cell")
ENGINE_HIT_HEAT = 5
STEALTH_HEAT = 10
# What each system adds to the limit.
SYSTEM_HEAT = {
    "partial_wing": ("partial wing", 3),
    "emergency_coolant_system": ("emergency coolant", 4),
    "nullsig": ("null signature", -10),
    "voidsig": ("void signature", -10),
    "chameleon_shield": ("chameleon shield", -6),
}

MOST_SIDE_SLOTS = 6
# The items of no fixed size that may be armored: a slot for each so many tons of 'Mech, and so many more.
SLOTS_BY_TONS = {
    "Hatchet": (15, 0),
    "Sword": (15, 0),
    "ISClaw": (15, 0),
    "Mace": (10, 0),
    "IS Lance": (20, 0),
    "Retractable Blade": (20, 1),
}


def rate_mech(mech: Mech, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a 'Mech."""
    inventory = Inventory(list_working_mounts(mech, remains))
    movement = _find_movement(mech, inventory, remains, steps)
    apply_formulas(inventory, mech.tons, movement.run)
    enhanced = inventory.locations_of("actuator_enhancement_system")
    enhanced_arms = {location for location in enhanced if location.endswith("arm")}
    modifiers = WeaponModifiers(inventory, link_aids(mech, inventory, remains), enhanced_arms=enhanced_arms)
    return Rating(
        _rate_defense(mech, modifiers, movement, remains, steps),
        _rate_offense(mech, modifiers, movement, remains, steps),
        _find_final_factor(mech, inventory, steps),
    )


def _find_final_factor(mech: Mech, inventory: Inventory, steps: StepRecorder) -> Exact:
    factor = find_control_factor(inventory, steps, cramped=mech.cockpit in CRAMPED_COCKPITS)
    if factor == 1 and mech.cockpit == "interface":
        factor = steps.note("Control factor", INTERFACE_COCKPIT, "in the final factor", "interface cockpit")
    if mech.heat_sink_kit:
        factor *= steps.note("Kit factor", HEAT_SINK_KIT, "in the final factor", "heat sink override kit")
    return factor


class _MechMovement(NamedTuple):
    """A 'Mech's movement points by each means, as Battle Value counts them."""

    run: int
    # By jets or by a mechanical booster, whichever is better.
    jump: int
    umu: int
    # The part of its jump that makes heat, or None if it has no jets to jump with.
    hot_jets: int | None
    # A standard LAM's flanking MP in that mode.
    airmech: int


def _is_standard_lam(mech: Mech) -> bool:
    """Tell whether a 'Mech is a LAM with an AirMech mode."""
    return mech.config == "lam" and not mech.bimodal


def _find_movement(mech: Mech, inventory: Inventory, remains: Remains, steps: StepRecorder) -> _MechMovement:
    """Work out how fast a 'Mech moves by each means."""
    blocked = "ISLargeShield" in inventory.gear
    jets = _count_jets(mech, inventory, steps) if remains.can_jump and not blocked else 0
    wing = _find_wing_lift(mech) if jets and "partial_wing" in inventory.gear else 0
    jet_mp = max(jets + wing - inventory.count("ISMediumShield"), 0)
    return _MechMovement(
        run=_find_run(mech, inventory, remains),
        jump=max(jet_mp, _find_booster_mp(mech, inventory) if remains.can_jump else 0),
        umu=0 if blocked else inventory.count("umu"),
        hot_jets=jet_mp - wing if jet_mp else None,
        airmech=ceil_div(9 * jet_mp, 2) if _is_standard_lam(mech) else 0,
    )


def _find_run(mech: Mech, inventory: Inventory, remains: Remains) -> int:
    walk = mech.walk - remains.mp_lost
    if walk <= 0:
        return 0
    walk += "tsm" in inventory.gear
    walk -= inventory.count("ISMediumShield") + inventory.count("ISLargeShield")
    walk -= "ChainDrapeCape" in inventory.gear
    # MASC and a supercharger share one flag.
    boosters = {mount.item.id.startswith("Supercharger") for mount in inventory.gear.get("masc", ())}
    return max(find_running_mp(walk, len(boosters)) - _has_hardened_legs(mech), 0)


def _has_hardened_legs(mech: Mech) -> bool:
    if not mech.armor_types:
        return mech.armor_type == "hardened"
    return any(find_armor_type(mech, leg) == "hardened" for leg in mech.structure if leg.endswith("leg"))


def _find_wing_lift(mech: Mech) -> int:
    return 2 if mech.tons <= LIGHT_WING_TONS else 1


def _count_jets(mech: Mech, inventory: Inventory, steps: StepRecorder) -> int:
    """Count the working jets. A design without slots need not list them, if it gives its Jump MP."""
    working = inventory.count("jump_jet")
    if mech.jump <= working or _lists_slots(mech):
        return working
    listed = len(mech.with_flag("jump_jet"))
    lift = _find_wing_lift(mech) if listed and mech.with_flag("partial_wing") else 0
    boosts = [booster.size or mech.jump for booster in mech.with_flag("jump_booster")]
    if max([listed + lift, *boosts]) >= mech.jump:
        return working
    steps.assume("Jump jets", mech.jump, "one for each Jump MP")
    return working + mech.jump - listed


def _find_booster_mp(mech: Mech, inventory: Inventory) -> int:
    boosters = inventory.gear.get("jump_booster")
    return int(boosters[0].size or mech.jump) if boosters else 0


def _rate_defense(
    mech: Mech, modifiers: WeaponModifiers, movement: _MechMovement, remains: Remains, steps: StepRecorder
) -> Exact:
    """Give a 'Mech's defense."""
    inventory, gyro = modifiers.inventory, _value_gyro(mech)
    terms = [
        ("armor", total_armor(mech, inventory, remains, steps)),
        ("structure", _value_structure(mech, inventory, remains, steps)),
        ("gyro", gyro),
        ("items", total_defensive_items(inventory, steps)),
        ("armored components", _value_armored(mech, modifiers, gyro, movement.run, remains, steps)),
        ("explosives", -_total_explosives(mech, modifiers, steps)),
    ]
    modifier = _find_modifier(mech, inventory, movement, steps)
    return apply_defense_factor(steps, terms, Fraction(10 + modifier, 10), least=1)


def _value_structure(mech: Mech, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    points = sum(count_points_left(mech.structure, remains.structure).values())
    tenths = STRUCTURE_TENTHS.get(mech.structure_type, PLAIN_TENTHS) + find_blue_shield_tenths(inventory)
    side_slots = _count_side_engine_slots(mech)
    thousandths = ENGINE_THOUSANDTHS[side_slots]
    value = Fraction(points * 3 * tenths * thousandths, 20_000)
    if steps.working is not None:
        if not _lists_slots(mech):
            steps.assume(
                "Engine slots in a side torso",
                side_slots,
                "as its type has them, unless it gives their number",
            )
        factors = Fraction(tenths, 10), Fraction(thousandths, 1000)
        rule = "points times the factors of its type and its engine"
        steps.note("Structure value", value, rule, "{} × 1.5 × {} × {}", points, *factors)
    return value


def _value_gyro(mech: Mech) -> Exact:
    if mech.gyro == "none" and mech.cockpit != "interface":
        return 0
    # A 'Mech's weight is always whole.
    tons = int(mech.tons)
    return tons if mech.gyro == "heavy_duty" else halve(tons)


def _value_armored(
    mech: Mech, modifiers: WeaponModifiers, gyro: Exact, run: int, remains: Remains, steps: StepRecorder
) -> Exact:
    """Value each armored slot. A capacitor counts as one more slot of its PPC."""
    armored = [(number, mount) for number, mount in list_working_mounts(mech, remains) if mount.armored]
    if not armored:
        return 0
    joined = {part.number: part.bv for part in modifiers.inventory.by_role["weapon"]}
    terms: list[tuple[str, Exact]] = []
    for number, mount in armored:
        figures, slots = find_item_figures(mount.item.id), _count_slots(mech, mount)
        if figures.bv == "capacitor":
            continue
        if isinstance(figures.bv, str):
            plain = joined.get(number) or value_melee_weapon(figures.bv, modifiers.inventory, mech.tons, run)
        else:
            plain = figures.bv
        if modifiers.aids.get(number) == "ppc_capacitor":
            plain, slots = plain + figures.capacitor_bv, slots + 1
        if mount.item.id == "Gyro":
            terms.append(("Gyro", slots * ARMORED_SHARE * gyro))
        else:
            terms.append((mount.item.name, slots * (ARMORED_SHARE * plain or ARMORED_SLOT)))
    return steps.add("Armored components", terms, "each slot adds 5% of its item, or 5")


def _find_modifier(mech: Mech, inventory: Inventory, movement: _MechMovement, steps: StepRecorder) -> int:
    """Give a 'Mech's target modifier, with what its stealth systems add."""
    ground = movement.airmech or movement.run
    moving = find_target_modifier(steps, ground, movement.jump, movement.umu, flying=movement.airmech > 0)
    modifier = moving
    if mech.armor_type == "stealth" or "nullsig" in inventory.gear:
        modifier += 2
    if "chameleon_shield" in inventory.gear:
        modifier += 2
    if "voidsig" in inventory.gear and modifier <= VOID_SIGNATURE_LEAST:
        modifier = max(modifier + 1, VOID_SIGNATURE_LEAST)
    if modifier != moving:
        steps.note("Target modifier", modifier, "with concealment", "{} + {}", moving, modifier - moving)
    return modifier


class _ExplosionRisk:
    """Tells in which locations an explosion would be the end of a 'Mech."""

    def __init__(self, mech: Mech, inventory: Inventory) -> None:
        self._clan = mech.clan
        self._case = {*inventory.locations_of("case"), *inventory.locations_of("casep")}
        self._case_ii = set(inventory.locations_of("caseii"))
        self._fragile = _count_side_engine_slots(mech) >= FATAL_ENGINE_SLOTS

    def exposes(self, location: str) -> bool:
        """Tell whether explosive items in this location cost points."""
        if location in self._case_ii:
            return False
        cased = self._clan or location in self._case
        if location in ("left_torso", "right_torso"):
            return self._fragile or not cased
        if location.endswith("arm"):
            return not cased and self.exposes(location.replace("arm", "torso"))
        return True

    def exposes_shield(self, location: str) -> bool:
        """Tell whether a Blue Shield costs a point for this location. Its rule for arms is its own."""
        if not location.endswith("arm"):
            return location != "head" and self.exposes(location)
        if self._clan or location in self._case_ii:
            return False
        return self._fragile or self._case.isdisjoint((location, location.replace("arm", "torso")))


def _total_explosives(mech: Mech, modifiers: WeaponModifiers, steps: StepRecorder) -> Exact:
    """Add up the points lost for each slot of each explosive item that has a slot in an exposed location."""
    inventory = modifiers.inventory
    charged = [
        part for part in inventory.by_role["weapon"] if modifiers.aids.get(part.number) == "ppc_capacitor"
    ]
    shielded = "blue_shield" in inventory.gear
    if not (inventory.explosive or shielded):
        return 0
    exposure = _ExplosionRisk(mech, inventory)
    exposed = [part for part in (*inventory.explosive, *charged) if _is_exposed(part, exposure)]
    terms = _charge_listed_slots(exposed) if _lists_slots(mech) else _charge_usual_slots(mech, exposed, steps)
    if shielded:
        terms.append(("Blue Shield", sum(map(exposure.exposes_shield, mech.structure))))
    return steps.add("Explosives", terms, "each exposed slot costs 15 for ammunition, or 1")


def _is_exposed(part: ValuedItem, exposure: _ExplosionRisk) -> bool:
    return any(map(exposure.exposes, part.mount.locations))


def _find_slot_cost(part: ValuedItem) -> int:
    # A PPC has no figure of its own: it explodes only with a capacitor.
    return part.figures.explosive or 1


def _charge_listed_slots(parts: list[ValuedItem]) -> list[tuple[str, Exact]]:
    """Charge for each slot once: on a superheavy 'Mech, two bins may share one."""
    terms: list[tuple[str, Exact]] = []
    charged: set[tuple[str, int]] = set()
    for part in parts:
        slots = part.mount.slots[:1] if "one_explosive_slot" in part.figures.flags else part.mount.slots
        before = len(charged)
        charged.update(slots)
        terms.append((part.mount.item.name, _find_slot_cost(part) * (len(charged) - before)))
    return terms


def _charge_usual_slots(mech: Mech, parts: list[ValuedItem], steps: StepRecorder) -> list[tuple[str, Exact]]:
    """Charge a design that does not list its slots. A superheavy's like bins share slots."""
    terms: list[tuple[str, Exact]] = []
    bins: Counter[tuple[str, str, int]] = Counter()
    for part in parts:
        mount = part.mount
        slots = 1 if "one_explosive_slot" in part.figures.flags else _count_slots(mech, mount)
        if isinstance(mount.item, Ammo):
            bins[mount.item.name, mount.location, _find_slot_cost(part)] += slots
        else:
            if not mount.slots:
                steps.assume("Explosive slots", slots, "the usual number for the {}", mount.item.name)
            terms.append((mount.item.name, _find_slot_cost(part) * slots))
    for (name, location, cost), count in bins.items():
        slots = fit_slots(count, mech.tons)
        where = location.replace("_", " ")
        steps.assume("Explosive slots", slots, "{} where the design lists it, in the {}", name, where)
        terms.append((name, cost * slots))
    return terms


def _rate_offense(
    mech: Mech, modifiers: WeaponModifiers, movement: _MechMovement, remains: Remains, steps: StepRecorder
) -> Exact:
    """Give a 'Mech's offense."""
    inventory = modifiers.inventory
    limit = _find_heat_limit(mech, inventory, movement, remains, steps)
    terms = [
        ("weapons", total_within_heat(rate_weapons(modifiers, _find_facing, steps), limit, steps)),
        ("ammunition", total_ammunition(inventory, steps)),
        ("equipment", total_equipment(inventory, steps, modifiers.enhanced_arms)),
        ("weight", _value_weight(mech, modifiers, steps)),
    ]
    off_the_ground = movement.airmech or max(movement.jump, movement.umu)
    offense = apply_speed(steps, terms, movement.run + ceil_div(off_the_ground, 2))
    advanced = mech.advanced_fire_control or "advanced_firecontrol" in inventory.gear
    if "industrial" in mech.cockpit and not advanced:
        rule = "an industrial cockpit without advanced fire control"
        return steps.note("Offense", offense * POOR_FIRE_CONTROL, rule, "{} × 0.9", offense)
    return offense


def _find_facing(mount: Mount) -> str:
    if mount.turret or find_firing_location(mount).endswith("arm"):
        return NEITHER
    return REAR if mount.rear else FRONT


def _value_weight(mech: Mech, modifiers: WeaponModifiers, steps: StepRecorder) -> Exact:
    factor: Exact = 1
    if enhanced := modifiers.inventory.locations_of("actuator_enhancement_system"):
        legs = {location for location in mech.structure if location.endswith("leg")}
        for_legs = ENHANCED_LEGS_TENTHS.get(len(legs), 0) if legs.issubset(enhanced) else 0
        factor = Fraction(10 + len(modifiers.enhanced_arms) + for_legs, 10)
    for flag, myomer in MYOMER_FACTORS.items():
        if flag in modifiers.inventory.gear:
            factor *= myomer
    tons = int(mech.tons)
    if factor == 1:
        return tons
    return steps.note("Weight value", tons * factor, "with its actuators and myomer", "{} × {}", tons, factor)


def _find_heat_limit(
    mech: Mech, inventory: Inventory, movement: _MechMovement, remains: Remains, steps: StepRecorder
) -> Exact:
    """Give the heat at which further weapons count half."""
    sinks = mech.heat_sinks if remains.heat_sinks is None else remains.heat_sinks
    pods = sum(part.mount.item.id == "Coolant Pod" for part in inventory.by_role["ammo"])
    terms: list[tuple[str, Exact]] = [
        ("allowance", HEAT_ALLOWANCE),
        ("sinks", _find_dissipation(mech, sinks, remains)),
        ("movement", -_find_movement_heat(mech, inventory, movement)),
        ("radical sinks", find_radical_sink_bonus(inventory, sinks)),
        ("coolant pods", ceil_div(sinks * pods, 5)),
    ]
    if _is_standard_lam(mech):
        terms.append(("LAM", 3))
    if mech.armor_type == "stealth":
        terms.append(("stealth armor", -STEALTH_HEAT))
    if remains.engine_hits and mech.engine not in COOL_ENGINES:
        terms.append(("engine hits", -ENGINE_HIT_HEAT * remains.engine_hits))
    terms += [term for flag, term in SYSTEM_HEAT.items() if flag in inventory.gear]
    return steps.add("Heat limit", terms, "weapons count half once it is reached")


def _find_dissipation(mech: Mech, sinks: int, remains: Remains) -> int:
    if sinks == mech.heat_sinks:
        return mech.dissipation
    mounts = tuple(mount for _, mount in list_working_mounts(mech, remains))
    return replace(mech, heat_sinks=sinks, mounts=mounts).dissipation


def _find_movement_heat(mech: Mech, inventory: Inventory, movement: _MechMovement) -> int:
    if movement.airmech:
        return round_half_up(movement.airmech, 3)
    if mech.engine in COOL_ENGINES or "scm" in inventory.gear:
        running = 0
    else:
        running = 6 if mech.engine == "xxl" else 2
    if movement.hot_jets is None:
        return running
    return max(running, _find_jumping_heat(mech, inventory, movement.hot_jets))


def _find_jumping_heat(mech: Mech, inventory: Inventory, jets: int) -> int:
    heat, least = jets, 3
    if "Improved Jump Jet" in inventory.gear:
        heat = ceil_div(jets, 2)
    elif "ISPrototypeImprovedJumpJet" in inventory.gear:
        heat, least = 2 * jets, 6
    return max(2 * heat, 6) if mech.engine == "xxl" else max(heat, least)


def _lists_slots(mech: Mech) -> bool:
    """Tell whether the design gives every slot, as an `.mtf` does. YAML has those of a few items at most."""
    return any(mount.slots and "system" in mount.item.flags and not mount.armored for mount in mech.mounts)


def _count_side_engine_slots(mech: Mech) -> int:
    """Count the engine's slots in one side torso: those that the design lists, or else its type's."""
    listed = [mount.location for mount in mech.mounts if mount.item.id == "Engine"].count("left_torso")
    if listed or _lists_slots(mech):
        return min(listed, MOST_SIDE_SLOTS)
    return count_usual_engine_slots(mech.engine, mech.clan_engine, mech.tons)


def _count_slots(mech: Mech, mount: Mount) -> int:
    """Count an item's slots: those that the design lists, or else the usual number."""
    item = mount.item
    if mount.slots:
        return len(mount.slots)
    if isinstance(item, Ammo):
        return count_bins(mount)
    if item.id in SLOTS_BY_TONS:
        tons_a_slot, more = SLOTS_BY_TONS[item.id]
        return fit_slots(ceil_div(mech.tons, tons_a_slot) + more, mech.tons)
    return fit_slots(item.slots or ceil_div(mount.size or 1), mech.tons)
