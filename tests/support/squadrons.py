"""Fighters of our own, and squadrons of them."""

from dataclasses import replace

from generator.model.damage import Damage
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.squadrons import as_squadrons
from tests.support.units import unit_of

GUNS = "{nose: [PPC], wings: [2x Large Laser], aft: [Medium Laser]}"


def fighter(name="Auk", tons=100, thrust=5, armor=60, fuel=400, weapons=GUNS, **state):
    text = f"""
        kind: fighter
        name: {name}
        tons: {tons}
        thrust: {thrust}
        heat_sinks: 10 double
        fuel: {fuel}
        armor: {{nose: {armor}, wings: {armor}, aft: {armor}}}
        weapons: {weapons}
    """
    return replace(unit_of(text), **state)


def hurt(**damage):
    return fighter(damage=Damage(**damage))


def squadrons(*members, **state):
    return Converter().convert(replace(as_squadrons(members, "Gold").units[0], **state))


def squadron(*members, **state):
    (profile,) = squadrons(*members, **state)
    return profile
