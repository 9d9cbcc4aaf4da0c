# The figures of Override's unit conversion, by Death From Above Wargaming. See also troops.yaml.

# House rules may change any of these. Those of damage and heat are in ../../common/constants.yaml.
divisors:
  torso_armor: 6
  torso_structure: 7
  limb_armor: 3
  limb_structure: 3
  vehicle_armor: 4
  vehicle_structure: 3
  fighter_armor: 4
  fighter_structure: 3
  threshold: 30
  troop_armor: 4
  punch: 30
  kick: 15

# The least TW armor for each head pip from 2 up.
head_steps: [3, 6, 8]

# What multiplies walking MP with no booster, with MASC or a supercharger, and with both.
walk_factors: [1, 5/4, 3/2]
# A partial wing adds `jump` MP, or `light_jump` up to `light_tons`, and `sinks`.
partial_wing: {jump: 1, light_jump: 2, light_tons: 55, sinks: 1}
# Coolant pods add heat sinks × pods / `divisor`, and `bonus`, to Sinks.
coolant_pods: {divisor: 50, bonus: 1}
stealth_sinks: 2
# Added to a PPC's TW damage and heat.
capacitor_boost: 5

move_letters: {tracked: t, wheeled: w, hover: h, vtol: v, wige: g, naval: n, hydrofoil: n, submarine: s, rail: r}

brackets: [PB, S, M, L, X]
group_limits: {groups: 9, load: 5, most_damage: 14}
condition_monitor: [3+, 5+, 7+, 9+, 11+, KIA]
# What a hit on a system costs: heat for the engine, and for the rest more on a roll.
penalties: {engine: 1, gyro: 2, avionics: 2, stunned: 2}
# What each box of a critical track says, with its penalty. Legs and motive have as many boxes as stop the unit.
tracks: {engine: ["+{} heat", dead], gyro: ["+{}", falls], avionics: ["+{}"], legs: ["−{}"], motive: ["−{}"], stunned: ["+{}"]}
# A conventional fighter tracks no heat.
conventional_engine: [hit, dead]
# The Move that each of those hits takes, with 1 TMM.
slowing_hit: 2
# Of a 'Mech with no gyro.
fallen_move: 1
# The Total Warfare hits that cross a system's second box. Fewer cross the first.
fatal_native_hits: {engine: 3, gyro: 2, heavy_duty_gyro: 3}
# With no front armor and at most this structure behind it. The morale roll is before its modifiers.
crippled: {structure: 4, morale: 8}
# The bombs that a fighter may carry, by the most that one of its weight class weighs.
bomb_limits:
  - {weight: light, tons: 45, bombs: 1}
  - {weight: medium, tons: 70, bombs: 2}
  - {weight: heavy, tons: 100, bombs: 3}

hit_locations:
  biped: {head: [12], torso: [6, 7, 8], left_arm: [10, 11], right_arm: [3, 4], left_leg: [9], right_leg: [5]}
  quad:
    {head: [12], torso: [6, 7, 8], front_left_leg: [10, 11], front_right_leg: [3, 4],
     rear_left_leg: [9], rear_right_leg: [5]}
  vehicle: {front: [6, 7, 8], left: [9, 10, 11], right: [3, 4, 5]}
  turret: {front: [6, 7, 8], left: [10, 11], right: [3, 4], turret: [5, 9]}
  vtol: {front: [6, 7, 8], left: [10, 11], right: [3, 4], rotor: [5, 9]}
  fighter: {nose: [6, 7, 8], left_wing: [9, 10, 11], right_wing: [3, 4, 5], aft: [2, 12]}
# Ours: a location with no numbers of its own shows those of the one that it divides.
shared_numbers:
  {front_left: left, rear_left: left, front_right: right, rear_right: right, front_turret: turret,
   rear_turret: turret}

# A house conversion, from Onlinemph's Override Card Builder. A frenzy does 1 more beyond each of `frenzy_tons`.
protomech:
  hit_locations: {head: [12], torso: [6, 7, 8], left_arm: [10], right_arm: [4], legs: [5, 9], main_gun: [2]}
  misses: [3, 11]
  frenzy_tons: [5, 9]

# Each location's label on a card, and its arc.
locations:
  mech:
    {head: [HD, front], center_torso: [T, front], left_torso: [T, front], right_torso: [T, front],
     left_arm: [LA, free], right_arm: [RA, free], left_leg: [LL, front], right_leg: [RL, front],
     center_leg: [CL, front], front_left_leg: [LFL, front], front_right_leg: [RFL, front],
     rear_left_leg: [LRL, front], rear_right_leg: [RRL, front]}
  vehicle:
    {body: [BD, free], front: [FR, front], left: [LS, left], right: [RS, right], rear: [RR, rear],
     front_left: [FLS, left], front_right: [FRS, right], rear_left: [RLS, rear_left],
     rear_right: [RRS, rear_right], rotor: [RO, free], turret: [TU, free], front_turret: [FTU, free],
     rear_turret: [RTU, free]}
  aerodyne:
    {nose: [N, front], left_wing: [LW, front], right_wing: [RW, front], left: [LW, front], right: [RW, front],
     aft: [A, rear], fuselage: [FU, free], hull: [FU, free]}
  spheroid: {nose: [N, front], left: [LS, left], right: [RS, right], aft: [A, rear], hull: [FU, free]}
  protomech:
    {head: [HD, front], torso: [T, front], body: [T, front], left_arm: [LA, free], right_arm: [RA, free],
     legs: [L, front], main_gun: [MG, free]}
  troops:
    {squad: [Body, free], body: [Body, free], left_arm: [Arm, free], right_arm: [Arm, free],
     turret: [TU, free], field_guns: [FG, free]}

# What a player may load in autocannons by hand: its tag and its to-hit modifier.
special_ammunition:
  precision: [Precision, -1]
  armor_piercing: [AP, 1]
  flak: [Flak, 0]
  tracer: [Tracer, 0]
  flechette: [Flechette, 0]

# Ours, for weapons with no official profile: the least TW long range for each set of modifiers.
derived_ranges:
  0: [0]
  2: [0, 0]
  5: [0, 0, 4]
  9: [0, 0, 2]
  13: [0, 0, 2, 4]
  19: [0, 0, 2, 2, 4]
  25: [0, 0, 2, 2, 2]
  35: [0, 0, 2, 0, 2]
artillery_ranges: [null, 4, 4, 4, 4]
# Capital weapons have no ground ranges, so their reach in space stands in.
capital_reach: {short: 12, medium: 24, long: 40, extreme: 50}
# A rack has an M die for each so many points of TW damage, or part.
damage_per_missile_die: 10

# Melee weapons and tools with no official profile, in TW figures from the MegaMek project.
derived_melee:
  Retractable Blade: {tons_per_damage: 10, to_hit: -2}
  Chain Whip: {damage: 3, to_hit: -2}
  IS Flail: {damage: 9, to_hit: 0}
  IS Wrecking Ball: {damage: 8, to_hit: 1}
  ISSmallVibroblade: {damage: 7, to_hit: -2, heat: 3}
  ISMediumVibroblade: {damage: 10, to_hit: -2, heat: 5}
  ISLargeVibroblade: {damage: 14, to_hit: -2, heat: 7}
  Backhoe: {damage: 6, to_hit: 1}
  Chainsaw: {damage: 5, to_hit: 0}
  Combine: {damage: 3, to_hit: -2}
  Dual Saw: {damage: 7, to_hit: 0}
  Heavy-Duty Pile Driver: {damage: 10, to_hit: 2}
  MiningDrill: {damage: 4, to_hit: -1}
  Rock Cutter: {damage: 5, to_hit: 1}
  Spot Welder: {damage: 5, to_hit: 0, heat: 2}
