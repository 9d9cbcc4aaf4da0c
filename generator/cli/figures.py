"""The commands that show figures instead of printing them."""

import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from generator.cli import options
from generator.cli.terminal import finish, progress, show_table
from generator.model.text import spoken

# Figures that only steer a card's layout, or that the title already gives.
UNLISTED = ("name", "subtitle", "zones", "legend", "art")


def stats(
    inputs: options.Inputs,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each unit.")] = False,
    rules: options.Rules = None,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Show the converted figures."""
    from generator.cli.jobs import start_job
    from generator.pipeline.inputs import find_inputs

    job = start_job(rules, house_rules, library, clean)
    for profile in job.profiles(progress(find_inputs(inputs, job.report), "Converting")):
        figures = profile.figures()
        if as_json:
            print(json.dumps(figures))
        else:
            show_table(("", ""), _rows(figures), f"{profile.label}: {profile.subtitle}")
    finish(job.report)


def explain(
    inputs: options.Inputs,
    rules: options.Rules = None,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Show each printed figure with its native value, formula and rule."""
    from generator.cli.jobs import start_job
    from generator.pipeline.inputs import find_inputs

    job = start_job(rules, house_rules, library)
    for profile in job.profiles(find_inputs(inputs, job.report)):
        for part in profile.with_supplements():
            rows = [(str(step), step.rule) for step in part.working]
            show_table(("Figure", "Rule"), rows, f"{part.label} ({part.rules})")
    finish(job.report)


def _rows(figures: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in figures.items():
        if key not in UNLISTED and value not in ("", [], {}, None):
            records = isinstance(value, list) and all(isinstance(item, dict) for item in value)
            yield spoken(key), "\n".join(map(_inline, value)) if records else _inline(value)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        shown = ((k, v) for k, v in value.items() if v is not False and v not in ("", [], {}))
        return ", ".join(_inline(v) if k == "name" else f"{spoken(k)} {_inline(v)}" for k, v in shown)
    if isinstance(value, list):
        words = any(isinstance(item, str | dict) for item in value)
        return ("; " if words else "/").join(map(_inline, value))
    return (
        "–" if value is None else {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)
    )
