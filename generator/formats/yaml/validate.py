"""Checking YAML against a schema, with every error on its line and in plain words."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from generator.model import limits
from generator.model.errors import CardwrightError, KeyPath, Place, Problem, in_line_order, suggest_key
from generator.model.messages import MessageCode, list_keywords, quote_key
from generator.model.nested import key_in, value_at, without_value

S = TypeVar("S", bound=BaseModel, covariant=True)
PLAINER = {
    "int_parsing": "Input should be a whole number",
    "int_type": "Input should be a whole number",
    "float_parsing": "Input should be a number, with a point before any decimals",
    "bool_parsing": "Input should be yes or no",
    "string_type": "Input should be text; put quotes around it if it holds a colon or brackets",
    "list_type": "Input should be a list, such as [one, two]",
    "tuple_type": "Input should be a list, such as [one, two]",
}


class Validated(NamedTuple, Generic[S]):
    """A mapping as validated without its faulty values, with those values and their problems."""

    # None if the mapping as a whole is at fault.
    value: S | None
    rejected: dict[KeyPath, Any]
    problems: tuple[Problem, ...]


def validate(schema: type[S], data: Any, place: Callable[..., Place]) -> S:
    """Check `data`, and raise all its problems together."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        found = (_describe_error(detail, place(*detail["loc"])) for detail in error.errors())
        raise CardwrightError.of(in_line_order(found)) from None


def validate_each_value(schema: type[S], data: Any, place: Callable[..., Place]) -> Validated[S]:
    """Check `data`, and leave out each value that is not right."""
    rejected: dict[KeyPath, Any] = {}
    problems: list[Problem] = []
    sound = data
    while True:
        try:
            return Validated(schema.model_validate(sound), rejected, tuple(in_line_order(problems)))
        except ValidationError as error:
            details = error.errors()
        problems += [_describe_error(detail, place(*detail["loc"])) for detail in details]
        paths = [_find_faulty_path(sound, detail["loc"]) for detail in details[: limits.FAULTY_VALUES]]
        # Past the limit, it is not a slip but some other sort of file.
        if () in paths or len(problems) > limits.FAULTY_VALUES:
            return Validated(None, {(): data}, _limit_problems(problems, place()))
        paths = list(dict.fromkeys(paths))
        rejected |= {path: value_at(data, *path) for path in paths}
        # From the last, so that the indexes of a list's other items hold.
        for path in reversed(paths):
            sound = without_value(sound, path)


def _limit_problems(problems: list[Problem], place: Place) -> tuple[Problem, ...]:
    """Give the problems from the top of the file down, as far as the limit on their number."""
    first = in_line_order(problems)[: limits.FAULTY_VALUES]
    try:
        limits.check(len(problems), limits.FAULTY_VALUES, "faulty values in one entry", place)
    except CardwrightError as error:
        first += error.problems
    return tuple(first)


def _find_faulty_path(data: Any, reported: KeyPath) -> KeyPath:
    """Find the value that an error is about. An item of a list stands or falls whole."""
    path: list[str | int] = []
    for step in reported:
        if (key := key_in(data, step)) is None:
            break
        path.append(step)
        data = data[key]
        if isinstance(step, int):
            break
    return tuple(path)


def _describe_error(detail: Any, place: Place) -> Problem:
    """Turn one of pydantic's errors into a problem in plain words."""
    kind, given = detail["type"], detail["input"]
    key = next((step for step in reversed(detail["loc"]) if isinstance(step, str) and step != "[key]"), "")
    subject = quote_key(key) if key else "This"
    if kind == "missing":
        return Problem(MessageCode.KEY_MISSING(key=subject), MessageCode.ADD_KEY(), place)
    if kind == "extra_forbidden":
        return Problem(MessageCode.UNKNOWN_KEY(key=key), suggest_key(key, detail["ctx"]["known_keys"]), place)
    if kind == "value_error":
        cause, stop, remedy = detail["msg"].removeprefix("Value error, ").partition(". ")
        return Problem(cause + stop.strip(), remedy, place)
    if isinstance(given, str):
        return Problem(MessageCode.KEY_CANNOT_BE(key=subject, value=given[:40]), _word_remedy(detail), place)
    return Problem(MessageCode.KEY_NOT_RIGHT(key=subject), _word_remedy(detail), place)


def _word_remedy(detail: Any) -> str:
    kind = detail["type"]
    if kind in ("model_type", "dict_type"):
        return MessageCode.GIVE_MAPPING()
    if kind == "literal_error":
        return MessageCode.GIVE_KEYWORD(choices=list_keywords([detail["ctx"]["expected"]]))
    _, _, demand = PLAINER.get(kind, detail["msg"]).partition(" ")
    return f"It {demand}."
