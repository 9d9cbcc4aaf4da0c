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
    improved_sensor_array: {name: Improved Sensor Array, rule: "If an enemy is on an order, add 2 to Ld instead of 1."}
    additional_shield_generator: {name: Additional Shield Generator, rule: "Shields +1.", effects: [[shields, add, 1]]}
    superior_damage_control: {name: Superior Damage Control, rule: Roll 1 more die to repair critical hits.}
    reinforced_hull: {name: Reinforced Hull, rule: "A quarter more hull boxes, and speed −5 cm.", effects: [[hits, add, a quarter], [speed, add, -5]]}
    improved_logic_engines: {name: Improved Logic Engines, rule: Do not subtract Ld for touching a blast marker.}
    overload_shield_capacitors: {name: Overload Shield Capacitors, rule: "Roll a D6 for each hit on its shields, and ignore it on a 6."}
    # Engines.
    secondary_reactors: {name: Secondary Reactors, rule: Move 2D6 cm further on All Ahead Full.}
    evasive_jets: {name: Evasive Jets, rule: "As the enemy starts shooting, you may pass a Ld test to turn it 45°. If you do, give it no order next turn."}
    manoeuvring_thrusters: {name: Manoeuvring Thrusters, rule: "It needs 5 cm less straight movement before turning.", effects: [[turn_distance, add, -5]]}
    arrester_engines: {name: Arrester Engines, rule: Add 1 to Ld when testing for Burn Retros or Come To New Heading.}
    auxiliary_power_relays: {name: Auxiliary Power Relays, rule: "Speed +5 cm.", effects: [&faster [speed, add, 5]]}
    navigational_shields: {name: Navigational Shields, rule: Blast markers do not slow it.}
    # Weapons.
    extra_turrets: {name: Extra Turrets, rule: "Turrets +1.", effects: [[turrets, add, 1]]}
    turbo_weapons: {name: Turbo-weapons, rule: Ignore the shift for range over 30 cm.}
    targeting_matrix: {name: Targeting Matrix, rule: Shift its batteries 1 step toward Defence.}
    auto_loaders: {name: Auto-loaders, rule: Add 1 to Ld when testing for Reload Ordnance., needs: ordnance}
    superior_fire_control: {name: Superior Fire Control, rule: Add 1 to Ld when testing for Lock On.}
    motion_tracking_targeters: {name: Motion-Tracking Targeters, rule: "On All Ahead Full, Come To New Heading or Burn Retros, lose a quarter of firepower instead of half."}
  eldar:
    # Ship.
    crystal_web: {name: Crystal Web, rule: "Each turn that it has no critical hits, roll a D6 per hull box left. If any is a 6, restore 1 box."}
    bonesinger: {name: Bonesinger, rule: "Damage causes it a critical hit only on 5+.", effects: [[critical_on, set, 5+]], not_for: [dark_eldar]}
    mask_of_the_laughing_god: {name: Mask of the Laughing God, rule: Its being on an order does not add 1 to enemy Ld.}
    gestalt_spirit_stone: {name: Gestalt Spirit Stone, rule: Ignore all penalties to its Ld.}
    netherfield: {name: Netherfield, rule: Batteries that fire at it shift 1 more step toward Ordnance.}
    structural_purity: {name: Structural Purity, rule: "It has 1 more hull box.", effects: [[hits, add, 1]]}
    # Engines.
    celestial_dragon_engine: {name: Celestial Dragon Engine, rule: "It may turn up to 90° after moving, instead of before.", not_for: [dark_eldar]}
    polarization_field: {name: Polarization Field, rule: Ignore damage from blast markers and solar flares.}
    drunken_weave: {name: Drunken Weave, rule: "When not braced, roll a D6 per damage: a 6 cancels it."}
    phoenix_sails:
      {name: Phoenix Sails, rule: "Each speed +5 cm.", effects: [*faster],
       dark_eldar: {rule: Move 1D6 cm further on All Ahead Full., effects: []}}
    moon_gossamer_rigging: {name: Moon Gossamer Rigging, rule: "It may turn up to 45° during its move, instead of before.", not_for: [dark_eldar]}
    stream_flow_enhancers:
      {name: Stream Flow Enhancers, rule: "Use the next faster of its three speeds.", effects: [[speed, set, the next band]],
       dark_eldar: {rule: "Speed +5 cm.", effects: [*faster]}}
    # Weapons.
    talons: {name: Talons, rule: Enemies subtract 2 from boarding and hit-and-run rolls against it.}
    distortion_charges: {name: Distortion Charges, rule: You may use one warp-rift charge per game., once: true}
    rune_assisted_targeting: {name: Rune-Assisted Targeting, rule: Re-roll its first lance miss each turn.}
    gravitic_accelerators: {name: Gravitic Accelerators, rule: Its ordnance moves 10 cm more when launched.}
    anomaly_clarification_stones: {name: Anomaly Clarification Stones, rule: Ignore the shift for blast markers.}
    enhanced_crystal_focusing:
      {name: Enhanced Crystal Focusing, rule: "Batteries and lances reach 15 cm further.",
       effects: [[range, add, 15, battery], [range, add, 15, lance]]}

crew_skills:
  standard:
    expert_gunnery: &gunnery {name: Expert Gunnery, rule: "To test for Lock On, roll 3D6 and drop the highest."}
    skilled_engineers: {name: Skilled Engineers, rule: "To test for All Ahead Full or Burn Retros, roll 3D6 and drop the highest."}
    adept_trimsman: {name: Adept Trimsman, rule: "To test for Come To New Heading, roll 3D6 and drop the highest."}
    excellent_pilots:
      {name: Excellent Pilots, rule: "Its bombers may re-roll their number of attacks, and its fighters survive on 4+.",
       needs: craft, not_for: [space_marines]}
    disciplined_crew: {name: Disciplined Crew, rule: Re-roll one Ld test per battle., once: true}
    elite_command_crew: &elite {name: Elite Command Crew, rule: Pass one Ld test per battle without a roll., once: true}
  eldar:
    expert_gunnery: *gunnery
    warlock: {name: Warlock, rule: It may try for an order after the fleet has failed a test for one.}
    excellent_pilots: {name: Excellent Pilots, rule: "Its bombers are resilient, and its fighters move first."}
    battle_stance: {name: Battle Stance, rule: You may re-roll its die in a boarding action.}
    disciplined_crew: {name: Disciplined Crew, rule: "For every Ld test, roll 3D6 and drop the highest."}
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
  Gain renown: >-
    Add 2 for winning a battle or major raid, or 1 for a raid. Add 1 per 100 victory points, rounded up, and 1 per capital hulk
    captured. Add 1 if the enemy had more renown. Add 1 if their fleet was larger, or 2 if you also won.
  Lose renown: Subtract 1 for a defeat, and 1 per capital ship lost. Renown never falls below 1.
  Crews: >-
    Roll 2D6 for each ship that is not crippled. If you beat its Ld without bonuses, add 1 to that Ld, up to 10. At Ld 8 or more,
    you may roll a crew skill instead.
  Losses: >-
    A crippled ship, or a squadron that lost half its ships, loses 1 Ld, down to 6. Replace a destroyed ship with a new one at Ld 6.
  Repairs: >-
    Spend 1 repair point to restore 1 hull box or 1 escort. Erase all critical hits for free. Or withdraw a ship for one game,
    and it returns fully repaired.
  Appeals: Roll a D6 per appeal. You need 2+ for reinforcements, 4+ for a refit, or 5+ for anything else.
