"""Copying one design, from a file or the library, as a YAML file to edit."""

from typing import NamedTuple

from generator.formats import readers
from generator.games.registry import game_of
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference
from generator.model.source import Source
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.customising.form import form_for
from generator.pipeline.files.sources import LazyFile

NAME_ONE = "Give one design's file, or its name in the library."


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
    form = form_for(design.kind)
    if not design.kind.schema or not game_of(design.kind).describe_design:
        cause = f"{design.name} is a {design.kind.label}, which has no YAML form."
        raise CardwrightError(cause, form.no_yaml_remedy, Place(source.name))
    warnings = (*design.warnings, *form.list_copy_warnings(design))
    return DesignCopy(design, form.write_copy(design).encode(), warnings)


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
