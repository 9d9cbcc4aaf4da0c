from tests.support.override_designs import rows, unit
from tests.support.units import profile_of


def landed(kind, **figures):
    return profile_of(unit(kind, **figures), "override")


def test_a_spheroids_aft_quarters_do_not_share_a_group():
    profile = landed("small_craft", weapons={"sides": ["Medium Laser (R)"], "aft": ["Medium Laser"]})
    assert sorted(location for _, _, location in rows(profile)) == ["(R) LS", "(R) RS", "A"]


def test_a_dropship_says_that_it_ignores_chosen_groups():
    weapons = {"nose": ["2x Medium Laser"]}
    assert landed("dropship", weapons=weapons).warnings == ()
    (warning,) = landed("dropship", weapons=weapons, groups=[["Medium Laser"]]).warnings
    assert "fires by bays" in warning
