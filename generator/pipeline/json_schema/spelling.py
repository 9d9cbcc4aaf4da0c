"""JSON Schema for keys and values as people type them.

Our reader takes every scalar as text, an empty value as no value, and a keyword in any letter case.
An editor reads the same file with YAML's own types, so each schema here allows for both.
"""

import re
from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

Json = dict[str, Any]

POINTER = "#/definitions/"
SCALAR: Json = {"type": ["string", "number", "boolean"]}
WHOLE_NUMBER: Json = {"type": ["integer", "string"], "pattern": r"^ *[+-]?[0-9][0-9_]*(\.0+)? *$"}
NUMBER: Json = {"type": ["number", "string"], "pattern": r"^ *[+-]?[0-9_.]+([eE][+-]?[0-9]+)? *$"}
FLAG_WORDS = ("yes", "no", "true", "false", "on", "off", "y", "n", "t", "f", "1", "0")


def build_pattern(keywords: Iterable[str]) -> str:
    """Match every spelling of these keywords. JSON Schema has no flag for ignoring case."""
    any_case = re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", "|".join(keywords))
    return f"^({re.sub('[_-]', '[ _-]+', any_case)})$"


def allow_keywords(keywords: Iterable[str]) -> Json:
    """Allow one of these keywords. An editor offers the list, and the pattern admits other spellings."""
    listed = list(keywords)
    return {"anyOf": [{"enum": listed}, {"type": "string", "pattern": build_pattern(listed)}]}


def allow_empty(schema: Json) -> Json:
    """Allow an empty value too. The description and default stay on top, where an editor looks."""
    form = dict(schema)
    notes = {key: form.pop(key) for key in ("description", "default", "examples") if key in form}
    forms = form["anyOf"] if list(form) == ["anyOf"] else [form]
    return notes | {"anyOf": [*forms, {"type": "null"}]}


def require_any_key(*keys: str) -> Json:
    """Match a mapping with one of these keys, in any spelling."""
    return {"type": "object", "not": {"propertyNames": {"not": {"pattern": build_pattern(keys)}}}}


def allow_any_spelling(name: str, mapping: Json) -> Json:
    """Let the definition of a mapping take its keys in any spelling, and leave optional ones empty."""
    # A class's name and docstring are written for programmers.
    result = {key: value for key, value in mapping.items() if key not in ("title", "description", "required")}
    result |= {"properties": {}, "patternProperties": {}}
    required = mapping.get("required", [])
    for key, value in mapping["properties"].items():
        result["properties"][key] = value if key in required else allow_empty(value)
        result["patternProperties"][build_pattern([key])] = {"$ref": f"{POINTER}{name}/properties/{key}"}
    if required:
        # Put this way round, an editor still says which key is missing.
        result["allOf"] = [{"if": require_any_key(key), "else": {"required": [key]}} for key in required]
    return result


class LenientGenerator(GenerateJsonSchema):
    """Pydantic's generator of JSON Schema, widened to what our reader accepts."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        """Leave out titles, which only repeat the keys."""
        return False

    def str_schema(self, schema: Any) -> Json:
        """Allow text that YAML takes for a number or a flag."""
        return super().str_schema(schema) | SCALAR

    def int_schema(self, schema: Any) -> Json:
        """Allow a whole number in quotes."""
        return super().int_schema(schema) | WHOLE_NUMBER

    def float_schema(self, schema: Any) -> Json:
        """Allow a number in quotes."""
        return super().float_schema(schema) | NUMBER

    def decimal_schema(self, schema: Any) -> Json:
        """Treat a decimal as any other number."""
        return self.float_schema({key: float(schema[key]) for key in ("ge", "le") if key in schema})

    def bool_schema(self, schema: Any) -> Json:
        """Allow every word for yes and no."""
        words = {"type": "string", "pattern": build_pattern(FLAG_WORDS)}
        return {"anyOf": [{"type": "boolean"}, words, {"enum": [0, 1]}]}

    def literal_schema(self, schema: Any) -> Json:
        """Allow keywords in any spelling. YAML takes the keyword `yes` for a flag."""
        keywords = allow_keywords(schema["expected"])
        if "yes" in schema["expected"]:
            keywords["anyOf"].append({"type": "boolean"})
        return keywords

    def nullable_schema(self, schema: Any) -> Json:
        """Leave out the null, since every optional key gets one later."""
        return self.generate_inner(schema["schema"])

    def list_schema(self, schema: Any) -> Json:
        """Allow empty items."""
        listed = super().list_schema(schema)
        return listed | {"items": allow_empty(listed["items"])}

    def tuple_schema(self, schema: Any) -> Json:
        """Allow empty items."""
        listed = super().tuple_schema(schema)
        return listed | {"items": allow_empty(listed["items"])}

    def dict_schema(self, schema: Any) -> Json:
        """Allow any keys, which only cardwright checks, and empty values."""
        values = self.generate_inner(schema["values_schema"])
        return {"type": "object", "additionalProperties": allow_empty(values)}

    def default_schema(self, schema: Any) -> Json:
        """Leave out an empty default, which tells a player nothing."""
        if schema.get("default"):
            return super().default_schema(schema)
        return self.generate_inner(schema["schema"])

    def model_fields_schema(self, schema: Any) -> Json:
        """Give a key under each of its aliases."""
        mapping = super().model_fields_schema(schema)
        for field in schema["fields"].values():
            if isinstance(aliases := field.get("validation_alias"), list):
                first, *others = (alias for (alias,) in aliases)
                mapping["properties"] |= dict.fromkeys(others, mapping["properties"][first])
        return mapping
