"""`cardwright cards`: cards and sheets for any designs and rosters."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish, progress, tell
from generator.model.papers import FULL_SIZE, USUAL_PAPER
from generator.pipeline.report import Report

Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        callback=options.result_ending(".pdf", ".png", options.TABLET),
        help="The result; .png gives one image per card, and .html a file for a tablet. [default: output/]",
    ),
]


def cards(
    inputs: options.Inputs,
    output: Output = None,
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
    from generator.pipeline.library.look_ahead import looking_ahead

    options.check_tablet(output, split)
    with looking_ahead(inputs, library or ()) as wait_for_files:
        from generator.cli.jobs import cards_for_units, result_path, start_job, write_cards
        from generator.pipeline.output import ResultWriter
        from generator.pipeline.print_setup import PrintSetup
        from generator.pipeline.renderer import PRINTING_SHARES, CardRenderer
        from generator.pipeline.series import Series
        from generator.pipeline.tasks import PrintTask
        from generator.pipeline.workers import run_in_workers

        setup = PrintSetup(paper, size, backs, bleed, mono, templates)
        report = Report(tell)
        renderer = CardRenderer(report, setup, workers=True)
        make_job = partial(start_job, rules, house_rules, library, clean, found_ahead=wait_for_files())
    path, writer = result_path(output, "cards", split), ResultWriter(output)
    if path.suffix.lower() == options.TABLET:
        from generator.cli.tablet import write_tablet
        from generator.pipeline.inputs import find_inputs
        from generator.pipeline.tablet.build import Tablet
        from generator.pipeline.tablet.inputs import as_rosters

        job = make_job(report)
        write_tablet(Tablet.of(as_rosters(find_inputs(inputs, report), job), job, renderer), path, writer)
        return
    series = Series.at(path, split)
    task = PrintTask(
        make_job,
        partial(CardRenderer, setup=setup, workers=True),
        series.suffix if series else "",
    )
    share = PRINTING_SHARES[task.suffix]
    unit_cards = run_in_workers(task.start, inputs, report, partial(progress, doing="Printing"), share)
    write_cards(renderer.counting(unit_cards), renderer, path, writer, split, inputs)
    finish(report, cards_for_units(renderer), writer)
