# The labelled cards that end the reference sheet, and the terms that all cards use.
cards:
  - title: A ’Mech’s card
    kinds: [mech, vehicle, vtol, protomech, fighter, conventional_fighter, small_craft, dropship]
    unit: {kind: unit, design: Reeve RVE-4M, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    labels:
      - {at: Gunnery, name: Skills, says: "Lower is better. Add modifiers to Gunnery to find the roll that you need to hit. Do the same with Piloting for a piloting check."}
      - {at: Move, name: Move, says: How far the unit may go in each way of moving. A fighter has Thrust here.}
      - {at: TMM, name: TMM, says: "Target movement modifier, with one figure for each way of moving. Attackers add it to the number that they need."}
      - {at: Sinks, name: Sinks, says: Subtract this from the unit’s heat in each End phase.}
      - {at: Battle Value, name: Battle Value (BV), says: What the unit costs in a force. The base figure is before its pilot’s skills.}
      - {at: Weapon, name: Weapon rows, says: Each row fires as one attack. Cross its box when it is lost. Loc is where it is mounted.}
      - {at: Damage, name: Damage and Heat, says: "What a hit deals to the target, and the heat that you gain by firing the row."}
      - {at: more, name: Range modifiers, says: Find the first column that reaches the target. Add its figure to the number that you need. A dash means that the row cannot fire.}
      - {at: Punch / Kick, name: Punch and kick, says: "The first figure is a punch’s damage, and the second a kick’s."}
      - {at: Ammo spent, name: Ammunition, says: "Each sort, and where it is kept. Cross a box to mark it spent, so that it cannot explode."}
      - {at: "To hit:", name: Rules, says: The rolls that you make on every attack. Every card of a kind has the same ones.}
      - {at: Heat, nth: 2, name: Heat scale, says: Ring the step that the unit is on. Vehicles and troops have no heat.}
      - {at: Pilot hits, name: Pilot hits, says: "Cross one box per hit, from the left. Roll its number or more on 2d6 to stay conscious. At KIA, the pilot is dead."}
      - {at: Gyro, name: Critical hits, says: Cross a box when a critical hit strikes that system. The box says what it costs.}
      - {at: Head, name: Locations, says: "The badge has the 2d6 rolls that hit the location. The small figures count its armor and its structure."}
      - {at: Armor, name: Armor and structure, says: "Cross off one per point of damage: first the location’s circles (armor), then its squares (structure)."}
  - title: A squad’s card
    kinds: [battle_armor, infantry]
    unit: {kind: unit, design: Picket Battle Armor, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    labels:
      - {at: Gunnery, name: Skills, says: Lower is better. Gunnery starts the number that you need to hit. Anti-Mech is the skill for anti-’Mech attacks.}
      - {at: Move, name: Move, says: How far the troops may go in each way of moving.}
      - {at: TMM, name: TMM, says: "Target movement modifier, with one figure for each way of moving. Attackers add it to the number that they need."}
      - {at: Anti-Mech attack, name: Anti-Mech attack, says: Whether these troops may make one.}
      - {at: Battle Value, name: Battle Value (BV), says: What the unit costs in a force. The base figure is before its skills.}
      - {at: Weapon, name: Weapon rows, says: "Each row fires as one attack. Its damage is for the troopers that were left when the card was printed."}
      - {at: PB, name: Range modifiers, says: Find the first column that reaches the target. Add its figure to the number that you need. A dash means that the row cannot fire.}
      - {at: Troopers left, name: Strength, says: "As troopers die, read your damage from a lower line. An infantry platoon has a line for each squad."}
      - {at: Armor 2, name: Armor and troopers, says: Circles are one trooper’s armor. The square is the trooper. Infantry have only squares.}
      - {at: "To hit:", name: Rules, says: The rolls that you make on every attack. Every card of a kind has the same ones.}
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
