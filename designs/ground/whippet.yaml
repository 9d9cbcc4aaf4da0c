# A light scout that spots for the lance and jumps clear of what it finds.
kind: mech
name: Whippet
model: WPT-2S
year: 3052
tons: 30
walk: 7
jump: 6
heat_sinks: 10 double
structure: endo steel
armor:
  head: 8
  center_torso: 13
  center_torso_rear: 4
  side_torsos: 10
  side_torsos_rear: 3
  arms: 8
  legs: 13
weapons:
  arms: [Medium Laser]
  center_torso: [Small Laser]
equipment:
  head: [TAG]
  left_torso: [Beagle Active Probe]
