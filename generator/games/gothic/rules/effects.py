"""Applies the effects of options and commanders to a ship's figures, keeping their author's words."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.games.gothic.model.changes import FIRST_NUMBER, Effect, read_first_number
from generator.games.gothic.model.designs import MOUNTS, GothicHull, GothicWeapon
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.armament import CRAFT, SORTS, AttackCraft, read_line
from generator.rules.arithmetic import ceil_div

# Whatever the order of the options, figures are set first and halved last.
ORDER = ("remove", "set", "add", "multiply", "halve_up", "halve_down")
LAST_NUMBER = re.compile(r"[0-9]+(?=\D*$)")


class AppliedEffect(NamedTuple):
    """An effect that holds for a ship, how often, and the option or the commander that brings it."""

    effect: Effect
    times: int
    source: str

    def apply_to(self, number: int) -> int:
        """Apply the effect to a number. A cap never lowers the number."""
        effect, amount = self.effect, read_first_number(self.effect.value)
        results = {
            "set": amount,
            "add": number + amount * self.times,
            "multiply": number * amount,
            "halve_up": ceil_div(number, 2),
            "halve_down": number // 2,
        }
        result = max(results.get(effect.how, number), 0)
        return result if effect.cap is None else min(result, max(effect.cap, number))


def list_effects_on(effects: Iterable[AppliedEffect], *figures: str) -> list[AppliedEffect]:
    """List the effects on some figures, in the order in which they apply."""

    def rank(applied: AppliedEffect) -> int:
        return ORDER.index(applied.effect.how) if applied.effect.how in ORDER else len(ORDER)

    return sorted((applied for applied in effects if applied.effect.figure in figures), key=rank)


def apply_to_number(number: int, figure: str, effects: Iterable[AppliedEffect]) -> int:
    """Apply all the effects on one figure to a number."""
    for applied in list_effects_on(effects, figure):
        number = applied.apply_to(number)
    return number


def apply_to_hull(hull: GothicHull, effects: Sequence[AppliedEffect]) -> tuple[GothicHull, list[str]]:
    """Apply effects to a hull.

    Also name the source of each effect that fails, since its figure is no number.
    """
    unapplied = []
    for applied in list_effects_on(effects, *GothicHull._fields):
        figure = applied.effect.figure
        text = _apply_to_text(getattr(hull, figure), applied)
        if text is None:
            unapplied.append(applied.source)
        else:
            hull = hull._replace(**{figure: text})  # type: ignore[arg-type]
    return hull, unapplied


def apply_to_weapons(weapons: Iterable[GothicWeapon], effects: Sequence[AppliedEffect]) -> list[GothicWeapon]:
    """Apply effects to the armament: first drop, swap and add lines, and then change their figures."""
    lines = list(weapons)
    for applied in [*list_effects_on(effects, "weapon"), *list_effects_on(effects, "range", "strength")]:
        effect = applied.effect
        if (effect.figure, effect.how) == ("weapon", "add"):
            lines.append(_read_weapon(effect.value))
        elif effect.how == "remove":
            lines = [line for line in lines if not _matches_all(effect.weapons, line)]
        else:
            lines = [
                _apply_to_line(line, applied) if _matches_all(effect.weapons, line) else line
                for line in lines
            ]
    return lines


def apply_to_craft(craft: list[AttackCraft], effects: Iterable[AppliedEffect]) -> list[AttackCraft]:
    """Apply effects to the list of craft that a ship's bays launch."""
    for effect, _, _ in list_effects_on(effects, "craft"):
        named = [AttackCraft(name.strip(), int(speed)) for name, speed in CRAFT.findall(effect.value)]
        craft = named if effect.how == "set" else list(dict.fromkeys([*craft, *named]))
    return craft


def _apply_to_text(text: str, applied: AppliedEffect) -> str | None:
    """Apply an effect to a figure as its author wrote it. Return None if that has no number to change."""
    effect = applied.effect
    if effect.how == "set":
        return effect.value
    if effect.how == "append":
        return f"{text} {effect.value}"
    if effect.how == "strip_craft":
        return CRAFT.sub("", text).strip()
    if effect.figure == "speed":
        speeds = notation.parse_speeds(text)
        return notation.format_centimetres(tuple(map(applied.apply_to, speeds))) if speeds else None
    if effect.figure == "range":
        return LAST_NUMBER.sub(lambda found: str(applied.apply_to(int(found[0][:8]))), text)
    number = notation.parse_number(text)
    return None if number is None else FIRST_NUMBER.sub(str(applied.apply_to(number)), text, count=1)


def _apply_to_line(weapon: GothicWeapon, applied: AppliedEffect) -> GothicWeapon:
    """Apply an effect to one weapon. A weapon that is swapped for another keeps its mount."""
    figure = applied.effect.figure
    if figure == "weapon":
        new = _read_weapon(applied.effect.value)
        name = f"{read_line(weapon).mount} {new.name}".strip().capitalize()
        return new._replace(name=name, arc=new.arc or weapon.arc)
    text = _apply_to_text(getattr(weapon, figure), applied) or getattr(weapon, figure)
    return weapon._replace(range=text) if figure == "range" else weapon._replace(strength=text)


def _read_weapon(text: str) -> GothicWeapon:
    """Read a weapon from an effect's value, such as "Prow lances; 30 cm; 4; Front"."""
    name, reach, strength, arc, *_ = [*map(str.strip, text.split(";")), "", "", ""]
    return GothicWeapon(name, reach, strength, arc)


def _matches_all(words: str, weapon: GothicWeapon) -> bool:
    """Tell whether every word fits a weapon.

    A word is a mount, a sort of weapon, or a part of its name or its craft.
    """
    line = read_line(weapon)

    def holds(word: str) -> bool:
        if word.startswith("not_"):
            return not holds(word.removeprefix("not_"))
        if word == "broadside":
            return line.mount in ("port", "starboard")
        if word in MOUNTS or word in SORTS:
            return word in (line.mount, line.sort)
        return word in f"{weapon.name} {weapon.range}".lower()

    return all(map(holds, words.lower().split()))
