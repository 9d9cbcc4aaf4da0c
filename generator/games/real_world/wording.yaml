# Each rule in words, for the cards and the reference sheet. `f` is figures.yaml.

phrases:
  take_a_hit: Read down to the location hit. The attacker rolls D100, and penetrates on that number or lower.
  which_damage: Along the top, find the weapon’s penetration. If it has none, use its Total Warfare damage (5 for a medium laser).
  penetrated: "If a shot penetrates, the attacker rolls 2D6. Under {f.critical_rolls[1]} causes one critical hit, {f.critical_rolls[1]}+ two, and {f.critical_rolls[2]}+ three. See BattleTech’s vehicle table for each."
  not_penetrated: If a shot does not penetrate, ignore any critical hit that its location roll gives, unless it is Sensors or Crew Stunned.
  not_penetrated_exposed: >-
    If a shot does not penetrate, ignore any critical hit that its location roll gives, unless it is Sensors, Crew Stunned, or on an exposed weapon or its gunner.
  armor_stays: Never reduce this vehicle’s armor.
  armor_wears: Cross off armor as in BattleTech, but keep using the numbers for the full armor.

  find_roll: >-
    See how much armor is left where you hit, in Total Warfare points. Under your weapon, find the box that starts with it. Roll D100: that box’s bold number, or less, penetrates.
  small_roll: Against a Real World vehicle, use the small raised number instead, if shown.
  criticals: If you penetrate, roll 2D6. Under {f.critical_rolls[1]} causes one critical hit, {f.critical_rolls[1]}+ two, and {f.critical_rolls[2]}+ three.
  extra_criticals: Then make any extra 2D6 rolls shown, adding 1 to the first, 2 to the second, and so on. An extra roll under {f.critical_rolls[0]} causes none.
  mark_damage: Whether or not you penetrate, take the weapon’s damage off a BattleTech target’s armor.
  no_armor: If the location has no armor left, use the normal BattleTech rules instead.

  coaxial: Fire it at the main gun’s target. If the main gun does not fire, choose any target that the turret faces.
  exposed: >-
    Fire it in any direction. If the vehicle left its hex this turn, you need {f.exposed_moving} more to hit.
    You cannot fire it at flank speed.
  smoke_tube: Cross off a tube to fill a patch of {f.smoke_hexes} hexes with heavy smoke. Leave the map to reload.
  smoke_placing: Agree before play how far from the vehicle it lands.
  engine_smoke: Declare it before you move. Put light smoke in each hex that the vehicle leaves.
  fire: >-
    Burning terrain does no damage. From the vehicle’s second turn in the flames, roll a D{f.fire_die} each turn.
    On a 1, the vehicle explodes.
