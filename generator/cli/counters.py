"""`cardwright counters`: the counters, markers and gauges for a game."""

from generator.cli import options
from generator.cli.terminal import finish
from generator.model.papers import USUAL_PAPER
from generator.model.text import pluralize


def counters(
    inputs: options.Inputs,
    output: options.Output = None,
    rules: options.Rules = None,
    paper: options.Paper = USUAL_PAPER,
    mono: options.Mono = False,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
    templates: options.Templates = None,
) -> None:
    """Print counters, markers and gauges at true size. Each roster is a side."""
    from generator.cli.jobs import result_path, start_job, write_cards
    from generator.pipeline.counters.sheets import TITLE, counter_sheets
    from generator.pipeline.counters.sides import read_sides
    from generator.pipeline.inputs import find_inputs
    from generator.pipeline.output import ResultWriter
    from generator.pipeline.print_setup import PrintSetup
    from generator.pipeline.renderer import CardRenderer, UnitCards

    path, writer = result_path(output, "counters"), ResultWriter(output)
    job = start_job(rules, house_rules, library, clean)
    renderer = CardRenderer(job.report, PrintSetup(paper=paper, mono=mono, templates=templates))
    sides = read_sides(find_inputs(inputs, job.report), job)
    # Inputs that could not be read have had their errors, and need no other.
    sheets = counter_sheets(sides, job.converter.house, renderer) if sides or not job.report.problems else []
    if path.suffix.lower() == ".png":
        write_cards([UnitCards(TITLE, sheets)], renderer, path, writer, split=False, inputs=inputs)
    else:
        renderer.write_pdf(path, sheets, TITLE, writer)
    finish(job.report, f"{pluralize(len(sheets), 'sheet')} of counters", writer)
