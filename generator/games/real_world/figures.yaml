# The figures of the Real World vehicle rules. A house rules file may change the first four.

# The source divides armor by damage, which makes thick armor easier to pierce. We turn it over.
formula: damage_over_armor
# The highest percentile roll that can penetrate, by the target's sort of armor.
cap_real_armor: 96
cap_battletech_armor: 89
armor_wear: false

always_penetrates: 3
to_hit: 1
exposed_moving: 1
# One extra critical roll for each step of Penetration Value, or part of one, over 100.
extra_roll_step: 50
# From this many extra rolls up, a ladder has one rung.
gutted: 6
blow_out_damage: 3
smoke_hexes: 7
# On a D6.
fuel_tank:
  - {first: 1, last: 1, effect: The vehicle explodes}
  - {first: 2, last: 4, effect: "It may move next turn, but never after that"}
  - {first: 5, last: 6, effect: It cannot move again}
# A vehicle in fire explodes on a 1, from its second turn there.
fire_die: 10

# From BattleTech itself.
flank_rate: 3/2
tons_per_structure: 10
# The least 2D6 rolls that give one, two and three critical hits.
critical_rolls: [8, 10, 12]

# What the cards tabulate.
incoming_damage: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 25, 30, 40]
ladder_top: 100
# `stats --json` has a roll for every damage up to this, or up to a location's armor if that is more.
most_damage: 100
