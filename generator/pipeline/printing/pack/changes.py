"""The cards that are on the table already, so that only the others need printing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pickle import Pickler

from generator.pipeline.conversion.job import Job
from generator.pipeline.files.inputs import Input
from generator.pipeline.printing.pack.source_notes import find_changed_sources
from generator.pipeline.printing.renderer import CardRenderer
from generator.render.marks import Art, Card, Image, Mark, faces
from generator.rules.profile import Profile


class PrintedCards:
    """Knows units by what their cards show, and not by where a roster lists them."""

    def __init__(self, units: Iterable[Sequence[Card]] = ()) -> None:
        self._unclaimed = Counter(map(_fingerprint, units))

    @classmethod
    def of(cls, earlier: Iterable[Input], job: Job, renderer: CardRenderer) -> "PrintedCards":
        """Lay out earlier rosters as they were recorded. Their faults were told when they were printed."""
        job = replace(job, converter=replace(job.converter, clean=False)).quietly()
        quiet = CardRenderer(job.report, renderer.options, renderer.layout, renderer.may_use_workers)
        profiles = [profile for asked in earlier for profile in _list_known_profiles(asked, job)]
        return cls(rendered.cards for rendered in quiet.unit_cards(profiles))

    def claim(self, cards: Sequence[Card]) -> bool:
        """Tell whether one unit's cards were printed just so. Each earlier set serves only one unit."""
        if not self._unclaimed:
            return False
        fingerprint = _fingerprint(cards)
        self._unclaimed[fingerprint] -= 1
        return self._unclaimed[fingerprint] >= 0


def _list_known_profiles(asked: Input, job: Job) -> list[Profile]:
    """Convert an earlier roster, but for the units whose own files have changed since it was printed."""
    job.report.start_afresh()
    roster = job.resolver.load(asked)
    used = job.report.files_used
    changed = find_changed_sources(asked, job.report.list_files_used())
    return [
        profile
        for profile in job.force_profiles(roster, to_print=True)
        if all(changed.isdisjoint(used.get(unit.place, ())) for unit in (profile.unit, *profile.unit.members))
    ]


def _fingerprint(cards: Sequence[Card]) -> bytes:
    drawn = [(card.width, card.height, list(map(_in_brief, card.marks))) for card in faces(cards)]
    out = BytesIO()
    pickler = Pickler(out)
    # It then writes a repeated value in full, so equal cards give equal bytes.
    pickler.fast = True
    pickler.dump(drawn)
    return sha256(out.getvalue()).digest()


def _in_brief(mark: Mark) -> tuple[object, ...]:
    """Give a mark as a plain tuple. A picture's key stands for all that it holds."""
    if isinstance(mark, Art):
        mark = mark._replace(shapes=())
    elif isinstance(mark, Image):
        mark = mark._replace(photo=mark.photo._replace(data=b""))
    return type(mark).__name__, *mark
