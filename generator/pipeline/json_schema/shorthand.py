"""The short forms that a validator accepts, found by trying it on a sample of each shape.

If "x" comes back as `{"name": "x"}`, then text is allowed wherever `name` would allow it. So the JSON
Schema follows the readers, and no list of their short forms has to be kept in step with them.
"""

from collections.abc import Callable, Iterator
from typing import Any

from pydantic import BaseModel

from generator.model.errors import KeyPath
from generator.pipeline.json_schema.spelling import SCALAR, Json, either, or_empty

TEXT = "sample"
LIST: Json = {"type": "array"}
MAPPING: Json = {"type": "object"}
# A dash often stands for "none", and a mapping with a name for one item.
SAMPLES = ((TEXT, SCALAR), ("-", SCALAR), ([TEXT], LIST), ({"name": TEXT}, MAPPING), ({TEXT: "1"}, MAPPING))
Resolve = Callable[[Json], Json]


def short_forms(expand: Callable[[Any], Any], full: Json, resolve: Resolve) -> Iterator[Json]:
    """`expand` turns what was typed into what `full` describes. `resolve` follows a `$ref`."""
    for sample, shape in SAMPLES:
        try:
            expanded = _plain(expand(sample))
        except ValueError:
            # Whatever refuses plain text parses it, as in "7/14/21".
            yield from [shape] if shape is SCALAR else []
            continue
        if expanded == sample or (sample == "-" and expanded is not None):
            continue
        if (path := _path_to(sample, expanded)) is not None:
            yield from (form for form in _forms_at(full, path, resolve) if _fits(resolve(form), shape))
        elif shape is LIST and isinstance(expanded, list):
            yield {**LIST, "items": or_empty(either(SCALAR, *_forms_at(full, (0,), resolve)))}
        else:
            yield shape


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return {key: _plain(getattr(value, key)) for key in value.model_fields_set}
    return [_plain(item) for item in value] if isinstance(value, list) else value


def _path_to(sample: Any, value: Any) -> KeyPath | None:
    if value == sample:
        return ()
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            if (rest := _path_to(sample, item)) is not None:
                return (step, *rest)
    return None


def _forms_at(schema: Json, path: KeyPath, resolve: Resolve) -> Iterator[Json]:
    """Each form that the value at `path` may take."""
    if "anyOf" in schema:
        for form in schema["anyOf"]:
            yield from _forms_at(form, path, resolve)
    elif not path:
        yield {key: value for key, value in schema.items() if key != "default"}
    else:
        whole = resolve(schema)
        named = whole.get("properties", {}).get(path[0], whole.get("additionalProperties"))
        if isinstance(part := whole.get("items") if isinstance(path[0], int) else named, dict):
            yield from _forms_at(part, path[1:], resolve)


def _fits(form: Json, shape: Json) -> bool:
    if shape is SCALAR:
        return form.get("type") not in ("array", "object", "null")
    return bool(form.get("type") == shape["type"])
