"""Builds the rows of a card's tables, and notes the working of each."""

from fractions import Fraction

from generator.games.air_strike.design import (
    AirGun,
    Bomb,
    Interceptor,
    Platform,
    Rocket,
    list_weapons_by_key,
    load_platforms,
    load_weapons,
)
from generator.games.air_strike.figures import Figures
from generator.games.air_strike.odds import (
    compute_bomb_chance,
    compute_dogfight_odds,
    compute_era_shift,
    compute_rocket_chance,
    compute_tracking_penalty,
    explain_barred_shot,
    list_blast_rings,
    list_landings,
    resolve_shot,
)
from generator.games.air_strike.profile import (
    Aircraft,
    AirGunRow,
    BombRow,
    Contact,
    DogfightRow,
    Engagement,
    MissileRow,
    RocketRow,
)
from generator.model.text import format_range, humanize
from generator.rules.arithmetic import format_percent
from generator.rules.calculation_log import CalculationLog
from generator.rules.dice import FACES, at_least, within


class RowBuilder:
    """Holds the constants for a builder of rows, and notes the working of each chance."""

    def __init__(self, figures: Figures, working: CalculationLog) -> None:
        self.figures, self.working = figures, working

    def _note_chance(self, name: str, chance: Fraction, rule: str) -> int:
        """Note a chance as a whole percentage, and return that."""
        return self.working.note(f"{name}, %:", int(format_percent(chance)), f"{chance} × 100", rule)


class StrikeRowBuilder(RowBuilder):
    """Builds the rows for calling in, bombs and rockets."""

    def build_contact(self, link: str) -> Contact:
        """Work out the roll and the chances of making contact over a link."""
        roll = self.working.note("Contact", self.figures.contact[link], "least roll", "Calling in")
        chances = {
            turns: self._note_chance(
                f"Contact by turn {turns}", within(turns, at_least(roll)), "One roll a turn"
            )
            for turns in self.figures.contact_turns
        }
        return Contact(link, roll, chances)

    def build_rings(self) -> dict[int, int | None]:
        """Work out a blast's STR at each inch."""
        rule = f"Bomb blast, falling off by the reading: {humanize(self.figures.blast_falloff)}"
        rings = list_blast_rings(self.figures).items()
        return {inches: self.working.note("STR", value, f"within {inches}″", rule) for inches, value in rings}

    def build_bomb_row(self, bomb: Bomb) -> BombRow:
        """Work out where a bomb lands, and its chance of reaching the aim point."""
        landings = list_landings(bomb, self.figures)
        for die, miss, strength in landings:
            name = f"{bomb.name}, die {die}:"
            if miss is None:
                self.working.note(name, "lost", "malfunction", "Guided missiles")
            else:
                rule = f"Inches of miss; STR on the aim point: {strength or 'none'}"
                self.working.note(name, miss, f"({die} − 1) × {bomb.scatter}", rule)
        one, either = compute_bomb_chance(bomb, self.figures), None
        in_blast = self._note_chance(
            f"{bomb.name}, aim point in the blast", one, "Faces of the die that reach it"
        )
        if bomb.delivery == "dropped":
            pair = within(self.figures.bombs_per_pass, one)
            either = self._note_chance(f"{bomb.name}, in either of a pair", pair, "Each scatters separately")
        return BombRow(bomb.name, bomb.delivery, landings, in_blast, either, bomb.guided)

    def list_incoming(self) -> tuple[BombRow, ...]:
        """List every bomb that may fall on a shelter."""
        return tuple(
            self.build_bomb_row(weapon)
            for weapon in list_weapons_by_key().values()
            if isinstance(weapon, Bomb)
        )

    def list_rocket_rows(self, rocket: Rocket, hovers: bool) -> list[RocketRow]:
        """Build a rocket's row, and another if it can be aimed from a hover."""
        shots = {rocket.name: self.working.note(rocket.name, rocket.to_hit, "least roll", "Rockets")}
        if rocket.aimed and hovers:
            name, bonus = "Rockets, aimed", self.figures.aim_bonus
            shots[name] = self.working.note(
                name, rocket.to_hit - bonus, f"{rocket.to_hit} − {bonus}", "Aiming"
            )
        rule = f"A hit, or a scatter of {rocket.blast}″ or less"
        rows = []
        for name, to_hit in shots.items():
            chance = compute_rocket_chance(rocket, to_hit)
            row = RocketRow(
                name=name,
                to_hit=to_hit,
                strength=rocket.strength,
                blast=rocket.blast,
                nearest=rocket.nearest,
                furthest=rocket.furthest,
                in_blast=self._note_chance(f"{name}, target in the blast", chance, rule),
                keep_sight=rocket.keep_sight,
            )
            rows.append(row)
        return rows


class DefenceRowBuilder(RowBuilder):
    """Builds the rows for guns, missiles and dogfights."""

    def list_aircraft(self) -> tuple[Aircraft, ...]:
        """List the aircraft that a gun may shoot at."""
        listed = {name: load_platforms()[key] for name, key in self.figures.gun_targets.items()}
        return tuple(Aircraft(name, target.defence, target.hits) for name, target in listed.items())

    def build_gun_row(self, gun: AirGun) -> AirGunRow:
        """Work out a gun's rolls against ground and air."""
        penalty, air = self.figures.air_penalty, None
        reach = gun.air_range or gun.range
        anti_air = gun.anti_air and (reach is None or reach >= self.figures.air_range)
        if anti_air and gun.to_hit is not None:
            name, formula = f"{gun.name} at aircraft", f"{gun.to_hit} + {penalty}"
            air = self.working.note(name, gun.to_hit + penalty, formula, "Shooting at aircraft: least roll")
        return AirGunRow(gun.name, gun.range, gun.strength, gun.to_hit, air, anti_air, gun.air_range)

    def build_missile_row(self, missile: Interceptor) -> MissileRow:
        """Work out a missile's chances against each usual target."""
        targets = [load_platforms()[name] for name in self.figures.targets]
        lines = tuple(self._build_engagement(target.title, missile, target) for target in targets)
        return MissileRow(
            missile.name, missile.era, missile.nuclear, missile.heat_seeking, missile.airborne, lines
        )

    def list_threats(self, target: Platform) -> tuple[Engagement, ...]:
        """Work out each usual missile's chances against an aircraft."""
        return tuple(
            self._build_engagement(name, missile, target)
            for name, key in self.figures.threats.items()
            if isinstance(missile := load_weapons()[key][1], Interceptor)
        )

    def _build_engagement(self, name: str, missile: Interceptor, target: Platform) -> Engagement:
        """Build the row for one missile at one target: its roll to track, the escape, and the chances."""
        shot, note = resolve_shot(missile, target, self.figures), self.working.note
        if shot is None:
            reason = note(f"{name}:", explain_barred_shot(missile, target), "no shot", "Legal targets")
            return Engagement(name, reason, "–")
        if target.huge:
            tracking = note(f"{name}, tracking:", "auto", "by size", "Spacecraft")
        else:
            formula = f"{missile.tracking} + {compute_tracking_penalty(target, self.figures)}"
            needed = f"{shot.tracking}+" if shot.tracking in FACES else "never"
            tracking = note(f"{name}, tracking:", needed, formula, "Harder if low, fast or small")
        shift = compute_era_shift(missile.era, self.figures)
        sign = "+" if shift > 0 else "−"
        modifier = f" {sign} {abs(shift)}" if shift else ""
        if shot.escapes is None or shot.struck is None:
            return Engagement(name, tracking, f"its AGI{modifier} or less")
        formula = "nuclear warhead" if missile.nuclear else f"AGI {target.agility}{modifier}"
        escapes = note(f"{name}, escapes on:", format_roll_under(shot.escapes), formula, "The target’s save")
        struck = self._note_chance(f"{name}, struck", shot.struck, "Tracked, and the save fails")
        if shot.struck_jamming is None:
            return Engagement(name, tracking, escapes, struck)
        jammed = self._note_chance(f"{name}, struck despite jamming", shot.struck_jamming, "One jamming roll")
        return Engagement(name, tracking, escapes, struck, jammed)

    def list_dogfights(self, agility: int) -> tuple[DogfightRow, ...]:
        """Work out the odds against an opponent of each AGI."""
        return tuple(self._build_dogfight(agility, opponent) for opponent in self.figures.agilities)

    def _build_dogfight(self, agility: int, opponent: int) -> DogfightRow:
        chances = compute_dogfight_odds(agility, opponent)._asdict().items()
        rule = f"D6 + {agility} against D6 + {opponent}"
        return DogfightRow(
            opponent,
            *(self._note_chance(f"Against AGI {opponent}, {name}", value, rule) for name, value in chances),
        )


def format_roll_under(number: int) -> str:
    """Write the faces of a die that are `number` or less."""
    if number < 1:
        return "never"
    return "always" if number >= len(FACES) else format_range(1, number)
