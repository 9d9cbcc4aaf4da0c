"""How a Gothic ship's figures and verdict follow its damage."""

import pytest

from generator.games.gothic.fleet.summary import compute_fleet_totals
from generator.games.gothic.rules.tables import TABLES
from tests.support.gothic_ships import BATTERY, BAYS, CRUISER, FRIGATE, TUBES, printed, ship, squadron
from tests.support.units import verdict


def gun(name, arc="front", strength=4):
    return {"name": name, "range": 30, "strength": strength, "arc": arc}


ELDAR = {
    "faction": "eldar",
    "speed": "10/20/25",
    "turns": "Special",
    "shields": "Holofields",
    "armament": [gun("Keel torpedoes"), gun("Prow pulsar lance")],
}
DARK_ELDAR = {
    "faction": "dark_eldar",
    "speed": 35,
    "turns": 90,
    "shields": "Shadowfield",
    "armament": [gun("Prow batteries"), gun("Impaler")],
}
NECRON = {
    "faction": "necrons",
    "armament": [
        gun("Lightning arc", "left/right"),
        gun("Particle whip", "left/front/right"),
        gun("Portal", "all"),
    ],
}
TYRANID = {
    "faction": "tyranids",
    "armament": [gun("Thorax pyro-acid battery"), gun("Prow massive claws"), gun("Bio-plasma", "left")],
}
DEFENCE = {
    "type": "Defence",
    "speed": 0,
    "armament": [
        gun(name, "all") for name in ("Lance battery", "Ion cannon", "Weapons battery", "Torpedo silos")
    ],
}
HAVEN = (
    ELDAR
    | DEFENCE
    | {
        "name": "Haven",
        "armament": [
            gun(name, "all") for name in ("Pulsar lances", "Shadow lances", "Weapons battery", "Launch bays")
        ],
    }
)
HULK = {"type": "Defence", "name": "Space Hulk", "hits": 40, "shields": 3, "turrets": 6}
FORT = {
    "type": "Defence",
    "hits": "12 per quadrant",
    "armament": [{"name": "Quadrant launch bays", "strength": 4}],
}


def hit(design=None, hull=0, **criticals):
    profile = ship(design, leadership=9, damage={"criticals": criticals} | ({"hull": hull} if hull else {}))
    assert profile.errors == ()
    return profile


def craft_limit(*profiles):
    return compute_fleet_totals(profiles)["Attack craft limit"]


def test_a_cruiser_is_crippled_at_half_its_hits():
    whole, crippled = hit(hull=3), hit(hull=4)
    assert (whole.condition.state, whole.band.speed, whole.shields, whole.turrets) == (
        "damaged",
        "20 cm",
        2,
        3,
    )
    assert verdict(crippled) == ("crippled", "4 of 8 hull boxes left")
    assert (crippled.band.speed, crippled.band.shields, crippled.band.turrets) == ("15 cm", "1", "2")
    assert [line.strength for line in crippled.armament] == ["1", "1", "3", "3"]
    assert (crippled.launch_bays, crippled.torpedoes) == (2, 3)


@pytest.mark.parametrize(
    ("design", "hull", "state"),
    [
        ({"hits": 13}, 6, "damaged"),
        ({"hits": 13}, 7, "crippled"),
        ({}, 8, "destroyed"),
        (HULK, 39, "damaged"),
        (DEFENCE, 4, "crippled"),
    ],
)
def test_the_verdict(design, hull, state):
    assert hit(design, hull).condition.state == state


def test_each_line_of_a_crippled_ship_rounds_up_by_itself():
    assert hit({"armament": [bay | {"strength": 3} for bay in BAYS]}, 4).launch_bays == 4


def test_what_a_crippled_ship_cannot_use_at_all():
    assert hit({"armament": [gun("Prow nova cannon")]}, 4).armament[0].lost
    hive = hit(TYRANID, 4)
    assert [None if line.lost else line.strength for line in hive.armament] == ["2", None, "2"]
    assert (hive.band.speed, hive.turrets) == ("15 cm", 3)


@pytest.mark.parametrize(
    ("design", "critical", "out"),
    [
        ({}, "dorsal", ["Dorsal weapons battery"]),
        ({}, "starboard", ["Starboard launch bays"]),
        ({}, "port", ["Port launch bays"]),
        ({}, "prow", ["Prow torpedoes"]),
        ({}, "fire", []),
        (ELDAR, "keel", ["Keel torpedoes"]),
        (ELDAR, "prow", ["Prow pulsar lance"]),
        (DARK_ELDAR, "weapons", ["Prow batteries", "Impaler"]),
        (DARK_ELDAR, "prow", ["Impaler"]),
        (DARK_ELDAR, "batteries", ["Prow batteries"]),
        (NECRON, "lightning_arc", ["Lightning arc"]),
        (NECRON, "weapons", ["Lightning arc", "Particle whip"]),
        (TYRANID, "thorax", ["Thorax pyro-acid battery"]),
        (TYRANID, "port", ["Bio-plasma"]),
        (DEFENCE, "lances", ["Lance battery", "Ion cannon"]),
        (DEFENCE, "batteries", ["Weapons battery"]),
        (DEFENCE, "ordnance", ["Torpedo silos"]),
        (HAVEN, "batteries", ["Weapons battery"]),
        (HAVEN, "pulsars", ["Pulsar lances", "Shadow lances"]),
        (HAVEN, "launch_bays", ["Launch bays"]),
        (FORT, "ordnance", []),
    ],
)
def test_the_weapons_that_a_critical_puts_out(design, critical, out):
    assert [line.name for line in hit(design, **{critical: 1}).armament if line.lost] == out


@pytest.mark.parametrize(
    ("design", "criticals", "changed"),
    [
        ({}, {"engine_room": 1}, {"turns": "0°"}),
        ({}, {"thrusters": 2}, {"speed": "10 cm"}),
        ({}, {"bridge": 1}, {"leadership": 6}),
        ({}, {"shields": 1}, {"shields": "0"}),
        (ELDAR, {"circuit_damaged": 1, "circuit_smashed": 1}, {"leadership": 5}),
        (ELDAR, {"mast_lines": 1}, {"turns": "90°"}),
        (ELDAR, {"mainsail_scarred": 1}, {"speed": "5/15/20 cm"}),
        (ELDAR, {"holofields": 1}, {"shields": "0"}),
        (DARK_ELDAR, {"turning": 1}, {"turns": "45°"}),
        (DARK_ELDAR, {"engines": 1}, {"speed": "25 cm"}),
        (DARK_ELDAR, {"commanders": 1}, {"leadership": 8}),
        (DARK_ELDAR, {"shadowfield": 1}, {"shields": "0"}),
        (NECRON, {"turning": 1}, {"turns": "0°", "leadership": 8}),
        (NECRON, {"drive": 2}, {"speed": "15 cm", "leadership": 7}),
        (NECRON, {"inertialess_drive": 1, "sepulchre": 1}, {"leadership": 6}),
        (NECRON, {"command_core": 1, "bulkhead": 1}, {"leadership": 4}),
        (NECRON, {"hull_breach": 2}, {"leadership": 5}),
        (TYRANID, {"spores": 1}, {"shields": "0", "turrets": "0"}),
        (TYRANID, {"turning": 1}, {"turns": "0°"}),
        (DEFENCE, {"reactors": 1}, {"shields": "1", "turrets": "2"}),
        (DEFENCE, {"shields": 1}, {"shields": "0"}),
        (HAVEN, {"circuit_smashed": 1, "holofields": 1}, {"leadership": 6, "shields": "0"}),
        (HULK, {"shield": 2, "turret": 5}, {"shields": "1", "turrets": "1"}),
        (FORT, {"reactors": 1, "shields": 1, "command": 1}, {}),
    ],
)
def test_the_figures_that_a_critical_changes(design, criticals, changed):
    def figures(profile):
        return profile.band._asdict() | {"leadership": profile.leadership}

    damaged = hit(design, **criticals)
    assert figures(damaged) == figures(hit(design)) | changed
    assert damaged.condition.state == "damaged"


def test_every_effect_belongs_to_a_row_of_its_table():
    for name, effects in TABLES["critical_effects"].items():
        assert set(effects) <= {row[1] for row in TABLES["criticals"][name]["rows"]}


def test_a_necron_ship_loses_one_side_of_its_arc_and_whip():
    arcs = [line.arcs for line in hit(NECRON, port=1).armament]
    assert arcs == [("right",), ("front", "right"), ("front", "left", "right", "rear")]
    assert [line.lost for line in hit(NECRON, port=1, starboard=1).armament] == [True, False, False]


def test_one_line_for_both_broadsides_loses_a_side_at_a_time():
    hive = TYRANID | {"armament": [gun("Pyro-acid battery", "left/right")]}
    assert [(line.mount, line.lost) for line in hit(hive, port=1).armament] == [
        ("port", True),
        ("starboard", False),
    ]
    hive |= {"faction": "chaos"}
    (one_side,), (both,) = hit(hive, port=1).armament, hit(hive, port=1, starboard=1).armament
    assert (one_side.arcs, one_side.lost, both.lost) == (("right",), False, True)


def test_a_result_that_only_costs_leadership_is_named():
    assert hit(NECRON, command_core=1).condition.summary == "Damaged; command core (Ld −3)"


def test_a_result_taken_twice_is_counted():
    assert hit(HULK, shield=2).condition.summary == "Damaged; shield −1 × 2"


def test_a_havens_weapons_are_halved_again_when_it_is_crippled():
    assert [hit(HAVEN, hull, weapons=1).armament[0].strength for hull in (0, 4)] == ["2", "1"]


def test_thrusters_slow_a_crippled_ship_further():
    assert hit(hull=4, thrusters=1).band.speed == "5 cm"


def test_only_working_bays_count_in_the_attack_craft_limit():
    assert craft_limit(hit(), hit(hull=8)) == 4
    assert craft_limit(hit(hull=4)) == craft_limit(hit(port=1)) == 2
    assert craft_limit(ship(damage={"weapons": ["Port launch bays"], "hull": 4})) == 1
    assert craft_limit(hit({"faction": "tyranids"}, 4)) == 0


def test_a_hulks_ordnance_comes_off_its_totals_since_the_arc_is_not_recorded():
    hulk = hit(HULK | {"faction": "orks"}, launch_bay=1, torpedoes=2)
    assert (hulk.launch_bays, hulk.torpedoes, craft_limit(hulk)) == (3, 4, 6)


def test_each_quadrant_of_a_star_fort_is_crippled_and_lost_by_itself():
    fort = ship(FORT, damage={"quadrant_1": 12, "quadrant_2": 6, "quadrant_3": 5})
    assert craft_limit(fort) == 0 + 2 + 4 + 4
    assert fort.condition.details == "25 of 48 hull boxes left; quadrant 1 lost; quadrant 2 crippled"


def test_orders_and_loaded_ordnance_are_no_harm():
    damage = {"tubes_loaded": 1, "order": ["brace"]}
    condition = ship(damage=damage).condition
    assert (condition.state, condition.marked) == ("fit", damage)


@pytest.mark.parametrize("key", ["hull", "hits"])
def test_a_wreck_may_keep_the_count_that_it_had_reached(key):
    wreck = ship(status="destroyed", damage={key: 5})
    assert (wreck.errors, wreck.hull[0].crossed, wreck.condition.state) == ((), 8, "destroyed")


@pytest.mark.parametrize(
    "state", [{"damage": {"hull": 1}}, {"damage": {"criticals": {"fire": 1}}}, {"status": "destroyed"}]
)
def test_a_hit_or_a_critical_destroys_an_escort(state):
    (card,) = squadron({"design": FRIGATE, "count": 2}, {"design": FRIGATE, **state})
    assert (card.condition.summary, card.hull[0].crossed) == ("Damaged; 1 of 3 destroyed", 1)
    assert [volley.firepower for volley in card.gunnery.volleys] == [4, 8]


def test_a_free_word_does_not_destroy_an_escort():
    escort = hit(FRIGATE, boarded=1)
    assert escort.condition.state == "damaged"
    assert "boarded × 1" in printed(escort)


def test_a_squadron_ends_with_its_last_escort():
    (card,) = squadron({"design": FRIGATE, "damage": {"hull": 1}})
    assert verdict(card) == ("destroyed", "no ships left")


def test_a_capital_ship_in_a_squadron_is_counted_once():
    cards = squadron({"design": FRIGATE | {"armament": [BATTERY, TUBES]}, "count": 2}, {"design": CRUISER})
    assert ([card.points for card in cards], craft_limit(*cards)) == ([220, 70], 4)


def test_a_squadron_of_capital_ships_has_no_card_for_damage_of_its_own():
    first, second = squadron({"design": CRUISER, "count": 2}, damage={"hull": 2})
    assert ("Move it to" in first.errors[0], second.errors, first.condition.state) == (True, (), "fit")
