"""Arranges a craft's weapons for a `gun_table` block.

The table has a section for each arc, a row for each bay or weapon and kind of round, and a line for each
damage figure. An arc and its mirror share their rows.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.arcs import ARCS, arc_label
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.craft_sheet.legend import PLAYTEST_MARK
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.tables.play import load_arc_bearings
from generator.games.battletech.space.weapons.ammunition import VolleyCount
from generator.games.battletech.space.weapons.attacks import Attack, format_in_both_scales
from generator.games.battletech.space.weapons.bay_tables import PointDefenceRow
from generator.games.battletech.space.weapons.bays import Bay, BayRound
from generator.games.battletech.space.weapons.reach import RangeArrow, Reach
from generator.games.battletech.space.weapons.rows import ArcWeapons, count_firing
from generator.model.text import format_number, join_with_dots, pluralize
from generator.rules.arithmetic import floor_div

SCALE_TAGS = {"capital": "CAP", "standard": "STD"}
SHORTER_WORDS = {
    " + Artemis IV": " +AIV",
    " + Artemis V": " +AV",
    " + capacitor": " +Cap",
    "Medium": "Med",
    "Anti-Missile System": "AMS",
    "Machine Gun": "MG",
}


class WeaponBox(NamedTuple):
    """A bay's or a weapon's box, and the line on which its volleys are tallied."""

    # Without a key there is no box.
    key: str
    label: str = ""
    crossed: bool = False
    # What ends the line, which is left out without it; and what is already written on it.
    tally: str = ""
    written: str = ""


class GunLine(NamedTuple):
    """One damage figure, with the hexes at which it holds."""

    name: str
    short_name: str
    damage: str
    # A word in a pill beside the damage.
    tag: str
    # The hex before the first arrow.
    after: int
    arrows: tuple[RangeArrow, ...]
    # The damage at each step of bracketing fire.
    modes: tuple[str, ...]
    # It has a column after the modes, or stands in the place of the arrows if there are none.
    remark: str
    # One for each of the table's `figures`.
    figures: tuple[str, ...]


class RoundChoice(NamedTuple):
    """The lines and the boxes of one bay or row when it fires one kind of round."""

    lines: tuple[GunLine, ...]
    slots: tuple[WeaponBox, ...]


class GunLineBuilder(NamedTuple):
    """Builds the lines and the boxes of one craft's bays or weapon rows."""

    # The scale of the damage figures that have no tag.
    scale: str
    capital_point: int
    # By bay number.
    defences: Mapping[int, PointDefenceRow]

    def list_bay_choices(self, bay: Bay) -> list[RoundChoice]:
        """Give a bay's lines for each kind of round. Its box is beside the first."""
        choices = []
        for index, option in enumerate(bay.options):
            names = _name_lines(bay.name, _shorten_bay_name(bay.name), option.attack, index)
            remarks = [_describe_bay_round(option, self.defences.get(bay.number))]
            reaches = () if bay.bay_class == "ams" else option.reaches
            lines = self._build_lines(names, bay.bay_class, bay.scale, option.attack, reaches, remarks)
            box = WeaponBox("") if index else WeaponBox(f"bays.{bay.number}", str(bay.number), bay.destroyed)
            choices.append(RoundChoice(lines, (_with_tally(box, option.volleys),)))
        return choices

    def list_row_choices(self, row: ArcWeapons, condition: BattleTechCondition) -> list[RoundChoice]:
        """Give a row's lines for each kind of round, with a box for each of its weapons."""
        firing = count_firing(row)
        number = f"{firing}× " if firing > 1 else ""
        choices = []
        for index, attack in enumerate(row.options):
            names = _name_lines(number + row.name, number + row.short_name, attack, index)
            remarks = [f"{one.damage} each" for one in row.reaches_each[index] if firing > 1 and one.damage]
            reaches = row.reaches[index]
            if row.bay_class == "ams":
                reaches, remarks = (), [f"defense {format_number(attack.native_av[0])}"]
            lines = self._build_lines(names, row.bay_class, row.scale, attack, reaches, remarks)
            boxes = () if index else tuple(WeaponBox(key, crossed=condition.gone(key)) for key in row.keys)
            choices.append(RoundChoice(lines, boxes))
        return choices

    def _build_lines(
        self,
        names: tuple[str, str],
        bay_class: str,
        scale: str,
        attack: Attack,
        reaches: Sequence[Reach],
        remarks: list[str],
    ) -> tuple[GunLine, ...]:
        """Build a line for each stretch of hexes with its own damage.

        Only the first has the name and heat.
        """
        heat = format_number(attack.heat)
        if not reaches:
            remark = "".join(remarks) or "no attack in space"
            return (GunLine(*names, "–", "", 0, (), (), remark, (heat, "", "")),)
        lines = []
        for index, reach in enumerate(reaches):
            if index:
                names = f"past {reach.first - 1} hexes", f"past {reach.first - 1}"
                heat = ""
            top_av = " / ".join(format_in_both_scales(reach.strongest, scale, self.capital_point))
            line = GunLine(
                *names,
                damage="screen" if bay_class == "screen" else str(reach.damage or "–"),
                tag="" if scale == self.scale or not reach.damage else SCALE_TAGS[scale],
                after=reach.first - 1,
                arrows=reach.arrows,
                modes=tuple(map(str, reach.bracketed)),
                remark=remarks[index] if index < len(remarks) else "",
                figures=(heat, format_number(reach.native_av), top_av),
            )
            lines.append(line)
        return tuple(lines)


# A bay or a row, with each kind of round that it carries.
RoundChoices = list[RoundChoice]


class GunTableRow(NamedTuple):
    """Identical bays or weapons of an arc and of its mirror, firing one kind of round."""

    # The boxes at each edge of the table. A lone arc has only `left`, which may then use both edges.
    left: list[WeaponBox]
    right: list[WeaponBox]
    lines: tuple[GunLine, ...]
    struck: bool
    # Whether it is another round for the row above, with no rule between them.
    continues: bool


class ArcSide(NamedTuple):
    """An arc's name, and the bearings of its edges."""

    label: str
    bearings: tuple[int, int] | None


class GunArc(NamedTuple):
    """An arc or a mirrored pair, with its heat."""

    sides: list[ArcSide]
    remark: str
    figures: tuple[str, ...]
    rows: list[GunTableRow]


class GunHeads(NamedTuple):
    """The heads of the columns. A pair is an upper and a lower line."""

    left: tuple[str, str]
    right: tuple[str, str]
    name: str
    damage: str
    arrows: str
    modes: tuple[str, list[str]]
    # The first figure is printed in black, and the rest small and grey.
    figures: list[tuple[str, str]]
    remarks: str = "Notes"


class HeatBudget(NamedTuple):
    """The heat that a craft can shed in a turn, which is printed large beside the table's title."""

    label: str
    figure: str
    note: str


class GunTable(NamedTuple):
    """The arcs and the heads of a gun table, with the hint and the heat budget beside its title."""

    arcs: list[GunArc]
    heads: GunHeads
    scale_hint: str
    budget: HeatBudget | None


def make_gun_table(profile: SpaceProfile, rules: SpaceConstants) -> GunTable:
    """Arrange a craft's bays, or its weapon rows, arc by arc."""
    scales = {each.scale for each in profile.armament if any(each.damage)}
    scale = next(iter(scales)) if len(scales) == 1 else profile.scale
    total = sum(profile.arc_heat.values())
    defences = {number: defence for defence in profile.point_defence for number in defence.bays}
    builder = GunLineBuilder(scale, rules.capital_point, defences)
    armaments: defaultdict[str, list[RoundChoices]] = defaultdict(list)
    bays = sorted(profile.bays or (), key=lambda bay: bay.number)
    for bay in bays:
        armaments[bay.arc].append(builder.list_bay_choices(bay))
    for row in profile.weapons or ():
        armaments[row.arc].append(builder.list_row_choices(row, profile.condition))
    pairs = [pair for pair in map(_pair_with_mirror, ARCS) if armaments.keys() & pair]
    arcs = []
    for pair in pairs:
        sides = [armaments[arc] for arc in pair]
        arcs.append(_make_arc(pair, sides, profile))
    return GunTable(
        arcs=arcs,
        heads=_make_heads(arcs, profile, rules),
        scale_hint=_describe_scale(scale, len(scales) > 1),
        budget=_make_budget(profile, total, rules) if arcs else None,
    )


def _pair_with_mirror(arc: str) -> tuple[str, ...]:
    """Give an arc with its mirror, if it has one. A right arc gives nothing, since its left has it."""
    if "right" in arc:
        return ()
    return (arc, arc.replace("left", "right")) if "left" in arc else (arc,)


def _make_arc(pair: Sequence[str], armaments: list[list[RoundChoices]], profile: SpaceProfile) -> GunArc:
    """Make the section of an arc or of a mirrored pair.

    A pair whose heat differs gives that of both sides.
    """
    heats = [_sum_arc_heat(profile, arc) for arc in pair]
    remark = "heat of the whole arc" if len(pair) == 1 else "heat of each side"
    if len(set(heats)) > 1:
        remark = f"heat: left {heats[0]:,}, right"
    heat = format_number(heats[-1]) if profile.bays else ""
    sides = [ArcSide(arc_label(arc), load_arc_bearings().get(arc)) for arc in pair]
    return GunArc(sides, remark, (heat, "", ""), _share_rows(armaments))


def _sum_arc_heat(profile: SpaceProfile, arc: str) -> int:
    """Add up the converted heat of an arc's working bays, each firing its hottest round."""
    heat = 0
    for bay in profile.bays or ():
        if bay.arc == arc and not bay.destroyed:
            heat += max(option.attack.heat for option in bay.options)
    return heat


def _share_rows(sides: list[list[RoundChoices]]) -> list[GunTableRow]:
    """Make the rows of an arc's sides.

    Bays or weapons with the same lines share rows, and add their boxes.
    """
    shared: dict[tuple[tuple[GunLine, ...], ...], list[GunTableRow]] = {}
    for is_right, armaments in enumerate(sides):
        for choices in armaments:
            key = tuple(choice.lines for choice in choices)
            if key not in shared:
                shared[key] = [
                    GunTableRow([], [], lines, False, bool(index)) for index, lines in enumerate(key)
                ]
            for row, choice in zip(shared[key], choices, strict=True):
                (row.right if is_right else row.left).extend(choice.slots)
    rows = []
    for first, *others in shared.values():
        struck = all(slot.crossed for slot in (*first.left, *first.right))
        rows += [row._replace(struck=struck) for row in (first, *others)]
    return rows


def _make_heads(arcs: list[GunArc], profile: SpaceProfile, rules: SpaceConstants) -> GunHeads:
    rows = list_rows(arcs)
    steps = max((len(line.modes) for row in rows for line in row.lines), default=0)
    modes = ("Bracket" if steps else "", [f"−{-step.to_hit}" for step in rules.bracketing[:steps]])
    figures = [("", "Heat"), ("", "AV"), ("", "top AV")]
    if profile.bays is None:
        return GunHeads(
            ("", "lost"), ("", "lost"), "Weapon", "Damage", "ADD TO HIT, OUT TO HEX", modes, figures
        )
    has_tallies = any(slot.tally for row in rows for slot in (*row.left, *row.right))
    left, right = ("lost · volleys", "volleys · lost") if has_tallies else ("lost", "lost")
    arrows = "ADD TO THE NUMBER NEEDED, OUT TO THIS HEX"
    return GunHeads(("Bays", left), ("Bays", right), "Each bay", "Damage", arrows, modes, figures)


def list_rows(arcs: Iterable[GunArc]) -> list[GunTableRow]:
    """List the rows of every arc."""
    return [row for arc in arcs for row in arc.rows]


def _describe_scale(scale: str, is_mixed: bool) -> str:
    if is_mixed:
        other = "standard" if scale == "capital" else "capital"
        return f"Damage is {scale}, unless marked {SCALE_TAGS[other]} ({other})."
    return f"All damage is {scale}."


def _make_budget(profile: SpaceProfile, total: int, rules: SpaceConstants) -> HeatBudget:
    """Give a small craft's Sinks; or a large craft's budget, rounded down so as to give no free cooling."""
    if profile.sinks is not None:
        design = profile.unit.of(Craft).design
        sink, each = ("double heat sink", 2) if design.double_sinks else ("heat sink", 1)
        return HeatBudget("Sinks", str(profile.sinks), f"from {pluralize(profile.dissipation // each, sink)}")
    figure = format_number(floor_div(profile.dissipation, rules.divisors.heat))
    is_tight = total > profile.dissipation
    return HeatBudget(
        "Heat budget",
        figure,
        "Fire no more heat than this per turn." if is_tight else "You can fire every bay.",
    )


def _name_lines(full: str, short: str, attack: Attack, index: int) -> tuple[str, str]:
    """Give the full and the short name of a choice of round. A choice after the first reads "or …"."""
    mark = f" {PLAYTEST_MARK}" if attack.playtest else ""
    if index:
        return f"or {attack.round}{mark}", f"or {attack.round}{mark}"
    # A launcher that is named for its only round need not say so twice.
    name_round = f": {attack.round}" if attack.round.removesuffix("-T") not in full else ""
    return f"{full}{name_round}{mark}", f"{short}{name_round}{mark}"


def _shorten_bay_name(name: str) -> str:
    """Abbreviate a bay's name. Of several lasers, only the last keeps the word."""
    for word, shorter in SHORTER_WORDS.items():
        name = name.replace(word, shorter)
    return name.replace(" Laser,", ",") if name.endswith("Laser") else name


def _describe_bay_round(option: BayRound, defence: PointDefenceRow | None) -> str:
    """Word the remark on a bay's line: its defence, or its missiles' guidance, critical roll and armor."""
    if defence:
        return f"defense {defence.value}"
    critical = "/".join(f"{roll}+" for roll in option.critical_rolls)
    armor = "/".join(map(str, option.missile_armor))
    guidance = "tele-op" if option.tele_operated else ""
    special = "NUCLEAR" if option.nuclear else guidance
    return join_with_dots([special, critical and f"crit {critical}", armor and f"armor {armor}"])


def _with_tally(box: WeaponBox, volleys: Sequence[VolleyCount]) -> WeaponBox:
    """Add to a box the tally of its volleys, for each kind of weapon. Equal tallies are given once."""
    if not volleys:
        return box
    counts = [(_describe_volleys(each), each.spent) for each in volleys]
    if len(set(counts)) == 1:
        counts = counts[:1]
    whole, spent = zip(*counts, strict=True)
    written = ",".join(map(str, spent)) if any(spent) else ""
    return box._replace(tally="/" + ",".join(whole), written=written)


def _describe_volleys(volleys: VolleyCount) -> str:
    """Write the number of full volleys, with a plus if there are rounds for part of another."""
    return f"{volleys.whole}{'+' if volleys.rounds % volleys.rounds_each else ''}"
