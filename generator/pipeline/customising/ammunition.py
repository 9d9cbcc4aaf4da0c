"""Which weapons have nothing to fire, which bins have no weapon, and a first load for a weapon."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Ammo, Weapon, munitions
from generator.model.nested import put
from generator.pipeline.customising.editable import WITH_BAYS, DesignData, EditableDesign
from generator.pipeline.customising.fittings import FittedItem

# For each weapon, on a design that counts rounds and not bins.
USUAL_ROUNDS = 10


class AmmunitionOffer(NamedTuple):
    """Ammunition to offer a weapon: its keys within the weapon's line, their value, and the shots."""

    keys: tuple[str, str]
    amount: int
    shots: int


def offer_ammunition(
    fitting: FittedItem, fittings: Sequence[FittedItem], design: BattleTech
) -> AmmunitionOffer | None:
    """Give a first load for a weapon that needs ammunition and has none."""
    weapon = fitting.item
    if not isinstance(weapon, Weapon) or not _needs_ammunition(weapon, design):
        return None
    if any(ammo.fits(weapon) for other in _sharing(fitting, fittings) for ammo in _bins_of(other, design)):
        return None
    munition, ammo = next(iter(munitions(weapon, design.clan).items()))
    if design.kind in (*WITH_BAYS, BattleTechKind.PROTOMECH):
        rounds = USUAL_ROUNDS * int(fitting.keys.get("count", 1))
        return AmmunitionOffer(("shots", munition), rounds, rounds)
    return AmmunitionOffer(("ammo", munition), 1, ammo.shots)


def add_ammunition(editable: EditableDesign, fitting: FittedItem, load: AmmunitionOffer) -> DesignData:
    """Give the design's keys with a weapon's line loaded."""
    return put(editable.data, (*fitting.path, *load.keys), str(load.amount))


def is_spare(fitting: FittedItem, fittings: Sequence[FittedItem]) -> bool:
    """Tell whether a line is ammunition for a weapon that the design lacks."""
    ammo = fitting.item
    if not isinstance(ammo, Ammo) or "bomb" in ammo.flags or ammo.ammo_type == "coolant_pod":
        return False
    weapons = (other.item for other in _sharing(fitting, fittings))
    return not any(isinstance(weapon, Weapon) and ammo.fits(weapon) for weapon in weapons)


def _needs_ammunition(weapon: Weapon, design: BattleTech) -> bool:
    """A one-shot weapon comes loaded, and a suit counts only its missiles."""
    if design.kind is BattleTechKind.BATTLE_ARMOR and "missile" not in weapon.flags:
        return False
    return "one_shot" not in weapon.flags and bool(munitions(weapon, design.clan))


def _sharing(fitting: FittedItem, fittings: Sequence[FittedItem]) -> list[FittedItem]:
    """A large craft's weapon is fed from its own bay, and any other from the whole unit."""
    return [other for other in fittings if other.bay == fitting.bay]


def _bins_of(fitting: FittedItem, design: BattleTech) -> list[Ammo]:
    if isinstance(fitting.item, Ammo):
        return [fitting.item]
    if not isinstance(fitting.item, Weapon):
        return []
    loaded = {**fitting.keys.get("ammo", {}), **fitting.keys.get("shots", {})}
    return [munitions(fitting.item, design.clan)[munition] for munition in loaded]
