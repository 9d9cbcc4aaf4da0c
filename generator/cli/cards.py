"""`cardwright cards`: cards and sheets for any designs and rosters."""

from functools import partial

from generator.cli import options
from generator.cli.terminal import finish, progress, tell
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
    from generator.cli.jobs import cards_for_units, result_path, start_job, write_cards
    from generator.pipeline.output import ResultWriter
    from generator.pipeline.renderer import CardRenderer
    from generator.pipeline.series import Series
    from generator.pipeline.tasks import PrintTask
    from generator.pipeline.workers import run_in_workers

    path, report = result_path(output, "cards", split), Report(tell)
    renderer, writer = CardRenderer(report, paper, mono, templates), ResultWriter(output)
    series = Series.at(path, split)
    task = PrintTask(
        partial(start_job, rules, house_rules, library, clean),
        partial(CardRenderer, paper=paper, mono=mono, templates=templates),
        series.suffix if series else "",
    )
    unit_cards = run_in_workers(task.start, inputs, report, partial(progress, doing="Printing"), task.share)
    write_cards(renderer.counting(unit_cards), renderer, path, writer, split, inputs)
    finish(report, cards_for_units(renderer), writer)
