# Which rules of play.yaml the reference sheet prints, and where.

# Sorts of unit, by their kinds. A pack's sheet has only the rules for the sorts that are in the pack.
sorts:
  mech: [mech]
  vehicle: [vehicle, vtol]
  protomech: [protomech]
  flier: [fighter, conventional_fighter, small_craft]
  fighter: [fighter, conventional_fighter]
  small_craft: [small_craft]
  dropship: [dropship]
  craft: [fighter, conventional_fighter, small_craft, dropship]
  battle_armor: [battle_armor]
  infantry: [infantry]
  troops: [battle_armor, infantry]
  mover: [mech, vehicle, vtol, protomech, battle_armor, infantry]
  machine: [mech, vehicle, vtol, protomech, fighter, conventional_fighter, small_craft, dropship]
  critical: [mech, vehicle, vtol, fighter, conventional_fighter, small_craft, dropship]
  engined: [mech, fighter]
  slowed: [mech, vehicle, vtol]
  hot: [mech, fighter, small_craft, dropship]
  any: [mech, vehicle, vtol, protomech, fighter, conventional_fighter, small_craft, dropship, battle_armor, infantry]

# The sorts whose own rules stand together after the turn, and in which chapter.
chapters:
  {flier: fliers, fighter: fliers, small_craft: fliers, dropship: dropships, protomech: protomechs, troops: troops,
   battle_armor: troops, infantry: troops}

# Each rule has its key, the sort that it is for, and any lead that replaces its own.
sections:
  round: [[initiative, any], [phases, any]]
  movement:
    [[move, mover], [sprint, mover], [standing_still, mover], [standing_up, mech, Fallen ’Mech], [flight, flier],
     [grounded, dropship]]
  attacks:
    [[physical, mech], [turret, vehicle], [frenzy, protomech], [bomb_limits, fighter], [bombs, fighter],
     [platoon_fire, infantry, Infantry fire], [squad_fire, battle_armor, Battle armor fire], [small_arms, battle_armor],
     [anti_mech, troops]]
  damage:
    [[plain_hit, machine, Location], [mech_behind, mech, ’Mech hit from behind],
     [vehicle_behind, vehicle, Vehicle hit from behind], [limb_lost, mech], [protomech_limb, protomech], [facings, craft],
     [platoon_damage, infantry, Infantry hit], [squad_damage, battle_armor, Battle armor hit]]
  checks:
    [[mech_check, mech, ’Mech], [vehicle_check, vehicle, Vehicle], [fighter_check, craft, Craft],
     [protomech_check, protomech, Critical hits]]
  effects:
    [[ammo, critical], [weapon, critical], [gyro, mech], [engine, engined], [slowed, slowed, "Actuator, motive"],
     [crew_hit, critical, Pilot or crew hit], [stunned, vehicle], [avionics, flier], [fuel, flier], [bomb, flier],
     [ship_engine, small_craft, Small Craft engine], [aiming_systems, dropship], [ship_engine, dropship], [fuel, dropship],
     [holds, dropship], [flight_systems, dropship]]
  end_phase:
    [[heat, hot], [heat_steps, hot], [any_shutdown, hot], [mech_piloting, mech, ’Mech piloting check],
     [fighter_piloting, flier], [consciousness, machine, Pilot or crew], [platoon_losses, infantry, Infantry losses]]
  destroyed:
    [[mech_crippled, mech, ’Mech crippled], [vehicle_crippled, vehicle, Vehicle crippled],
     [mech_destroyed, mech, ’Mech destroyed],
     [vehicle_destroyed, vehicle, Vehicle destroyed], [fighter_destroyed, fighter, Fighter destroyed],
     [lander_destroyed, small_craft, Small Craft destroyed], [lander_destroyed, dropship], [protomech_destroyed, protomech],
     [troops_destroyed, troops]]

# The sort that each line of the to-hit sum is for, if it is not for any.
modifiers: {stood_still: mover, ground_move: mover, jumped: mover, grounded: dropship, hot: hot, stunned: vehicle, anti_mech: troops}

# Each row of the 1d6 critical table, with its sort.
critical_tables:
  torso: [Torso, mech]
  arm: [Arm, mech]
  leg: [Leg, mech]
  front: ["Front, turret", vehicle]
  side: [Side, vehicle]
  rear: [Rear, vehicle]

# What stands in the rules where a back has one unit's own figures.
any_unit:
  crew: pilot
  Crew: Pilot
  attacks: Punch, kick or melee weapon
  damage: the damage on its row
  rotor: ", except in a rotor"
  threshold: its Threshold
  sinks: Sinks
  skill: Piloting + pilot hits
  blows: kick, charge or death from above
  falls: ""
  unloaded: the Thrust and TMM that are marked “empty”
  vitals: head or torso
