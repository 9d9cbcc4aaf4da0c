"""What stands under each head and beside each label of the tables on space cards.

The figures are those of Strategic Operations, converted as Override's space rules say.
"""

from math import ceil

import pytest

from generator.model.damage import Damage
from generator.render.marks import Box, Figure, Line, Pips
from tests.support.cards import cards_of
from tests.support.drawn_cards import Area, bearing, corners_of
from tests.support.space_ships import ship
from tests.support.squadrons import fighter, squadron

ROLLS = [str(roll) for roll in range(2, 13)]
# For each roll from 2 to 12: the facing that is hit and the system at risk, from the nose, the side and aft.
FIGHTER_HITS = """
    Nose weapon      | Nose weapon   | Aft weapon
    Nose sensors     | Wing gear     | Aft heat sink
    R wing heat sink | Nose sensors  | R wing fuel
    R wing weapon    | Nose crew     | R wing weapon
    Nose avionics    | Wing weapon   | Aft engine
    Nose control     | Wing avionics | Aft control
    Nose FCS         | Wing store    | Aft engine
    L wing weapon    | Aft control   | L wing weapon
    L wing heat sink | Aft engine    | L wing fuel
    Nose gear        | Wing gear     | Aft heat sink
    Nose weapon      | Aft weapon    | Aft weapon
"""
# A fighter in a squadron has one pool of armor, so the facing matters only for its weapons.
SQUADRON_HITS = """
    nose guns | nose guns | aft guns
    sensors   | gear      | heat sink
    heat sink | sensors   | fuel
    wing guns | pilot     | wing guns
    avionics  | wing guns | engine
    control   | avionics  | control
    FCS       | store     | engine
    wing guns | control   | wing guns
    heat sink | engine    | fuel
    gear      | gear      | heat sink
    nose guns | aft guns  | aft guns
"""
DROPSHIP_HITS = """
    Nose crew      | Nose weapon   | Aft life support
    Nose avionics  | Nose FCS      | Aft control
    Right weapon   | Nose sensors  | Right weapon
    Right thruster | Side thruster | Right door
    Nose FCS       | Side cargo    | Aft engine
    Nose weapon    | Side weapon   | Aft weapon
    Nose control   | Side door     | Aft collar
    Left thruster  | Side thruster | Left door
    Left weapon    | Aft avionics  | Left weapon
    Nose sensors   | Aft engine    | Aft gear
    Nose K-F boom  | Aft weapon    | Aft fuel
"""
WARSHIP_HITS = """
    Nose life support   | Nose avionics          | Aft fuel
    Nose control        | Fore side sensors      | Aft avionics
    Fore right weapon   | Fore side weapon       | Aft right weapon
    Fore right thruster | Fore side collar       | Aft right thruster
    Nose CIC            | Fore side K-F drive    | Aft engine
    Nose weapon         | Aft side broadside bay | Aft weapon
    Nose sensors        | Aft side grav deck     | Aft engine
    Fore left thruster  | Aft side door          | Aft left thruster
    Fore left weapon    | Aft side weapon        | Aft left weapon
    Nose crew           | Aft cargo              | Aft control
    Nose K-F drive      | Aft engine             | Aft K-F drive
"""
# The bearings of the hexsides through which a shot strikes the nose, a side and the aft.
HEXSIDES = [{0}, {60, 120, 240, 300}, {180}]
# The weapons that hit, by the number fired, for each roll from 2 to 12.
CLUSTER = {
    1: [1] * 11,
    2: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2],
    3: [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3],
    4: [1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4],
    6: [2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6],
}


def front_of(profile):
    return Area.of(cards_of(profile)[0])


def results(table):
    return [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]


def bold_hexsides(icon):
    sides = [corners_of(shape) for shape in icon.shapes if shape.stroke == "accent"]
    return {bearing((x1 + x2, y1 + y2)) for (x1, y1), (x2, y2) in sides}


@pytest.mark.parametrize(
    ("make", "table"),
    [
        (lambda: ship("warship"), WARSHIP_HITS),
        (lambda: ship("dropship"), DROPSHIP_HITS),
        (lambda: squadron(fighter(), fighter()), SQUADRON_HITS),
    ],
    ids=["warship", "dropship", "squadron"],
)
def test_a_hit_table_has_each_result_under_its_roll_and_beside_its_hexsides(make, table):
    card = front_of(make())
    corner = card.first("FROM")
    rolls = card.beside(corner).across()
    assert [roll.text for roll in rolls] == ROLLS
    labels = card.within(corner.left, corner.y, corner.right + 15)
    sides = [labels.first(side) for side in ("Nose", "Side", "Aft")]
    reach = (sides[1].y - sides[0].y) / 2
    rows = [card.within(top=side.y - reach, bottom=side.y + reach) for side in sides]
    assert [[" ".join(row.under(roll).texts()) for row in rows] for roll in rolls] == results(table)
    assert [bold_hexsides(card.icon_by(side)) for side in sides] == HEXSIDES


def test_a_narrow_hit_table_has_each_result_beside_its_roll_and_under_its_hexsides():
    card = front_of(ship("fighter"))
    heads = [card.first(f"From {side}") for side in ("nose", "side", "aft")]
    lefts = [card.icon_by(head).x - 6 for head in heads]
    margin = card.within(lefts[0] - 15, heads[0].y + 3, lefts[0], heads[0].y + 100)
    assert margin.texts() == ROLLS
    columns = [card.within(left, right=left + 55) for left in lefts]
    printed = [[" ".join(column.line_of(margin.first(roll)).texts()) for column in columns] for roll in ROLLS]
    assert printed == results(FIGHTER_HITS)
    assert [bold_hexsides(card.icon_by(head)) for head in heads] == HEXSIDES


@pytest.fixture
def gun_table():
    bays = {"nose": "2x NAC/35", "fore_sides": "4x NL45", "aft": "Heavy NPPC"}
    weapons = {arc: [{"bay": [bay]}] for arc, bay in bays.items()}
    card = front_of(ship(weapons=weapons, state={"damage": {"bays": [4]}}))
    return card.within(top=card.first("BRACKET").y - 3, bottom=card.first("TAKE A HIT").y - 5)


@pytest.mark.parametrize(
    ("bay", "figures"),
    [
        # Damage is a third of AV, rounded up. Bracketing keeps 80, 60 or 40% of AV, with 2, 3 or 4 weapons.
        (
            "2× NAC/35",
            {"DAMAGE": "24", "−1": "19", "−2": "", "−3": "", "HEAT": "48", "AV": "70"},
        ),
        (
            "4× NL45",
            {"DAMAGE": "6", "−1": "5", "−2": "4", "−3": "3", "HEAT": "56", "AV": "18"},
        ),
        (
            "Heavy NPPC",
            {"DAMAGE": "5", "−1": "", "HEAT": "45", "AV": "15", "top AV": "150 / 15"},
        ),
    ],
)
def test_a_gun_table_has_each_of_a_bays_figures_under_its_head(gun_table, bay, figures):
    line = gun_table.beside(gun_table.first(bay))
    assert {head: "".join(line.under(gun_table.first(head)).texts()) for head in figures} == figures


@pytest.mark.parametrize(
    ("bay", "ends"),
    [("2× NAC/35", [7, 14, 21, 28]), ("4× NL45", [12, 24, 36, 48]), ("Heavy NPPC", [13, 26, 39, 52])],
)
def test_a_bays_arrows_hold_their_modifiers_and_end_at_their_last_hex_on_the_scale(gun_table, bay, ends):
    name, ten, twenty = map(gun_table.first, (bay, "10", "20"))
    line = gun_table.beside(name)
    arrows = [mark for mark in line.marks if isinstance(mark, Figure) and mark.y < name.y < mark.y + 8]
    tips = [arrow.x + max(x for x, _ in corners_of(arrow.shape)) for arrow in arrows]
    assert [round(10 + 10 * (tip - ten.x) / (twenty.x - ten.x)) for tip in tips] == ends
    inside = [line.within(arrow.x, right=tip).texts() for arrow, tip in zip(arrows, tips, strict=True)]
    assert inside == [["+0"], ["+2"], ["+4"], ["+6"]]
    assert [line.within(tip).across()[0].text for tip in tips] == [str(end) for end in ends]


def test_a_gun_table_has_each_bay_under_its_arc_and_each_arcs_icon_covers_its_bearings(gun_table):
    order = ["NOSE", "2× NAC/35", "FORE LEFT", "FORE RIGHT", "4× NL45", "AFT", "Heavy NPPC"]
    assert [text for text in gun_table.texts() if text in order] == order
    covers = {"NOSE": (300, 60), "FORE LEFT": (240, 0), "FORE RIGHT": (0, 120), "AFT": (120, 240)}
    for arc, bearings in covers.items():
        _, first, *_, last = corners_of(gun_table.icon_by(gun_table.first(arc)).shapes[-1])
        assert (bearing(first), bearing(last)) == bearings, arc


def test_a_mirrored_bay_has_a_box_under_each_sides_name_and_a_lost_bay_is_struck_out(gun_table):
    name, left, right = map(gun_table.first, ("4× NL45", "FORE LEFT", "FORE RIGHT"))
    boxes = {mark.key: mark for mark in gun_table.marks if isinstance(mark, Box) and mark.tickable}
    assert boxes["bays.2"].x < left.right < right.left < boxes["bays.3"].x
    for number in "23":
        box = boxes[f"bays.{number}"]
        assert gun_table.box_at(box.x + 1, name.y).texts() == [number]
    strokes = [mark.y1 for mark in gun_table.marks if isinstance(mark, Line) and mark.x2 - mark.x1 > 100]
    bays = ["2× NAC/35", "4× NL45", "Heavy NPPC"]
    assert [bay for bay in bays if any(abs(y - gun_table.first(bay).y) < 1 for y in strokes)] == [
        "Heavy NPPC"
    ]


def hull_of(profile):
    """Each facing's name, by the key of the pips that stand under it; and the card."""
    card = front_of(profile)
    names = [word for word in card.words if word.text.isupper() and word.text.replace(" ", "").isalpha()]
    labels = {}
    for run in (mark for mark in card.marks if isinstance(mark, Pips) and not mark.first):
        above = [name for name in names if name.y < run.y and abs(name.left - run.x) < 1]
        if above:
            labels[run.key] = max(above, key=lambda name: name.y)
    return labels, card


def test_a_hull_plan_has_each_facings_pips_threshold_and_carry_under_its_name():
    armor = {"nose": 130, "fore_left": 100, "fore_right": 90, "aft_left": 62, "aft_right": 51, "aft": 41}
    damage = {"fore_right": 3, "carry": {"aft_left": 2}}
    labels, card = hull_of(ship(armor=armor, structural_integrity=11, state={"damage": damage}))
    # A quarter of the armor, halves up; and a tenth of it, rounded up.
    expected = {"nose": (33, 13), "fore_left": (25, 10), "fore_right": (23, 9)}
    expected |= {"aft_left": (16, 7), "aft_right": (13, 6), "aft": (10, 5)}
    for key, (pips, threshold) in expected.items():
        name = labels[key]
        runs = [mark for mark in card.marks if isinstance(mark, Pips) and mark.key == key]
        assert name.text == key.replace("_", " ").upper()
        assert card.beside(name).across()[0].text == str(pips)
        assert sum(run.number for run in runs) == pips
        assert sum(run.crossed for run in runs) == damage.get(key, 0)
        cell = card.within(name.left, name.y - 3, bottom=name.y + 10).across()
        assert next(word.text for word in cell if "threshold" in word.text) == f"threshold {threshold}"
        carry = [mark for mark in card.marks if isinstance(mark, Box) and mark.key == f"carry.{key}"]
        assert 0 < carry[0].y - max(run.y for run in runs) < 15
        assert 0 < carry[0].x - name.left < 20
        assert sum(box.crossed for box in carry) == damage["carry"].get(key, 0)
    assert (labels["si"].text, card.beside(labels["si"]).across()[0].text) == ("SI", "4")


def test_a_warships_hull_is_seen_from_above_with_its_nose_to_the_right():
    at, _ = hull_of(ship(armor={"nose": 130, "fore_sides": 100, "aft_sides": 62, "aft": 41}))
    for side in ("left", "right"):
        assert at["aft"].x < at[f"aft_{side}"].x < at[f"fore_{side}"].x < at["nose"].x
    for end in ("fore", "aft"):
        assert at[f"{end}_left"].y < at["si"].y < at[f"{end}_right"].y


@pytest.mark.parametrize(
    ("kind", "left", "right"), [("fighter", "left_wing", "right_wing"), ("dropship", "left", "right")]
)
def test_a_smaller_hull_has_its_nose_up_and_its_left_side_on_the_left(kind, left, right):
    at, _ = hull_of(ship(kind))
    assert at["nose"].y < at["si"].y < at["aft"].y
    assert at[left].x < at["si"].x < at[right].x
    assert (at[left].text.split()[0], at[right].text.split()[0]) == ("LEFT", "RIGHT")


@pytest.fixture
def dice_lines():
    guns = ["{nose: [PPC], aft: [4x Medium Laser]}", "{nose: [2x PPC]}", "{aft: [2x Medium Laser]}"]
    card = front_of(squadron(*(fighter(weapons=each) for each in guns)))
    return card.within(top=card.first("GUNS").y - 3, bottom=card.first("YOUR COOLING").y - 5)


@pytest.mark.parametrize(
    ("weapon", "av", "heat", "guns"),
    [("PPC", 10, 10, 3), ("PPC", 10, 10, 2), ("PPC", 10, 10, 1)]
    + [("Medium Laser", 5, 3, guns) for guns in (6, 4, 2)],
)
def test_dice_lines_have_the_damage_of_the_weapons_that_hit_under_each_roll(
    dice_lines, weapon, av, heat, guns
):
    head = dice_lines.first("GUNS")
    heat_head, *rolls = dice_lines.beside(head).across()
    assert [roll.text for roll in rolls] == ROLLS
    number = dice_lines.within(top=dice_lines.first(weapon).y - 3).under(head).first(str(guns))
    assert dice_lines.line_of(number).under(heat_head).texts() == [str(guns * heat)]
    printed = [dice_lines.box_at(roll.x, number.y).texts() for roll in rolls]
    assert printed == [[str(ceil(hits * av / 3)), f"AV {hits * av}"] for hits in CLUSTER[guns]]


def test_dice_lines_have_each_fighters_guns_under_its_number(dice_lines):
    numbers = [dice_lines.first(f"#{number}") for number in (1, 2, 3)]
    for arc, guns in {"Nose": ["1", "2", "·"], "Aft": ["4", "·", "2"]}.items():
        line = dice_lines.beside(dice_lines.first(arc))
        assert ["".join(line.under(number).texts()) for number in numbers] == guns


@pytest.fixture
def roll_call():
    hits = Damage(marks={"armor": 1, "sensors": 2, "engine": 1, "wing_weapons": 1})
    card = front_of(squadron(fighter("Auk", armor=60), fighter("Skua", armor=30, thrust=9, damage=hits)))
    return card.within(top=card.first("Fighter").y - 3, bottom=card.first("FROM").y - 5)


def boxes_under(table, head, name):
    """The tick boxes of the track that a head stands over, on a fighter's line."""
    boxes = [m for m in table.marks if isinstance(m, Box) and m.tickable and m.y < name.y < m.y + m.height]
    nearest = min(boxes, key=lambda box: abs(box.x + box.width / 2 - head.x))
    return [box for box in boxes if box.key == nearest.key]


def test_a_roll_call_has_each_systems_boxes_under_its_head(roll_call):
    tracks = {"Sensors": "", "FCS": "D", "Avionics": "+1 +2 +5", "Engine": "−2 −4 D"}
    tracks |= {
        "Pilot": "+1 +2 +3 +4 +5 D",
        "Life": "+2",
        "Gear": "+5",
        "Nose": "D",
        "Wings": "½ D",
        "Aft": "D",
    }
    for name, hits in (("Auk", {}), ("Skua", {"Sensors": 2, "Engine": 1, "Wings": 1})):
        for head, labels in tracks.items():
            boxes = boxes_under(roll_call, roll_call.first(head), roll_call.first(name))
            printed = [text for box in boxes for text in roll_call.box_at(box.x + 1, box.y + 1).texts()]
            assert " ".join(printed) == labels, (name, head)
            assert sum(box.crossed for box in boxes) == hits.get(head, 0), (name, head)


@pytest.mark.parametrize(
    ("name", "number", "pips", "lost", "figures"),
    [
        # 240 points of armor are 6 boxes and a fatal threshold of 6; 120 are 3 and 3. An engine hit costs 2.
        ("Auk", "1", 6, 0, {"Fatal threshold": "6", "Thrust": "5"}),
        ("Skua", "2", 3, 1, {"Fatal threshold": "3", "Thrust": "7"}),
    ],
)
def test_a_roll_call_has_each_fighters_own_figures_beside_its_name(
    roll_call, name, number, pips, lost, figures
):
    word, armor = roll_call.first(name), roll_call.first("Armor")
    entry = roll_call.within(top=word.y - 3, bottom=word.y + 13)
    runs = [mark for mark in entry.marks if isinstance(mark, Pips) and mark.y < word.y < mark.y + mark.size]
    assert entry.within(right=word.left).texts() == [number]
    assert (sum(run.number for run in runs), sum(run.crossed for run in runs)) == (pips, lost)
    assert word.right < runs[0].x < armor.x
    assert {label: entry.beside(entry.first(label)).across()[0].text for label in figures} == figures
