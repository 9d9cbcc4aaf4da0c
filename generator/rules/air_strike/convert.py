"""From an aircraft, a launcher or a gauge to its card."""

from generator.model.house import HouseRules
from generator.model.text import dotted
from generator.model.unit import Unit
from generator.rules.air_strike.damage import mark
from generator.rules.air_strike.design import AirUnit, Bomb, Gun, Interceptor, Rocket
from generator.rules.air_strike.figures import figures_for
from generator.rules.air_strike.profile import AirCard
from generator.rules.air_strike.rows import OPPONENTS, Rows
from generator.rules.profile import Profile


def convert(unit: Unit[AirUnit], house: HouseRules) -> list[Profile]:
    design, platform, figures = unit.design, unit.design.platform, figures_for(house)
    rows, marked, is_gauge = Rows(figures), mark(unit, figures), platform.art == "gauge"
    carried = [entry.weapon for entry in platform.weapons]
    bombs = [weapon for weapon in carried if isinstance(weapon, Bomb)]
    rockets = [weapon for weapon in carried if isinstance(weapon, Rocket)]
    missiles = [w._replace(era=w.era or platform.era) for w in carried if isinstance(w, Interceptor)]
    guns = tuple(rows.gun(weapon) for weapon in carried if isinstance(weapon, Gun))
    agility = platform.agility if platform.flies else None
    dropped = any(bomb.delivery == "dropped" for bomb in bombs)
    ordered = any(bomb.delivery == "ordered" for bomb in bombs)

    def rating(name: str, value: int | None, applies: bool) -> int | str | None:
        if value is None:
            return "" if applies else None
        return rows.working.note(name, value, "as listed", "The platform’s or the design’s own figure")

    card = AirCard(
        entry=unit,
        template="air-strike/gauge.yaml" if is_gauge else "air-strike/card.yaml",
        subtitle=dotted([platform.title, platform.era.capitalize(), ", ".join(platform.traits).capitalize()]),
        table=figures,
        platform=platform.title,
        era=platform.era,
        art=platform.art,
        defence=rating("DEF", platform.defence, platform.model),
        agility=rating("AGI", platform.agility, platform.flies),
        hits=rating("Hits", platform.hits, platform.model),
        flies=platform.flies,
        jammer=platform.jammer,
        shelter=platform.shelter,
        called_in=dropped or (platform.called_in and bool(rockets)),
        salvo=platform.salvo,
        delay=(design.delay or figures.missile_delay) if ordered else design.delay,
        contact=rows.contact(platform.link) if platform.link else None,
        bombs=tuple(map(rows.bomb, bombs)),
        rings=rows.rings() if bombs or is_gauge or platform.shelter or platform.link else {},
        incoming=rows.incoming() if platform.shelter else (),
        rockets=tuple(row for rocket in rockets for row in rows.rocket(rocket, platform.hovers)),
        guns=guns,
        aircraft=rows.aircraft() if any(gun.anti_air for gun in guns) else (),
        missiles=tuple(map(rows.missile, missiles)),
        threats=rows.threats(platform) if platform.flies else (),
        dogfights=() if agility is None else tuple(rows.dogfight(agility, other) for other in OPPONENTS),
        tracks=marked.tracks,
        uncounted=marked.uncounted,
        other_damage=marked.other_damage,
        remarks=tuple(filter(None, (platform.note, design.notes))),
        warnings=("Weapon groups mean nothing under these rules.",) if unit.groups else (),
        working=tuple(rows.working.steps),
    )
    return [card]
