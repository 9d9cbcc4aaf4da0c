"""The cards that the page shows, made by the same press as those that it prints."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from generator.model.errors import Place
from generator.pipeline.library.names import SAMPLE
from generator.pipeline.pack.build import Pack
from generator.pipeline.report import Report
from generator.render.marks import Card
from generator.rules.profile import Profile
from generator.web.desk import Desk
from generator.web.review import Review
from generator.web.tree import Node
from generator.web.work import Work

MOST_SHOWN = 24
PAUSE = 0.02


class Picture(NamedTuple):
    key: str
    label: str
    width: int
    height: int
    sheet: bool


class Preview(NamedTuple):
    pictures: Sequence[Picture] = ()
    # Whether the PDF has cards past those shown.
    more: bool = False
    profiles: Sequence[Profile] = ()
    errors: Sequence[str] = ()
    warnings: Sequence[str] = ()


def of_entry(review: Review, node: Node, desk: Desk, work: Work) -> Preview:
    """A squadron's member is shown on its squadron's sheet."""
    node = node.squadron or node
    profiles, press = review.profiles.get(node, []), desk.press(Report())
    cards = [(profile.label, card) for profile in profiles[: MOST_SHOWN + 1] for card in press.cards(profile)]
    errors = [str(problem._replace(place=Place())) for problem in press.report.problems]
    shown = _shown(cards, desk, work)
    warnings = [*review.warnings(node), *press.report.warnings]
    return shown._replace(profiles=profiles, errors=errors, warnings=warnings)


def of_summary(review: Review, desk: Desk, work: Work) -> Preview:
    job = desk.job(work)
    pack = Pack.of(review.roster, "Roster", job, desk.press(job.report))
    # The faults are beside their entries, and the draft's lines would mean nothing here.
    job.report.problems.clear()
    summary = next(pack.printouts(), None)
    cards = [(summary.label, card) for card in summary.cards] if summary else []
    return _shown(cards, desk, work)._replace(warnings=review.remarks)


def warm_up(desk: Desk) -> None:
    """The first card of each kind loads code and a template, which would triple its time."""
    samples = {entry.kind: entry for entry in desk.shelves.tiers[-1].entries if entry.kind}
    for sample in samples.values():
        # Between samples, a request takes its turn.
        time.sleep(PAUSE)
        with desk.lock, Report().catching():
            work = desk.store.load()
            review = Review({"kind": "roster", "units": [f"{sample.name} {SAMPLE}"]}, desk.job(work))
            of_entry(review, review.entries[0], desk, work)


def _shown(cards: list[tuple[str, Card]], desk: Desk, work: Work) -> Preview:
    mono = bool(work.settings.get("mono"))
    pictures = [
        Picture(desk.picture_key(card, mono), label, round(card.width), round(card.height), card.sheet)
        for label, card in cards[:MOST_SHOWN]
    ]
    return Preview(pictures, len(cards) > MOST_SHOWN)
