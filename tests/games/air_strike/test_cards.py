"""Air-strike files, their cards, the gauges, and their place in rosters."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest

from generator.games.air_strike.design import list_weapons_by_key, load_platforms
from generator.model.damage import Damage
from generator.model.errors import CardwrightError
from generator.pipeline.conversion.converter import view_of
from generator.render.marks import Text, keyed_boxes
from tests.support.cards import LAYOUT, cards_of, pdf_pages, text_of
from tests.support.paths import DESIGNS, ROOT
from tests.support.units import profile_of, unit_at, unit_of

SAMPLES = [*sorted((DESIGNS / "air-strike").iterdir()), ROOT / "templates/starters/air_strike.yaml"]
NAMED = (
    "Tornado, Harrier, Buccaneer, Doodlebug, V1, Harpoon, Drone, Apache, Lynx AH1, Bofors, Fox, Bloodhound, "
    "Stinger, Type 45, Type 42, Trap One, Land Rover, Dalek, Blast Gauge, Iron bomb, Guided bomb, Rockets, "
    "HMG, Air-to-air missile, Thunderbolt missile"
)
HOUSE = """\
kind: house_rules
name: Club
air-strike: {blast_falloff: one_per_inch, tracking_penalty: each, old_missiles: harder_to_escape}
"""
DOTS_PER_INCH = 200


def design(*lines):
    return "\n".join(["kind: air_strike", "name: Test", *lines])


def profile(*lines):
    return profile_of(unit_of(design(*lines)))


def ink_runs(pdf, page):
    """The length in inches of the longest unbroken line in each row of the page's image."""
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[page].render(scale=DOTS_PER_INCH / 72, grayscale=True).to_pil()
    data, width = image.point(lambda shade: 255 * (shade > 170)).tobytes(), image.width
    rows = (data[start : start + width] for start in range(0, len(data), width))
    return {len(run) / DOTS_PER_INCH for row in rows for run in re.findall(rb"\x00{500,}", row)}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_each_sample_is_one_card(path):
    (card,) = cards_of(profile_of(unit_at(path)))
    assert "unofficial" in text_of([card])


def test_what_the_source_names_is_found_by_name(cardwright):
    result = cardwright("stats", "--json", *NAMED.split(", "))
    assert [json.loads(line)["rules"] for line in result.out.splitlines()] == ["air-strike"] * 25


def test_every_platform_prints():
    for name, platform in load_platforms().items():
        text = text_of(cards_of(profile(f"platform: {name}", "era: modern")))
        assert ("DIRECTION" if platform.art == "gauge" else platform.title) in text


def test_one_aircraft_can_carry_every_weapon():
    text = text_of(cards_of(profile("platform: apache", f"weapons: [{', '.join(list_weapons_by_key())}]")))
    assert all(weapon.name.lower() in text.lower() for weapon in list_weapons_by_key().values())


@pytest.mark.parametrize(
    ("platform", "ratings", "boxes"),
    [
        ("Apache", (6, 2, 2), [2, 8]),
        ("Lynx AH1", (5, 2, 2), [2, 8]),
        ("drone", (5, 2, 2), [2, 2]),
        ("helicopter", (5, 2, 2), [2, 24]),
        ("harrier", (5, 3, 2), [2, 4]),
        ("Type-45", ("", None, ""), [48]),
        ("steel bunker", (8, None, 1), [1]),
    ],
)
def test_the_sources_figures(platform, ratings, boxes):
    card = profile(f"platform: {platform}")
    assert (card.defence, card.agility, card.hits) == ratings
    assert [len(track.boxes) for track in card.tracks] == boxes


def test_guns():
    assert profile("platform: bofors").guns[0][1:] == (50, 4, 4, 5, True, None)
    assert profile("platform: fox").guns[0][1:] == (50, 4, 4, None, False, None)
    own = "weapons: {name: hmg, range: 24, to_hit: 4, strength: 5}"
    assert profile("platform: fox", own).guns[0][1:] == (24, 5, 4, None, False, None)


def test_the_tornado_is_a_1970s_aircraft_with_iron_bombs():
    card = profile_of(unit_at(DESIGNS / "air-strike" / "tornado.yaml"))
    assert (card.era, [bomb.name for bomb in card.bombs]) == ("1970s", ["Iron bombs"])


def test_a_daleks_range_holds_only_against_aircraft():
    (gun,) = profile("platform: dalek").guns
    assert (gun.range, gun.air_range, gun.anti_air) == (None, 25, True)
    assert profile("platform: dalek", "weapons: {name: dalek_laser, range: 12}").guns[0].anti_air


@pytest.mark.parametrize(("bombs", "guided"), [("iron_bombs", False), ("guided_bombs", True)])
def test_bombs_have_a_direction_and_guided_ones_a_computer_link(bombs, guided):
    text = text_of(cards_of(profile("platform: harrier", f"weapons: [{bombs}]")))
    assert "Spin a pencil" in text
    assert ("computer link" in text) == guided


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_compact_card_has_the_same_boxes_and_its_steps_count_from_one(path):
    card = profile_of(unit_at(path))
    if name := LAYOUT.variant(card.template, "compact"):
        compact = LAYOUT.cards(name, {"unit": view_of(card)}, "compact")
        boxes = [
            sorted(box for each in cards for box in keyed_boxes(each)) for cards in (compact, cards_of(card))
        ]
        assert boxes[0] == boxes[1]
        marks = (mark for each in compact for mark in each.marks)
        steps = sorted({mark.text for mark in marks if isinstance(mark, Text) and mark.color == "#ffffff"})
        assert steps == [str(number) for number in range(1, len(steps) + 1)]


def test_a_number_that_the_rules_lack_is_left_to_write_in():
    assert "SAMs carried:" in text_of(cards_of(profile("platform: type 42")))


def test_a_type_45_has_a_row_of_boxes_for_each_salvo():
    unit = replace(unit_of(design("platform: type 45")), damage=Damage(marks={"sams": 20}))
    assert [(len(row.boxes), row.crossed) for row in view_of(profile_of(unit)).box_rows] == [
        (16, 16),
        (16, 4),
        (16, 0),
    ]


def test_a_design_changes_its_platform():
    card = profile("platform: jet", "era: 1970S", "DEF: 7", "agi: 1", "fast: no", "weapons: [Rockets]")
    assert (card.defence, card.threats[0][1:3], card.missiles) == (7, ("2+", "1"), ())
    assert [row.to_hit for row in card.rockets] == [5]


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ([], '"platform" is missing'),
        (["platform: apachee"], 'Did you mean "apache"'),
        (["platform: harrier", "weapons: {iron_bombs: 3}"], "2, 4, 6, 8"),
        (["platform: harrier", "weapons: {iron_bombs: 10}"], "2, 4, 6, 8"),
        (["platform: harrier", "weapons: [rocket, rocket_pod]"], "listed twice"),
        (["platform: harrier", "weapons: [{name: rocket, strength: 9}]"], "rules fix the figures"),
        (["platform: fox", "weapons: iron bombs"], "need an aircraft"),
        (["platform: fox", "low: yes"], "only to what flies"),
        (["platform: fox", "weapons: sam"], "era: modern"),
    ],
)
def test_faults_name_their_remedy(lines, says):
    with pytest.raises(CardwrightError, match=says):
        unit_of(design(*lines))


def test_a_rosters_state_is_on_the_card(cardwright):
    state = "pilot: {name: Oona, gunnery: 3, hits: 1}, damage: {hits: 1, iron bombs: 2, notes: Low on fuel}"
    Path("roster.yaml").write_text(f"kind: roster\nunits:\n  - {{design: Buccaneer, {state}}}\n")
    figures = json.loads(cardwright("stats", "roster.yaml", "--json").out)
    assert [track["crossed"] for track in figures["tracks"]] == [1, 2]
    assert cardwright("roster", "roster.yaml", "-o", "pack.pdf", "--no-reference").code == 0
    assert all(
        words in pdf_pages("pack.pdf")[1] for words in ("Oona", "GUNNERY", "crew hits × 1", "Low on fuel")
    )


def test_explain_shows_the_sums():
    steps = set(map(str, profile("platform: harrier").working))
    assert {"Iron bombs, die 2: (2 − 1) × 3 = 3", "1970s SAM, escapes on: AGI 3 + 2 = 1–5"} <= steps


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("command", "page"), [(("cards", "Blast Gauge"), 0), (("reference", "air-strike"), 1)]
)
@pytest.mark.pango
def test_the_gauges_and_the_ruler_are_true_to_scale(cardwright, command, page, paper):
    cardwright(*command, "--paper", paper, "-o", "gauge.pdf")
    runs = ink_runs("gauge.pdf", page)
    # A line's own thickness adds up to 0.6 mm.
    assert all(any(0 <= run - inches <= 0.03 for run in runs) for inches in (4, 6, 7))


@pytest.mark.parametrize("name", ["Harrier", "Apache"])
def test_the_strip_on_a_card_is_true_to_scale(cardwright, name):
    cardwright("cards", name, "-o", "card.pdf")
    assert any(0 <= run - 6 <= 0.015 for run in ink_runs("card.pdf", 0))


@pytest.mark.parametrize(
    "command", [("cards", "Blast Gauge"), ("cards", "Harrier"), ("reference", "air-strike")]
)
@pytest.mark.pango
def test_the_rings_follow_the_house_rules(cardwright, command):
    Path("club.yaml").write_text(HOUSE)
    for options, rings in (((), "654432"), (("--house-rules", "club.yaml"), "654322")):
        cardwright(*command, *options, "-o", "out.pdf")
        gauge = pdf_pages("out.pdf")[command[0] == "reference"]
        assert "".join(re.findall(r"STR (\d)", gauge))[:6] == rings


@pytest.mark.pango
def test_the_reference_opens_with_one_page_that_has_the_rules_figures(cardwright):
    cardwright("reference", "air-strike", "-o", "out.pdf")
    rules = pdf_pages("out.pdf")[0]
    for figures in (
        "5+ by radio, or 4+ from a mobile HQ",
        "lose contact on a 6",
        "on 1–4 it finds the target. If it fails, roll again 2 turns later",
        "within 20″ of friends",
        "Iron bombs 0″ 3″ 6″ 9″ 12″ 15″ Guided bombs 0″ 1″ 2″ 3″ 4″ 5″ Guided missile 0″ 1″ 2″ 3″ 4″ lost",
        "STR 6 5 4 4 3 2",
        "Rockets 5+ 6 4″ 24–100″ Rockets, aimed 4+ 6 4″ 24–100″ Drone missiles 3+ 6 4″ 24–100″",
        "It saves on 5+ 4+ 3+",
        "concrete bunker has DEF 6, and a steel one has DEF 8",
        "as 25″ away",
        "DEF 5, or DEF 6 for a modern attack helicopter",
        "2+ with radar, or 4+ with a Stinger",
        "On 4+, it breaks the track",
        "Modern missile 1 1–2 1–3 1970s missile 1–3 1–4 1–5",
        "may fire 16 missiles at once, and a Type 42 may fire 2",
    ):
        assert figures in rules


@pytest.mark.pango
def test_a_packs_reference_has_only_the_rules_that_its_units_use(cardwright):
    Path("battery.yaml").write_text("kind: roster\nunits: [Bofors]")
    cardwright("roster", "battery.yaml", "-o", "battery.pdf")
    rules, _key = pdf_pages("battery-reference.pdf")
    assert ("only one D6" in rules, "bomb" in rules, "Stinger" in rules) == (True, False, False)
