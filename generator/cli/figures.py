"""The commands that show figures instead of printing them."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from generator.cli import options
from generator.cli.terminal import finish, progress, show_line, show_table
from generator.model.text import join_with_dots
from generator.render.text.transcription import TextTable

if TYPE_CHECKING:
    from generator.pipeline.conversion.job import Job
    from generator.pipeline.files.inputs import Input
    from generator.rules.profile import Profile

# So many repay the start of a process.
INPUTS_PER_WORKER = 160


def stats(
    inputs: options.Inputs,
    as_json: options.Json = False,
    rules: options.Rules = None,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Show what each card says, as text."""
    from generator.cli.jobs import start_job
    from generator.pipeline.files.inputs import find_inputs

    job, converting = start_job(rules, house_rules, library, clean), partial(progress, doing="Converting")
    found = find_inputs(inputs, job.report)
    if as_json:
        for line in job.map_inputs(partial(_write_json_lines, job), found, INPUTS_PER_WORKER, converting):
            print(line)
    else:
        for profile in job.profiles(converting(found)):
            with job.report.catching(profile.unit.place):
                _show_card(profile)
    finish(job.report)


def explain(
    inputs: options.Inputs,
    rules: options.Rules = None,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Show how each figure on a card was worked out."""
    from generator.cli.jobs import start_job
    from generator.pipeline.conversion.converter import list_value_steps
    from generator.pipeline.files.inputs import find_inputs

    job = start_job(rules, house_rules, library)
    for profile in job.profiles(find_inputs(inputs, job.report)):
        for part in profile.all_parts():
            rows = [(str(step), step.rule) for step in part.working]
            if rows:
                show_table(("Figure", "Rule"), rows, f"{part.label} ({part.rules})")
        if rows := [(str(step), step.rule) for step in list_value_steps(profile)]:
            show_table(("Figure", "Rule"), rows, f"{profile.label} (Battle Value)")
    finish(job.report)


def _write_json_lines(job: "Job", asked: "Input") -> Iterator[str]:
    return (profile.json() for profile in job.profiles([asked]))


def _show_card(profile: "Profile") -> None:
    from generator.pipeline.printing.transcript import transcript

    for card in profile.with_supplements():
        show_line(
            card.label, join_with_dots([card.subtitle, card.pilot.name, f"{card.rules} rules"]), rule=True
        )
        for part in transcript(card):
            if isinstance(part, TextTable):
                show_table(*part)
            else:
                show_line(*part)
        print()
