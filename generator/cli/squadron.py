"""`cardwright squadron`: squadron sheets from loose fighters or squadron files."""

from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish
from generator.pipeline.printing.options import (
    USUAL_OPTIONS,
    PrintOptions,
    Publication,
)


@options.with_print_options(Publication.SQUADRONS)
def squadron(
    inputs: Annotated[
        list[str],
        typer.Argument(metavar="INPUT...", help="Fighters, each mention being one, or a squadron file."),
    ],
    name: Annotated[str, typer.Option(help="The squadron's name.")] = "",
    as_json: options.Json = False,
    output: options.Output = None,
    print_options: PrintOptions = USUAL_OPTIONS,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Print squadron sheets."""
    from generator.cli.jobs import cards_for_units, print_for_command, result_path, start_job
    from generator.pipeline.files.inputs import find_inputs
    from generator.pipeline.files.output import ResultWriter
    from generator.pipeline.printing.request import PrintRequest

    if as_json:
        options.refuse_options([*(["output"] if output else []), *print_options.list_changed()], "--json")
    job, writer = start_job(None, house_rules, library, clean), ResultWriter(output)
    found = find_inputs(inputs, job.report)
    if as_json:
        for profile in job.force_profiles(job.read_squadrons(found, name)):
            print(profile.json())
        finish(job.report)
        return
    path = result_path(output, "squadron", print_options.split)
    request = PrintRequest(Publication.SQUADRONS, found, path, print_options, squadron_name=name)
    # The same fighters under another name are another squadron.
    printed = print_for_command(request, job, writer, [*inputs, name])
    finish(job.report, cards_for_units(printed), writer)
