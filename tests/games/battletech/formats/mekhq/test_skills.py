"""Which of a campaign's skills a crew has in its unit."""

import pytest

from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.report import Report
from generator.pipeline.rosters.saving import save_yaml
from generator.pipeline.rosters.sides import open_roster
from tests.support.mekhq_campaigns import campaign, person, tags, unit
from tests.support.mul_files import entity
from tests.support.rosters import opened, profiles


def job_with(*folders):
    return Job.on_disk(Converter(), folders, Report())


@pytest.mark.parametrize(("option", "gunnery"), [("", 3), ("false", 3), ("true", 4)])
def test_a_soldier_shoots_with_the_best_skill_unless_only_small_arms_count(option, gunnery):
    platoon = unit("foot", entity("", "Levy Rifle Platoon", ""), gunners=["Al"])
    soldier = person("Al", {"Small Arms": 4, "Archery": 5, "Demolitions": 0})
    text = campaign(platoon, soldier, more=tags(campaignOptions=tags(useSmallArmsOnly=option)))
    (profile,) = profiles(job_with(), opened(job_with(), text, "c.cpnx"))
    assert profile.pilot.gunnery == gunnery


def test_a_campaign_that_is_saved_without_its_designs_keeps_its_crews_skills(tmp_path):
    skills = {"Gunnery/Mek": 6, "Piloting/Mek": 6, "Gunnery/Vehicle": 5, "Piloting/Ground Vehicle": 2}
    text = campaign(unit("cart", entity("", "Cart", ""), ["Di"], ["Di"]), person("Di", skills))
    file, without = LazyFile("c.cpnx", lambda: Source("c.cpnx", text.encode())), job_with()
    saved = save_yaml(open_roster(file, without).roster, "c.cpnx", without).data
    cart = (
        "kind: vehicle\nname: Cart\ntons: 9\nmotive: wheeled\ncruise: 5\narmor: {front: 9, sides: 9, rear: 9}"
    )
    (tmp_path / "cart.yaml").write_text(cart, encoding="utf-8")
    job = job_with(tmp_path)
    (profile,) = profiles(job, opened(job, saved))
    assert (profile.pilot.gunnery, profile.pilot.piloting, profile.notes) == (3, 6, ())
