"""Fleets against their lists. The first three are the worked examples, with the rules site's verdicts."""

import pytest

from tests.support.gothic_fleets import muster, squadron, unit

pytestmark = pytest.mark.catalogue
NAVY, GOTHIC = "Imperial Navy", "Gothic Sector"
EMPEROR, MARS, LUNAR = map(
    unit, ["Emperor Class Battleship", "Mars Class Battlecruiser", "Lunar Class Cruiser"]
)
ADMIRAL = unit("Fleet Commander", "Admiral Ldr 9", "1 Extra Re-Roll")
SWORDS = squadron(*["Sword Frigate"] * 3)


def warnings(*fleet, **more):
    return muster(*fleet, **more)[1]


def test_a_legal_fleet():
    cruisers = LUNAR, unit("Gothic Class Cruiser"), unit("Dauntless Class Light Cruiser")
    profiles, found = muster(NAVY, GOTHIC, ADMIRAL, EMPEROR, MARS, *cruisers, SWORDS)
    assert (sum(each.points for each in profiles), found) == (1335, [])


def test_four_emperors():
    assert warnings(NAVY, GOTHIC, EMPEROR | {"count": 4}) == [
        "Four battleships need 12 cruisers; this fleet has none.",
        "A fleet of more than 750 points needs a fleet commander; "
        "this one has 1,460 points and no fleet commander.",
    ]


def test_a_black_crusade_without_a_warmaster():
    profiles, found = muster(
        "Chaos",
        "13th Black Crusade",
        unit(
            "Desolator Class Battleship",
            "Chaos Lord",
            "Re-roll",
            "Mark of Nurgle",
            refits=["special_torpedoes"],
        ),
        unit("Styx Class Heavy Cruiser", refits=["torpedo_bombers"]),
        unit("Devastation Class Cruiser", refits=["orbital_mines"]),
        unit("Murder Class Cruiser", "Mark of Khorne"),
        unit("Slaughter Class Cruiser", "Mark of Tzeentch"),
        squadron(*["Infidel Class Raider", "Iconoclast Class Destroyer"] * 2),
    )
    assert sum(each.points for each in profiles) == 1465
    assert len(found) == 3
    assert "no Warmaster" in found[0]
    assert "Mark of Khorne needs" in found[1]
    assert "Mark of Tzeentch needs" in found[2]


@pytest.mark.parametrize(
    ("catalogue", "fleet_list", "units", "expected"),
    [
        (NAVY, GOTHIC, [EMPEROR, LUNAR], "A battleship needs three cruisers; this fleet has one."),
        (NAVY, GOTHIC, [MARS, LUNAR], "A battlecruiser needs two other cruisers; this fleet has one."),
        (NAVY, GOTHIC, [EMPEROR, LUNAR, LUNAR, LUNAR | {"status": "reserve"}], "this fleet has two."),
        (NAVY, GOTHIC, [unit("Strike Cruiser")], "Strike Cruiser is not in the list Gothic Sector."),
        (NAVY, GOTHIC, [SWORDS, squadron("Cobra Destroyer")], "two to six ships; Hounds has one."),
        (NAVY, GOTHIC, [ADMIRAL, unit("Fleet Commander"), LUNAR], "Fleet Commander; it has two."),
        (NAVY, "Gothik Sector", [LUNAR], 'Did you mean "Gothic Sector"'),
        ("Orks", "Waaagh", [unit("Ork Terror Ship", count=3)], "no Warlord."),
        ("Orks", "Waaagh", [unit("Ork Terror Ship", "Ork Warlord", count=2)], "at most one Warlord"),
        ("Orks", "Waaagh", [unit("Ork Terror Ship", "Shoopa Boostas")], "which is not in the list"),
        ("Chaos", "Incursion", [unit("Murder Class Cruiser")], "no Warmaster."),
        ("Eldar Corsairs", "Later", [unit("Void Stalker Class Battleship")], "needs 1,000 points"),
        ("Necrons", "Harvest", [unit("Cairn Class Tombship")], "needs one Scythe"),
    ],
)
def test_a_broken_limit(catalogue, fleet_list, units, expected):
    found = warnings(catalogue, fleet_list, *units)
    assert any(expected in warning for warning in found), found


@pytest.mark.parametrize(
    ("fleet_list", "units"),
    [
        ("", [EMPEROR | {"count": 4}]),
        (GOTHIC, [LUNAR, EMPEROR | {"status": "reserve", "count": 4}]),
        (GOTHIC, [LUNAR, squadron("Sword Frigate")]),
        (GOTHIC, [ADMIRAL, EMPEROR, LUNAR, LUNAR, unit("Lantern Class Cruiser")]),
        ("Armageddon", [LUNAR, unit("Armageddon Class Battlecruiser")]),
    ],
)
def test_no_limit_is_broken(fleet_list, units):
    assert warnings(NAVY, fleet_list, *units) == []


@pytest.mark.parametrize(
    ("drones", "krakens", "expected"),
    [
        (6, 6, []),
        (5, 0, ["needs six escorts", "needs six escort drones"]),
        (5, 1, ["needs six escort drones"]),
        (6, 7, ["allows 12 escorts"]),
    ],
)
def test_a_hive_ship_has_six_to_twelve_escorts_with_six_drones(drones, krakens, expected):
    escorts = [unit("Tyranid Escort Drone")] * drones + [unit("Tyranid Kraken")] * krakens
    found = warnings("Tyranid", "Hive Fleet", unit("Hive Ship"), *escorts)
    rules = [each.partition(";")[0] for each in found if each.startswith("Each hive ship")]
    assert rules == [f"Each hive ship {rule}" for rule in expected]


@pytest.mark.parametrize(("points", "most"), [(500, 1), (501, 2)])
def test_pirates_have_a_cruiser_for_each_500_points_or_part(points, most):
    cruisers = [unit("Gothic Class Cruiser", points=each) for each in (250, points - 250)]
    found = warnings("Pirates", "Wolf Pack", *cruisers)
    assert any("may have at most one cruiser; this one has two" in each for each in found) == (most == 1)


@pytest.mark.parametrize(("kroozers", "is_short"), [(4, True), (5, False)])
def test_an_ork_hulk_needs_1500_points(kroozers, is_short):
    # 600 points, and 185 for each kroozer.
    found = warnings("Orks", "Waaagh", unit("Ork Hulk"), unit("Ork Terror Ship", count=kroozers))
    assert any("Each hulk needs 1,500 points" in each for each in found) == is_short


@pytest.mark.parametrize(
    ("other", "own", "price"),
    [
        (LUNAR, {}, 20),
        (ADMIRAL | {"renown": 6}, {}, 18),
        (LUNAR | {"refits": ["extra_turrets"]}, {}, 18),
        (LUNAR | {"crew_skills": ["disciplined_crew"]}, {"campaign": False}, 20),
    ],
)
def test_a_fleet_that_has_earned_anything_pays_campaign_prices(other, own, price):
    profiles, _ = muster(NAVY, "", LUNAR | {"refits": ["special_torpedoes"]} | own, other)
    assert profiles[0].points == 180 + price


def test_a_list_on_one_entry_holds_for_the_fleet():
    assert warnings(NAVY, "", EMPEROR | {"fleet_list": GOTHIC}, LUNAR) == [
        "A battleship needs three cruisers; this fleet has one."
    ]


def test_a_budget_is_in_points():
    assert warnings(NAVY, "", ADMIRAL, LUNAR, budget=300) == ["The roster is 5 over its budget of 300."]


def named(catalogue, design, *options, **more):
    return unit(design, *options, catalogue=catalogue, **more)


MURDER, STYX = unit("Murder Class Cruiser"), unit("Styx Class Heavy Cruiser")
DESOLATOR, WARMASTER = unit("Desolator Class Battleship"), unit("Chaos 13th Warmaster")
REPULSIVE, SHADOW = unit("Repulsive Class Grand Cruiser"), unit("Shadow Class Cruiser")
HERO, WRAITHSHIP, TAU_COMMANDER = unit("Eldar Hero"), unit("Wraithship"), unit("Fleet Commander")
BASTION = named("Tau", "Demiurg Bastion Commerce Vessel")
OVERLORD, DOMINATOR = unit("Overlord Class Battlecruiser"), unit("Dominator Class Cruiser")
MERCHANT, TAU_HERO = unit("Merchant (Il'fannor) Class Cruiser"), unit("Hero (Lar'shi) Class Cruiser")
STRIKE_CRUISER, ARCHMAGOS = named("Space Marines", "Strike Cruiser"), unit("Mechanicus Archmagos")
INQUISITION = [named("Inquisition", "Inquisitorial Cruiser"), named("Inquisition", "Inquisitor Lord")]


@pytest.mark.parametrize(
    ("catalogue", "fleet_list", "units"),
    [
        ("Chaos", "Khorne", [WARMASTER, DESOLATOR, REPULSIVE, STYX, MURDER, MURDER]),
        ("Tau", "Commerce", [TAU_COMMANDER, *[unit("Protector (Lar'shi'vre) Cruiser")] * 5]),
        ("Tau", "Vattra", [MERCHANT, TAU_HERO]),
        ("Eldar Corsairs", "Later", [HERO, *[SHADOW] * 3, WRAITHSHIP]),
        ("Eldar Corsairs", "Iyanden", [HERO, *[WRAITHSHIP] * 3, SHADOW]),
        (NAVY, "Armageddon", [ADMIRAL, *[LUNAR] * 3, OVERLORD]),
        (NAVY, "Bakka", [DOMINATOR, DOMINATOR]),
        (NAVY, "Bastion", [ADMIRAL, *[LUNAR] * 3, named("Chaos", "Murder Class Cruiser")]),
        (NAVY, GOTHIC, [ADMIRAL, LUNAR, *INQUISITION]),
        ("Chaos", "Plague", [WARMASTER, *[MURDER] * 3, BASTION]),
        ("Mechanicus", "Mechanicus", [ARCHMAGOS, *[LUNAR] * 3, STRIKE_CRUISER]),
        ("Mechanicus", "Mechanicus", [LUNAR, *[named(NAVY, "Viper Class Destroyer")] * 4]),
    ],
)
def test_a_lawful_fleet_draws_no_warning(catalogue, fleet_list, units):
    assert warnings(catalogue, fleet_list, *units) == []


@pytest.mark.parametrize(
    ("catalogue", "fleet_list", "units", "expected"),
    [
        (
            "Chaos",
            "Plague",
            [DESOLATOR, MURDER, MURDER],
            "A battleship needs three cruisers; this fleet has two",
        ),
        ("Chaos", "Plague", [STYX, STYX, MURDER, MURDER], "Two heavy cruisers need four other cruisers"),
        ("Tau", "Vattra", [TAU_COMMANDER, *[MERCHANT] * 8], "needs an Explorer"),
        ("Tau", "Vattra", [TAU_HERO, TAU_HERO, MERCHANT], "Each Hero needs one Merchant or Explorer"),
        ("Eldar Corsairs", "Later", [*[SHADOW] * 3, WRAITHSHIP], "only a fleet that has an Eldar Hero"),
        ("Eldar Corsairs", "Later", [HERO, SHADOW, SHADOW, WRAITHSHIP], "needs three cruisers"),
        (NAVY, "Armageddon", [*[LUNAR] * 5, DOMINATOR, DOMINATOR], "allied cruisers need six cruisers"),
        (NAVY, GOTHIC, [*[LUNAR] * 3, unit("Veteran Captain")], "Veteran Captain is not in the list"),
        (NAVY, GOTHIC, [*[LUNAR] * 3, named("Chaos", "Murder Class Cruiser")], "Cruiser is not in the list"),
        (NAVY, GOTHIC, [LUNAR, *INQUISITION, INQUISITION[0]], "at most one Inquisitorial Cruiser"),
        ("Orks", "Waaagh", [*[unit("Ork Terror Ship")] * 3, BASTION], "Vessel is not in the list Ork Waaagh"),
        ("Necrons", "Harvest", [unit("Cairn Class Tombship", "Sepulchre", count=2)], "at most one Sepulchre"),
        ("Armada Imperialis", "Heresy", [unit("Lunar Class Cruiser", "Minotaur", count=2)], "one Minotaur"),
    ],
)
def test_a_ratio_a_reserve_or_an_option_that_breaks_the_rules(catalogue, fleet_list, units, expected):
    found = warnings(catalogue, fleet_list, *units)
    assert any(expected in warning for warning in found), found
