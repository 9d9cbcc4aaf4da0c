# The figures of the "Level 3" missile rules from Froggie's Aerotech 2 Depot. docs/reference/at2-missiles.md has our readings.
tons_per_slot: {fighter: 10, conventional_fighter: 10, small_craft: 40}
# A load is counted in bombs.
tons_per_bomb: 5
load_per_slot: 2
load_per_thrust: 5
heat: 5
range_modifiers: [0, 2, 4, 8]
point_defense: 6
# Added to the target's side of the opposed roll.
opposed: {evading: 2, dropship: -2, warship: -4}
# What the source prints where we read otherwise, or a house rule may.
published: {dumb_fire_long_from: 15, extreme_range: 8}
# What the reference sheet offers as the other reading.
other_extreme_range: 6

# `bands` are first and last hexes. `targets` are modifiers by sort of target, the usual one first.
stores:
  dumb_fire:
    name: Dumb-fire
    cost: 40000
    missile:
      bands: [[1, 6], [7, 12], [13, 18], [19, 24]]
      to_hit: 2
      damage: 40
      capital: 4
  heat_seeking:
    name: Heat-seeking
    cost: 80000
    missile:
      bands: [[3, 5], [6, 9], [10, 13], [14, 17]]
      to_hit: -1
      damage: 25
      capital: 2
      chaff: 7
  image_recognition:
    name: Image-recognition
    cost: 100000
    missile:
      bands: [[2, 5], [6, 9], [10, 13], [14, 17]]
      range_modifiers: [0, 1, 3, 6]
      to_hit: -2
      damage: 20
      capital: 2
      chaff: 9
  harm:
    name: HARM
    cost: 100000
    missile:
      bands: [[2, 5], [6, 10], [11, 15], [16, 20]]
      targets: {armed ship: -1, unarmed: 2, fighter: 4}
      never_strikes: [fighter]
      damage: 10
      capital: 1
  friend_or_foe:
    name: Friend-or-foe
    cost: 80000
    missile:
      bands: [[1, 14]]
      range_modifiers: [0]
      fixed_number: 5
      opposed: false
      damage: 15
      capital: 1
      chaff: 7
  torpedo:
    name: Torpedo
    slots: 3
    cost: 80000
    missile:
      bands: [[1, 2], [3, 6], [7, 10], [11, 14], [15, 18], [19, 22]]
      range_modifiers: [-1, 0, 2, 4, 6, 8]
      targets: {larger ship: 0, DropShip: 2}
      never_strikes: [larger ship]
      opposed: false
      damage: 80
      capital: 8
      hits_to_destroy: 2
  chaff_pod:
    name: Chaff pod
    cost: 20000

heat_seeker: {engine_hits: 2, per_engine_hits: -1, hot_mech_heat: 15, hot_mech: -2}
torpedo: {least_tons: 500, damaged_to_hit: 1, damaged_divisor: 2}
