"""The tablet file of a game's sides."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from secrets import token_hex
from typing import Any, NamedTuple

from generator.formats.yaml.export import describe_roster
from generator.model.errors import Place
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.text import join_with_dots
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.inputs import Input, OpenRoster
from generator.pipeline.files.output import file_name
from generator.pipeline.printing.pack.build import Pack
from generator.pipeline.printing.pack.rows import PackedUnit
from generator.pipeline.printing.renderer import TITLE, CardRenderer
from generator.pipeline.printing.tablet.tracks import TrackTable
from generator.pipeline.rosters.editing import map_all_entries, repair, without_counts
from generator.pipeline.rosters.embedding import embed_every_design, embed_named_files
from generator.pipeline.rosters.selection import EVERYTHING, Selection
from generator.pipeline.rosters.sides import Side, number_namesakes
from generator.render.marks import Card, faces, keyed_boxes
from generator.render.output.svg import SvgPainter
from generator.render.output.tablet import TabletUnit, build_tablet_html
from generator.render.templates.expressions import as_text


class Tablet(NamedTuple):
    """A pack, and for each of its sides the roster that the tablet will save."""

    pack: Pack
    rosters: list[Roster]

    @classmethod
    def of(
        cls,
        opened: Sequence[OpenRoster],
        job: Job,
        renderer: CardRenderer,
        only: Selection = EVERYTHING,
        earlier: Sequence[Input] = (),
        embed: bool = False,
    ) -> "Tablet":
        """Lay out the sides. With `embed`, the saved rosters need no library."""
        ready = [OpenRoster(_ready_for_marks(roster, file, job), file) for roster, file in opened]
        sides = [Side.of(job.resolver.load(each), job) for each in ready]
        pack = Pack.of(sides, job, renderer, only, earlier)
        rosters = [roster for roster, _ in ready]
        if embed:
            paths, library = job.resolver.paths, job.resolver.library
            rosters = [embed_every_design(roster, file, paths, library) for roster, file in ready]
        return cls(pack, [_with_rules_named(roster, pack) for roster in rosters])

    def html(self, with_summary: bool) -> bytes | None:
        """Write the file. None if there are no cards."""
        painter, table = SvgPainter(self.pack.renderer.options.mono), TrackTable(self.rosters)
        names = number_namesakes(side.name for side in self.pack.sides)
        units = []
        for unit, cards in self.pack.cards_by_unit():
            group = (names[unit.side], *unit.force) if len(names) > 1 else unit.force
            units.append(_draw_unit(unit, cards, join_with_dots(group), table, painter))
        if not units:
            return None
        if with_summary:
            drawn = [painter.draw(card, "Summary") for card in self.pack.unpaged_summary()]
            units.append(TabletUnit("Summary", self.pack.name, drawn))
        # Marks are kept under the id, so a file made for the next game starts without the last one's.
        game = {"id": token_hex(8), "tracks": table.tracks, "entries": table.entries}
        sides = list(map(_describe_side, self.rosters, names))
        return build_tablet_html(self.pack.name, units, {**game, "sides": sides}, painter)


def gather_loose_designs(opened: Sequence[OpenRoster]) -> list[OpenRoster]:
    """Keep each roster and catalogue apart, and put all the single loose designs into one more roster."""
    rosters, loose = [], []
    for each in opened:
        if not each.roster.is_loose or len(each.roster.entries) != 1:
            rosters.append(each)
        elif each.name:
            loose.append(RosterEntry(design=Reference(each.name), place=Place()))
        else:
            loose += each.roster.entries
    return [*rosters, OpenRoster(Roster(name=TITLE, entries=tuple(loose)), "")] if loose else rosters


def _ready_for_marks(roster: Roster, file: str, job: Job) -> Roster:
    """Give each unit an entry of its own. The saved file lands in another folder, so it can name no file."""
    job.resolver.check_size(roster, file)
    if job.converter.clean:
        roster = repair(roster)
    return without_counts(embed_named_files(roster, file, job.resolver.paths))


def _with_rules_named(roster: Roster, pack: Pack) -> Roster:
    """Write the ruleset that `--rules` chose into each entry, since marks count the boxes of its card."""
    asked = pack.job.converter.rules
    chosen = {unit.profile.unit.entry_id for unit in pack.units if unit.profile.rules == asked}

    def named(entry: RosterEntry) -> RosterEntry:
        # A squadron's members may have printed as cards of their own.
        is_chosen = any(each.id in chosen for each in (entry, *entry.members))
        return replace(entry, rules=entry.rules or asked) if is_chosen else entry

    return map_all_entries(roster, named)


def _draw_unit(
    unit: PackedUnit, cards: list[Card], group: str, table: TrackTable, painter: SvgPainter
) -> TabletUnit:
    tracks = table.tracks_of(unit.profile)
    draw = partial(painter.draw, label=unit.profile.label, track_of=lambda key: str(tracks.get(key, "")))
    boxed = {key for card in faces(cards) for key, _, _ in keyed_boxes(card)}
    figures = [number for key, number in tracks.items() if key not in boxed and number not in table.weapons]
    return TabletUnit(
        unit.profile.label, group, list(map(draw, faces(cards))), list(tracks.values()), figures
    )


def _describe_side(roster: Roster, name: str) -> dict[str, Any]:
    return {
        "name": as_text(name),
        "file": f"{file_name(f'{name} marked')}.yaml",
        "roster": describe_roster(roster),
    }
