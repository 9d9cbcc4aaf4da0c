"""From an aircraft, a launcher or a gauge to its card."""

from generator.games.air_strike.condition import build_air_condition
from generator.games.air_strike.design import AirUnit, Bomb, CarriedWeapon, Gun, Interceptor, Platform, Rocket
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
    """Make the card of an aircraft, a launcher, a radio or a bunker, or the sheet of gauges."""
    unit = any_unit.of(AirUnit)
    design, platform, figures, working = (
        unit.design,
        unit.design.platform,
        load_figures(house),
        CalculationLog(),
    )
    strike, defence = StrikeRowBuilder(figures, working), DefenceRowBuilder(figures, working)
    judged, is_gauge = build_air_condition(unit, figures), platform.art == "gauge"
    carried = [entry.weapon for entry in platform.weapons]
    bombs = [weapon for weapon in carried if isinstance(weapon, Bomb)]
    rockets = [weapon for weapon in carried if isinstance(weapon, Rocket)]
    missiles = [w._replace(era=w.era or platform.era) for w in carried if isinstance(w, Interceptor)]
    guns = tuple(defence.gun(weapon) for weapon in carried if isinstance(weapon, Gun))
    agility = platform.agility if platform.flies else None
    deliveries = {bomb.delivery for bomb in bombs}
    card = AirProfile(
        unit=unit,
        condition=judged.condition,
        rejections=judged.rejections,
        template="air-strike/gauge.yaml" if is_gauge else "air-strike/card.yaml",
        subtitle=_subtitle(platform),
        table=figures,
        platform=platform.title,
        era=platform.era,
        art=platform.art,
        defence=_rating("DEF", platform.defence, platform.model, working),
        agility=_rating("AGI", platform.agility, platform.flies, working),
        hits=_rating("Hits", platform.hits, platform.model, working),
        flies=platform.flies,
        jammer=platform.jammer,
        shelter=platform.shelter,
        called_in="dropped" in deliveries or (platform.called_in and bool(rockets)),
        salvo=platform.salvo,
        delay=(design.delay or figures.missile_delay) if "ordered" in deliveries else design.delay,
        contact=strike.contact(platform.link) if platform.link else None,
        bombs=tuple(map(strike.bomb, bombs)),
        rings=strike.rings() if bombs or is_gauge or platform.shelter or platform.link else {},
        incoming=strike.incoming() if platform.shelter else (),
        rockets=tuple(row for rocket in rockets for row in strike.rocket(rocket, platform.hovers)),
        guns=guns,
        aircraft=defence.aircraft() if any(gun.anti_air for gun in guns) else (),
        missiles=tuple(map(defence.missile, missiles)),
        threats=defence.threats(platform) if platform.flies else (),
        dogfights=() if agility is None else defence.dogfights(agility),
        tracks=judged.tracks,
        uncounted=tuple(each.weapon.name for each in platform.weapons if _is_uncounted(each)),
        other_damage=judged.condition.unboxed,
        remarks=tuple(filter(None, (platform.note, design.notes))),
        warnings=unused_groups(unit),
        working=tuple(working.steps),
    )
    return [card]


def _subtitle(platform: Platform) -> str:
    traits = ", ".join(platform.traits)
    return join_with_dots([platform.title, platform.era.capitalize(), traits.capitalize()])


def _rating(name: str, value: int | None, applies: bool, working: CalculationLog) -> int | str | None:
    """Give a figure, or a blank to write in where it applies and the rules give none."""
    if value is None:
        return "" if applies else None
    return working.note(name, value, "as listed", "The platform’s or the design’s own figure")


def _is_uncounted(carried: CarriedWeapon) -> bool:
    """The scenario says how many there are of such a weapon."""
    return carried.number is None and not isinstance(carried.weapon, Gun)
