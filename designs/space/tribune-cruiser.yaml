# A light cruiser. Its armor and structural integrity are in capital points.
kind: warship
name: Tribune Light Cruiser
year: 3061
tons: 640,000
thrust: 3
structural_integrity: 65
heat_sinks: 1500 double
fuel: 10000
armor_type: ferro-carbide
armor: {nose: 124, fore_sides: 112, aft_sides: 104, aft: 88}
weapons:
  nose:
    - {name: 2x NAC/20, shots: 60}
    - {name: 2x AR10, shots: {killer_whale: 10, white_shark: 10, barracuda: 20}}
    - {name: 4x AMS, shots: 240}
  fore_sides:
    - 4x NL45
    - {name: 2x White Shark, shots: 20}
    - 6x ER Large Laser
  broadsides:
    - {name: 2x NAC/30, shots: 60}
    - 2x Medium Naval PPC
  aft_sides:
    - bay: [2x NL45, NL35]
    - {name: 4x AMS, shots: 240}
  aft:
    - 2x NL55
    - {name: Barracuda, shots: 10}
lithium_fusion: yes
docking_collars: 2
grav_decks: [90, 65]
transports:
  - {type: fighter, size: 18, doors: 4}
  - {type: small_craft, size: 4, doors: 2}
  - {type: cargo, size: 42000, doors: 2}
people: {crew: 238, officers: 40, gunners: 52, marines: 28}
life_boats: 24
escape_pods: 24
