"""`cardwright generate`: a force that is drawn at random, and then printed or saved as a roster."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.roster import NoReference, Output
from generator.cli.terminal import say, show_list
from generator.model.errors import suggest
from generator.model.text import format_number
from generator.pipeline.printing.options import USUAL_OPTIONS, PrintOptions, Publication

if TYPE_CHECKING:
    from generator.pipeline.conversion.job import Job
    from generator.pipeline.files.inputs import OpenRoster
    from generator.pipeline.rosters.generating import AskedFormation, ForceRequest

Formations = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME[:KIND]",
        help="Ask for a lance, company, star, trinary, level-ii, flight, squadron, lance:vehicle or a number "
        "of units. You can repeat it. Without it, you get as many formations as the Battle Value needs.",
    ),
]
Value = Annotated[str, typer.Option(metavar="N", help="Reach this Battle Value, or at most 2% under it.")]
Against = Annotated[str, typer.Option(metavar="ROSTER", help="Reach the Battle Value of this roster.")]
DrawnFrom = Annotated[
    str,
    typer.Option(
        "--from",
        metavar="FILE",
        help="Draw only from this roster, list of your miniatures or random assignment table.",
    ),
]


@options.with_print_options(Publication.PACK)
def generate(
    faction: options.Faction = "",
    year: Annotated[
        int | None, typer.Option(min=1, max=9999, metavar="N", help="The year of the game.")
    ] = None,
    formation: Formations = None,
    bv: Value = "",
    against: Against = "",
    skills: Annotated[
        str, typer.Option(metavar="LEVEL", help="Make the crews green, regular, veteran or elite.")
    ] = "regular",
    rating: Annotated[
        str, typer.Option(metavar="NAME", help="Use this equipment rating, such as A or Second Line.")
    ] = "",
    drawn_from: DrawnFrom = "",
    seed: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Give the same number again to get the same force.")
    ] = None,
    output: Output = None,
    embed: options.Embed = False,
    rules: options.Rules = None,
    print_options: PrintOptions = USUAL_OPTIONS,
    no_reference: NoReference = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Draw a random force to a Battle Value. It comes from a faction, or from your own miniatures."""
    from generator.cli.jobs import start_job
    from generator.cli.roster import SAVED, check_options, find_roster, print_pack
    from generator.pipeline.files.inputs import OpenRoster
    from generator.pipeline.files.output import file_name, refuse_to_replace
    from generator.pipeline.rosters.generating import ForceRequest, choose_seed, start_generator

    _check_choices(faction, year, rating, drawn_from, has_two_values=bool(bv and against))
    request = ForceRequest(
        seed=choose_seed() if seed is None else seed,
        faction=faction,
        year=year,
        rating=rating,
        formations=[_parse_formation(text) for text in formation or ()],
        skills=_parse_skills(skills),
        battle_value=_parse_value(bv) if bv else None,
    )
    ending = output.suffix.lower() if output else ""
    check_options(ending, 1, since=False, embed=embed, repairs_twice=False)
    if output and ending in SAVED:
        options.refuse_options(print_options.list_changed(), f"a {ending} file")
        refuse_to_replace(output)
    job = start_job(rules, house_rules, library, in_full=True)
    if against:
        request = _match_side(request, against, job)
    if drawn_from:
        request = request._replace(source=find_roster(drawn_from, job))
    drawn = OpenRoster(
        start_generator(request, job).generate(), request.source.name if request.source else ""
    )
    _show_force(drawn, job)
    if output and ending in SAVED:
        from generator.cli.roster_saving import write_roster

        write_roster(drawn, output, job, embed)
        return
    from generator.pipeline.printing.request import PrintRequest

    pack = PrintRequest(Publication.PACK, [drawn], Path(), print_options, embed=embed)
    name = file_name(drawn.roster.name)
    print_pack(pack, name, output, job, [name], with_references=not no_reference)


def _check_choices(
    faction: str, year: int | None, rating: str, drawn_from: str, has_two_values: bool
) -> None:
    if not faction and not drawn_from:
        raise typer.BadParameter("there is nothing to draw from. Give --faction and --year, or --from FILE.")
    if faction and year is None:
        raise typer.BadParameter("a faction needs a year, such as --year 3025.", param_hint="--faction")
    if rating and not faction:
        raise typer.BadParameter("a rating needs a faction. Give --faction too.", param_hint="--rating")
    if has_two_values:
        raise typer.BadParameter("give --bv or --against, and not both.")


def _parse_formation(text: str) -> "AskedFormation":
    from generator.model.document import to_keyword
    from generator.pipeline.rosters.generating import AskedFormation, find_generation

    word, colon, kind = text.partition(":")
    name, known = to_keyword(word).replace("_", "-"), find_generation().describe_formations()
    is_number = name.isascii() and name.isdecimal() and len(name) < 10 and int(name) > 0
    if not is_number and name not in known:
        raise typer.BadParameter(
            f"{suggest(name, known)} Or give a number of units.", param_hint="--formation"
        )
    kinds = [each for each in options.KIND_NAMES if each in find_generation().kinds]
    return AskedFormation(name, options.parse_kind(kind, "--formation", kinds) if colon else "")


def _parse_skills(level: str) -> str:
    from generator.pipeline.rosters.generating import SKILL_LEVELS

    if level.lower() not in SKILL_LEVELS:
        raise typer.BadParameter(f"use one of {', '.join(SKILL_LEVELS)}.", param_hint="--skills")
    return level.lower()


def _parse_value(text: str) -> int:
    from generator.pipeline.rosters.generating import read_value

    if (value := read_value(text)) is None:
        raise typer.BadParameter("give a whole number above 0, such as 6000.", param_hint="--bv")
    return value


def _match_side(request: "ForceRequest", file: str, job: "Job") -> "ForceRequest":
    """Take the value of the other side. If any of it cannot be read, its total would be wrong."""
    from generator.cli.roster import find_roster
    from generator.pipeline.rosters.sides import Side

    quiet = job.quietly()
    side = Side.of(quiet.read(find_roster(file, job)), quiet)
    if quiet.report.problems:
        job.report.fail(*quiet.report.problems)
        say(
            "Nothing was drawn, because that side's total is not known. Correct its errors, or give --bv.",
            err=True,
        )
        raise typer.Exit(1)
    request = request.against(side.profiles)
    say(f"{side.name} has {request.battle_value:,} Battle Value to match.")
    return request


def _show_force(drawn: "OpenRoster", job: "Job") -> None:
    """List the units with their skills and values, and say how to draw them again."""
    from generator.pipeline.rosters.sides import Side

    quiet = job.quietly()
    rows = []
    for profile in Side.of(quiet.resolver.load(drawn), quiet).profiles:
        force = profile.unit.known_as if profile.members else "".join(profile.unit.force[-1:])
        for each in profile.single_units:
            design, pilot = each.unit.design, each.unit.pilot
            tons = format_number(design.tons) if design.tons else ""
            figures = tons, f"{pilot.gunnery}/{pilot.piloting}", str(each.worth)
            rows.append((force, f"{design.title} {design.model}".strip(), *figures))
    show_list(("Force", "Design", "Tons", "Skills", "BV"), rows)
    for note in drawn.roster.notes:
        say(note)
