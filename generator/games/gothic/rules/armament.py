"""A ship's weapon lines, and the craft in its bays."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.games.gothic.model.designs import MISSPELT_MOUNTS, MOUNT, MOUNTS, Weapon
from generator.games.gothic.rules import notation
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

    @property
    def torpedo_strength(self) -> int:
        """The strength of the torpedoes that it can fire, if any."""
        return (self.value if self.sort == "torpedoes" else self.salvo) or 0

    @property
    def copies(self) -> int:
        """How many such weapons it stands for."""
        return QUADRANTS if self.mount == "quadrant" else 1


def read_lines(weapons: Iterable[Weapon]) -> list[WeaponLine]:
    """Read a ship's weapons, broadsides first, as the fleet books list them."""
    order = {mount: index for index, mount in enumerate(MOUNTS)}
    return sorted(map(read_line, weapons), key=lambda line: order.get(line.mount, len(order)))


def read_line(weapon: Weapon) -> WeaponLine:
    """Read one weapon."""
    sort, arcs = _sort(weapon), notation.parse_arcs(weapon.arc)
    by_quadrant = "quadrant" if weapon.arc.lower() == "quadrant" else ""
    mount = _mount(weapon.name) or by_quadrant or ("prow" if arcs == ("front",) else "")
    listed = sort == "bay" and bool(CRAFT.search(weapon.range))
    reach = None if listed or notation.is_nothing(weapon.range) else _reach(weapon.range)
    strength = re.sub(r"(?i)^([0-9]+) (squadrons?|thunderhawks)$", r"\1", weapon.strength)
    shown = None if notation.is_nothing(strength) else strength
    odd_arc = weapon.arc if arcs is None else ""
    salvo = int(found[1]) if sort == "bay" and (found := OR_TORPEDOES.search(strength)) else None
    value = notation.parse_greatest(strength)
    return WeaponLine(weapon.name, sort, mount, reach, shown, value, arcs or (), odd_arc, salvo=salvo)


def _sort(weapon: Weapon) -> str:
    return next((sort for sort, pattern in SORTS.items() if re.search(pattern, weapon.name, re.I)), "other")


def _mount(name: str) -> str:
    word = found[1].lower() if (found := MOUNT.search(name)) else ""
    return MISSPELT_MOUNTS.get(word, word)


def _reach(text: str) -> str:
    """Torpedoes that list several loads at one speed need it once."""
    listed = {speed for _, speed in CRAFT.findall(text)}
    return (
        f"{listed.pop()} cm"
        if len(listed) == 1 and not CRAFT.sub("", text)
        else notation.format_distance(text)
    )


def split_broadsides(weapons: Iterable[Weapon]) -> Iterator[Weapon]:
    """Part each line that stands for both sides. Each has its full strength, but bays are shared out."""
    for weapon in weapons:
        line = read_line(weapon)
        if line.mount or line.arcs != ("left", "right"):
            yield weapon
            continue
        for side, arc in (("Port", "Left"), ("Starboard", "Right")):
            half = weapon._replace(name=f"{side} {weapon.name.lower()}", arc=arc)
            if line.sort == "bay" and line.value:
                half = half._replace(strength=str((line.value + (side == "Port")) // 2), arc="")
            yield half


def read_craft(weapons: Iterable[Weapon]) -> list[AttackCraft]:
    """Read the craft that launch bays list in place of a range."""
    listed = (pair for weapon in weapons if _sort(weapon) == "bay" for pair in CRAFT.findall(weapon.range))
    found = (AttackCraft(_craft_name(name), int(speed)) for name, speed in listed)
    return list(dict.fromkeys(found))


def _craft_name(name: str) -> str:
    name = name.strip()
    return "Thunderhawks" if THUNDERHAWK.match(name) and " " not in name else name.capitalize()


def list_strengths(armament: Iterable[WeaponLine], sort: str) -> list[int]:
    """List the strengths of a ship's bays, or of all that fires torpedoes, in every quadrant."""
    if sort == "torpedoes":
        return [line.torpedo_strength * line.copies for line in armament if line.torpedo_strength]
    return [(line.value or 0) * line.copies for line in armament if line.sort == sort]


def total_strength(armament: Iterable[WeaponLine], sort: str, working: CalculationLog) -> int:
    """Add up every line of one sort, as the refit rules do."""
    values = list_strengths(armament, sort)
    if values:
        name = "Launch bay strength" if sort == "bay" else "Torpedo strength"
        working.note(name, sum(values), " + ".join(map(str, values)), "Every line, with dice at their most")
    return sum(values)


def strength_warnings(armament: Iterable[WeaponLine]) -> Iterator[str]:
    """Warn of each strength that a rule needs as a number, and that is none."""
    for line in armament:
        if line.value is not None:
            continue
        fault = f'{line.name} has strength "{line.strength or ""}", which is not a number'
        if line.sort in ("bay", "torpedoes"):
            yield f"{fault}, so it adds nothing to a refit's price."
        elif line.strength and not IN_WORDS.search(line.strength):
            yield f"{fault}, so it has no crippled value."
