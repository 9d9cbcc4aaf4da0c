"""Checking YAML against a schema, with every error on its line and in plain words."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from generator.model.errors import CardwrightError, Place, Problem, in_line_order

S = TypeVar("S", bound=BaseModel)
MAPPING = "Input should be a set of keys and values, such as {name: value}"
PLAINER = {
    "int_parsing": "Input should be a whole number",
    "int_type": "Input should be a whole number",
    "float_parsing": "Input should be a number, with a point before any decimals",
    "bool_parsing": "Input should be yes or no",
    "string_type": "Input should be text; put quotes around it if it holds a colon or brackets",
    "list_type": "Input should be a list, such as [one, two]",
    "tuple_type": "Input should be a list, such as [one, two]",
    "model_type": MAPPING,
    "dict_type": MAPPING,
}


def validate(schema: type[S], data: Any, place: Callable[..., Place]) -> S:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        found = (_problem(detail, place(*detail["loc"])) for detail in error.errors())
        raise CardwrightError.of(in_line_order(found)) from None


def _problem(detail: Any, place: Place) -> Problem:
    kind, given = detail["type"], detail["input"]
    key = next((step for step in reversed(detail["loc"]) if isinstance(step, str) and step != "[key]"), "")
    if kind == "missing":
        return Problem(f'"{key}" is missing.', "Add it.", place)
    if kind in ("unknown_key", "value_error"):
        cause, stop, remedy = detail["msg"].removeprefix("Value error, ").partition(". ")
        return Problem(cause + stop.strip(), remedy, place)
    subject = f'"{key}"' if key else "This"
    cause = f'{subject} cannot be "{given[:40]}".' if isinstance(given, str) else f"{subject} is not right."
    remedy = PLAINER.get(kind, detail["msg"])
    return Problem(cause, f"It {remedy.partition(' ')[2]}.", place)
