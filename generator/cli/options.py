"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.model import repairs
from generator.model.papers import PAPERS, SIZES
from generator.rules.registry import RULESETS

if TYPE_CHECKING:
    from generator.render.theme import Theme


TABLET = ".html"


def known_ruleset(name: str | None) -> str | None:
    """Check the value of `--rules`."""
    if name is not None and name.lower() not in RULESETS:
        raise typer.BadParameter(f"use one of {', '.join(RULESETS)}.")
    return name and name.lower()


def known_paper(context: typer.Context, name: str) -> str:
    """Check the value of `--paper`."""
    if name.lower() not in PAPERS and name.lower() not in _own_theme(context).papers:
        raise typer.BadParameter(f"use one of {', '.join(PAPERS)}, or a paper of your theme.")
    return name.lower()


def known_size(context: typer.Context, name: str) -> str:
    """Check the value of `--size`."""
    if name.lower() not in SIZES and name.lower() not in _own_theme(context).sizes:
        raise typer.BadParameter(f"use one of {', '.join(SIZES)}, or a size of your theme.")
    return name.lower()


def _own_theme(context: typer.Context) -> "Theme":
    from generator.render.files import TemplateFiles
    from generator.render.theme import read_theme

    own = context.params.get("templates")
    return read_theme(TemplateFiles(Path(own) if own else None))


def check_tablet(output: Path | None, split: bool) -> None:
    """Refuse to split a tablet file, which is one by its nature."""
    if split and output and output.suffix.lower() == TABLET:
        raise typer.BadParameter("a tablet file holds every unit.", param_hint="--split")


def result_ending(*endings: str) -> Callable[[Path | None], Path | None]:
    """Make the check of `-o`: a result is a folder, or a file with one of these endings."""

    def check(path: Path | None) -> Path | None:
        if path and path.suffix and path.suffix.lower() not in endings and not path.is_dir():
            raise typer.BadParameter(f"end it in {' or '.join(endings)}, or give a folder.")
        return path

    return check


Inputs = Annotated[
    list[str],
    typer.Argument(metavar="INPUT...", help="Design files, rosters, folders, zips or design names."),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        callback=result_ending(".pdf", ".png"),
        help="The result; .png gives one image per card. [default: output/]",
    ),
]
Rules = Annotated[
    str | None,
    typer.Option(callback=known_ruleset, help=f"One of {', '.join(RULESETS)}. The default follows the unit."),
]
Paper = Annotated[str, typer.Option(callback=known_paper, help="letter, a4, or card for one card a page.")]
Size = Annotated[str, typer.Option(callback=known_size, help="full (7 × 5 in) or compact (5 × 3.5 in).")]
Backs = Annotated[bool, typer.Option("--backs", help="Each card's back, for duplex on the long edge.")]
Bleed = Annotated[bool, typer.Option("--bleed", help="With --paper card: 3 mm to trim, for a print shop.")]
Json = Annotated[bool, typer.Option("--json", help="Show the figures as one line of JSON for each unit.")]
Split = Annotated[bool, typer.Option("--split", help="One file per unit.")]
Mono = Annotated[bool, typer.Option("--mono", help="Black ink only.")]
Clean = Annotated[bool, typer.Option("--clean", help="Ignore recorded damage.")]
Only = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Just this side, force, unit or pilot. Repeatable.")
]
Since = Annotated[
    list[str] | None,
    typer.Option(metavar="FILE", help="Just the cards that differ from this earlier roster's. Repeatable."),
]
Repair = Annotated[
    repairs.Repair | None,
    typer.Option(case_sensitive=False, help="Restore armor, or everything. It revives no unit and no pilot."),
]
Embed = Annotated[bool, typer.Option("--embed", help="With -o NAME.yaml: write every design into the file.")]
HouseRulesFile = Annotated[
    Path | None, typer.Option("--house-rules", help="A file of your table's own figures.")
]
Library = Annotated[
    list[Path] | None, typer.Option(help="One more folder or zip in which to find names. Repeatable.")
]
# Read first, since its theme may add papers and sizes.
Templates = Annotated[Path | None, typer.Option(is_eager=True, help="A folder of your own layouts.")]
