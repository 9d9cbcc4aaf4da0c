from dataclasses import replace

import pytest

from generator.model.damage import Damage
from generator.model.unit import Pilot
from tests.support.megamek_files import PLATOON, SUIT, TANK, WARSHIP, from_blk, from_mtf, refusal
from tests.support.mul_files import (
    entity,
    entries_of,
    force,
    hit,
    location,
    mul,
    names,
    on_design,
    read_mul,
    unit_with_state,
)
from tests.support.units import asked, profile_of

CANNON = {"Right Torso": [*["Autocannon/5"] * 4, "IS Ammo AC/5"]}
ASSET = entity(chassis="Dray", entityForm="BattlefieldSupportAsset")


@pytest.mark.parametrize("name", ['The "Lucky" Lance', "Salt & Iron", "<Red>", 'R&D; "2"'])
def test_names_that_megamek_leaves_unescaped(name):
    roster = read_mul(entity(f'<pilot name="{name}" nick="{name}"/>' + force(f"{name}|1||")), entity())
    (first, path), _ = roster.listed()
    assert (first.pilot, path) == (Pilot(name, name), (name,))


def test_three_gunneries_give_their_mean_and_a_note():
    unit = unit_with_state(from_mtf(), '<pilot gunneryL="2" gunneryM="3" gunneryB="3" piloting="4"/>')
    assert (unit.pilot.gunnery, unit.damage.notes) == (3, ("Gunnery: laser 2, missile 3, ballistic 3",))


def test_figures_without_a_box_are_a_note():
    pilot = '<pilot gunnery="3" piloting="4" gunneryAero="3" pilotingAero="6" initB="0" toughness="1"/>'
    profile = profile_of(unit_with_state(from_mtf(), pilot))
    assert profile.notes == ("Toughness 1", "Aerospace Piloting 6")


@pytest.mark.parametrize("crew", ["<pilot {}/>", '<crew {}><crewMember slot="0"/></crew>'])
def test_abilities_and_edge(crew):
    given = 'advantages="sniper::weapon_specialist Small Laser" implants="vdni" edge="edge_when_ko::edge 2"'
    (entry,) = read_mul(entity(crew.format(given), quirks="easy_pilot::obsolete 2780")).entries
    assert entry.pilot == Pilot(abilities=("sniper", "weapon_specialist Small Laser", "vdni"), edge=2)
    assert on_design(entry, from_mtf()).quirks == ("easy_pilot", "obsolete 2780")


def test_without_quirks_of_its_own_a_unit_has_its_designs():
    design = replace(from_mtf(), quirks=("cowl", "obsolete:2780"))
    assert unit_with_state(design).quirks == ("cowl", "obsolete 2780")


def test_a_weapons_quirk_that_its_design_lacks_is_a_note():
    unit = unit_with_state(from_mtf(), location(0, '<slot index="1" type="Small Laser" quirks="accurate"/>'))
    assert unit.damage == Damage(notes=("Weapon quirks of Small Laser (head): accurate",))


def test_links_become_networks():
    def linked(own, tag, *others):
        links = "".join(f'<{tag}_link link="{other}"/>' for other in others)
        return entity(f"<{tag}set>{links}</{tag}set>", c3UUID=own)

    roster = read_mul(
        *(entity(c3UUID="a", c3MasterIs="b"), entity(c3UUID="b", c3MasterIs="c"), entity(c3UUID="c")),
        *(linked("d", "c3i", "d", "e"), linked("e", "c3i"), linked("f", "c3i", "f", "gone")),
        *(linked("g", "NC3", "h"), linked("h", "NC3", "g"), entity()),
        *(entity(c3UUID="i", c3MasterIs="i"), entity(c3UUID="j", c3MasterIs="i")),
    )
    assert [entry.network for entry in roster.entries] == [
        *("C3 1", "C3 1", "C3 1", "C3i 1", "C3i 1", "", "Naval C3 1", "Naval C3 1", "", "C3 2", "C3 2")
    ]


def record(kills, **parts):
    text = "".join(f"<{part}>{entities}</{part}>" for part, entities in parts.items())
    killed = "".join(f'<kill killed="{name}" killer="None"/>' for name in kills)
    return asked(f"<record>{text}<kills>{killed}</kills></record>", "after.mul")


def sides(roster):
    return {entry.place.line: path for entry, path in roster.listed()}


def test_the_enemys_wrecks_stand_apart():
    ours = entity(force("Ours|1||"))
    wrecks = ours + entity() + entity(model="(Liao)") + entity(model="T-9")
    kills = ["Bailiff T-1 #2 (Princess)", "Bailiff (Liao) (Bot (2))"]
    assert sides(record(kills, survivors=ours, devastated=wrecks, salvage=ours)) == {
        **{1: ("Ours",), 2: ("Ours",), 3: ("Enemy losses",), 4: ("Enemy losses",), 5: (), 6: ("Ours",)}
    }


def test_like_wrecks_that_cannot_be_told_apart_are_a_warning():
    roster = record(["Bailiff T-1 (Princess)"], devastated=entity() * 2)
    assert set(sides(roster).values()) == {("Wrecks of either side",)}
    assert "which Bailiff T-1 was the enemy's" in roster.warnings[0]


def test_a_jump_ships_criticals():
    given = 'kfHeliumTank="None" kfDriveCoil="None" lfBattery="None" damagedGravDecks="0"'
    unit = unit_with_state(from_blk(WARSHIP), f'<jcriticals {given} damagedDockingCollars="3,4"/>')
    condition = profile_of(unit).condition
    assert [condition.crossed(key) for key in ("docking_collar", "grav_deck", "lithium_fusion")] == [2, 1, 1]
    assert unit.damage.other == ("K-F helium tank hit", "K-F drive coil hit")


@pytest.mark.parametrize(("hits", "destroyed"), [(1, False), (2, True)])
def test_an_autocannon_survives_its_first_hit(hits, destroyed):
    slots = [
        hit(number + 1, "Autocannon/5").replace("/>", ' autocannonHit="true"/>') for number in range(hits)
    ]
    unit = unit_with_state(from_mtf(slots=CANNON), location(2, *slots))
    assert [row.destroyed for row in profile_of(unit).weapons if "AC/5" in row.name] == [destroyed]
    assert bool(unit.damage.other) != destroyed


@pytest.mark.parametrize(("marks", "lost"), [("", 0), (' isHit="true" isDestroyed="true"', 1)])
def test_a_vehicles_autocannon_is_marked_only_by_its_second_hit(marks, lost):
    slot = f'<slot index="1" type="Autocannon/5" autocannonHit="true"{marks}/>'
    assert len(unit_with_state(from_blk(TANK), location(5, slot)).damage.weapons) == lost


def test_spent_component_armor_destroys_nothing():
    unit = unit_with_state(from_mtf(), location(0, '<slot index="1" type="Small Laser" armorHit="true"/>'))
    assert unit.damage == Damage(other=("Small Laser (head) has lost its component armor",))


def test_a_support_asset_is_named_and_has_no_card():
    roster = read_mul(ASSET, entity())
    assert names(entries_of(roster)) == ["Bailiff T-1"]
    assert "Dray T-1 is a Battlefield Support Asset" in roster.notes[0] == roster.warnings[0]
    assert "Battlefield Support Asset" in str(refusal(mul(ASSET), "list.mul"))


def test_an_immobile_vehicle_does_not_move():
    condition = profile_of(unit_with_state(from_blk(TANK), '<movement speed="immobile"/>')).condition
    assert condition.marks["motive"].left == 0


def test_a_platoon_with_fewer_squads_has_fewer_troopers():
    (entry,) = read_mul(entity(squadNum=3)).entries
    assert on_design(entry, from_blk(PLATOON)).damage.structure_left == {"squad": 21}


def test_a_suits_chosen_weapon_is_a_note():
    unit = unit_with_state(from_blk(SUIT), '<antiPersonnelMount baAPMMountNum="1" baAPMTypeName="Sling"/>')
    assert unit.damage.notes == ("Fitted, and not counted in the figures: Sling",)
