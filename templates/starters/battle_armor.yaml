# A battle armor squad. Describe one suit, in Total Warfare figures; the card converts them.
# Print it with:  cardwright cards battle_armor.yaml
kind: battle_armor
name: My Battle Armor
tech: inner_sphere       # or clan, where a bare weapon name means the Clan weapon
troopers: 4
weight_class: medium     # power_armor, light, medium, heavy or assault
walk: 1
jump: 3                  # or vtol or umu in its place
armor: 7                 # on each suit, not counting the trooper
# armor_type: stealth    # or mimetic, fire resistant, reactive, reflective
# quad: yes

# Locations: body, arms, left_arm, right_arm, turret.
weapons:
  right_arm:
    - Small Laser
  body:
    - {name: SRM-2, shots: 2}
    # - {name: Flamer, mount: squad_support}    # one for the whole squad

equipment:
  left_arm: [Battle Claw]
