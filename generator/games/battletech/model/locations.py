"""The locations of vehicles and craft. A 'Mech's are in `mech_structure`.

Armored locations are in the order of MegaMek's armor values, and mounting ones in that of its equipment.
"""

FOUR_SIDES = ("front", "right", "left", "rear")
# A superheavy vehicle's.
SIX_SIDES = ("front", "front_right", "front_left", "rear_right", "rear_left", "rear")
# With no turret, with one and with two.
TURRETS = ((), ("turret",), ("rear_turret", "front_turret"))
VEHICLE_MOUNTING = (
    "body",
    "front",
    "left",
    "front_left",
    "rear_left",
    "right",
    "front_right",
    "rear_right",
    "rear",
    "rotor",
    "turret",
    "front_turret",
    "rear_turret",
)

# A sixth armor value is a main gun's.
PROTOMECH_ARMOR = ("head", "torso", "right_arm", "left_arm", "legs")
PROTOMECH_MOUNTING = ("body", *PROTOMECH_ARMOR, "main_gun")

FIGHTER_ARMOR = ("nose", "right_wing", "left_wing", "aft")
FIGHTER_MOUNTING = ("nose", "left_wing", "right_wing", "aft", "fuselage")

# DropShips and Small Craft.
LANDER_ARMOR = ("nose", "right", "left", "aft")
LANDER_MOUNTING = ("nose", "left", "right", "aft", "hull")

CAPITAL_ARMOR = ("nose", "fore_left", "fore_right", "aft", "aft_left", "aft_right")
CAPITAL_MOUNTING = (*CAPITAL_ARMOR, "hull")
WARSHIP_MOUNTING = (*CAPITAL_MOUNTING, "left_broadside", "right_broadside")
