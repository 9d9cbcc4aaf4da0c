"""The tablet file of a game's sides."""

from collections.abc import Sequence
from dataclasses import replace
from secrets import token_hex
from typing import Any, NamedTuple

from generator.formats.yaml.export import describe_roster, describe_squadron
from generator.model.errors import Place
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.roster_tree import map_all_entries
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.inputs import Input, OpenRoster
from generator.pipeline.files.output import file_name
from generator.pipeline.printing.options import Publication
from generator.pipeline.printing.pack.build import Pack
from generator.pipeline.printing.renderer import TITLE, CardRenderer
from generator.pipeline.printing.tablet.tracks import TrackTable
from generator.pipeline.rosters.editing import repair, without_counts
from generator.pipeline.rosters.embedding import embed_every_design, embed_named_files
from generator.pipeline.rosters.playing import PlayedUnit, list_played_units
from generator.pipeline.rosters.selection import EVERYTHING, Selection
from generator.pipeline.rosters.sides import Side, number_namesakes
from generator.render.output.screen import draw_faces
from generator.render.output.svg import SvgPainter
from generator.render.output.tablet import build_tablet_html
from generator.render.templates.expressions import as_text
from generator.rules.plain_board import STATUSES

# The pack's summary is listed last, as a unit that has only its pages.
SUMMARY: dict[str, Any] = {"id": "summary", "title": "Summary", "label": "Summary", "rank": [], "marks": {}}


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

    def html(self, publication: Publication) -> bytes | None:
        """Write the file. None if there are no cards."""
        renderer = self.pack.renderer
        painter, names = (
            SvgPainter(renderer.options.mono),
            number_namesakes(side.name for side in self.pack.sides),
        )
        saved = [_choose_saved(roster, publication) for roster in self.rosters]
        table, played = TrackTable(saved), self._index_played_units()
        units, drawn = [], {}
        for packed, cards in self.pack.cards_by_unit():
            unit = played[id(packed.profile)]
            for owner in unit.owners.values():
                table.add(owner)
            side = names[packed.side] if len(names) > 1 else ""
            units.append({**unit.describe(), "side": side, "has_back": any(card.back for card in cards)})
            drawn[unit.id] = draw_faces(cards, painter, packed.profile.label, unit.id_of)
        if not units:
            return None
        if publication is Publication.PACK:
            units.append(SUMMARY)
            drawn[SUMMARY["id"]] = draw_faces(self.pack.unpaged_summary(), painter, SUMMARY["label"])
        game = {
            # Marks are kept under the id, so a file made for the next game starts without the last one's.
            "id": token_hex(8),
            "colors": dict(renderer.layout.theme.colors),
            "units": units,
            "statuses": STATUSES,
            "tracks": table.tracks,
            "entries": list(table.entries.values()),
            "sides": list(map(_describe_side, saved, names)),
        }
        return build_tablet_html(self.pack.name, game, drawn, painter)

    def _index_played_units(self) -> dict[int, PlayedUnit]:
        """Give every side's units by the `id` of their profiles."""
        sides = (list_played_units(side, f"{number}:") for number, side in enumerate(self.pack.sides))
        return {id(unit.profile): unit for units in sides for unit in units}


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


def _choose_saved(roster: Roster, publication: Publication) -> Roster | RosterEntry:
    """Give what a side is saved as. The file of one squadron's sheets saves a squadron, and not a roster."""
    is_one_squadron = len(roster.children) == len(roster.entries) == 1 and roster.entries[0].is_squadron
    return roster.entries[0] if publication is Publication.SQUADRONS and is_one_squadron else roster


def _describe_side(saved: Roster | RosterEntry, name: str) -> dict[str, Any]:
    data = describe_roster(saved) if isinstance(saved, Roster) else describe_squadron(saved)
    file = f"{file_name(f'{name} marked')}.yaml"
    return {"name": as_text(name), "called": data["kind"], "file": file, "roster": data}
