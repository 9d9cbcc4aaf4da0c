"""Small designs of our own, written as a player would."""

import re
from html import unescape

import yaml

from generator.model.house import NO_HOUSE_RULES
from generator.model.source import Source
from generator.pipeline.conversion.converter import view_of
from generator.pipeline.conversion.house_rules import read_house_rules
from generator.pipeline.printing.references import References
from tests.support.cards import LAYOUT, text_of
from tests.support.units import profile_of, unit_of

CAPITAL_ARMOR = {"nose": 130, "fore_sides": 250, "aft_sides": 1, "aft": 0}
HULLS = {
    "fighter": {"tons": 50, "thrust": 5, "armor": {"nose": 50, "wings": 34, "aft": 22}},
    "small_craft": {"tons": 150, "thrust": 4, "armor": {"nose": 50, "sides": 34, "aft": 1}},
    "dropship": {"tons": 3000, "thrust": 3, "armor": {"nose": 180, "sides": 130, "aft": 104}},
    "jumpship": {"tons": 152_000, "armor": {"nose": 7, "fore_sides": 7, "aft_sides": 6, "aft": 5}},
    "warship": {"tons": 750_000, "thrust": 2, "armor": CAPITAL_ARMOR},
    "station": {"tons": 100_000, "armor": CAPITAL_ARMOR},
}


def design(kind, **keys):
    base = {"kind": kind, "name": "Trial", "heat_sinks": 100, "fuel": 400, **HULLS[kind]}
    if kind != "fighter":
        base["structural_integrity"] = 1 if kind in ("jumpship", "station") else 11
    if kind in ("small_craft", "dropship"):
        base["shape"] = "spheroid"
    return base | keys


def ship(kind="warship", state=None, options=None, **keys):
    """`state` holds a roster's keys for the unit, and `options` those of the conversion."""
    entry = {"kind": "unit", "design": design(kind, **keys), **(state or {})}
    return profile_of(unit_of(yaml.safe_dump(entry, sort_keys=False)), "override-space", **(options or {}))


def bay(*weapons):
    (only,) = ship(weapons={"nose": [{"bay": list(weapons)}]}).bays
    return only


def house(section):
    """The options of a conversion under an `override-space` section of house rules."""
    text = f"kind: house_rules\nname: Ours\noverride-space: {section}"
    return {"house": read_house_rules(Source("house.yaml", text.encode()))}


def back_text(profile):
    cards = LAYOUT.two_sided(profile.template, {"unit": view_of(profile), "backs": True})
    return text_of([card.back for card in cards if card.back])


def reference_text(*profiles, house=NO_HOUSE_RULES, ruleset="override-space"):
    """The words of the reference for these units, or of the whole one, without its pictures and its key."""
    html = References(LAYOUT, house, profiles=profiles).html([ruleset])
    html = re.sub(r'(?s)<(style|svg).*?</\1>|<p class="label">.*?</p>', " ", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
