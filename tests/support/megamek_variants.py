"""MegaMek files of invented designs, one for each oddity that a design can have."""

from tests.support.megamek_files import (
    BLK_FILES,
    DROPSHIP,
    FIGHTER,
    MECH_SLOTS,
    PLATOON,
    SUIT,
    TANK,
    WARSHIP,
    blk,
    equipment,
    mtf,
)

PROTOMECH = {
    **{"UnitType": "ProtoMek", "Name": "Imp", "type": "Clan Level 2", "motion_type": "Biped"},
    **{"cruiseMP": 5, "jumpingMP": 2, "armor": [3, 9, 2, 2, 5, 1], "tonnage": 6},
    **equipment(
        body=["Clan Ammo SRM-2 (10)", *["ProtomechJumpJet"] * 2],
        torso=["CLSRM2"],
        main_gun=["CLERSmallLaser"],
    ),
}
ARMS_GONE = {"Right Arm Equipment": None, "Main Gun Equipment": None}
USUAL_SLOTS = {
    "Left Leg": ["Jump Jet"] * 2,
    "Left Torso": [*["Fusion Engine"] * 3, *MECH_SLOTS["Left Torso"]],
}


def mech(keys=None, slots=None):
    return mtf(keys, USUAL_SLOTS | (slots or {}))


MECHS = {
    "plain": mech(),
    "quirks": mech({"quirk": "command_mech", "weaponquirk": "accurate:LA:1:Medium Laser"}),
    "improved jets": mech(slots={"Left Leg": ["Improved Jump Jet"] * 4}),
    "explosive jets": mech(slots={"Left Leg": ["ISPrototypeImprovedJumpJet"] * 2}),
    "more jets than jump": mech(slots={"Left Leg": ["Jump Jet"] * 3}),
    "no jets": mech(slots={"Left Leg": []}),
    "umus": mech(slots={"Left Leg": ["UMU"] * 2}),
    "split gun": mech(
        slots={
            "Left Arm": ["ISGaussRifle"] * 4,
            "Left Torso": [*["ISGaussRifle", "Fusion Engine"] * 3, "ISCASEII"],
        }
    ),
    "armored parts": mech(
        slots={
            "Left Torso": ["Fusion Engine (ARMORED)"] * 3,
            "Center Torso": [*["Fusion Engine (ARMORED)"] * 6, *["Gyro (ARMORED)"] * 4],
            "Right Torso": ["Hatchet (ARMORED)"] * 5,
            "Head": ["Cockpit (ARMORED)", "Small Laser (ARMORED)"],
        }
    ),
    "small engine": mech(slots=dict.fromkeys(("Left Torso", "Right Torso"), ["Fusion Engine"] * 2)),
    "odd sink": mech({"heat sinks": "10 Single"}, {"Right Torso": ["ISDoubleHeatSinkPrototype"] * 3}),
    "one aid for two": mech(slots={"Right Torso": ["SRM 2", "LRM 5", "SRM 2", "ISArtemisIV", "ISArtemisIV"]}),
    "insulator": mech(slots={"Right Torso": ["Small Laser", "ISLaserInsulator", "Medium Laser"]}),
    "fuel": mech(slots={"Right Torso": ["Extended Fuel Tank"] * 3}),
    "industrial": mech({"cockpit": "Industrial Cockpit (AFC)", "heat sink kit": "RISC"}),
    "lam": mech({"Config": "LAM", "lam": "Bimodal"}),
    "frankenmek": mech({"LA structure": 40}),
    "patchwork": mech({"armor": "Patchwork", "LA armor": "Hardened(Inner Sphere):20"}),
    "mixed": mech(
        {"techbase": "Mixed (Clan Chassis)"}, {"Right Torso": ["CLERMediumLaser", "ISERMediumLaser"]}
    ),
}
OTHERS = {
    **{name: blk(blocks) for name, blocks in BLK_FILES.items()},
    "protomech": blk(PROTOMECH),
    "quad protomech": blk(PROTOMECH | ARMS_GONE, motion_type="Quad", armor=[3, 9, 0, 0, 8]),
    "vtol": blk(TANK, UnitType="VTOL", motion_type="VTOL", tonnage=20, armor=[9, 8, 8, 7, 2, 5]),
    "dump truck": blk(TANK | equipment(rear=["Dumper (Rear)"]), UnitType="SupportTank", armor_type=46),
    "conventional": blk(FIGHTER, UnitType="ConvFighter", heatsinks=0, tonnage=40),
    "gear first": blk(FIGHTER | equipment(nose=["ISGuardianECMSuite", "PPC"]), cockpit_type=1),
    "small craft": blk(DROPSHIP, UnitType="SmallCraft", tonnage=200),
    "spare rounds": blk(DROPSHIP | equipment(nose=["(B) LRM 20", "IS Ammo LRM-15:16"])),
    "jumpship": blk(WARSHIP | {"Left Broadsides Equipment": None}, UnitType="Jumpship", grav_deck=1),
    "station": blk(WARSHIP | {"Left Broadsides Equipment": None}, UnitType="SpaceStation", SafeThrust=0),
    "stealth suit": blk(SUIT | equipment(trooper_2=["CLBAFlamer"]), armor_type=33),
    "grounded suit": blk(
        SUIT | equipment(point=["CLBASRM2:Body", "BABattleClaw:LA"]), type="IS", jumpingMP=0
    ),
    "hulk": blk(WARSHIP, SafeThrust=0, structural_integrity=1),
    "bare platoon": blk(PLATOON, armordivisor="2.0", sneakcamo="true", specialization=192, antimek=4),
    "cyborgs": blk(PLATOON, motion_type="Beast:Horse", augmentation="dermal_armor"),
    "own beast": blk(PLATOON, motion_type="Beast:Custom:Roc,LARGE,1.0,5,VTOL,0,0,2.0,0,1,0"),
}
FILES = {f"{name}.mtf": text for name, text in MECHS.items()} | {
    f"{name}.blk": text for name, text in OTHERS.items()
}
