"""One design, from a file or the library, as a YAML file to edit."""

from typing import NamedTuple

from generator.formats import readers
from generator.formats.yaml.writer import to_yaml
from generator.games.battletech.formats.yaml.design_export import write_design
from generator.games.battletech.model.designs import BattleTech
from generator.games.gothic.model import designs
from generator.games.gothic.schema.export import design_data
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference
from generator.model.source import Source
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.files.sources import LazyFile

NAME_ONE = "Give one design's file, or its name in the library."
STATED_VALUE = "It states a Battle Value of {:,}. The copy's is calculated, so that it follows a refit."


class DesignCopy(NamedTuple):
    """A design, the bytes of its YAML file, and what the player should know about them."""

    design: Design
    data: bytes
    warnings: tuple[str, ...]


def copy_design(asked: LazyFile | Reference, resolver: Resolver) -> DesignCopy:
    """Write a design as our YAML. One that is YAML already stays as it is, comments and all."""
    source, design = _find_design(asked, resolver)
    if source.name.lower().endswith(readers.YAML):
        return DesignCopy(design, source.data, design.warnings)
    if isinstance(design, BattleTech):
        stated = [STATED_VALUE.format(design.stated_value)] if design.stated_value else []
        return DesignCopy(design, write_design(design).encode(), (*design.warnings, *stated))
    if isinstance(design, designs.Ship | designs.Commander):
        return DesignCopy(design, to_yaml(design_data(design)).encode(), design.warnings)
    cause = f"{design.name} is a {design.kind.label}, which has no YAML form."
    raise CardwrightError(cause, "Edit it in MegaMekLab.", Place(source.name))


def _find_design(asked: LazyFile | Reference, resolver: Resolver) -> tuple[Source, Design]:
    """Give the file that holds the design, and the design."""
    if isinstance(asked, Reference):
        found = resolver.library.find(asked, Place())
        source = resolver.library.file_of(found).read()
        entries = readers.read(source).entries[found.position : found.position + 1]
    else:
        source = asked.read()
        entries = tuple(entry for entry, _ in readers.read(source).listed())
    if len(entries) != 1 or not isinstance(entries[0].design, Design) or entries[0].is_squadron:
        raise CardwrightError(
            "This is a roster or a catalogue, not one design.", NAME_ONE, Place(source.name)
        )
    return source, entries[0].design
