"""Where what was dropped goes: into the list that is open, or in its place."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.formats.quoting import quote_some
from generator.games.registry import squadron_kind_for
from generator.model.errors import Place
from generator.model.kinds import Kind
from generator.model.roster import Force, Reference, Roster, RosterEntry
from generator.model.roster_tree import Item
from generator.model.text import pluralize
from generator.model.unit import Squadron
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.carriers import keep_aboard
from generator.pipeline.rosters.saving import picture_paths
from generator.web.changes.edits import holder_of
from generator.web.drops.intake import IMPORTED, DroppedFiles, DroppedList
from generator.web.work.drafts import DRAFT, SQUADRON_MEMBERS, Draft, open_draft
from generator.web.work.shelf import open_instead, shelve
from generator.web.work.state import store_draft
from generator.web.work.tree import Node
from generator.web.work.workspace import blank


class DropOutcome(NamedTuple):
    """The job that took a drop, the entry to show, and what to say of it."""

    job: str
    address: str | None
    said: str = ""


def place_dropped(intake: DroppedFiles, job: str, at: str) -> DropOutcome:
    """Open the rosters of a drop. Without any, add its units to the force or squadron that holds `at`."""
    if job == "squadron":
        intake.lists = [_as_squadron(listed, intake) for listed in intake.lists]
        if any(
            listed.kind in ("roster", IMPORTED) or _has_other_squadrons(listed.roster)
            for listed in intake.lists
        ):
            job, at = "roster", ""
    # A file that another names is there for that one's sake.
    lists = [listed for listed in intake.lists if intake.kept_as.get(listed.file) not in intake.named]
    designs = [name for name in intake.designs if name not in intake.named]
    opened_kinds = {"roster": ("roster", IMPORTED), "squadron": ("squadron",)}.get(job, ())
    if whole := [Draft(job, listed.roster) for listed in lists if listed.kind in opened_kinds]:
        others = [listed.file for listed in lists if listed.kind not in opened_kinds]
        _warn_of_left_out([*others, *_unused_designs(designs, whole, intake)], intake)
        return _open_first(intake, whole)
    return add_items(intake, job, at, [item for listed in lists for item in listed.roster.children], designs)


def add_items(
    intake: DroppedFiles, job: str, at: str, items: Sequence[Item], designs: Sequence[str] = ()
) -> DropOutcome:
    """Add entries, and one for each of the design files that no entry was waiting for."""
    draft = before = open_draft(intake.work, job)
    holder = holder_of(draft.root.find(at if job == "roster" else "") or draft.root)
    draft = _with_items(draft, holder, items, intake)
    unused = _unused_designs(designs, [draft], intake)
    entries = [RosterEntry(design=Reference(name), place=Place()) for name in unused]
    draft, added = _with_items(draft, holder, entries, intake), [*items, *entries]
    draft = Draft(job, keep_aboard(before.roster, draft.roster, DRAFT, intake.state.job(intake.work)))
    store_draft(intake.state, intake.work, draft, rearranged=False)
    if not added:
        return DropOutcome(job, at or None)
    first = draft.root.find(draft.root.address_of(added[0].id))
    shown = (node.address for node in (first.walk() if first else ()) if node.sort != "force")
    return DropOutcome(job, next(shown, None), f"Added {pluralize(sum(map(_count_units, added)), 'unit')}.")


def is_picture_awaited(intake: DroppedFiles, job: str) -> bool:
    """Tell whether the draft names one of the pictures that were dropped."""
    uploads = intake.state.uploads(intake.work)
    named = (uploads.file(path, DRAFT) for path in picture_paths(open_draft(intake.work, job).roster))
    return any(found and found.name in intake.pictures for found in named)


def _open_first(intake: DroppedFiles, drafts: list[Draft]) -> DropOutcome:
    """Open the first, and shelve the others."""
    first, *others = drafts
    for other in others:
        shelve(intake.state, intake.work, other)
    open_instead(intake.state, intake.work, first)
    shelved = f" Also kept under Saved: {', '.join(other.title for other in others)}." if others else ""
    return DropOutcome(first.job, None, f"Opened {first.title}.{shelved}")


def _as_squadron(listed: DroppedList, intake: DroppedFiles) -> DroppedList:
    """Make a squadron of the fighters in another program's list, or of a roster of one squadron."""
    if listed.kind == "roster" and _is_one_squadron(listed.roster):
        return listed._replace(kind="squadron")
    if listed.kind != IMPORTED:
        return listed
    units = intake.state.job(intake.work).resolver.resolve_roster(listed.roster, DRAFT).units
    craft = [each for unit in units for each in unit.members or (unit,)]
    others = {unit.entry_id: unit.design.name for unit in craft if unit.design.kind != SQUADRON_MEMBERS.kind}
    if all(unit.entry_id in others for unit in craft):
        return listed
    if others:
        left_out = quote_some(list(dict.fromkeys(others.values())))
        intake.report.warn(f"Only fighters join a squadron. Open {listed.file} under Roster for {left_out}.")
    entries = list(listed.roster.all_entries())
    formed = [entry.design.name for entry in entries if isinstance(entry.design, Squadron)]
    name = formed[0] if len(formed) == 1 else listed.roster.name
    empty = Draft.of("squadron", blank("squadron") | {"name": name}).roster
    members = tuple(entry for entry in entries if not entry.is_squadron and entry.id not in others)
    squadron = replace(empty, entries=(replace(empty.entries[0], members=members),))
    return DroppedList("squadron", squadron, listed.file)


def _is_one_squadron(roster: Roster) -> bool:
    """Tell whether a roster is only a name and one squadron, as an earlier tablet file saved it."""
    is_bare = editing.own_data(roster).keys() <= {"kind", "name"} and not roster.forces
    is_one = len(roster.entries) == 1 and roster.entries[0].is_squadron and roster.entries[0].count == 1
    return is_bare and is_one and not _has_other_squadrons(roster)


def _has_other_squadrons(roster: Roster) -> bool:
    designs = (entry.design for entry in roster.entries)
    return any(isinstance(design, Squadron) and design.kind is not squadron_kind_for() for design in designs)


def _with_items(draft: Draft, holder: Node, items: Iterable[Item], intake: DroppedFiles) -> Draft:
    roster = draft.roster
    for item in items:
        if holder.sort == "force":
            roster = editing.add(roster, holder.item.id, item)
        elif holder.parent and item.children:
            # A squadron holds neither forces nor squadrons, so they go beside it.
            roster = editing.add(roster, holder.parent.item.id, item)
        else:
            for entry in _single_entries(item):
                roster = editing.add(roster, holder.item.id, entry, _choose_squadron_kind(entry, intake))
    return Draft(draft.job, roster)


def _single_entries(item: Item) -> list[RosterEntry]:
    if isinstance(item, Force) or item.is_squadron:
        return [entry for child in item.children for entry in _single_entries(child)]
    return [item]


def _count_units(item: Item) -> int:
    return sum(entry.count for entry in _single_entries(item))


def _choose_squadron_kind(entry: RosterEntry, intake: DroppedFiles) -> Kind:
    units = intake.state.job(intake.work).resolver.resolve_roster(Roster(entries=(entry,)), DRAFT).units
    return squadron_kind_for(units[0].design.kind if units else None)


def _unused_designs(files: Sequence[str], drafts: Sequence[Draft], intake: DroppedFiles) -> list[str]:
    if not files:
        return []
    resolver = intake.state.job(intake.work).resolver
    units = [unit for draft in drafts for unit in resolver.resolve_roster(draft.roster, DRAFT).units]
    used = {each.design.place.file for unit in units for each in (unit, *unit.members)}
    return [name for name in files if name not in used]


def _warn_of_left_out(files: list[str], intake: DroppedFiles) -> None:
    """Name the files that came with a roster which has no place for them."""
    if files:
        cause, them = f"What was opened does not list {quote_some(files)}.", "them" if files[1:] else "it"
        intake.report.warn(f"{cause} To add {them}, drop {them} again without the list.")
