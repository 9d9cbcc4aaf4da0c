from generator.cli import options
from generator.cli.terminal import progress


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
    from generator.cli.jobs import print_cards, start_job
    from generator.pipeline.inputs import find_inputs
    from generator.pipeline.press import Press

    job = start_job(rules, house_rules, library, clean)
    press = Press(job.report, paper, mono, templates)
    profiles = job.profiles(progress(find_inputs(inputs, job.report), "Printing"), to_print=True)
    print_cards(profiles, press, output, "cards", split)
