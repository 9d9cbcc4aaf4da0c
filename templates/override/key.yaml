# The labelled cards that end the reference sheet, and the terms that all cards use.
# A ’Mech’s card has most of the others’ parts, so a pack with a ’Mech has only that one.
cards:
  - title: A ’Mech’s card
    kinds: [mech, protomech]
    unit: {kind: unit, design: Reeve RVE-4M, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    labels:
      - &skills {at: Gunnery, name: Skills, says: "Lower is better. Add modifiers to Gunnery to find the roll that you need to hit. Do the same with Piloting for a piloting check."}
      - {at: Move, name: Move, says: How far the unit may go in each way of moving. A fighter has Thrust here.}
      - &tmm {at: TMM, name: TMM, says: "Target movement modifier, with one figure for each way of moving. Attackers add it to the number that they need."}
      - &sinks {at: Sinks, name: Sinks, says: Subtract this from the unit’s heat in each End phase.}
      - &value {at: Battle Value, name: Battle Value (BV), says: What the unit costs in a force. The base figure is before its pilot’s skills.}
      - &rows {at: Weapon, name: Weapon rows, says: Each row fires as one attack. Cross its box when it is lost. Loc is where it is mounted.}
      - &damage {at: Damage, name: Damage and Heat, says: "What a hit deals to the target, and the heat that you gain by firing the row."}
      - &ranges {at: more, name: Range modifiers, says: Find the first column that reaches the target. Add its figure to the number that you need. A dash means that the row cannot fire.}
      - {at: Punch / Kick, name: Punch and kick, says: "The first figure is a punch’s damage, and the second a kick’s."}
      - &ammunition {at: Ammo spent, name: Ammunition, says: "Each sort, and where it is kept. Cross a box to mark it spent, so that it cannot explode."}
      - &rules {at: "To hit:", name: Rules, says: The rolls that you make on every attack. Every card of a kind has the same ones.}
      - {at: Heat, nth: 2, name: Heat scale, says: Ring the step that the unit is on. Vehicles and troops have no heat.}
      - &pilot_hits {at: Pilot hits, name: Pilot hits, says: "Cross one box per hit, from the left. Roll its number or more on 2d6 to stay conscious. At KIA, the pilot is dead."}
      - {at: Gyro, name: Critical hits, says: Cross a box when a critical hit strikes that system. The box says what it costs.}
      - {at: Head, name: Locations, says: &locations "The badge has the 2d6 rolls that hit the location. The small figures count its armor and its structure."}
      - &armor {at: Armor, name: Armor and structure, says: "Cross off one per point of damage: first the location’s circles (armor), then its squares (structure)."}
  - title: A vehicle’s card
    kinds: [vehicle, vtol]
    unless: [mech]
    unit: {kind: unit, design: Redoubt Battle Tank, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    labels:
      - *skills
      - {at: Move, name: Move, says: How far the vehicle may go in each way of moving. The letter stands for its kind of drive.}
      - *tmm
      - *value
      - *rows
      - {at: Damage, name: Damage, says: What a hit deals to the target. A figure with dice in it is explained under the table.}
      - *ranges
      - *ammunition
      - *rules
      - {at: Crew hits, name: Crew hits, says: "Cross one box per hit, from the left. Roll its number or more on 2d6 to stay conscious. At KIA, the crew is dead."}
      - {at: Motive, name: Motive hits, says: "Cross a box when a critical hit strikes the tracks, wheels or other drive. Each one slows the vehicle."}
      - {at: Stunned, name: Stunned, says: Cross the box when a critical hit stuns the crew. Add its figure to the numbers that they need next turn.}
      - {at: Front, name: Locations, says: *locations}
      - *armor
  - title: A fighter’s card
    kinds: [fighter, conventional_fighter, small_craft, dropship]
    unless: [mech]
    unit: {kind: unit, design: Petrel PTL-3, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    labels:
      - *skills
      - {at: Thrust, name: Thrust, says: "The craft’s speed rating, from which its TMM comes. Bombs and missiles lower it while they are aboard."}
      - {at: TMM, name: TMM, says: Target movement modifier. Attackers add it to the number that they need.}
      - *sinks
      - {at: Threshold, name: Threshold, says: "If one hit deals more damage than this, check for a critical hit."}
      - *value
      - *rows
      - *damage
      - *ranges
      - *ammunition
      - *rules
      - {at: Heat, nth: 2, name: Heat scale, says: Ring the step that the craft is on. A conventional fighter has no heat.}
      - *pilot_hits
      - {at: Engine, name: Critical hits, says: Cross a box when a critical hit strikes that system. The box says what it costs.}
      - {at: Nose, name: Locations, says: "The badge has the 2d6 rolls that hit the location. Cross off one of its circles (armor) per point of damage."}
      - {at: SI, name: Structural integrity (SI), says: "When a location has no armor left, cross off these squares. The craft is destroyed when none are left."}
  - title: A squad’s card
    kinds: [battle_armor, infantry]
    unless: [mech]
    unit: {kind: unit, design: Picket Battle Armor, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    labels:
      - {at: Gunnery, name: Skills, says: Lower is better. Gunnery starts the number that you need to hit. Anti-Mech is the skill for anti-’Mech attacks.}
      - {at: Move, name: Move, says: How far the troops may go in each way of moving.}
      - *tmm
      - {at: Anti-Mech attack, name: Anti-Mech attack, says: Whether these troops may make one.}
      - {at: Battle Value, name: Battle Value (BV), says: What the unit costs in a force. The base figure is before its skills.}
      - {at: Weapon, name: Weapon rows, says: "Each row fires as one attack. Its damage is for the troopers that were left when the card was printed."}
      - {at: PB, name: Range modifiers, says: Find the first column that reaches the target. Add its figure to the number that you need. A dash means that the row cannot fire.}
      - {at: Troopers left, name: Strength, says: "As troopers die, read your damage from a lower line. An infantry platoon has a line for each squad."}
      - {at: Armor 2, name: Armor and troopers, says: Circles are one trooper’s armor. The square is the trooper. Infantry have only squares.}
      - *rules
terms:
  1d6, 2d6: One six-sided die; two dice added together.
  8+: A roll of 8 or more.
  Need 1 more: Add 1 to the number that you must roll, which makes the roll harder. Every modifier changes that number, not the dice.
  PB, S, M, L, X: Point blank, short, medium, long and extreme range.
  SI: Structural integrity. It is the structure that all of a craft’s locations share.
  Threshold: If one hit deals a craft more damage than this, check for a critical hit.
  Thrust: A fighter’s speed rating, from which its TMM comes.
  Motive: A vehicle’s tracks, wheels or other drive.
  Ht: Heat, on a compact card.
