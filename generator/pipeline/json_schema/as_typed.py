"""Pydantic's generator of JSON Schema, taught what our readers accept."""

from collections.abc import Callable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from generator.pipeline.json_schema import spelling
from generator.pipeline.json_schema.shorthand import short_forms
from generator.pipeline.json_schema.spelling import SCALAR, Json, either, or_empty


class AsTyped(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: Any) -> Json:
        return super().str_schema(schema) | SCALAR

    def int_schema(self, schema: Any) -> Json:
        return super().int_schema(schema) | spelling.WHOLE_NUMBER

    def float_schema(self, schema: Any) -> Json:
        return super().float_schema(schema) | spelling.NUMBER

    def decimal_schema(self, schema: Any) -> Json:
        return self.float_schema({key: float(schema[key]) for key in ("ge", "le") if key in schema})

    def bool_schema(self, schema: Any) -> Json:
        return spelling.flag()

    def literal_schema(self, schema: Any) -> Json:
        return spelling.one_of(schema["expected"])

    def enum_schema(self, schema: Any) -> Json:
        return spelling.one_of(map(str, schema["members"]))

    def list_schema(self, schema: Any) -> Json:
        listed = super().list_schema(schema)
        return listed | {"items": or_empty(listed["items"])}

    def frozenset_schema(self, schema: Any) -> Json:
        return self.list_schema(schema)

    def tuple_schema(self, schema: Any) -> Json:
        """A validator may fill in the rest of a tuple of fixed length, so only its items are checked."""
        listed = super().tuple_schema(schema)
        if "prefixItems" in listed:
            listed = {"type": "array", "items": either(*listed["prefixItems"])}
        return listed | {"items": or_empty(listed["items"])}

    def dict_schema(self, schema: Any) -> Json:
        values = self.generate_inner(schema["values_schema"])
        return {"type": "object", "additionalProperties": or_empty(values)}

    def default_schema(self, schema: Any) -> Json:
        """An empty default tells a reader nothing."""
        return (
            super().default_schema(schema) if schema.get("default") else self.generate_inner(schema["schema"])
        )

    def model_fields_schema(self, schema: Any) -> Json:
        mapping = super().model_fields_schema(schema)
        for field in schema["fields"].values():
            if isinstance(aliases := field.get("validation_alias"), list):
                first, *others = (alias for (alias,) in aliases)
                mapping["properties"] |= dict.fromkeys(others, mapping["properties"][first])
        if isinstance(extra := mapping.get("additionalProperties"), dict):
            mapping["additionalProperties"] = or_empty(extra)
        return mapping

    def function_plain_schema(self, schema: Any) -> Json:
        return dict(SCALAR)

    def function_before_schema(self, schema: Any) -> Json:
        return self._with_short_forms(schema["function"]["function"], schema)

    def function_wrap_schema(self, schema: Any) -> Json:
        wrap = schema["function"]["function"]
        return self._with_short_forms(lambda value: wrap(value, lambda passed_on: passed_on), schema)

    def _with_short_forms(self, expand: Callable[[Any], Any], schema: Any) -> Json:
        full = self.generate_inner(schema["schema"])
        return dict(either(full, *short_forms(expand, full, self.resolve_ref_schema)))
