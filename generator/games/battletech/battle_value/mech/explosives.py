"""What a 'Mech loses for the things in it that can explode."""

from collections import Counter

from generator.games.battletech.battle_value.inventory import Inventory, ValuedItem
from generator.games.battletech.battle_value.mech.slots import (
    _count_side_engine_slots,
    _count_slots,
    _lists_slots,
    fit_slots,
)
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.weapons import WeaponModifiers
from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.equipment import Ammo
from generator.rules.arithmetic import Exact

# With so many engine slots in a side torso, its loss is the 'Mech's, CASE or no CASE.
FATAL_ENGINE_SLOTS = 3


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


def _total_explosives(mech: Mech, gunnery: WeaponModifiers, steps: StepRecorder) -> Exact:
    """Add up the points lost for each slot of each explosive item that has a slot in an exposed location."""
    inventory = gunnery.inventory
    charged = [
        part for part in inventory.by_role["weapon"] if gunnery.aids.get(part.number) == "ppc_capacitor"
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
        slots = fit_slots(mech, count)
        where = location.replace("_", " ")
        steps.assume("Explosive slots", slots, "{} where the design lists it, in the {}", name, where)
        terms.append((name, cost * slots))
    return terms
