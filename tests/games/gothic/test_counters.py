import pytest

from generator.games.gothic.counters import list_bay_loads
from generator.games.gothic.profile import ShipProfile
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.inputs import find_inputs
from generator.pipeline.report import Report
from tests.support.cards import text_of
from tests.support.counters import HULL, NOVA, TUBES, bays, pieces_of, sheets_of, ship, side_of, tally
from tests.support.paths import SHARED


def gothic(key, *units):
    return tally(pieces_of("bfg", *units)[key])


def test_each_torpedo_line_has_two_markers_at_its_own_speed():
    missiles = TUBES | {"name": "Prow gravitic launcher", "range": "20-40cm"}
    fleet = [ship(TUBES, TUBES | {"name": "Port torpedoes"}), ship(missiles, faction="tau")]
    assert gothic("torpedoes", *fleet) == {("Torpedoes", "30"): 4, ("Missiles", "20–40"): 2}


def test_only_surviving_escorts_have_torpedoes():
    escort = ship(TUBES, hull=HULL | {"type": "Escort", "hits": 1})
    squadron = {"squadron": "Needles", "ships": [escort | {"count": 2}, escort | {"status": "destroyed"}]}
    assert gothic("torpedoes", squadron) == {("Torpedoes", "30"): 4}


@pytest.mark.parametrize(
    ("keys", "special"),
    [
        ({"torpedo_type": "short_burn"}, {("Short burn", "40"): 2}),
        ({"torpedo_type": "guided"}, {("Guided", "30"): 2}),
        ({"torpedo_type": "vortex"}, {("Vortex", "30"): 1}),
        ({"torpedo_type": "vortex", "damage": {"special_salvo_fired": 1}}, {}),
        ({"refits": ["special_torpedoes"]}, {("Special", ""): 2}),
    ],
)
def test_special_torpedoes_are_beside_the_ordinary_ones(keys, special):
    assert gothic("torpedoes", ship(TUBES, **keys)) == {("Torpedoes", "30"): 2, **special}


def test_each_kind_of_craft_can_fill_the_fleets_limit():
    fleet = [ship(bays(4)), ship(bays(2), refits=["torpedo_bombers"])]
    assert gothic("craft", *fleet) == {("Fury", "30"): 6, ("Starhawk", "20"): 6, ("Torpedo bomber", "20"): 6}
    assert gothic("torpedoes", *fleet) == {("Torpedoes", "30"): 2}


def test_a_mine_layer_has_twice_its_bays_in_mines_and_adds_no_craft():
    fleet = [ship(bays(4), refits=["orbital_mines"]), ship(bays(2))]
    assert gothic("craft", *fleet) == {("Fury", "30"): 2, ("Starhawk", "20"): 2, ("Orbital mine", "10"): 8}


def test_tyranids_have_twice_their_bays_in_craft():
    craft = gothic("craft", ship(bays(3), faction="tyranids"))
    assert craft == {("Fighter", "20"): 6, ("Assault boat", "15"): 6}


def test_tyranids_fire_boarding_torpedoes_and_may_lay_spore_mines():
    hive = ship(TUBES | {"range": 15}, bays(3, {"Mega-spore mines": 10}), faction="tyranids")
    assert gothic("torpedoes", hive) == {("Boarding", "15"): 2}
    assert gothic("craft", hive) == {("Mega-spore", "10"): 6}


def test_a_crippled_carrier_launches_half():
    assert gothic("craft", ship(bays(4), damage={"hull": 4})) == {("Fury", "30"): 2, ("Starhawk", "20"): 2}


def test_eldar_fighters_are_resilient_and_their_bombers_are_not():
    craft = pieces_of("bfg", ship(bays(2), faction="eldar"))["craft"]
    shown = [(piece.name, piece.detail, piece.trait) for piece in craft]
    assert shown == [("Darkstar", "fighter", "resilient"), ("Eagle", "bomber", "")]


def test_a_designs_own_craft_keep_their_names():
    assert gothic("craft", ship(bays(2, {"Gnats": 35}))) == {("Gnats", "35"): 2}


def test_there_are_two_of_each_order_but_a_brace_and_a_lock_for_every_ship():
    orders = gothic("orders", ship(TUBES, count=5))
    assert {name: copies for (name, _), copies in orders.items()} == {
        "All Ahead Full": 2,
        "Come To New Heading": 2,
        "Burn Retros": 2,
        "Lock On": 5,
        "Reload Ordnance": 2,
        "Brace For Impact": 5,
    }


def test_eldar_have_no_movement_orders():
    names = [name for name, _ in gothic("orders", ship(TUBES, faction="eldar"))]
    assert names == ["Lock On", "Reload Ordnance", "Brace For Impact"]


@pytest.mark.parametrize(
    ("faction", "said", "unsaid"),
    [("chaos", "4D6", "2D6"), ("orks", "2D6", "4D6"), ("necrons", "2+", "4+ cancels")],
)
def test_a_token_has_its_factions_own_effect_in_full(faction, said, unsaid):
    text = text_of(sheets_of(side_of(ship(TUBES, faction=faction))))
    assert said in text
    assert unsaid not in text
    assert "…" not in text


@pytest.mark.parametrize(("weapon", "templates"), [(NOVA, 1), (TUBES, 0)])
def test_only_a_fleet_with_a_nova_cannon_has_its_template(weapon, templates):
    assert len(pieces_of("bfg", ship(weapon))["nova"]) == templates


@pytest.mark.catalogue
@pytest.mark.parametrize("catalogue", ["Eldar", "Orks", "Chaos"])
def test_every_published_craft_has_a_known_role(catalogue):
    job = Job.on_disk(Converter(), (), Report())
    inputs = find_inputs([str(SHARED / "data/bfg/catalogues" / f"{catalogue}.cat")], job.report)
    carriers = [ship for ship in job.profiles(inputs) if isinstance(ship, ShipProfile) and ship.launch_bays]
    assert carriers
    for carrier in carriers:
        roles = [load.detail for load in list_bay_loads(carrier)]
        assert roles, carrier.name
        assert "attack craft" not in roles, carrier.name
