"""Arranges a squadron for the play screen: a location for each fighter, and a row for each group of guns."""

from collections import defaultdict
from collections.abc import Iterator

from generator.games.battletech.common.board_parts import list_skills, list_store_rows
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.space.board.parts import (
    FUEL,
    RANGES_HINT,
    list_critical_effects,
    list_damage_scales,
    list_flight_pencils,
    make_critical_row,
    word_ranges,
)
from generator.games.battletech.space.squadron.fighters import ARMOR, CARRY, Fighter, format_fighter_numbers
from generator.games.battletech.space.squadron.profile import SquadronProfile
from generator.games.battletech.space.squadron.weapons import (
    DamageLadder,
    SquadronGroup,
    list_possible_gun_counts,
    list_roll_spans,
)
from generator.games.battletech.space.squadron_sheet.fire_table import ARC_LABELS
from generator.games.battletech.space.squadron_sheet.roll_call import UNNUMBERED, label_critical_boxes
from generator.games.battletech.space.tables.play import ROLLS
from generator.model.text import format_range, join_with_dots
from generator.rules.board import (
    Board,
    BoxRow,
    Column,
    Layer,
    Location,
    Pencil,
    Tally,
    Volley,
    WeaponRow,
    WeaponTable,
    list_readouts,
    make_count_scale,
)
from generator.rules.condition import CREW
from generator.rules.plain_board import make_status_scale
from generator.rules.wording import Rule


def build_squadron_board(profile: SquadronProfile) -> Board:
    """Arrange one sheet of a squadron."""
    thrust = "–" if profile.thrust is None else f"{profile.thrust} / {profile.max_thrust}"
    fuel = [
        Tally(
            f"#{fighter.number} {_name_fighter(fighter)}: fuel left", fighter.key_of(FUEL), counts_down=True
        )
        for fighter in profile.strength
        if fighter.condition.marks[FUEL].size and not fighter.condition.is_destroyed
    ]
    rows = [row for group in profile.groups for row in _list_group_rows(group)]
    return Board(
        locations=[_make_location(fighter) for fighter in profile.strength],
        readouts=list_readouts({"Safe / max": thrust, "Cooling": profile.dissipation or 0}),
        pencils=[*list_flight_pencils(), *([Pencil("Least fuel", fuel)] if fuel else [])],
        skills=list_skills({"Gunnery": profile.gunnery, "Piloting": profile.piloting}),
        tables=[WeaponTable("Guns", [Column("Heat")], rows, f"{RANGES_HINT}; then roll 2d6 for damage")],
        remarks=_list_remarks(profile),
    )


def _list_remarks(profile: SquadronProfile) -> list[Rule]:
    """Give the fighters' damage, stores and rounds, once for all that are alike."""
    numbers = defaultdict(list)
    for fighter in profile.strength:
        # A blank is for a pencil.
        numbers[fighter.remarks.replace("_", "")].append(fighter.number)
    return [Rule(format_fighter_numbers(alike), text) for text, alike in numbers.items() if text]


def _name_fighter(fighter: Fighter) -> str:
    return fighter.pilot.callsign or fighter.pilot.name or fighter.name


def _make_location(fighter: Fighter) -> Location:
    condition, prefix, name = fighter.condition, fighter.key_of(""), _name_fighter(fighter)
    carry = condition.marks[CARRY]._replace(key=fighter.key_of(CARRY))
    design = fighter.name if name != fighter.name else ""
    return Location(
        label=name,
        layers=[Layer(fighter.key_of(ARMOR), "armor")],
        badge=str(fighter.number),
        note=join_with_dots([design, f"fatal threshold {fighter.fatal_threshold}"]),
        alert=", ".join(condition.highlights),
        scales=list_damage_scales("capital"),
        carry=make_count_scale(carry, f"{name}: carry"),
        member=fighter.number - 1,
        controls=[
            make_status_scale(prefix, ("active", "in_bay", "destroyed")),
            *list_store_rows(condition, prefix),
            *_list_critical_rows(fighter),
            Tally("Fuel left", fighter.key_of(FUEL), counts_down=True),
        ],
    )


def _list_critical_rows(fighter: Fighter) -> Iterator[BoxRow]:
    """Yield a fighter's systems as its sheet has them, those that are hit most often first."""
    effects = list_critical_effects(BattleTechKind.FIGHTER)
    effects |= dict.fromkeys(UNNUMBERED, "each hit is −1 on the roll for damage")
    for key in sorted(fighter.criticals, key=lambda key: not key.endswith(("weapons", CREW))):
        boxes = label_critical_boxes(fighter, key)
        track = fighter.criticals[key]._replace(key=fighter.key_of(key), boxes=boxes)
        yield make_critical_row(track, effects.get(key, "½ leaves half of these guns"))


def _list_group_rows(group: SquadronGroup) -> Iterator[WeaponRow]:
    """Yield a row for each kind of round and each stretch of hexes with its own damage."""
    arc, counts = ARC_LABELS[group.arc], sorted({0, *list_possible_gun_counts(group)}, reverse=True)
    if not group.ladders:
        yield WeaponRow(group.name, [""], arc, group.note, guns=group.total, is_lost=not group.total)
    for ladder in group.ladders:
        now = _make_volley(ladder, group.total)
        yield WeaponRow(
            name=ladder.name_with_round(group.name),
            cells=now.cells,
            detail=join_with_dots([arc, f"past {ladder.after}" if ladder.after else ""]),
            note=group.note,
            ranges=word_ranges(ladder.arrows),
            results=now.results,
            guns=group.total,
            volleys=[_make_volley(ladder, guns) for guns in counts],
        )


def _make_volley(ladder: DamageLadder, guns: int) -> Volley:
    """Give the heat of so many guns, and the damage that each roll of 2d6 gives them."""
    if not guns:
        return Volley(0, [""], [])
    results, first = [], ROLLS[0]
    for rolls, rung in list_roll_spans(ladder, guns):
        results.append((format_range(first, first + rolls - 1), str(rung.damage)))
        first += rolls
    return Volley(guns, [str(ladder.rungs[guns - 1].native_heat)], results)
