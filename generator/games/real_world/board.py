"""Arranges a vehicle for the play screen."""

from generator.games.real_world.profile import VehicleProfile, VehicleWeaponRow
from generator.games.real_world.view import VehicleView
from generator.model.text import format_signed, join_with_dots
from generator.rules.board import (
    Board,
    Box,
    BoxRow,
    Column,
    Layer,
    Location,
    Tally,
    WeaponRow,
    WeaponTable,
    list_readouts,
)
from generator.rules.profile import Profile
from generator.rules.wording import Rule
from generator.rules.zones import Zone

COLUMNS = (Column("Damage", style="main"), Column("Pen.", style="main"), Column("Range"))


def build_board(profile: Profile) -> Board:
    """Arrange a vehicle's own card."""
    assert isinstance(profile, VehicleProfile)
    figures = {"Cruise": profile.cruise, "Flank": profile.flank, "To be hit": format_signed(profile.to_hit)}
    return Board(
        locations=[_make_location(zone, profile) for zone in profile.zones],
        readouts=list_readouts(figures),
        tables=[
            WeaponTable("Weapon", COLUMNS, list(map(_make_row, profile.weapons))),
            _make_hit_table(profile),
        ],
        controls=[BoxRow.of(track, is_pinned=track.key.startswith("criticals.")) for track in profile.tracks],
        sheet_title="Criticals",
        remarks=[Rule("", profile.remarks)] if profile.remarks else [],
    )


def _make_location(zone: Zone, profile: VehicleProfile) -> Location:
    """Give a zone's structure, behind its armor if that wears."""
    layers = [Layer(zone.armor_key, "armor"), Layer(zone.structure_key, "structure", is_square=True)]
    return Location(
        zone.label,
        [layer for layer in layers if layer.key],
        note=f"armor {profile.armor[zone.key]}",
        is_wide=zone is profile.zones[0] and len(profile.zones) % 2 == 1,
    )


def _make_hit_table(profile: VehicleProfile) -> WeaponTable:
    grid = VehicleView(profile).incoming
    rows = []
    for index, damage in enumerate(grid.damages):
        rolls = (line.rolls[index] for line in grid.lines)
        rows.append(WeaponRow(f"Damage {damage}", ["–" if roll is None else str(roll) for roll in rolls]))
    columns = [Column(line.name, style="main") for line in grid.lines]
    return WeaponTable("Taking a hit", columns, rows, "this or less on D100 penetrates")


def _make_row(weapon: VehicleWeaponRow) -> WeaponRow:
    notes = []
    if weapon.infantry_damage != weapon.damage:
        notes.append(f"damage {weapon.infantry_damage} against infantry")
    if weapon.minimum_range:
        notes.append(f"minimum range {weapon.minimum_range}")
    rounds = Tally(f"{weapon.name}: rounds left", weapon.rounds_key, counts_down=True, prefix="rounds")
    return WeaponRow(
        name=weapon.name,
        cells=[str(weapon.damage), str(weapon.penetration), "/".join(map(str, weapon.ranges))],
        detail=weapon.mount,
        note=join_with_dots(notes),
        boxes=[Box(weapon.key)],
        tallies=[rounds] if weapon.rounds else [],
    )
