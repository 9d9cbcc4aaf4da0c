"""What a player changes in MegaMek's lobby: a bay's bins, a platoon's kit, networks and carriers."""

from xml.etree import ElementTree

import pytest

from generator.games.battletech.exports.mul import save_mul
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.report import Report
from generator.pipeline.rosters.saving import save_yaml
from tests.support.mul_files import entity, location, mul
from tests.support.rosters import opened, profiles, roster

DESIGNS = {
    # The nose has the AR10 in slot 1, its bay in 2, its bin in 3, and the second bay from 4 to 6.
    "ark": """kind: dropship
name: Ark
shape: spheroid
tons: 9000
thrust: 3
structural_integrity: 12
fuel: 900
heat_sinks: 90
armor: {nose: 100, sides: 100, aft: 100}
weapons:
  nose:
    - [{name: AR10, shots: {barracuda: 10}}]
    - [{name: LRM 20, shots: 600}]
""",
    "foot": """kind: infantry
name: Foot
squads: 4
squad_size: 7
primary: Auto-Rifle
armor_kit: Sneak Suit (IR)
""",
    "spy": """kind: vehicle
name: Spy
tons: 20
motive: wheeled
cruise: 5
armor: {front: 9, sides: 9, rear: 9}
equipment: {body: [Nova CEWS]}
""",
}


@pytest.fixture
def job(tmp_path):
    for name, text in DESIGNS.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    job = Job.on_disk(Converter(), (tmp_path,), Report())
    yield job
    assert not job.report.problems


def imported(job, *entities):
    return opened(job, mul(*entities), "r.mul")


def through_every_file(job, found):
    """Give a roster's one profile: as it is, saved as YAML, and that saved as a .mul."""
    saved = opened(job, save_yaml(found, "r.mul", job).data)
    again = opened(job, save_mul(saved, "r.yaml", job).data, "r.mul")
    return [profiles(job, each)[0] for each in (found, saved, again)]


def rounds(profile):
    marks = profile.condition.marks
    return {
        marks[key].label: (marks[key].left, marks[key].size)
        for key in profile.condition.keys_under("ammunition")
    }


def test_a_slot_past_the_last_is_a_new_bin_of_its_bay(job):
    slots = (
        '<slot index="3" type="Ammo AR10 Barracuda" shots="2" weaponsBayIndex="2"/>',
        # 240 tons hold six missiles of 40 tons.
        '<slot index="7" type="Ammo AR10 White Shark" shots="4" capacity="240.0" weaponsBayIndex="2"/>',
    )
    for profile in through_every_file(job, imported(job, entity(location(0, *slots), "Ark", ""))):
        assert profile.notes == ()
        assert rounds(profile) == {
            "AR10 Barracuda in bay 1": (2, 10),
            "AR10 White Shark in bay 1": (4, 6),
            "LRM 20 in bay 2": (600, 600),
        }


def test_a_bin_of_more_than_200_rounds_is_written_in_parts_that_megamek_accepts(job):
    found = opened(job, roster("{design: Ark, damage: {ammunition: {2: 450}}}"))
    saved = save_mul(found, "r.yaml", job)
    slots = ElementTree.fromstring(saved.data).iter("slot")
    written = [[slot.get(key) for key in ("index", "shots", "capacity", "weaponsBayIndex")] for slot in slots]
    # A ton holds 6 rounds, so each 200 of the 600 take a third of 100 tons.
    assert written == [["6", "200", "33.333", "5"], ["7", "200", "33.333", "5"], ["8", "50", "33.333", "5"]]
    assert rounds(profiles(job, opened(job, saved.data, "r.mul"))[0])["LRM 20 in bay 2"] == (450, 600)


@pytest.mark.parametrize(
    ("munitions", "cause"), [("bay 3: 4 barracuda", "no bay 3"), ("bay 1: barracuda", "how many rounds")]
)
def test_a_bin_that_cannot_be_added_is_a_slip(job, munitions, cause):
    job = job.quietly()
    opened(job, roster(f"{{design: Ark, munitions: {{{munitions}}}}}"))
    assert cause in job.report.problems[0].cause


def test_a_platoon_has_the_kit_that_the_file_gives_it(job):
    kit = {"sneakCamo": 1, "armorDivisor": "2.0", "infantrySpecializations": 64 + 512}
    for profile in through_every_file(job, imported(job, entity("", "Foot", "", **kit))):
        design = profile.unit.design
        assert (design.armor_features, design.armor_divisor) == (("sneak_camo", "sneak_ir"), 2)
        assert design.specializations == ("marines", "paratroops")


def test_what_a_platoons_own_kit_gives_it_is_no_news(job):
    (profile,) = profiles(job, imported(job, entity("", "Foot", "", sneakIR=1, armorDivisor="1.0")))
    assert (profile.unit.design.armor_kit, profile.unit.design.armor_features) == ("Sneak Suit (IR)", ())


def test_a_nova_network_is_written_as_naval_c3_and_read_back_under_its_own_name(job):
    found = opened(job, roster("{design: Spy, network: Coil, count: 2}"))
    data = save_mul(found, "r.yaml", job).data
    assert len(ElementTree.fromstring(data).findall("entity/NC3set/NC3_link")) == 2
    after = profiles(job, opened(job, data, "r.mul"))
    assert [each.unit.network for each in after] == ["Nova CEWS 1"] * 2
    assert after[0].valuation.adjusted == profiles(job, found)[0].valuation.adjusted > after[0].valuation.base


def test_a_passenger_is_aboard_the_right_one_of_two_ships_of_a_class(job):
    ships = [entity(f'<Game id="{number}"/>', "Ark", "") for number in (1, 2)]
    first, second, rider = profiles(job, imported(job, *ships, entity('<Conveyance id="2"/>', "Foot", "")))
    assert (first.unit.passengers, second.unit.passengers) == ((), (rider.unit,))
