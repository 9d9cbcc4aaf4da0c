"""The lines of a card's tables for attacks on the ground, with their working."""

from generator.games.air_strike import strikes
from generator.games.air_strike.design import Bomb, Rocket, weapons_by_key
from generator.games.air_strike.profile import BombRow, Contact, RocketRow
from generator.games.air_strike.rows import Rows
from generator.model.text import humanize
from generator.rules.dice import at_least, within


class StrikeRows(Rows):
    """Makes the rows for calling in, bombs and rockets."""

    def contact(self, link: str) -> Contact:
        """Work out the roll and the chances of making contact over a link."""
        roll = self.working.note("Contact", self.figures.contact[link], "least roll", "Calling in")
        chances = {
            turns: self._chance(f"Contact by turn {turns}", within(turns, at_least(roll)), "One roll a turn")
            for turns in self.figures.contact_turns
        }
        return Contact(link, roll, chances)

    def rings(self) -> dict[int, int | None]:
        """Work out a blast's STR at each inch."""
        rule = f"Bomb blast, falling off by the reading: {humanize(self.figures.blast_falloff)}"
        rings = strikes.blast_rings(self.figures).items()
        return {inches: self.working.note("STR", value, f"within {inches}″", rule) for inches, value in rings}

    def bomb(self, bomb: Bomb) -> BombRow:
        """Work out where a bomb lands, and its chance of reaching the aim point."""
        landings = strikes.list_landings(bomb, self.figures)
        for die, miss, strength in landings:
            name = f"{bomb.name}, die {die}:"
            if miss is None:
                self.working.note(name, "lost", "malfunction", "Guided missiles")
            else:
                rule = f"Inches of miss; STR on the aim point: {strength or 'none'}"
                self.working.note(name, miss, f"({die} − 1) × {bomb.scatter}", rule)
        one, either = strikes.chance_in_bomb_blast(bomb, self.figures), None
        in_blast = self._chance(f"{bomb.name}, aim point in the blast", one, "Faces of the die that reach it")
        if bomb.delivery == "dropped":
            pair = within(self.figures.bombs_per_pass, one)
            either = self._chance(f"{bomb.name}, in either of a pair", pair, "Each scatters separately")
        return BombRow(bomb.name, bomb.delivery, landings, in_blast, either, bomb.guided)

    def incoming(self) -> tuple[BombRow, ...]:
        """List every bomb that may fall on a shelter."""
        return tuple(self.bomb(weapon) for weapon in weapons_by_key().values() if isinstance(weapon, Bomb))

    def rocket(self, rocket: Rocket, hovers: bool) -> list[RocketRow]:
        """Give a rocket's row, and another if it can be aimed from a hover."""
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
                self._chance(
                    f"{name}, target in the blast", strikes.chance_in_rocket_blast(rocket, to_hit), rule
                ),
                rocket.keep_sight,
            )
            for name, to_hit in shots.items()
        ]
