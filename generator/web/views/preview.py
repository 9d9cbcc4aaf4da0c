"""The cards that the page shows, laid out as they print and drawn as in the tablet file."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup

from generator.model.errors import Place
from generator.model.messages import MessageCode
from generator.pipeline.library.names import SAMPLE
from generator.pipeline.printing.pack.build import Pack
from generator.pipeline.printing.renderer import CardRenderer
from generator.pipeline.report import Report
from generator.pipeline.rosters.sides import Side
from generator.render.marks import Card
from generator.render.output.svg import SvgPainter
from generator.rules.profile import Profile
from generator.web.wording import word_for_page
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import Draft
from generator.web.work.state import AppState
from generator.web.work.tree import Node
from generator.web.work.workspace import Workspace

MOST_SHOWN = 24
PAUSE = 0.02


class CardImage(NamedTuple):
    """One side of a card or a sheet."""

    svg: Markup
    is_sheet: bool
    # Those that are about this sheet of a squadron, and not about the first.
    warnings: Sequence[str] = ()


class Preview(NamedTuple):
    """What the right of the page shows."""

    pictures: Sequence[CardImage] = ()
    # The shapes that the pictures share.
    definitions: Markup = Markup()
    # Whether the PDF has cards past those shown.
    more: bool = False
    profiles: Sequence[Profile] = ()
    errors: Sequence[str] = ()
    warnings: Sequence[str] = ()
    # The address of the entry that is on show, if the play screen has it.
    playable_at: str | None = None


def of_entry(review: ConvertedDraft, node: Node, state: AppState, work: Workspace) -> Preview:
    """Lay out an entry's cards. A squadron's member is shown on its squadron's sheet."""
    profiles, renderer = review.profiles(node), state.renderer(Report(), work.options)
    cards = [
        (index, card)
        for index, each in enumerate(profiles[: MOST_SHOWN + 1])
        for card in renderer.cards(each)
    ]
    painter, pictures = SvgPainter(work.options.mono), []
    warnings = {index: _list_warnings(each, len(profiles) > 1) for index, each in enumerate(profiles)}
    for index, card in cards[:MOST_SHOWN]:
        label, own = profiles[index].label, warnings.pop(index, ()) if index else ()
        pictures.append(CardImage(Markup(painter.draw(card, label)), card.sheet, own))
        if card.back:
            pictures.append(CardImage(Markup(painter.draw(card.back, f"{label}, back")), card.sheet))
    return Preview(
        pictures=pictures,
        definitions=Markup(painter.definitions()),
        more=len(cards) > MOST_SHOWN,
        profiles=profiles,
        errors=[problem._replace(place=Place()).message for problem in renderer.report.problems],
        warnings=[*_unprinted(profiles), *chain(*warnings.values()), *renderer.report.warnings],
        playable_at=node.address if any(not each.unit.is_reserve for each in profiles) else None,
    )


def of_summary(sides: Sequence[Side], state: AppState, work: Workspace) -> Preview:
    """Lay out the pack's summary."""
    job = replace(state.job(work), word=word_for_page)
    pack = Pack.of(sides, job, _SummaryRenderer(job.report, work.options, state.layout))
    # The faults are beside their entries, and the remarks above them.
    job.report.problems.clear()
    cards = pack.unpaged_summary() if pack.units else []
    painter = SvgPainter(work.options.mono)
    pictures = [CardImage(Markup(painter.draw(card, "Summary")), card.sheet) for card in cards[:MOST_SHOWN]]
    return Preview(pictures, Markup(painter.definitions()), len(cards) > MOST_SHOWN)


class _SummaryRenderer(CardRenderer):
    """For a pack of which only the summary is wanted."""

    def cards(self, profile: Profile) -> list[Card]:
        """Give a blank card, which costs nothing to lay out."""
        return [Card(0, 0, [], {})]


def warm_up(state: AppState) -> None:
    """Lay out a sample of each kind, since loading its code and template triples a first card's time."""
    samples = {entry.kind: entry for entry in state.base_library.tiers[-1].entries if entry.kind}
    for sample in samples.values():
        # Between samples, a request takes its turn.
        time.sleep(PAUSE)
        with state.lock, Report().catching():
            work = state.store.load()
            review = ConvertedDraft(
                Draft.of("cards", {"kind": "roster", "units": [f"{sample.name} {SAMPLE}"]}), state.job(work)
            )
            of_entry(review, review.entries[0], state, work)


def _list_warnings(profile: Profile, is_one_of_several: bool) -> Sequence[str]:
    """List the warnings on a unit's cards. Each sheet numbers its own members, so it is named."""
    warnings = dict.fromkeys(warning for card in profile.with_supplements() for warning in card.warnings)
    if is_one_of_several:
        return [MessageCode.ABOUT(subject=profile.label, text=warning) for warning in warnings]
    return list(warnings)


def _unprinted(profiles: Sequence[Profile]) -> list[str]:
    """Say which cards the PDF leaves out. The page still shows them."""
    said = []
    for profile in profiles:
        if profile.unit.is_reserve and profile.members:
            said.append(f"These reserves of {profile.label} sit the game out, so this card is not printed.")
        elif profile.condition.is_destroyed or profile.unit.is_reserve:
            why = "destroyed" if profile.condition.is_destroyed else "in reserve"
            said.append(f"{profile.label} is {why}, so this card is not printed.")
    return said
