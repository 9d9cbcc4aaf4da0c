# The notes on a card or sheet: what must be there for each to be printed, its term, and its meaning.
# Names in braces are figures of constants.yaml.
legend:
  - [m_dice, M dice, "Roll a d6 each: 1–3 adds that much, 4–6 nothing, up to the total in brackets."]
  - [card, Native, "AV, thresholds and heat in brackets. Check for a critical if one weapon's AV beats the threshold."]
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
  - [unconfirmed, "†", "These range bands are not confirmed."]
