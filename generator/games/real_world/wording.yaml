# Each rule in words, for the cards and the reference sheet. `f` is figures.yaml.

phrases:
  take_a_hit: Find that figure along the top, and read down to the location hit. The attacker rolls D100, and penetrates on that number or lower.
  which_damage: Take a modern weapon’s penetration, or other weapons’ Total Warfare damage (a medium laser does 5).
  penetrated: "If a shot penetrates, roll 2D6: take 1 BattleTech critical hit, or 2 on {f.critical_rolls[1]}+, or 3 on {f.critical_rolls[2]}."
  not_penetrated: If it does not penetrate, but BattleTech’s location table gives a critical hit, apply only Sensors or Crew Stunned.
  not_penetrated_exposed: >-
    If it does not penetrate, but BattleTech’s location table gives a critical hit, apply only Sensors, Crew Stunned, or a hit on an exposed weapon or its gunner.
  armor_stays: Never reduce this vehicle’s armor.
  armor_wears: Cross off armor as in BattleTech, but keep using the numbers for the full armor.

  find_roll: >-
    Under your weapon, find the box whose left number is the Total Warfare armor now on the location hit. Roll D100. You penetrate on its right number or lower.
  small_roll: If a box has a small third number, use that against a modern vehicle.
  criticals: If you penetrate, roll 2D6. Cause 1 critical hit, or 2 on {f.critical_rolls[1]}+, or 3 on {f.critical_rolls[2]}.
  extra_criticals: Then make any extra rolls shown for that armor, adding their bonus. They score alike, but give nothing under {f.critical_rolls[0]}.
  mark_damage: Whether or not you penetrate, take the weapon’s damage off a BattleTech target’s armor.
  no_armor: If the location has no armor left, use the normal BattleTech rules instead.

  coaxial: Fire it at the main gun’s target. If the main gun does not fire, choose any target that the turret faces.
  exposed: >-
    Fire it in any direction. If the vehicle left its hex, add {f.exposed_moving} to the number needed.
    You cannot fire it at flank speed.
  smoke_tube: Each tube fires once, and fills {f.smoke_hexes} hexes with heavy smoke. Leave the map to reload.
  smoke_placing: Agree before the game where the smoke lands.
  engine_smoke: Declare it before you move. Put light smoke in each hex that the vehicle leaves.
  fire: >-
    Burning terrain does no damage. For each turn after the first that the vehicle stays in it, roll a D{f.fire_die}.
    On a 1, the vehicle explodes.
