"""Invented campaigns, written as MekHQ writes them."""

from tests.support.megamek_files import TANK, blk, mtf
from tests.support.mul_files import armor, entity, location

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
SKILLS = ("Gunnery/Mek", "Piloting/Mek", "Gunnery/Vehicle", "Piloting/Ground Vehicle", "Small Arms")
SKILLS += ("Archery", "Demolitions")


def tags(**texts):
    return "".join(f"<{tag}>{text}</{tag}>\n" for tag, text in texts.items())


def person(name, skills=None, **more):
    learnt = "".join(
        tags(skill=tags(type=kind, level=level, bonus=0)) for kind, level in (skills or {}).items()
    )
    return f'<person id="{name}">{tags(givenName=name, surname="Roe", **more)}{learnt}</person>\n'


def unit(key, inner=None, drivers=(), gunners=(), **more):
    seats = [*(tags(driverId=name) for name in drivers), *(tags(gunnerId=name) for name in gunners)]
    return f'<unit id="{key}">{inner or entity()}{"".join(seats)}{tags(**more)}</unit>\n'


def formation(name, members=(), *inner):
    units = "".join(f'<unit id="{key}"/>' for key in members)
    return (
        f'<formation id="{name}">{tags(name=name, units=units, subFormations="".join(inner))}</formation>\n'
    )


def custom(name, suffix, text):
    return tags(custom=tags(name=name, **{suffix: f"<![CDATA[{text}]]>"}))


def campaign(units, people="", formations="", more=""):
    sections = tags(
        info=tags(name="Roe's Rovers", calendar="3040-02-01"),
        units=units,
        humanResources=tags(personnel=people, personnelMarket=person("Applicant")),
        formations=formations,
        skillTypes="".join(tags(skillType=tags(name=name, target=8)) for name in SKILLS),
        unitMarket=tags(unit=entity(chassis="For sale")),
    )
    customs = custom("Bailiff T-1", "mtf", mtf()) + custom("Dray T-1", "blk", blk(TANK))
    return f'{DECLARATION}\n<campaign version="0.51.00">\n{sections}{customs}{more}</campaign>'


def in_earlier_layout(text):
    text = text.replace("<humanResources>", "").replace("</humanResources>", "").replace("/Mek", "/Mech")
    return text.replace("subFormations", "subforces").replace("formation", "force")


ROVERS = campaign(
    unit("spare")
    + unit("tank", entity(chassis="Dray"), ["Di"], ["Gil", "Gus", "Hal"], formationId="Tracks")
    + unit("second")
    + unit("first", entity(location(0, armor(2)), quirks="cowl"), ["Zoë"], ["Zoë"], fluffName="Old Nick"),
    person(
        "Zoë",
        {"Gunnery/Mek": 5, "Piloting/Mek": 4, "Gunnery/Vehicle": 1},
        **{"callsign": "Kite", "hits": 2, "advantages": "sniper", "atowAttributes": tags(edge=1)},
    )
    + person("Di", {"Piloting/Ground Vehicle": 3}, rank=1)
    + person("Gil", {"Gunnery/Vehicle": 4}, rank=5)
    + person("Gus", {"Gunnery/Vehicle": 5})
    + person("Hal", {"Gunnery/Vehicle": 0}, hits=1),
    formation(
        "All", (), formation("Company", (), formation("Lance", ["first", "second"])), formation("Tracks")
    ),
)
