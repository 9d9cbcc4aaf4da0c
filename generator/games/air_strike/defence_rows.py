"""The lines of a card's tables for attacks on aircraft, with their working."""

from generator.games.air_strike import interception
from generator.games.air_strike.design import Gun, Interceptor, Platform, platforms, weapons
from generator.games.air_strike.profile import Aircraft, DogfightRow, Engagement, GunRow, MissileRow
from generator.games.air_strike.rows import Rows
from generator.model.text import format_range
from generator.rules.dice import FACES


def format_roll_under(number: int) -> str:
    """Write the faces of a die that are `number` or less."""
    if number < 1:
        return "never"
    return "always" if number >= len(FACES) else format_range(1, number)


class DefenceRows(Rows):
    """Makes the rows for guns, missiles and dogfights."""

    def aircraft(self) -> tuple[Aircraft, ...]:
        """List the aircraft that a gun may shoot at."""
        listed = {name: platforms()[key] for name, key in self.figures.gun_targets.items()}
        return tuple(Aircraft(name, target.defence, target.hits) for name, target in listed.items())

    def gun(self, gun: Gun) -> GunRow:
        """Work out a gun's rolls against ground and air."""
        penalty, air = self.figures.air_penalty, None
        reach = gun.air_range or gun.range
        anti_air = gun.anti_air and (reach is None or reach >= self.figures.air_range)
        if anti_air and gun.to_hit is not None:
            name, formula = f"{gun.name} at aircraft", f"{gun.to_hit} + {penalty}"
            air = self.working.note(name, gun.to_hit + penalty, formula, "Shooting at aircraft: least roll")
        return GunRow(gun.name, gun.range, gun.strength, gun.to_hit, air, anti_air, gun.air_range)

    def missile(self, missile: Interceptor) -> MissileRow:
        """Work out a missile's chances against each usual target."""
        targets = [platforms()[name] for name in self.figures.targets]
        lines = tuple(self._engagement(target.title, missile, target) for target in targets)
        return MissileRow(
            missile.name, missile.era, missile.nuclear, missile.heat_seeking, missile.airborne, lines
        )

    def threats(self, target: Platform) -> tuple[Engagement, ...]:
        """Work out each usual missile's chances against an aircraft."""
        return tuple(
            self._engagement(name, missile, target)
            for name, key in self.figures.threats.items()
            if isinstance(missile := weapons()[key][1], Interceptor)
        )

    def _engagement(self, name: str, missile: Interceptor, target: Platform) -> Engagement:
        shot, note = interception.resolve_shot(missile, target, self.figures), self.working.note
        if shot is None:
            reason = note(f"{name}:", interception.reason_barred(missile, target), "no shot", "Legal targets")
            return Engagement(name, reason, "–")
        if target.huge:
            tracking = note(f"{name}, tracking:", "auto", "by size", "Spacecraft")
        else:
            formula = f"{missile.tracking} + {interception.tracking_penalty(target, self.figures)}"
            needed = f"{shot.tracking}+" if shot.tracking in FACES else "never"
            tracking = note(f"{name}, tracking:", needed, formula, "Harder if low, fast or small")
        shift = interception.era_shift(missile.era, self.figures)
        sign = "+" if shift > 0 else "−"
        agility = f"AGI {sign} {abs(shift)}" if shift else "AGI"
        if shot.escapes is None or shot.struck is None:
            return Engagement(name, tracking, f"1 to {agility}")
        formula = "nuclear warhead" if missile.nuclear else agility.replace("AGI", f"AGI {target.agility}")
        escapes = note(f"{name}, escapes on:", format_roll_under(shot.escapes), formula, "The target’s save")
        struck = self._chance(f"{name}, struck", shot.struck, "Tracked, and the save fails")
        if shot.struck_jamming is None:
            return Engagement(name, tracking, escapes, struck)
        jammed = self._chance(f"{name}, struck despite jamming", shot.struck_jamming, "One jamming roll")
        return Engagement(name, tracking, escapes, struck, jammed)

    def dogfights(self, agility: int) -> tuple[DogfightRow, ...]:
        """Work out the odds against an opponent of each AGI."""
        return tuple(self._dogfight(agility, opponent) for opponent in self.figures.agilities)

    def _dogfight(self, agility: int, opponent: int) -> DogfightRow:
        chances = interception.dogfight_odds(agility, opponent)._asdict().items()
        rule = f"D6 + {agility} against D6 + {opponent}"
        return DogfightRow(
            opponent,
            *(self._chance(f"Against AGI {opponent}, {name}", value, rule) for name, value in chances),
        )
