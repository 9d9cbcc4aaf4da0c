"""Arranges the part of a sheet on which damage is marked: the hull, the critical tracks and the hangars."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.space.craft.carrier import Hangar
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.model.text import pluralize
from generator.rules.wording import Rule
from generator.rules.zones import Track

# The critical tracks under each heading of a sheet. Any others go with the fittings.
TRACK_GROUPS = {
    "Attacks need this much more": ("sensors", "fcs", "cic", "crew"),
    "Control rolls need this much more": ("avionics", "life_support"),
    "Thrust lost, or added to rotating": ("engine", "left_thruster", "right_thruster"),
}
SPELLED_OUT = {"fcs": "FCS (fire control)", "cic": "CIC (fire control)", "crew": "Crew (and control)"}


class HullFacing(NamedTuple):
    """A part of the hull, as a `hull_plan` takes it."""

    label: str
    note: str
    pips: int
    crossed: int
    key: str
    carry_boxes: int = 0
    carry: int = 0
    carry_key: str = ""


class HullFacings(NamedTuple):
    """The parts of a hull, by where they are drawn: two ends, and a row above and below the SI."""

    left: HullFacing
    upper: Sequence[HullFacing]
    core: HullFacing
    lower: Sequence[HullFacing]
    right: HullFacing

    def listed(self) -> list[HullFacing]:
        """List every part of the hull, with the core last."""
        return [self.right, *self.upper, *self.lower, self.left, self.core]


class HullLayout(NamedTuple):
    """A hull's shape and its facings, as a `hull_plan` block takes them."""

    shape: str
    facings: HullFacings


class TrackGroup(NamedTuple):
    """Critical tracks that affect the same thing."""

    title: str
    tracks: list[Track]


def arrange_hull(profile: SpaceProfile, rules: SpaceConstants) -> HullLayout:
    """Choose a hull's outline, and place its facings on it.

    A long hull lies on its side, with its nose to the right. Spheroids and small aerodynes stand nose up.
    """
    part = dict(_list_facings(profile, rules))
    nose, aft, si = part["nose"], part["aft"], part["si"]
    if profile.kind in CAPITAL_SHIPS:
        left, right = ([part[f"aft_{side}"], part[f"fore_{side}"]] for side in ("left", "right"))
        return HullLayout(profile.art, HullFacings(aft, left, si, right, nose))
    port, starboard = (part.get(side) or part[f"{side}_wing"] for side in ("left", "right"))
    if profile.kind == BattleTechKind.DROPSHIP and profile.art == "aerodyne":
        return HullLayout("aerodyne", HullFacings(aft, [port], si, [starboard], nose))
    shape = "spheroid" if profile.art == "spheroid" else "fighter"
    return HullLayout(shape, HullFacings(port, [nose], si, [aft], starboard))


def _list_facings(profile: SpaceProfile, rules: SpaceConstants) -> Iterator[tuple[str, HullFacing]]:
    for zone in profile.zones:
        if zone.key == "si":
            core = HullFacing("SI", "destroyed at 0", zone.structure, zone.structure_lost, zone.structure_key)
            yield "si", core
            continue
        label = zone.label.removesuffix(" wing")
        note = f"threshold {profile.thresholds[zone.key]}"
        facing = HullFacing(label, note, zone.armor, zone.armor_lost, zone.armor_key)
        if carry := profile.condition.find(f"carry.{zone.key}"):
            facing = facing._replace(carry_boxes=len(rules.carry), carry=carry.crossed, carry_key=carry.key)
        yield zone.key, facing


def group_tracks(profile: SpaceProfile) -> list[TrackGroup]:
    """Sort the critical tracks by what they affect."""
    groups = []
    for title, keys in TRACK_GROUPS.items():
        tracks = [profile.criticals[key] for key in keys if key in profile.criticals]
        groups.append(TrackGroup(title, list(map(_spell_out, tracks))))
    return groups


def list_grouped_tracks(profile: SpaceProfile) -> list[Track]:
    """List the tracks of all the groups, under their short labels."""
    return [
        profile.criticals[key] for keys in TRACK_GROUPS.values() for key in keys if key in profile.criticals
    ]


def _spell_out(track: Track) -> Track:
    return track._replace(label=SPELLED_OUT.get(track.key, track.label))


def list_fittings(profile: SpaceProfile) -> list[Track]:
    """List the tracks that no group has, then collars and the like, then each kind of bay's doors."""
    grouped = {key for keys in TRACK_GROUPS.values() for key in keys}
    others = [track for key, track in profile.criticals.items() if key not in grouped]
    return [*others, *profile.fittings.values(), *(hold for hold in profile.carried if hold.boxes)]


def describe_hangar(hangar: Hangar) -> Rule:
    """Say who is in a kind of bay, and how many its doors can launch."""
    names = [f"{name} ({places})" if places > 1 else name for name, places in hangar.aboard.items()]
    sentences = [f"{', '.join(names)}."] if names else []
    if hangar.launches is not None:
        sentences.append(f"Launch up to {hangar.launches:,} each turn without risk.")
        if doubtful := hangar.doors_in_doubt:
            sentences.append(
                f"That ignores {pluralize(doubtful, 'lost door')} whose bay the roster does not give."
            )
    used = f", {sum(hangar.aboard.values())} of {hangar.holds:,}" if names else ""
    return Rule(f"{hangar.name}{used}:", " ".join(sentences))
