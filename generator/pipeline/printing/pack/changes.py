"""The cards that are on the table already, so that only the others need printing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from io import BytesIO
from pickle import Pickler

from generator.model.errors import Place
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.inputs import Input
from generator.pipeline.printing.pack.source_notes import find_changed_sources
from generator.pipeline.printing.renderer import CardRenderer
from generator.pipeline.rosters.sides import Side
from generator.render.marks import Art, Card, Image, Mark, faces
from generator.rules.counters import is_in_play
from generator.rules.profile import Profile


class PrintedCards:
    """Knows units by what their cards show, and not by where a roster lists them."""

    def __init__(self, units: Iterable[Sequence[Card]] = ()) -> None:
        self._unclaimed = Counter(map(_fingerprint, units))

    @classmethod
    def of(
        cls, earlier: Iterable[Input], sides: Sequence[Side], job: Job, renderer: CardRenderer
    ) -> "PrintedCards":
        """Lay out earlier rosters as they were recorded. Their faults were told when they were printed."""
        job = replace(job, converter=replace(job.converter, clean=False)).quietly()
        quiet = CardRenderer(
            job.report, renderer.options, renderer.layout, renderer.may_use_workers, renderer.encodes
        )
        opened = [_open_earlier(asked, job) for asked in earlier]
        successors = _find_successors([old for old, _ in opened], sides)
        profiles: list[Profile] = []
        for (old, outdated), new in zip(opened, successors, strict=True):
            marked = old.marked(new.style, new.first_number) if new and new.style else old
            for profile in filter(is_in_play, marked.profiles):
                if outdated.isdisjoint(unit.place for unit in (profile.unit, *profile.unit.members)):
                    profiles.append(profile)
        return cls(rendered.cards for rendered in quiet.unit_cards(profiles))

    def claim(self, cards: Sequence[Card]) -> bool:
        """Tell whether one unit's cards were printed just so. Each earlier set serves only one unit."""
        if not self._unclaimed:
            return False
        fingerprint = _fingerprint(cards)
        self._unclaimed[fingerprint] -= 1
        return self._unclaimed[fingerprint] >= 0


def _open_earlier(asked: Input, job: Job) -> tuple[Side, set[Place]]:
    """Convert an earlier roster, and find the units whose own files have changed since it was printed."""
    job.report.start_afresh()
    roster = job.resolver.load(asked)
    changed = find_changed_sources(asked, job.report.list_files_used())
    outdated = {place for place, files in job.report.files_used.items() if not changed.isdisjoint(files)}
    return Side.of(roster, job), outdated


def _find_successors(earlier: Sequence[Side], sides: Sequence[Side]) -> list[Side | None]:
    """Pair each earlier roster with the side that it became: that of its name, or else the likest."""
    free, found = list(sides), list[Side | None]()
    for old in earlier:
        new = max(free, key=partial(_measure_likeness, old), default=None)
        free = [side for side in free if side is not new]
        found.append(new)
    return found


def _measure_likeness(old: Side, new: Side) -> tuple[bool, int]:
    old_units, new_units = (Counter(unit.known_as for unit in side.roster.units) for side in (old, new))
    return old.name == new.name, (old_units & new_units).total()


def _fingerprint(cards: Sequence[Card]) -> bytes:
    drawn = [
        (card.width, card.height, card.encoded, list(map(_in_brief, card.marks))) for card in faces(cards)
    ]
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
