"""A squadron's weapon groups, one for each type of weapon in each arc: their damage and their heat.

A roll of 2d6 on the cluster table says how many of a group's guns hit. The group's ladder has a rung with the
damage for each such number.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.space.squadron.fighters import ConvertedFighter, Fighter
from generator.games.battletech.space.squadron.weapon_criticals import (
    SQUADRON_ARC,
    TRACK_ENDING,
    count_after_criticals,
)
from generator.games.battletech.space.tables.constants import SpaceConstants, load_constants
from generator.games.battletech.space.tables.play import ROLLS
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.games.battletech.space.weapons.attacks import (
    Attack,
    AttackDamage,
    convert_volley,
    format_by_range,
    with_weapon_count,
)
from generator.games.battletech.space.weapons.guns import GunType, MountedGun, count_rounds_by_bay
from generator.games.battletech.space.weapons.reach import RangeArrow
from generator.games.battletech.space.weapons.shots import (
    Volley,
    WeaponShot,
    list_volleys,
    list_weapon_cautions,
)
from generator.model import limits
from generator.model.house import HouseRules
from generator.model.text import join_with_dots
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog, Step

SQUADRON_ARCS = ("nose", "wing", "aft", "fuselage")


class DamageRung(NamedTuple):
    """The damage and attack value when this many weapons hit, and the heat when this many fire."""

    weapons: int
    damage: AttackDamage
    native_av: Fraction
    native_heat: int


class DamageLadder(NamedTuple):
    """A group's damage for each number of hits, with one kind of round, in the brackets that share it."""

    round: str
    brackets: tuple[str, ...]
    to_hit: int
    playtest: bool
    rungs: tuple[DamageRung, ...]
    # The last hex before those brackets, and an arrow for each.
    after: int
    arrows: tuple[RangeArrow, ...]

    def name_with_round(self, weapon: str) -> str:
        """Give a weapon's name, with this ladder's kind of round if there is a choice."""
        return f"{weapon} ({self.round})" if self.round else weapon


class SquadronGroup(NamedTuple):
    """One type of weapon in one arc, across the squadron."""

    name: str
    arc: str
    scale: str
    # For each fighter: what it was built with, what it has left, and what the next weapon critical leaves.
    mounted: tuple[int, ...]
    quantities: tuple[int, ...]
    after_critical: tuple[int, ...]
    # The guns of the active fighters.
    total: int
    ladders: tuple[DamageLadder, ...]
    note: str
    # Whether its guns are anti-missile systems.
    defends: bool


class FighterShare(NamedTuple):
    """The weapons that one fighter brings to a group."""

    unit: Unit[Craft]
    fighter: Fighter
    mounts: list[MountedGun]

    @property
    def faces_rear(self) -> bool:
        """Whether any of the weapons is on a wing and fires aft."""
        return any(mounted.arc.endswith("_rear") for mounted in self.mounts)


class RollSpan(NamedTuple):
    """A number of neighbouring rolls on which the same number of guns hit, and the rung for that number."""

    rolls: int
    rung: DamageRung


class HeatTotal(NamedTuple):
    """The heat of firing all that bears on a target at some distance."""

    # forward or aft.
    arc: str
    first_hex: int
    last_hex: int
    heat: int
    # With the heat that is carried over, less the dissipation; and what that adds to the control roll.
    excess: int
    control: int


def build_weapon_groups(
    members: Sequence[ConvertedFighter], house: HouseRules, working: CalculationLog
) -> tuple[SquadronGroup, ...]:
    """Gather the fighters' identical weapons, arc by arc."""
    shares: defaultdict[tuple[str, GunType], list[FighterShare]] = defaultdict(
        lambda: [FighterShare(member.unit, member.fighter, []) for member in members]
    )
    for index, member in enumerate(members):
        for mounted in member.guns:
            shares[SQUADRON_ARC.get(mounted.arc, mounted.arc), mounted.gun][index].mounts.append(mounted)
    names = _name_guns({gun for _, gun in shares})
    in_order = sorted(shares, key=lambda key: _rank_group(*key))
    return tuple(
        _build_group(names[gun], arc, gun, shares[arc, gun], house, working) for arc, gun in in_order
    )


def _name_guns(guns: set[GunType]) -> dict[GunType, str]:
    """Name each type of gun, with "(Clan)" after a Clan weapon that shares its name with another."""
    shared = Counter(gun.name for gun in guns)
    namesakes = {gun for gun in guns if shared[gun.name] > 1 and gun.weapon.tech == "Clan"}
    return {gun: f"{gun.name} (Clan)" if gun in namesakes else gun.name for gun in guns}


def _rank_group(arc: str, gun: GunType) -> tuple[int, int, str]:
    """Give the key that sorts groups by arc, and within an arc by longest reach."""
    return SQUADRON_ARCS.index(arc), -sum(map(bool, gun.weapon.av)), gun.name


def _build_group(
    name: str, arc: str, gun: GunType, shares: list[FighterShare], house: HouseRules, working: CalculationLog
) -> SquadronGroup:
    label, left = f"{name}, {arc}", [_count_weapons_left(share, arc) for share in shares]
    limits.check(sum(left), limits.SQUADRON_GROUP, f"{gun.name} weapons in one group", shares[0].unit.place)
    armed = [(share, count) for share, count in zip(shares, left, strict=True) if count]
    magazine: Counter[Ammo] = sum(
        (count_rounds_by_bay(share.unit.design)[None] for share, _ in armed), Counter()
    )
    active = [count for share, count in armed if share.fighter.counted]
    total = working.note(
        f"{label}, weapons:", sum(active), " + ".join(map(str, active)) or "none", "Squadrons 3"
    )
    ladders: tuple[DamageLadder, ...] = ()
    for volley in list_volleys({gun: 1}, magazine, load_constants(house)):
        ladders += _list_ladders(volley, sum(left), house, working, label)
    return SquadronGroup(
        name=name,
        arc=arc,
        scale=gun.weapon.scale,
        mounted=tuple(len(share.mounts) for share in shares),
        quantities=tuple(left),
        after_critical=tuple(_count_weapons_left(share, arc, further_hits=1) for share in shares),
        total=total,
        ladders=ladders,
        note=_describe_group(gun, shares, ladders),
        defends=gun.weapon.bay_class == "ams",
    )


def _count_weapons_left(share: FighterShare, arc: str, further_hits: int = 0) -> int:
    """Count a fighter's weapons that can fire in a group, after its criticals and any `further_hits`."""
    if share.fighter.status == "destroyed" or share.fighter.condition.gone("fcs"):
        return 0
    whole = sum(not mounted.destroyed for mounted in share.mounts)
    track = share.fighter.criticals.get(arc + TRACK_ENDING)
    if track is None:
        return whole
    return count_after_criticals(whole, track.crossed + further_hits, len(track.boxes))


def _list_ladders(
    volley: Volley, most: int, house: HouseRules, working: CalculationLog, label: str
) -> tuple[DamageLadder, ...]:
    """Give a ladder of up to `most` weapons for each span of range that has its own damage."""
    ladders, steps = _build_cached_ladders(volley.name, volley.shots, most, house, label)
    working.steps += steps
    return ladders


@lru_cache(maxsize=256)
def _build_cached_ladders(
    name: str, shots: tuple[tuple[WeaponShot, int], ...], most: int, house: HouseRules, label: str
) -> tuple[tuple[DamageLadder, ...], list[Step]]:
    """Build the ladders of a volley, with the steps of their calculation.

    They are cached because the squadrons of a large force mostly have the same groups.
    """
    working = CalculationLog()
    ladders = tuple(_build_ladders(Volley(name, shots, {}), most, load_constants(house), working, label))
    return ladders, working.steps


def _build_ladders(
    volley: Volley, most: int, rules: SpaceConstants, working: CalculationLog, label: str
) -> Iterator[DamageLadder]:
    attacks = [_convert_attack(volley, n, rules, working, f"{n} × {label}") for n in range(1, most + 1)]
    if not attacks:
        return
    one, ends = attacks[0], rules.ranges[volley.weapon.scale]
    for rungs, run in groupby(range(len(rules.brackets)), lambda band: _list_rungs(attacks, band)):
        bands = list(run)
        if rungs[0].damage:
            yield DamageLadder(
                round=volley.name,
                brackets=tuple(rules.brackets[band] for band in bands),
                to_hit=one.to_hit,
                playtest=one.playtest,
                rungs=rungs,
                after=ends[bands[0] - 1] if bands[0] else 0,
                arrows=tuple(RangeArrow(ends[b], rules.range_modifiers[b] + one.to_hit, b) for b in bands),
            )


def _convert_attack(
    volley: Volley, count: int, rules: SpaceConstants, working: CalculationLog, label: str
) -> Attack:
    """Convert the attack of `count` weapons. The sheet prints native heat, so that is the heat logged."""
    attack = convert_volley(with_weapon_count(volley, count), rules, working, label, logs_heat=False)
    formula = f"{count} × {attack.native_heat // count}"
    working.note(f"{label}, native heat:", attack.native_heat, formula, "Heat is for each weapon fired")
    return attack


def _list_rungs(attacks: list[Attack], bracket: int) -> tuple[DamageRung, ...]:
    return tuple(
        DamageRung(count, attack.damage[bracket], attack.native_av[bracket], attack.native_heat)
        for count, attack in enumerate(attacks, 1)
    )


def _describe_group(gun: GunType, shares: list[FighterShare], ladders: tuple[DamageLadder, ...]) -> str:
    """Word the note under a group: what its figures leave out, and anything unusual about its weapons."""
    notes = [caution.removesuffix(".") for caution in list_weapon_cautions([gun])]
    if gun.weapon.bay_class == "ams":
        defense = format_by_range(gun.weapon.av)
        notes.append(f"These make no attack. Each has defense {defense} against missiles")
    if gun.weapon.scale == "capital":
        notes.append("These deal capital damage")
    if rear := [f"#{share.fighter.number}" for share in shares if share.faces_rear]:
        notes.append(f"This includes the rear-facing wing guns of {', '.join(rear)}")
    if any(ladder.playtest for ladder in ladders):
        notes.append("Override gives no damage for this launcher, so ours is from its AV")
    return join_with_dots(notes)


def list_heat_totals(
    groups: Sequence[SquadronGroup], dissipation: int, carried: int
) -> tuple[HeatTotal, ...]:
    """Total the heat forward for each span of range, and aft for its nearest."""
    firing = [group for group in groups if group.total and group.ladders]
    forward = list(_sum_heat_by_range([group for group in firing if group.arc != "aft"]))
    aft = list(_sum_heat_by_range([group for group in firing if group.arc == "aft"]))
    totals = []
    for arc, spans in (("forward", forward), ("aft", aft[:1])):
        for first, last, heat in spans:
            excess = max(heat + carried - dissipation, 0)
            control = ceil_div(excess, load_squadron_rules().heat_per_control_step)
            totals.append(HeatTotal(arc, first, last, heat, excess, control))
    return tuple(totals)


def _sum_heat_by_range(groups: Sequence[SquadronGroup]) -> Iterator[tuple[int, int, int]]:
    """Yield the first and the last hex of each span, and the heat of all the guns that reach it."""
    by_reach: defaultdict[int, int] = defaultdict(int)
    for group in groups:
        reach = max(ladder.arrows[-1].last for ladder in group.ladders)
        by_reach[reach] += max(ladder.rungs[group.total - 1].native_heat for ladder in group.ladders)
    first, heat = 1, sum(by_reach.values())
    for reach in sorted(by_reach):
        if by_reach[reach]:
            yield first, reach, heat
            first, heat = reach + 1, heat - by_reach[reach]


def list_possible_gun_counts(group: SquadronGroup) -> set[int]:
    """List the numbers of guns that losses, launches and weapon criticals can leave firing."""
    counts = {0}
    for whole, halved in zip(group.quantities, group.after_critical, strict=True):
        counts = {count + own for count in counts for own in (0, halved, whole)}
    return counts - {0}


def list_roll_spans(ladder: DamageLadder, count: int) -> list[RollSpan]:
    """List what the rolls from 2 to 12 do when `count` guns fire, with equal neighbours joined."""
    return [
        RollSpan(len(list(rolls)), ladder.rungs[hits - 1])
        for hits, rolls in groupby(count_guns_that_hit(count))
    ]


def count_guns_that_hit(count: int) -> list[int]:
    """Give how many of so many guns hit, for each roll. One roll serves all the parts of a large group."""
    rows = [load_squadron_rules().cluster[size] for size in split_into_cluster_sizes(count)]
    return [sum(hits) for hits in zip(*rows, strict=True)] or [count] * len(ROLLS)


def split_into_cluster_sizes(count: int) -> list[int]:
    """Split a number of guns into sizes that the cluster table has, the largest first."""
    sizes = []
    while count > 1:
        # One gun left over would have no row.
        size = max(size for size in load_squadron_rules().cluster if size <= count and count - size != 1)
        sizes.append(size)
        count -= size
    return sizes
