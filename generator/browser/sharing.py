"""Handing out a roster or one of its forces in a link, and taking in what a link holds."""

from dataclasses import replace

from generator.formats.yaml.writer import to_yaml
from generator.model.errors import CardwrightError
from generator.model.roster import Roster
from generator.model.source import Source
from generator.pipeline.conversion.job import Job
from generator.pipeline.library.saved_folders import saved_folders
from generator.pipeline.report import Report
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.embedding import embed_designs
from generator.pipeline.rosters.saving import picture_paths
from generator.web.drops.intake import DroppedFiles
from generator.web.work import shelf
from generator.web.work.drafts import Draft, open_draft
from generator.web.work.state import AppState, store_draft
from generator.web.work.tree import Node
from generator.web.work.workspace import Workspace


def list_forces(draft: Draft) -> list[Node]:
    """List a roster's named forces that have anything in them, at every depth."""
    return [node for node in draft.root.walk() if node.parent and _name_force(node) and node.children]


def take_force(whole: Draft, force: Node) -> Draft:
    """Make a roster of one force. Those above it stay, as it inherits from them, but hold nothing else."""
    inside = {node.item.id for node in force.walk()}
    roster = editing.keep_entries(whole.roster, lambda entry: entry if entry.id in inside else None)
    # The game master's own notes are not handed out.
    return Draft("roster", replace(roster, name=_name_force(force), budget=None, spare_pilots=(), notes=()))


def write_roster(draft: Draft, job: Job, report: Report) -> bytes:
    """Write a roster for a link, with each design that the site does not have."""
    if picture_paths(draft.roster):
        report.warn("A link holds no pictures. To pass them on, export the roster as a zip.")
    # The first tier has the dropped files, and the second the visitor's collections, if there are any.
    tiers = 2 if saved_folders() else 1
    roster = embed_designs(draft.roster, job.resolver.paths, job.resolver.library, tiers)
    return to_yaml(Draft("roster", roster).data).encode()


def read_roster(state: AppState, work: Workspace, source: Source, report: Report) -> Roster | None:
    """Read a link's roster as a dropped file would be read. If it cannot be, `report` has the reason."""
    intake = DroppedFiles(state, work, report)
    intake.take([source])
    if [listed.kind for listed in intake.lists] == ["roster"]:
        return intake.lists[0].roster
    if not report.problems:
        raise CardwrightError("This link holds no roster.", "Ask for it again.")
    return None


def find_origin(work: Workspace, roster: Roster) -> tuple[Node, Node] | None:
    """Find the force of the open roster from which a link's roster was taken, and that force in the link."""
    own, returned = open_draft(work, "roster"), Draft("roster", roster)
    origins = [node for node in list_forces(own) if _name_force(node) == roster.name]
    forces = [node for node in list_forces(returned) if _name_force(node) == roster.name]
    if len(forces) != 1 or take_force(returned, forces[0]).unit_count != returned.unit_count:
        return None
    fitting = [node for node in origins if _list_names_above(node) == _list_names_above(forces[0])]
    return (fitting[0], forces[0]) if len(fitting) == 1 else None


def put_back(state: AppState, work: Workspace, origin: Node, force: Node) -> None:
    """Put a returned force in its place in the open roster, of which a copy is kept first."""
    shelf.shelve_copy(state, work, "roster")
    roster = editing.update(open_draft(work, "roster").roster, origin.item.id, lambda _: force.item)
    store_draft(state, work, Draft("roster", roster), rearranged=True)


def _name_force(node: Node) -> str:
    return node.text("name") if node.sort == "force" else ""


def _list_names_above(node: Node) -> list[str]:
    """List the names of the forces that hold a node, without the roster's own."""
    holder = node.parent
    return [*_list_names_above(holder), _name_force(holder)] if holder and holder.parent else []
