# The figures that more than one BattleTech ruleset uses.

# Native figures are divided by these. Each ruleset's section of a house rules file may change them.
divisors: {damage: 3, heat: 5}
# Standard points in one capital point.
capital_point: 10
# The least MP for each TMM step from 1 up.
tmm_steps: [3, 5, 7, 10, 18]

# From heat 0 up. A fighter loses thrust where others lose move, and there is no TMM to lose in space.
heat_scale:
  - No effect
  - −2 {move}{tmm_loss}
  - +1 ranged attacks
  - Shutdown; avoid 8+
  - Ammo blast; avoid 8+
  - Automatic shutdown
short_heat_scale: [heat, "−2 {move}{tmm_loss}", +1 to; hit, shut; 8+, ammo; 8+, shut; down]
tmm_loss: ; −1 TMM

# The kinds of armor that bear on play, and their names on a card.
special_armor:
  hardened: Hardened Armor
  ferro_lamellor: Ferro-Lam Armor
  reflective: Reflective Armor
  reactive: Reactive Armor
  ballistic_reinforced: Ballistic-Reinforced Armor
  stealth: Stealth Armor
  fire_resistant: Fire Resistant Armor
  mimetic: Mimetic Armor
  anti_penetrative_ablation: Anti-Penetrative Ablation Armor
  heat_dissipating: Heat-Dissipating Armor
  impact_resistant: Impact-Resistant Armor

# The critical tracks of aerospace craft, from Strategic Operations. `steps` has the figure of each box, or
# null where the system is destroyed. `system` is the name under which a roster records hits.
criticals:
  - {system: avionics, label: Avionics, steps: [1, 2, 5], effect: added to control rolls,
     kinds: [fighter, small_craft, dropship, jumpship, warship, station]}
  - {system: sensors, label: Sensors, steps: [1, 2, 5], effect: added to attacks,
     kinds: [fighter, small_craft, dropship, jumpship, warship, station]}
  - {system: fcs, label: FCS, steps: [2, 4, null], effect: added to attacks,
     kinds: [fighter, small_craft, dropship]}
  - {system: cic, label: CIC, steps: [2, 4, null], effect: added to attacks,
     kinds: [jumpship, warship, station]}
  - {system: life_support, label: Life support, steps: [2], effect: added to control rolls,
     kinds: [fighter, small_craft, dropship, jumpship, warship, station]}
  - {system: left_thruster, label: Left thruster, steps: [1, 2, 3, null], effect: extra thrust to turn,
     kinds: [small_craft, dropship, jumpship, warship, station]}
  - {system: right_thruster, label: Right thruster, steps: [1, 2, 3, null], effect: extra thrust to turn,
     kinds: [small_craft, dropship, jumpship, warship, station]}
  - {system: engine, label: Engine, steps: [-2, -4, null], effect: safe thrust lost,
     kinds: [fighter, small_craft]}
  - {system: engine, label: Engine, steps: [-1, -2, -3, -4, -5, null], effect: safe thrust lost,
     kinds: [dropship, jumpship, warship]}
  - {system: crew, label: Pilot, steps: [1, 2, 3, 4, 5, null], effect: added to attacks and control rolls,
     kinds: [fighter]}
  - {system: crew, label: Crew, steps: [1, 2, 3, 4, 5, null], effect: added to attacks and control rolls,
     kinds: [small_craft, dropship, jumpship, warship, station]}
  - {system: landing_gear, label: Gear, steps: [5], effect: added to landing rolls,
     kinds: [fighter, small_craft, dropship]}
  - {system: kf_boom, label: K-F boom, steps: [null], effect: destroyed, kinds: [dropship]}
  - {system: docking_collar, label: Collar, steps: [null], effect: destroyed, kinds: [dropship]}
