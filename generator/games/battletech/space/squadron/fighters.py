"""Works out the figures and the condition of one fighter in a squadron.

On a squadron's sheet, a fighter has a single run of capital pips in place of its facings.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.critical_tracks import DESTROYED_BOX
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.missiles.figures import load_figures
from generator.games.battletech.missiles.load import compute_load
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.craft import hull
from generator.games.battletech.space.craft.condition import HEAT, TRACKS_BY_ROLL, SpaceConditionBuilder
from generator.games.battletech.space.craft.systems import compute_native_dissipation
from generator.games.battletech.space.squadron.weapon_criticals import TRACK_ENDING, find_struck_weapons
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.games.battletech.space.weapons.ammunition import (
    AmmunitionSupply,
    describe_rounds,
    list_ammunition_faults,
    list_supplies,
    read_rounds_left,
)
from generator.games.battletech.space.weapons.guns import MountedGun, count_rounds_by_bay, list_mounted_guns
from generator.model import limits
from generator.model.damage import Damage
from generator.model.errors import KeyPath, Problem
from generator.model.house import HouseRules
from generator.model.text import format_runs, join_with_dots
from generator.model.unit import Pilot, Unit
from generator.rules.arithmetic import ceil_div, floor_div, round_half_up
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import CREW, FIRED, Markable
from generator.rules.zones import Track, native_loss

ARMOR, CARRY = "armor", "carry"
# In a squadron, sensor and FCS hits lower the cluster roll, and not the roll to hit.
SQUADRON_TRACKS_BY_ROLL = TRACKS_BY_ROLL | {"attacks": (CREW,)}


class OwnCardDamage(NamedTuple):
    """The damage that the roster gives as boxes of the fighter's own card, not of the squadron's sheet."""

    # Standard points, with the carry that goes on top of them.
    points: int = 0
    si_lost: int = 0
    si_boxes: int = 0
    keys: tuple[str, ...] = ()
    si_marks: tuple[Markable, ...] = ()


class Fighter(NamedTuple):
    """One fighter's figures and condition on a squadron's sheet."""

    number: int
    name: str
    design: str
    source: str
    # active, in_bay, reserve or destroyed.
    status: str
    # Whether the squadron's figures include it: it is active, or all are in the bay and it will launch.
    counted: bool
    condition: BattleTechCondition
    pilot: Pilot
    native_armor: int
    capital_armor: int
    boxes: int
    boxes_lost: int
    carry: int
    fatal_threshold: int
    # These four are what is left after damage, and thrust is under load.
    thrust: int
    native_si: int
    fuel: int
    dissipation: int
    # By the name under which a roster records hits.
    criticals: Mapping[str, Track]
    stores: Mapping[str, int]
    rounds: tuple[AmmunitionSupply, ...]
    targeting_computer: bool
    # Its design if it has a name of its own, the damage that has no boxes, and the roster's notes.
    notes: tuple[str, ...]
    # Those notes in one line, with its status, ammunition and stores.
    remarks: str

    def key_of(self, key: str) -> str:
        """Give the key that one of the fighter's marks has in the squadron's condition."""
        return f"{BattleTechKind.SQUADRON.members_key}.{self.number - 1}.{key}"


class ConvertedFighter(NamedTuple):
    """A fighter's figures, with the unit, guns and rejected values that the squadron's figures also need."""

    unit: Unit[Craft]
    fighter: Fighter
    guns: list[MountedGun]
    rejections: tuple[Problem, ...]


def convert_fighter(
    unit: Unit[Craft], number: int, house: HouseRules, working: CalculationLog
) -> ConvertedFighter:
    """Work out one fighter's condition and figures."""
    design, who = unit.design, f"Fighter #{number},"
    rules, fatal = load_constants(house), load_squadron_rules().fatal
    native, facings = sum(design.armor.values()), f"({' + '.join(map(str, design.armor.values()))})"
    capital = working.divide(
        f"{who} capital armor:", native, rules.capital_point, "Squadrons 4", shown=facings
    )
    boxes = working.divide(f"{who} armor boxes:", capital, rules.divisors.armor, "Squadrons 4")
    threshold = working.divide(
        f"{who} fatal threshold:", capital, fatal.divisor, "Squadrons 4", rounding=ceil_div, least=fatal.least
    )
    condition, builder = _build_fighter_condition(unit, boxes, house)
    load = compute_load(unit, house, condition) if condition.keys_under(FIRED) else None
    status = "destroyed" if condition.is_destroyed else unit.status
    guns, magazine = list_mounted_guns(design, builder.lost_mounts), count_rounds_by_bay(design)[None]
    faults = list_ammunition_faults([each.gun for each in guns], magazine)
    fighter = Fighter(
        number=number,
        name=unit.name or f"{design.title} {design.model}".strip(),
        design=design.name,
        source=design.place.file,
        status=status,
        counted=status == "active",
        condition=condition,
        pilot=unit.pilot._replace(hits=condition.crossed(CREW)),
        native_armor=native,
        capital_armor=capital,
        boxes=boxes,
        boxes_lost=condition.crossed(ARMOR),
        carry=condition.crossed(CARRY),
        fatal_threshold=threshold,
        thrust=_compute_thrust(design, load.thrust if load else design.safe_thrust, condition, working, who),
        native_si=builder.native.structure_left.get("si", design.structural_integrity),
        fuel=condition.marks["fuel_left"].left,
        dissipation=compute_native_dissipation(design, builder.native.left, working, f"{who} dissipation:"),
        criticals={key: track.crossed_off(condition) for key, track in builder.criticals.items()},
        stores=load.counts if load else {},
        rounds=list_supplies(magazine, read_rounds_left(design, condition)),
        targeting_computer=bool(design.with_flag("targcomp")),
        notes=tuple(filter(None, _list_notes(unit, condition, faults))),
        remarks="",
    )
    return ConvertedFighter(
        unit, fighter._replace(remarks=_join_remarks(fighter, house)), guns, builder.rejections.problems
    )


def _build_fighter_condition(
    unit: Unit[Craft], boxes: int, house: HouseRules
) -> tuple[BattleTechCondition, SpaceConditionBuilder]:
    """Work out the condition of a fighter with so many armor `boxes` on the sheet."""
    builder, rules = SpaceConditionBuilder(unit, house), load_constants(house)
    own = _read_own_card_damage(builder, house)
    native = native_loss(boxes, unit.design.armor, builder.native.armor_left, "armor_left")
    pips, carry = divmod(own.points, rules.capital_point)
    sources: tuple[KeyPath, ...] = tuple(("damage", key) for key in own.keys if key != "si")
    lost = native._replace(pips=native.pips + pips, sources=(*native.sources, *sources))
    builder.add(lost.on(ARMOR, "Armor", boxes))
    builder.add(Markable(CARRY, "Carry", len(rules.carry), native=carry, sources=sources))
    builder.add(Markable(HEAT, "Heat", limits.HEAT_SINKS, harmful=False))
    arcs = _build_weapon_tracks()
    for track in arcs.values():
        builder.add_track(track)
    builder.cross_off({key: value for key, value in unit.damage.marks.items() if key not in own.keys})
    if builder.gone(ARMOR):
        builder.destroy("no armor left")
    if builder.native.structure_left.get("si") == 0 or 0 < own.si_boxes == own.si_lost:
        builder.destroy("no SI left")
    thrust_lost = builder.apply_critical_hits(SQUADRON_TRACKS_BY_ROLL)
    cluster_hits = builder.crossed("fcs") + builder.crossed("sensors")
    if cluster_hits and not builder.gone("fcs"):
        builder.effects.append(f"−{cluster_hits} on the roll for damage")
    builder.lose_equipment()
    builder.highlight_hits(arcs)
    builder.highlight_share("armor", [ARMOR])
    if "si" in builder.native.structure_left:
        builder.say(f"SI down to {builder.native.structure_left['si']}")
    if own.si_lost:
        builder.say(f"{own.si_lost} of {own.si_boxes} SI boxes")
    builder.criticals |= arcs
    builder.describe_unboxed_damage(builder.criticals)
    builder.elsewhere = own.si_marks
    condition = builder.build(thrust_lost=thrust_lost)
    return _add_sheet_losses(condition, unit.design, rules.capital_point), builder


def _add_sheet_losses(condition: BattleTechCondition, craft: Craft, carry_a_pip: int) -> BattleTechCondition:
    """Give the condition with its carry and weapon criticals as the armor and weapons that they stand for."""
    remains = condition.remains
    tracks = ((key, mark) for key, mark in condition.marks.items() if key.endswith(TRACK_ENDING))
    if hits := {key: mark.crossed for key, mark in tracks if mark.crossed}:
        working = (index for index in range(len(craft.mounts)) if index not in remains.lost_mounts)
        struck = find_struck_weapons(craft, working, hits)
        remains = remains._replace(lost_mounts=remains.lost_mounts.union(struck))
    if (carry := condition.crossed(CARRY)) and (room := condition.marks[ARMOR].left * carry_a_pip):
        before = {**craft.armor, **remains.armor}
        armor = {side: round_half_up(left * (room - carry), room) for side, left in before.items()}
        remains = remains._replace(armor=armor)
    return condition if remains is condition.remains else replace(condition, remains=remains)


def _read_own_card_damage(builder: SpaceConditionBuilder, house: HouseRules) -> OwnCardDamage:
    """Read the pips that were crossed off on a fighter's own card before it joined the squadron.

    Each is one standard point.
    """
    craft, marks, rules = builder.craft, builder.unit.damage.marks, load_constants(house)
    if not marks.keys() & {*craft.armor, "si"}:
        return OwnCardDamage()
    written: Mapping[str, Any] = {key: marks[key] for key in (*craft.armor, "si", CARRY) if key in marks}
    card = SpaceConditionBuilder(
        replace(builder.unit.of(Craft), damage=Damage(marks=written), stores={}), house
    )
    facings = hull.convert_facings(craft, rules, CalculationLog())
    si = hull.convert_si(craft, rules, CalculationLog())
    card.add_hull(hull.list_hull_zones(craft, facings, si))
    card.add(Markable(CARRY, "Carry", len(rules.carry)))
    card.cross_off(written)
    builder.rejections.include(*card.rejections.problems)
    points = sum(map(card.crossed, (*craft.armor, CARRY)))
    si_marks = tuple(mark for key, mark in card.marks.items() if key == "si")
    return OwnCardDamage(points, card.crossed("si"), si, tuple(written), si_marks)


def _build_weapon_tracks() -> dict[str, Track]:
    """Build the track of weapon criticals of each arc. Each box but the last halves the arc's guns."""
    tracks = {}
    for arc, most in load_squadron_rules().weapon_criticals.items():
        key = arc + TRACK_ENDING
        tracks[key] = Track(f"{arc.title()} weapons", ("½",) * (most - 1) + (DESTROYED_BOX,), key=key)
    return tracks


def _compute_thrust(
    design: Craft, loaded: int, condition: BattleTechCondition, working: CalculationLog, who: str
) -> int:
    formula = f"{design.safe_thrust} - {design.safe_thrust - loaded} - {condition.thrust_lost}"
    rule = "Squadrons 2: safe thrust, less that lost to stores and to engine hits"
    return working.note(f"{who} thrust:", max(loaded - condition.thrust_lost, 0), formula, rule)


def _list_notes(unit: Unit[Craft], condition: BattleTechCondition, faults: Iterable[str]) -> list[str]:
    unboxed, notes = ", ".join(condition.unboxed), " ".join([*unit.notes, *unit.damage.notes, *faults])
    return [
        unit.name and unit.design.name,
        unboxed and f"Also damaged: {unboxed}",
        notes and f"Note: {notes}",
    ]


def _join_remarks(fighter: Fighter, house: HouseRules) -> str:
    stores = ", ".join(f"{n}× {load_figures(house).stores[key].name}" for key, n in fighter.stores.items())
    rounds = describe_rounds(fighter.rounds)
    return join_with_dots(
        [
            fighter.condition.summary,
            {"in_bay": "In bay", "reserve": "In reserve"}.get(fighter.status),
            "Targeting computer" if fighter.targeting_computer else "",
            stores and f"Stores: {stores}",
            rounds and f"Rounds: {rounds}",
            *fighter.notes,
        ]
    )


def format_fighter_numbers(numbers: Sequence[int]) -> str:
    """Write fighters' numbers with their runs joined: "#1–3, 5"."""
    return "#" + format_runs(numbers)


def average_skill(skills: Sequence[int | None]) -> int | None:
    """Average the pilots' skills, rounding down. None without pilots, or if any lacks the skill."""
    known = [skill for skill in skills if skill is not None]
    return floor_div(sum(known), len(known)) if known and len(known) == len(skills) else None
