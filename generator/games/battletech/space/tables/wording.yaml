# Every rule that a space card, sheet, back or reference prints, as a lead and an instruction.
# Names in braces are figures of the files beside this, or the unit's own. ‡ marks our interpretation.
rules:
  # Moving
  accelerate: [Accelerate, "Pay 1 thrust to add 1 to the box (A–F) you face."]
  coast: [Move, "Travel as many hexes as each box (A–F) shows, in that box’s direction."]
  opposite_vectors: [Opposite directions, "If two opposite boxes, such as A and D, hold numbers, subtract the smaller from both."]
  oblique_vectors:
    - Directions two apart
    - If boxes such as A and C hold numbers, subtract the smaller number from both. Add that same number to the box between them (B).
  velocity: [Velocity, "This is the total of your boxes A–F. They keep their numbers from turn to turn."]
  turn: [Rotate, "Pay {maneuvers[turn]} thrust per 60°, or {maneuvers[yaw]} to face backward (yaw)."]
  thrusters: [Damaged thruster, "Rotating to that side costs extra thrust per 60°: the number in its last crossed box."]
  end_over: [End-over, "Pay {maneuvers[end_over]} thrust to flip nose over tail. You face backward, upside down."]
  roll: [Roll over, "Pay {maneuvers[roll]} thrust to go upside down, or upright again. While upside down, swap your left and right."]
  evade_small: [Evade, "Pay {maneuvers[evade]} thrust. This turn, attackers need {evasion} more to hit you, and you cannot fire."]
  evade_large:
    - Evade
    - Pay {maneuvers[evade]} thrust. This turn, attackers need {evasion} more to hit you. Your own attacks need {to_hit[strained]} more, except with capital missiles.
  fuel: [Fuel, "Burn {fuel[safe]} per thrust point up to safe thrust, and {fuel[above]} per point beyond."]
  stress: [Stress, "If you spend over {native_si} thrust, make a control roll."]
  station_keeping:
    - JumpShip thrust
    - In each turn that you do not rotate, save up thrust by marking one station-keeping box. If they are already full, you may instead erase them all, and add 1 to the direction (A–F) you face.
  station: [Station, "Stay in your hex. You may rotate, by the rulebook’s rules for a civilian or a military station."]

  # Control rolls
  control_roll:
    - Control roll
    - "Roll your Piloting or more on 2d6. If you fail, you are out of control: you keep moving, cannot spend thrust, and need {to_hit[strained]} more to hit. Roll in each later End phase to recover."
  control_number:
    - Harder control rolls
    - Find your last crossed box for Avionics, Life support, and Crew or Pilot. Add those numbers to the number needed. Add {control[above_safe]} if you exceeded safe thrust this turn.
  collision:
    - Out of control
    - If you drift into an occupied hex, roll 2d6. You collide on {control[collision]}+, or on {control[large_collision]}+ in a DropShip or larger ship. A shutdown or an unconscious crew also puts you out of control.

  # Attacking
  to_hit:
    - To hit
    - Roll 2d6. You need Gunnery + the range arrow’s number + your {penalties}. Add {to_hit[aft_nose_side][1]} against a nose, {to_hit[aft_nose_side][2]} against a side, {to_hit[strained]} if over safe thrust.
  targeting_computers:
    - Targeting computers
    - Guns that are not missiles need 1 less to hit, while at least half the flying fighters have one.
  arc_edges: [Target on a line between wedges, "Fire only weapons whose arc the Aim diagram names on both sides of that line."]
  wing_edges: [Wing guns, "You may also fire them straight ahead, or straight back if they face the rear."]
  broadside_edges: [Broadsides, "They may also fire at a target on either border of their wedge."]
  heat_budget: [Heat, "Each turn, fire only bays whose total heat fits within your heat budget."]
  close_budget:
    - Counting heat exactly
    - The weapon table rounds heat. For an exact count, total your chosen bays’ native heat, on the sheet’s back. You may fire them if that does not exceed your native cooling.
  heat_scale: [Heat, "Each End phase, add the heat of the weapons you fired, then subtract your Sinks."]
  volleys: [Ammunition, "Each time a bay fires, tally one volley on the line beside its box. At the printed number, the bay is empty."]
  rounds: [Rounds, "A volley spends 1 round per weapon, {rounds_a_shot[ultra]} per Ultra autocannon and {rounds_a_shot[rotary]} per Rotary."]
  part_volley: [Ammunition such as /13+, "The bay has 13 full volleys. Weapons that still have rounds can then fire once more."]
  mixed_volleys: ["Ammunition such as /5,20", "The bay’s first-named weapon has 5 volleys, and its second has 20."]
  other_rounds: [A line that starts with “or”, "This is another kind of ammunition. Choose one line each time you fire."]
  top_av: [Top AV (attack value), "If this beats the target’s threshold, a hit forces a critical check. Against a capital target, use the figure after the slash."]
  scales: [Two scales, "Apply each bay’s damage separately. Never add capital damage to standard damage."]
  detailed: [Range, "Read range from each bay’s arrows, and not from the usual range table.‡"]
  brackets: [Range, "By house rule, all capital weapons share the same four range bands."]
  bracketing:
    - Bracket
    - Before rolling, you may pick a Bracket column. You need that much less to hit, but deal only its damage.
  bracketing_limit: [Bracket limit, "You cannot bracket a fighter or Small Craft that is within the bay’s first range arrow."]
  anti_aerospace:
    - Anti-aerospace mode
    - A bay of capital lasers (NL or SCL) may choose this in place of Bracket. It needs {anti_aerospace_bonus} less to hit a target under {small_target[tons]} tons, and {anti_aerospace[large]} more to hit a larger one.
  screen: [Screen, "Add {screen_to_hit} to the number needed for any attack into or out of a screen’s hex."]

  # Missiles and point defense
  m_dice:
    - Damage such as 2+M3 (9)
    - Roll 3 dice, ignoring any over {highest_face}. Deal their total + 2, at most 9. Split that into {m_dice.group}-point hits, and roll each hit’s location.
  missile_critical:
    - Capital missile crit
    - When the missile hits, roll 2d6. If you roll at least the “crit” number under Notes, it causes an extra critical hit.
  surviving_missiles:
    - If some of your capital missiles are shot down
    - "Divide the surviving missiles’ AV by {damage_divisor}, rounding up, to get your maximum damage. Roll one die per {m_dice.damage_per_die} points of that maximum, rounding up. Total the dice that show {highest_face} or less."
  defense_ordinary:
    - Defense against ordinary missiles
    - "Subtract your defense from the attack’s AV. Divide the rest by {damage_divisor}, rounding up: that is its maximum damage."
  defense_capital:
    - Defense against a capital missile
    - If your defense equals or beats the missile’s armor, destroy it. If not, divide your defense by {point_defence[armor_step]}, round up, and add that to the attacker’s number needed.
  defending:
    - Defending
    - Total the “defense” of your bays that face the attack. Each adds its heat and uses ammunition. Against a squadron, defend after its 2d6 damage roll shows the AV.
  defense_guns: [Point defense guns, "Each such bay defends against only one attack per turn. An anti-missile system (AMS) has no such limit."]
  defense_size:
    - Small defense bays
    - A bay with fewer than {point_defence[weapons]} weapons adds no defense against a capital missile.
  defense_thunderbolt: [Thunderbolt missiles, "Defend as against a capital missile. The rulebook gives their armor."]
  playtest: ["*", "Override gives no damage for this launcher, so ours is worked out from its AV."]
  unconfirmed: ["†", "This weapon’s own ranges are unconfirmed, so it uses the usual capital range bands."]

  # Taking damage
  capital_on_capital: [Capital damage, "Cross off 1 armor circle per point, then SI (structure) squares."]
  standard_on_capital:
    - Standard damage
    - Mark 1 carry box per point. At {capital_point}, erase them and cross off 1 circle.
  on_standard: [Damage, "Cross off 1 armor circle per standard point ({capital_point} per capital point), then SI (structure)."]
  structure: [No armor left on a facing, "Cross off SI squares instead of circles. At 0 SI the craft is destroyed."]
  carry: [Carry, "Keep each facing’s marks from turn to turn. They never move to another facing, or count toward a critical check."]
  critical_check:
    - Critical check
    - "Roll 2d6 once for each that is true: top AV beat your threshold; you lost SI; the roll to hit was 12. Each {critical_roll}+ damages the system in the hit table."
  variable_thresholds:
    - Variable thresholds
    - If you use this option, subtract each hit’s AV from the facing’s native armor. Divide the rest by {threshold_divisor}, rounding up, for its new threshold.

  # Critical hits
  system_hit: [System hit, "Cross off its next box. Only the last crossed box counts. D means destroyed."]
  bay_hit: [Weapon hit on a ship, "Cross off one random bay in that arc."]
  weapon_hit: [Weapon hit, "Cross off one weapon in that location."]
  control_hit: [Control or avionics hit, "Make a control roll."]
  fuel_hit: [Fuel hit, "Roll 2d6. On {fuel_explosion}+ the craft explodes."]
  heat_sink_hit: [Heat sink hit, "Lose {heat_sinks_lost[standard]} heat sink, or {heat_sinks_lost[capital]} if a capital weapon hit you."]
  lost_sinks:
    - Lost heat sinks
    - Each lost heat sink removes 1 cooling, or 2 for a double heat sink. Lower the Sinks on your card by 1 for every {heat_divisor} cooling lost.
  store_hit: [Store hit, "Lose one bomb, missile or pod."]
  fitting_hit: ["Door, collar or grav deck hit", "Cross off one of its boxes."]
  cargo_hit: [Cargo hit, "Part of your cargo is lost. The scenario or the rulebook says how much."]
  drive_hit: [K-F drive hit, "Cross off one of its circles. With none left, the ship cannot jump, but fights on."]
  fire_control_lost: [Fire control (FCS or CIC) destroyed, "That craft cannot fire."]
  crew_hit:
    - Pilot hit
    - Roll 2d6 to stay conscious. After the first to fifth hit, you need {consciousness} in turn. At D, the pilot is dead.
  crew_lost: [Crew hit, "Cross off the next Crew box. Add that box’s number to what your attacks and control rolls need. At D, the whole crew is out of action."]

  # Carriers
  launch: [Launch, "Launch up to {launch[per_door]} fighters or Small Craft per working door each turn without risk."]
  crowded_launch:
    - Launching more
    - "If more craft use one door, all of them make a control roll, needing 1 more per extra craft. If one fails, multiply its shortfall by {launch[damage_per_point]} and divide by {damage_divisor}, rounding up. It takes that much damage to its armor. Also roll 2d6 per extra craft. A total of {launch[ruins_door]} destroys the door."
  recovery: [Recovery, "Each door has {launch[recovery_places]} landing slots. A craft that lands uses one, which then stays closed for {launch[busy_turns]} turns."]

  # Squadrons
  groups: [Weapon groups, "All guns of the same type and place (nose, wings or aft) share one roll to hit."]
  damage_roll: [On a hit, "Roll 2d6, less 1 per crossed Sensors or FCS box{now}. Deal that column’s damage."]
  squadron_arcs: [Arcs, "Fire nose and wing guns within 60° of ahead, and aft guns within 60° of astern."]
  gun_counts: [Guns, "Total one row’s working guns across #1 to #6. Use the line with that total under Guns."]
  wing_counts: [4›2, "The fighter has 4 guns, or 2 after one hit on its wing guns."]
  guns_in_bay: [Guns in parentheses, "Count them only once that fighter launches."]
  squadron_heat:
    - Heat
    - If your heat exceeds your cooling, make a control roll. It needs 1 more per {heat_per_control_step} excess heat, rounded up. Add the excess to next turn’s heat.
  pick_fighter: [Who is hit, "Roll 1d6 for the fighter that is hit. Roll again if that fighter is not flying."]
  capital_on_fighter: [Capital damage, "Cross off 1 armor circle per point. With none left, the fighter is destroyed."]
  squadron_critical:
    - Critical check
    - "Roll 2d6 if the attack’s top AV after the slash is over {critical_threshold}. Also roll if the roll to hit was 12. For each {critical_roll}+, roll 2d6 on the table to see which system is hit."
  fatal_check:
    - Fatal check
    - "Total the AV that one attacker hit a fighter with. Divide standard AV by {capital_point}, halves up. If that reaches its fatal threshold, roll 2d6, adding 1 per full {fatal.step} over. {fatal.roll}+ destroys the fighter."
  fatal_salvo: [Missiles in a fatal check, "Use the AV printed beside the missiles’ damage, whatever damage you rolled.‡"]
  guns_hit: [Guns hit, "Cross off the next Nose, Wings or Aft box. At ½, half those guns are lost; at D, all."]
  squadron_control_hit: [Control or avionics hit, "Make a control roll, needing {control[squadron_critical]} more."]
  squadron_penalties:
    - Damaged fighters
    - Add every fighter’s last crossed Avionics box to a control roll’s number needed. Of the Pilot and Life boxes, add only the highest crossed.‡
  squadron_losses:
    - After a loss or launch
    - Update the squadron’s figures from the fighters now flying. Use their lowest thrust, SI and fuel. Add up their cooling. Average their skills, rounding down.
  next_loss: [After the next loss, "{next_skills}."]
  control_penalty: [Damaged, "Your control rolls now need {control_penalty} more."]
  several_causes: [Several control rolls in a turn, "Roll once for each cause. Each of those rolls takes all this turn’s penalties for overheating and critical hits."]
  squadron_fuel: [Squadron fuel, "When the squadron spends fuel, subtract that much from every fighter."]
  squadron_scale:
    - Native figures
    - In a squadron, use the heat and SI on the squadron’s sheet. A fighter’s own card shows smaller, converted figures. Never mix the two.

  interpretation: ["‡", "Our interpretation. Follow the rulebook if it differs."]

# What changes the number needed to hit, in the attacker's words.
modifiers:
  gunnery: Your Gunnery
  range: The first range arrow that reaches the target
  damage: Your {penalties}
  side: You attack its aft / nose / side
  still: The target’s velocity is 0
  evading: The target evades (its sheet says how much)
  above_safe: You exceeded safe thrust
  out_of_control: You are out of control
  screen: You fire into or out of a screen’s hex
  capital: Capital gun, target under {small_target[tons]} tons
  sub_capital: Sub-capital gun, target under {small_target[tons]} tons

# Questions that no source answers, by the topic under which a table's `rulings` may answer them.
open_questions:
  Missile criticals: [always, "Does each {m_dice.group}-point hit of a missile attack get its own critical checks?"]
  Missiles at squadrons: [squadron, "May one missile attack’s hits strike different fighters, and how is its AV then shared?"]

# Topics that only Strategic Operations has rules for.
left_to_the_book:
  Nuclear missiles: nuclear
  Tele-operated missiles: tele_operated
  Launching screens: screen
  Bearings-only launches: capital_missiles
  Bombing: bombs
  Docking: large
  Boarding: large
  Jumping: jump_drive
  Ramming: moves
  Waking a pilot: fighters

# What the abbreviations on a card stand for.
terms:
  AV: [always, "Attack value: a weapon’s damage in the rulebook’s own points. Top AV is that of the strongest weapon fired."]
  SI: [always, "Structural integrity: the strength of the hull. Spending more thrust than your native SI forces a control roll."]
  Native: [always, "A figure from the rulebook, Strategic Operations, before it is converted for Override."]
  Capital: [always, "The large scale. One capital point is {capital_point} standard points. JumpShips, WarShips, stations and squadrons are capital targets."]
  Carry: [capital_target, "Standard damage that does not yet add up to one armor circle of a capital target."]
  Threshold: [craft, "If an attack’s top AV is higher than this, make a critical check."]
  Safe and max thrust: [moves, "Spend up to safe thrust each turn without penalty, and never more than max thrust."]
  Arc: [always, "The directions in which a weapon can fire."]
  Bay: [large, "A group of weapons that fires as one attack. A transport bay holds craft or cargo."]
  FCS: [fcs, "Fire control system."]
  CIC: [capital_ship, "Combat information center, which directs a large ship’s fire."]
  K-F drive: [large, "The Kearny-Fuchida drive, which jumps between stars. A DropShip needs its K-F boom to be carried along."]
  Screen: [always, "A cloud that a screen launcher lays in one hex."]
