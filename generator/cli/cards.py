"""`cardwright cards`: cards and sheets for any designs and rosters."""

from functools import partial

from generator.cli import options
from generator.cli.terminal import progress, tell
from generator.model.papers import USUAL_PAPER
from generator.pipeline.report import Report


def cards(
    inputs: options.Inputs,
    output: options.Output = None,
    rules: options.Rules = None,
    paper: options.Paper = USUAL_PAPER,
    split: options.Split = False,
    mono: options.Mono = False,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
    templates: options.Templates = None,
) -> None:
    """Print cards and sheets, in the order given."""
    from generator.cli.jobs import print_cards, result_path, start_job
    from generator.pipeline.renderer import CardRenderer, unit_suffix
    from generator.pipeline.tasks import PrintTask
    from generator.pipeline.workers import run_in_workers

    path, report = result_path(output, "cards", split), Report(tell)
    renderer = CardRenderer(report, paper, mono, templates)
    task = PrintTask(
        partial(start_job, rules, house_rules, library, clean),
        partial(CardRenderer, paper=paper, mono=mono, templates=templates),
        unit_suffix(path, split),
    )
    unit_cards = run_in_workers(task.start, inputs, report, partial(progress, doing="Printing"), task.share)
    print_cards(renderer.counting(unit_cards), renderer, path, split)
