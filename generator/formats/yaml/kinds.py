"""Each `kind` of YAML file and its schema. A ruleset adds its own in the registry of rulesets."""

# These are read an entry at a time, so that a faulty entry does not cost the others.
ROSTER_KINDS = {
    "unit": "generator.formats.yaml.roster:read_unit",
    "squadron": "generator.formats.yaml.roster:read_squadron",
    "roster": "generator.formats.yaml.roster:read_roster",
}
KINDS = {
    "fighter": "generator.formats.yaml.craft:FighterFile",
    "conventional_fighter": "generator.formats.yaml.craft:FighterFile",
    "vehicle": "generator.formats.yaml.vehicle:VehicleFile",
    "vtol": "generator.formats.yaml.vehicle:VehicleFile",
    "mech": "generator.formats.yaml.mech:MechFile",
    "battle_armor": "generator.formats.yaml.troops:BattleArmorFile",
    "infantry": "generator.formats.yaml.troops:InfantryFile",
    "small_craft": "generator.formats.yaml.ships:LanderFile",
    "dropship": "generator.formats.yaml.ships:LanderFile",
    "jumpship": "generator.formats.yaml.ships:CapitalFile",
    "warship": "generator.formats.yaml.ships:CapitalFile",
    "station": "generator.formats.yaml.ships:CapitalFile",
    **ROSTER_KINDS,
}
