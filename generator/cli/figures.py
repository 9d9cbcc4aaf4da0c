"""The commands that show figures instead of printing them."""

from functools import partial
from typing import TYPE_CHECKING

from generator.cli import options
from generator.cli.terminal import finish, progress, show_line, show_table, tell
from generator.model.text import join_with_dots
from generator.pipeline.report import Report
from generator.render.transcription import TextTable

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

    report, converting = Report(tell), partial(progress, doing="Converting")
    if as_json:
        from generator.pipeline.tasks import JsonTask
        from generator.pipeline.workers import run_in_workers

        task = JsonTask(partial(start_job, rules, house_rules, library, clean))
        for line in run_in_workers(task.start, inputs, report, converting, task.share):
            print(line)
    else:
        job = start_job(rules, house_rules, library, clean, report)
        for profile in job.profiles(converting(find_inputs(inputs, report))):
            with report.catching(profile.unit.place):
                _show_card(profile)
    finish(report)


def explain(
    inputs: options.Inputs,
    rules: options.Rules = None,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Show how every figure on the card was worked out, and by which rule."""
    from generator.cli.jobs import start_job
    from generator.pipeline.inputs import find_inputs
    from generator.pipeline.valuing import value_steps

    job = start_job(rules, house_rules, library)
    for profile in job.profiles(find_inputs(inputs, job.report)):
        for part in profile.all_parts():
            rows = [(str(step), step.rule) for step in part.working]
            if rows:
                show_table(("Figure", "Rule"), rows, f"{part.label} ({part.rules})")
        if rows := [(str(step), step.rule) for step in value_steps(profile)]:
            show_table(("Figure", "Rule"), rows, f"{profile.label} (Battle Value)")
    finish(job.report)


def _show_card(profile: "Profile") -> None:
    from generator.pipeline.transcript import transcript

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
