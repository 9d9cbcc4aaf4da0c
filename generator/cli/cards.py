"""`cardwright cards`: cards and sheets for any designs and rosters."""

from functools import partial

from generator.cli import options
from generator.cli.terminal import finish, progress, tell
from generator.model.papers import FULL_SIZE, USUAL_PAPER
from generator.pipeline.report import Report


def cards(
    inputs: options.Inputs,
    output: options.Output = None,
    rules: options.Rules = None,
    paper: options.Paper = USUAL_PAPER,
    size: options.Size = FULL_SIZE,
    backs: options.Backs = False,
    bleed: options.Bleed = False,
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
    from generator.pipeline.print_setup import PrintSetup
    from generator.pipeline.renderer import CardRenderer
    from generator.pipeline.series import Series
    from generator.pipeline.tasks import PrintTask
    from generator.pipeline.workers import run_in_workers

    path, report = result_path(output, "cards", split), Report(tell)
    setup = PrintSetup(paper, size, backs, bleed, mono, templates)
    renderer, writer = CardRenderer(report, setup), ResultWriter(output)
    series = Series.at(path, split)
    task = PrintTask(
        partial(start_job, rules, house_rules, library, clean),
        partial(CardRenderer, setup=setup),
        series.suffix if series else "",
    )
    unit_cards = run_in_workers(task.start, inputs, report, partial(progress, doing="Printing"), task.share)
    write_cards(renderer.counting(unit_cards), renderer, path, writer, split, inputs)
    finish(report, cards_for_units(renderer), writer)
