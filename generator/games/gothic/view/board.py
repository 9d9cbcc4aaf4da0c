"""Arranges a ship, a squadron of escorts or a commander for the play screen."""

from collections.abc import Iterator

from generator.games.gothic.damage.condition import HULL, make_order_key
from generator.games.gothic.profile import EscortsProfile, GothicProfile, ShipProfile
from generator.games.gothic.rules.notation import ARCS
from generator.games.gothic.rules.tables import SpecialOrder
from generator.games.gothic.view.armament import TARGETS, ArmamentRow, ArmamentTables, build_armament
from generator.games.gothic.view.cards import SHIFT_RULES
from generator.model.text import join_with_dots
from generator.rules.board import (
    Board,
    Box,
    BoxRow,
    Column,
    Layer,
    Location,
    Scale,
    Step,
    WeaponRow,
    WeaponTable,
    list_readouts,
)
from generator.rules.plain_board import member_prefix
from generator.rules.profile import Profile
from generator.rules.wording import Rule

# Units are listed by type, the largest first. Any other type comes after these.
TYPES = ("Battleship", "Cruiser", "Escort")


def build_board(profile: Profile) -> Board:
    """Arrange a Gothic profile: its hull is a track, its orders a scale, and its criticals the boxes."""
    assert isinstance(profile, GothicProfile)
    steps = [
        _make_order_step(order)
        for order in profile.orders
        if make_order_key(order) in profile.condition.marks
    ]
    board = Board(
        skills=list_readouts({"Leadership": profile.leadership}),
        scales=[Scale("Order", steps, "Tap one to give it, and again to end it.")] if steps else [],
        controls=[BoxRow.of(track, is_pinned=True) for track in profile.tracks],
        remarks=[Rule(rule.name, rule.text) for rule in (*profile.particulars, *profile.special_rules)],
        rank=len(TYPES) + 1,
    )
    if not isinstance(profile, ShipProfile | EscortsProfile):
        return board
    ship = profile if isinstance(profile, ShipProfile) else profile.ships[0]
    band, arms = ship.band, build_armament(profile)
    figures = {"Speed": band.speed, "Turns": band.turns, "Shields": band.shields, "Armour": band.armour}
    is_uniform = isinstance(profile, ShipProfile) or len(profile.classes) == 1
    shifts = [Rule("Battery dice:", SHIFT_RULES["column"])] if arms.has_batteries else []
    return board._replace(
        remarks=[*board.remarks, *shifts],
        locations=list(_list_hulls(profile)),
        readouts=list_readouts({**figures, "Turrets": band.turrets}) if is_uniform else [],
        tables=[
            *_list_class_tables(profile),
            *_list_armament_tables(arms),
            *_list_dice_tables(profile, arms),
        ],
        controls=[*(_list_critical_rows(ship) if ship is profile else ()), *board.controls],
        sheet_title="Criticals" if ship is profile else board.sheet_title,
        group=ship.type,
        rank=TYPES.index(ship.type) if ship.type in TYPES else len(TYPES),
    )


def _make_order_step(order: SpecialOrder) -> Step:
    return Step(make_order_key(order), order.box, effect=f"{order.name}: {order.effect}")


def _list_hulls(profile: ShipProfile | EscortsProfile) -> Iterator[Location]:
    if isinstance(profile, EscortsProfile):
        for index, ship in enumerate(profile.ships):
            hull = Layer(member_prefix(profile.condition, index) + HULL, "hits", is_square=True)
            yield Location(ship.title, [hull], badge=str(index + 1), member=index)
        return
    for track in profile.hull:
        assert isinstance(track.key, str)
        note = f"crippled with {track.crippled} left" if track.crippled else ""
        yield Location(track.label or "Hull", [Layer(track.key, "hits", is_square=True)], note=note)


def _list_class_tables(profile: ShipProfile | EscortsProfile) -> list[WeaponTable]:
    """Give the figures of each class in a squadron of several."""
    if isinstance(profile, ShipProfile) or len(profile.classes) == 1:
        return []
    heads = ("Speed", "Turns", "Shields", "Armour", "Turrets")
    rows = [
        WeaponRow(each.name, [getattr(each.band, head.lower()) for head in heads]) for each in profile.classes
    ]
    return [WeaponTable("Class", [Column(head) for head in heads], rows)]


def _list_armament_tables(arms: ArmamentTables) -> Iterator[WeaponTable]:
    strength = Column("Strength", style="main")
    for title, reach, lines in (("Weapon", "Range", arms.guns), ("Ordnance", "Speed", arms.launchers)):
        if lines:
            hint = "dice by target" if any(line.dice for line in lines) and arms.dice_heads else ""
            yield WeaponTable(
                title, [Column(reach), strength], [_make_row(line, arms) for line in lines], hint
            )


def _list_dice_tables(profile: ShipProfile | EscortsProfile, arms: ArmamentTables) -> list[WeaponTable]:
    """Give the dice of batteries that add their firepower together: a squadron's, or those of one arc."""
    if isinstance(profile, EscortsProfile):
        volleys = profile.gunnery.volleys if profile.gunnery else ()
        dice = {f"Firepower {volley.firepower}": volley.dice for volley in volleys}
    else:
        of_one_line = {row.dice for row in arms.guns}
        dice = {total.label: total.dice for total in arms.totals if total.dice not in of_one_line}
    rows = [WeaponRow(label, list(map(str, each))) for label, each in dice.items()]
    columns = [Column(target, style="main") for target in TARGETS]
    return [WeaponTable("Dice together", columns, rows)] if rows else []


def _make_row(row: ArmamentRow, arms: ArmamentTables) -> WeaponRow:
    arcs = "any arc" if row.line.arcs == ARCS else ", ".join(row.line.arcs)
    dice = row.dice if arms.dice_heads else ()
    return WeaponRow(
        name=row.name,
        cells=[row.reach or "", row.strength or ""],
        detail=join_with_dots([arcs, row.ship_class]),
        note=join_with_dots([row.hits_on, row.note]),
        boxes=[Box(row.key)] if row.key and arms.has_boxes else [],
        is_lost=row.line.lost and not (row.is_struck_out and arms.has_boxes),
        results=list(zip(TARGETS, map(str, dice), strict=False)),
    )


def _list_critical_rows(ship: ShipProfile) -> Iterator[BoxRow]:
    """Yield the whole critical table, so that a roll can be looked up where it is marked."""
    for result in ship.criticals:
        boxes = [Box(f"criticals.{result.key}", number=number) for number in range(1, result.boxes + 1)]
        boxes += [Box(key, str(number)) for number, key in enumerate(result.quadrant_keys, 1)]
        yield BoxRow(f"{result.roll}: {result.text}", boxes, result.danger)
