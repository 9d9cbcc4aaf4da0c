"""The second step of a turn: which arcs bear, and what is added to the roll needed."""

from collections.abc import Collection, Iterable, Iterator

from generator.games.battletech.model.arcs import ARCS, arc_label
from generator.games.battletech.space.constants import Constants
from generator.games.battletech.space.play import arc_bearings, play_tables
from generator.games.battletech.space.profile import SpaceProfile
from generator.model.text import format_signed

WEDGE_NAMES = {
    "left_broadside": "broadside",
    "right_broadside": "broadside",
    "left_wing_rear": "left rear",
    "right_wing_rear": "right rear",
}


def list_wedges(armed: Collection[str]) -> list[list[str]]:
    """List the armed arcs that bear on each wedge of hexes, clockwise from straight ahead."""
    arcs = [arc for arc in ARCS if arc in armed and arc in arc_bearings()]
    wedges = []
    for middle in range(30, 360, 60):
        bearing = [arc for arc in arcs if _covers(*arc_bearings()[arc], middle)]
        wedges.append([WEDGE_NAMES.get(arc, arc_label(arc).lower()) for arc in bearing])
    return wedges


def _covers(start: int, end: int, bearing: int) -> bool:
    return (bearing - start) % 360 < (end - start) % 360


def list_to_hit_terms(unit: SpaceProfile, rules: Constants) -> Iterator[tuple[str, str]]:
    """List the terms of the roll needed that can apply to this craft."""
    modifiers, gunnery = play_tables()["to_hit"], unit.pilot.gunnery
    yield "Gunnery", "skill" if gunnery is None else str(gunnery)
    yield "Range: the arrow at that distance", "as shown"
    yield "Against the target’s aft / nose / side", _join_signed(modifiers["aft_nose_side"])
    yield "Target at velocity 0", format_signed(modifiers["target_still"])
    evading = "evading; " if unit.bays else ""
    yield f"Over safe thrust; {evading}out of control", format_signed(modifiers["strained"]) + " each"
    control = unit.criticals.get("cic") or unit.criticals["fcs"]
    yield f"Sensor, {control.label} and {unit.criticals['crew'].label.lower()} hits", "as crossed"
    yield "Into or out of a screen", format_signed(rules.screen_to_hit)
    guns = [bay for bay in unit.bays or () if bay.direct_fire and bay.scale == "capital"]
    if sizes := sorted({"sub_capital" if bay.sub_capital else "capital" for bay in guns}):
        names = " / ".join(size.replace("_", "-") for size in sizes).capitalize()
        penalties = _join_signed(rules.small_target[size] for size in sizes)
        yield f"{names} gun at under {rules.small_target['tons']} t", penalties


def _join_signed(modifiers: Iterable[int]) -> str:
    return " / ".join(map(format_signed, modifiers))
