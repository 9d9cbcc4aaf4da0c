"""A 'Mech's movement points, as Battle Value counts them."""

from typing import NamedTuple

from generator.games.battletech.battle_value.armor import find_armor_type
from generator.games.battletech.battle_value.inventory import Inventory
from generator.games.battletech.battle_value.mech.slots import _lists_slots
from generator.games.battletech.battle_value.movement import find_running_mp
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import ceil_div

LIGHT_WING_TONS = 55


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
