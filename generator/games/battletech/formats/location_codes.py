"""MegaMek's abbreviations of locations, and how a 'Mech's locations lie side by side."""

# Those of vehicles and craft, as record sheets have them.
LOCATION_ABBREVIATIONS = {
    "bd": "body",
    "fr": "front",
    "rs": "right",
    "ls": "left",
    "rr": "rear",
    "frrs": "front_right",
    "frls": "front_left",
    "rrrs": "rear_right",
    "rrls": "rear_left",
    "ro": "rotor",
    "tu": "turret",
    "ft": "front_turret",
    "rt": "rear_turret",
    "nos": "nose",
    "lwg": "left_wing",
    "rwg": "right_wing",
    "fslg": "fuselage",
    "fls": "fore_left",
    "frs": "fore_right",
    "als": "aft_left",
    "ars": "aft_right",
    "lbs": "left_broadside",
    "rbs": "right_broadside",
}

# A 'Mech's, as an `.mtf` file has them.
MECH_LOCATION_CODES = {
    "head": "hd",
    "center_torso": "ct",
    "left_torso": "lt",
    "right_torso": "rt",
    "center_leg": "cl",
    "left_arm": "la",
    "right_arm": "ra",
    "left_leg": "ll",
    "right_leg": "rl",
    "front_left_leg": "fll",
    "front_right_leg": "frl",
    "rear_left_leg": "rll",
    "rear_right_leg": "rrl",
    "center_torso_rear": "rtc",
    "left_torso_rear": "rtl",
    "right_torso_rear": "rtr",
}
# Left to right across the 'Mech. A weapon may run on only into the next column.
MECH_COLUMNS = {
    **dict.fromkeys(("left_leg", "rear_left_leg", "front_left_leg", "left_arm"), 0),
    "left_torso": 1,
    **dict.fromkeys(("head", "center_leg", "center_torso"), 2),
    "right_torso": 3,
    **dict.fromkeys(("right_arm", "front_right_leg", "rear_right_leg", "right_leg"), 4),
}
