"""The weapons and platforms that the rules name, a design made from them, and its facts for the library."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from generator.model.design import Design
from generator.model.records import record
from generator.model.resources import data_file
from generator.model.text import join_counts, join_figures

OLD = "1970s"
MODERN = "modern"
TRAITS = ("low", "fast", "small")


class Bomb(NamedTuple):
    """A bomb or a guided missile, which scatters and has a blast."""

    name: str
    # `dropped` by an aircraft, `ordered` from afar, or `timed` before the game.
    delivery: str
    scatter: int
    fails_on: int | None = None
    # Whether a computer link can order it, as well as a radio.
    guided: bool = False


class Rocket(NamedTuple):
    """A rocket or a helicopter's missile, which rolls to hit."""

    name: str
    to_hit: int
    strength: int
    blast: int
    nearest: int
    furthest: int
    load: int
    aimed: bool
    keep_sight: bool = False


class AirGun(NamedTuple):
    """A gun. A figure that is None comes from the core rules."""

    name: str
    range: int | None = None
    to_hit: int | None = None
    strength: int | None = None
    anti_air: bool = True
    # A range that holds only against aircraft.
    air_range: int | None = None


class Interceptor(NamedTuple):
    """A missile that attacks aircraft."""

    name: str
    tracking: int
    era: str = ""
    nuclear: bool = False
    heat_seeking: bool = False
    airborne: bool = False


Weapon = Bomb | Rocket | AirGun | Interceptor
FAMILIES: dict[str, Any] = {"bombs": Bomb, "rockets": Rocket, "guns": AirGun, "interceptors": Interceptor}


class CarriedWeapon(NamedTuple):
    """A weapon on a platform."""

    key: str
    weapon: Weapon
    # None where the scenario says how many.
    number: int | None


class Platform(NamedTuple):
    """An aircraft, a launcher, a radio, a bunker or the gauges."""

    title: str
    art: str
    era: str = ""
    defence: int | None = None
    agility: int | None = None
    hits: int | None = None
    # Those of TRAITS that make it harder to track.
    traits: tuple[str, ...] = ()
    weapons: tuple[CarriedWeapon, ...] = ()
    # Whether it can be shot at, and so has a DEF and Hits.
    model: bool = True
    flies: bool = False
    called_in: bool = False
    hovers: bool = False
    # So large that tracking it is automatic.
    huge: bool = False
    jammer: bool = False
    engine: bool = True
    shelter: bool = False
    salvo: int | None = None
    link: str = ""
    note: str = ""


@record
class AirUnit(Design):
    """A design: a platform, with any changes made to it."""

    platform: Platform
    # Turns until a guided missile arrives.
    delay: int | None = None
    notes: str = ""
    other_names: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that it can be found by."""
        return (self.name, *self.other_names)


@cache
def load_weapons() -> Mapping[str, tuple[str, Weapon]]:
    """Load each weapon and its own key, by every name that it has."""
    found: dict[str, tuple[str, Weapon]] = {}
    for family, entries in data_file(__package__, "weapons.yaml").items():
        for key, entry in entries.items():
            names = key, *entry.pop("also", ())
            found |= dict.fromkeys(names, (key, FAMILIES[family](**entry)))
    return found


def list_weapons_by_key() -> dict[str, Weapon]:
    """List each weapon once, by its own key."""
    return dict(load_weapons().values())


def build_carried_weapon(name: str, count: int | None = None) -> CarriedWeapon:
    """Look up a weapon to carry. Rockets come in their usual load unless counted."""
    key, weapon = load_weapons()[name]
    return CarriedWeapon(key, weapon, weapon.load if count is None and isinstance(weapon, Rocket) else count)


@cache
def load_platforms() -> Mapping[str, Platform]:
    """Load each platform, by every name that it has."""
    found: dict[str, Platform] = {}
    for key, entry in data_file(__package__, "platforms.yaml").items():
        names = key, *entry.pop("also", ())
        entry["traits"] = tuple(entry.get("traits", ()))
        entry["weapons"] = tuple(build_carried_weapon(**weapon) for weapon in entry.get("weapons", ()))
        found |= dict.fromkeys(names, Platform(**entry))
    return found


def list_facts(design: Design) -> Iterator[tuple[str, str]]:
    """Yield the label and the text of each fact that `cardwright library show` prints."""
    assert isinstance(design, AirUnit)
    platform = design.platform
    yield "Figures", join_figures({"DEF": platform.defence, "AGI": platform.agility, "Hits": platform.hits})
    yield "Weapons", join_counts((each.weapon.name, each.number or 1) for each in platform.weapons)
