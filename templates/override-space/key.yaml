# The labelled cards that end the reference. The terms after them are those of wording.yaml.
cards:
  - title: A ship’s sheet
    unit: {kind: unit, design: Tribune Light Cruiser, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    kinds: [dropship, jumpship, warship, station]
    labels:
      - {at: scale target, name: Scale, says: A capital target has carry boxes. A standard target has none.}
      - {at: Gunnery, name: Skills, says: "Start from Gunnery for an attack, and from Piloting for a control roll. Lower is better."}
      - {at: Safe / max, name: Thrust, says: "Spend up to the first figure freely, or up to the second at a penalty."}
      - {at: Facing, name: Facing and fuel, says: "Write the direction (A–F) that you face, and the fuel that is left."}
      - {at: B, name: Direction boxes, says: Write how many hexes you move each turn in each of the map’s six directions.}
      - {at: Aim, name: Arcs, says: Find the wedge that the target is in. Only the arcs named there can fire at it.}
      - {at: Your Gunnery, name: Number needed, says: Add up the lines that apply. You hit if 2d6 rolls that number or more.}
      - {at: Heat budget, name: Heat budget, says: The Heat of the bays that you fire in one turn may not exceed this.}
      - {at: lost · volleys, name: Bay boxes, says: Cross off a bay’s numbered box when it is destroyed. Tally its volleys on the line beside it.}
      - {at: Fore left, name: Arcs and bays, says: "Each row is one bay’s attack. The left side’s boxes are at the left edge, and the right side’s at the right."}
      - {at: Damage, name: Damage, says: Deal this on a hit. STD or CAP marks a bay whose scale differs from the rest.}
      - {at: 1 hex, name: Range arrows, says: The number after an arrow is its last hex. Add the figure inside it to the number needed.}
      - {at: Bracket, name: Bracket, says: "Pick a column to need 1, 2 or 3 less to hit. Deal the lower damage shown there."}
      - {at: Notes, name: Notes, says: "A capital missile’s extra critical check (crit) and armor, or a bay’s defense against missiles. Tele-op means tele-operated."}
      - {at: top AV, name: AV and top AV, says: "AV is for point defense and a squadron’s fatal check. For critical checks, use the first top AV against a standard target, and the second against a capital one."}
      - {at: From, name: Hit table, says: "Read the row for the side attacked, under your 2d6 roll. The armor facing is in bold, over the system."}
      - {at: threshold, name: Armor, says: Cross off circles on the facing that is hit. A top AV above its threshold causes a critical check.}
      - {at: carry, name: Carry, says: Mark standard damage here until it adds up to one circle.}
      - {at: destroyed at 0, name: SI, says: Cross off these squares when a facing has no armor left.}
      - {at: Attacks need this much more, name: Systems, says: "Cross off one box for each critical hit, from the left."}
      - {at: Sail, name: Jump drive and sail, says: Cross off one circle for each hit.}
      - {at: Collars, name: Fittings, says: "Each box is one docking collar, gravity deck or door. A transport bay’s label says what it holds."}
  - title: A fighter’s or Small Craft’s card
    unit: {kind: unit, design: Petrel PTL-3, rules: override-space, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
    kinds: [fighter, small_craft]
    labels:
      - {at: Gunnery, name: Skills, says: "Start from Gunnery for an attack, and from Piloting for a control roll. Lower is better."}
      - {at: Safe / max, name: Thrust, says: "Spend up to the first figure freely, or up to the second at a penalty."}
      - {at: Facing, name: Facing and fuel, says: "Write the direction (A–F) that you face, and the fuel that is left."}
      - {at: B, name: Direction boxes, says: Write how many hexes you move each turn in each of the map’s six directions.}
      - {at: Aim, name: Arcs, says: Find the wedge that the target is in. Only the arcs named there can fire at it.}
      - {at: Sinks, name: Sinks, says: Subtract this from your heat in each End phase.}
      - {at: lost, name: Weapon boxes, says: Cross off one for each weapon that is destroyed. The right wing’s are at the right edge.}
      - {at: Damage, name: Damage, says: "Deal this on a hit. Where a row has several weapons, Notes gives the damage of one."}
      - {at: 1 hex, name: Range arrows, says: The number after an arrow is its last hex. Add the figure inside it to the number needed.}
      - {at: top AV, name: AV and top AV, says: "AV is for point defense and a squadron’s fatal check. For critical checks, use the first top AV against a standard target, and the second against a capital one."}
      - {at: Each End phase, name: Heat scale, says: "Mark your heat, and suffer its effect. To avoid a shutdown or an ammunition explosion, roll the number shown or more on 2d6."}
      - {at: From nose, name: Hit table, says: "Read the column for the side attacked, beside your 2d6 roll. The armor facing is in bold, before the system."}
      - {at: threshold, name: Armor, says: Cross off circles on the facing that is hit. A top AV above its threshold causes a critical check.}
      - {at: destroyed at 0, name: SI, says: Cross off these squares when a facing has no armor left.}
      - {at: Life support, name: Systems, says: "Cross off one box for each critical hit. Engine lowers safe thrust, and Gear makes landing harder."}
  - title: A squadron’s sheet
    unit:
      kind: squadron
      name: Tern Flight
      fighters:
        - {design: Petrel PTL-3, pilot: {name: Ada Quill, gunnery: 3, piloting: 4}}
        - {design: Petrel PTL-3, count: 3, pilot: {gunnery: 4, piloting: 5}}
    kinds: [squadron]
    labels:
      - {at: Gunnery, name: Skills, says: These are the flying pilots’ averages. Use them for the whole squadron.}
      - {at: Safe / max, name: Thrust, says: "This is the slowest fighter’s. Spend up to the first figure freely, or up to the second at a penalty."}
      - {at: B, name: Direction boxes, says: Write how many hexes you move each turn in each of the map’s six directions.}
      - {at: Your Gunnery, name: Number needed, says: Add up the lines that apply. You hit if 2d6 rolls that number or more.}
      - {at: Weapon and range, name: Range arrows, says: The number after an arrow is its last hex. Add the figure inside it to the number needed.}
      - {at: top AV, name: Top AV, says: "Use it for the target’s critical check, against a standard / a capital target."}
      - {at: "#1", name: Each fighter’s guns, says: "Cross off a fighter’s box when it loses those guns, or is destroyed."}
      - {at: Guns, name: Guns and heat, says: Use the line for the number of guns that the group has left. The darker line is the one to start on.}
      - {at: "12", name: Damage, says: "After a hit, roll 2d6 and read the bold damage under that roll. The small AV is for point defense and fatal checks."}
      - {at: Your cooling, name: Cooling, says: You lose this much heat each turn. Each panel beside it shows the heat of firing every gun that reaches that range.}
      - {at: Armor, name: Armor and carry, says: Cross off circles for capital damage. Mark standard damage in Carry until it adds up to one circle.}
      - {at: Life, name: Systems, says: Cross off one box for each critical hit. Life is life support.}
      - {at: Fatal threshold, name: One fighter’s figures, says: "Use these for its fatal check, and to work out the squadron’s figures after a loss."}
      - {at: From, name: Critical table, says: "After a critical check succeeds, roll 2d6 on the row for the side attacked."}
