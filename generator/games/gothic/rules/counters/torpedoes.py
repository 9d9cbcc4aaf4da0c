"""The markers for torpedo salvos. Dice beside one give its strength."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.games.gothic.rules.armament import WeaponLine
from generator.games.gothic.rules.counters.ordnance import LAUNCHES, TORPEDOES, bay_loads, with_copies
from generator.games.gothic.rules.prices import SPECIAL_TORPEDOES
from generator.games.gothic.rules.profile import ShipProfile
from generator.games.gothic.rules.refits import SALVO_FIRED, Refit
from generator.games.gothic.rules.tables import TORPEDOES as TORPEDO_TYPES
from generator.rules.counters import Piece

ORDINARY = Piece("Torpedoes", art=TORPEDOES, figure="30")
SHORT_BURN_SPEED = "40"


def torpedo_pieces(ships: Sequence[ShipProfile]) -> tuple[Piece, ...]:
    """Give the markers for every launcher of a fleet, by type and speed."""
    salvos: Counter[Piece] = Counter()
    for ship in ships:
        launchers = list(_launchers(ship))
        salvos.update(launchers * LAUNCHES)
        for refit in ship.fitted:
            if refit.key == SPECIAL_TORPEDOES:
                salvos.update(_special_salvos(ship, refit, launchers))
    return with_copies(salvos)


def _launchers(ship: ShipProfile) -> Iterator[Piece]:
    """Give a marker for each working torpedo line, and for bays that hold torpedoes or torpedo bombers."""
    for line in ship.armament:
        if line.sort == "torpedoes" and not line.lost:
            speed = (line.range or "").removesuffix(" cm")
            yield ORDINARY._replace(name=_type_name(line, ship.faction), figure=speed)
    for load in bay_loads(ship) if ship.launch_bays else ():
        if load.art == TORPEDOES:
            yield load
        elif load.art == "torpedo_bomber":
            yield ORDINARY


def _type_name(line: WeaponLine, faction: str) -> str:
    if faction == "tyranids":
        return "Boarding"
    return "Missiles" if "gravitic" in line.name.lower() else ORDINARY.name


def _special_salvos(ship: ShipProfile, refit: Refit, launchers: list[Piece]) -> list[Piece]:
    """These are in addition, since the ship keeps its ordinary torpedoes."""
    if refit.types:
        # The type is rolled at the table, and with it the speed.
        return [Piece("Special", art="unrolled")] * len(launchers) * LAUNCHES
    name = refit.name.removesuffix(" torpedoes")
    salvos = [launcher._replace(name=name, art="special") for launcher in launchers]
    if name == TORPEDO_TYPES["short_burn"]["name"]:
        salvos = [salvo._replace(figure=SHORT_BURN_SPEED) for salvo in salvos]
    if refit.single_salvo:
        return [] if ship.condition.crossed(SALVO_FIRED) else salvos[:1]
    return salvos * LAUNCHES
