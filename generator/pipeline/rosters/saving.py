"""Any roster in our own terms, and as our own YAML, to be edited and printed again."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from generator.formats import readers
from generator.formats.quoting import quote_some
from generator.formats.yaml.export import describe_roster
from generator.formats.yaml.writer import to_yaml
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.roster_tree import map_entries
from generator.model.source import Source
from generator.pipeline.conversion.converter import Converted
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.support import read_identifier
from generator.pipeline.rosters.editing import repair
from generator.pipeline.rosters.embedding import embed_every_design


class Saved(NamedTuple):
    """A file's bytes, and what the player should know of all that it could not hold."""

    data: bytes
    warnings: tuple[str, ...] = ()


def import_roster(file: LazyFile, job: Job) -> Roster:
    """Read any roster into our own terms.

    An entry whose design is not found is reported, and is kept with its imported state still waiting.
    """
    roster = job.resolver.read(file)
    units = job.resolver.resolve_roster(roster, file.name).units
    found = {each.entry_id: each for unit in units for each in (unit, *unit.members)}

    def with_own_name(entry: RosterEntry) -> RosterEntry:
        unit = found.get(entry.id)
        if unit and isinstance(entry.design, Reference) and _needs_its_own_name(entry.design):
            return replace(entry, design=Reference(unit.design.name))
        return entry

    roster = map_entries(apply_imported_states(roster, file.name, job), with_own_name)
    return replace(roster, name=roster.name or PurePath(file.name).stem)


def apply_imported_states(roster: Roster, file: str, job: Job) -> Roster:
    """Give a roster with each imported state in our own terms, as far as the designs can be found."""
    if all(isinstance(entry.damage, Damage) for entry in roster.all_entries()):
        return roster
    resolver = job.quietly().resolver

    def in_our_terms(entry: RosterEntry) -> RosterEntry:
        with suppress(CardwrightError):
            if not isinstance(entry.damage, Damage):
                return entry.damage.applied_to(entry, resolver.find_design(entry, file))
        return entry

    return map_entries(roster, in_our_terms)


def check_roster(roster: Roster, file: str, job: Job) -> list[Converted]:
    """Convert a roster, and report all that printing it would."""
    resolved = job.resolver.resolve_roster(roster, file)
    side = job.convert_side(resolved)
    job.force_warnings([profile for _, profiles in side for profile in profiles], resolved)
    return side


def save_yaml(
    roster: Roster,
    file: str,
    job: Job,
    *,
    folder: Path | None = None,
    embed: bool = False,
    original: Source | None = None,
) -> Saved:
    """Write a roster as our YAML. It is in our own terms, and came from `file`.

    Its paths start from `folder`. The `original` file's comments and layout are kept, if that is our YAML.
    """
    if job.converter.clean:
        roster = repair(roster)
    check_roster(roster, file, job)
    warnings: list[str] = []
    if embed:
        roster = embed_every_design(roster, file, job.resolver.paths, job.resolver.library)
        warnings += name_what_is_not_embedded(roster)
    data = describe_roster(roster, folder)
    if original and original.name.lower().endswith(readers.YAML):
        return Saved(_rewrite(original, data, warnings).encode(), tuple(warnings))
    return Saved(to_yaml(data).encode(), tuple(warnings))


def _needs_its_own_name(reference: Reference) -> bool:
    """Tell whether to save the design's own name, in place of two names or of another program's key."""
    return bool(reference.otherwise) or read_identifier(reference.name) is not None


def name_what_is_not_embedded(roster: Roster) -> Iterator[str]:
    """Say what a roster still needs from outside, once every design is embedded."""
    entries = list(roster.all_entries())
    missing = {each.design.name: None for each in entries if isinstance(each.design, Reference)}
    if missing:
        yield f"These could not be embedded, and are still given by name: {quote_some(list(missing))}."
    if any(force.fleet_list for force, _ in roster.all_forces()):
        yield "A catalogue's own limits on a fleet list are not embedded, so they will not be checked."
    if pictures := picture_paths(roster):
        yield f"Pictures are not embedded, and print only if they are sent along: {quote_some(pictures)}."


def picture_paths(roster: Roster) -> list[str]:
    """List the paths of a roster's insignia and pictures, each once."""
    insignia = [force.insignia for force, _ in roster.all_forces()]
    pictures = [entry.picture for entry in roster.all_entries()]
    return list(dict.fromkeys(filter(None, [*insignia, *pictures])))


def _rewrite(original: Source, data: dict[str, Any], warnings: list[str]) -> str:
    """Give the original's text with this data. The result is read back, and must be the same roster."""
    from generator.formats.yaml.rewriting import append_lost_comments, rewrite

    plain, read = to_yaml(data), readers.read(original)
    if any(isinstance(entry.design, Design) and not entry.is_squadron for entry in read.entries):
        # The comments of a design's file stay there.
        return plain
    text = "\n".join(original.lines())
    before = describe_roster(read)
    if data == before:
        return original.text()
    rewritten = rewrite(text, before, data)
    if rewritten is None or _read_back(rewritten) != _read_back(plain):
        rewritten = plain
        warnings.append("The file's layout could not be kept. Its comments are at the end.")
    rewritten = append_lost_comments(text, rewritten)
    return rewritten.replace("\n", "\r\n") if "\r\n" in original.text() else rewritten


def _read_back(text: str) -> Any:
    try:
        return describe_roster(readers.read(Source("roster.yaml", text.encode())))
    except CardwrightError as error:
        return error
