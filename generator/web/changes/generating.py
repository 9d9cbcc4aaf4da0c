"""Generating a side on the page, drawing some of its units again, and swapping one."""

from collections.abc import Mapping
from dataclasses import replace

from generator.model import limits
from generator.model.damage import NO_DAMAGE
from generator.model.errors import CardwrightError
from generator.model.roster import Roster, RosterEntry
from generator.model.text import pluralize
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.generating import (
    AskedFormation,
    ForceRequest,
    choose_seed,
    find_generation,
    find_terms,
    read_value,
    resume_generator,
    start_generator,
)
from generator.pipeline.rosters.library_entries import entry_for
from generator.pipeline.rosters.sides import Side
from generator.web.changes.edits import EditRequest, EditResult
from generator.web.views import finder
from generator.web.views.generating import FormChoices, read_year
from generator.web.work import shelf
from generator.web.work.drafts import DRAFT, Draft, open_draft
from generator.web.work.state import AppState, store_draft
from generator.web.work.workspace import Workspace


def replaces_open_roster(roster: Roster, work: Workspace) -> bool:
    """Tell whether a new side takes the open roster's place: an empty one's, or a mere try at the other side.

    Any other roster stays, and becomes the side to play against.
    """
    entries = list(roster.all_entries())
    is_played = any(each.name or each.pilot.name or each.damage != NO_DAMAGE for each in entries)
    return not entries or (bool(work.other_side and find_terms(roster)) and not is_played)


def generate_side(state: AppState, work: Workspace, form: Mapping[str, str]) -> None:
    """Generate the side that a form asks for, and open it."""
    current, job = open_draft(work, "roster"), state.job(work)
    request, in_place = _read_request(form), replaces_open_roster(current.roster, work)
    opponents = shelf.other_side_of(state, work, current, "generate") if in_place else [current]
    if request.battle_value is None and opponents:
        request = _match_side(request, opponents[0], state, work)
    elif request.battle_value is None:
        request = request._replace(battle_value=current.roster.budget or None)
    drawn = Draft("roster", start_generator(request, job).generate())
    for warning in job.report.warnings:
        state.say("warning", warning, "generate")
    if in_place:
        store_draft(state, work, drawn, rearranged=True)
    else:
        shelf.open_instead(state, work, drawn, as_other_side=True)
    units = pluralize(drawn.unit_count, "unit")
    state.say("done", f"Generated {units}. Keep those you like, and draw again.", "redraw")


def _read_request(form: Mapping[str, str]) -> ForceRequest:
    def typed(key: str) -> str:
        return form.get(key, "").strip()[: limits.NAME_LENGTH]

    faction, year, value = typed("faction"), read_year(typed("year")), read_value(typed("value"))
    if not (faction and year):
        raise CardwrightError("A force needs a faction and a year.", "Give both, such as Kurita and 3025.")
    if typed("value") and value is None:
        raise CardwrightError("That is not a Battle Value.", "Give a whole number, or leave it empty.")
    formation, kind, skills = typed("formation"), typed("kind"), typed("skills")
    choices = FormChoices.of()
    if not (
        choices and formation in choices.formations and kind in choices.kinds and skills in choices.skills
    ):
        raise CardwrightError("That is not one of the choices.", "Reload the page, and choose again.")
    return ForceRequest(
        seed=choose_seed(),
        faction=faction,
        year=year,
        rating=typed("rating"),
        formations=[AskedFormation(formation, kind)] if formation else [],
        skills=skills,
        battle_value=value,
        kinds={kind: 1} if kind else {},
    )


def _match_side(request: ForceRequest, opponent: Draft, state: AppState, work: Workspace) -> ForceRequest:
    """Take the other side's value, and its kinds of unit unless one was chosen."""
    job = state.job(work)
    side = Side.of(job.resolver.resolve_roster(opponent.roster, DRAFT), job)
    if job.report.problems:
        cause = f"{opponent.title} has entries with errors, so its total is not known."
        raise CardwrightError(cause, "Correct them first, or give a Battle Value.")
    matched = request.against(side.profiles)
    return matched._replace(kinds=request.kinds or matched.kinds)


def _redraw(edit: EditRequest) -> EditResult:
    """Draw again each unit that is not ticked to be kept. A reserve, a wreck or a faulty entry stays too."""
    review, kinds = edit.review(), find_generation().kinds
    entries = [
        node.item
        for node in review.entries
        if f"keep-{node.address}" not in edit.form
        and (profile := review.profile(node))
        and profile.unit.design.kind in kinds
        and not (profile.unit.is_reserve or profile.condition.is_destroyed)
    ]
    if not entries:
        raise CardwrightError("Every unit is kept, so there is nothing to draw.", "Clear some of the ticks.")
    generator = resume_generator(edit.roster, edit.state.job(edit.work))
    drawn = generator.redraw(edit.roster, {entry.id for entry in entries})
    # Each unit of a count gets an entry of its own, which moves the addresses of those after it.
    is_split = len(list(drawn.all_entries())) != len(list(edit.roster.all_entries()))
    return EditResult(drawn, rearranged=is_split)


def _swap(edit: EditRequest) -> EditResult:
    """Put another design in a unit's place. It keeps the crew, and nothing that was the old design's."""
    old, library = edit.node.item, edit.state.library(edit.work)
    if not isinstance(old, RosterEntry) or old.is_squadron:
        raise CardwrightError("Only a unit can be swapped.", "Select one.")
    new = entry_for(library, finder.picked(library, edit.form))
    new = replace(new, id=old.id, pilot=old.pilot, count=old.count, status=old.status, aboard=old.aboard)
    return EditResult(editing.update(edit.roster, old.id, lambda _: new), new)


EDITS = {"redraw": _redraw, "swap": _swap}
