"""What the play screen is given: a draft's units, and one unit's cards."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from markupsafe import escape

from generator.model.errors import Place
from generator.pipeline.report import Report
from generator.pipeline.rosters.playing import PlayedUnit, list_played_entries, list_played_units
from generator.render.output.screen import draw_faces
from generator.render.output.svg import SvgPainter
from generator.web.views import balance
from generator.web.wording import word_for_page
from generator.web.work.drafts import open_draft
from generator.web.work.state import AppState
from generator.web.work.workspace import Workspace


def describe_game(state: AppState, work: Workspace, job: str, at: str | None = None) -> dict[str, Any]:
    """Give all that the screen's script reads. It opens on the entry at the address `at`, if there is one."""
    draft = open_draft(work, job)
    review = state.as_shown(draft, work)
    units, node = list_played_units(review.side), review.root.find(at)
    wanted = [id(profile) for profile in review.profiles(node)] if node else []
    faults = [
        fault.text for each in review.entries if not review.profiles(each) for fault in review.faults[each]
    ]
    return {
        # Each side has its own steps for Undo.
        "id": f"{job} {draft.title}",
        "job": job,
        "stamp": work.stamp_of(job),
        "colors": dict(state.layout.theme.colors),
        "units": describe_units(units),
        "opens_on": next((unit.id for unit in units if id(unit.profile) in wanted), ""),
        "left_out": list(map(word_for_page, faults)),
    }


def describe_units(units: Iterable[PlayedUnit]) -> list[dict[str, Any]]:
    """Give each unit as the script reads it. Here every card is drawn with its back."""
    return [{**unit.describe(), "has_back": True} for unit in units]


def draw_cards(state: AppState, work: Workspace, job: str, unit_id: str) -> str:
    """Draw a unit's cards at full size, with their backs, and say what kept any from being drawn."""
    side = state.as_shown(open_draft(work, job), work).side
    if job == "roster" and (other := balance.convert_other_side(state, work)):
        side = balance.mark_open_side(side, other.side, work)
    entries = list_played_entries(side)
    units = (unit for entry in entries if unit_id.startswith(f"{entry.id}-") for unit in entry.list_units())
    if (unit := next((each for each in units if each.id == unit_id), None)) is None:
        return ""
    renderer = state.renderer(Report(), replace(work.options.without(["size"]), backs=True))
    painter, cards = SvgPainter(work.options.mono), renderer.cards(unit.profile)
    faces = draw_faces(cards, painter, unit.profile.label, unit.id_of)
    if not any(card.back for card in cards):
        faces += '<p class="face back notice">This card has no back.</p>'
    faults = (problem._replace(place=Place()).message for problem in renderer.report.problems)
    return painter.definitions() + faces + "".join(f'<p class="notice">{escape(text)}</p>' for text in faults)
