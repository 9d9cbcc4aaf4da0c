"""What the templates of a craft's card or sheet see as `unit`."""

from collections import defaultdict
from functools import cached_property

from generator.games.battletech.missiles.view import StoreBoxes
from generator.games.battletech.missiles.wording import describe_load
from generator.games.battletech.space.craft.condition import FlightRecord
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.craft_sheet import hull_panel
from generator.games.battletech.space.craft_sheet.figures import CraftSheet, name_bays
from generator.games.battletech.space.craft_sheet.gun_table import GunTable, make_gun_table
from generator.games.battletech.space.tables.play import (
    HitTable,
    build_hit_table,
    list_wedges,
)
from generator.games.battletech.space.tables.rules_in_use import (
    RARE_MODIFIERS,
    RuleColumns,
    split_into_columns,
)
from generator.games.battletech.space.weapons.ammunition import describe_rounds
from generator.model.text import join_with_dots
from generator.rules.view import CardView
from generator.rules.wording import Rule, ToHitTerm
from generator.rules.zones import Track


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
    def steering(self) -> list[Rule]:
        """The notes on spending thrust."""
        return self._list_notes("thrust")

    @property
    def stress(self) -> str:
        """The thrust that forces a control roll, for a craft that can spend so much."""
        return "".join(rule.text for rule in self.sheet.wording.list_rules(["stress"]))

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
        """The end of the sentence on a target that lies on an arc's edge, for broadsides and wings.

        Only stored templates read it.
        """
        arcs = " ".join(self.profile.arc_heat)
        if "broadside" in arcs:
            return ", and a broadside"
        return "; wings fire ahead" if "wing" in arcs else ""

    @property
    def to_hit(self) -> list[ToHitTerm]:
        """The terms of the roll needed."""
        return self.sheet.wording.list_modifiers(self.profile.pilot.gunnery, RARE_MODIFIERS)

    @property
    def aim_notes(self) -> list[Rule]:
        """The roll needed in brief, for a card."""
        return self.sheet.wording.list_rules(["to_hit"])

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
    def weapon_columns(self) -> RuleColumns:
        """Both lists of notes on weapons, as a sheet prints them."""
        return split_into_columns(self.fire_notes + self.weapon_rules)

    @property
    def heat_rule(self) -> str:
        """How to move along the heat scale."""
        return self.sheet.wording.word_rule("heat_scale").text

    @property
    def bombs(self) -> list[StoreBoxes]:
        """The boxes of each sort of bomb, where the craft has no loadout card."""
        loadout = self.profile.loadout
        if not (loadout and loadout.is_bombs_only):
            return []
        racks = zip(loadout.carried, loadout.keys_on_host, strict=True)
        return [StoreBoxes(row.name, key, row.boxes, loadout.condition.crossed(key)) for row, key in racks]

    @property
    def bomb_notes(self) -> list[Rule]:
        """What each of those bombs does, and the load that they make against the craft's limit."""
        loadout = self.profile.loadout
        if not (loadout and loadout.is_bombs_only):
            return []
        effects = [Rule(f"{row.name} (load {row.load}):", row.restrictions) for row in loadout.carried]
        return [*effects, Rule("Load:", describe_load(loadout.load, loadout.capacity))]

    @property
    def bay_remarks(self) -> list[Rule]:
        """The remarks on what some bays' figures leave out, each after the numbers of those bays."""
        numbers = defaultdict(list)
        for bay in sorted(self.profile.bays or (), key=lambda bay: bay.number):
            for remark in bay.remarks:
                numbers[remark].append(bay.number)
        return [Rule(name_bays(bays), said) for said, bays in numbers.items()]

    @property
    def magazines(self) -> list[Rule]:
        """The rounds of each bay, which is what a roster records."""
        notes = []
        for bay in sorted(self.profile.bays or (), key=lambda bay: bay.number):
            if kinds := [kind for option in bay.options for kind in option.ammunition]:
                notes.append(Rule(f"Bay {bay.number}:", describe_rounds(kinds)))
        return notes

    @property
    def rounds_rule(self) -> str:
        """How many rounds a volley spends."""
        return self.sheet.wording.word_rule("rounds").text

    @property
    def hits(self) -> HitTable:
        """The table of hit locations."""
        return build_hit_table(self.profile.unit.design.kind)

    @property
    def hit_notes(self) -> list[Rule]:
        """The notes on marking damage, and on the critical hits that have no boxes."""
        return self._list_notes("hits")

    @property
    def hit_columns(self) -> RuleColumns:
        """The notes on hits, as a sheet prints them."""
        return split_into_columns(self.hit_notes)

    @property
    def system_notes(self) -> list[Rule]:
        """The note under a sheet's critical tracks."""
        return self._list_notes("systems")

    @property
    def threshold_rule(self) -> str:
        """How to keep the native armor record."""
        return self.sheet.wording.word_rule("variable_thresholds").text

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
        return [*hull_panel.list_grouped_tracks(self.profile), *self.fitting_tracks]

    @property
    def hangar_notes(self) -> list[Rule]:
        """The notes on who is in the ship's bays and on its collars, and on launching them."""
        hangars = self.profile.hangars
        return [hull_panel.describe_hangar(each) for each in hangars if each.aboard or each.doors_in_doubt]

    @property
    def stowage(self) -> list[Rule]:
        """The notes on the loose rounds, the equipment, and holds without doors."""
        profile = self.profile
        holds = (hold.label for hold in profile.carried if not hold.boxes)
        parts = {
            "Rounds left:": self.sheet.rounds,
            "Equipment:": join_with_dots([self.sheet.special_armor, *profile.equipment]),
            "Carries:": join_with_dots(holds),
            "Note:": " ".join(profile.remarks),
        }
        return [Rule(term, text) for term, text in parts.items() if text]

    @property
    def back_columns(self) -> RuleColumns:
        """The rules that the front has no room for, and what no rule settles."""
        sections = self.sheet.wording.list_sections("craft_back", self._front, self.profile.rulings)
        return split_into_columns(sections)

    @property
    def terms(self) -> list[Rule]:
        """What the sheet's abbreviations stand for."""
        return self.sheet.wording.list_terms()

    @property
    def _front(self) -> str:
        return "card" if self.profile.bays is None else "sheet"

    def _list_notes(self, part: str) -> list[Rule]:
        return self.sheet.wording.list_part(self._front, part)
