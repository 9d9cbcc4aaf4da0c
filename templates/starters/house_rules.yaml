# A table's own figures. Print with: cardwright cards DESIGNS --house-rules THIS_FILE
# Keep only what you change. Each ruleset has a section of its own, described on its page in docs/reference.
kind: house_rules
name: Tuesday night          # printed at the foot of every card

override:
  movement_scale: 2          # multiplies Move and Thrust, here for inches; TMM does not change
  divisors:
    vehicle_armor: 3         # officially 4
  weapons:
    Autocannon/5:            # a known weapon keeps every figure that you leave out
      damage: 7              # damage and heat are Total Warfare figures
    Sun Lance:               # a new weapon, for your own designs to name
      damage: 18
      heat: 12
      ranges: [0, 0, 2, 4]   # point blank, short, medium, long, extreme; "-" is no shot

# override-space: {divisors: {armor: 5}}

# Your own answers where the rules give none. They are printed on backs and reference sheets.
# rulings: {Cover: Add 1 to the number needed.}

# The other reading of an unclear rule:
# at2-missiles: {thrust_loss: with_bombs}
# real-world: {armor_wear: yes}
# air-strike: {blast_falloff: straight_line}
