"""What a craft can lose besides armor and weapons, and what it carries."""

from collections import Counter
from collections.abc import Iterator, Mapping

from generator.games.battletech.common.critical_tracks import printed_tracks
from generator.games.battletech.common.transport import describe_transports
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.equipment import Gear
from generator.games.battletech.space.guns import AID_NAMES
from generator.model import limits
from generator.model.text import format_number, join_counts
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Track

PEOPLE = ("crew", "officers", "gunners", "passengers", "other_passengers", "marines", "battle_armor")


def critical_tracks(design: Craft) -> dict[str, Track]:
    """Give the critical tracks that a craft has, by their keys."""
    tracks = dict(printed_tracks(design.kind))
    if isinstance(design, Ship) and not design.kf_boom:
        tracks.pop("kf_boom", None)
    return tracks


def fitting_tracks(design: Craft) -> dict[str, Track]:
    """Give a box for each collar and grav deck, and for a lithium-fusion battery."""
    if not isinstance(design, Ship):
        return {}
    collars = 0 if design.kind is BattleTechKind.DROPSHIP else design.docking_collars
    tracks = (
        Track("Collars", tuple(map(str, range(1, collars + 1))), key="docking_collar"),
        Track(
            "Grav decks", tuple(f"{size} m" if size else "" for size in design.grav_decks), key="grav_deck"
        ),
        Track("Lithium-fusion battery", ("spent",) if design.lithium_fusion else (), key="lithium_fusion"),
    )
    return {track.key: track for track in tracks if track.boxes}


def native_dissipation(
    design: Craft, left: Mapping[str, int], working: CalculationLog, name: str = "Dissipation:"
) -> int:
    """Work out native dissipation, from the heat sinks that are `left`."""
    sinks, each = left.get("heat_sinks", design.heat_sinks), 2 if design.double_sinks else 1
    formula = f"{format_number(sinks)} sinks × {each}"
    return working.note(name, sinks * each, formula, "Heat and ranges 1: native")


def transport_tracks(design: Craft) -> tuple[Track, ...]:
    """Give each kind of transport bay, with a box for each of its doors."""
    limits.check(sum(bay.doors for bay in design.transports), limits.ITEMS, "doors", design.place)
    tracks = []
    for kind in dict.fromkeys(bay.kind for bay in design.transports):
        bays = [bay for bay in design.transports if bay.kind == kind and bay.size]
        doors = ("",) * sum(bay.doors for bay in bays)
        tracks += [Track(text, doors, key=f"doors.{kind}") for text in describe_transports(bays)]
    return tuple(tracks)


def count_aboard(design: Craft) -> dict[str, int]:
    """Count a ship's people, lifeboats and escape pods."""
    if not isinstance(design, Ship):
        return {}
    people = {key: design.people.get(key, 0) for key in PEOPLE}
    return people | {"lifeboats": design.life_boats, "escape_pods": design.escape_pods}


def list_equipment(design: Craft) -> Iterator[str]:
    """Name everything but weapons, ammunition and what the weapon rows already name."""
    gear = [m.item for m in design.mounts if isinstance(m.item, Gear) and m.item.flags.isdisjoint(AID_NAMES)]
    for item, count in Counter(gear).items():
        yield item.short_name if "spreadable" in item.flags else join_counts([(item.short_name, count)])
    if isinstance(design, Ship) and design.hpg and not design.with_flag("mobile_hpg"):
        yield "HPG"
