from functools import partial

from generator.cli import options
from generator.cli.terminal import progress, tell
from generator.pipeline.report import Report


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
    from generator.cli.jobs import print_cards, result_path, start_job
    from generator.pipeline.press import Press, unit_suffix
    from generator.pipeline.tasks import Printing
    from generator.pipeline.workers import spread

    path, report = result_path(output, "cards", split), Report(tell)
    press = Press(report, paper, mono, templates)
    task = Printing(
        partial(start_job, rules, house_rules, library, clean),
        partial(Press, paper=paper, mono=mono, templates=templates),
        unit_suffix(path, split),
    )
    printouts = spread(task.start, inputs, report, partial(progress, doing="Printing"), task.share)
    print_cards(press.counting(printouts), press, path, split)
