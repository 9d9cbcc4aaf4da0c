"""The commands that show figures instead of printing them."""

import json
from typing import TYPE_CHECKING

from generator.cli import options
from generator.cli.terminal import finish, progress, show_line, show_table
from generator.model.text import dotted

if TYPE_CHECKING:
    from generator.rules.profile import Profile


def stats(
    inputs: options.Inputs,
    as_json: options.Json = False,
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
        with job.report.catching(profile.entry.place):
            (show_json if as_json else _show_card)(profile)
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


def show_json(profile: "Profile") -> None:
    print(json.dumps(profile.figures()))


def _show_card(profile: "Profile") -> None:
    from generator.pipeline.transcript import Grid, transcript

    for card in profile.with_supplements():
        show_line(card.label, dotted([card.subtitle, card.pilot.name, f"{card.rules} rules"]), rule=True)
        for part in transcript(card):
            if isinstance(part, Grid):
                show_table(*part)
            else:
                show_line(*part)
        print()
