"""Bays and weapon rows as the lines of a `gun_table`: one damage figure to a line."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.space.ammunition import Volleys
from generator.games.battletech.space.attacks import Attack
from generator.games.battletech.space.bays import Bay, BayRound
from generator.games.battletech.space.details import Defence
from generator.games.battletech.space.reach import RangeArrow, Reach
from generator.games.battletech.space.rows import ArcWeapons
from generator.model.text import format_number, join_with_dots
from generator.rules.arithmetic import round_half_up

PLAYTEST = "*"
SCALE_TAGS = {"capital": "CAP", "standard": "STD"}
SHORTER_WORDS = {
    " + Artemis IV": " +AIV",
    " + Artemis V": " +AV",
    " + capacitor": " +Cap",
    "Medium": "Med",
    "Anti-Missile System": "AMS",
    "Machine Gun": "MG",
}


class Slot(NamedTuple):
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
    # It stands in the place of the modes, or of the arrows if there are none.
    remark: str
    # One for each of the table's `figures`.
    figures: tuple[str, ...]


class Choice(NamedTuple):
    """One bay or row firing one kind of round."""

    lines: tuple[GunLine, ...]
    slots: tuple[Slot, ...]


class LineWriter(NamedTuple):
    """Words the lines of one craft."""

    # That of the damage figures without a tag.
    scale: str
    capital_point: int
    with_native_heat: bool
    # By bay number.
    defences: Mapping[int, Defence]

    def bay_choices(self, bay: Bay) -> list[Choice]:
        """Give a bay's lines for each kind of round. Its box is beside the first."""
        choices = []
        for index, option in enumerate(bay.options):
            names = _name(bay.name, _shorten(bay.name), option.attack, index)
            remarks = [_bay_remark(option, self.defences.get(bay.number))]
            reaches = () if bay.bay_class == "ams" else option.reaches
            lines = self._lines(names, bay.bay_class, bay.scale, option.attack, reaches, remarks)
            box = Slot("") if index else Slot(f"bays.{bay.number}", str(bay.number), bay.destroyed)
            choices.append(Choice(lines, (_with_tally(box, option.volleys),)))
        return choices

    def row_choices(self, row: ArcWeapons, condition: BattleTechCondition) -> list[Choice]:
        """Give a row's lines for each kind of round, with a box for each of its weapons."""
        firing = row.count - row.destroyed or row.count
        number, choices = f"{firing}× " if firing > 1 else "", []
        for index, attack in enumerate(row.options):
            names = _name(number + row.name, number + row.short_name, attack, index)
            remarks = [f"each {one.damage}" for one in row.reaches_each[index] if firing > 1 and one.damage]
            reaches = row.reaches[index]
            if row.bay_class == "ams":
                reaches, remarks = (), [f"defence {format_number(attack.native_av[0])}"]
            lines = self._lines(names, row.bay_class, row.scale, attack, reaches, remarks)
            boxes = () if index else tuple(Slot(key, crossed=condition.gone(key)) for key in row.keys)
            choices.append(Choice(lines, boxes))
        return choices

    def heat_figures(self, heat: str, native: str) -> tuple[str, ...]:
        """Give the heat columns that the table has."""
        return (heat, native) if self.with_native_heat else (heat,)

    def _top_av(self, av: Fraction, scale: str) -> str:
        """Give what a standard target's threshold is compared with, and then a capital target's."""
        if scale == "capital":
            return f"{format_number(av * self.capital_point)}/{format_number(av)}"
        return f"{format_number(av)}/{round_half_up(av, self.capital_point)}"

    def _lines(
        self,
        names: tuple[str, str],
        bay_class: str,
        scale: str,
        attack: Attack,
        reaches: Sequence[Reach],
        remarks: list[str],
    ) -> tuple[GunLine, ...]:
        heat = self.heat_figures(format_number(attack.heat), format_number(attack.native_heat))
        if not reaches:
            remark = "".join(remarks) or "no attack in space"
            return (GunLine(*names, "–", "", 0, (), (), remark, (*heat, "", "")),)
        lines = []
        for index, reach in enumerate(reaches):
            if index:
                names = f"past {reach.first - 1} hexes", f"past {reach.first - 1}"
                heat = self.heat_figures("", "")
            line = GunLine(
                *names,
                damage="screen" if bay_class == "screen" else str(reach.damage or "–"),
                tag="" if scale == self.scale or not reach.damage else SCALE_TAGS[scale],
                after=reach.first - 1,
                arrows=reach.arrows,
                modes=tuple(map(str, reach.bracketed)),
                remark=remarks[index] if index < len(remarks) else "",
                figures=(*heat, format_number(reach.native_av), self._top_av(reach.strongest, scale)),
            )
            lines.append(line)
        return tuple(lines)


def _name(full: str, short: str, attack: Attack, index: int) -> tuple[str, str]:
    mark = f" {PLAYTEST}" if attack.playtest else ""
    if index:
        return f"or {attack.round}{mark}", f"or {attack.round}{mark}"
    # A launcher that is named for its only round need not say so twice.
    name_round = f": {attack.round}" if attack.round.removesuffix("-T") not in full else ""
    return f"{full}{name_round}{mark}", f"{short}{name_round}{mark}"


def _shorten(name: str) -> str:
    """Abbreviate a bay's name. Of several lasers, only the last keeps the word."""
    for word, shorter in SHORTER_WORDS.items():
        name = name.replace(word, shorter)
    return name.replace(" Laser,", ",") if name.endswith("Laser") else name


def _bay_remark(option: BayRound, defence: Defence | None) -> str:
    if defence:
        return f"defence {defence.value}{'' if defence.engages_capital else '‡'}"
    critical = "/".join(f"{roll}+" for roll in option.critical_rolls)
    armor = "/".join(map(str, option.missile_armor))
    guidance = "tele" if option.tele_operated else ""
    special = "NUCLEAR" if option.nuclear else guidance
    return join_with_dots([special, critical and f"crit {critical}", armor and f"ar {armor}"])


def _with_tally(box: Slot, volleys: Sequence[Volleys]) -> Slot:
    """Add the volleys of each kind of weapon. Figures that are all alike are given once."""
    if not volleys:
        return box
    counts = list(dict.fromkeys((_describe_volleys(each), each.spent) for each in volleys))
    if len(counts) > 1:
        counts = [(_describe_volleys(each), each.spent) for each in volleys]
    spent = ",".join(str(spent) for _, spent in counts) if any(spent for _, spent in counts) else ""
    return box._replace(tally="/" + ",".join(whole for whole, _ in counts), written=spent)


def _describe_volleys(volleys: Volleys) -> str:
    return f"{volleys.whole}{'+' if volleys.rounds % volleys.rounds_each else ''}"
