"""A squadron's weapon groups: one for each type of weapon in each arc."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.space.attacks import (
    format_by_range,
)
from generator.games.battletech.space.constants import constants
from generator.games.battletech.space.guns import GunType, Mounted, rounds_by_bay
from generator.games.battletech.space.shots import list_volleys, weapon_cautions
from generator.games.battletech.space.squadron.ladders import Ladder, list_ladders
from generator.games.battletech.space.squadron.members import Fighter, Member
from generator.model import limits
from generator.model.house import HouseRules
from generator.model.text import join_with_dots
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

ARCS = ("nose", "wing", "aft", "fuselage")
SQUADRON_ARC = {"left_wing": "wing", "right_wing": "wing", "left_wing_rear": "aft", "right_wing_rear": "aft"}


class SquadronGroup(NamedTuple):
    """One type of weapon in one arc, across the squadron."""

    name: str
    arc: str
    scale: str
    # For each fighter: what it was built with, what it has left, and what the next weapon critical leaves.
    mounted: tuple[int, ...]
    quantities: tuple[int, ...]
    after_critical: tuple[int, ...]
    # Of active fighters.
    total: int
    ladders: tuple[Ladder, ...]
    note: str


class Share(NamedTuple):
    """One fighter's part in a group."""

    unit: Unit[Craft]
    fighter: Fighter
    mounts: list[Mounted]

    @property
    def faces_rear(self) -> bool:
        """Whether any of these is a wing weapon that fires aft."""
        return any(mounted.arc.endswith("_rear") for mounted in self.mounts)


def weapon_groups(
    members: Sequence[Member], house: HouseRules, working: CalculationLog
) -> tuple[SquadronGroup, ...]:
    """Gather the fighters' identical weapons, arc by arc."""
    shares: defaultdict[tuple[str, GunType], list[Share]] = defaultdict(
        lambda: [Share(member.unit, member.fighter, []) for member in members]
    )
    for index, member in enumerate(members):
        for mounted in member.guns:
            shares[SQUADRON_ARC.get(mounted.arc, mounted.arc), mounted.gun][index].mounts.append(mounted)
    names = _names({gun for _, gun in shares})
    in_order = sorted(shares, key=lambda key: _order(*key))
    return tuple(_group(names[gun], arc, gun, shares[arc, gun], house, working) for arc, gun in in_order)


def _group(
    name: str, arc: str, gun: GunType, shares: list[Share], house: HouseRules, working: CalculationLog
) -> SquadronGroup:
    label, left = f"{name}, {arc}", [_weapons_left(share, arc) for share in shares]
    limits.check(sum(left), limits.SQUADRON_GROUP, f"{gun.name} weapons in one group", shares[0].unit.place)
    armed = [(share, count) for share, count in zip(shares, left, strict=True) if count]
    magazine: Counter[Ammo] = sum((rounds_by_bay(share.unit.design)[None] for share, _ in armed), Counter())
    active = [count for share, count in armed if share.fighter.status == "active"]
    total = working.note(
        f"{label}, weapons:", sum(active), " + ".join(map(str, active)) or "none", "Squadrons 3"
    )
    ladders = tuple(
        ladder
        for volley in list_volleys({gun: 1}, magazine, constants(house))
        for ladder in list_ladders(volley, sum(left), house, working, label)
    )
    return SquadronGroup(
        name=name,
        arc=arc,
        scale=gun.weapon.scale,
        mounted=tuple(len(share.mounts) for share in shares),
        quantities=tuple(left),
        after_critical=tuple(_weapons_left(share, arc, further_hits=1) for share in shares),
        total=total,
        ladders=ladders,
        note=_note(gun, shares, ladders),
    )


def _names(guns: set[GunType]) -> dict[GunType, str]:
    """A Clan weapon may share its name with another, but never its group."""
    shared = Counter(gun.name for gun in guns)
    namesakes = {gun for gun in guns if shared[gun.name] > 1 and gun.weapon.tech == "Clan"}
    return {gun: f"{gun.name} (Clan)" if gun in namesakes else gun.name for gun in guns}


def _order(arc: str, gun: GunType) -> tuple[int, int, str]:
    """Longest reach first, within each arc."""
    return ARCS.index(arc), -sum(map(bool, gun.weapon.av)), gun.name


def _weapons_left(share: Share, arc: str, further_hits: int = 0) -> int:
    if share.fighter.status == "destroyed" or share.fighter.condition.gone("fcs"):
        return 0
    whole = sum(not mounted.destroyed for mounted in share.mounts)
    track = share.fighter.criticals.get(f"{arc}_weapons")
    if track is None:
        return whole
    hits = track.crossed + further_hits
    if hits >= len(track.boxes):
        return 0
    return whole // 2 if hits else whole


def _note(gun: GunType, shares: list[Share], ladders: tuple[Ladder, ...]) -> str:
    rear = [f"#{share.fighter.number}" for share in shares if share.faces_rear]
    defends = gun.weapon.bay_class == "ams"
    return join_with_dots(
        [
            *(caution.removesuffix(".") for caution in weapon_cautions([gun])),
            f"No attack; native AV {format_by_range(gun.weapon.av)} each in defence" if defends else "",
            "Capital scale, with capital ranges" if gun.weapon.scale == "capital" else "",
            f"With the rear-facing wing weapons of {', '.join(rear)}" if rear else "",
            "Playtest profile from attack value" if any(ladder.playtest for ladder in ladders) else "",
        ]
    )
