"""One design, from a file or the library, as a YAML file to edit."""

from typing import NamedTuple

from generator import formats
from generator.formats.embedded import embed
from generator.formats.yaml.design_export import write_design
from generator.formats.yaml.writer import to_yaml
from generator.model import gothic
from generator.model.battletech import BattleTech
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference
from generator.model.source import Source
from generator.pipeline.inputs import Input
from generator.pipeline.resolver import Resolver

NAME_ONE = "Give one design's file, or its name in the library."
GOTHIC_HEADING = "# The catalogue's figures, to edit. The options that it offers are not copied.\n"


class DesignCopy(NamedTuple):
    """A design, and the bytes of its YAML file."""

    design: Design
    data: bytes


def copy_design(asked: Input, resolver: Resolver) -> DesignCopy:
    """Write a design as our YAML. One that is YAML already stays as it is, comments and all."""
    source, position, design = _find_design(asked, resolver)
    if source.name.lower().endswith(formats.YAML):
        return DesignCopy(design, source.data)
    if isinstance(design, BattleTech):
        return DesignCopy(design, write_design(design).encode())
    if isinstance(design, gothic.Ship | gothic.Commander):
        return DesignCopy(design, (GOTHIC_HEADING + to_yaml(embed(source, position).data)).encode())
    cause = f"{design.name} is a {design.kind.label}, which has no YAML form."
    raise CardwrightError(cause, "Edit it in MegaMekLab.", Place(source.name))


def _find_design(asked: Input, resolver: Resolver) -> tuple[Source, int, Design]:
    """Give the file that holds the design, which of its designs it is, and the design."""
    if isinstance(asked, Reference):
        found = resolver.library.find(asked, Place())
        source, position = resolver.library.file_of(found).read(), found.position
        entries = formats.read(source).entries[position : position + 1]
    else:
        source, position = asked.read(), 0
        entries = tuple(entry for entry, _ in formats.read(source).listed())
    if len(entries) != 1 or not isinstance(entries[0].design, Design) or entries[0].is_squadron:
        raise CardwrightError(
            "This is a roster or a catalogue, not one design.", NAME_ONE, Place(source.name)
        )
    return source, position, entries[0].design
