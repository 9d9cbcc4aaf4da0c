# A Clan OmniMech. In a Clan design, a bare name is the Clan weapon.
kind: mech
name: Sleet
model: Prime
year: 3050
tech: clan
omni: yes
tons: 65
walk: 5
heat_sinks: 16 double
engine: XL
structure: endo steel
armor_type: ferro-fibrous
armor:
  head: 9
  center_torso: 30
  center_torso_rear: 9
  side_torsos: 22
  side_torsos_rear: 8
  arms: 20
  legs: 26
weapons:
  arms: [ER Large Laser, Medium Pulse Laser]
  left_torso:
    - {name: LRM-15, ammo: 2}
  right_torso:
    - {name: Streak SRM-6, ammo: 1}
  center_torso: [ER Small Laser]
