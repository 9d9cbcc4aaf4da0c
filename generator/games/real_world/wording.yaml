# Each rule in words, for the cards and the reference sheet. `f` is figures.yaml.

phrases:
  take_a_hit: Find the shot’s damage along the top, and read down to the location hit. On a D100 roll of that number or lower, it penetrates.
  which_damage: Use Total Warfare damage (a medium laser does 5), or a modern weapon’s penetration.
  penetrated: If a shot penetrates, roll for critical hits. You take at least one.
  not_penetrated: If it does not penetrate, ignore any critical hit except Sensors or Crew Stunned.
  not_penetrated_exposed: >-
    If it does not penetrate, ignore any critical hit except Sensors, Crew Stunned,
    or one on an exposed weapon or its gunner.
  armor_stays: Never reduce this vehicle’s armor.
  armor_wears: Cross off armor as in BattleTech, but keep using the numbers for the full armor.

  find_roll: >-
    Find the tile that starts with the Total Warfare armor of the location hit.
    Roll D100. You penetrate on the tile’s second number or lower.
  small_roll: Against a modern vehicle, use the small raised number where there is one.
  criticals: If you penetrate, roll 2D6 for critical hits. That roll always gives at least one.
  extra_criticals: Then make any extra 2D6 rolls shown for that armor, adding the bonuses to the dice.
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
    Burning terrain does no damage. From the second turn in a row in it, roll a D{f.fire_die} each turn.
    On a 1, the vehicle explodes.
