"""The designs of `megamek_files`, as a player would type them."""

from tests.support.units import unit_of

HEAD = "model: T-1\nyear: 3040\n"
CREW = "people: {crew: 12, officers: 2, gunners: 3}\nlife_boats: 1\nescape_pods: 4\n"
FIGHTER = f"""kind: fighter
name: Tern
{HEAD}tons: 75
thrust: 6
engine: XL
heat_sinks: 12 double
fuel: 400
armor: {{nose: 50, Left Wing: 40, right-wing: 41, aft: 30}}
weapons:
  aft: ER Large Laser
  wings: Medium Laser, Small Laser (R)
  nose: [{{name: AC/10, ammo: 2}}]
"""
TANK = f"""kind: vehicle
name: Dray
{HEAD}tons: 50
motive: Tracked
cruise: 4
engine: ICE
armor_type: Hardened
armor: {{front: 40, left: 30, right: 31, rear: 20, turret: 35}}
transports: [{{type: troop space, size: 2.5}}]
equipment: {{body: [AC/5 Ammo]}}
weapons: {{turret: [AC/5], right: [SRM-2], left: [MG]}}
"""
DROPSHIP = f"""kind: dropship
name: Tor
{HEAD}{CREW}shape: spheroid
tons: 3000
thrust: 3
structural_integrity: 11
heat_sinks: 80
fuel: 5000
armor: {{nose: 160, left: 150, right: 151, aft: 100}}
transports: [{{type: mech, size: 4, doors: 2}}, {{type: cargo, size: 70.5, doors: 1}}]
weapons:
  left:
    - bay: [Large Laser, Medium Laser]
    - {{name: AC/5, rear: yes, shots: 40}}
  nose: [{{name: LRM-20, count: 2, ammo: 4}}, PPC, PPC]
"""
WARSHIP = f"""kind: warship
name: Lictor
{HEAD}{CREW}tons: 480,000
thrust: 3
structural_integrity: 50
heat_sinks: 900 double
fuel: 6000
lithium_fusion: yes
docking_collars: 2
grav_decks: [70, 90]
armor: {{nose: 70, fore_left: 61, fore_right: 62, aft_left: 53, aft_right: 54, aft: 40}}
transports: [{{type: fighter, size: 12, doors: 2}}]
weapons:
  left_broadside: [NAC/20, {{name: NAC/20 Ammo, shots: 30}}]
  nose: [{{name: AR10, shots: {{Killer Whale: 5, barracuda: 10}}}}]
  fore_left: [2x NL45]
"""
SUIT = f"""kind: battle_armor
name: Tick
{HEAD}tech: Clan
troopers: 5
weight_class: medium
walk: 1
jump: 3
armor: 9
armor_type: fire resistant
weapons:
  right_arm: [ER Small Laser]
  body: [{{name: SRM-2, shots: 2}}]
"""
PLATOON = f"""kind: infantry
name: Fencibles
{HEAD}motive: motorized
squads: 4
squad_size: 7
primary: Laser Rifle
secondary: SRM Launcher (Light)
secondaries_per_squad: 2
field_guns: [{{name: AC/5, ammo: 1}}]
"""
MECH = f"""kind: mech
name: Bailiff
{HEAD}tons: 70
walk: 4
jump: 2
engine: 280 XL
structure: Endo-Steel
heat_sinks: 12 double
armor: {{HD: 9, CT: 30, LT: 22, RT: 23, LA: 20, RA: 21, LL: 24, RL: 25, RTL: 6, RTR: 7, centre torso rear: 8}}
weapons:
  head: [Small Laser]
  right_leg: [SRM-2]
  center_torso: [{{name: Medium Laser, rear: yes}}]
  left_torso: [{{name: LRM-10, ammo: 2}}]
  right_arm: [2x ER PPC]
  left_arm: [Medium Laser]
"""
TWINS = {
    "fighter": FIGHTER,
    "tank": TANK,
    "dropship": DROPSHIP,
    "warship": WARSHIP,
    "suit": SUIT,
    "platoon": PLATOON,
}


def design_of(text):
    return unit_of(text).design


def armed(text, weapons):
    """The same design with other weapons."""
    return f"{text.partition('weapons:')[0]}weapons: {weapons}\n"
