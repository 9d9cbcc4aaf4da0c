# The tables of a turn, from Strategic Operations and Total Warfare as the MegaMek project implements them.

# For 2d6 from 2 to 12, by where the attack comes from: the armor facing / the system at risk.
hit_locations:
  Fighters:
    from: [From nose, From aft, From side, Above or below]
    note: Damage the facing in bold. A critical hit strikes the system after it. “Wing” and “side” mean the one toward the attacker.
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
    note: On a ship with no broadsides, read “broadside weapon” as “aft-side weapon”. On a station, ignore K-F drive hits.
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

# What cards and sheets call some of those systems, beside their facing.
short_names:
  fore-side weapon: weapon
  aft-side weapon: weapon
  broadside weapon: broadside bay
  docking collar: collar
  bomb: store

# The thrust that each maneuver costs. Movement is by vectors, so none depends on velocity.
maneuvers: {turn: 1, yaw: 2, end_over: 2, roll: 1, evade: 2}

# `strained` is for each of: over safe thrust, out of control, and a large craft evading.
to_hit: {aft_nose_side: [0, 1, 2], target_still: -2, strained: 2}
# Added to an attack on a unit that evades.
evading: {fighter: 3, small_craft: 2, dropship: 2, jumpship: 1, warship: 1}
# What a point of thrust burns, up to safe thrust and above it.
fuel: {safe: 1, above: 2}
control:
  # Added to the number needed above safe thrust, and after a critical hit in a squadron.
  above_safe: 1
  squadron_critical: 1
  # The failure that brings random movement, which vectors do not have.
  random_movement: 6
  # A unit that is out of control collides on these rolls.
  collision: 11
  large_collision: 10

# The roll on which a fuel hit explodes, and the heat sinks that a weapon of each scale destroys.
fuel_explosion: 10
heat_sinks_lost: {standard: 1, capital: 10}

launch: {per_door: 2, damage_per_point: 10, ruins_door: 2, recovery_places: 2, busy_turns: 5}

# Each firing arc's edges, in degrees clockwise from the nose.
arc_bearings:
  nose: [300, 60]
  left_wing: [300, 0]
  right_wing: [0, 60]
  fore_left: [240, 0]
  fore_right: [0, 120]
  left_broadside: [240, 300]
  right_broadside: [60, 120]
  left_wing_rear: [180, 240]
  right_wing_rear: [120, 180]
  aft_left: [180, 300]
  aft_right: [60, 180]
  aft: [120, 240]

# Rounds that one weapon spends in an attack, by its flag, where that is not one.
rounds_a_shot: {ultra: 2, rotary: 6}
