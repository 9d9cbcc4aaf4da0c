"""The cards that the page shows, made by the same renderer as those that it prints."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from generator.model.errors import Place
from generator.pipeline.library.names import SAMPLE
from generator.pipeline.pack.build import Pack
from generator.pipeline.report import Report
from generator.render.marks import Card
from generator.rules.profile import Profile
from generator.web.drafts import Draft
from generator.web.review import Review
from generator.web.state import AppState
from generator.web.tree import Node
from generator.web.workspace import Workspace

MOST_SHOWN = 24
PAUSE = 0.02


class PreviewImage(NamedTuple):
    """A card that the browser fetches by its key."""

    key: str
    label: str
    width: int
    height: int
    sheet: bool


class Preview(NamedTuple):
    """What the right of the page shows."""

    pictures: Sequence[PreviewImage] = ()
    # Whether the PDF has cards past those shown.
    more: bool = False
    profiles: Sequence[Profile] = ()
    errors: Sequence[str] = ()
    warnings: Sequence[str] = ()


def of_entry(review: Review, node: Node, state: AppState, work: Workspace) -> Preview:
    """Lay out an entry's cards. A squadron's member is shown on its squadron's sheet."""
    profiles, renderer = review.profiles(node), state.renderer(Report())
    cards = [
        (profile.label, card) for profile in profiles[: MOST_SHOWN + 1] for card in renderer.cards(profile)
    ]
    errors = [str(problem._replace(place=Place())) for problem in renderer.report.problems]
    shown = _shown(cards, state, work)
    warnings = [*review.warnings(node), *renderer.report.warnings]
    return shown._replace(profiles=profiles, errors=errors, warnings=warnings)


def of_summary(review: Review, state: AppState, work: Workspace) -> Preview:
    """Lay out the pack's summary."""
    job = state.job(work)
    pack = Pack.of(review.roster, "Roster", job, state.renderer(job.report))
    # The faults are beside their entries.
    job.report.problems.clear()
    summary = next(pack.unit_cards(), None)
    cards = [(summary.label, card) for card in summary.cards] if summary else []
    return _shown(cards, state, work)._replace(warnings=review.remarks)


def warm_up(state: AppState) -> None:
    """Lay out a sample of each kind, since loading its code and template triples a first card's time."""
    samples = {entry.kind: entry for entry in state.base_library.tiers[-1].entries if entry.kind}
    for sample in samples.values():
        # Between samples, a request takes its turn.
        time.sleep(PAUSE)
        with state.lock, Report().catching():
            work = state.store.load()
            review = Review(
                Draft.of("cards", {"kind": "roster", "units": [f"{sample.name} {SAMPLE}"]}), state.job(work)
            )
            of_entry(review, review.entries[0], state, work)


def _shown(cards: list[tuple[str, Card]], state: AppState, work: Workspace) -> Preview:
    mono = bool(work.settings.get("mono"))
    pictures = [
        PreviewImage(state.picture_key(card, mono), label, round(card.width), round(card.height), card.sheet)
        for label, card in cards[:MOST_SHOWN]
    ]
    return Preview(pictures, len(cards) > MOST_SHOWN)
