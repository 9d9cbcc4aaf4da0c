"""Replacing a value within a design's keys, through lists as well as mappings."""

from typing import Any

from generator.model.errors import KeyPath
from generator.model.nested import key_in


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
