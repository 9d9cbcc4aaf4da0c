# The critical tracks of aerospace craft, from Strategic Operations. `steps` has the figure of each box, or
# null where the system is destroyed. `system` is the name under which a roster records hits.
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
