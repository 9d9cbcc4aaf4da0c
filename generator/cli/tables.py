"""A unit's figures in the terminal. The tables follow the shape of the JSON, so they suit any ruleset."""

import json
from collections.abc import Iterable
from typing import Any

from generator.cli.terminal import show_line, show_table
from generator.model.text import dotted, figure, spoken
from generator.rules.profile import Profile

Figures = dict[str, Any]
# Figures that only steer a card's layout, or that the title or a warning already gives.
UNLISTED = {"source", "name", "kind", "rules", "subtitle", "warnings", "unit_name", "zones", "legend", "art"}
CAPITALS = {"tmm", "si", "av", "ecm", "kf", "hpg", "bv", "mp", "bar", "tn"}
# Text longer than this gets a line of its own.
BRIEF = 24


def show_json(profile: Profile) -> None:
    print(json.dumps(profile.figures()))


def show_figures(profile: Profile) -> None:
    for part in profile.with_supplements():
        figures = {
            key: value
            for key, value in part.figures().items()
            if key not in UNLISTED and key not in part.supplements and _says_something(value)
        }
        show_line(part.label, dotted([part.subtitle, f"{part.rules} rules"]))
        by_location = {key: value for key, value in figures.items() if _is_by_location(value)}
        records = {key: value for key, value in figures.items() if _is_records(value)}
        _show_plain({key: value for key, value in figures.items() if key not in by_location | records})
        _show_by_location(by_location)
        for key, rows in records.items():
            _show_records(key, rows)


def _show_plain(figures: Figures) -> None:
    texts = {_head(key): _inline(value) for key, value in figures.items()}
    brief = [f"{head} {text}".replace(" ", "\xa0") for head, text in texts.items() if len(text) <= BRIEF]
    for line in (dotted(brief), *(f"{head}: {text}" for head, text in texts.items() if len(text) > BRIEF)):
        show_line("", line)
    print()


def _show_by_location(figures: dict[str, Figures]) -> None:
    """Figures for the same locations, such as armor and structure, share a table."""
    while figures:
        first = next(iter(figures.values()))
        alike = {key: figures.pop(key) for key in list(figures) if figures[key].keys() & first.keys()}
        places = _all_keys(alike.values())
        rows = [(_head(key), *(_inline(row.get(place)) for place in places)) for key, row in alike.items()]
        show_table(("", *map(_head, places)), rows)


def _show_records(key: str, rows: list[Figures]) -> None:
    columns = [c for c in _all_keys(rows) if any(_says_something(row.get(c)) for row in rows)]
    heads = [_head(key if column == "name" else column) for column in columns]
    cells = [[_inline(row.get(column)) for column in columns] for row in rows]
    show_table(heads, cells, "" if "name" in columns else _head(key))


def _all_keys(rows: Iterable[Figures]) -> list[str]:
    return list(dict.fromkeys(key for row in rows for key in row))


def _is_by_location(value: Any) -> bool:
    return isinstance(value, dict) and len(value) > 1 and all(type(n) is int for n in value.values())


def _is_records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _says_something(value: Any) -> bool:
    return value is not False and value not in ("", [], {}, None)


def _head(key: str) -> str:
    text = " ".join(word.upper() if word in CAPITALS else word for word in key.split("_"))
    return text[:1].upper() + text[1:]


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        shown = ((key, _inline(item)) for key, item in value.items() if _says_something(item))
        return ", ".join(text if key == "name" else f"{spoken(key)} {text}" for key, text in shown)
    if isinstance(value, list):
        return ("; " if any(isinstance(item, str | dict) for item in value) else "/").join(
            map(_inline, value)
        )
    if isinstance(value, bool):
        return "yes" if value else ""
    return "–" if value is None else value if isinstance(value, str) else figure(value)
