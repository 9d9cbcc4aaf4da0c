"""Silhouettes that are built from parts."""

import shutil
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.games.battletech.blocks.silhouette.fitting import fit_silhouette
from generator.games.battletech.blocks.silhouette.labels import make_location
from generator.games.battletech.blocks.silhouette.outlines import PartFrame, read_part, trace_path
from generator.games.battletech.model.silhouette_spec import SilhouetteSpec, VisibleWeapon
from generator.games.battletech.override.shape import build_unit_shape
from generator.model.errors import CardwrightError
from generator.model.resources import TEMPLATES
from generator.pipeline.conversion.converter import view_of
from generator.render.block_parts.runs import measure_pips
from generator.render.block_parts.zones import read_zone
from generator.render.layout.cards import Layout
from generator.render.marks import MM, Art, Figure, Pips, Text, keyed_boxes
from generator.render.text import fonts
from generator.rules.zones import Zone
from tests.support.cards import text_of
from tests.support.override_designs import card, hurt
from tests.support.paths import DESIGNS, MEGAMEK
from tests.support.units import profile_of, unit_at

FULL, COMPACT = (68 * MM, 97 * MM), (50 * MM, 69 * MM)
MECH = ("head", "torso", "torso_rear")
BIPED = (*MECH, "left_arm", "right_arm", "left_leg", "right_leg")
SIDES = ("front", "left", "right", "rear")
SIX_SIDES = ("front", "front_left", "front_right", "rear_left", "rear_right", "rear")
# Each body with its zones, what it may move on, and whether it has arms.
BODIES = [
    ("biped", BIPED, ("upright", "reverse"), True),
    ("biped", (*BIPED, "center_leg"), ("upright",), True),
    ("quad", (*MECH, *(f"{key}_leg" for key in SIX_SIDES[1:5])), ("upright", "reverse"), False),
    ("protomech", ("head", "torso", "left_arm", "right_arm", "legs", "main_gun"), ("reverse",), True),
    ("protomech", ("head", "torso", "legs"), ("reverse",), False),
    ("vehicle", SIDES, ("tracked", "wheeled", "hover", "submarine", "rail"), False),
    ("vehicle", (*SIDES, "turret"), ("tracked", "wige", "naval", "hydrofoil"), False),
    ("vehicle", (*SIX_SIDES, "front_turret", "rear_turret"), ("tracked", "hover"), False),
    ("vtol", (*SIDES, "rotor", "turret"), ("vtol",), False),
    ("aircraft", ("nose", "left_wing", "right_wing", "aft", "si"), ("",), False),
    ("spheroid", ("nose", "left", "right", "aft", "si"), ("",), False),
    ("suit", (), ("leg", "vtol"), False),
    ("trooper", (), ("leg", "jump", "vtol", "hover", "tracked", "wheeled"), False),
]
SORTS = (
    "laser",
    "ppc",
    "cannon",
    "rotary",
    "launcher",
    "axe",
    "sword",
    "mace",
    "claw",
    "saw",
    "drill",
    "shield",
)


def draw(spec, zones, room):
    drawing = fit_silhouette(
        spec, tuple(make_location(read_zone(zone), zone.rolls or ()) for zone in zones), *room
    )
    marks = []
    drawing.draw(marks, room[0] / 2, 0)
    return marks, drawing.crowded


def draw_card(profile, room=FULL):
    return draw(build_unit_shape(profile).build, profile.zones, room)


def bounds(mark):
    if isinstance(mark, Text):
        right = mark.x + fonts.width(mark.text, mark.bold) * mark.size
        return mark.x, mark.baseline - mark.size * fonts.CAP_HEIGHT, right, mark.baseline
    length = measure_pips(mark.number, mark.size)
    width, height = (mark.size, length) if mark.down else (length, mark.size)
    return mark.x, mark.y, mark.x + width, mark.y + height


def check(marks, zones, crowded, room):
    """Every pip that is not left for rows is there once, large enough, in the room, and under nothing."""
    pips = [mark for mark in marks if isinstance(mark, Pips)]
    drawn = [(m.key, m.first + n, m.square, n < m.crossed) for m in pips for n in range(m.number)]
    wanted = []
    for zone in (zone for zone in zones if zone.key not in crowded):
        wanted += [(zone.armor_key, n, False, n < zone.armor_lost) for n in range(zone.armor)]
        wanted += [(zone.structure_key, n, True, n < zone.structure_lost) for n in range(zone.structure)]
    assert sorted(drawn) == sorted(wanted)
    assert all(mark.size >= 2.5 * MM for mark in pips)
    boxes = [bounds(mark) for mark in marks if isinstance(mark, Pips | Text)]
    for left, top, right, bottom in boxes:
        assert min(left, top, room[0] - right, room[1] - bottom) > -0.1
    for a, b in combinations(boxes, 2):
        assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])


@st.composite
def machines(take):
    body, keys, drives, has_arms = take(st.sampled_from(BODIES))
    random = take(st.randoms(use_true_random=True))
    places = (*keys, "left_torso", "right_torso", "center_torso", "field_guns", "body", "left_arm")
    fittings = []
    for sort in random.choices(SORTS, k=random.randint(0, 12)):
        tubes = random.randint(1, 20) if sort == "launcher" else 0
        fittings.append(VisibleWeapon(sort, random.choice(places), random.randint(1, 4), tubes))
    arms = tuple(random.choices(("hand", "gun", "stub"), k=2)) if has_arms else ()
    extras = frozenset(random.sample(("jets", "wings", "tracks", "aerial", "cargo", "airfoil", "quad"), 2))
    spec = SilhouetteSpec(
        body,
        random.random(),
        random.choice(drives),
        arms,
        "",
        tuple(fittings),
        extras,
        random.getrandbits(32),
    )
    most, zones = random.choice((3, 10, 60)), []
    for key in keys:
        structure = 0 if key == "torso_rear" else random.randint(0, most // 2)
        zone = Zone.of(key, key.replace("_", " "), random.randint(0, most), structure, "10, 11")
        zones.append(
            zone._replace(armor_lost=zone.armor, structure_lost=structure) if random.random() < 0.2 else zone
        )
    return spec, zones


@settings(max_examples=250, deadline=None, derandomize=True, database=None)
@given(
    machines(),
    st.sampled_from([FULL, COMPACT, (20 * MM, 17 * MM), (190 * MM, 40 * MM), (190 * MM, 240 * MM)]),
)
def test_any_build_in_any_room_loses_no_pip_and_overprints_nothing(machine, room):
    spec, zones = machine
    marks, crowded = draw(spec, zones, room)
    check(marks, zones, crowded, room)


@pytest.mark.parametrize("room", [FULL, COMPACT], ids=["full", "compact"])
@pytest.mark.parametrize("path", sorted((DESIGNS / "ground").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_sample_holds_all_its_pips(path, room):
    profile = profile_of(unit_at(path), "override")
    zones = () if hasattr(profile, "troopers") else profile.zones
    marks, crowded = draw(build_unit_shape(profile).build, zones, room)
    assert marks and not crowded
    check(marks, zones, crowded, room)


@pytest.mark.catalogue
@pytest.mark.parametrize("folder", ["meks", "vehicles", "fighters", "convfighter", "protomeks"])
def test_published_designs_hold_all_their_pips_on_a_full_card(folder):
    paths = sorted(path for path in (MEGAMEK / folder).rglob("*") if path.suffix in (".mtf", ".blk"))
    heaviest = [path for path in paths if path.name.startswith(("Gulltoppr", "Orca", "Ares ARS", "Adelante"))]
    for path in paths[:: len(paths) // 25] + heaviest:
        profile = profile_of(unit_at(path), "override")
        marks, crowded = draw_card(profile)
        assert not crowded, path.name
        check(marks, profile.zones, crowded, FULL)


@pytest.mark.parametrize(
    ("rolls", "note", "printed"),
    [
        ((6, 7, 8), "", "6–8"),
        ((10, 11), "10, 11", "10–11"),
        ((5, 9), "", "5, 9"),
        ((2, 3, 12), "", "2–3, 12"),
        (None, "aft", "aft"),
    ],
)
def test_a_badge_has_its_zones_rolls_in_ranges_or_else_its_note(print_template, rolls, note, printed):
    profile = card("mech")
    zones = [zone._replace(rolls=rolls, note=note) for zone in profile.zones]
    template = "blocks:\n  - silhouette: {build: build, zones: zones, height: 90mm}"
    (front,) = print_template(template, build=build_unit_shape(profile).build, zones=zones)
    assert sum(isinstance(mark, Text) and mark.text == printed for mark in front.marks) == len(zones)


def test_a_parts_corners_keep_their_size_as_it_stretches():
    ((_, (path,)),) = read_part("plate mirror r-2,t r,t+2 r,b")
    corners = [step[0] for step in trace_path(path, PartFrame(0, 50, 40, 100), closed=False)]
    assert corners == [(18, 0), (20, 2), (20, 100), (-20, 100), (-20, 2), (-18, 0)]


def dashed_sides(marks):
    dashed = [
        m for m in marks if isinstance(m, Figure) and m.shape.stroke == "muted" and m.shape.weight > 0.5
    ]
    return {"left" if mark.shape.contours[0][0][0][0] < 0 else "right" for mark in dashed}


@pytest.mark.parametrize("room", [FULL, COMPACT], ids=["full", "compact"])
def test_a_lost_limb_is_dashed_and_labelled(room):
    whole, _ = draw_card(card("mech"), room)
    marks, _ = draw_card(hurt("mech", {"structure_left": {"left_arm": 0}}), room)
    (label,) = (mark for mark in marks if isinstance(mark, Text) and mark.text == "LOST")
    assert label.x < room[0] / 2
    assert (dashed_sides(whole), dashed_sides(marks)) == (set(), {"left"})


def test_a_launcher_shows_its_tubes_on_its_own_side():
    marks, _ = draw_card(card("mech", weapons={"right_torso": ["LRM-15"]}))
    (rack,) = (m for m in marks if isinstance(m, Art) and len(m.shapes[-1].contours) == 15)
    assert rack.x > FULL[0] / 2


def test_equal_keys_are_equal_shapes():
    shapes = {}
    for path in sorted((DESIGNS / "ground").glob("*.yaml")):
        profile = profile_of(unit_at(path), "override")
        for mark in draw_card(profile)[0]:
            if isinstance(mark, Art):
                assert shapes.setdefault(mark.key, mark.shapes) == mark.shapes
    assert len(shapes) > 20


def test_pips_that_have_no_room_or_no_place_follow_in_rows(print_template):
    profile = card("mech")
    zones = [zone._replace(armor=200) if zone.key == "torso" else zone for zone in profile.zones]
    zones.append(Zone.of("tail", "Tail", 3, 2))
    template = "blocks:\n  - silhouette: {build: build, zones: zones, height: 60mm}"
    cards = print_template(template, build=build_unit_shape(profile).build, zones=zones)
    assert sum(1 for each in cards for _ in keyed_boxes(each)) == sum(z.armor + z.structure for z in zones)
    assert "see its rows" in text_of(cards)


def test_what_is_not_a_build_is_refused_at_its_line(print_template):
    with pytest.raises(CardwrightError, match="does not describe a silhouette") as refused:
        print_template("blocks:\n  - silhouette:\n      build: 3")
    assert refused.value.problems[0].place.line == 3


@pytest.mark.parametrize(("kind", "picture"), [("mech", "biped.svg"), ("battle_armor", "suit.svg")])
def test_only_an_edited_picture_replaces_the_built_one(tmp_path, kind, picture):
    def uses_picture():
        profile = card(kind)
        (front,) = Layout(tmp_path).cards(profile.template, {"unit": view_of(profile)})
        return any(isinstance(mark, Art) and picture in mark.key for mark in front.marks)

    shutil.copytree(TEMPLATES / "art", tmp_path / "art")
    assert not uses_picture()
    own = tmp_path / "art" / picture
    own.write_text(own.read_text("utf-8").replace("</svg>", '<circle cx="5" cy="5" r="4"/></svg>'))
    assert uses_picture()


def test_stats_list_the_locations(cardwright):
    lines = cardwright("stats", DESIGNS / "ground" / "reeve.yaml").out.splitlines()
    # 60 points of armor over 6, and 18 + 13 + 13 of structure over 7.
    assert ["Torso", "10", "6", "6,", "7,", "8"] in [line.split() for line in lines]
