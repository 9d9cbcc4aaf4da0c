"""The print options. Each is declared once, here, for the commands, the web page and the API alike."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple, Self

USUAL_PAPER = "letter"
# Each card on a page of its own size.
CARD_PAPER = "card"
FULL_SIZE = "full"


class Publication(Enum):
    """What is printed."""

    CARDS = "cards"
    SQUADRONS = "squadron sheets"
    PACK = "a pack"
    COUNTERS = "counters"
    REFERENCE = "a reference sheet"


class Medium(Enum):
    """The sort of file that it is printed as."""

    PDF = "a PDF"
    PNG = "a picture"
    TABLET = "a tablet file"

    @classmethod
    def of(cls, output: Path) -> "Medium":
        """Tell the medium by a result's ending. A folder holds PDFs."""
        return {".png": cls.PNG, ".html": cls.TABLET}.get(output.suffix.lower(), cls.PDF)


WITH_CARDS = (Publication.CARDS, Publication.SQUADRONS, Publication.PACK)
ON_PAPER = (Medium.PDF, Medium.PNG)


class OptionInfo(NamedTuple):
    """How the front ends offer one print option."""

    # For `--help`.
    help: str
    # For the web page, which leaves out an option that has no label; and for the list of those in use.
    label: str = ""
    short_label: str = ""
    # The values that we ship, with their labels. The table of that name in a user's theme may add more.
    choices: Mapping[str, str] = {}
    theme_table: str = ""
    publications: tuple[Publication, ...] = tuple(Publication)
    media: tuple[Medium, ...] = tuple(Medium)
    # Whether the other options leave it anything to do.
    applies: Callable[["PrintOptions"], bool] = lambda options: True


def _option(default: Any, help: str, **info: Any) -> Any:
    return field(default=default, metadata={"info": OptionInfo(help, **info)})


@dataclass(frozen=True)
class PrintOptions:
    """How to print. A field is `--its-name` in a command, a setting on the page and a keyword of `render`."""

    paper: str = _option(
        USUAL_PAPER,
        "Choose letter or a4, or card to make each page one card.",
        label="Paper",
        choices={USUAL_PAPER: "Letter", "a4": "A4", CARD_PAPER: "Card size"},
        theme_table="papers",
        media=ON_PAPER,
    )
    size: str = _option(
        FULL_SIZE,
        "Choose full (7 × 5 in) or compact (5 × 3.5 in) cards.",
        label="Size",
        short_label="Compact",
        choices={FULL_SIZE: "Full, 7 × 5 in", "compact": "Compact, 5 × 3.5 in"},
        theme_table="sizes",
        publications=WITH_CARDS,
    )
    mono: bool = _option(False, "Use only black ink.", label="Black ink", short_label="Black ink")
    backs: bool = _option(
        False,
        "Put each unit's rules on its card's back. Print on both sides, flipping on the long edge.",
        label="Card backs, for printing on both sides",
        short_label="Backs",
        publications=WITH_CARDS,
    )
    back_offset: str = _option(
        "",
        "If the backs do not line up, move them this many millimetres right and down, as in 1.5,-2.",
        publications=WITH_CARDS,
        media=(Medium.PDF,),
        applies=lambda options: options.is_duplex,
    )
    fold: bool = _option(
        False,
        "Print each card above its back, to fold, if your printer prints on only one side.",
        label="Card backs on the same side, to fold under",
        short_label="Folded",
        publications=WITH_CARDS,
        media=ON_PAPER,
    )
    bleed: bool = _option(
        False,
        "Add 3 mm for a print shop to trim. It needs --paper card.",
        label="3 mm of bleed, for a print shop",
        short_label="Bleed",
        publications=WITH_CARDS,
        media=ON_PAPER,
        applies=lambda options: options.paper == CARD_PAPER,
    )
    page_per_force: bool = _option(
        False,
        "Start each force on a new page.",
        label="New page for each force",
        publications=(Publication.PACK,),
        media=ON_PAPER,
    )
    split: bool = _option(
        False, "Write a separate file for each unit.", publications=WITH_CARDS, media=ON_PAPER
    )
    templates: Path | None = _option(None, "Use your own layouts and colours from this folder.")  # noqa: RUF009 - a field

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        """Take options as a person gives them: a choice in any letter case, and a folder as text."""
        values = dict(given)
        for name, value in given.items():
            if name in OPTIONS and OPTIONS[name].choices:
                values[name] = value.lower()
        if values.get("templates") is not None:
            values["templates"] = Path(values["templates"])
        return cls(**values)

    @property
    def is_duplex(self) -> bool:
        """Whether the backs go on the other side of the paper. Folded cards have theirs on the same side."""
        return self.backs and not self.fold

    def list_changed(self) -> list[str]:
        """Name the options that do not have their usual values."""
        return [name for name in OPTIONS if getattr(self, name) != getattr(USUAL_OPTIONS, name)]

    def list_unsuited(self, publication: Publication, medium: Medium) -> list[str]:
        """Name the options that are set, and that would do nothing for this result."""
        suited = [name for name in options_of(publication) if medium in OPTIONS[name].media]
        return [name for name in self.list_changed() if name not in suited]

    def without(self, names: Iterable[str]) -> Self:
        """Give these options their usual values again."""
        return replace(self, **{name: getattr(USUAL_OPTIONS, name) for name in names})


OPTIONS: dict[str, OptionInfo] = {each.name: each.metadata["info"] for each in fields(PrintOptions)}
USUAL_OPTIONS = PrintOptions()


def options_of(publication: Publication) -> list[str]:
    """Name the options that a publication takes."""
    return [name for name, info in OPTIONS.items() if publication in info.publications]
