"""The schema of a whole file: its `kind` chooses the rest."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, Field, create_model
from pydantic.json_schema import models_json_schema

from generator.formats.embedded import FORMATS
from generator.formats.yaml.reader import DESIGN_KINDS, load_design_schema
from generator.formats.yaml.roster_schemas import (
    DamageSchema,
    ForceSchema,
    RosterFile,
    SquadronFile,
    SquadronSchema,
    UnitSchema,
)
from generator.games.registry import RULESETS, SQUADRON_KINDS
from generator.model.schema import KIND_DESCRIPTION, Name, Schema
from generator.pipeline.conversion.ruleset_keys import load_choices_schemas
from generator.pipeline.json_schema.spelling import (
    POINTER,
    SCALAR,
    WHOLE_NUMBER,
    Json,
    LenientGenerator,
    allow_any_spelling,
    allow_empty,
    allow_keywords,
    build_pattern,
    require_any_key,
)
from generator.rules.ruleset import load_schema

# The draft that most editors know.
DRAFT = "http://json-schema.org/draft-07/schema#"
Model = type[BaseModel]


def json_schema() -> Json:
    """Build one JSON Schema for designs, rosters and house rules."""
    designs: dict[str, Model] = {name: load_design_schema(kind) for name, kind in DESIGN_KINDS.items()}
    rosters: dict[str, Model] = {
        "unit": _add_ruleset_keys(UnitSchema, "UnitFile"),
        "squadron": _add_ruleset_keys(SquadronFile, "SquadronFile"),
        "roster": RosterFile,
    }
    files: dict[str, Model] = {**designs, **rosters, "house_rules": _build_house_rules_model()}
    unit, squadron = _add_ruleset_keys(UnitSchema, "Unit"), _add_ruleset_keys(SquadronSchema, "Squadron")
    parts: list[Model] = [unit, squadron, ForceSchema]
    names, definitions = _generate_definitions([*files.values(), *parts])

    # A kind is checked where it chooses the definition, so no definition lists the kinds.
    for model in files.values():
        definitions[names[model]]["properties"]["kind"] = SCALAR | {"description": KIND_DESCRIPTION}
    open_keys = _build_open_keys(_refer_to(names[unit]), _refer_to(names[squadron]))
    for model in [*rosters.values(), *parts]:
        properties = definitions[names[model]]["properties"]
        for key in properties.keys() & open_keys:
            properties[key] = {"description": properties[key]["description"], **open_keys[key]}
    definitions[DamageSchema.__name__]["additionalProperties"] = _build_card_mark()

    definitions = {name: allow_any_spelling(name, mapping) for name, mapping in definitions.items()}
    return {
        "$schema": DRAFT,
        "title": "A cardwright design, roster or house rules file",
        **_choose_by_kind(files, names),
        "definitions": {"Design": _choose_by_kind(designs, names), **definitions},
    }


def json_schema_bytes() -> bytes:
    """Give the JSON Schema as the contents of a file."""
    return f"{json.dumps(json_schema(), indent=1)}\n".encode()


def _generate_definitions(models: list[Model]) -> tuple[dict[Model, str], dict[str, Json]]:
    """Give the name of each model's definition, and the definition of every mapping."""
    refs, schema = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)],
        ref_template=POINTER + "{model}",
        schema_generator=LenientGenerator,
    )
    names = {model: refs[model, "validation"]["$ref"].removeprefix(POINTER) for model in models}
    # Pydantic also defines types that are never written as such, like the result of `10 double`.
    mappings = {name: each for name, each in schema["$defs"].items() if "properties" in each}
    return names, mappings


def _add_ruleset_keys(entry: Model, name: str) -> Model:
    return create_model(name, __base__=(entry, *load_choices_schemas()))


def _build_house_rules_model() -> Model:
    fields: dict[str, Any] = {"name": (Name, Field("", description="What the cards call these house rules."))}
    about_rulings = "The table's own answer on each topic that the rules leave open."
    fields["rulings"] = (dict[str, str], Field({}, description=about_rulings))
    for name, ruleset in RULESETS.items():
        if ruleset.house_schema:
            section = load_schema(ruleset.house_schema)
            fields[name] = (section, Field(None, description=f"Changes to the `{name}` ruleset."))
    return create_model("HouseRulesFile", __base__=Schema, **fields)


def _build_open_keys(unit: Json, squadron: Json) -> dict[str, Json]:
    """Describe the keys that a roster's schemas leave open, because they are checked an item at a time."""
    design_text = {"patternProperties": {build_pattern(FORMATS): {"type": "string"}}, "maxProperties": 1}
    design = {
        "type": "object",
        "if": require_any_key(*FORMATS),
        "then": design_text,
        "else": _refer_to("Design"),
    }
    is_squadron = require_any_key("squadron", *SQUADRON_KINDS)
    entry = {"type": "object", "if": is_squadron, "then": squadron, "else": unit}
    return {
        "design": {"anyOf": [SCALAR, design]},
        "units": _allow_one_or_more(SCALAR, entry),
        "forces": _allow_one_or_more(_refer_to(ForceSchema.__name__)),
        **dict.fromkeys(SQUADRON_KINDS, _allow_one_or_more(SCALAR, unit)),
        "rules": allow_keywords(RULESETS),
    }


def _build_card_mark() -> Json:
    """Describe any other key of `damage`. Only a ruleset knows which of them a card has."""
    count = WHOLE_NUMBER | {"minimum": 0}
    counts = {"type": "object", "additionalProperties": allow_empty(count)}
    nested_counts = {"type": "object", "additionalProperties": allow_empty({"anyOf": [count, counts]})}
    count_or_word = {"type": ["integer", "string"], "minimum": 0}
    mark = _allow_one_or_more(count_or_word)
    mark["anyOf"].append(nested_counts)
    mark["description"] = "Something marked on the card: a count, a word, a list, or counts by name."
    return allow_empty(mark)


def _choose_by_kind(models: Mapping[str, Model], names: Mapping[Model, str]) -> Json:
    """Require a `kind`, and check the rest against the definition of that kind's model."""
    kinds_by_model = defaultdict(list)
    for kind, model in models.items():
        kinds_by_model[model].append(kind)
    key = build_pattern(["kind"])
    cases = []
    for model, kinds in kinds_by_model.items():
        has_kind = {"patternProperties": {key: {"type": "string", "pattern": build_pattern(kinds)}}}
        cases.append({"if": has_kind, "then": _refer_to(names[model])})
    return {
        "type": "object",
        "properties": {"kind": {"description": KIND_DESCRIPTION, **allow_keywords(models)}},
        "if": require_any_key("kind"),
        "then": {"patternProperties": {key: allow_keywords(models)}, "allOf": cases},
        "else": {"required": ["kind"]},
    }


def _allow_one_or_more(*forms: Json) -> Json:
    return {"anyOf": [{"type": "array", "items": allow_empty({"anyOf": list(forms)})}, *forms]}


def _refer_to(name: str) -> Json:
    return {"$ref": POINTER + name}
