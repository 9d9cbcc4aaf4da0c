"""Reading and changing plain data by key paths, whatever the spelling of its keys."""

from typing import Any

from generator.model.document import to_keyword
from generator.model.errors import KeyPath


def key_in(data: Any, step: str | int) -> str | int | None:
    """Give `step` as this mapping spells it, or as an index of this list. None if it has no such thing."""
    if isinstance(data, dict) and isinstance(step, str):
        wanted = to_keyword(step)
        return next((key for key in data if to_keyword(key) == wanted), None)
    if isinstance(data, list) and isinstance(step, int) and step < len(data):
        return step
    return None


def value_at(data: Any, *path: str | int) -> Any:
    """Give the value at `path`, or None."""
    for step in path:
        key = key_in(data, step)
        if key is None:
            return None
        data = data[key]
    return data


def with_value(data: Any, path: KeyPath, value: Any) -> Any:
    """Give a copy with `value` at `path`. An index at its end adds to the list."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = data if isinstance(data, list) else []
        if rest:
            return [*items[:step], with_value(value_at(items, step), rest, value), *items[step + 1 :]]
        return [*items[:step], value, *items[step:]]
    mapping = data if isinstance(data, dict) else {}
    key = key_in(mapping, step) or step
    return {**mapping, key: with_value(mapping.get(key), rest, value)}


def without_value(data: Any, path: KeyPath) -> Any:
    """Give a copy without the value at `path`, and without any mapping or list that this empties."""
    key = key_in(data, path[0])
    if key is None:
        return data
    copy = data.copy()
    if path[1:] and (inner := without_value(data[key], path[1:])) not in ({}, []):
        copy[key] = inner
    else:
        del copy[key]
    return copy


def put(data: dict[str, Any], path: KeyPath, value: Any) -> dict[str, Any]:
    """Give a copy with `value` in place of what is at `path`. None takes that out."""
    changed: dict[str, Any] = _put(data, path, value)
    return changed


def _put(data: Any, path: KeyPath, value: Any) -> Any:
    step, rest = path[0], path[1:]
    key = key_in(data, step)
    inner = None if key is None else data[key]
    if rest:
        value = _put(inner if isinstance(inner, dict | list) else {}, rest, value)
    copy = data.copy()
    if value is not None:
        copy[step if key is None else key] = value
    elif key is not None:
        del copy[key]
    return copy
