"""What a game offers the core. Only its kinds and its rulesets are required."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from re import Pattern
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from pathlib import Path

    from generator.model.damage import Damage
    from generator.model.design import Design
    from generator.model.errors import Place
    from generator.model.kinds import Kind
    from generator.model.pictures import PictureFile
    from generator.model.roster import ImportedState, Roster
    from generator.model.source import Source
    from generator.rules.calculation_log import Step
    from generator.rules.profile import Profile


class Holds(Enum):
    """What a file of some format holds."""

    # One design, as text that a roster can embed under the file's ending.
    DESIGN = auto()
    CATALOGUE = auto()
    ROSTER = auto()


class Reader(NamedTuple):
    """Reads the files of one format."""

    # In lower case, with the dot.
    suffixes: tuple[str, ...]
    read: Callable[[Source], Roster]
    holds: Holds = Holds.ROSTER
    # Reads only what a design is called, which is quicker, and enough for the library to find it.
    read_heading: Callable[[Source], Design] | None = None
    # The endings of the files that must lie beside it.
    companions: tuple[str, ...] = ()
    # Whether people edit it, and so may save it in their machine's own code page.
    is_edited: bool = False
    # The limit on its size, if that is not the usual one.
    most_bytes: int | None = None


class LinkFormat(NamedTuple):
    """Reads another program's links, which hold a whole force. One may be an input, or stand in a list."""

    # What messages call such a link in place of a file's name, with a number after it if there are several.
    name: str
    # A regular expression for how such a link starts, in any letter case.
    start: str
    # Takes the link and its place, and gives a `LinkedForce`.
    read: Callable[[str, Place], Any]


class Export(NamedTuple):
    """Writes a roster as another program's file."""

    suffix: str
    # Takes the roster, its file's name and the job, and gives a `Saved`.
    save: Callable[..., Any]
    # How the web page offers it.
    title: str
    hint: str


class Pricing(NamedTuple):
    """Works out what units are worth, in a game whose designs do not state it."""

    # Give a profile with the value that its unit has on its own; and a side's again, with what the side adds.
    price_alone: Callable[[Profile], Profile]
    price_side: Callable[[Sequence[Profile]], list[Profile]]
    # Gives a sentence for each thing that is amiss with how a side's units help one another.
    check_side: Callable[[Sequence[Profile]], list[str]]
    # Gives the steps of a profile's value, for `explain`.
    list_steps: Callable[[Profile], Iterable[Step]]


class Generation(NamedTuple):
    """Draws forces at random."""

    # The kinds of unit that a formation may have.
    kinds: tuple[Kind, ...]
    # Gives the name of each formation, with a few words on it.
    describe_formations: Callable[[], dict[str, str]]
    # Gives the usual names of equipment ratings, to suggest. Each faction has only some of them.
    list_ratings: Callable[[], list[str]]
    # Takes a `ForceRequest` and the job, and gives its `ForceGenerator`.
    start: Callable[[Any, Any], Any]


class Game(NamedTuple):
    """One game. Its package declares this as `GAME` in `game.py`, and names most of its code with `lazy`."""

    kinds: tuple[Kind, ...]
    rulesets: tuple[Ruleset, ...]
    # The package that has a module for each block that only its templates use.
    blocks: str = ""
    pricing: Pricing | None = None
    # For each kind that can be aboard another unit: the kinds that can carry it.
    carriers: Mapping[Kind, tuple[Kind, ...]] = {}

    # Other programs' files, and the remedy for each ending of theirs that no reader takes.
    readers: tuple[Reader, ...] = ()
    unread: Mapping[str, str] = {}
    link_format: LinkFormat | None = None
    # Gives the `SheetDialect` of a table with these keys of headings, or None if it does not know them.
    choose_sheet_dialect: Callable[[Sequence[str]], Any] | None = None
    exports: tuple[Export, ...] = ()
    # Gives the keys of our YAML for a design that came from such a file.
    describe_design: Callable[[Design], dict[str, Any]] | None = None
    # By a key under `damage`: what reads the imported state that is kept there until its design is found.
    saved_states: Mapping[str, Callable[[Damage], ImportedState]] = {}
    # Matches the notes under `damage` that its readers write, and that a repair takes away.
    damage_notes: Pattern[str] | None = None

    # Gives a design with the munitions that an entry chooses for one weapon.
    load_munitions: Callable[[Design, str, Sequence[str]], Design] | None = None
    # Gives a design with what it needs of its fleet list, and of its namesakes in the library.
    complete_design: Callable[[Design, str, Callable[[str], list[Design]]], Design] | None = None
    # From the library's folders, makes what finds a design's pictures, the best first.
    picture_search: Callable[[Sequence[Path]], Callable[[Design], Iterable[PictureFile]]] | None = None

    # Makes its subclass of `LibrarySupport`, for other programs' installs and names.
    library_support: Callable[[], Any] | None = None
    # Give each label and text that `library show` has for a design; and its options, as rows of cells.
    list_facts: Callable[[Design], Iterable[tuple[str, str]]] | None = None
    list_options: Callable[[Design], Iterable[Sequence[str]]] | None = None
    # The names that an entry's `options` may have for a design, so that a typed list takes none for a pilot.
    list_option_names: Callable[[Design], Iterable[str]] | None = None
    # The fleet lists that a design can be chosen from, which the web page offers to its force.
    list_fleet_lists: Callable[[Design], list[str]] | None = None

    # Takes the library and a report, and gives its `FactionSupport`: who fields what, and when.
    factions: Callable[[Any, Any], Any] | None = None
    generation: Generation | None = None

    # Makes its subclass of `DesignForm`, for the design editor. Without one, each plain key has a field.
    design_form: Callable[[], Any] | None = None
