# Figures from Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org). The wording is our own.

refit_percent: 10
# The fleets that roll on the `eldar` tables, and those that earn nothing from either, with the reason.
eldar_tables: [eldar, dark_eldar]
barred: {necrons: Necrons gain no refits or skills, tyranids: Tyranids buy biomorphs instead}

# An effect is [figure, how, value], and may name `weapons`. `needs` is `ordnance` or `craft`. `once` gives a box.
# A card adds "as printed" to the rule of a row that has effects.
# `not_for` lists the fleets that roll again, and `dark_eldar` holds what differs for them.
refits:
  standard:
    # Ship.
    improved_sensor_array: {name: Improved Sensor Array, rule: "+2 Ld, not +1, when an enemy is on special orders."}
    additional_shield_generator: {name: Additional Shield Generator, rule: "Shields +1.", effects: [[shields, add, 1]]}
    superior_damage_control: {name: Superior Damage Control, rule: One more die to repair criticals.}
    reinforced_hull: {name: Reinforced Hull, rule: "A quarter more hits and speed −5 cm.", effects: [[hits, add, a quarter], [speed, add, -5]]}
    improved_logic_engines: {name: Improved Logic Engines, rule: Blast markers cost it no Ld.}
    overload_shield_capacitors: {name: Overload Shield Capacitors, rule: "Roll a D6 for each hit on its shields, and ignore it on a 6."}
    # Engines.
    secondary_reactors: {name: Secondary Reactors, rule: +2D6 cm on All Ahead Full.}
    evasive_jets: {name: Evasive Jets, rule: "As the enemy starts shooting, it may test Ld to turn 45°. It then takes no order next turn."}
    manoeuvring_thrusters: {name: Manoeuvring Thrusters, rule: "The run before a turn is 5 cm less.", effects: [[turn_distance, add, -5]]}
    arrester_engines: {name: Arrester Engines, rule: +1 Ld for Burn Retros and Come To New Heading.}
    auxiliary_power_relays: {name: Auxiliary Power Relays, rule: "Speed +5 cm.", effects: [&faster [speed, add, 5]]}
    navigational_shields: {name: Navigational Shields, rule: Blast markers do not slow it.}
    # Weapons.
    extra_turrets: {name: Extra Turrets, rule: "Turrets +1.", effects: [[turrets, add, 1]]}
    turbo_weapons: {name: Turbo-weapons, rule: No column shift for range over 30 cm.}
    targeting_matrix: {name: Targeting Matrix, rule: Its batteries shift one column left.}
    auto_loaders: {name: Auto-loaders, rule: +1 Ld for Reload Ordnance., needs: ordnance}
    superior_fire_control: {name: Superior Fire Control, rule: +1 Ld for Lock On.}
    motion_tracking_targeters: {name: Motion-Tracking Targeters, rule: "The three movement orders cost a quarter of its firepower, not half."}
  eldar:
    # Ship.
    crystal_web: {name: Crystal Web, rule: "While it has no criticals, roll a D6 each turn for each hit left. Any 6 restores one hit."}
    bonesinger: {name: Bonesinger, rule: "It suffers criticals on 5+.", effects: [[critical_on, set, 5+]], not_for: [dark_eldar]}
    mask_of_the_laughing_god: {name: Mask of the Laughing God, rule: Its special orders give the enemy no +1 Ld.}
    gestalt_spirit_stone: {name: Gestalt Spirit Stone, rule: It ignores penalties to Ld.}
    netherfield: {name: Netherfield, rule: Batteries that fire at it shift one more column right.}
    structural_purity: {name: Structural Purity, rule: "One more hit.", effects: [[hits, add, 1]]}
    # Engines.
    celestial_dragon_engine: {name: Celestial Dragon Engine, rule: "It may turn up to 90° after moving, instead of before.", not_for: [dark_eldar]}
    polarization_field: {name: Polarization Field, rule: Blast markers and solar flares do it no harm.}
    drunken_weave: {name: Drunken Weave, rule: A 6+ save against damage when it is not braced.}
    phoenix_sails:
      {name: Phoenix Sails, rule: "Each speed +5 cm.", effects: [*faster],
       dark_eldar: {rule: +1D6 cm on All Ahead Full., effects: []}}
    moon_gossamer_rigging: {name: Moon Gossamer Rigging, rule: "It may turn up to 45° during its move, instead of before.", not_for: [dark_eldar]}
    stream_flow_enhancers:
      {name: Stream Flow Enhancers, rule: "It uses the next better speed.", effects: [[speed, set, the next band]],
       dark_eldar: {rule: "Speed +5 cm.", effects: [*faster]}}
    # Weapons.
    talons: {name: Talons, rule: Boarding and hit-and-run attacks against it are at −2.}
    distortion_charges: {name: Distortion Charges, rule: One warp-rift charge a game., once: true}
    rune_assisted_targeting: {name: Rune-Assisted Targeting, rule: Re-roll its first lance miss each turn.}
    gravitic_accelerators: {name: Gravitic Accelerators, rule: Its ordnance moves 10 cm more when launched.}
    anomaly_clarification_stones: {name: Anomaly Clarification Stones, rule: No column shift for blast markers.}
    enhanced_crystal_focusing:
      {name: Enhanced Crystal Focusing, rule: "Batteries and lances reach 15 cm further.",
       effects: [[range, add, 15, battery], [range, add, 15, lance]]}

crew_skills:
  standard:
    expert_gunnery: &gunnery {name: Expert Gunnery, rule: Test for Lock On with the lowest two of 3D6.}
    skilled_engineers: {name: Skilled Engineers, rule: Test for All Ahead Full and Burn Retros with the lowest two of 3D6.}
    adept_trimsman: {name: Adept Trimsman, rule: Test for Come To New Heading with the lowest two of 3D6.}
    excellent_pilots:
      {name: Excellent Pilots, rule: "Its bombers may re-roll their number of attacks, and its fighters survive on 4+.",
       needs: craft, not_for: [space_marines]}
    disciplined_crew: {name: Disciplined Crew, rule: Re-roll one Ld test a battle., once: true}
    elite_command_crew: &elite {name: Elite Command Crew, rule: Pass one Ld test a battle without a roll., once: true}
  eldar:
    expert_gunnery: *gunnery
    warlock: {name: Warlock, rule: It may try for an order after the fleet has failed a check.}
    excellent_pilots: {name: Excellent Pilots, rule: "Its bombers are resilient, and its fighters move first."}
    battle_stance: {name: Battle Stance, rule: It may re-roll in a boarding action.}
    disciplined_crew: {name: Disciplined Crew, rule: Take every Ld test with the lowest two of 3D6.}
    elite_command_crew: *elite

# The least renown of each band. Every list below has one value for each band.
bands: [1, 6, 11, 21, 31, 51]
appeals: [1, 1, 2, 2, 3, 4]
ranks:
  imperial_navy: &imperial
    title: [Commander, Battle Group Commander, Sub-sector Commander, Admiral, Fleet Admiral, Solar Admiral]
    leadership: ["8", "8", "9", "9", "10", "10"]
    rerolls: [1, 2, 2, 3, 3, 4]
  tau: *imperial
  mechanicus:
    leadership: ["7", "8", "8", "9", "9", "10"]
    rerolls: [1, 1, 2, 2, 3, 3]
    refit: [0, 1, 1, 1, 1, 2]
  chaos:
    title: [Champion, Exalted Champion, Tyrant, Lord, Overlord, Warmaster]
    leadership: ["8", "8", "9", "9", "10", "10"]
    rerolls: [1, 1, 1, 1, 1, 1]
    mark: [0, 1, 1, 2, 2, 3]
  orks:
    title: [Nob, Big Nob, Boss, Big Boss, War Boss, Warlord]
    rerolls: [1, 2, 2, 3, 3, 4]
  eldar:
    title: [Captain, Lord, Shadow Lord, Prince, Shadow Prince, King]
    leadership: ["", "+1", "+1", "+2", "+2", "+2"]
    rerolls: [1, 1, 2, 2, 3, 4]

repair_points:
  agri: [1, 1, 1, 2, 2, 3]
  penal: [1, D6−4, D6−3, D6−2, D6−1, D6]
  mining: [2, 2, 2, 2, 3, 4]
  forge: &industry [3, 3, 4, 5, 6, 12]
  hive: *industry
  pirate_base: *industry
  haven: *industry
  civilised: [1, 2, 3, 4, 5, 6]
  uninhabited: [1, 1, 1, 1, 1, 1]
# The Mechanicus gain a point for each so much renown, or part of it.
mechanicus_renown: 10
necron_repair_cost: 2

after_battle:
  Renown: >-
    +2 for a battle or major raid won, +1 for a raid; +1 for each 100 victory points or part; +1 for each capital hulk
    taken; +1 for facing higher renown; +1 for facing a larger fleet, or +2 if you won. −1 for a defeat, and −1 for
    each capital ship lost. Never below 1.
  Crews: >-
    A ship that is not crippled rolls 2D6. Over its natural Ld, it gains 1 Ld (up to 10) or, from Ld 8, may take a
    skill instead. A crippled ship, or a squadron that lost half, loses 1 Ld (down to 6). A lost ship is replaced at Ld 6.
  Repairs: A point restores one hit or one escort. Criticals clear for nothing. A withdrawn ship misses a game and returns whole.
  Appeals: Reinforcements come on 2+, a refit on 4+, and anything else on 5+.
