"""`cardwright squadron`: squadron sheets from loose fighters or squadron files."""

from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish
from generator.model.papers import FULL_SIZE, USUAL_PAPER


def squadron(
    inputs: Annotated[
        list[str],
        typer.Argument(metavar="INPUT...", help="Fighters, each mention being one, or a squadron file."),
    ],
    name: Annotated[str, typer.Option(help="The squadron's name.")] = "",
    as_json: options.Json = False,
    output: options.Output = None,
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
    """Print squadron sheets."""
    from generator.cli.jobs import cards_for_units, result_path, start_job, write_cards
    from generator.pipeline.inputs import find_inputs
    from generator.pipeline.squadrons import as_squadrons

    job = start_job(None, house_rules, library, clean)
    units = [unit for asked in find_inputs(inputs, job.report) for unit in job.read(asked).units]
    profiles = job.force_profiles(as_squadrons(units, name), inputs[0], to_print=not as_json)
    if as_json:
        for profile in profiles:
            print(profile.json())
        finish(job.report)
    else:
        from generator.pipeline.output import ResultWriter
        from generator.pipeline.print_setup import PrintSetup
        from generator.pipeline.renderer import CardRenderer

        renderer = CardRenderer(
            job.report, PrintSetup(paper, size, backs, bleed, mono, templates), workers=True
        )
        path, writer = result_path(output, "squadron", split), ResultWriter(output)
        # The same fighters under another name are another squadron.
        write_cards(renderer.unit_cards(profiles), renderer, path, writer, split, [*inputs, name])
        finish(job.report, cards_for_units(renderer), writer)
