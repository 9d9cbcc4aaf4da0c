"""`cardwright reference`: a ruleset's reference sheet."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish, tell
from generator.model.papers import USUAL_PAPER
from generator.rules.registry import RULESETS


def reference(
    ruleset: Annotated[str, typer.Argument(callback=options.known_ruleset, help=", ".join(RULESETS))],
    output: Annotated[Path | None, typer.Option("-o", "--output", help="The result: .pdf or .html.")] = None,
    paper: options.Paper = USUAL_PAPER,
    mono: options.Mono = False,
    house_rules: options.HouseRulesFile = None,
    templates: options.Templates = None,
) -> None:
    """Print a ruleset's reference sheet."""
    from generator.cli.jobs import result_path
    from generator.pipeline.house import house_rules_at
    from generator.pipeline.output import ResultWriter
    from generator.pipeline.references import References
    from generator.pipeline.report import Report
    from generator.render.files import TemplateFiles

    path = result_path(output, f"{ruleset}-reference")
    if path.suffix.lower() not in (".pdf", ".html"):
        raise typer.BadParameter("end it in .pdf or .html.", param_hint="-o")
    report, writer = Report(tell), ResultWriter(output)
    references = References(TemplateFiles(templates), house_rules_at(house_rules), paper, mono)
    references.write([ruleset], path, writer, report)
    finish(report, f"the {ruleset} reference", writer)
