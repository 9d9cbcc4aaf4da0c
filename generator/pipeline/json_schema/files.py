"""The schema of a whole file: its `kind` chooses the rest."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, create_model
from pydantic.json_schema import models_json_schema

from generator.formats.embedded import FORMATS
from generator.formats.yaml.reader import DESIGN_KINDS, schema_of
from generator.formats.yaml.roster_schemas import (
    ForceSchema,
    RosterFile,
    SquadronFile,
    SquadronSchema,
    UnitSchema,
)
from generator.model.kinds import MEMBER_KEYS
from generator.model.schema import Name, Schema
from generator.pipeline.json_schema.as_typed import AsTyped
from generator.pipeline.json_schema.spelling import (
    SCALAR,
    Json,
    any_case,
    either,
    has_key,
    one_of,
    or_empty,
    with_any_spelling,
)
from generator.rules.registry import RULESETS

# The draft that most editors know.
DRAFT = "http://json-schema.org/draft-07/schema#"
POINTER = "#/definitions/"
Model = type[BaseModel]


def json_schema() -> Json:
    designs: dict[str, Model] = {name: schema_of(kind) for name, kind in DESIGN_KINDS.items()}
    others: dict[str, Model] = {
        "unit": _with_choices(UnitSchema, "UnitFile"),
        "squadron": _with_choices(SquadronFile),
        "roster": RosterFile,
        "house_rules": _house_rules(),
    }
    parts: list[Model] = [_with_choices(UnitSchema), _with_choices(SquadronSchema), ForceSchema]
    names, definitions = _generated([*designs.values(), *others.values(), *parts])
    for model in others.values():
        definitions[names[model]]["properties"]["kind"] = SCALAR
    design = _by_kind({kind: names[model] for kind, model in designs.items()})
    links = _roster_links(*(_ref(names[model]) for model in parts))
    for model in (*others.values(), *parts):
        properties = definitions[names[model]]["properties"]
        properties |= {key: link for key, link in links.items() if key in properties}
    return {
        "$schema": DRAFT,
        "title": "A cardwright design, roster or house rules file",
        **_by_kind({kind: names[model] for kind, model in (designs | others).items()}),
        "definitions": {
            "Design": design,
            **{name: with_any_spelling(each, POINTER + name) for name, each in definitions.items()},
        },
    }


def json_schema_bytes() -> bytes:
    return f"{json.dumps(json_schema(), indent=1)}\n".encode()


def _generated(models: list[Model]) -> tuple[dict[Model, str], dict[str, Json]]:
    """The name of each model's definition, and every definition."""
    refs, schema = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)],
        ref_template=POINTER + "{model}",
        schema_generator=AsTyped,
    )
    # Docstrings and class names are written for programmers.
    definitions = {
        name: {key: value for key, value in each.items() if key not in ("title", "description")}
        for name, each in schema["$defs"].items()
    }
    return {model: refs[model, "validation"]["$ref"].removeprefix(POINTER) for model in models}, definitions


def _with_choices(entry: Model, name: str = "") -> Model:
    """A roster's entry also takes the keys of every ruleset."""
    bases = (entry, *filter(None, (ruleset.choices_schema() for ruleset in RULESETS.values())))
    return create_model(name or entry.__name__, __base__=bases)


def _house_rules() -> Model:
    sections: dict[str, Any] = {
        name: (schema, None) for name, ruleset in RULESETS.items() if (schema := ruleset.house_schema())
    }
    return create_model("HouseRulesFile", __base__=Schema, name=(Name, ""), **sections)


def _roster_links(unit: Json, squadron: Json, force: Json) -> dict[str, Json]:
    """What the roster's schemas leave open, because its reader checks these an item at a time."""
    embedded = {"patternProperties": {any_case(FORMATS): {"type": "string"}}, "maxProperties": 1}
    design = {"type": "object", "if": has_key(*FORMATS), "then": embedded, "else": _ref("Design")}
    entry = {
        "type": "object",
        "if": has_key("squadron", *MEMBER_KEYS.values()),
        "then": squadron,
        "else": unit,
    }
    return {
        "design": either(SCALAR, design),
        "units": _list_of(either(SCALAR, entry)),
        "forces": _list_of(force),
        **dict.fromkeys(MEMBER_KEYS.values(), _list_of(either(SCALAR, unit))),
        "rules": one_of(RULESETS),
    }


def _by_kind(definitions: Mapping[str, str]) -> Json:
    kinds = defaultdict(list)
    for kind, name in definitions.items():
        kinds[name].append(kind)
    key = any_case(["kind"])
    cases = [
        {
            "if": {"patternProperties": {key: {"type": "string", "pattern": any_case(same)}}},
            "then": _ref(name),
        }
        for name, same in kinds.items()
    ]
    return {
        "type": "object",
        "properties": {"kind": one_of(definitions)},
        "if": has_key("kind"),
        "then": {"patternProperties": {key: one_of(definitions)}, "allOf": cases},
        "else": {"required": ["kind"]},
    }


def _list_of(item: Json) -> Json:
    return {"type": "array", "items": or_empty(item)}


def _ref(name: str) -> Json:
    return {"$ref": POINTER + name}
