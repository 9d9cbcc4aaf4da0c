"""Every ruleset, by the name that `--rules` takes."""

from importlib import import_module

from generator.model.extensions import Extensions
from generator.rules.ruleset import Ruleset

PACKAGES = ("override", "override_space", "bfg", "at2_missiles", "real_world", "air_strike")

RULESETS: dict[str, Ruleset] = {
    ruleset.name: ruleset
    for ruleset in (import_module(f"generator.rules.{name}").RULESET for name in PACKAGES)
}
DESIGN_SCHEMAS = Extensions(
    {
        kind: f"{ruleset.package}.{schema}"
        for ruleset in RULESETS.values()
        for kind, schema in ruleset.designs.items()
    },
    choices=[f"{ruleset.package}.{ruleset.choices}" for ruleset in RULESETS.values() if ruleset.choices],
)
