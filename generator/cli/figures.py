"""The commands that show figures instead of printing them."""

from generator.cli import options
from generator.cli.terminal import finish, progress, show_table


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
    from generator.cli.tables import show_figures, show_json
    from generator.pipeline.inputs import find_inputs

    job = start_job(rules, house_rules, library, clean)
    for profile in job.profiles(progress(find_inputs(inputs, job.report), "Converting")):
        (show_json if as_json else show_figures)(profile)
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
