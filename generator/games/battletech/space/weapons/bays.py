"""A large craft's weapon bays. Each keeps its own boundaries, class, arc and ammunition."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import name_round
from generator.games.battletech.model.arcs import bay_numbers
from generator.games.battletech.model.munitions import CHOSEN
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.weapons.ammunition import (
    AmmunitionSupply,
    RoundsLeft,
    VolleyCount,
    count_volleys,
    list_ammunition_faults,
    list_supplies,
)
from generator.games.battletech.space.weapons.attacks import Attack, AttackDamage, convert_volley
from generator.games.battletech.space.weapons.guns import (
    Battery,
    Magazine,
    MountedGun,
    count_guns,
    count_rounds_by_bay,
    list_mounted_guns,
    name_battery,
)
from generator.games.battletech.space.weapons.reach import Reach, list_reaches
from generator.games.battletech.space.weapons.shots import Volley, list_volleys, list_weapon_cautions
from generator.model.text import humanize
from generator.rules.calculation_log import CalculationLog


class NativeBay(NamedTuple):
    """A bay in Total Warfare terms."""

    # The `Mount.bay` of its weapons.
    key: int
    # Its place on the sheet, from 1.
    number: int
    arc: str
    # The weapons that are left; all, where none is.
    guns: Battery
    lost: Battery
    destroyed: bool
    magazine: Magazine
    volleys: list[Volley]

    @property
    def bay_class(self) -> str:
        """The class that the bay's weapons share."""
        return next(iter(self.guns)).weapon.bay_class

    @property
    def scale(self) -> str:
        """The scale of the bay's weapons: `capital` or `standard`."""
        return next(iter(self.guns)).weapon.scale


class BayRound(NamedTuple):
    """A bay's figures when it fires one kind of round."""

    attack: Attack
    ammunition: tuple[AmmunitionSupply, ...]
    nuclear: bool
    tele_operated: bool
    # What it does at each distance, by the range rule in force.
    reaches: tuple[Reach, ...]
    volleys: tuple[VolleyCount, ...]
    # Of its capital missiles: each different armor, and each different roll for their extra critical check.
    missile_armor: tuple[int, ...]
    critical_rolls: tuple[int, ...]


class Bay(NamedTuple):
    """A converted bay, with an option for each kind of round. Its own figures are those of the first."""

    name: str
    number: int
    arc: str
    bay_class: str
    scale: str
    direct_fire: bool
    sub_capital: bool
    native_heat: int
    heat: int
    native_av: tuple[Fraction, ...]
    damage: tuple[AttackDamage, ...]
    destroyed: bool
    options: tuple[BayRound, ...]
    remarks: tuple[str, ...]


def list_native_bays(design: Craft, lost_mounts: Collection[int], rules: SpaceConstants) -> list[NativeBay]:
    """Gather the weapons of each bay, in the order of the design file."""
    members: defaultdict[int | None, list[MountedGun]] = defaultdict(list)
    for mounted in list_mounted_guns(design, lost_mounts):
        members[mounted.bay].append(mounted)
    numbers, stores = bay_numbers(design), count_rounds_by_bay(design)
    found = []
    for key, mounts in members.items():
        assert key is not None
        left = count_guns(mounted for mounted in mounts if not mounted.destroyed)
        lost = count_guns(mounted for mounted in mounts if mounted.destroyed)
        guns, magazine = left or lost, stores[key]
        bay = NativeBay(
            key=key,
            number=numbers[key],
            arc=mounts[0].arc,
            guns=guns,
            lost=lost,
            destroyed=not left,
            magazine=magazine,
            volleys=list_volleys(guns, magazine, rules),
        )
        found.append(bay)
    return found


def convert_bays(
    bays: Iterable[NativeBay], left: RoundsLeft, rules: SpaceConstants, working: CalculationLog
) -> tuple[Bay, ...]:
    """Work out each bay's figures with each kind of round that it carries."""
    worked: dict[object, tuple[Attack, tuple[Reach, ...]]] = {}
    converted = []
    for bay in bays:
        name, options = name_battery(bay.guns), []
        for volley in bay.volleys:
            # Most bays have a twin, whose working is not repeated.
            key = tuple((shot.gun.weapon.id, shot.name, count) for shot, count in volley.shots), volley.name
            if key not in worked:
                label = f"Bay {bay.number}, {name}"
                worked[key] = (
                    convert_volley(volley, rules, working, label),
                    list_reaches(volley, rules, working, label),
                )
            options.append(_build_bay_round(volley, *worked[key], left, bay.key))
        converted.append(_assemble_bay(bay, name, options, rules))
    return tuple(converted)


def _build_bay_round(
    volley: Volley, attack: Attack, reaches: tuple[Reach, ...], left: RoundsLeft, bay: int
) -> BayRound:
    shots = [shot for shot, _ in volley.shots]
    return BayRound(
        attack=attack,
        ammunition=list_supplies(volley.ammunition, left, bay),
        nuclear=any("nuclear" in shot.flags for shot in shots),
        tele_operated=any("tele_operated" in shot.flags for shot in shots),
        reaches=reaches,
        volleys=count_volleys(volley, left, bay),
        missile_armor=tuple(dict.fromkeys(shot.missile_armor for shot in shots if shot.missile_armor)),
        critical_rolls=tuple(dict.fromkeys(shot.critical_roll for shot in shots if shot.critical_roll)),
    )


def _assemble_bay(bay: NativeBay, name: str, options: list[BayRound], rules: SpaceConstants) -> Bay:
    remarks = [*list_weapon_cautions(bay.guns), *list_ammunition_faults([*bay.guns, *bay.lost], bay.magazine)]
    remarks += [f"Loaded with {name_round(ammo)}." for ammo in bay.magazine if CHOSEN in ammo.flags]
    if bay.lost and not bay.destroyed:
        remarks.insert(0, f"Destroyed, and left out of its figures: {name_battery(bay.lost)}.")
    first = options[0].attack
    return Bay(
        name=name,
        number=bay.number,
        arc=bay.arc,
        bay_class=bay.bay_class,
        scale=bay.scale,
        direct_fire=rules.bay_class(bay.bay_class).fire == "direct",
        sub_capital=all("sub_capital" in gun.weapon.flags for gun in bay.guns),
        native_heat=first.native_heat,
        heat=first.heat,
        native_av=first.native_av,
        damage=first.damage,
        destroyed=bay.destroyed,
        options=tuple(options),
        remarks=tuple(remarks),
    )


def sum_heat_by_arc(bays: tuple[Bay, ...], working: CalculationLog) -> dict[str, int]:
    """Add up the native heat of each arc's working bays, each firing its hottest round."""
    heats: defaultdict[str, list[int]] = defaultdict(list)
    for bay in sorted(bays, key=lambda bay: bay.number):
        hottest = max(option.attack.native_heat for option in bay.options)
        heats[bay.arc].append(0 if bay.destroyed else hottest)
    totals = {}
    for arc, each in heats.items():
        name, formula = f"Native heat, {humanize(arc)}:", " + ".join(map(str, each))
        totals[arc] = working.note(name, sum(each), formula, "Heat and ranges 1: the arc's bays")
    return totals
