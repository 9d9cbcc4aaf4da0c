"""Equips a ship: takes its options, applies their effects, and makes the roster's corrections."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from generator.games.gothic.fitting.commanders import EquippedCommander, apply_renown, list_commanders_aboard
from generator.games.gothic.fitting.purchases import (
    PricedOption,
    Purchases,
    make_purchases,
    warn_of_unknown_effects,
)
from generator.games.gothic.model.changes import Effect, apply_changes, is_shown, read_first_number
from generator.games.gothic.model.designs import GothicHull, GothicShip, GothicWeapon, NamedRule, Option
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.armament import WeaponLine, read_lines
from generator.games.gothic.rules.campaign import (
    Award,
    AwardRecipient,
    Renown,
    list_award_effects,
    list_awards,
    read_renown,
)
from generator.games.gothic.rules.effects import (
    AppliedEffect,
    apply_to_hull,
    apply_to_weapons,
    list_effects_on,
)
from generator.model.errors import CardwrightError
from generator.model.text import alphanumeric_key
from generator.model.unit import Unit
from generator.rules.rejected_values import RejectedValues

T = TypeVar("T", GothicHull, GothicWeapon)
MARINE_CREW = "chaos space marine crew"


class EquippedShip(NamedTuple):
    """A ship with its options taken, its figures still as written."""

    hull: GothicHull
    weapons: tuple[GothicWeapon, ...]
    rules: tuple[NamedRule, ...]
    base_points: int
    options: tuple[PricedOption, ...]
    leadership: int | None
    # Those of its options and its commanders. The hull and the weapons have theirs already.
    effects: tuple[AppliedEffect, ...]
    commanders: tuple[EquippedCommander, ...]
    fleet_list: str
    not_offered: tuple[str, ...]
    errata: tuple[str, ...]
    warnings: tuple[str, ...]
    recipient: AwardRecipient
    # What it has earned in a campaign, and the renown of a commander who is one of its options.
    awards: tuple[Award, ...]
    renown: Renown | None
    # The strength of its bays, by which some options are priced.
    priced_bays: int
    corrected: tuple[str, ...] = ()

    def has_award(self, key: str) -> bool:
        """Tell whether it has earned a refit or a crew skill."""
        return any(award.key == key for award in self.awards)

    def find_options(self, pattern: str) -> list[PricedOption]:
        """List its options whose names match a pattern."""
        return [option for option in self.options if re.search(pattern, option.name, re.I)]


def equip_ship(
    unit: Unit[GothicShip], rejections: RejectedValues, shares_price: bool = False
) -> EquippedShip:
    """Take the ship's options and commanders, and make the roster's corrections.

    With `shares_price`, another ship has paid for what their squadron buys once.
    """
    ship, commanders = unit.design, list_commanders_aboard(unit)
    faction = unit.choices.get("faction") or ship.faction
    renown = read_renown(unit.choices, faction)
    bought = make_purchases(ship.fit._replace(name=ship.name), unit, rejections)
    bought = apply_renown(bought, renown, faction, is_commander=False)
    options = bought.options
    hull = next((option.hull for option in reversed(options) if option.hull), None)
    if hull is None:
        raise CardwrightError(
            f"{ship.name} has no figures for this choice of options.", "Choose other options.", unit.place
        )

    circumstances = bought.describe_circumstances(hull.type)
    effects = _gather_effects(bought, commanders, circumstances)
    hull = _apply_modifiers(hull, bought.counts)
    shown = [weapon for weapon in _list_weapons(options) if is_shown(weapon.changes, bought.counts)]
    weapons = [_apply_modifiers(weapon, bought.counts) for weapon in shown]
    weapons = apply_to_weapons(weapons, effects)

    # Awards depend on what the ship is before any of them.
    lines = read_lines(weapons)
    recipient = _build_recipient(faction, hull, lines)
    awards = list_awards(unit, recipient, rejections)
    earned = list_award_effects(awards)
    effects, weapons = (*effects, *earned), apply_to_weapons(weapons, earned)
    hull, unapplied = apply_to_hull(hull, effects)

    bays = sum(line.value or 0 for line in lines if line.sort == "bay")
    own, *fitted = bought.price_options(circumstances, bays, shares_price)
    for effect, _, source in list_effects_on(effects, "flagship_points"):
        fitted.append(PricedOption(f"for {source}", read_first_number(effect.value), commander=True))

    upgrades = [option for each in commanders for option in each.purchases.options[1:]]
    upgrade_rules = [
        rule for each in commanders for rule in each.purchases.list_rules(each.purchases.options[1:])
    ]
    unknown = [*bought.unknown, *(option.name for option in upgrades if option.unknown), *unapplied]
    equipped = EquippedShip(
        hull=hull,
        weapons=tuple(weapons),
        rules=tuple(dict.fromkeys([*bought.rules, *upgrade_rules])),
        base_points=own.points,
        options=tuple(fitted),
        leadership=next((option.leadership for option in reversed(options) if option.leadership), None),
        effects=effects,
        commanders=tuple(commanders),
        fleet_list=bought.fleet_list,
        not_offered=bought.not_offered,
        errata=tuple(dict.fromkeys(note for option in options for note in option.errata)),
        warnings=(*warn_of_unknown_effects(unknown), *_warn_of_full_groups(bought)),
        recipient=recipient,
        awards=awards,
        renown=renown,
        priced_bays=bays,
    )
    return _apply_corrections(equipped, unit, rejections)


def _build_recipient(faction: str, hull: GothicHull, lines: list[WeaponLine]) -> AwardRecipient:
    return AwardRecipient(
        faction=faction,
        type=notation.parse_ship_type(hull.type) or hull.type,
        hits=notation.parse_number(hull.hits) or 0,
        speeds=notation.parse_speeds(hull.speed) or (0,),
        sorts=frozenset(line.sort for line in lines),
    )


def _gather_effects(
    bought: Purchases, commanders: list[EquippedCommander], circumstances: str
) -> tuple[AppliedEffect, ...]:
    """Gather the effects of a ship's options and commanders.

    A ship gains once from a mark, even if its commander bears the same one.
    """
    effects = list(bought.list_effects(circumstances))
    marks = {each.source for each in effects if each.source.startswith("Mark of")}
    for commander in commanders:
        effects += [
            each for each in commander.purchases.list_effects(circumstances) if each.source not in marks
        ]
    crews = [option.name for option in bought.options if MARINE_CREW in option.name.lower()]
    return (*effects, *(AppliedEffect(Effect("leadership", "add", "1"), 1, crew) for crew in crews[:1]))


def _warn_of_full_groups(bought: Purchases) -> Iterator[str]:
    """Warn of each group of which too many options are taken.

    Weapons count each time that they are taken. Any other option counts once.
    """
    counts = {id(each.option): each.times if each.option.weapons else 1 for each in bought.taken}
    for group in bought.options[0].walk():
        if group.is_group and group.most and group.most > 1:
            taken = sum(counts.get(id(member), 0) for member in group.members)
            if taken > group.most:
                yield f"It may have at most {group.most} of the options under {group.name}, and has {taken}."


def _list_weapons(options: list[Option]) -> Iterator[GothicWeapon]:
    """Yield the weapons of a ship and its options.

    Some files list a weapon on the ship and again in the free choice that keeps it, and it counts once.
    """
    ship, *others = options
    yield from ship.weapons
    for option in others:
        yield from (weapon for weapon in option.weapons if option.points or weapon not in ship.weapons)


def _apply_modifiers(line: T, counts: Mapping[str, int]) -> T:
    """Apply a catalogue's modifiers to a hull or a weapon."""
    figures: dict[str, Any] = {
        change.figure: apply_changes(change.figure, getattr(line, change.figure), line.changes, counts)
        for change in line.changes
        if change.figure in line._fields
    }
    return line._replace(**figures, changes=())


def _apply_corrections(
    ship: EquippedShip, unit: Unit[GothicShip], rejections: RejectedValues
) -> EquippedShip:
    """Apply the `corrections` and the `points` of a roster's entry, and note what they changed."""
    corrections = unit.choices.get("corrections", {})
    figures = {key: corrections[key] for key in GothicHull._fields if corrections.get(key)}
    weapons: list[GothicWeapon | None] = [*ship.weapons]
    for name, changed in corrections.get("armament", {}).items():
        with rejections.catching():
            index = _find_weapon_index(name, ship.weapons, unit)
            weapons[index] = ship.weapons[index]._replace(**changed)
    for name in corrections.get("remove", ()):
        with rejections.catching():
            weapons[_find_weapon_index(name, ship.weapons, unit)] = None
    weapons += [GothicWeapon(**added) for added in corrections.get("add", ())]
    points = corrections.get("points", unit.points)
    corrected = list(figures)
    if any(corrections.get(key) for key in ("armament", "add", "remove")):
        corrected.append("armament")
    if points is not None:
        corrected.append("points")
    return ship._replace(
        hull=ship.hull._replace(**figures),
        weapons=tuple(filter(None, weapons)),
        base_points=ship.base_points if points is None else points,
        corrected=tuple(corrected),
    )


def _find_weapon_index(name: str, weapons: tuple[GothicWeapon, ...], unit: Unit[GothicShip]) -> int:
    """Find the line that a correction names.

    The second of two lines of one name is "Port weapons battery 2".
    """
    seen: Counter[str] = Counter()
    names = []
    for weapon in weapons:
        seen[weapon.name] += 1
        names.append(weapon.name if seen[weapon.name] == 1 else f"{weapon.name} {seen[weapon.name]}")
    keys = [*map(alphanumeric_key, names)]
    if alphanumeric_key(name) not in keys:
        cause = f'{unit.design.name} has no weapon "{name}" to correct.'
        raise CardwrightError(
            cause, f"Its weapons are: {'; '.join(names) or 'none'}.", unit.place_of("corrections")
        )
    return keys.index(alphanumeric_key(name))
