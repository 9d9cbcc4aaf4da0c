"""`cardwright cards`: cards and sheets for any designs and rosters."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish
from generator.pipeline.printing.options import USUAL_OPTIONS, PrintOptions, Publication

Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        callback=options.result_ending(".pdf", ".png", options.TABLET),
        help="The result; .png gives one image per card, and .html a file for a tablet. [default: output/]",
    ),
]


@options.with_print_options(Publication.CARDS)
def cards(
    inputs: options.Inputs,
    output: Output = None,
    rules: options.Rules = None,
    print_options: PrintOptions = USUAL_OPTIONS,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Print cards and sheets, in the order given."""
    from generator.cli.jobs import cards_for_units, print_for_command, result_path, start_job
    from generator.pipeline.files.inputs import find_inputs
    from generator.pipeline.files.output import ResultWriter
    from generator.pipeline.printing.request import PrintRequest

    job, writer = start_job(rules, house_rules, library, clean), ResultWriter(output)
    path = result_path(output, "cards", print_options.split)
    request = PrintRequest(Publication.CARDS, find_inputs(inputs, job.report), path, print_options)
    printed = print_for_command(request, job, writer, inputs)
    finish(job.report, cards_for_units(printed), writer)
