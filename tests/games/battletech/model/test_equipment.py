from functools import partial

import pytest
import yaml

from generator.games.battletech.model import equipment
from generator.games.battletech.model.equipment import INDEX_FILE, find_nearest_name, make_index, munitions
from tests.support.paths import ROOT

typed_item = partial(equipment.resolve, by_hand=True)


def test_every_item_is_found_by_its_id_in_any_case():
    assert all(equipment.find(item.id.upper()) is item for item in equipment.list_all_items())


def test_in_megamek_files_an_alias_is_one_item_on_any_design():
    assert equipment.resolve("LRM 20", clan=True).id == "LRM 20"
    assert equipment.resolve("ER Large Laser", clan=True).id == "CLERLargeLaser"


@pytest.mark.parametrize(
    ("name", "inner_sphere", "clan"),
    [
        ("LRM 20", "LRM 20", "CLLRM20"),
        ("er  large laser", "ISERLargeLaser", "CLERLargeLaser"),
        ("IS ER PPC", "ISERPPC", "ISERPPC"),
        ("ER PPC (Clan)", "CLERPPC", "CLERPPC"),
        ("CLERPPC", "CLERPPC", "CLERPPC"),
        ("AC10", "Autocannon/10", "Autocannon/10"),
        ("Machine Gun", "Machine Gun", "CLMG"),
        ("UAC/5", "ISUltraAC5", "CLUltraAC5"),
        ("LBX-10", "ISLBXAC10", "CLLBXAC10"),
        ("Plasma Rifle", "ISPlasmaRifle", "ISPlasmaRifle"),
        ("ECM", "ISGuardianECMSuite", "CLECMSuite"),
        ("Angel ECM", "ISAngelECMSuite", "ISAngelECMSuite"),
        ("Artemis IV", "ISArtemisIV", "CLArtemisIV"),
        ("UMU", "UMU", "UMU"),
        ("Partial Wing", "ISPartialWing", "CLPartialWing"),
        ("Ammo (SRM 6)", "IS Ammo SRM-6", "Clan Ammo SRM-6"),
        ("Gauss Ammo", "IS Gauss Ammo", "Clan Gauss Ammo"),
    ],
)
def test_typed_names_follow_the_tech_base(name, inner_sphere, clan):
    assert (typed_item(name).id, typed_item(name, clan=True).id) == (inner_sphere, clan)


@pytest.mark.parametrize(
    ("name", "carrier", "found"),
    [
        ("Small Laser", "battle_armor", "ISBASmallLaser"),
        ("Myomer Booster", "battle_armor", "CLBAMyomerBooster"),
        ("Partial Wing", "battle_armor", "BAPartialWing"),
        ("Machine Gun", "infantry", "Machine Gun (Portable)"),
        ("Rifle", "infantry", "InfantryAssaultRifle"),
    ],
)
def test_troopers_carry_their_own_versions(name, carrier, found):
    assert typed_item(name, carrier=carrier) is equipment.find(found)


@pytest.mark.parametrize("name", ["Clan Light PPC", "PPC Ammo", "Ammo", "?", ""])
def test_no_such_item(name):
    assert typed_item(name) is None


def test_the_usual_ammunition_is_a_full_bin():
    shots = [
        munitions(typed_item(name), False)["standard"].shots for name in ("Machine Gun", "MML 5", "AC/20")
    ]
    assert shots == [200, 24, 5]


def test_nearest_name():
    assert (find_nearest_name("Gaus Rifel"), find_nearest_name("qqq")) == ("Gauss Rifle", "")


def test_every_added_name_is_in_the_table():
    additions = yaml.safe_load((ROOT / "tools" / "equipment_additions.yaml").read_text("utf-8"))
    for item, aliases in (dict.fromkeys(additions["gear"], ()) | additions["aliases"]).items():
        assert {getattr(equipment.find(name), "id", name) for name in (item, *aliases)} == {item}


def test_the_shipped_index_of_names_is_that_of_the_tables():
    assert INDEX_FILE.read_text("utf-8").splitlines() == make_index().splitlines()


def test_every_weapon_finds_all_the_ammunition_that_fits_it():
    items = equipment.list_all_items()
    bins = [item for item in items if isinstance(item, equipment.Ammo)]
    launchers = {
        (item.ammo_type, item.rack_size): item for item in items if isinstance(item, equipment.Weapon)
    }
    for weapon in launchers.values():
        assert equipment.list_ammunition(weapon) == [ammo for ammo in bins if ammo.fits(weapon)]
