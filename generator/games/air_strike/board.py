"""Arranges an aircraft, a launcher or a bunker for the play screen."""

from collections.abc import Iterator

from generator.games.air_strike.condition import HITS
from generator.games.air_strike.profile import AirProfile, BombRow, MissileRow
from generator.rules.board import Board, Column, Layer, Location, WeaponRow, WeaponTable, list_readouts
from generator.rules.profile import Profile
from generator.rules.wording import Rule
from generator.rules.zones import Track


def build_board(profile: Profile) -> Board:
    """Arrange an air strike profile. Its Hits and each stock of weapons are marked on the pad."""
    assert isinstance(profile, AirProfile)
    figures = {
        "Defence": profile.defence,
        "Agility": profile.agility,
        "Contact": profile.contact and f"{profile.contact.roll}+",
        "Salvo": profile.salvo,
        "Turns to arrive": profile.delay,
    }
    rows = list(_list_weapon_rows(profile))
    weapons = [WeaponTable("Weapon", (), rows, "tap Card for how to attack")] if rows else []
    return Board(
        locations=list(map(_make_location, profile.tracks)),
        readouts=list_readouts(figures),
        tables=[*weapons, *map(_make_bomb_table, profile.bombs), *map(_make_missile_table, profile.missiles)],
        remarks=[Rule("", remark) for remark in profile.remarks],
    )


def _make_location(track: Track) -> Location:
    if track.key == HITS:
        note = ", then ".join(filter(None, track.boxes)).lower()
        return Location(track.label, [Layer(HITS, "Hits", is_square=True)], note=note, is_wide=True)
    note = "in pairs" if "Pair" in track.boxes else ""
    return Location(track.label, [Layer(track.key, "boxes")], note=note, counts="used", is_wide=True)


def _list_weapon_rows(profile: AirProfile) -> Iterator[WeaponRow]:
    for rocket in profile.rockets:
        figures = {"hits on": f"{rocket.to_hit}+", "strength": rocket.strength, "blast": f"{rocket.blast}″"}
        yield _make_row(rocket.name, figures)
    for gun in profile.guns:
        yield _make_row(gun.name, {"range": gun.range and f"{gun.range}″", "strength": gun.strength})


def _make_bomb_table(bomb: BombRow) -> WeaponTable:
    columns = [Column(str(face), "die", "main") for face in range(1, len(bomb.landings) + 1)]
    strengths = [str(strength or "–") for strength in bomb.strengths]
    rows = [WeaponRow("Misses by", bomb.misses), WeaponRow("Strength at the aim point", strengths)]
    return WeaponTable(bomb.name, columns, rows, bomb.delivery)


def _make_missile_table(missile: MissileRow) -> WeaponTable:
    columns = Column("Tracked on", style="main"), Column("Escapes on", style="main")
    rows = [
        WeaponRow(each.name, [each.tracking, "–" if missile.nuclear else each.escapes])
        for each in missile.targets
    ]
    return WeaponTable(missile.name, columns, rows)


def _make_row(name: str, figures: dict[str, object]) -> WeaponRow:
    return WeaponRow(name, results=[(each.label, each.value) for each in list_readouts(figures)])
