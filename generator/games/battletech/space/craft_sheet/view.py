"""What the templates of a craft's card or sheet see as `unit`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from generator.games.battletech.missiles.view import LoadoutView, StoreEntry
from generator.games.battletech.missiles.wording import describe_load
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.craft.condition import FlightRecord
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.craft_sheet import hull_panel
from generator.games.battletech.space.craft_sheet.figures import CraftSheet
from generator.games.battletech.space.craft_sheet.gun_table import GunTable, make_gun_table
from generator.games.battletech.space.craft_sheet.legend import list_notes
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.tables.play import (
    HitTable,
    build_hit_table,
    list_wedges,
    load_play_tables,
)
from generator.games.battletech.space.weapons.ammunition import describe_rounds
from generator.model.text import format_number, format_signed, join_with_dots
from generator.rules.view import CardView
from generator.rules.wording import Rule, ToHitTerm
from generator.rules.zones import Track


def _list_to_hit_terms(profile: SpaceProfile, rules: SpaceConstants) -> Iterator[tuple[str, str]]:
    """List the terms of the roll needed that can apply to this craft."""
    modifiers, gunnery = load_play_tables()["to_hit"], profile.pilot.gunnery
    yield "Gunnery", "skill" if gunnery is None else str(gunnery)
    yield "Range: the arrow at that distance", "as shown"
    yield "Against the target’s aft / nose / side", _join_signed(modifiers["aft_nose_side"])
    yield "Target at velocity 0", format_signed(modifiers["target_still"])
    evading = "evading; " if profile.bays else ""
    yield f"Over safe thrust; {evading}out of control", format_signed(modifiers["strained"]) + " each"
    control = profile.criticals.get("cic") or profile.criticals["fcs"]
    yield f"Sensor, {control.label} and {profile.criticals['crew'].label.lower()} hits", "as crossed"
    yield "Into or out of a screen", format_signed(rules.screen_to_hit)
    guns = [bay for bay in profile.bays or () if bay.direct_fire and bay.scale == "capital"]
    if sizes := sorted({"sub_capital" if bay.sub_capital else "capital" for bay in guns}):
        names = " / ".join(size.replace("_", "-") for size in sizes).capitalize()
        penalties = _join_signed(rules.small_target[size] for size in sizes)
        yield f"{names} gun at under {rules.small_target['tons']} t", penalties


def _join_signed(modifiers: Iterable[int]) -> str:
    return " / ".join(map(format_signed, modifiers))


class SpaceView(CardView[SpaceProfile]):
    """The view of a single craft. Its fields are in the order of a turn: move, aim, fire and take hits."""

    @cached_property
    def sheet(self) -> CraftSheet:
        """The craft's figures in words."""
        return CraftSheet(self.profile)

    @property
    def subtitle(self) -> str:
        """The craft's type, mass and tech base, and its Battle Value."""
        return join_with_dots([self.profile.subtitle, self.bv and f"{self.bv_label} {self.bv}"])

    @property
    def flight(self) -> FlightRecord:
        """The craft's facing and thrust vectors."""
        return FlightRecord.of(self.profile.condition)

    @property
    def move_notes(self) -> list[Rule]:
        """The notes on moving."""
        return self._list_notes("move")

    @property
    def wedges(self) -> list[list[str]]:
        """The arcs that bear on each wedge of hexes."""
        return list_wedges({each.arc for each in self.profile.armament})

    @property
    def on_a_line(self) -> str:
        """The end of the sentence on a target that lies on an arc's edge, for broadsides and wings."""
        arcs = " ".join(self.profile.arc_heat)
        if "broadside" in arcs:
            return ", and a broadside"
        return "; wings fire ahead" if "wing" in arcs else ""

    @property
    def to_hit(self) -> list[ToHitTerm]:
        """The terms of the roll needed."""
        terms = _list_to_hit_terms(self.profile, self.sheet.rules)
        return [ToHitTerm("", text, figure) for text, figure in terms]

    @property
    def aim_notes(self) -> list[Rule]:
        """The roll needed in brief, for a card."""
        return self._list_notes("aim")

    @cached_property
    def guns(self) -> GunTable:
        """The table of the craft's weapons, arc by arc."""
        return make_gun_table(self.profile, self.sheet.rules)

    @property
    def fire_notes(self) -> list[Rule]:
        """The notes on how to read the table of weapons."""
        return self._list_notes("fire")

    @property
    def weapon_rules(self) -> list[Rule]:
        """The notes on what the craft's weapons do beyond damage."""
        return self._list_notes("special")

    @property
    def bombs(self) -> list[StoreEntry]:
        """An entry for each sort of bomb, where the craft has no loadout card."""
        loadout = self.profile.loadout
        if not (loadout and loadout.is_bombs_only):
            return []
        return [LoadoutView(loadout).entry_of(row) for row in loadout.carried]

    @property
    def bomb_limit(self) -> str:
        """How many bombs the craft may carry, and what they cost it in thrust."""
        loadout = self.profile.loadout
        return describe_load(loadout.load, loadout.capacity) if loadout else ""

    @property
    def bay_remarks(self) -> list[Rule]:
        """The remarks on what some bays' figures leave out, each after the numbers of those bays."""
        numbers = defaultdict(list)
        for bay in sorted(self.profile.bays or (), key=lambda bay: bay.number):
            for remark in bay.remarks:
                numbers[remark].append(str(bay.number))
        return [
            Rule(f"{'Bays' if bays[1:] else 'Bay'} {', '.join(bays)}:", said)
            for said, bays in numbers.items()
        ]

    @property
    def magazines(self) -> list[Rule]:
        """The rounds of each bay, which is what a roster records."""
        notes = []
        for bay in sorted(self.profile.bays or (), key=lambda bay: bay.number):
            if kinds := [kind for option in bay.options for kind in option.ammunition]:
                notes.append(Rule(f"Bay {bay.number}:", describe_rounds(kinds)))
        return notes

    @property
    def hits(self) -> HitTable:
        """The table of hit locations."""
        return build_hit_table(self.profile.unit.design.kind)

    @property
    def hit_notes(self) -> list[Rule]:
        """The notes on marking damage, and on the critical hits that have no boxes."""
        return self._list_notes("hits")

    @property
    def hull(self) -> hull_panel.HullLayout:
        """The hull's shape, and its facings as they lie on it."""
        return hull_panel.arrange_hull(self.profile, self.sheet.rules)

    @property
    def track_groups(self) -> list[hull_panel.TrackGroup]:
        """The critical tracks, grouped by what they affect."""
        return hull_panel.group_tracks(self.profile)

    @property
    def fitting_tracks(self) -> list[Track]:
        """The tracks that are in no group: other systems, collars, grav decks and doors."""
        return hull_panel.list_fittings(self.profile)

    @property
    def craft_tracks(self) -> list[Track]:
        """All the craft's tracks in one list, for a card."""
        return [*(track for group in self.track_groups for track in group.tracks), *self.fitting_tracks]

    @property
    def hangar_notes(self) -> list[Rule]:
        """The notes on who is in the ship's bays and on its collars, and what those can launch."""
        return [hull_panel.describe_hangar(hangar) for hangar in self.profile.hangars if hangar.aboard]

    @property
    def stowage(self) -> list[Rule]:
        """The notes on the empty bays, the loose rounds, the equipment, holds without doors, and people."""
        profile = self.profile
        parts = {
            "Rounds:": self.sheet.rounds,
            "Equipment:": join_with_dots([self.sheet.special_armor, *profile.equipment]),
            "Carries:": join_with_dots(
                [*(hold.label for hold in profile.carried if not hold.boxes), self.sheet.aboard]
            ),
            "Note:": " ".join(profile.remarks),
        }
        empty = [hull_panel.describe_hangar(hangar) for hangar in profile.hangars if not hangar.aboard]
        return empty + [Rule(term, text) for term, text in parts.items() if text]

    def _list_notes(self, part: str) -> list[Rule]:
        rules, design = self.sheet.rules, self.profile.unit.of(Craft).design
        return list_notes(
            part,
            self.sheet.notations,
            rules,
            native_si=self.profile.native_si,
            heat_sinks=design.heat_sinks,
            per_sink=format_number(rules.divisors.heat / (2 if design.double_sinks else 1)),
        )
