"""Arguments and options that several commands share."""

from collections.abc import Callable, Collection, Iterable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.games.registry import LISTED_KINDS, RULESETS
from generator.model import damage
from generator.model.errors import suggest
from generator.pipeline.printing.options import OPTIONS, USUAL_OPTIONS, PrintOptions, Publication, options_of

TABLET = ".html"
KIND_NAMES = sorted(LISTED_KINDS)
Command = Callable[..., None]
# What `--help` shows after a print option, in place of its Python type.
METAVARS = {"paper": "NAME", "size": "NAME", "back_offset": "X,Y"}


def one_of(names: Collection[str]) -> Callable[[str | None], str | None]:
    """Make the check of a value that must be one of these names, in any letter case."""

    def check(name: str | None) -> str | None:
        if name is not None and name.lower() not in names:
            raise typer.BadParameter(f"use one of {', '.join(names)}.")
        return name and name.lower()

    return check


def parse_kind(word: str, option: str, known: Collection[str] = KIND_NAMES) -> str:
    """Read a kind of unit, in any letter case and with spaces or hyphens."""
    from generator.model.document import to_keyword

    kind = to_keyword(word).lstrip("'’")
    if kind not in known:
        raise typer.BadParameter(suggest(kind, known), param_hint=option)
    return kind


def result_ending(*endings: str) -> Callable[[Path | None], Path | None]:
    """Make the check of `-o`: a result is a folder, or a file with one of these endings."""

    def check(path: Path | None) -> Path | None:
        if path and path.suffix and path.suffix.lower() not in endings and not path.is_dir():
            raise typer.BadParameter(f"end it in {' or '.join(endings)}, or give a folder.")
        return path

    return check


Inputs = Annotated[
    list[str],
    typer.Argument(metavar="INPUT...", help="Give design files, rosters, folders, zips or design names."),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        callback=result_ending(".pdf", ".png"),
        help="Write to this PDF or folder. End it in .png for an image of each card. [default: output/]",
    ),
]
Rules = Annotated[
    str | None,
    typer.Option(
        callback=one_of(RULESETS),
        metavar="NAME",
        help=f"Use these rules in place of each unit's usual ones: {', '.join(RULESETS)}.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Show the figures as one line of JSON for each unit.")]
Clean = Annotated[bool, typer.Option("--clean", help="Ignore recorded damage.")]
Only = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="Print only this side, force, unit or pilot. You can repeat it."),
]
Since = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FILE", help="Print only the cards that changed since this earlier roster. Give one per side."
    ),
]
Repair = Annotated[
    damage.Repair | None,
    typer.Option(
        case_sensitive=False,
        help="Repair just the armor, or all damage. To bring back a destroyed unit, use rebuild and name "
        "the unit with --only.",
    ),
]
Embed = Annotated[
    bool,
    typer.Option("--embed", help="Include every design when saving as .yaml, so that it opens anywhere."),
]
HouseRulesFile = Annotated[
    Path | None, typer.Option("--house-rules", help="Use the house rules in this file.")
]
Library = Annotated[
    list[Path] | None, typer.Option(help="Also look for designs in this folder or zip. You can repeat it.")
]
Faction = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        help="Use the designs that this faction fields in --year. `library factions` lists them.",
    ),
]
Templates = Annotated[Path | None, typer.Option(help=OPTIONS["templates"].help)]


def with_print_options(publication: Publication) -> Callable[[Command], Command]:
    """Give a command each print option that its publication takes. They reach it as `print_options`."""
    names = options_of(publication)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            chosen = PrintOptions.of({name: given.pop(name) for name in names})
            _check_choices(chosen)
            command(**given, print_options=chosen)

        parameters: list[Parameter] = []
        for parameter in signature(command).parameters.values():
            if parameter.name == "print_options":
                parameters += map(_declare_option, names)
            else:
                parameters.append(parameter.replace(kind=Parameter.KEYWORD_ONLY))
        # Typer reads a command's options from its signature and its annotations.
        run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def refuse_options(names: Iterable[str], result: str) -> None:
    """Refuse the first of these options, if there is one, rather than pass it over."""
    for name in names:
        raise typer.BadParameter(f"it does nothing for {result}. Leave it out.", param_hint=_spell_flag(name))


def _declare_option(name: str) -> Parameter:
    option = typer.Option(_spell_flag(name), help=OPTIONS[name].help, metavar=METAVARS.get(name))
    annotation = Annotated[PrintOptions.__annotations__[name], option]  # type: ignore[valid-type]
    default = getattr(USUAL_OPTIONS, name)
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _spell_flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _check_choices(chosen: PrintOptions) -> None:
    """Refuse a choice, such as a paper, that neither we nor the user's theme has."""
    for name, info in OPTIONS.items():
        value = getattr(chosen, name)
        if not info.choices or value in info.choices:
            continue
        from generator.render.templates.files import TemplateFiles
        from generator.render.templates.theme import read_theme

        remedy = f"use one of {', '.join(info.choices)}"
        if not info.theme_table:
            raise typer.BadParameter(f"{remedy}.", param_hint=f"'{_spell_flag(name)}'")
        if value not in getattr(read_theme(TemplateFiles(chosen.templates)), info.theme_table):
            raise typer.BadParameter(
                f"{remedy}, or a {name} from your own theme.yaml.", param_hint=f"'{_spell_flag(name)}'"
            )
