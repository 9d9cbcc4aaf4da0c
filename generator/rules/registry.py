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
    {},
    choices=[f"{ruleset.package}.{ruleset.choices}" for ruleset in RULESETS.values() if ruleset.choices],
)
PRINTABLE_KINDS = {kind for ruleset in RULESETS.values() for kind in ruleset.default_for}
