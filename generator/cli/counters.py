"""`cardwright counters`: the counters, markers and gauges for a game."""

from generator.cli import options
from generator.cli.terminal import finish
from generator.model.text import pluralize
from generator.pipeline.printing.options import USUAL_OPTIONS, PrintOptions, Publication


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
