"""Schemas for keys and values as people type them.

Our reader takes every scalar as text, an empty value as no value, and a keyword in any letter case.
An editor reads the same file with YAML's own types, so each schema here allows for both.
"""

import re
from collections.abc import Iterable
from typing import Any

Json = dict[str, Any]

SCALAR: Json = {"type": ["string", "number", "boolean"]}
WHOLE_NUMBER: Json = {"type": ["integer", "string"], "pattern": r"^ *[+-]?[0-9][0-9_]*(\.0+)? *$"}
NUMBER: Json = {"type": ["number", "string"], "pattern": r"^ *[+-]?[0-9_.]+([eE][+-]?[0-9]+)? *$"}
FLAG_WORDS = ("yes", "no", "true", "false", "on", "off", "y", "n", "t", "f", "1", "0")


def any_case(words: Iterable[str]) -> str:
    """A pattern for every spelling of these keywords. JSON Schema has no flag for ignoring case."""
    spelled = (re.sub("[a-z]", lambda c: f"[{c[0]}{c[0].upper()}]", word) for word in words)
    return f"^({'|'.join(re.sub('[_-]', '[ _-]+', word) for word in spelled)})$"


def one_of(words: Iterable[str]) -> Json:
    """The list is what an editor offers; the pattern admits other spellings."""
    listed = list(words)
    flags = [{"type": "boolean"}] if "yes" in listed else []
    return either({"enum": listed}, {"type": "string", "pattern": any_case(listed)}, *flags)


def flag() -> Json:
    return either({"type": "boolean"}, {"type": "string", "pattern": any_case(FLAG_WORDS)}, {"enum": [0, 1]})


def either(*forms: Json) -> Json:
    flat: list[Json] = []
    for form in forms:
        flat += [one for one in (form["anyOf"] if list(form) == ["anyOf"] else [form]) if one not in flat]
    return flat[0] if len(flat) == 1 else {"anyOf": flat}


def or_empty(schema: Json) -> Json:
    return either(schema, {"type": "null"})


def has_key(*keys: str) -> Json:
    """A mapping with one of these keys, in any spelling."""
    return {"type": "object", "not": {"propertyNames": {"not": {"pattern": any_case(keys)}}}}


def with_any_spelling(mapping: Json, pointer: str) -> Json:
    """The schema of a mapping, with its keys in any spelling. `pointer` is where it will stand."""
    if "properties" not in mapping:
        return mapping
    required = mapping.get("required", [])
    result = {key: value for key, value in mapping.items() if key != "required"}
    result["properties"] = {
        key: value if key in required else or_empty(value) for key, value in mapping["properties"].items()
    }
    result["patternProperties"] = {
        any_case([key]): {"$ref": f"{pointer}/properties/{key}"} for key in mapping["properties"]
    }
    if required:
        # Put this way round, an editor still says which key is missing.
        result["allOf"] = [{"if": has_key(key), "else": {"required": [key]}} for key in required]
    return result
