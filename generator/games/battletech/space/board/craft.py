"""Arranges a fighter, a Small Craft or a large craft for the play screen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.games.battletech.common.board_parts import (
    SI,
    SI_NOTE,
    list_heat_scales,
    list_skills,
    list_store_rows,
)
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import count_ammunition_stocks, name_round
from generator.games.battletech.model.arcs import ARCS, arc_label
from generator.games.battletech.space.board.parts import (
    FUEL,
    RANGES_HINT,
    list_critical_effects,
    list_damage_scales,
    list_flight_pencils,
    make_critical_row,
    word_ranges,
)
from generator.games.battletech.space.craft.condition import ENGINE, HEAT
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.craft_sheet.view import SpaceView
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.weapons.ammunition import count_rounds_needed
from generator.games.battletech.space.weapons.attacks import Attack
from generator.games.battletech.space.weapons.bays import list_native_bays
from generator.games.battletech.space.weapons.reach import Reach
from generator.games.battletech.space.weapons.rows import count_firing
from generator.model.text import format_signed, join_counts, join_with_dots
from generator.rules.board import (
    Board,
    Box,
    BoxRow,
    Column,
    Layer,
    Location,
    Pencil,
    Tally,
    WeaponRow,
    WeaponTable,
    list_readouts,
    make_count_scale,
)
from generator.rules.condition import CREW
from generator.rules.zones import Zone

ENDS = ("nose", "aft")
PINNED = (CREW, ENGINE, "sensors")


def build_craft_board(profile: SpaceProfile) -> Board:
    """Arrange a craft that is not in a squadron."""
    view, pilot = SpaceView(profile), profile.pilot
    sheet, budget = view.sheet, view.guns.budget
    figures = {"Thrust" if profile.max_thrust is None else "Safe / max": sheet.thrust}
    if budget:
        figures[budget.label] = budget.figure
    pencils = list_flight_pencils()
    if profile.fuel:
        pencils.append(Pencil("Fuel", [Tally("Fuel left", FUEL, counts_down=True)]))
    if not sheet.heat_scale:
        pencils.append(Pencil("Heat", [Tally("Heat", HEAT)]))
    rows = [*_list_bay_rows(profile, sheet.rules), *_list_weapon_rows(profile, sheet.rules)]
    zones = sorted(profile.zones, key=lambda zone: zone.key not in ENDS)
    return Board(
        locations=[_make_location(zone, profile) for zone in zones if zone.armor or zone.structure],
        readouts=list_readouts(figures),
        pencils=pencils,
        skills=[
            *list_skills({"Gunnery": pilot.gunnery}, profile.condition.to_hit),
            *list_skills({"Piloting": pilot.piloting}),
        ],
        tables=[_make_table(profile, rows)],
        scales=list_heat_scales(sheet.heat_scale),
        controls=[*_list_box_rows(profile), *list_store_rows(profile.condition)],
        sheet_title="Criticals",
        # A blank is for a pencil.
        remarks=[rule for rule in (*view.hangar_notes, *view.stowage) if "__" not in rule.text],
    )


def _make_table(profile: SpaceProfile, rows: list[WeaponRow]) -> WeaponTable:
    """Make the table of these rows. A scale that they all name goes in its head instead."""
    scales = {row.detail for row in rows if row.detail}
    shared = scales.pop() if len(scales) == 1 else ""
    rows = [row._replace(detail="") for row in rows] if shared else rows
    columns = Column("Damage", shared, "main"), Column("Heat")
    return WeaponTable("Bay" if profile.bays else "Weapon", columns, rows, RANGES_HINT)


def _make_location(zone: Zone, profile: SpaceProfile) -> Location:
    if zone.key == SI.key:
        return Location(zone.label, [SI], note=SI_NOTE, is_wide=True)
    carry = profile.condition.find(f"carry.{zone.key}")
    return Location(
        label=zone.label,
        layers=[Layer(zone.armor_key, "armor")],
        overflow=[SI] if profile.structure[SI.key] else [],
        note=f"threshold {profile.thresholds[zone.key]}",
        scales=list_damage_scales(profile.scale),
        carry=make_count_scale(carry) if carry else None,
    )


def _list_box_rows(profile: SpaceProfile) -> Iterator[BoxRow]:
    effects = list_critical_effects(profile.kind)
    for key in sorted(profile.criticals, key=lambda key: key not in PINNED):
        yield make_critical_row(profile.criticals[key], effects[key])._replace(is_pinned=key in PINNED)
    yield from map(BoxRow.of, profile.fittings.values())
    yield from (BoxRow.of(hold, "doors lost") for hold in profile.carried if hold.boxes)


def _list_bay_rows(profile: SpaceProfile, rules: SpaceConstants) -> Iterator[WeaponRow]:
    """Yield the rows of each bay, arc by arc. Its box and its volleys are on the first."""
    tallies = _list_volley_tallies(profile, rules) if profile.bays else {}
    defences = {number: row.value for row in profile.point_defence for number in row.bays}
    for bay in sorted(profile.bays or (), key=lambda bay: (ARCS.index(bay.arc), bay.number)):
        defence = f"defense {defences[bay.number]}" if bay.number in defences else ""
        for index, option in enumerate(bay.options):
            name = f"or {option.attack.round}" if index else bay.name
            reaches = () if bay.bay_class == "ams" else option.reaches
            first, *further = _list_attack_rows(name, option.attack, reaches, bay.scale, rules)
            first = first._replace(tallies=tallies.get((bay.number, index), []))
            if not index:
                first = first._replace(
                    boxes=[Box(f"bays.{bay.number}", str(bay.number))],
                    note=join_with_dots([option.attack.round if bay.options[1:] else "", defence]),
                )
            for row in (first, *further):
                yield row._replace(group=arc_label(bay.arc), is_lost=bay.destroyed and not row.boxes)


def _list_volley_tallies(profile: SpaceProfile, rules: SpaceConstants) -> dict[tuple[int, int], list[Tally]]:
    """Give the volleys left, by a bay's number and the index of its kind of round. A roster counts rounds."""
    design = profile.unit.of(Craft).design
    stocks, tallies = count_ammunition_stocks(design), defaultdict(list)
    for bay in list_native_bays(design, profile.condition.remains.lost_mounts, rules):
        for index, volley in enumerate(bay.volleys):
            needed = count_rounds_needed(volley).items()
            named = {name_round(each): rounds for fitting, rounds in needed for each in fitting}
            for name, rounds in named.items():
                label, key = f"Bay {bay.number}: {name} volleys left", stocks[bay.key, name].key
                prefix = f"{name} volleys" if len(named) > 1 else "volleys"
                tally = Tally(label, key, counts_down=True, per=rounds, prefix=prefix)
                tallies[bay.number, index].append(tally)
    return tallies


def _list_weapon_rows(profile: SpaceProfile, rules: SpaceConstants) -> Iterator[WeaponRow]:
    """Yield the rows of a craft without bays. Each weapon has a box of its own."""
    for weapons in profile.weapons or ():
        firing = count_firing(weapons)
        counted_name = join_counts([(weapons.name, firing)])
        for index, attack in enumerate(weapons.options):
            name = f"or {attack.round}" if index else counted_name
            rows = _list_attack_rows(name, attack, weapons.reaches[index], weapons.scale, rules)
            each = [str(reach.damage) for reach in weapons.reaches_each[index] if firing > 1 and reach.damage]
            boxes = [] if index else [Box(key) for key in weapons.keys if key in profile.condition.marks]
            note = f"each {' / '.join(each)}" if each else ""
            rows[0] = rows[0]._replace(boxes=boxes, note=note)
            is_lost = weapons.destroyed == weapons.count
            for row in rows:
                yield row._replace(group=arc_label(weapons.arc), is_lost=is_lost and not row.boxes)


def _list_attack_rows(
    name: str, attack: Attack, reaches: Sequence[Reach], scale: str, rules: SpaceConstants
) -> list[WeaponRow]:
    """Give a row for each stretch of hexes that has its own damage."""
    rows: list[WeaponRow] = []
    for reach in reaches:
        brackets = zip(rules.bracketing, reach.bracketed, strict=False)
        row = WeaponRow(
            name=f"past {reach.first - 1} hexes" if rows else name,
            cells=[str(reach.damage or "–"), "" if rows else f"{attack.heat:,}"],
            detail=scale if reach.damage else "",
            ranges=word_ranges(reach.arrows),
            results=[(f"bracket {format_signed(step.to_hit)}", str(damage)) for step, damage in brackets],
        )
        rows.append(row)
    return rows or [WeaponRow(name, ["–", f"{attack.heat:,}"])]
