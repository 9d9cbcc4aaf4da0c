from generator.cli import options
from generator.cli.terminal import finish, progress
from generator.model.text import counted


def cards(
    inputs: options.Inputs,
    output: options.Output = None,
    rules: options.Rules = None,
    paper: options.Paper = "letter",
    split: options.Split = False,
    mono: options.Mono = False,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
    templates: options.Templates = None,
) -> None:
    """Print cards and sheets, in the order given."""
    from generator.cli.jobs import result_path, start_job
    from generator.pipeline.inputs import find_inputs
    from generator.pipeline.output import Writer
    from generator.pipeline.press import Press

    job = start_job(rules, house_rules, library, clean)
    press = Press(job.report, paper, mono, templates)
    files = find_inputs(inputs, job.report)
    writer = Writer([found.name for found in files])
    press.print_to(
        result_path(output, "cards", split),
        job.profiles(progress(files, "Printing"), to_print=True),
        writer,
        split,
    )
    finish(
        job.report, f"{counted(press.cards_made, 'card')} for {counted(press.units, 'unit')}", writer.written
    )
