"""The lines of a card's tables, with their working."""

from fractions import Fraction

from generator.rules.air_strike import interception, strikes
from generator.rules.air_strike.design import (
    MODERN,
    OLD,
    Bomb,
    Gun,
    Interceptor,
    Platform,
    Rocket,
    platforms,
    weapons,
)
from generator.rules.air_strike.dice import FACES, at_least, percent, within
from generator.rules.air_strike.figures import Figures
from generator.rules.air_strike.profile import (
    Aircraft,
    BombRow,
    Contact,
    DogfightRow,
    Engagement,
    GunRow,
    MissileRow,
    RocketRow,
)
from generator.rules.working import Working

OPPONENTS = (1, 2, 3)
CONTACT_TURNS = (1, 2, 3)
GUN_TARGETS = {"Most aircraft": "strike_aircraft", "Modern attack helicopter": "attack_helicopter"}
THREATS = (("Modern SAM", "sam", MODERN), ("1970s SAM", "sam", OLD), ("Stinger", "stinger", MODERN))


def roll_under(number: int) -> str:
    return (
        "never" if number < 1 else "always" if number >= len(FACES) else f"1–{number}" if number > 1 else "1"
    )


class Rows:
    def __init__(self, figures: Figures) -> None:
        self.figures, self.working = figures, Working()

    def _chance(self, name: str, chance: Fraction, rule: str) -> int:
        return self.working.note(f"{name}, %:", percent(chance), f"{chance} × 100", rule)

    def contact(self, link: str) -> Contact:
        roll = self.working.note("Contact", self.figures.contact[link], "least roll", "Calling in")
        chances = {
            turns: self._chance(f"Contact by turn {turns}", within(turns, at_least(roll)), "One roll a turn")
            for turns in CONTACT_TURNS
        }
        return Contact(link, roll, chances)

    def rings(self) -> dict[int, int | None]:
        rule = f"Bomb blast, falling off by the reading {self.figures.blast_falloff}"
        rings = strikes.rings(self.figures).items()
        return {inches: self.working.note("STR", value, f"within {inches}″", rule) for inches, value in rings}

    def bomb(self, bomb: Bomb) -> BombRow:
        landings = strikes.landings(bomb, self.figures)
        for die, miss, strength in landings:
            name = f"{bomb.name}, die {die}:"
            if miss is None:
                self.working.note(name, "lost", "malfunction", "Guided missiles")
            else:
                rule = f"Inches of miss; STR on the aim point: {strength or 'none'}"
                self.working.note(name, miss, f"({die} − 1) × {bomb.scatter}", rule)
        one, either = strikes.in_bomb_blast(bomb, self.figures), None
        in_blast = self._chance(f"{bomb.name}, aim point in the blast", one, "Faces of the die that reach it")
        if bomb.delivery == "dropped":
            pair = within(self.figures.bombs_per_pass, one)
            either = self._chance(f"{bomb.name}, in either of a pair", pair, "Each scatters separately")
        return BombRow(bomb.name, bomb.delivery, landings, in_blast, either)

    def incoming(self) -> tuple[BombRow, ...]:
        return tuple(
            self.bomb(weapon) for weapon in dict(weapons().values()).values() if isinstance(weapon, Bomb)
        )

    def aircraft(self) -> tuple[Aircraft, ...]:
        listed = {name: platforms()[key] for name, key in GUN_TARGETS.items()}
        return tuple(Aircraft(name, target.defence, target.hits) for name, target in listed.items())

    def rocket(self, rocket: Rocket, hovers: bool) -> list[RocketRow]:
        shots = {rocket.name: self.working.note(rocket.name, rocket.to_hit, "least roll", "Rockets")}
        if rocket.aimed and hovers:
            name, bonus = "Aimed, hovering", self.figures.aim_bonus
            shots[name] = self.working.note(
                name, rocket.to_hit - bonus, f"{rocket.to_hit} − {bonus}", "Aiming"
            )
        fixed = rocket.strength, rocket.blast, rocket.nearest, rocket.furthest
        rule = f"A hit, or a scatter of {rocket.blast}″ or less"
        return [
            RocketRow(
                name,
                to_hit,
                *fixed,
                self._chance(f"{name}, target in the blast", strikes.in_rocket_blast(rocket, to_hit), rule),
                rocket.keep_sight,
            )
            for name, to_hit in shots.items()
        ]

    def gun(self, gun: Gun) -> GunRow:
        penalty, air = self.figures.air_penalty, None
        anti_air = gun.anti_air and (gun.range is None or gun.range >= self.figures.air_range)
        if anti_air and gun.to_hit is not None:
            name, formula = f"{gun.name} at aircraft", f"{gun.to_hit} + {penalty}"
            air = self.working.note(name, gun.to_hit + penalty, formula, "Shooting at aircraft: least roll")
        return GunRow(gun.name, gun.range, gun.strength, gun.to_hit, air, anti_air)

    def missile(self, missile: Interceptor) -> MissileRow:
        targets = [platforms()[name] for name in self.figures.targets]
        lines = tuple(self._engagement(target.title, missile, target) for target in targets)
        return MissileRow(
            missile.name, missile.era, missile.nuclear, missile.heat_seeking, missile.airborne, lines
        )

    def threats(self, target: Platform) -> tuple[Engagement, ...]:
        return tuple(
            self._engagement(name, missile._replace(era=era), target)
            for name, key, era in THREATS
            if isinstance(missile := weapons()[key][1], Interceptor)
        )

    def _engagement(self, name: str, missile: Interceptor, target: Platform) -> Engagement:
        shot, note = interception.shot(missile, target, self.figures), self.working.note
        if shot is None:
            reason = note(f"{name}:", interception.barred(missile, target), "no shot", "Legal targets")
            return Engagement(name, reason, "–")
        if target.huge:
            tracking = note(f"{name}, tracking:", "auto", "by size", "Spacecraft")
        else:
            formula = f"{missile.tracking} + {interception.tracking_penalty(target, self.figures)}"
            needed = f"{shot.tracking}+" if shot.tracking in FACES else "never"
            tracking = note(f"{name}, tracking:", needed, formula, "Harder if low, fast or small")
        shift = interception.era_shift(missile.era, self.figures)
        agility = "AGI" + (f" {'+' if shift > 0 else '−'} {abs(shift)}" if shift else "")
        if shot.escapes is None or shot.struck is None:
            return Engagement(name, tracking, agility)
        formula = "nuclear warhead" if missile.nuclear else agility.replace("AGI", f"AGI {target.agility}")
        escapes = note(f"{name}, escapes on:", roll_under(shot.escapes), formula, "The target’s save")
        struck = self._chance(f"{name}, struck", shot.struck, "Tracked, and the save fails")
        if shot.struck_jamming is None:
            return Engagement(name, tracking, escapes, struck)
        jammed = self._chance(f"{name}, struck despite jamming", shot.struck_jamming, "One jamming roll")
        return Engagement(name, tracking, escapes, struck, jammed)

    def dogfight(self, agility: int, opponent: int) -> DogfightRow:
        chances = interception.dogfight(agility, opponent)._asdict().items()
        rule = f"D6 + {agility} against D6 + {opponent}"
        return DogfightRow(
            opponent,
            *(self._chance(f"Against AGI {opponent}, {name}", value, rule) for name, value in chances),
        )
