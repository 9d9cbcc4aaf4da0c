# How Override is played: the one wording of each rule, for fronts, backs and the reference sheet. It is gathered from
# works built on Override, which docs/reference/override-play.md credits. A ‡ marks our interpretation: see readings.yaml.
# A name in braces is one of these figures, a reading, a clause, a phrase, or a value of the unit's own.

figures:
  least_to_hit: 2
  immobile: -2
  hot: 1
  hot_from: 2
  secondary: 1
  rear: 1
  anti_mech: 1
  # From Total Warfare, for a grounded DropShip.
  grounded: -2
  missile_die: 3
  critical_roll: 8
  explosion_hits: 2
  fuel_roll: 10
  piloting_cause: 2
  piloting_damage: 10

# By the face of a d6. Where there is no ammunition, the result is the one after the slash.
critical_tables:
  torso: [ammo/weapon, weapon, gyro, gyro, engine, engine]
  arm: [ammo/weapon, weapon, weapon, weapon, weapon, weapon]
  leg: [ammo/weapon, actuator, actuator, actuator, actuator, actuator]
  front: [crew_hit, stunned, weapon, weapon, weapon, weapon]
  side: [motive, motive, motive, motive, motive, motive]
  rear: [ammo/motive, ammo/motive, motive, motive, motive, motive]
# By 2d6. A weapon is in the location after the slash.
fighter_criticals:
  "2": weapon/nose
  "3": avionics
  "4": fuel
  "5–6": weapon/right_wing
  "7": engine
  "8–9": weapon/left_wing
  "10": ammo
  "11": bomb
  "12": pilot_hit
# By 2d6 from 2 up, for each direction of attack. These are the systems of the space rules' table.
dropship_criticals:
  From ahead: [crew, avionics, weapon, thruster, FCS, weapon, control, thruster, weapon, sensors, K-F boom]
  From a side: [weapon, FCS, sensors, thruster, cargo, weapon, door, thruster, avionics, engine, weapon]
  From behind: [life support, control, weapon, door, engine, weapon, docking collar, door, weapon, gear, fuel]

# The words for each value of a reading. A rule asks for them by the reading's name.
clauses:
  distance_unit: {inches: "", hexes: " (ranges are in hexes)", cm: " (ranges are in cm)"}
  slowed_units_act_earlier: {false: "as it was before any damage‡", true: "as damage leaves it‡"}
  rear_shot: {attacker: The target is in your rear arc‡, target: You fire at the target’s rear‡}
  physical_skill: {piloting: "Piloting, not Gunnery", gunnery: Gunnery}
  missile_hits:
    groups: "Deal it as hits of {missile_group}, then one hit for any rest. Roll each hit’s location.‡"
    dice: Roll one location for the fixed damage and one for each die.‡
  mech_critical_on_two:
    true: " If the location roll is 2, reroll it. Then make this check even if no structure is lost.‡"
    false: ""
  damage_transfers: {false: Ignore any damage left over.‡, true: Any damage left over goes on to the torso.‡}
  weapon_critical:
    row: "a weapon row in that location. Cross its box: that row is lost.‡"
    weapon: "one weapon in that location. It is lost: work its row out again.‡"
  limb_ammunition: {unit: "", limb: " In a limb, you lose only that limb.‡"}
  vehicle_destroyed_by: {any: one location has no structure left‡, all: no location has structure left‡}
  sinks_first:
    true: "Subtract {sinks}, then apply the heat scale.‡"
    false: "Apply the heat scale, then subtract {sinks}.‡"
  piloting_damage_in: {phase: phase, round: turn}

# The lines of the to-hit sum that follow Gunnery. Each modifier has the figure or the reading of its name.
to_hit:
  range: [The row’s modifier, at this range]
  tmm: [The target’s TMM, for how it moved (0 if it stood still)]
modifiers:
  immobile: "Target immobile, shut down or unconscious (add no TMM)"
  stood_still: You stood still
  ground_move: You used ground move
  jumped: You jumped
  grounded: You are a DropShip, and the target is on the ground‡
  hot: Your heat is {hot_from} or more
  stunned: Your crew was stunned last turn
  secondary: Secondary target (not your first this turn)
  rear: "{rear_shot}"
  anti_mech: You make an anti-’Mech attack

# The rules on the front of every card of a kind, by its size.
fronts:
  mech: {full: [to_hit, when_hit], compact: [plain_to_hit]}
  vehicle: &vehicle {full: [to_hit, when_hit, vehicle_destroyed], compact: [plain_to_hit]}
  vtol: *vehicle
  protomech: {full: [to_hit, plain_hit, protomech_destroyed], compact: [plain_to_hit]}
  fighter: &flier {full: [plain_to_hit, craft_hit], compact: [plain_to_hit]}
  conventional_fighter: *flier
  small_craft: *flier
  dropship: {full: [grounded, grounded_to_hit, craft_hit], compact: [grounded, grounded_to_hit]}
  battle_armor: {full: [to_hit, squad_fire, squad_damage], compact: [plain_to_hit, squad_fire]}
  infantry: {full: [to_hit, platoon_fire, platoon_damage], compact: [plain_to_hit, platoon_fire]}

# The parts of rules: what several say alike, and what only some units are told.
phrases:
  attack_roll: "Roll 2d6. You need at least Gunnery + range modifier{distance_unit} + target’s TMM."
  to_hit_hint: "add these up (to at least {least_to_hit}), then roll that or more on 2d6"
  damage_roll: "Roll 2d6 for the location. Cross off 1 armor there per damage, then {inner}."
  critical: "roll 2d6: {critical_roll}+ is a critical hit"
  little_structure: " and {crippled_structure} or less structure"
  morale_test: >-
    test morale: roll {morale}+ on 2d6 to pass. You need 1 more per {crew} hit, 1 more if any weapon is lost, and 1 more if any
  explosion: "your ammunition explodes; "
  limb_lost: "A limb with no structure is lost, with its weapons. {damage_transfers}"
  mech_falls: A ’Mech falls.
  any_one: "Any one of these destroys you:"
  cooling: "In the next End phase your heat drops to 0. That is below {restart_below}, so you restart.‡"
  slowing_step: "With {hits} crossed: Move {move}, TMM {tmm}."
  stopped: "With {hits} crossed, {stopped}."
  not_slowed: You have no ground move to lose.
  biped_leg: "If you lose a leg, you fall and have Move {lost_leg_move}.‡"

# The rules whose leads print as warnings.
urgent: [mech_destroyed, protomech_destroyed, vehicle_destroyed, fighter_destroyed, lander_destroyed, troops_destroyed]

# Each is its lead and its text.
rules:
  to_hit: [To hit, "{attack_roll} {own_moves}"]
  plain_to_hit: [To hit, "{attack_roll}"]
  grounded_to_hit: [To hit, "{attack_roll} You need {grounded_bonus} less against a target on the ground.‡"]
  when_hit: [When hit, "{damage_roll} If you lose structure, {critical}."]
  plain_hit: [When hit, "{damage_roll}"]
  craft_hit: [When hit, "{damage_roll} If you lose SI or the hit is over your Threshold, {critical}."]

  round: ["Each turn:", "roll initiative, move, attack, End phase."]
  order: ["", "Lowest TMM moves and attacks first. Yours is {tmm}."]
  initiative: [Initiative, "Each side rolls 2d6, and the higher roll wins. Reroll a tie."]
  phases:
    - Order
    - >-
      All units move, then all attack, then comes the End phase. Units move and attack in order of TMM (target movement
      modifier), lowest first. Use each unit’s first TMM figure, {slowed_units_act_earlier}. At equal TMM, the side that lost
      initiative goes first.

  move: [Move, "Choose ground move, sprint or jump, and go up to that Move figure. Each point is {one}."]
  sprint: [Sprint, "If you sprint, you cannot attack this turn."]
  standing_still: [Standing still, "If you move less than {one}, you count as standing still."]
  standing_up: [Fallen, "Spend {standing_up} of your move to stand up.‡"]
  flight: [Flight, "Fly at least {fighter_run} in a straight line each turn,‡ at one of four altitudes (L, M, H or X)."]
  grounded: [Grounded, "You cannot move. Attackers need {immobile_bonus} less to hit you, and add no TMM."]
  bomb_limit: [Bomb limit, "This {weight} fighter may carry up to {bombs}."]
  bomb_limits: [Bomb limit, "A fighter may carry {limits}. One with missiles uses the limit on its loadout card."]
  bombs: [Bombs, "Cross off each one used. With none left, use {unloaded}."]
  physical: ["{attacks}", "Attack within {point_blank}, using {physical_skill}.‡ Heat does not make this harder."]
  frenzy: [Frenzy, "Make this physical attack within {point_blank}. It deals {damage}."]
  turret: [Turret, A weapon in a turret may fire in any direction.]
  platoon_fire:
    - Firing
    - Make one attack per turn, in any direction. Use the damage on the top line that still has a trooper.
  squad_fire: [Firing, "Use the damage on the line for the number of troopers that you have left."]
  small_arms: [Anti-Infantry, "This row is your small arms. Roll 1d6 of damage per trooper left."]
  anti_mech: [Anti-’Mech attack, "If it hits, make one extra check for a critical hit on the target."]

  plain_damage: [A plain figure, Deal that much damage to one location.]
  missiles:
    - "{example}"
    - "Start with {base} damage and roll {dice}. Add each roll of {missile_die} or less. The total cannot exceed {most}. {missile_hits}"
  cluster:
    - "{example}"
    - "Deal {base} damage and roll {dice}. Add 1 per die showing {cluster_scores}+. Roll a location for each point.‡"
  heat_damage: ["{example}", "A hit also adds heat to the target’s heat scale."]
  variable: ["{example}", "Use the first figure at PB or S range, the second at M, and the third at L or X."]
  separate_hits: ["{example}", "Roll to hit once. If you hit, deal each figure as damage, rolling a location for each."]
  tag_RF: [(RF), "Rapid fire. This row may fire twice; its figures are for one shot."]
  tag_AI: [(AI), "When this row hits conventional infantry, add 1d6 damage."]
  tag_OS: [(OS), Fire this row only once per game.]
  tag_R: [(R), This row fires to the rear.]

  mech_check:
    - Check
    - "If a hit crosses off structure, except in the head, {critical}.{mech_critical_on_two}"
  vehicle_check:
    - Check
    - >-
      If a hit crosses off structure{rotor}, {critical}. If the location roll is 2 or 12, reroll it. Then make this check even if no structure is lost.
  fighter_check: [Check, "If a hit crosses off SI, or deals more damage than {threshold}, {critical}."]
  protomech_check: ["", A ProtoMech takes no critical hits.]
  ammo: [Ammo, "Ammo not marked spent explodes. That destroys you, and the {crew} takes {explosion_hits} hits.{limb}"]
  weapon: [Weapon, "The attacker picks {weapon_critical}"]
  gyro: [Gyro, "First hit: piloting checks need {gyro} more. Second: you fall, cannot stand, and have Move {fallen_move}."]
  engine: [Engine, "First hit: add {engine} heat every turn. Second: you are destroyed."]
  heatless_engine: [Engine, Cross an Engine box. The second hit destroys you.]
  ship_engine: [Engine, "Cross the next Engine box. It shows your total Thrust lost. At D, you have no Thrust.‡"]
  actuator: [Actuator, "Cross a Legs box. {steps}"]
  motive: [Motive, "Cross a Motive box. {steps}"]
  slowed:
    - ""
    - "Lose {slowing_hit} ground Move and 1 TMM per Legs or Motive box crossed. Your sprint is 1.5 × the new Move, rounded up."
  crew_hit: &crew_hit ["{Crew} hit", "Cross the next hit box. Your Gunnery and Piloting rolls need 1 more per hit."]
  pilot_hit: *crew_hit
  stunned: [Stunned, "Next turn, your Gunnery and Piloting rolls need {stunned} more."]
  avionics: [Avionics, "Your piloting checks need {avionics} more."]
  fuel: [Fuel, "Roll 2d6. On {fuel_roll}+, you are destroyed."]
  bomb: [Bomb, "Lose one bomb. If you have none, roll again."]
  aiming_systems:
    - Sensors, FCS
    - >-
      Cross a box of that name. Add the last crossed box’s number to what your attacks need. FCS is the fire control system:
      at D, you cannot fire.
  holds: ["Cargo, door", "Lose part of the cargo, or one of the transport bays’ doors."]
  flight_systems: [Any other, "Note the hit. It has no effect while you stay on the ground."]

  heat: [Heat, "Add {sources}. {sinks_first} Keep what is left for next turn."]
  heat_steps: [Heat scale, "Apply every effect up to your present heat. Make each roll on 2d6. Treat heat above {hottest} as {hottest}."]
  mech_shutdown: [If shut down, "You fall. {cooling}"]
  shutdown: [If shut down, "{cooling}"]
  any_shutdown: [If shut down, "{fall} {cooling}"]
  mech_piloting:
    - Piloting check
    - >-
      Roll 2d6 if you take {piloting_damage}+ damage in one {piloting_damage_in},‡ a gyro hit or an actuator hit. You need at least {skill}, and {piloting_cause} more per cause. If you fail, you fall. For a {blows}, see DFA’s rules.
  fighter_piloting:
    - Piloting check
    - >-
      After {piloting_damage}+ damage in one {piloting_damage_in},‡ roll 2d6. You need at least {skill} + {piloting_cause}. If you fail, you lose control. You also lose it if shut down or unconscious.
  consciousness:
    - "{Crew}"
    - "After a new {crew} hit, roll 2d6. If you roll less than the last crossed box shows, the {crew} is unconscious{falls}."
  platoon_losses: [Losses, "Troopers killed in this phase still fire. After it ends, use the survivors’ damage line."]

  mech_behind: [Hit from behind, "Location {behind} hits rear armor, then torso structure."]
  vehicle_behind: [Hit from behind, "Location {behind} hits your rear."]
  facings: [SI, "All four locations share these squares. Once a location has no armor, each damage there crosses off one."]
  limb_lost: [Limb lost, "{limb_lost} {leg}"]
  protomech_limb: [Limb lost, "{limb_lost} If you lose your legs, you have Move {lost_leg_move}.‡"]
  platoon_damage:
    - When hit
    - Cross off one trooper’s square per point of damage, starting with the top line. Roll no location.
  squad_damage:
    - When hit
    - Each damage crosses off one of a trooper’s circles. The next damage after the circles crosses off the square, killing that trooper.
  mech_crippled:
    - Crippled
    - "If your torso has no front armor{weak}, {morale_test} Engine, Gyro or Legs box is crossed."
  vehicle_crippled: [Crippled, "If your front has no armor{weak}, {morale_test} Motive box is crossed."]
  mech_destroyed:
    [Destroyed, "{any_one} the {vitals} has no structure left; a second engine hit; {ammo}{fatal_hits} pilot hits."]
  protomech_destroyed: [Destroyed, "{any_one} the torso has no structure left;‡ {fatal_hits} pilot hits."]
  vehicle_destroyed: [Destroyed, "{any_one} {vehicle_destroyed_by}; {ammo}{fatal_hits} crew hits."]
  fighter_destroyed: [Destroyed, "{any_one} no SI is left; a second engine hit; your fuel explodes; {ammo}{fatal_hits} pilot hits."]
  lander_destroyed: [Destroyed, "{any_one} no SI is left; your fuel explodes; {ammo}{fatal_hits} crew hits."]
  troops_destroyed: [Destroyed, You are destroyed when your last trooper is crossed off.]

  ammunition: [Ammunition, "You need not count ammunition. If you decide that some is used up, cross its Ammo Spent box. It then cannot explode."]
  gaps: ["Use DFA’s rules, or your own, for", "{topics}."]

# What equipment is known to do. A name here stands for every item whose name starts with it.
equipment:
  - names:
      [MASC, Supercharger, Partial Wing, Coolant Pod, PPC Capacitor, Targeting Computer, Apollo, AES, Laser Heat Sinks,
       Laser Insulator, Pulse Module, Improved Jump Jets]
    does: Already in your figures.
  - {names: [Hardened Armor, Reinforced Structure], does: "It takes {hardened_pip} damage to cross off each point.‡"}
  - {names: [Active Probe, Beagle Probe], does: "Its range is {probe_range}.‡"}
  - {names: [Narc, iNarc], does: "Roll to hit, but deal no damage. A unit hit by a haywire pod needs 1 more to hit."}

# What none of our sources gives a rule for. A table's `rulings` take the place of these.
gaps:
  any: [firing arcs, terrain, cover, indirect fire, the end of extreme range, hits on a lost location, waking up]
  mech: [falling damage, punch and kick locations, charges, failed morale]
  vehicle: [ramming, failed morale]
  flier: [attack runs, bombing, regaining control]
  battle_armor: [which trooper is hit, swarming, riding]
  infantry: [swarming, riding]
  quad: [a quad’s lost legs]
  rapid_fire: [rapid fire]
  heat_damage: [how much heat H adds]
  masc: [MASC failure]
  equipment: [CASE, AMS, ECM, Artemis, Streak, TAG, C3, any other equipment]
