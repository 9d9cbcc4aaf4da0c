# How Override is played, for the backs of cards and the reference sheet. It is gathered from works built on
# Override, which docs/reference/override-play.md credits. A ‡ marks a reading: see readings.yaml.

figures:
  least_to_hit: 2
  immobile: -2
  hot: 1
  hot_from: 2
  secondary: 1
  rear: 1
  stunned: 2
  anti_mech: 1
  avionics: 2
  critical_roll: 8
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

# The words for each value of a reading. A rule asks for them by the reading's name.
clauses:
  slowed_units_act_earlier: {false: ", whatever its damage‡", true: ", as damage leaves it‡"}
  rear_shot: {attacker: Shot into your rear arc‡, target: Shot at the target’s rear‡}
  physical_skill: {piloting: Piloting‡, gunnery: Gunnery‡}
  missile_hits:
    groups: "Lands in {missile_group}s‡, a location each."
    dice: The base and each die roll their own location‡.
  mech_critical_on_two: {true: ", or location 2‡ (reroll it)", false: ""}
  damage_transfers: {false: No damage transfers‡, true: A limb’s spare damage goes on to the torso‡}
  weapon_critical: {row: "a row there‡: cross its box", weapon: "one weapon there‡: work its row out again"}
  limb_ammunition: {unit: "", limb: " In a limb, it takes only that limb‡."}
  vehicle_destroyed_by: {any: Any location, all: Every location}
  sinks_first:
    true: "Take off {sinks} first‡, then apply the scale"
    false: "Take off {sinks} only after‡ applying the scale"

# Each is its lead and its text.
rules:
  round: ["Round:", "initiative, move, combat, end."]
  order: ["", "Lowest TMM first{place}."]
  initiative: [Initiative, "Each side rolls 2d6. The higher wins; roll a tie again."]
  phases:
    - Move, combat
    - >-
      In each phase, units act by TMM, lowest first; at equal TMM, the loser’s go first. A unit’s place is its first TMM
      figure{slowed_units_act_earlier}.

  sprint: ["Sprint:", "no attack. Under {one} is standing still."]
  standing_up: [Standing up, "costs {standing_up}‡."]
  flight:
    - "Flight:"
    - "straight, at least {fighter_run}‡, at altitude L, M, H or X. Attack runs and bombing: see DFA’s rules."
  bombs: ["Bombs:", "1, 2 or 3 on a light, medium or heavy fighter. They lower TMM."]
  physical: ["{attacks}", "at {point_blank}, on {physical_skill}; heat adds nothing."]
  frenzy: ["Frenzy {damage}", "at {point_blank}."]
  turret: [Turrets, fire all round.]
  platoon_fire: [Infantry, "fire all round: one attack at one target, from the top line that has a trooper."]
  squad_fire: [Battle armor, "fires the line for the troopers that it has left. Anti-Infantry is its small arms: a d6 a trooper."]

  missiles:
    ["{example}", "is {base}, plus {dice}: a 1–3 adds that much, to {most} at most. {missile_hits}"]
  cluster: ["{example}", "is {base}, plus {dice}: a {cluster_scores}+ adds 1‡. A location for each point‡."]
  heat_damage: ["{example}", "heats the target, on its 0–5 scale. Whether it is rolled: see DFA’s rules."]
  variable: ["{example}", "is for PB and S, M, and L and X."]
  separate_hits: ["{example}", "is one attack roll, and a location for each figure."]
  tag_RF: [(RF), "may fire twice (the row is one shot): see DFA’s rules."]
  tag_AI: [(AI), "+1d6, once, on infantry."]
  tag_OS: [(OS), once a game.]
  tag_aid: ["{tags}", "−1 to hit, already in the row."]
  tag_R: [(R), fires to the rear.]

  mech_check: [When, "Structure is marked{mech_critical_on_two}. No head table."]
  vehicle_check: [When, "Structure is marked, or location 2 or 12 (reroll it).{rotor}"]
  fighter_check: [When, "SI is marked, or a hit is over {threshold}."]
  protomech_check: ["", This house conversion has no critical table.]
  ammo: [Ammo, "Destroyed, and 2 {crew} hits.{limb} Safe once marked spent."]
  weapon: [Weapon, "The attacker picks {weapon_critical}."]
  gyro: [Gyro, "First: +2 to piloting checks. Second: falls for good, Move {fallen_move}."]
  engine: [Engine, "First: +1 heat every turn. Second: destroyed."]
  heatless_engine: [Engine, The second destroys it.]
  ship_engine: [Engine, Cross an engine box‡.]
  actuator: [Actuator, "{steps}"]
  motive: [Motive, "{steps}"]
  slowed: ["", "−{slowing_hit} Move and −1 TMM each; sprint is 1.5 × the new Move, rounded up."]
  crew_hit: [Crew hit, "Cross a box: +1 to both skills."]
  pilot_hit: ["{Crew} hit", "Cross a box: +1 to both skills."]
  stunned: [Stunned, "Skill rolls are {stunned} harder next turn."]
  avionics: [Avionics, "+{avionics} to piloting checks."]
  fuel: [Fuel, "Destroyed on {fuel_roll}+."]
  bomb: [Bomb, "One is disabled. With none, roll again."]

  heat: [Heat, "Add {sources}. {sinks_first}, lower steps too. The rest stays."]
  mech_shutdown: [Shutdown, "It falls, cools to 0 in an End phase, restarts below {restart_below}‡."]
  shutdown: [Shutdown, "It cools to 0 in an End phase, and restarts below {restart_below}‡."]
  mech_piloting:
    - Piloting
    - >-
      {skill}, +{piloting_cause} for each of: {piloting_damage} damage in the {piloting_damage_in}‡, a gyro hit, an
      actuator hit. Also after a {blows}. Fail and it falls.
  fighter_piloting:
    - Piloting
    - >-
      After {piloting_damage} damage in the {piloting_damage_in}‡: {skill}, +{piloting_cause} for that cause. Fail, shut down or
      pass out, and it is out of control: see DFA’s rules.
  consciousness: ["{Crew}", "After a new hit, roll the last crossed box or pass out{falls}."]
  platoon_losses: [Losses, They lower its firepower when the phase ends.]

  mech_behind: [From behind, "6–8 strikes the rear armor, then the torso’s structure."]
  vehicle_behind: [From behind, "6–8 strikes the rear. Armor goes first, then structure."]
  facings: [Facings, "Armor goes first, then the SI that all four share."]
  limb_lost: [Limb lost, "Its weapons go. {damage_transfers}. {leg}"]
  biped_leg: ["", "A leg: it falls, Move {lost_leg_move}‡."]
  quad_leg: ["", "A leg: see DFA’s rules."]
  protomech_legs: ["", "The legs: Move {lost_leg_move}‡."]
  platoon_damage: [When hit, "Cross off trooper pips, across and then down. No location is rolled."]
  squad_damage: [When hit, "A trooper dies on the pip after its armor. Which is hit: see DFA’s rules."]
  troop_moves: [Swarming, "For that and for riding, see DFA’s rules."]
  crippled:
    - Crippled
    - >-
      No {front} armor and {crippled_structure} or less structure: morale on {morale}+; +1 if a weapon is
      out, +1 if {systems}, +1 a {crew} hit.
  mech_destroyed: [Destroyed, "No {vitals} structure, 2 engine hits, {ammo}6 pilot hits."]
  protomech_destroyed: [Destroyed, "No torso structure‡, or 6 pilot hits."]
  vehicle_destroyed: [Destroyed, "{vehicle_destroyed_by} without structure‡, {ammo}6 crew hits."]
  fighter_destroyed: [Destroyed, "No SI, {engine}fuel, {ammo}6 {crew} hits."]
  troops_destroyed: [Destroyed, No pips left.]

  ammunition: [Ammunition, "is not counted. Mark it spent and it is safe."]

# What equipment is known to do. A name here stands for every item whose name starts with it.
equipment:
  - {names: [MASC, Supercharger], does: "already in Move. Any failure roll: see DFA’s rules."}
  - names:
      [Partial Wing, Coolant Pod, PPC Capacitor, Targeting Computer, Apollo, AES, Laser Heat Sinks, Laser Insulator,
       Pulse Module, Improved Jump Jets]
    does: already in the figures.
  - {names: [Hardened Armor, Reinforced Structure], does: "each pip takes {hardened_pip} damage‡."}
  - {names: [Active Probe, Beagle Probe], does: "range {probe_range}‡."}
  - {names: [Narc, iNarc], does: "an attack for no damage. A haywire pod gives its victim +1 to hit."}
  - {names: [Artemis, ECM, AMS, LAMS, Streak], does: "a change to missile damage; see DFA’s rules."}
unknown_equipment: see DFA’s rules.
