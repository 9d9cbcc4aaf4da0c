# Figures that only the reference sheet prints, from Strategic Operations and Total Warfare as the
# MegaMek project implements them.

# For 2d6 from 2 to 12, by where the attack comes from: the armor facing / the system at risk.
hit_locations:
  Fighters:
    from: [From nose, From aft, From side, Above or below]
    note: The armor facing is in bold, then the system at risk. “Wing” and “side” are those that face the attack.
    rolls:
      - [nose / weapon, aft / weapon, nose / weapon, nose / weapon]
      - [nose / sensors, aft / heat sink, wing / gear, wing / gear]
      - [R wing / heat sink, R wing / fuel, nose / sensors, nose / sensors]
      - [R wing / weapon, R wing / weapon, nose / crew, nose / crew]
      - [nose / avionics, aft / engine, wing / weapon, wing / weapon]
      - [nose / control, aft / control, wing / avionics, nose / avionics]
      - [nose / FCS, aft / engine, wing / bomb, wing / weapon]
      - [L wing / weapon, L wing / weapon, aft / control, aft / control]
      - [L wing / heat sink, L wing / fuel, aft / engine, aft / engine]
      - [nose / gear, aft / heat sink, wing / gear, wing / gear]
      - [nose / weapon, aft / weapon, aft / weapon, aft / weapon]
  DropShips and Small Craft:
    from: [From nose, From aft, "Side, above or below"]
    note: "From above or below, roll 1d6 for the side: 1–3 right, 4–6 left."
    rolls:
      - [nose / crew, aft / life support, nose / weapon]
      - [nose / avionics, aft / control, nose / FCS]
      - [right / weapon, right / weapon, nose / sensors]
      - [right / thruster, right / door, side / thruster]
      - [nose / FCS, aft / engine, side / cargo]
      - [nose / weapon, aft / weapon, side / weapon]
      - [nose / control, aft / docking collar, side / door]
      - [left / thruster, left / door, side / thruster]
      - [left / weapon, left / weapon, aft / avionics]
      - [nose / sensors, aft / gear, aft / engine]
      - [nose / K-F boom, aft / fuel, aft / weapon]
  JumpShips, WarShips and stations:
    from: [From nose, From aft, From side]
    note: Without broadsides, a side 7 risks an aft-side weapon. Stations ignore K-F hits.
    rolls:
      - [nose / life support, aft / fuel, nose / avionics]
      - [nose / control, aft / avionics, fore side / sensors]
      - [fore-right / weapon, aft-right / weapon, fore side / fore-side weapon]
      - [fore-right / thruster, aft-right / thruster, fore side / docking collar]
      - [nose / CIC, aft / engine, fore side / K-F drive]
      - [nose / weapon, aft / weapon, aft side / broadside weapon]
      - [nose / sensors, aft / engine, aft side / grav deck]
      - [fore-left / thruster, aft-left / thruster, aft side / door]
      - [fore-left / weapon, aft-left / weapon, aft side / aft-side weapon]
      - [nose / crew, aft / control, aft / cargo]
      - [nose / K-F drive, aft / K-F drive, aft / engine]

# Degrees clockwise from the nose.
arcs:
  - [Nose, all, 300–60]
  - [Aft, all, 120–240]
  - ["Left, right wing", aerodynes, "300–360, 0–60"]
  - [Their rear arcs, aerodynes, "180–240, 120–180"]
  - ["Fore left, right", "spheroids, capital ships", "240–360, 0–120"]
  - ["Aft left, right", "spheroids, capital ships", "180–300, 60–180"]
  - ["Left, right broadside", WarShips, "240–300, 60–120"]

# The thrust to turn one hexside, by velocity. Each point of velocity beyond the last adds 1.
turning: {0–2: 1, 3–5: 2, 6–7: 3, 8–9: 4, "10": 5, "11": 6}

attack_modifiers:
  Against the aft; nose; side: [0, 1, 2]
  Target at velocity 0: [-2]
  Attacker over safe thrust; out of control: [2, 2]
  Attacker is a large craft evading (smaller ones cannot fire): [2]

other_criticals:
  Weapon: One weapon there is lost; on a large craft, one bay
  Control: Make a control roll
  Fuel: Explodes on 10+
  Heat sink: Lose 1, or 10 to a capital weapon
  Bomb: Lose one store
  Door, collar, grav deck: Lose one
  Cargo: Part of it is lost
  K-F drive: Lose 1 K-F integrity

# One launcher of each kind, by its ammunition in the equipment table.
capital_missiles:
  Barracuda: Ammo Barracuda
  White Shark: Ammo White Shark
  Killer Whale: Ammo Killer Whale
  Kraken: Ammo Kraken
  Piranha: Ammo Piranha
  Stingray: Ammo Stingray
  Swordfish: Ammo Swordfish
  Manta Ray: Ammo Manta Ray
  Santa Anna (nuclear): Ammo Santa Anna
  Peacemaker (nuclear): Ammo Peacemaker

# In space hexes: how far each detects, and within what it gives a firing solution without a roll.
sensors:
  - [Radar, "fighters, Small Craft", 555, 55]
  - ["Optical, thermal", "fighters, Small Craft", 139, 14]
  - [Radar, large craft, 5555, 555]
  - ["Optical, thermal", large craft, 1388, 139]
  - [ESM, military large craft, 5555, never]

launch: {per_door: 2, damage_per_point: 10, recovery_places: 2, busy_turns: 5}
