# The notes on a card or sheet: what must be there for each to be printed, its term, and its meaning.
# Names in braces are figures of constants.yaml and play.yaml, or the unit's own.
move:
  - [thrust, Thrust, "adds to the vector faced. Opposites cancel; an equal pair two apart becomes the one between. Velocity is their sum."]
  - [keeping, Thrust, "builds up by a box in each turn without a change of facing. Spend it on the vector that it faces."]
  - [station, A station, "may turn, but keeps its place on the map."]
  - [thrust, "Fuel:", "{fuel[safe]} a point, {fuel[above]} above safe."]
  - [thrust, "Control roll", "(2d6 ≥ Piloting, +{control[above_safe]} above safe) if thrust is over {native_si}; it drifts until it passes."]
  - [no_thrust, "Control roll:", "2d6, Piloting or more. If it fails, it is out of control until it passes one."]
  - [card, "On a line", "of the Aim map, arcs of both wedges bear; wings fire ahead."]

aim:
  - [armed, "To hit:", "2d6 ≥ Gunnery + arrow + crossed hits; target’s aft / nose / side +{to_hit[aft_nose_side][0]} / +{to_hit[aft_nose_side][1]} / +{to_hit[aft_nose_side][2]}; at velocity 0, {to_hit[target_still]}; +{to_hit[strained]} each if over safe thrust, out of control or screened."]

fire:
  - [capital_damage, "Capital damage", "is a pip a point on a capital target, and ×{capital_point} on a DropShip or lone craft."]
  - [standard_damage, "Standard damage", "goes on a capital target’s carry."]
  - [armed, "Top AV", "must beat a standard / capital target’s threshold."]
  - [detailed, "Ranges", "are each weapon’s detailed ones."]
  - [unconfirmed, "Killer Whales and sub-capitals", "keep the ordinary brackets."]
  - [brackets, "Ranges", "are the ordinary brackets, by house rule."]
  - [tight_heat, "Heat:", "near the budget, add up native heat."]
  - [volleys, "Volleys:", "tally each on the line."]
  - [part_volley, "+", "is rounds for part of one more."]
  - [mixed_volleys, "Two figures", "are for its weapons in order."]
  - [m_dice, "M dice:", "a d6 each; 1–3 adds that much, up to the figure in brackets. Roll a location for each {m_dice.group} points."]
  - [capital_missiles, "Crit:", "a missile’s extra critical check."]
  - [capital_missiles, "Ar:", "its armor against defence."]
  - [bracketing, "Bracket:", "this damage for that much off the roll; not at a fighter or Small Craft in the first arrow."]
  - [capital_laser, "Anti-aerospace lasers:", "in place of a bracket, {anti_aerospace[small]} at under {small_target[tons]} t and +{anti_aerospace[large]} at larger."]

# What its own weapons do beyond damage. A crowded card keeps these.
special:
  - [defence, "Defence", "comes off the armor of a missile in its arc, for heat and a volley; +1 to the missile’s roll for each {point_defence[armor_step]} or part."]
  - [once_a_turn, "Guns", "defend once a turn."]
  - [lone_defence, "‡", "Not against capital missiles."]
  - [tele_operated, "Tele:", "flown by the book’s rules."]
  - [nuclear, "Nuclear:", "use the book’s rules."]
  - [screen, "A screen", "is +{screen_to_hit} to attacks into or out of its hex."]
  - [playtest, "*", "Playtest profile, made from the space attack value."]

hits:
  - [capital_target, "Capital hit:", "a pip a point."]
  - [capital_target, "Standard hit:", "mark carry; each {capital_point} cross off a pip."]
  - [standard_target, "Standard hit:", "a pip a point."]
  - [standard_target, "Capital:", "{capital_point} pips."]
  - [always, "Past the armor,", "mark SI."]
  - [card, "Critical on {critical_roll}+,", "once each for top AV over the threshold, an SI hit and a 12 to hit."]
  - [variable, "Thresholds", "are native armor left ÷ {threshold_divisor}, rounded up."]
  - [bays, "Weapon:", "lose a random bay of that arc."]
  - [always, "Control, avionics:", "make a control roll."]
  - [always, "Fuel:", "explodes on 10+."]
  - [fighter, "Heat sink:", "lose 1 of {heat_sinks}, or {capital_point} to a capital gun; {per_sink} make a Sink."]
  - [card, "Weapon:", "lose one there."]
  - [large, "Cargo:", "part is lost."]
  - [large, "Others:", "cross off the next box; only the last counts, and D is out of action."]

# Longer notes, for the back.
legend:
  - [m_dice, M dice, "Roll a d6 each: 1–3 adds that much, 4–6 nothing, up to the total in brackets."]
  - [fighter, Native, "AV, thresholds and heat in brackets. Check for a critical if one weapon's AV beats the threshold."]
  - [sheet, Critical check, "{critical_roll}+ when an attack's Top AV (its strongest weapon, native, in the target's scale) is above the threshold, when SI is hit, and on a natural 12."]
  - [sheet, Critical boxes, "Sensors, FCS and CIC add to attacks; avionics and life support to control rolls; crew to both. Engine lowers safe thrust; thrusters add to turning costs. D is out of action."]
  - [bays, Heat, "The native heat of all the bays fired must stay within the budget."]
  - [bays, Scale, "Never add a capital bay to a standard one."]
  - [capital_missiles, Capital missiles, "After interception, the most is the surviving AV / {damage_divisor}, with one M die for each {m_dice.damage_per_die} of that; round both up. Place the damage in groups of {m_dice.group}."]
  - [rounds, or, "Another kind of round carried. Choose one line each time that the weapons fire."]
  - [capital_guns, Capital guns, "+{small_target[capital]} to hit a unit under {small_target[tons]} tons (sub-capital +{small_target[sub_capital]}). At short range, they cannot bracket a fighter or Small Craft."]
  - [capital_laser, Anti-aerospace mode, "In place of bracketing, a capital laser bay takes {anti_aerospace[small]} against a unit under {small_target[tons]} tons and +{anti_aerospace[large]} against large craft."]
  - [tele_operated, Tele-operated, "Record the course and control link in the missile log. Flown by the book's own rules."]
  - [nuclear, Nuclear, "The figures come from the stored attack value alone. Use the book's nuclear rules."]
  - [screen, Screen, "+{screen_to_hit} to attacks into or out of the screened hex. Its native AV is used only by the book's screen rules."]
  - [ams, defends, "An anti-missile system makes no attack. Its native AV comes off a missile's armor."]

caveats:
  - [playtest, "*", "Playtest profile, made from the space attack value: this launcher has no Override profile."]
  - [unconfirmed, "†", "Its detailed ranges are not confirmed, so it keeps the ordinary brackets."]
