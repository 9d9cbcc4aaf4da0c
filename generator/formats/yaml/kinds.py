"""Each `kind` of YAML file and what reads it."""

from generator.model.kinds import Kind

# These are read an entry at a time, so that a faulty entry does not cost the others.
ROSTER_KINDS = {
    "unit": "generator.formats.yaml.roster:read_unit",
    "squadron": "generator.formats.yaml.roster:read_squadron",
    "roster": "generator.formats.yaml.roster:read_roster",
}
KINDS = {**{kind.value: kind.schema for kind in Kind if kind.schema}, **ROSTER_KINDS}
