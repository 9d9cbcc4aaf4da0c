"""One weapon's native figures, with each kind of round that it carries."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.model import equipment
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.space.tables.constants import RoundRule, SpaceConstants
from generator.games.battletech.space.weapons.guns import ARTEMIS_ROUNDS, Battery, GunType, Magazine
from generator.rules.arithmetic import ceil_div

NO_AV = (Fraction(0),) * 4


class WeaponShot(NamedTuple):
    """The native figures of one weapon that fires one kind of round."""

    gun: GunType
    # The round's name; empty where the weapon offers no choice.
    round: str
    av: tuple[Fraction, ...]
    heat: int
    to_hit: int
    # The last hex of each of its own range bands; empty for a standard weapon.
    bands: tuple[int, ...]
    flags: frozenset[str]
    # Whether the source doubts those bands.
    unconfirmed: bool
    missile_armor: int = 0
    critical_roll: int = 0
    # Which figure of a variable Override profile the round has.
    figure: int | None = None

    @property
    def name(self) -> str:
        """The weapon's name, with its round."""
        return f"{self.gun.name} ({self.round})" if self.round else self.gun.name


class Volley(NamedTuple):
    """A bay's or a row's weapons firing one kind of round: each shot with its count, and the ammunition."""

    name: str
    shots: tuple[tuple[WeaponShot, int], ...]
    ammunition: Magazine

    @property
    def weapon(self) -> Weapon:
        """The first weapon, whose class and scale the others share."""
        return self.shots[0][0].gun.weapon


def list_volleys(guns: Battery, magazine: Magazine, rules: SpaceConstants) -> list[Volley]:
    """List a volley for each kind of round carried that changes the figures, and at least one."""
    carried: dict[str, dict[Ammo, int]] = {}
    for ammo, count in magazine.items():
        if gun := next((gun for gun in guns if ammo.fits(gun.weapon)), None):
            carried.setdefault(_name_round_choice(gun.weapon, ammo, rules), {})[ammo] = count
    ordinary_first = sorted(carried.items(), key=lambda entry: _has_special_rounds(entry[1], rules))
    volleys = []
    for name, held in ordinary_first or [("", {})]:
        is_a_choice = bool(name) and len(carried) > 1
        volleys.append(Volley(name, tuple(_list_shots(guns, is_a_choice, held, rules)), held))
    return volleys


def _name_round_choice(weapon: Weapon, ammo: Ammo, rules: SpaceConstants) -> str:
    """Name a round as the sheet offers it, or give "" if it does not change the figures."""
    if rule := _find_round_rule(weapon, ammo, rules):
        return rule.name
    warhead = next((rules.warheads[key] for key in ammo.munition if key in rules.warheads), None)
    if warhead is None:
        return ""
    return f"{warhead.name}-T" if "tele_operated" in ammo.flags else warhead.name


def _find_round_rule(weapon: Weapon, ammo: Ammo | None, rules: SpaceConstants) -> RoundRule | None:
    """Find the rule for a launcher's round, or for its usual one. It is None where there is no choice."""
    choices = rules.rounds.get(weapon.bay_class, {})
    named = [rule for key, rule in choices.items() if ammo and key in ammo.munition]
    return next(iter(named or choices.values()), None)


def _has_special_rounds(held: Magazine, rules: SpaceConstants) -> bool:
    """Tell whether any of these rounds is nuclear, or is not its launcher's usual kind."""
    special = {key for choices in rules.rounds.values() for key in list(choices)[1:]}
    return any("nuclear" in ammo.flags or special & ammo.munition for ammo in held)


def _list_shots(
    guns: Battery, only_fed: bool, held: Magazine, rules: SpaceConstants
) -> list[tuple[WeaponShot, int]]:
    """Give each gun's shot with the rounds `held`, and its count.

    With `only_fed`, a gun that none of those rounds fits is left out.
    """
    shots = []
    for gun, count in guns.items():
        ammo = next((ammo for ammo in held if ammo.fits(gun.weapon)), None)
        if ammo or not only_fed:
            shots.append((_build_shot(gun, rules, ammo), count))
    return shots


def _build_shot(gun: GunType, rules: SpaceConstants, ammo: Ammo | None = None) -> WeaponShot:
    """Work out one gun's native figures, as its aid or its round changes them."""
    weapon = gun.weapon
    plain = WeaponShot(
        gun=gun,
        round="",
        av=_find_attack_values(gun, rules),
        heat=weapon.aero_heat,
        to_hit=0 if _is_variable_speed(weapon) else weapon.to_hit,
        bands=weapon.detailed_ranges,
        flags=weapon.flags,
        unconfirmed="detailed" in weapon.unconfirmed,
    )
    if gun.aid == "ppc_capacitor":
        return plain._replace(heat=plain.heat + rules.capacitor["heat"])
    if gun.aid == "apollo":
        return plain._replace(to_hit=plain.to_hit + rules.apollo_to_hit)
    if "mass_driver" in weapon.flags:
        return plain._replace(to_hit=rules.mass_driver_to_hit)
    if rule := _find_round_rule(weapon, ammo, rules):
        av = (Fraction(ceil_div(plain.av[0] * rule.times)),) * rule.reach + NO_AV[rule.reach :]
        return plain._replace(round=rule.name, av=av, figure=rule.figure)
    if ammo and "capital_missile" in ammo.flags:
        return _apply_capital_missile(plain, ammo, rules)
    if "ar10" in weapon.flags:
        return plain._replace(av=NO_AV, bands=())
    return plain._replace(missile_armor=weapon.missile_armor)


def _find_attack_values(gun: GunType, rules: SpaceConstants) -> tuple[Fraction, ...]:
    """Give a gun's attack value in each range bracket, with its capacitor or its Artemis."""
    weapon = gun.weapon
    table = weapon.av or NO_AV
    if gun.aid == "ppc_capacitor":
        return tuple(value and value + rules.capacitor["av"] for value in table)
    if gun.aid in ARTEMIS_ROUNDS:
        guided = (gun.aid == "artemis_v" and weapon.av_artemis_v) or weapon.av_artemis_iv
        return tuple(value and Fraction(guided or value) for value in table)
    return table


def _is_variable_speed(weapon: Weapon) -> bool:
    return weapon.damage_kind == "by_range" and "pulse" in weapon.flags


def _apply_capital_missile(plain: WeaponShot, ammo: Ammo, rules: SpaceConstants) -> WeaponShot:
    """Give a launcher's shot the damage, the heat and the ranges of the capital missile that it fires."""
    weapon = plain.gun.weapon
    launchers = (equipment.resolve(rules.warheads[k].launcher) for k in ammo.munition if k in rules.warheads)
    like = next((launcher for launcher in launchers if isinstance(launcher, Weapon)), weapon)
    return plain._replace(
        round=_name_round_choice(weapon, ammo, rules),
        av=tuple(value and ammo.missile_av for value in plain.av),
        heat=ammo.missile_heat,
        to_hit=like.to_hit,
        bands=like.detailed_ranges,
        flags=weapon.flags | ammo.flags,
        unconfirmed="detailed" in like.unconfirmed,
        missile_armor=ammo.missile_armor,
        critical_roll=ammo.missile_crit_roll,
    )


def list_weapon_cautions(guns: Iterable[GunType]) -> Iterator[str]:
    """Word what the printed figures of these weapons leave out."""
    for weapon in dict.fromkeys(gun.weapon for gun in guns):
        if not any(weapon.av):
            yield f"The {weapon.short_name} has no attack value in space."
        elif _is_variable_speed(weapon):
            yield f"The {weapon.short_name}'s own bonus to hit is unknown in space, so it is left out."
