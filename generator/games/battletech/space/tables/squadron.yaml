# Fighter squadrons, from Strategic Operations as the MegaMek project implements it.

most_fighters: 6
# The fatal threshold is capital armor over `divisor`, rounded up, and at `least` this. The check is
# 2d6, +1 for each full `step` of damage over the threshold, and destroys the fighter on `roll` or more.
fatal: {divisor: 4, least: 2, step: 2, roll: 10}
# Native capital damage above this gives a critical check.
critical_threshold: 2
# Weapon criticals that silence each arc. Each hit before the last halves what is left.
weapon_criticals: {nose: 1, wing: 2, aft: 1}
# Heat over the dissipation adds 1 to the control roll for each so many points, or part.
heat_per_control_step: 15

# Weapons that hit, by the number fired, for each roll of 2d6 from 2 to 12.
cluster:
  2: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2]
  3: [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3]
  4: [1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4]
  5: [1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5]
  6: [2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6]
  7: [2, 2, 3, 4, 4, 4, 4, 6, 6, 7, 7]
  8: [2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8]
  9: [3, 3, 4, 5, 5, 5, 5, 7, 7, 9, 9]
  10: [3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10]
  11: [4, 4, 5, 7, 7, 7, 7, 9, 9, 11, 11]
  12: [4, 4, 5, 8, 8, 8, 8, 10, 10, 12, 12]
  13: [4, 4, 5, 8, 8, 8, 8, 11, 11, 13, 13]
  14: [5, 5, 6, 9, 9, 9, 9, 11, 11, 14, 14]
  15: [5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15]
  16: [5, 5, 7, 10, 10, 10, 10, 13, 13, 16, 16]
  17: [5, 5, 7, 10, 10, 10, 10, 14, 14, 17, 17]
  18: [6, 6, 8, 11, 11, 11, 11, 14, 14, 18, 18]
  19: [6, 6, 8, 11, 11, 11, 11, 15, 15, 19, 19]
  20: [6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20]
  21: [7, 7, 9, 13, 13, 13, 13, 17, 17, 21, 21]
  22: [7, 7, 9, 14, 14, 14, 14, 18, 18, 22, 22]
  23: [7, 7, 10, 15, 15, 15, 15, 19, 19, 23, 23]
  24: [8, 8, 10, 16, 16, 16, 16, 20, 20, 24, 24]
  25: [8, 8, 10, 16, 16, 16, 16, 21, 21, 25, 25]
  26: [9, 9, 11, 17, 17, 17, 17, 21, 21, 26, 26]
  27: [9, 9, 11, 17, 17, 17, 17, 22, 22, 27, 27]
  28: [9, 9, 11, 17, 17, 17, 17, 23, 23, 28, 28]
  29: [10, 10, 12, 18, 18, 18, 18, 23, 23, 29, 29]
  30: [10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30]
  40: [12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40]
