"""Reads a ship's lines of armament, and the craft in its bays."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from generator.games.gothic.model.designs import MISSPELT_MOUNTS, MOUNT, MOUNTS, GothicWeapon
from generator.games.gothic.rules import notation
from generator.model.resources import data_file
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

# A weapon's sort is only in its name. The first match holds.
SORTS = {
    "bay": r"launch ?bay",
    "torpedoes": r"orpedo|gravitic lau?ncher",
    "nova_cannon": r"nova cannon",
    "hook": r"hook|nicassar rig",
    "grapple": r"tentacle|claws",
    "other": r"lance|heavy gunz|bombardment",
    "battery": r"batter|gunz|weapons profile",
}
CRAFT = re.compile(r"([^\W\d][^:\d]*?):? ?([0-9]{1,3}) ?cm(?: \(STR 2\))?[ ,;/]*", re.I)
THUNDERHAWK = re.compile(r"thu?nderha", re.I)
OR_TORPEDOES = re.compile(r"\bor ([0-9]{1,2}) torpedo", re.I)
QUADRANTS = 4
# The arc of each side's weapons.
SIDE_ARCS = {"port": "left", "starboard": "right"}
# Strengths that are meant to be words.
IN_WORDS = re.compile(r"special|see rules|leadership|per enemy|capacity", re.I)


class AttackCraft(NamedTuple):
    """A kind of craft that a bay launches."""

    name: str
    speed: int

    def __str__(self) -> str:
        return f"{self.name} {self.speed} cm"


class WeaponLine(NamedTuple):
    """One line of a ship's armament."""

    name: str
    sort: str
    mount: str
    range: str | None
    strength: str | None
    # As a number, with dice at their most.
    value: int | None
    arcs: tuple[str, ...]
    # An arc that no icon can show, as written.
    odd_arc: str
    crippled: str | None = None
    lost: bool = False
    # The strength of the torpedoes that a bay may fire instead of its craft.
    salvo: int | None = None
    # Its range without the unit.
    bare_range: str = ""
    # Its strength as the author wrote it, while that is more than a number: "D6+2".
    formula: str = ""

    @property
    def has_fixed_strength(self) -> bool:
        """Whether its strength is a plain number, and not dice or words."""
        return self.strength is not None and not self.formula

    def with_strength(self, value: int) -> "WeaponLine":
        """Copy the line, with a plain number as its strength."""
        return self._replace(strength=str(value), value=value, formula="")

    @property
    def torpedo_strength(self) -> int:
        """The strength of the torpedoes that it can fire, if any."""
        return (self.value if self.sort == "torpedoes" else self.salvo) or 0

    @property
    def copies(self) -> int:
        """How many such weapons it stands for."""
        return QUADRANTS if self.mount == "quadrant" else 1


def read_lines(weapons: Iterable[GothicWeapon], splits_broadsides: bool = False) -> list[WeaponLine]:
    """Read a ship's weapons, broadsides first, as the fleet books list them.

    With `splits_broadsides`, a line that stands for both sides becomes two.
    """
    lines = [read_line(weapon) for weapon in weapons]
    if splits_broadsides:
        lines = [half for line in lines for half in _split_broadside(line)]
    order = {mount: index for index, mount in enumerate(MOUNTS)}
    return sorted(lines, key=lambda line: order.get(line.mount, len(order)))


def read_line(weapon: GothicWeapon) -> WeaponLine:
    """Read one weapon's figures as its author wrote them."""
    sort, arcs = _find_sort(weapon), notation.parse_arcs(weapon.arc)
    shown_range, bare_range = _read_range(weapon.range, sort)
    strength = re.sub(r"(?i)^([0-9]+) (squadrons?|thunderhawks)$", r"\1", weapon.strength)
    has_strength = not notation.is_nothing(strength)
    salvo = OR_TORPEDOES.search(strength) if sort == "bay" else None
    return WeaponLine(
        name=weapon.name,
        sort=sort,
        mount=_read_mount(weapon, arcs),
        range=shown_range,
        strength=strength if has_strength else None,
        value=notation.parse_greatest(strength),
        arcs=arcs or (),
        odd_arc=weapon.arc if arcs is None else "",
        salvo=int(salvo[1]) if salvo else None,
        bare_range=bare_range,
        formula=strength if has_strength and not strength.isdecimal() else "",
    )


def _find_sort(weapon: GothicWeapon) -> str:
    return next((sort for sort, pattern in SORTS.items() if re.search(pattern, weapon.name, re.I)), "other")


def _read_mount(weapon: GothicWeapon, arcs: tuple[str, ...] | None) -> str:
    """Find a weapon's mount in its name, or else infer it from its arc."""
    if found := MOUNT.search(weapon.name):
        word = found[1].lower()
        return MISSPELT_MOUNTS.get(word, word)
    if weapon.arc.lower() == "quadrant":
        return "quadrant"
    return "prow" if arcs == ("front",) else ""


def _read_range(text: str, sort: str) -> tuple[str | None, str]:
    """Read a range, and return it with its unit and without. A bay that lists its craft there has none."""
    speeds = {speed for _, speed in CRAFT.findall(text)}
    if notation.is_nothing(text) or (sort == "bay" and speeds):
        return None, ""
    # Torpedoes that list several loads at one speed need it once.
    is_one_speed = len(speeds) == 1 and not CRAFT.sub("", text)
    centimetres = speeds.pop() if is_one_speed else notation.parse_distance(text)
    if centimetres is None:
        return text, text.removesuffix(" cm")
    return f"{centimetres} cm", centimetres


def _split_broadside(line: WeaponLine) -> Iterator[WeaponLine]:
    """Split a line that stands for both sides. Each half has its full strength, but bays are shared out."""
    if line.mount or line.arcs != ("left", "right"):
        yield line
        return
    for mount, arc in SIDE_ARCS.items():
        half = line._replace(name=f"{mount.capitalize()} {line.name.lower()}", mount=mount, arcs=(arc,))
        if line.sort == "bay" and line.value:
            share = ceil_div(line.value, 2) if mount == "port" else line.value // 2
            half = half.with_strength(share)._replace(arcs=(), salvo=None)
        yield half


def read_craft(weapons: Iterable[GothicWeapon]) -> list[AttackCraft]:
    """Read the craft that launch bays list in place of a range."""
    listed = (
        pair for weapon in weapons if _find_sort(weapon) == "bay" for pair in CRAFT.findall(weapon.range)
    )
    found = (AttackCraft(_respell_craft(name), int(speed)) for name, speed in listed)
    return list(dict.fromkeys(found))


def _respell_craft(name: str) -> str:
    """Respell a craft's name with one capital, and every misspelt Thunderhawk in one way."""
    name = name.strip()
    return "Thunderhawks" if THUNDERHAWK.match(name) and " " not in name else name.capitalize()


def list_strengths(armament: Iterable[WeaponLine], sort: str) -> list[int]:
    """List the strengths of a ship's bays, or of all that fires torpedoes, in every quadrant."""
    if sort == "torpedoes":
        return [line.torpedo_strength * line.copies for line in armament if line.torpedo_strength]
    return [(line.value or 0) * line.copies for line in armament if line.sort == sort]


def sum_strength(armament: Iterable[WeaponLine], sort: str, working: CalculationLog) -> int:
    """Add up the strengths of a ship's bays or its torpedoes, as the refit rules do, and note the working."""
    values = list_strengths(armament, sort)
    if values:
        name = "Launch bay strength" if sort == "bay" else "Torpedo strength"
        working.note(name, sum(values), " + ".join(map(str, values)), "Every line, with dice at their most")
    return sum(values)


def warn_of_unread_strengths(armament: Iterable[WeaponLine]) -> Iterator[str]:
    """Warn of each strength that a rule needs as a number, and that is none."""
    for line in armament:
        if line.value is not None:
            continue
        fault = f'{line.name} has strength "{line.strength or ""}", which is not a number'
        if line.sort in ("bay", "torpedoes"):
            yield f"{fault}, so it adds nothing to a refit's price."
        elif line.strength and not IN_WORDS.search(line.strength):
            yield f"{fault}, so it has no crippled value."


def look_up_craft(craft: AttackCraft) -> dict[str, Any]:
    """Find a craft's row in craft.yaml, which gives its role and its picture. The last row fits any craft."""
    return next(row for row in _load_craft_table() if re.search(row["match"], craft.name, re.IGNORECASE))


@cache
def _load_craft_table() -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = data_file(__package__, "craft.yaml")["craft"]
    return rows
