"""Converts an aircraft, a launcher or a gauge into the profile of its card."""

from generator.games.air_strike.condition import build_air_condition
from generator.games.air_strike.design import (
    AirGun,
    AirUnit,
    Bomb,
    CarriedWeapon,
    Interceptor,
    Platform,
    Rocket,
)
from generator.games.air_strike.figures import load_figures
from generator.games.air_strike.profile import AirProfile
from generator.games.air_strike.rows import DefenceRowBuilder, StrikeRowBuilder
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.text import join_with_dots
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.profile import Profile
from generator.rules.rejected_values import unused_groups


def convert(any_unit: Unit[Design], house: HouseRules) -> list[Profile]:
    """Convert an aircraft, a launcher, a radio, a bunker or the gauges into the profile of one card."""
    unit = any_unit.of(AirUnit)
    design, platform = unit.design, unit.design.platform
    figures, working = load_figures(house), CalculationLog()
    strike, defence = StrikeRowBuilder(figures, working), DefenceRowBuilder(figures, working)
    marked = build_air_condition(unit, figures)
    is_gauge = platform.art == "gauge"
    carried = [entry.weapon for entry in platform.weapons]
    bombs = [weapon for weapon in carried if isinstance(weapon, Bomb)]
    rockets = [weapon for weapon in carried if isinstance(weapon, Rocket)]
    missiles = [w._replace(era=w.era or platform.era) for w in carried if isinstance(w, Interceptor)]
    guns = tuple(defence.build_gun_row(weapon) for weapon in carried if isinstance(weapon, AirGun))
    agility = platform.agility if platform.flies else None
    deliveries = {bomb.delivery for bomb in bombs}
    card = AirProfile(
        unit=unit,
        condition=marked.condition,
        rejections=marked.rejections,
        template="air-strike/gauge.yaml" if is_gauge else "air-strike/card.yaml",
        subtitle=_build_subtitle(platform),
        table=figures,
        platform=platform.title,
        era=platform.era,
        art=platform.art,
        defence=_note_rating("DEF", platform.defence, platform.model, working),
        agility=_note_rating("AGI", platform.agility, platform.flies, working),
        hits=_note_rating("Hits", platform.hits, platform.model, working),
        flies=platform.flies,
        jammer=platform.jammer,
        shelter=platform.shelter,
        called_in="dropped" in deliveries or (platform.called_in and bool(rockets)),
        salvo=platform.salvo,
        delay=(design.delay or figures.missile_delay) if "ordered" in deliveries else design.delay,
        contact=strike.build_contact(platform.link) if platform.link else None,
        bombs=tuple(map(strike.build_bomb_row, bombs)),
        rings=strike.build_rings() if bombs or is_gauge or platform.shelter or platform.link else {},
        incoming=strike.list_incoming() if platform.shelter else (),
        rockets=tuple(row for rocket in rockets for row in strike.list_rocket_rows(rocket, platform.hovers)),
        guns=guns,
        aircraft=defence.list_aircraft() if any(gun.anti_air for gun in guns) else (),
        missiles=tuple(map(defence.build_missile_row, missiles)),
        threats=defence.list_threats(platform) if platform.flies else (),
        dogfights=() if agility is None else defence.list_dogfights(agility),
        tracks=marked.tracks,
        uncounted=tuple(each.weapon.name for each in platform.weapons if _is_uncounted(each)),
        other_damage=marked.condition.unboxed,
        remarks=tuple(filter(None, (platform.note, design.notes))),
        warnings=unused_groups(unit),
        working=tuple(working.steps),
    )
    return [card]


def _build_subtitle(platform: Platform) -> str:
    traits = ", ".join(platform.traits)
    return join_with_dots([platform.title, platform.era.capitalize(), traits.capitalize()])


def _note_rating(name: str, value: int | None, applies: bool, working: CalculationLog) -> int | str | None:
    """Note a figure and return it. One that applies and that the rules do not give is a blank to write in."""
    if value is None:
        return "" if applies else None
    return working.note(name, value, "as listed", "The platform’s or the design’s own figure")


def _is_uncounted(carried: CarriedWeapon) -> bool:
    """Tell whether the scenario must say how many there are of a weapon."""
    return carried.number is None and not isinstance(carried.weapon, AirGun)
