from generator.formats.embedded import embed_described
from generator.formats.yaml.writer import to_yaml
from generator.games.gothic.model.designs import GothicHull, GothicShip, GothicWeapon, Option, SpecialRule
from generator.model.errors import Place
from generator.model.roster import RosterEntry
from tests.support.units import unit_of


def test_a_weapon_or_a_rule_without_a_name_is_saved_so_that_it_reopens():
    hull = GothicHull("Cruiser", "8", "20cm", "45", "2", "5+", "2")
    fit = Option(
        "Heron",
        180,
        hull=hull,
        weapons=(GothicWeapon("", "30cm", "6", "Front"),),
        rules=(SpecialRule("", "Slow."),),
    )
    ship = GothicShip(chassis="Heron", faction="chaos", fit=fit, place=Place())
    again = unit_of(to_yaml(embed_described(RosterEntry(design=ship, place=Place())).data)).design.fit
    assert (again.weapons[0].strength, again.rules[0].text) == ("6", "Slow.")
