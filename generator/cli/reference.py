"""`cardwright reference`: a ruleset's reference sheet."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish
from generator.games.registry import REFERENCES
from generator.pipeline.printing.options import USUAL_OPTIONS, PrintOptions, Publication


@options.with_print_options(Publication.REFERENCE)
def reference(
    ruleset: Annotated[str, typer.Argument(callback=options.one_of(REFERENCES), help=", ".join(REFERENCES))],
    output: Annotated[Path | None, typer.Option("-o", "--output", help="The result: .pdf or .html.")] = None,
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
