"""The commands that print cards, squadron sheets, counters and reference sheets."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish
from generator.games.registry import REFERENCES
from generator.model.text import pluralize
from generator.pipeline.printing.options import USUAL_OPTIONS, PrintOptions, Publication

CardsOutput = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        callback=options.result_ending(".pdf", ".png", options.TABLET),
        help="Write to this PDF or folder. End it in .png for an image of each card, or in .html to play "
        "from a tablet. [default: output/]",
    ),
]


@options.with_print_options(Publication.CARDS)
def cards(
    inputs: options.Inputs,
    output: CardsOutput = None,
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


@options.with_print_options(Publication.SQUADRONS)
def squadron(
    inputs: Annotated[
        list[str],
        typer.Argument(
            metavar="INPUT...", help="Name a design once for each fighter, or give a squadron file."
        ),
    ],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Give the squadron this name.")] = "",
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
        if output:
            options.refuse_options(["output"], "--json")
        options.refuse_options(print_options.list_changed(), "--json")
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


@options.with_print_options(Publication.COUNTERS)
def counters(
    inputs: options.Inputs,
    output: options.Output = None,
    rules: options.Rules = None,
    print_options: PrintOptions = USUAL_OPTIONS,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Print counters, markers and gauges at true size. Each roster is a side."""
    from generator.cli.jobs import print_for_command, result_path, start_job
    from generator.pipeline.files.inputs import find_inputs
    from generator.pipeline.files.output import ResultWriter
    from generator.pipeline.printing.request import PrintRequest

    job, writer = start_job(rules, house_rules, library, clean), ResultWriter(output)
    path = result_path(output, "counters")
    request = PrintRequest(Publication.COUNTERS, find_inputs(inputs, job.report), path, print_options)
    printed = print_for_command(request, job, writer, inputs)
    finish(job.report, f"{pluralize(printed.cards, 'sheet')} of counters", writer)


@options.with_print_options(Publication.REFERENCE)
def reference(
    ruleset: Annotated[
        str,
        typer.Argument(callback=options.one_of(REFERENCES), help=f"Choose one of {', '.join(REFERENCES)}."),
    ],
    output: Annotated[
        Path | None, typer.Option("-o", "--output", help="Write to this .pdf or .html file.")
    ] = None,
    print_options: PrintOptions = USUAL_OPTIONS,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Print a ruleset's reference sheet."""
    from generator.cli.jobs import result_path, start_job
    from generator.pipeline.files.output import ResultWriter
    from generator.pipeline.printing.request import PrintRequest, print_request

    path = result_path(output, f"{ruleset}-reference")
    if path.suffix.lower() not in (".pdf", ".html"):
        raise typer.BadParameter("end it in .pdf or .html.", param_hint="-o")
    job, writer = start_job(None, house_rules, None), ResultWriter(output)
    print_request(
        PrintRequest(Publication.REFERENCE, (), path, print_options, rulesets=[ruleset]), job, writer
    )
    finish(job.report, f"the {ruleset} reference", writer)
